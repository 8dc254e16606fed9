#pragma once

#include "combat/command.hpp"
#include "combat/fight_state.hpp"

namespace tickclash {

Refusal CheckCommand(const FightState& fight, Command command);

/// Whether the card at this place in the hand has any legal command, and if not, why.
Refusal CheckCard(const FightState& fight, int card);
Refusal CheckItem(const FightState& fight, int item);

/// Whether the card may be aimed at this actor.
Refusal CheckTarget(const FightState& fight, int card, ActorId target);

/// Whether the card may pick the card at `chosen`.
bool CanChoose(const FightState& fight, int card, int chosen);

/// The card or item that a command plays; without a `def` for any other, or if there is none.
Card CardOf(const FightState& fight, Command command);

/// Replaces `commands` with every legal command; of equal copies of a card, only the first.
/// Commands for one card are adjacent, then come the items', and Skip is last. While a question
/// is open they are its answers, with `Done` last. Empty unless the fight is paused.
void ListCommands(const FightState& fight, CommandList& commands);

/// Evenly among the distinct pairs of card id and target in `commands`, or among answers.
Command PickEvenly(const FightState& fight, const CommandList& commands, Random& random);

/// As `PickEvenly` among all legal commands, mostly without listing them. The fight must be paused.
Command RandomCommand(const FightState& fight, Random& random);

/// The card aimed at the nearest hostile character in reach, or at the player if it chooses an
/// ally, picking the first card that it may, at its lowest cost. It can still be illegal.
Command DefaultCommand(const FightState& fight, int card);
Command DefaultUse(const FightState& fight, int item);

}  // namespace tickclash
