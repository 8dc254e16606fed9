#include "cli/window/look_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>

#include "cli/window/look.hpp"
#include "core/utf8.hpp"
#include "io/declare/assets.hpp"
#include "io/yaml/text.hpp"
#include "ui/kit/raster/fonts.hpp"
#include "ui/kit/raster/image_file.hpp"
#include "ui/kit/raster/svg_faults.hpp"

namespace tickclash::cli {
namespace {

void CheckPicture(const io::NamedAsset& asset, io::Diagnostics& diagnostics) {
  const auto warn = [&](std::string_view cause, std::string remedy) {
    diagnostics.Warning(asset.path, fmt::format("{} {}", Describe(asset.path), cause),
                        std::move(remedy));
  };
  const ui::PictureFile file = ui::ReadPictureFile(asset.file);
  if (!file.refusal.empty()) {
    return warn(file.refusal,
                "save it as a PNG of about 1,000 pixels across; a stand-in is used meanwhile");
  }
  if (file.is_drawing) {
    const std::vector<ui::SvgFault> faults = ui::FindSvgFaults(file.bytes);
    for (const ui::SvgFault& fault : faults) {
      warn(fmt::format("will not draw as written: at its line {}, {}", fault.line, fault.cause),
           fault.remedy);
    }
    if (!faults.empty()) return;
  }
  constexpr int kProofPixels = 32;
  const ui::Bitmap proof = ui::DecodePicture(file, kProofPixels, kProofPixels, ui::Fit::kContain);
  if (proof.pixels.empty()) {
    warn("is damaged, or has nothing to draw", "export it again; a stand-in is used meanwhile");
  } else if (std::ranges::all_of(proof.pixels, [](ui::Pixel pixel) { return pixel == 0; })) {
    warn("comes out blank", "give it something visible, within its viewBox if it is an SVG");
  }
}

/// `reported` keeps one letter from being named again and again.
void CheckLetters(const io::Node& scalar, ui::Fonts& fonts, std::set<char32_t>& reported,
                  io::Diagnostics& diagnostics) {
  for (std::string_view rest = scalar.verbatim(); !rest.empty();) {
    const std::string_view letter = FirstLetter(rest);
    const char32_t code = CodePoint(letter);
    rest.remove_prefix(letter.size());
    if (fonts.CanDraw(code) && !ui::RunsRightToLeft(code)) continue;
    if (!reported.insert(code).second) return;
    if (ui::RunsRightToLeft(code)) {
      return diagnostics.Warning(
          scalar,
          "this script runs from right to left, and the game will draw it from left to right");
    }
    return diagnostics.Warning(
        scalar,
        fmt::format("no font here has the letter '{}' (U+{:04X}), so it will draw as a box", letter,
                    static_cast<unsigned>(code)),
        "install a font that has it in one colour, as most Noto fonts do; players need one too");
  }
}

std::vector<io::Node> TextsBeyondAscii(const io::Catalog& catalog) {
  std::vector<io::Node> texts;
  io::ForEachScalar(catalog, [&](const io::Node& scalar) {
    const bool ascii =
        std::ranges::all_of(scalar.verbatim(), [](unsigned char byte) { return byte < 0x80; });
    if (!ascii && !io::IsAssetPath(scalar)) texts.push_back(scalar);
  });
  return texts;
}

/// Nothing on a machine that cannot show the game at all, where packs must still be checked.
std::optional<ui::Theme> FindTheme(const ContentOptions& options, io::Diagnostics& diagnostics) {
  try {
    std::vector<std::string> problems;
    return ui::LoadTheme(LookFolder(options), "", problems);
  } catch (const std::runtime_error& error) {
    diagnostics.FileWarning("theme.cfg", "letters were not checked, as the theme does not load",
                            error.what());
    return std::nullopt;
  }
}

}  // namespace

void WarnOfWhatWillNotDraw(const ContentOptions& options, io::LoadResult& loaded) {
  // Drawing all of the game's own art would slow down every check of a mod.
  const bool mods_only = options.base_pack.empty() && loaded.catalog->asset_folders.size() > 1;
  for (const io::NamedAsset& asset : io::NamedAssets(*loaded.catalog)) {
    if (mods_only && loaded.catalog->PackOf(asset.path) == 0) continue;
    const std::string name = io::Fold(asset.file);
    if (name.ends_with(".svg") || name.ends_with(".png")) CheckPicture(asset, loaded.diagnostics);
  }
  const std::vector<io::Node> texts = TextsBeyondAscii(*loaded.catalog);
  if (const auto theme = texts.empty() ? std::nullopt : FindTheme(options, loaded.diagnostics)) {
    ui::Fonts fonts(*theme);
    std::set<char32_t> reported;
    for (const io::Node& text : texts) CheckLetters(text, fonts, reported, loaded.diagnostics);
  }
  loaded.diagnostics.Sort();
}

}  // namespace tickclash::cli
