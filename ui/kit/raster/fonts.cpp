#include "ui/kit/raster/fonts.hpp"

#include <SDL_ttf.h>

#include <stdexcept>
#include <string>

#include "ui/kit/raster/sdl_handles.hpp"

namespace tickclash::ui {
namespace {

/// Large enough that rounding to whole pixels does not show in a measure.
constexpr int kMeasuringSize = 256;

/// SDL_ttf counts its users, so each font can hold its own claim on the library.
void CloseFont(TTF_Font* font) {
  TTF_CloseFont(font);
  TTF_Quit();
}

Handle<TTF_Font, CloseFont> OpenFont(const std::string& path) {
  TTF_Init();
  TTF_Font* font = TTF_OpenFont(path.c_str(), kMeasuringSize);
  if (font == nullptr) {
    TTF_Quit();
    return nullptr;
  }
  TTF_SetFontHinting(font, TTF_HINTING_LIGHT_SUBPIXEL);
  return Handle<TTF_Font, CloseFont>(font);
}

}  // namespace

bool IsFont(const std::string& path) { return OpenFont(path) != nullptr; }

struct Fonts::Face {
  explicit Face(const std::string& path) : measuring(OpenFont(path)), drawing(OpenFont(path)) {
    if (!measuring || !drawing) throw std::runtime_error(path + ": cannot be read as a font");
    int top = 0;
    TTF_GlyphMetrics32(measuring.get(), 'H', nullptr, nullptr, nullptr, &top, nullptr);
    cap_height = static_cast<double>(top) / kMeasuringSize;
  }

  Handle<TTF_Font, CloseFont> measuring;
  Handle<TTF_Font, CloseFont> drawing;
  double cap_height = 0;
};

Fonts::Fonts(const Theme& theme) {
  for (const std::string& path : theme.fonts) faces_.emplace_back(path);
  for (const std::string& path : theme.fallback_fonts) faces_.emplace_back(path);
}

Fonts::~Fonts() = default;

int Fonts::FaceFor(Font font, char32_t letter) const {
  const auto has = [&](int face) {
    return TTF_GlyphIsProvided32(faces_[face].measuring.get(), letter) != 0;
  };
  const int own = static_cast<int>(font);
  if (letter < 128 || has(own)) return own;
  for (int face = 0; face < std::ssize(faces_); ++face) {
    if (has(face)) return face;
  }
  return own;
}

double Fonts::Width(int face, std::string_view text) {
  const std::uint64_t key = CacheKey(face, text);
  if (const double* known = widths_.Find(key)) return *known;
  int pixels = 0;
  TTF_SizeUTF8(faces_[face].measuring.get(), std::string(text).c_str(), &pixels, nullptr);
  const double width = static_cast<double>(pixels) / kMeasuringSize;
  widths_.Insert(key, width, 1);
  return width;
}

double Fonts::CapHeight(Font font) const { return faces_[static_cast<int>(font)].cap_height; }

Bitmap Fonts::Render(int face, std::string_view text, double pixel_size, int outline) {
  // Sizes are whole points, so a low resolution gives fractions of a pixel.
  constexpr int kSteps = 8;
  constexpr int kDpi = 72 / kSteps;
  TTF_Font* font = faces_[face].drawing.get();
  TTF_SetFontOutline(font, outline);
  TTF_SetFontSizeDPI(font, std::max(kSteps, static_cast<int>(pixel_size * kSteps)), kDpi, kDpi);
  const std::string letters(text);
  Bitmap bitmap = TakeSurface(TTF_RenderUTF8_Blended(font, letters.c_str(), {255, 255, 255, 255}));
  bitmap.baseline = TTF_FontAscent(font) + (outline > 0 ? -outline : 0);
  return bitmap;
}

}  // namespace tickclash::ui
