#pragma once

#include "cli/shared_options.hpp"
#include "io/load.hpp"

namespace tickclash::cli {

/// The half of `check` that needs the window's code: warns of art and letters that will not draw.
void WarnOfWhatWillNotDraw(const ContentOptions& options, io::LoadResult& loaded);

}  // namespace tickclash::cli
