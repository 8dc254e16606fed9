#pragma once

#include "combat/command.hpp"
#include "combat/fight_state.hpp"

namespace tickclash {

Refusal CheckCommand(const FightState& fight, Command command);

/// Whether the card at this place in the hand has any legal command, and if not, why.
Refusal CheckCard(const FightState& fight, int card);

/// Whether the card may be aimed at this actor.
Refusal CheckTarget(const FightState& fight, int card, ActorId target);

/// Whether the card may pick the card at `chosen`.
bool CanChoose(const FightState& fight, int card, int chosen);

/// Replaces `commands` with every legal command, Skip last; of equal copies of a card, only the
/// first. Commands for one card are adjacent. Empty unless the fight is paused.
void ListCommands(const FightState& fight, CommandList& commands);

/// Evenly among the distinct pairs of card id and target in `commands`, which end with Skip.
Command PickEvenly(const FightState& fight, const CommandList& commands, Random& random);

/// As `PickEvenly` among all legal commands, mostly without listing them. The fight must be paused.
Command RandomCommand(const FightState& fight, Random& random);

/// The card aimed at the nearest hostile character in reach, or at the player if it chooses an
/// ally, picking the first card that it may. It can still be illegal.
Command DefaultCommand(const FightState& fight, int card);

}  // namespace tickclash
