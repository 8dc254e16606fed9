#pragma once

#include "io/declare/reader.hpp"

/// Any word makes a faction, so a slip in its spelling would pass unseen. These warn of one once
/// every section is read.
namespace tickclash::io {

/// `name` is among an actor's `factions`.
void CheckListedFaction(const Node& name, Reader& reader);
/// `name` is what an effect joins or leaves.
void CheckEffectsFaction(const Node& name, Reader& reader);

}  // namespace tickclash::io
