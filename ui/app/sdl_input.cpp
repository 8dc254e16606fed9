#include "ui/app/sdl_input.hpp"

#include <SDL.h>

#include "ui/kit/raster/sdl_handles.hpp"

namespace tickclash::ui {
namespace {

Key KeyOf(const SDL_Keysym& key) {
  // By place, since some layouts have the digits on the shifted keys.
  if (key.scancode >= SDL_SCANCODE_1 && key.scancode <= SDL_SCANCODE_0) {
    return static_cast<Key>('0' + (key.scancode - SDL_SCANCODE_1 + 1) % 10);
  }
  if (key.scancode >= SDL_SCANCODE_KP_1 && key.scancode <= SDL_SCANCODE_KP_0) {
    return static_cast<Key>('0' + (key.scancode - SDL_SCANCODE_KP_1 + 1) % 10);
  }
  switch (key.sym) {
    case SDLK_RETURN: return (key.mod & KMOD_ALT) != 0 ? Key::kF11 : Key::kEnter;
    case SDLK_KP_ENTER: return Key::kEnter;
    case SDLK_LEFT: return Key::kLeft;
    case SDLK_RIGHT: return Key::kRight;
    case SDLK_UP: return Key::kUp;
    case SDLK_DOWN: return Key::kDown;
    case SDLK_HOME: return Key::kHome;
    case SDLK_END: return Key::kEnd;
    case SDLK_PAGEUP: return Key::kPageUp;
    case SDLK_PAGEDOWN: return Key::kPageDown;
    case SDLK_F1: return Key::kF1;
    case SDLK_F11: return Key::kF11;
    default: break;
  }
  // Shortcuts such as Alt+Tab belong to the desktop.
  const bool plain = (key.mod & (KMOD_CTRL | KMOD_LALT | KMOD_GUI)) == 0;
  return plain && key.sym <= SDLK_DELETE ? static_cast<Key>(key.sym) : Key::kNone;
}

/// Holding a key may run down a list, but must never play or confirm twice.
bool MayRepeat(Key key) {
  return key == Key::kBackspace || key == Key::kTab || (key >= Key::kLeft && key <= Key::kPageDown);
}

bool ReadKey(const SDL_KeyboardEvent& event, Input& input) {
  input.shift = (event.keysym.mod & KMOD_SHIFT) != 0;
  if (event.type == SDL_KEYUP) return false;
  if (event.keysym.sym == SDLK_v && (event.keysym.mod & KMOD_CTRL) != 0) {
    input.text = ReadClipboard();
    return true;
  }
  const Key key = KeyOf(event.keysym);
  if (key == Key::kNone || (event.repeat != 0 && !MayRepeat(key))) return false;
  input.key = key;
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
      return false;
    default: return false;
  }
}

}  // namespace tickclash::ui
