#include "ui/kit/input.hpp"

namespace tickclash::ui {
namespace {

struct KeySpelling {
  Key key;
  std::string_view id;
  std::string_view label;
  std::string_view shape;  ///< The label on a gamepad with shapes, where that differs.
};

constexpr KeySpelling kKeySpellings[] = {
    {Key::kNone, "none", ""},
    {Key::kBackspace, "backspace", "Backspace"},
    {Key::kTab, "tab", "Tab"},
    {Key::kEnter, "enter", "Enter"},
    {Key::kEscape, "escape", "Esc"},
    {Key::kSpace, "space", "Space"},
    {Key::kDelete, "delete", "Delete"},
    {Key::kLeft, "left", "←"},
    {Key::kRight, "right", "→"},
    {Key::kUp, "up", "↑"},
    {Key::kDown, "down", "↓"},
    {Key::kHome, "home", "Home"},
    {Key::kEnd, "end", "End"},
    {Key::kPageUp, "page_up", "Page Up"},
    {Key::kPageDown, "page_down", "Page Down"},
    {Key::kInsert, "insert", "Insert"},
    {Key::kAltEnter, "alt_enter", "Alt+Enter"},
    {Key::kPadA, "a", "A", "✕"},
    {Key::kPadB, "b", "B", "○"},
    {Key::kPadX, "x", "X", "□"},
    {Key::kPadY, "y", "Y", "△"},
    {Key::kPadSelect, "select", "Select", "Share"},
    {Key::kPadStart, "start", "Start", "Options"},
    {Key::kPadLeftShoulder, "left_shoulder", "LB", "L1"},
    {Key::kPadRightShoulder, "right_shoulder", "RB", "R1"},
    {Key::kPadLeftTrigger, "left_trigger", "LT", "L2"},
    {Key::kPadRightTrigger, "right_trigger", "RT", "R2"},
    {Key::kPadLeftStick, "left_stick", "LS", "L3"},
    {Key::kPadRightStick, "right_stick", "RS", "R3"},
    {Key::kPadLeft, "left", "←"},
    {Key::kPadRight, "right", "→"},
    {Key::kPadUp, "up", "↑"},
    {Key::kPadDown, "down", "↓"},
    {Key::kPadLookLeft, "right_stick_left", "R←"},
    {Key::kPadLookRight, "right_stick_right", "R→"},
    {Key::kPadLookUp, "right_stick_up", "R↑"},
    {Key::kPadLookDown, "right_stick_down", "R↓"},
};

bool IsFunctionKey(Key key) { return key >= Key::kF1 && key <= Key::kF12; }

}  // namespace

std::string KeyLabel(Key key, PadMarks marks) {
  for (const KeySpelling& spelling : kKeySpellings) {
    if (spelling.key != key) continue;
    const bool shaped = marks == PadMarks::kShapes && !spelling.shape.empty();
    return std::string(shaped ? spelling.shape : spelling.label);
  }
  std::string label = KeyId(key);
  if (label[0] >= 'a' && label[0] <= 'z') label[0] = static_cast<char>(label[0] - 'a' + 'A');
  return label;
}

std::string KeyId(Key key) {
  for (const KeySpelling& spelling : kKeySpellings) {
    if (spelling.key == key) return std::string(spelling.id);
  }
  if (!IsFunctionKey(key)) return {static_cast<char>(key)};
  return "f" + std::to_string(static_cast<int>(key) - static_cast<int>(Key::kF1) + 1);
}

std::optional<Key> KeyWithId(std::string_view id, Device device) {
  if (id == KeyId(Key::kNone)) return Key::kNone;
  for (int code = 1; code <= static_cast<int>(Key::kPadLookDown); ++code) {
    const auto key = static_cast<Key>(code);
    if (DeviceOf(key) == device && KeyId(key) == id) return key;
  }
  return std::nullopt;
}

}  // namespace tickclash::ui
