#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/app/app.hpp"

namespace tickclash::ui {

/// The messages that are shown for a few seconds.
class Notices {
 public:
  /// A message that is already up only stays longer.
  void Add(std::string message, NoticeKind kind);
  /// Returns whether they look different now.
  bool Advance(double seconds);
  bool empty() const { return notices_.empty(); }
  /// Each keeps off `taken` and, if it can, off the tooltip. With no such room it lies on the top
  /// edge.
  void Draw(Canvas& canvas, std::vector<Rect> taken, const std::vector<ShownTip>& tips);

 private:
  struct Notice {
    std::string message;
    NoticeKind kind;
    double seconds_left;
    std::optional<Vec2> place;  ///< Where its top edge was last centred: it moves only if it must.
  };

  std::vector<Notice> notices_;
  bool added_ = false;
};

}  // namespace tickclash::ui
