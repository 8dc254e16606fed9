#pragma once

#include "defs/content.hpp"
#include "io/declare/reader.hpp"

/// Warnings of effects that can do nothing, and of variables that are always 0, where they stand.
/// Each function takes something that was read without error, and the mapping it was read from.
namespace tickclash::io {

void WarnOfFutility(const CardDef& card, const Node& node, Reader& reader);
void WarnOfFutility(const ActorDef& actor, const Node& node, Reader& reader);
void WarnOfFutility(const Trigger& trigger, const Node& node, Reader& reader);
void WarnOfFutility(const Step& step, const Node& node, Reader& reader);

}  // namespace tickclash::io
