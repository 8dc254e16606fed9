#pragma once

#include <string>
#include <vector>

#include "defs/content.hpp"

namespace tickclash::text {

/// The card's tags that some rule of a fight asks about, as a player reads them: "Arrow".
std::vector<std::string> TagsThatMatter(const Content& content, const CardDef& card);

}  // namespace tickclash::text
