#pragma once

#include "io/load/section.hpp"

namespace tickclash::io {

Section MusicSection();
Section EndingSection();

}  // namespace tickclash::io
