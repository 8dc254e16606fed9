#pragma once

#include "io/save/archive.hpp"

/// Run effects that wait for the player.
namespace tickclash::io::save {

/// An effect by its owner, its place among the owner's effects, and its action.
void AsRunEffect(Archive& archive, const Game& game, const RunEffect*& effect);

void AsScript(Archive& archive, const Game& game, RunScript& script);

}  // namespace tickclash::io::save
