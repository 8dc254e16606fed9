#include "ui/app/touch.hpp"

#include <cmath>
#include <utility>

namespace tickclash::ui {
namespace {

constexpr double kTapSeconds = 0.45;
/// How far a finger may wander and still be thought to rest.
constexpr double kTapSlip = 14;

}  // namespace

void Touch::Down(std::int64_t finger, Vec2 place, double now) {
  if (gesture_ == Gesture::kNone) {
    gesture_ = Gesture::kUndecided;
    finger_ = finger;
    start_ = last_ = place;
    start_time_ = now;
    Add({.pointer = place, .moved = true});
  } else if (gesture_ == Gesture::kUndecided || gesture_ == Gesture::kPointing) {
    gesture_ = Gesture::kSpent;
    Add({.pointer = last_, .right_clicked = true});
  }
}

void Touch::Decide(Vec2 place, double now) {
  const Vec2 way = place - start_;
  if (Length(way) < kTapSlip) return;
  if (now - start_time_ > kTapSeconds) {
    gesture_ = Gesture::kPointing;
  } else if (scrollable_ && std::abs(way.y) > std::abs(way.x)) {
    gesture_ = Gesture::kScrolling;
  } else {
    gesture_ = Gesture::kDragging;
    Add({.pointer = start_, .held = true, .pressed = true});
  }
}

void Touch::Move(std::int64_t finger, Vec2 place, double now) {
  if (finger != finger_) return;
  if (gesture_ == Gesture::kUndecided) Decide(place, now);
  if (gesture_ == Gesture::kScrolling) {
    Add({.pointer = start_, .wheel = (place.y - std::exchange(last_, place).y) / kWheelStep});
  } else if (gesture_ == Gesture::kPointing || gesture_ == Gesture::kDragging) {
    last_ = place;
    Add({.pointer = place, .moved = true, .held = gesture_ == Gesture::kDragging});
  }
}

void Touch::Up(std::int64_t finger, double now) {
  if (finger != finger_) return;
  const bool tap = gesture_ == Gesture::kUndecided && now - start_time_ <= kTapSeconds;
  if (tap) Add({.pointer = start_, .held = true, .pressed = true});
  if (tap || gesture_ == Gesture::kDragging) Add({.pointer = last_, .released = true});
  gesture_ = Gesture::kNone;
}

/// A finger moves more often than frames come, so movements in a row become one.
void Touch::Add(const Input& step) {
  if (!steps_.empty() && step.wheel != 0 && steps_.back().wheel != 0) {
    steps_.back().wheel += step.wheel;
  } else if (!steps_.empty() && step.moved && steps_.back().moved) {
    steps_.back() = step;
  } else {
    steps_.push_back(step);
  }
}

bool Touch::Take(Input& input) {
  if (steps_.empty()) return false;
  input = steps_.front();
  input.touched = true;
  steps_.pop_front();
  return true;
}

}  // namespace tickclash::ui
