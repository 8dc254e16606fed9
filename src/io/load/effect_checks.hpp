#pragma once

#include <string>

#include "defs/effect.hpp"
#include "io/load/expressions.hpp"

namespace tickclash::io {

/// The actions that take an extra key, in words for the reference.
std::string TakersOf(std::string_view key);

/// Checks an effect whose keys have been read, and fills in what follows from them.
void SettleEffect(Effect& effect, const Node& node, Scope::Where where, Reader& reader);

}  // namespace tickclash::io
