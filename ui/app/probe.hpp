#pragma once

#include <string>

#include "ui/app/app.hpp"

namespace tickclash::ui {

/// Tells a test that drives the real window what is on it, through the file that the environment
/// variable TICKCLASH_PROBE names. Each line is a keyword and its values:
///
///     actions N          clicks and keys handled so far
///     busy 0|1           whether something is still moving
///     screen NAME
///     widget X Y 0|1 LABEL   where on the desktop a click reaches it, and whether it is enabled
///     focus LABEL
///     text TEXT
class Probe {
 public:
  Probe();

  /// A logical point lies at `origin + point * scale` on the desktop.
  void Report(const App& app, int actions, bool busy, Vec2 origin, double scale);

 private:
  std::string path_;
  std::string last_report_;
};

}  // namespace tickclash::ui
