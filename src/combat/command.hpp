#pragma once

#include <cstdint>
#include <string_view>

#include "combat/actor.hpp"

namespace tickclash {

inline constexpr std::int8_t kNoCard = -1;

/// One whole decision of the player's: play that card at that target, use an item, Skip, or answer
/// the open question.
struct alignas(8) Command {
  enum class Kind : std::uint8_t { kPlay, kUse, kAnswer, kDone };

  std::int8_t card = kNoCard;    ///< A place in the hand; none for anything but playing a card.
  std::int8_t chosen = kNoCard;  ///< For a card that picks a card, another place in the same hand.
  ActorId target;                ///< For a card that chooses an enemy or an ally.
  Kind kind = Kind::kPlay;
  std::int16_t index = 0;  ///< A place among the items, or among what the question offers.
  std::int16_t ticks = 0;  ///< The cost, for a card that has a range; 0 for the lowest.

  static constexpr Command Skip() { return {}; }
  static constexpr Command Play(int card, ActorId target = {}, int chosen = kNoCard) {
    return {static_cast<std::int8_t>(card), static_cast<std::int8_t>(chosen), target};
  }
  static constexpr Command Use(int item, ActorId target = {}, int chosen = kNoCard) {
    return {kNoCard, static_cast<std::int8_t>(chosen), target, Kind::kUse,
            static_cast<std::int16_t>(item)};
  }
  /// Picks one card, option or actor. A question for several cards takes an answer for each.
  static constexpr Command Answer(int index) {
    return {.kind = Kind::kAnswer, .index = static_cast<std::int16_t>(index)};
  }
  /// Picks no more cards, where that is optional.
  static constexpr Command Done() { return {.kind = Kind::kDone}; }

  constexpr Command Costing(int cost) const {
    Command command = *this;
    command.ticks = static_cast<std::int16_t>(cost);
    return command;
  }

  constexpr bool IsSkip() const { return kind == Kind::kPlay && card == kNoCard; }
  constexpr bool IsUse() const { return kind == Kind::kUse; }
  constexpr bool IsAnswer() const { return kind >= Kind::kAnswer; }
  friend constexpr bool operator==(Command, Command) = default;
};

/// Only a hand full of cards that each choose a target, a card and a cost has more commands.
using CommandList = StaticVector<Command, 2048>;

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
  kNeedsAnswer,
  kNoQuestion,
  kBadAnswer,
  kNoSuchItem,
  kBadCost,
  kForbidden,
};

/// A short phrase for the player: "out of reach".
std::string_view Explain(Refusal refusal);

}  // namespace tickclash
