#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "ui/kit/geometry.hpp"

namespace tickclash::ui {

/// A key or a gamepad's button. Screens ask for a `Control`, and never for one of these.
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
  kInsert,
  kAltEnter,
  kF1,
  kF10 = kF1 + 9,
  kF11,
  kF12,

  kPadA,
  kPadB,
  kPadX,
  kPadY,
  kPadSelect,
  kPadStart,
  kPadLeftShoulder,
  kPadRightShoulder,
  kPadLeftTrigger,
  kPadRightTrigger,
  kPadLeftStick,
  kPadRightStick,
  // The directional pad and the left stick alike.
  kPadLeft,
  kPadRight,
  kPadUp,
  kPadDown,
  // The right stick.
  kPadLookLeft,
  kPadLookRight,
  kPadLookUp,
  kPadLookDown,
};

enum class Device : std::uint8_t { kMouse, kKeyboard, kGamepad };

/// What is printed on a gamepad's four face buttons.
enum class PadMarks : std::uint8_t { kLetters, kShapes };

constexpr Device DeviceOf(Key key) {
  return key >= Key::kPadA ? Device::kGamepad : Device::kKeyboard;
}

/// As the player knows it: "S", "Esc", "LB". Empty for `kNone`.
std::string KeyLabel(Key key, PadMarks marks = PadMarks::kLetters);
/// As the settings file spells it: "s", "escape", "left_shoulder", "none".
std::string KeyId(Key key);
std::optional<Key> KeyWithId(std::string_view id, Device device);

/// How far a notch of the wheel scrolls.
inline constexpr double kWheelStep = 90;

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
  bool repeated = false;                ///< `key` has only been held down.
  PadMarks marks = PadMarks::kLetters;  ///< Of the gamepad that `key` is on.
  bool touched = false;                 ///< The pointer was last moved by a finger.
};

}  // namespace tickclash::ui
