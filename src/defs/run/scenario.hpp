#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "defs/run/act.hpp"
#include "defs/run/event.hpp"
#include "defs/scenario.hpp"

namespace tickclash {

enum class RunStepKind : std::uint8_t {
  kContinue,
  kEnter,
  kEffects,
  kChoose,
  kPick,
  kTake,
  kBuy,
  kRemove,
  kDiscard,
  kExpect,
  kInFight,
  kTamper,
  kBet,
};

/// An item of a run scenario's `steps`.
struct RunStep {
  RunStepKind kind = RunStepKind::kContinue;
  RoomKind room = RoomKind::kEvent;         ///< `enter`
  EventId event;                            ///< `event`
  EncounterId encounter;                    ///< `fight`
  RewardKind rewards = RewardKind::kFight;  ///< `rewards`
  std::vector<RunEffect> effects;           ///< `effects`
  std::string name;       ///< `choose`, `pick`, `take`, `buy`, `remove`, `discard` or `tamper`
  Condition expectation;  ///< `expect`
  Step in_fight;  ///< What a fight's scenario has too; its `copy` and `place` serve every kind.
  bool refused = false;  ///< `refused`
  int bot = 1;           ///< `bot`: a place in the Arena's line-up, from 1
  int stake = 0;         ///< `bet`
};

/// An entry of `run_scenarios`. What is left out is as the build begins.
struct RunScenarioDef : Entry {
  std::optional<Seed> seed;                      ///< `seed`
  std::string build;                             ///< `build`; empty for the first
  int difficulty = 1;                            ///< `difficulty`
  std::optional<int> hp;                         ///< `hp`
  std::optional<int> max_hp;                     ///< `max_hp`
  std::optional<int> gold;                       ///< `gold`
  std::optional<std::vector<CardId>> deck;       ///< `deck`
  std::optional<std::vector<RelicId>> relics;    ///< `relics`
  std::vector<ItemId> items;                     ///< `items`
  std::vector<std::pair<RunFlagId, int>> flags;  ///< `flags`
  std::vector<RunStep> steps;                    ///< `steps`
  std::vector<CustomModifierId> modifiers;       ///< `custom_modifiers`
};

}  // namespace tickclash
