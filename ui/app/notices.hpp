#pragma once

#include <string>
#include <vector>

#include "ui/app/app.hpp"

namespace tickclash::ui {

/// The messages that hang from the top of the window for a few seconds.
class Notices {
 public:
  /// A message that is already up only stays longer.
  void Add(std::string message, NoticeKind kind);
  /// Returns whether they look different now.
  bool Advance(double seconds);
  void Draw(Canvas& canvas) const;

 private:
  struct Notice {
    std::string message;
    NoticeKind kind;
    double seconds_left;
  };

  std::vector<Notice> notices_;
  bool added_ = false;
};

}  // namespace tickclash::ui
