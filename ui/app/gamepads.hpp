#pragma once

#include <functional>
#include <memory>
#include <string>

#include "ui/kit/input.hpp"

union SDL_Event;

namespace tickclash::ui {

/// Every gamepad that is or comes to be plugged in. Sticks and triggers count as buttons.
class Gamepads {
 public:
  /// `announce` hears of each that comes or goes.
  explicit Gamepads(std::function<void(std::string)> announce);
  ~Gamepads();

  /// As `ReadEvent`. `now` is in seconds.
  bool Read(const SDL_Event& event, double now, Input& input);
  /// Presses a button again that has been held long enough, and returns whether it did.
  bool Repeat(double now, Input& input);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace tickclash::ui
