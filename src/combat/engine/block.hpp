#pragma once

#include "combat/engine/engine.hpp"

namespace tickclash::engine {

// Block and armor shields. These set off no trigger, unless they say so.

/// Returns how much was gained.
int GainBlock(Engine& engine, Actor& actor, int amount, int duration);

/// Takes the block that ends soonest first. Returns how much it took.
int SpendBlock(Actor& actor, int amount);

/// Runs the `block_expires` triggers of all whose block ends by `tick`, and renews what they spare.
void SpareBlock(Engine& engine, int tick);

/// Returns the soonest expiry of what is left.
int ExpireBlock(Engine& engine, Actor& actor, int tick);

/// Returns by how many they changed, either way.
int ChangeShields(Engine& engine, Actor& actor, int change);

}  // namespace tickclash::engine
