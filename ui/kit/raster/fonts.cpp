#include "ui/kit/raster/fonts.hpp"

#include <SDL_ttf.h>

#include <stdexcept>
#include <string>
#include <utility>

#include "ui/kit/raster/sdl_handles.hpp"

namespace tickclash::ui {

/// SDL_ttf counts its users, so each font can hold its own claim on the library.
void CloseFont(TTF_Font* font) {
  TTF_CloseFont(font);
  TTF_Quit();
}

namespace {

/// Large enough that rounding to whole pixels does not show in a measure.
constexpr int kMeasuringSize = 256;

Handle<TTF_Font, CloseFont> OpenFont(const std::string& path) {
  TTF_Init();
  TTF_Font* font = TTF_OpenFont(path.c_str(), kMeasuringSize);
  if (font == nullptr) {
    TTF_Quit();
    return nullptr;
  }
  TTF_SetFontHinting(font, TTF_HINTING_LIGHT);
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
  int points = 0;  ///< The size that `drawing` is set to; changing it empties its glyph cache.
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

Bitmap Fonts::Render(int face, std::string_view text, double pixel_size) {
  // SDL_ttf knows only whole points and whole pixels. A low resolution gives sizes in eighths of a
  // pixel, and drawing too wide and then narrowing spaces the letters in fractions of one.
  constexpr int kSteps = 8;
  constexpr int kDpi = 72 / kSteps;
  const int widening = pixel_size < 40 ? 4 : 1;
  const int points = std::max(kSteps, static_cast<int>(std::lround(pixel_size * kSteps)));
  TTF_Font* font = faces_[face].drawing.get();
  if (std::exchange(faces_[face].points, points) != points) {
    TTF_SetFontSizeDPI(font, points, kDpi * widening, kDpi);
  }
  const Handle<SDL_Surface, SDL_FreeSurface> wide(
      TTF_RenderUTF8_Shaded(font, std::string(text).c_str(), {255, 255, 255, 255}, {0, 0, 0, 255}));
  if (!wide) return {};
  Bitmap bitmap((wide->w + widening - 1) / widening, wide->h);
  bitmap.baseline = TTF_FontAscent(font);
  for (int y = 0; y < bitmap.h; ++y) {
    const auto* coverage = static_cast<const Uint8*>(wide->pixels) + y * wide->pitch;
    Pixel* row = bitmap.Row(y);
    for (int x = 0; x < wide->w; ++x) row[x / widening] += coverage[x];
    for (int x = 0; x < bitmap.w; ++x) row[x] = row[x] / widening * 0x01010101U;
  }
  return bitmap;
}

}  // namespace tickclash::ui
