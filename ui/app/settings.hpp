#pragma once

#include <string>

namespace tickclash::ui {

struct Settings {
  int speed = 100;      ///< Percent; how fast ticks and their animations pass.
  int volume = 70;      ///< Percent.
  int text_size = 100;  ///< Percent.
  bool reduced_motion = false;
  bool fullscreen = false;
  bool unlock_everything = false;

  friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace tickclash::ui
