#include "platform/page.hpp"

#include <emscripten.h>

#include <cstdlib>
#include <exception>
#include <memory>
#include <utility>

// clang-format off
// SDL's own scripts use the last two without saying so.
EM_JS_DEPS(page_helpers, "$UTF8ToString,$stringToNewUTF8,$Browser,$dynCall")

// Each calls the method of that name on `Module.page`.
EM_JS(double, PageNumber, (const char* method, const char* text, double number), {
  return Module.page[UTF8ToString(method)](UTF8ToString(text), number);
})
EM_JS(char*, PageText, (const char* method), {
  return stringToNewUTF8(Module.page[UTF8ToString(method)]());
})
EM_JS(void, PagePixels, (const void* pixels, int count, int width), {
  Module.page.showPixels(HEAPU32.subarray(pixels >>> 2, (pixels >>> 2) + count), width);
})
// clang-format on

namespace tickclash::platform::page {
namespace {

double Call(const char* method, const std::string& text = {}, double number = 0) {
  return PageNumber(method, text.c_str(), number);
}

std::string CallForText(const char* method) {
  return std::unique_ptr<char, decltype(&std::free)>(PageText(method), std::free).get();
}

void RunFrame(void* step) {
  if (Call("isHalted") != 0) return emscripten_cancel_main_loop();
  std::string fault;
  try {
    if ((*static_cast<std::function<bool()>*>(step))()) return;
  } catch (const std::exception& error) {
    fault = error.what();
  }
  emscripten_cancel_main_loop();
  Call("stopped", fault);
}

}  // namespace

// The step lives as long as the page.
void RunEachFrame(std::function<bool()> step) {
  emscripten_set_main_loop_arg(RunFrame, new std::function(std::move(step)), 0, false);
}

bool HasGraphicsCard() { return Call("hasGraphicsCard") != 0; }

void ShowPixels(std::span<const std::uint32_t> pixels, int width) {
  PagePixels(pixels.data(), static_cast<int>(pixels.size()), width);
}

void SetFullscreen(bool wanted) { Call(wanted ? "enterFullscreen" : "leaveFullscreen"); }
bool IsFullscreen() { return Call("isFullscreen") != 0; }

void Copy(const std::string& text) { Call("copy", text); }
std::string AskForPaste() { return CallForText("askForPaste"); }
std::string TakePasted() { return CallForText("takePasted"); }

void PlaySound(const std::string& file, double gain) { Call("playSound", file, gain); }
void KeepMusic(const std::string& file, double gain) { Call("keepMusic", file, gain); }

std::optional<double> MusicPosition() {
  const double position = Call("musicPosition");
  return position >= 0 ? std::optional(position) : std::nullopt;
}

bool Offers(const char* part) { return Call("offers", part) != 0; }
void Open(const char* part) { Call("open", part); }
bool Fetch(const std::string& path) { return Call("fetch", path) != 0; }

}  // namespace tickclash::platform::page
