#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

namespace tickclash::platform {

#ifdef __EMSCRIPTEN__
inline constexpr bool kInBrowser = true;
#else
inline constexpr bool kInBrowser = false;
#endif

/// The web page that the window is on, whose other half is web/src/page.ts. None of this exists
/// elsewhere, so call it under `if constexpr (kInBrowser)`.
namespace page {

/// Returns at once. The browser then calls `step` before each of its frames, until that returns
/// false or throws, which the page is told.
void RunEachFrame(std::function<bool()> step);

/// False if WebGL is missing, or would run on the processor.
bool HasGraphicsCard();
/// Rows of 0xAARRGGBB, for a canvas that has no WebGL.
void ShowPixels(std::span<const std::uint32_t> pixels, int width);

/// The browser may refuse it, and the player may leave it by the browser's own means.
void SetFullscreen(bool wanted);
bool IsFullscreen();

void Copy(const std::string& text);
/// A page cannot read the clipboard at will, so this asks the player to paste.
std::string AskForPaste();
/// What the player has pasted by the browser's own keys since the last call.
std::string TakePasted();

/// `gain` is from 0 to 1. The page is silent until its first click or key.
void PlaySound(const std::string& file, double gain);
/// As `Speaker::KeepMusic` and `MusicPosition`.
void KeepMusic(const std::string& file, double gain);
std::optional<double> MusicPosition();

/// Parts of the page that the game's menus lead to: "saves", "mods" and "workshop".
bool Offers(const char* part);
void Open(const char* part);

/// Downloads a file of the base folder that the page did not start with. Returns whether it came.
bool Fetch(const std::string& path);

}  // namespace page
}  // namespace tickclash::platform
