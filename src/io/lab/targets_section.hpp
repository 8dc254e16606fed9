#pragma once

#include "io/load/section.hpp"

namespace tickclash::io {

Section TargetsSection();

}  // namespace tickclash::io
