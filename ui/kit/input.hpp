#pragma once

#include <cstdint>
#include <string>

#include "ui/kit/geometry.hpp"

namespace tickclash::ui {

/// A key that types a letter, digit or sign is its lower-case character: `Key{'d'}`, `Key{'1'}`.
enum class Key : std::uint8_t {
  kNone = 0,
  kBackspace = '\b',
  kTab = '\t',
  kEnter = '\r',
  kEscape = 27,
  kSpace = ' ',
  kDelete = 127,
  kLeft,
  kRight,
  kUp,
  kDown,
  kHome,
  kEnd,
  kPageUp,
  kPageDown,
  kF1,
  kF11,
};

/// What the player did since the last frame. A frame carries one action at most, so none is lost.
struct Input {
  Vec2 pointer{-1, -1};
  bool moved = false;
  bool held = false;      ///< The left button is down.
  bool pressed = false;   ///< It went down just now.
  bool released = false;  ///< It came up just now.
  bool right_clicked = false;
  double wheel = 0;  ///< Notches, positive away from the player.
  Key key = Key::kNone;
  std::string text;  ///< Typed or pasted.
  bool shift = false;
};

}  // namespace tickclash::ui
