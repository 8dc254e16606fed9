#pragma once

#include "defs/status.hpp"
#include "io/declare/reader.hpp"

namespace tickclash::io {

// Warnings of names that nothing fills in, and of rules text that would not be true.

/// Warns of a `{gap}` in its text that stays as it is written.
void CheckGaps(const CardDef& card, const Node& node, Reader& reader);
void CheckGaps(const StatusDef& status, const Node& node, Reader& reader);

/// Warns of a `var.` or a counter that it reads and nothing on it sets, and of hidden statuses
/// that would leave its text blank or misleading.
void WarnOfUnsetVars(const CardDef& card, const Node& node, Reader& reader);
void WarnOfUnsetVars(const StatusDef& status, const Node& node, Reader& reader);

}  // namespace tickclash::io
