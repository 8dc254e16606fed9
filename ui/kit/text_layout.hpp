#pragma once

#include <string>
#include <vector>

#include "ui/kit/geometry.hpp"
#include "ui/kit/text.hpp"

namespace tickclash::ui {

class Fonts;

/// In ems.
inline constexpr double kLineHeight = 1.25;

/// Letters of one run and face, or a run's icon. Places and widths are in ems.
struct TextPiece {
  std::string text;
  int run = 0;
  int face = 0;
  bool icon = false;
  double width = 0;
};

struct TextLine {
  std::vector<TextPiece> pieces;
  double width = 0;
};

struct TextLayout {
  std::vector<TextLine> lines;
  double size = 0;
  bool cut = false;

  Vec2 Extent() const;
};

/// Wraps, shrinks and cuts as `TextStyle` describes. `scale` is the text-size setting.
TextLayout LayOutText(Fonts& fonts, const RichText& text, const TextStyle& style, Vec2 room,
                      double scale);

}  // namespace tickclash::ui
