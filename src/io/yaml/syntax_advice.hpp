#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

#include "io/yaml/diagnostics.hpp"
#include "io/yaml/node.hpp"

namespace tickclash::io {

/// Reports a syntax error in a designer's terms. The parser stopped at `offset` with `complaint`,
/// often lines after the slip, so the text is searched for the usual causes, and all are reported.
void ExplainSyntaxError(const std::shared_ptr<const Source>& source, std::size_t offset,
                        std::string_view complaint, Diagnostics& diagnostics);

}  // namespace tickclash::io
