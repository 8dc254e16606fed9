#pragma once

#include <memory>

#include "cli/shared_options.hpp"
#include "io/load.hpp"

namespace tickclash::cli {

io::LoadRequest ToRequest(const ContentOptions& options);

/// Prints the problems to standard error. Throws UsageError if one lies in a --set.
void ReportProblems(const io::LoadResult& result);

/// Loads the content and reports its problems. Throws if there is any error, so the result always
/// holds a game.
io::LoadResult LoadContent(const io::LoadRequest& request);
io::LoadResult LoadContent(const ContentOptions& options);

}  // namespace tickclash::cli
