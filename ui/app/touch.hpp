#pragma once

#include <cstdint>
#include <deque>

#include "ui/kit/input.hpp"

namespace tickclash::ui {

/// Turns fingers into what a mouse would do. A tap clicks, a finger that rests only points, one
/// that sets off at once drags or scrolls, and a second finger is the right button.
class Touch {
 public:
  void Down(std::int64_t finger, Vec2 place, double now);
  void Move(std::int64_t finger, Vec2 place, double now);
  void Up(std::int64_t finger, double now);
  /// Says whether the last frame found something to scroll under the pointer.
  void SetScrollable(bool scrollable) { scrollable_ = scrollable; }

  /// Puts the next step into a frame's input. Returns whether there was one.
  bool Take(Input& input);

 private:
  enum class Gesture : std::uint8_t { kNone, kUndecided, kPointing, kDragging, kScrolling, kSpent };

  void Decide(Vec2 place, double now);
  void Add(const Input& step);

  Gesture gesture_ = Gesture::kNone;
  std::int64_t finger_ = 0;
  Vec2 start_;
  Vec2 last_;
  double start_time_ = 0;
  bool scrollable_ = false;
  std::deque<Input> steps_;
};

}  // namespace tickclash::ui
