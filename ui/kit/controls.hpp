#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "ui/kit/input.hpp"

namespace tickclash::ui {

/// Something that a key or a gamepad's button does. To add one, give it a row in controls.cpp:
/// Settings, the settings file and the prompts all come from there.
enum class Control : std::uint8_t {
  kNone,
  kConfirm,
  kBack,
  kLeft,
  kRight,
  kUp,
  kDown,
  kNext,
  kPrevious,
  kProceed,
  kScrollUp,
  kScrollDown,
  kMenu,
  kFullscreen,
  kExplain,
  kSkip,
  kChoice1,
  kChoice10 = kChoice1 + 9,

  kPlan,
  kPlayPlan,
  kItems,
  kHint,
  kFastForward,
  kLog,
  kDrawPile,
  kDiscardPile,
  kExhaustPile,

  kDeck,
  kMap,
  kCompanions,
  kCharacter,
  kLeave,
  kMatchStep,
  kUndo,

  kPreviousChoice,
  kNextChoice,
  kHoldClock,
  kStepTick,
  kPace,
  kInspect,
  kCount,
};

/// The control that picks the card or option at this index: `kNone` past the tenth.
constexpr Control ChoiceControl(int index) {
  const int control = static_cast<int>(Control::kChoice1) + index;
  return control <= static_cast<int>(Control::kChoice10) ? static_cast<Control>(control)
                                                         : Control::kNone;
}

/// Where a control is heard. Two may share a key if they are never heard together.
enum class ControlScope : std::uint8_t { kEverywhere, kFight, kRun, kRoom, kSandbox };

struct ControlInfo {
  Control control;
  std::string_view id;  ///< In the settings file.
  std::string_view name;
  ControlScope scope;
  Key key;
  Key button = Key::kNone;
};

/// In the order of `Control`, without `kNone`.
std::span<const ControlInfo> AllControls();
const ControlInfo& InfoOf(Control control);
/// Without these the player could not get back to Settings, so they always keep a key and a button.
constexpr bool IsEssential(Control control) {
  return control >= Control::kConfirm && control <= Control::kDown;
}

/// The key and the button of each control.
class Bindings {
 public:
  /// The defaults.
  Bindings();

  /// The mouse has the keyboard's.
  Key Of(Control control, Device device) const;
  bool Means(Key key, Control control) const;
  /// Holding a key may run down a list, but must never play or confirm twice.
  bool MayRepeat(Key key) const;
  /// Another control that has `key` and is heard together with this one, or `kNone`.
  Control Rival(Control control, Key key) const;

  /// Gives `key` to the control. Its rivals get the control's old key where they can have it, and
  /// else none. Returns false, and changes nothing, if an essential control would be left without.
  bool Rebind(Control control, Device device, Key key);
  /// With no regard for rivals.
  void Set(Control control, Device device, Key key);

  friend bool operator==(const Bindings&, const Bindings&) = default;

 private:
  std::array<std::array<Key, 2>, static_cast<std::size_t>(Control::kCount)> keys_{};
};

}  // namespace tickclash::ui
