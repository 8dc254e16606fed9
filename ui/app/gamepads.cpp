#include "ui/app/gamepads.hpp"

#include <SDL.h>

#include <array>
#include <map>
#include <utility>

#include "ui/kit/raster/sdl_handles.hpp"

namespace tickclash::ui {
namespace {

constexpr double kFirstRepeat = 0.4;
constexpr double kNextRepeat = 0.1;
// Shares of a stick's travel. The gap keeps a trembling thumb from pressing twice.
constexpr double kPushed = 0.6;
constexpr double kLetGo = 0.35;

Key KeyOfButton(int button) {
  switch (button) {
    case SDL_CONTROLLER_BUTTON_A: return Key::kPadA;
    case SDL_CONTROLLER_BUTTON_B: return Key::kPadB;
    case SDL_CONTROLLER_BUTTON_X: return Key::kPadX;
    case SDL_CONTROLLER_BUTTON_Y: return Key::kPadY;
    case SDL_CONTROLLER_BUTTON_BACK: return Key::kPadSelect;
    case SDL_CONTROLLER_BUTTON_START: return Key::kPadStart;
    case SDL_CONTROLLER_BUTTON_LEFTSTICK: return Key::kPadLeftStick;
    case SDL_CONTROLLER_BUTTON_RIGHTSTICK: return Key::kPadRightStick;
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return Key::kPadLeftShoulder;
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return Key::kPadRightShoulder;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return Key::kPadLeft;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return Key::kPadRight;
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return Key::kPadUp;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return Key::kPadDown;
    default: return Key::kNone;
  }
}

/// A stick or trigger presses one key at a time, so that a slanted push is not two steps.
struct Axis {
  int stick;
  Key negative;
  Key positive;
};

/// In the order of SDL_GameControllerAxis.
constexpr std::array<Axis, 6> kAxes{{{0, Key::kPadLeft, Key::kPadRight},
                                     {0, Key::kPadUp, Key::kPadDown},
                                     {1, Key::kPadLookLeft, Key::kPadLookRight},
                                     {1, Key::kPadLookUp, Key::kPadLookDown},
                                     {2, Key::kNone, Key::kPadLeftTrigger},
                                     {3, Key::kNone, Key::kPadRightTrigger}}};

PadMarks MarksOf(SDL_GameController* controller) {
  const SDL_GameControllerType type = SDL_GameControllerGetType(controller);
  const bool shapes = type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
                      type == SDL_CONTROLLER_TYPE_PS5;
  return shapes ? PadMarks::kShapes : PadMarks::kLetters;
}

}  // namespace

struct Gamepads::State {
  struct Pad {
    Handle<SDL_GameController, SDL_GameControllerClose> controller;
    std::array<Key, 4> pushed{};  ///< By `Axis::stick`.
  };

  void Open(int device);
  bool Press(SDL_JoystickID pad, Key key, double now, Input& input);
  void Release(Key key) { held = held == key ? Key::kNone : held; }
  bool Move(const SDL_ControllerAxisEvent& event, double now, Input& input);

  std::function<void(std::string)> announce;
  std::map<SDL_JoystickID, Pad> pads;
  bool started = false;
  Key held = Key::kNone;
  PadMarks marks = PadMarks::kLetters;
  double repeat_at = 0;
};

void Gamepads::State::Open(int device) {
  const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
  if (pads.contains(id)) return;
  Pad pad;
  pad.controller.reset(SDL_GameControllerOpen(device));
  if (!pad.controller) return announce(std::string("A gamepad cannot be used: ") + SDL_GetError());
  pads.emplace(id, std::move(pad));
  announce("A gamepad is connected.");
}

bool Gamepads::State::Press(SDL_JoystickID pad, Key key, double now, Input& input) {
  if (key == Key::kNone || !pads.contains(pad)) return false;
  input.key = held = key;
  input.marks = marks = MarksOf(pads[pad].controller.get());
  repeat_at = now + kFirstRepeat;
  return true;
}

bool Gamepads::State::Move(const SDL_ControllerAxisEvent& event, double now, Input& input) {
  if (event.axis >= kAxes.size() || !pads.contains(event.which)) return false;
  const Axis axis = kAxes[event.axis];
  const double travel = std::abs(event.value / double{SDL_JOYSTICK_AXIS_MAX});
  const Key key = event.value < 0 ? axis.negative : axis.positive;
  Key& pushed = pads[event.which].pushed[axis.stick];
  const bool along = pushed == axis.negative || pushed == axis.positive;
  if (along && (travel < kLetGo || pushed != key)) Release(std::exchange(pushed, Key::kNone));
  if (pushed != Key::kNone || travel < kPushed) return false;
  pushed = key;
  return Press(event.which, key, now, input);
}

Gamepads::Gamepads(std::function<void(std::string)> announce) : state_(std::make_unique<State>()) {
  state_->announce = std::move(announce);
  state_->started = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
}

Gamepads::~Gamepads() {
  state_->pads.clear();
  if (state_->started) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

bool Gamepads::Read(const SDL_Event& event, double now, Input& input) {
  State& state = *state_;
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED: state.Open(event.cdevice.which); break;
    case SDL_CONTROLLERDEVICEREMOVED:
      state.held = Key::kNone;
      if (state.pads.erase(event.cdevice.which) > 0) state.announce("A gamepad was unplugged.");
      break;
    case SDL_CONTROLLERBUTTONDOWN:
      return state.Press(event.cbutton.which, KeyOfButton(event.cbutton.button), now, input);
    case SDL_CONTROLLERBUTTONUP: state.Release(KeyOfButton(event.cbutton.button)); break;
    case SDL_CONTROLLERAXISMOTION: return state.Move(event.caxis, now, input);
    default: break;
  }
  return false;
}

bool Gamepads::Repeat(double now, Input& input) {
  State& state = *state_;
  if (state.held == Key::kNone || now < state.repeat_at) return false;
  state.repeat_at = now + kNextRepeat;
  input.key = state.held;
  input.marks = state.marks;
  input.repeated = true;
  return true;
}

}  // namespace tickclash::ui
