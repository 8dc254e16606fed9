#pragma once

#include <array>
#include <string>
#include <vector>

#include "ui/kit/color.hpp"

namespace tickclash::ui {

/// Every colour on screen is one of these, or a shade of one.
struct Palette {
  // The pigments that the art uses too.
  Color ink, night, slate, steel, silver, bone, brass, amber;
  Color ember, blood, umber, moss, verdigris, blue, ice, violet;
  // Roles. All but the first two read well as text on a panel.
  Color backdrop, panel;
  Color text, muted, accent, focus, good, bad, keyword, block, clash;
};

enum class Font { kBody, kBold, kTitle };

struct Theme {
  Palette colors;
  std::array<std::string, 3> fonts;         ///< A file for each `Font`.
  std::vector<std::string> fallback_fonts;  ///< Tried in order for letters that a font lacks.
};

/// Reads `theme.cfg` from the content folder, then lays the data folder's over it, if it has one.
/// Problems with the player's file are added to `problems`; those of the game's own throw
/// std::runtime_error, since nothing can be shown without it.
Theme LoadTheme(const std::string& content_dir, const std::string& data_dir,
                std::vector<std::string>& problems);

}  // namespace tickclash::ui
