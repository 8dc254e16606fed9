#pragma once

#include "lab/report/clash_map.hpp"
#include "lab/report/html.hpp"

namespace tickclash::lab {

/// The map as a table with its key. As cards times moves would outgrow the rest of the report, the
/// table has cells for one page of cards, and the page's script fills them from packed answers.
Html ClashGrid(const Content& content, const ClashMap& map);

}  // namespace tickclash::lab
