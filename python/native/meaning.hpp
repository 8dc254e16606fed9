#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "run/run_manager.hpp"

namespace tickclash::python {

/// In the order of `tickclash.ChoiceKind`.
enum class ChoiceKind : std::uint8_t {
  kPlay,
  kUse,
  kSkip,
  kAnswer,
  kDone,
  kContinue,
  kTravel,
  kDeploy,
  kTake,
  kPick,
  kChoose,
  kBuy,
  kRemove,
  kBet,
  kWatch,
  kDiscard,
  kTamper,
};

/// What a legal command is about, as far as the player is shown. Choices and observations both
/// tell of it.
struct Meaning {
  ChoiceKind kind = ChoiceKind::kContinue;
  std::optional<int> place;  ///< In whatever it picks from.
  CardId card;               ///< Or the card that stands for an item.
  CardId chosen;
  RelicId relic;
  ActorId target;
  std::vector<ActorDefId> companions;
  std::optional<int> ticks;
  std::optional<int> power;
  int gold = 0;  ///< What it costs.
  int hp = 0;
  std::optional<RoomKind> room;
};

Meaning MeaningOf(const FightState& fight, Command command);
Meaning MeaningOf(const RunManager& run, RunCommand command);

/// As a Clash with that actor would count it, or else with the nearest enemy; 0 for no attack.
int PowerOf(const FightState& fight, Card card, ActorId target = {}, int ticks = 0);
/// Of the attack that a non-player has under way, if any.
int PowerOf(const FightState& fight, const Actor& actor);

/// The encounter that the player is deploying for or fighting, if any.
EncounterId EncounterAhead(const RunState& run);

/// A relic's status is hidden too, but the relic is not.
bool IsShown(const Game& game, StatusId status);

}  // namespace tickclash::python
