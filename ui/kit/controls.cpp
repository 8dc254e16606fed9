#include "ui/kit/controls.hpp"

#include <algorithm>

namespace tickclash::ui {
namespace {

using enum ControlScope;

constexpr ControlInfo kControlTable[] = {
    {Control::kConfirm, "confirm", "Confirm, or play", kEverywhere, Key::kEnter, Key::kPadA},
    {Control::kBack, "back", "Cancel, or go back", kEverywhere, Key::kEscape, Key::kPadB},
    {Control::kLeft, "left", "Left", kEverywhere, Key::kLeft, Key::kPadLeft},
    {Control::kRight, "right", "Right", kEverywhere, Key::kRight, Key::kPadRight},
    {Control::kUp, "up", "Up", kEverywhere, Key::kUp, Key::kPadUp},
    {Control::kDown, "down", "Down", kEverywhere, Key::kDown, Key::kPadDown},
    {Control::kNext, "next", "Next part", kEverywhere, Key::kTab, Key::kPadRightShoulder},
    {Control::kPrevious, "previous", "Previous part", kEverywhere, Key::kNone,
     Key::kPadLeftShoulder},
    {Control::kProceed, "proceed", "Confirm, hurry or pause", kEverywhere, Key::kSpace},
    {Control::kScrollUp, "scroll_up", "Scroll up", kEverywhere, Key::kPageUp, Key::kPadLookUp},
    {Control::kScrollDown, "scroll_down", "Scroll down", kEverywhere, Key::kPageDown,
     Key::kPadLookDown},
    {Control::kMenu, "menu", "Menu", kEverywhere, Key::kF10, Key::kPadStart},
    {Control::kFullscreen, "fullscreen", "Fullscreen", kEverywhere, Key::kF11},
    {Control::kExplain, "explain", "Explain in full", kEverywhere, Key::kF1, Key::kPadRightStick},
    {Control::kSkip, "skip", "Skip", kEverywhere, Key{'s'}, Key::kPadY},
    {ChoiceControl(0), "choice_1", "Card or choice 1", kEverywhere, Key{'1'}},
    {ChoiceControl(1), "choice_2", "Card or choice 2", kEverywhere, Key{'2'}},
    {ChoiceControl(2), "choice_3", "Card or choice 3", kEverywhere, Key{'3'}},
    {ChoiceControl(3), "choice_4", "Card or choice 4", kEverywhere, Key{'4'}},
    {ChoiceControl(4), "choice_5", "Card or choice 5", kEverywhere, Key{'5'}},
    {ChoiceControl(5), "choice_6", "Card or choice 6", kEverywhere, Key{'6'}},
    {ChoiceControl(6), "choice_7", "Card or choice 7", kEverywhere, Key{'7'}},
    {ChoiceControl(7), "choice_8", "Card or choice 8", kEverywhere, Key{'8'}},
    {ChoiceControl(8), "choice_9", "Card or choice 9", kEverywhere, Key{'9'}},
    {ChoiceControl(9), "choice_10", "Card or choice 10", kEverywhere, Key{'0'}},

    {Control::kPlan, "plan", "Plan a card", kFight, Key{'p'}, Key::kPadX},
    {Control::kPlayPlan, "play_plan", "Play the plan", kFight, Key{'g'}, Key::kPadRightTrigger},
    {Control::kItems, "items", "Next item", kFight, Key{'u'}, Key::kPadLookLeft},
    {Control::kHint, "hint", "Hint", kFight, Key{'h'}, Key::kPadLookRight},
    {Control::kFastForward, "fast_forward", "Fast forward", kFight, Key{'f'}, Key::kPadLeftStick},
    {Control::kLog, "log", "Combat log", kFight, Key{'l'}},
    {Control::kDrawPile, "draw_pile", "Draw pile", kFight, Key{'q'}},
    {Control::kDiscardPile, "discard_pile", "Discard pile", kFight, Key{'w'}},
    {Control::kExhaustPile, "exhaust_pile", "Exhausted cards", kFight, Key{'e'}},

    {Control::kDeck, "deck", "Deck", kRun, Key{'d'}, Key::kPadLeftTrigger},
    {Control::kMap, "map", "Map", kRun, Key{'m'}, Key::kPadSelect},
    {Control::kCompanions, "companions", "Companions", kRun, Key{'c'}},
    {Control::kCharacter, "character", "Stats and relics", kRun, Key{'i'}},
    {Control::kLeave, "leave", "Leave a shop, or erase a letter", kRoom, Key{'l'}, Key::kPadX},
    {Control::kMatchStep, "match_step", "One tick of an Arena match", kRoom, Key{'.'}},
    {Control::kUndo, "undo", "Undo a choice", kRoom, Key{'z'}, Key::kPadRightTrigger},

    {Control::kPreviousChoice, "previous_choice", "Previous choice", kSandbox, Key{'z'},
     Key::kPadLeftTrigger},
    {Control::kNextChoice, "next_choice", "Next choice", kSandbox, Key{'x'}},
    {Control::kHoldClock, "hold_clock", "Hold the clock", kSandbox, Key{'c'}},
    {Control::kStepTick, "step_tick", "Step one tick", kSandbox, Key{'t'}},
    {Control::kPace, "pace", "Change the speed", kSandbox, Key{'v'}},
    {Control::kInspect, "inspect", "Inspector", kSandbox, Key{'i'}, Key::kPadSelect},
};

constexpr bool TableFollowsTheEnum() {
  int next = 1;
  for (const ControlInfo& info : kControlTable) {
    if (static_cast<int>(info.control) != next++) return false;
  }
  return next == static_cast<int>(Control::kCount);
}
static_assert(TableFollowsTheEnum());

/// A bit for each kind of screen: a run's fight, a run's other rooms, the sandbox's fight.
unsigned ScreensOf(ControlScope scope) {
  switch (scope) {
    case kEverywhere: break;
    case kFight: return 0b101;
    case kRun: return 0b011;
    case kRoom: return 0b010;
    case kSandbox: return 0b100;
  }
  return 0b111;
}

}  // namespace

std::span<const ControlInfo> AllControls() { return kControlTable; }

const ControlInfo& InfoOf(Control control) { return kControlTable[static_cast<int>(control) - 1]; }

Bindings::Bindings() {
  for (const ControlInfo& info : kControlTable) {
    keys_[static_cast<std::size_t>(info.control)] = {info.key, info.button};
  }
}

Key Bindings::Of(Control control, Device device) const {
  return keys_[static_cast<std::size_t>(control)][device == Device::kGamepad ? 1 : 0];
}

void Bindings::Set(Control control, Device device, Key key) {
  keys_[static_cast<std::size_t>(control)][device == Device::kGamepad ? 1 : 0] = key;
}

bool Bindings::Means(Key key, Control control) const {
  if (key == Key::kAltEnter) return control == Control::kFullscreen;
  return key != Key::kNone && Of(control, DeviceOf(key)) == key;
}

bool Bindings::MayRepeat(Key key) const {
  constexpr std::array kMoves{Control::kLeft,     Control::kRight,     Control::kUp,
                              Control::kDown,     Control::kNext,      Control::kPrevious,
                              Control::kScrollUp, Control::kScrollDown};
  const auto means = [&](Control control) { return Means(key, control); };
  const auto bound = [&](const ControlInfo& info) { return means(info.control); };
  return std::ranges::any_of(kMoves, means) ||
         (key == Key::kBackspace && std::ranges::none_of(kControlTable, bound));
}

Control Bindings::Rival(Control control, Key key) const {
  for (const ControlInfo& other : kControlTable) {
    const bool together = (ScreensOf(other.scope) & ScreensOf(InfoOf(control).scope)) != 0;
    if (other.control != control && together && Means(key, other.control)) return other.control;
  }
  return Control::kNone;
}

bool Bindings::Rebind(Control control, Device device, Key key) {
  if (key == Key::kAltEnter || (key == Key::kNone && IsEssential(control))) return false;
  const Key old = Of(control, device);
  Bindings changed = *this;
  changed.Set(control, device, key);
  for (Control rival; (rival = changed.Rival(control, key)) != Control::kNone;) {
    const Key left = changed.Rival(rival, old) == Control::kNone ? old : Key::kNone;
    if (left == Key::kNone && IsEssential(rival)) return false;
    changed.Set(rival, device, left);
  }
  *this = changed;
  return true;
}

}  // namespace tickclash::ui
