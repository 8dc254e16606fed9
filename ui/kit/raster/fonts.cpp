#include "ui/kit/raster/fonts.hpp"

#include <SDL_ttf.h>
#include <hb.h>

#include <array>
#include <set>
#include <stdexcept>
#include <string>
#include <utility>

#include "core/utf8.hpp"
#include "platform/fonts.hpp"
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

hb_script_t ScriptOf(char32_t letter) {
  return hb_unicode_script(hb_unicode_funcs_get_default(), letter);
}

/// Letters join and change places, as Hindi's must, only if SDL_ttf is told their script.
void SetScript(TTF_Font* font, std::string_view text) {
  hb_script_t script = HB_SCRIPT_UNKNOWN;
  for (; !text.empty(); text.remove_prefix(FirstLetter(text).size())) {
    const char32_t letter = CodePoint(text);
    const hb_script_t own = ScriptOf(letter);
    if (own == HB_SCRIPT_COMMON || own == HB_SCRIPT_INHERITED || RunsRightToLeft(letter)) continue;
    script = own;
    break;
  }
  std::array<char, 5> name{};
  hb_tag_to_string(hb_script_to_iso15924_tag(script), name.data());
  TTF_SetFontScriptName(font, name.data());
}

bool IsFallback(int face) { return face > static_cast<int>(Font::kTitle); }

}  // namespace

bool RunsRightToLeft(char32_t letter) {
  return hb_script_get_horizontal_direction(ScriptOf(letter)) == HB_DIRECTION_RTL;
}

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

struct Fonts::Strangers {
  platform::SystemFonts fonts;
  std::set<std::string> tried;
};

Fonts::Fonts(const Theme& theme) {
  for (const std::string& path : theme.fonts) faces_.emplace_back(path);
  for (const std::string& path : theme.fallback_fonts) faces_.emplace_back(path);
}

Fonts::~Fonts() = default;

bool Fonts::Has(int face, char32_t letter) const {
  return TTF_GlyphIsProvided32(faces_[face].measuring.get(), letter) != 0;
}

int Fonts::FaceFor(Font font, char32_t letter) {
  const int own = static_cast<int>(font);
  if (letter < 128 || Has(own, letter)) return own;
  for (int face = 0; face < std::ssize(faces_); ++face) {
    if (Has(face, letter)) return face;
  }
  if (!strangers_) strangers_ = std::make_unique<Strangers>();
  const std::optional<std::string> path = strangers_->fonts.FindWithLetter(letter);
  if (!path || !strangers_->tried.insert(*path).second || !IsFont(*path)) return own;
  faces_.emplace_back(*path);
  const int added = static_cast<int>(faces_.size()) - 1;
  return Has(added, letter) ? added : own;
}

bool Fonts::CanDraw(char32_t letter) {
  return letter < 128 || IsUndrawn(letter) || Has(FaceFor(Font::kBody, letter), letter);
}

double Fonts::Width(int face, std::string_view text) {
  const std::uint64_t key = CacheKey(face, text);
  if (const double* known = widths_.Find(key)) return *known;
  int pixels = 0;
  if (IsFallback(face)) SetScript(faces_[face].measuring.get(), text);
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
  if (IsFallback(face)) SetScript(font, text);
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
