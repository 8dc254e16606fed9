#pragma once

#include <string>

#include "io/declare/catalog.hpp"

namespace tickclash::io {

/// A table of the paths of `body`, each with the pack and the place that gave it its value. What
/// comes whole from one pack takes one row.
std::string DescribeOrigins(const Node& body, const Catalog& catalog);

}  // namespace tickclash::io
