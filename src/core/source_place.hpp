#pragma once

#include <string>

namespace tickclash {

/// Where something was written. Lines and columns count from 1; line 0 means the file as a whole.
struct SourcePlace {
  std::string file;
  int line = 0;
  int column = 0;

  friend bool operator==(const SourcePlace&, const SourcePlace&) = default;
};

}  // namespace tickclash
