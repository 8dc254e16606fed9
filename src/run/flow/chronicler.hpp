#pragma once

#include "run/run_manager.hpp"

namespace tickclash {

// These write a run's chronicle, and do nothing to a run that is not `chronicled`.

/// Notes the player's health, on leaving a room.
void ChronicleRoom(const Game& game, RunState& run);
/// Notes the relics, items and enemies that the player can see.
void ChronicleSights(const Game& game, RunState& run);
/// Plays a fight that is over again, to hear what each card did and who joined it.
void ChronicleFight(const Game& game, RunState& run, const RunFight& fight);

HealthPoint HealthNow(const Game& game, const RunState& run);

}  // namespace tickclash
