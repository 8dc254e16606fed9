#include "ui/app/sdl_input.hpp"

#include <SDL.h>

#include <array>

#include "ui/kit/raster/sdl_handles.hpp"

namespace tickclash::ui {
namespace {

/// What the keypad's 1 to 9 and 0 do with Num Lock off.
constexpr std::array kKeypadMoves{Key::kEnd,    Key::kDown,  Key::kPageDown, Key::kLeft,
                                  Key::kNone,   Key::kRight, Key::kHome,     Key::kUp,
                                  Key::kPageUp, Key::kInsert};

/// The letter or sign on a key. Where a layout has none that can be bound, as a Russian one has no
/// Latin letters, it is the one that an American keyboard has in that place.
Key CharacterOf(const SDL_Keysym& key) {
  const auto is_letter = [](SDL_Keycode code) { return code >= SDLK_a && code <= SDLK_z; };
  if (is_letter(key.sym)) return static_cast<Key>(key.sym);
  const std::string_view place = SDL_GetScancodeName(key.scancode);
  const SDL_Keycode american = place.size() == 1 ? SDL_tolower(place[0]) : SDLK_UNKNOWN;
  const bool ascii = key.sym > 0 && key.sym <= SDLK_DELETE;
  const bool lacking = SDL_GetScancodeFromKey(american) == SDL_SCANCODE_UNKNOWN;
  return static_cast<Key>(!ascii || (is_letter(american) && lacking) ? american : key.sym);
}

Key KeyOf(const SDL_Keysym& key) {
  // By place, since some layouts have the digits on the shifted keys.
  if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0) {
    return static_cast<Key>('0' + ((key.scancode - SDL_SCANCODE_1 + 1) % 10));
  }
  if (key.scancode >= SDL_SCANCODE_KP_1 && key.scancode <= SDL_SCANCODE_KP_0) {
    const int index = key.scancode - SDL_SCANCODE_KP_1;
    return (key.mod & KMOD_NUM) != 0 ? static_cast<Key>('0' + ((index + 1) % 10))
                                     : kKeypadMoves[index];
  }
  if (key.sym >= SDLK_F1 && key.sym <= SDLK_F12) {
    return static_cast<Key>(static_cast<int>(Key::kF1) + key.sym - SDLK_F1);
  }
  switch (key.sym) {
    case SDLK_KP_ENTER: return Key::kEnter;
    case SDLK_LEFT: return Key::kLeft;
    case SDLK_RIGHT: return Key::kRight;
    case SDLK_UP: return Key::kUp;
    case SDLK_DOWN: return Key::kDown;
    case SDLK_HOME: return Key::kHome;
    case SDLK_END: return Key::kEnd;
    case SDLK_PAGEUP: return Key::kPageUp;
    case SDLK_PAGEDOWN: return Key::kPageDown;
    case SDLK_INSERT: return Key::kInsert;
    default: return CharacterOf(key);
  }
}

bool ReadKey(const SDL_KeyboardEvent& event, Input& input) {
  const auto with = [&](int modifiers) { return (event.keysym.mod & modifiers) != 0; };
  input.shift = with(KMOD_SHIFT);
  if (event.type == SDL_KEYUP) return false;
  Key key = KeyOf(event.keysym);
  if (key == Key{'v'} && with(KMOD_CTRL)) {
    input.text = ReadClipboard();
    return true;
  }
  if (key == Key::kEnter && with(KMOD_ALT)) key = Key::kAltEnter;
  // Other shortcuts, such as Alt+Tab and Alt+1, belong to the desktop.
  if (key == Key::kNone || (key != Key::kAltEnter && with(KMOD_CTRL | KMOD_LALT | KMOD_GUI))) {
    return false;
  }
  input.key = key;
  input.repeated = event.repeat != 0;
  return true;
}

bool ReadButton(const SDL_MouseButtonEvent& event, double scale, Input& input) {
  const bool down = event.state == SDL_PRESSED;
  input.pointer = {event.x * scale, event.y * scale};
  if (event.button == SDL_BUTTON_LEFT) {
    input.held = down;
    input.pressed = down;
    input.released = !down;
    return true;
  }
  input.right_clicked = down && event.button == SDL_BUTTON_RIGHT;
  return input.right_clicked;
}

}  // namespace

std::string ReadClipboard() { return Handle<char, SDL_free>(SDL_GetClipboardText()).get(); }

bool ReadEvent(const SDL_Event& event, double scale, Input& input) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP: return ReadKey(event.key, input);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: return ReadButton(event.button, scale, input);
    case SDL_TEXTINPUT: input.text = event.text.text; return true;
    case SDL_MOUSEWHEEL: input.wheel += event.wheel.preciseY; return false;
    case SDL_MOUSEMOTION:
      input.pointer = {event.motion.x * scale, event.motion.y * scale};
      input.moved = true;
      input.touched = false;
      return false;
    default: return false;
  }
}

void ReadFinger(const SDL_Event& event, Vec2 size, double now, Touch& touch) {
  if (event.type != SDL_FINGERDOWN && event.type != SDL_FINGERMOTION && event.type != SDL_FINGERUP)
    return;
  const SDL_TouchFingerEvent& finger = event.tfinger;
  // A laptop's touchpad has fingers too, but moves the mouse itself.
  if (SDL_GetTouchDeviceType(finger.touchId) != SDL_TOUCH_DEVICE_DIRECT) return;
  const Vec2 place{finger.x * size.x, finger.y * size.y};
  if (event.type == SDL_FINGERDOWN) touch.Down(finger.fingerId, place, now);
  if (event.type == SDL_FINGERMOTION) touch.Move(finger.fingerId, place, now);
  if (event.type == SDL_FINGERUP) touch.Up(finger.fingerId, now);
}

}  // namespace tickclash::ui
