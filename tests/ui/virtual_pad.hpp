#pragma once

#include <SDL.h>

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <stdexcept>

#include "ui/app/gamepads.hpp"
#include "ui/app/harness.hpp"
#include "ui/kit/focus.hpp"

namespace tickclash::test {

/// A gamepad that SDL takes for one that is plugged in, for as long as this lives.
class VirtualPad {
 public:
  VirtualPad() {
    // SDL otherwise passes on nothing unless one of its windows has the keyboard.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    device_ = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                        SDL_CONTROLLER_BUTTON_MAX, 0);
    joystick_ = SDL_JoystickOpen(device_);
    if (joystick_ == nullptr) throw std::runtime_error(SDL_GetError());
  }
  VirtualPad(const VirtualPad&) = delete;
  VirtualPad& operator=(const VirtualPad&) = delete;
  ~VirtualPad() {
    SDL_JoystickClose(joystick_);
    SDL_JoystickDetachVirtual(device_);
  }

  void Set(SDL_GameControllerButton button, bool down) {
    SDL_JoystickSetVirtualButton(joystick_, button, down ? SDL_PRESSED : SDL_RELEASED);
    SDL_JoystickUpdate();
  }
  /// From -1 to 1. A trigger rests at -1.
  void Tilt(SDL_GameControllerAxis axis, double share) {
    SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(share * SDL_JOYSTICK_AXIS_MAX));
    SDL_JoystickUpdate();
  }

 private:
  int device_ = 0;
  SDL_Joystick* joystick_ = nullptr;
};

/// The first press of the directional pad on the shortest way from the focus to `goal`.
inline SDL_GameControllerButton StepToward(ui::Widgets widgets, const ui::WidgetInfo& goal) {
  constexpr std::pair<SDL_GameControllerButton, ui::Vec2> kSteps[] = {
      {SDL_CONTROLLER_BUTTON_DPAD_LEFT, {-1, 0}},
      {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, {1, 0}},
      {SDL_CONTROLLER_BUTTON_DPAD_UP, {0, -1}},
      {SDL_CONTROLLER_BUTTON_DPAD_DOWN, {0, 1}}};
  const auto start = std::ranges::find_if(widgets, &ui::WidgetInfo::focused);
  if (start == widgets.end()) return SDL_CONTROLLER_BUTTON_DPAD_DOWN;
  std::map<const ui::WidgetInfo*, SDL_GameControllerButton> first_steps;
  for (std::deque<const ui::WidgetInfo*> open{&*start}; !open.empty(); open.pop_front()) {
    for (const auto& [button, direction] : kSteps) {
      const ui::WidgetInfo* next = ui::FocusableToward(widgets, *open.front(), direction);
      if (next == nullptr || next == &*start || first_steps.contains(next)) continue;
      first_steps[next] = open.front() == &*start ? button : first_steps[open.front()];
      if (next == &goal) return first_steps[next];
      open.push_back(next);
    }
  }
  throw std::runtime_error("the directional pad never reaches \"" + goal.label + "\"");
}

/// Drives a harness by a virtual gamepad, through SDL's events as the window would.
class HarnessPad {
 public:
  explicit HarnessPad(ui::Harness& harness)
      : harness_(harness),
        gamepads_([&harness](std::string news) { harness.app().Notify(std::move(news)); }) {
    Plug(true);
  }

  void Plug(bool in) {
    pad_.reset();
    if (in) pad_.emplace();
    Pump();
  }
  void Set(SDL_GameControllerButton button, bool down) {
    pad_->Set(button, down);
    Pump();
  }
  void Tap(SDL_GameControllerButton button) {
    Set(button, true);
    Set(button, false);
  }
  void Tilt(SDL_GameControllerAxis axis, double share) {
    pad_->Tilt(axis, share);
    Pump();
  }
  /// Lets time pass for a button that is held.
  void Hold(double seconds) {
    for (const double end = now_ + seconds; now_ < end; now_ += 0.01) {
      if (ui::Input input; gamepads_.Repeat(now_, input)) harness_.Send(input);
    }
  }
  /// By the directional pad alone. Widgets are made anew in each frame, so `goal` finds it again.
  void WalkTo(const std::function<const ui::WidgetInfo*()>& goal) {
    for (int steps = 0; !goal()->focused; ++steps) {
      if (steps == 200) throw std::runtime_error("lost on the way to \"" + goal()->label + "\"");
      Tap(StepToward(harness_.app().widgets(), *goal()));
      harness_.Step(0.1);
    }
  }

 private:
  void Pump() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      if (ui::Input input; gamepads_.Read(event, now_, input)) harness_.Send(input);
    }
    harness_.Step(0);
  }

  ui::Harness& harness_;
  ui::Gamepads gamepads_;
  std::optional<VirtualPad> pad_;
  double now_ = 0;
};

}  // namespace tickclash::test
