#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/random.hpp"
#include "defs/actor.hpp"
#include "defs/pack.hpp"

namespace tickclash {

/// One actor of a lineup. Overrides written in YAML make an unlisted variant of the actor; the
/// optional members are for what a run decides, such as a companion's wounds.
struct Placement {
  ActorDefId actor;
  std::optional<int> hp;
  std::optional<int> max_hp;
  std::optional<int> level;
  std::vector<StatusStacks> statuses;  ///< Gained after the actor's own.
};

/// How often a trigger with `lasts: run` would have run in earlier fights.
struct TriggerCount {
  StatusId status;
  int trigger = 0;  ///< A place among the status's `triggers`.
  int count = 0;

  friend bool operator==(const TriggerCount&, const TriggerCount&) = default;
};

struct PlayerSetup {
  std::string name = "You";  ///< `name`
  Traits traits;
  std::vector<CardId> deck;   ///< `deck`
  std::vector<ItemId> items;  ///< `items`
  std::vector<CardMark> marks;
  std::vector<TriggerCount> trigger_counts;  ///< `trigger_counts`
  /// `pool`: the cards that could be offered. Without it, every common, uncommon and rare one.
  std::optional<std::vector<CardId>> pool;
  /// `run`: what each `run.NAME` reads. One that is left out is 0.
  std::vector<std::pair<Variable, int>> run_values = {};
};

/// Everything but the seed that a fight starts from. It must lie within `defs/limits.hpp` and
/// `rules.actor_limit`; whatever does not fit is left out.
struct FightSetup {
  PlayerSetup player;             ///< `player`
  std::vector<Placement> lineup;  ///< `lineup`
  bool shuffle = true;            ///< `shuffle`
};

/// An entry of `encounters`. Its `art` is the room.
struct EncounterDef : Entry {
  std::vector<Placement> lineup;  ///< `lineup`
};

/// A card in the hand, by id: the first such card, or with `copy` a later one.
struct CardInHand {
  CardId card;
  int copy = 1;
};

enum class StepKind : std::uint8_t { kPlay, kSkip, kRefuse, kExpect, kSay, kAnswer };

struct Step {
  StepKind kind = StepKind::kSkip;
  CardInHand card;                  ///< `play`, `use` or `refuse`, and `copy`
  std::optional<ActorName> target;  ///< `target`
  CardInHand chosen;                ///< `choose`, and `choose_copy`: for a card that picks a card
  Condition expectation;            ///< `expect`
  std::string text;                 ///< `say`: shown in a guided fight; tests pass over it
  std::string point;                ///< `point`, with `say`: the part of the screen to point at
  SourcePlace place;
  int ticks = 0;                    ///< `ticks`: the cost chosen; 0 for the lowest
  std::vector<std::string> answer;  ///< `answer`: card ids, a label or an actor's name
  bool partial = false;             ///< `partial`: more cards are still to be picked
};

/// An entry of `scenarios`. Its `art` is the room.
struct ScenarioDef : Entry {
  std::optional<Seed> seed;  ///< `seed`; tests use `kDefaultSeed` without one
  FightSetup setup;
  EncounterId encounter;                 ///< `encounter`, whose lineup is copied into `setup`
  std::vector<Step> steps;               ///< `steps`
  std::vector<PackStamp> recorded_with;  ///< `recorded_with`
};

inline constexpr Seed kDefaultSeed = 1;

}  // namespace tickclash
