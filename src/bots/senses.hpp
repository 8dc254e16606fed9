#pragma once

#include "bots/race.hpp"

namespace tickclash::bots {

// A position as the network's inputs. Only what the player can see goes in. A change here changes
// what the lore means, and so raises its version.

/// The deck that the fight began with, which is the same in all of its positions.
void SenseDeck(const Appraisal& appraisal, const FightState& fight, Inputs& inputs);
/// All the rest.
void SensePosition(const Appraisal& appraisal, const FightState& fight, const Race& race,
                   Inputs& inputs);

}  // namespace tickclash::bots
