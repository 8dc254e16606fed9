#pragma once

#include <string>

namespace tickclash::io {

/// Every section, key, keyword and variable, as Markdown tables.
std::string ReferencePage();

}  // namespace tickclash::io
