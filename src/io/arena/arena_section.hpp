#pragma once

#include "io/load/section.hpp"

namespace tickclash::io {

Section ArenaSection();

}  // namespace tickclash::io
