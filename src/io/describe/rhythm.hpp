#pragma once

#include <string>

#include "defs/content.hpp"

namespace tickclash::io {

/// As written, before any status: a number, "no Clash", or "varies" where the fight decides it.
/// Empty for a move that is no attack.
std::string WrittenPower(const Content& content, const ActorDef& actor, const Action& move);

/// For each state, the tick of its turn on which each move lands, with its power and what it does.
std::string DescribeRhythm(const Content& content, const ActorDef& actor);

/// The actor's state machine as a Mermaid state diagram.
std::string MermaidDiagram(const Content& content, const ActorDef& actor);

}  // namespace tickclash::io
