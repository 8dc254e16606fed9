#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tickclash::ui {

struct SvgFault {
  int line = 0;
  std::string cause;
  std::string remedy;
};

/// What a browser would show of this drawing and the game will not: the first fault of each kind.
std::vector<SvgFault> FindSvgFaults(std::string_view svg);

}  // namespace tickclash::ui
