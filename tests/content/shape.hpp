#pragma once

#include <string>

#include "defs/game.hpp"

namespace tickclash::test {

// All that an entry is, apart from its names and numbers. Two entries have one shape if the one is
// the other with different numbers. A status that an entry gives counts by its own shape.

std::string ShapeOf(const Content& content, const CardDef& card);
std::string ShapeOf(const Content& content, const ActorDef& actor);
std::string ShapeOf(const Content& content, const RelicDef& relic);

}  // namespace tickclash::test
