#include "platform/fonts.hpp"

#include <fontconfig/fontconfig.h>

#include <filesystem>
#include <span>

#include "platform/locations.hpp"

namespace tickclash::platform {
namespace {

using FontPattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;

std::span<FcPattern*> FontsOf(const FcFontSet* set) {
  return set == nullptr ? std::span<FcPattern*>() : std::span(set->fonts, set->nfont);
}

std::string FileOf(const FcPattern* font) {
  FcChar8* file = nullptr;
  FcPatternGetString(font, FC_FILE, 0, &file);
  return file == nullptr ? "" : reinterpret_cast<const char*>(file);
}

bool FlagOf(const FcPattern* font, const char* name) {
  FcBool flag = FcFalse;
  FcPatternGetBool(font, name, 0, &flag);
  return flag == FcTrue;
}

}  // namespace

std::optional<std::string> FindFont(std::string_view file_name) {
  const auto bundled = std::filesystem::path(BundledFontFolder()) / file_name;
  if (std::error_code error; std::filesystem::is_regular_file(bundled, error))
    return bundled.string();
  for (const FcPattern* font : FontsOf(FcConfigGetFonts(nullptr, FcSetSystem))) {
    if (std::string file = FileOf(font); std::filesystem::path(file).filename() == file_name)
      return file;
  }
  return std::nullopt;
}

struct SystemFonts::List {
  std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> set{nullptr, FcFontSetDestroy};
};

SystemFonts::SystemFonts() : list_(std::make_unique<List>()) {
  const FontPattern wanted(FcPatternCreate(), FcPatternDestroy);
  FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result = FcResultMatch;
  list_->set.reset(FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result));
}

SystemFonts::~SystemFonts() = default;

std::optional<std::string> SystemFonts::FindWithLetter(char32_t letter) const {
  for (const FcPattern* font : FontsOf(list_->set.get())) {
    FcCharSet* letters = nullptr;
    FcPatternGetCharSet(font, FC_CHARSET, 0, &letters);
    if (FcCharSetHasChar(letters, letter) == FcTrue && FlagOf(font, FC_OUTLINE) &&
        !FlagOf(font, FC_COLOR)) {
      return FileOf(font);
    }
  }
  return std::nullopt;
}

}  // namespace tickclash::platform
