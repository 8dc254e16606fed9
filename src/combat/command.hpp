#pragma once

#include <cstdint>
#include <string_view>

#include "combat/actor.hpp"

namespace tickclash {

inline constexpr std::int8_t kNoCard = -1;

/// One whole decision of the player's: play that card at that target, or Skip.
struct alignas(8) Command {
  std::int8_t card = kNoCard;    ///< A place in the hand; none for Skip.
  std::int8_t chosen = kNoCard;  ///< For a card that picks a card, another place in the same hand.
  ActorId target;                ///< For a card that chooses an enemy or an ally.

  static constexpr Command Skip() { return {}; }
  static constexpr Command Play(int card, ActorId target = {}, int chosen = kNoCard) {
    return {static_cast<std::int8_t>(card), static_cast<std::int8_t>(chosen), target};
  }
  constexpr bool IsSkip() const { return card == kNoCard; }
  friend constexpr bool operator==(Command, Command) = default;
};

using CommandList = StaticVector<Command, (kMaxHand * kMaxActors * (kMaxHand - 1)) + 1>;

/// Why a command is not legal.
enum class Refusal : std::uint8_t {
  kNone,
  kFightOver,
  kNotPaused,
  kNoSuchCard,
  kUnplayable,
  kRequirementUnmet,
  kTooManyInstants,
  kNeedsTarget,
  kTakesNoTarget,
  kTargetGone,
  kNotAnEnemy,
  kNotAnAlly,
  kOutOfReach,
  kNeedsCardChoice,
  kBadCardChoice,
};

/// A short phrase for the player: "out of reach".
std::string_view Explain(Refusal refusal);

}  // namespace tickclash
