#pragma once

#include <string>
#include <vector>

#include "ui/kit/color.hpp"
#include "ui/kit/theme.hpp"

namespace tickclash::ui {

enum class Align { kLeft, kCenter, kRight };
enum class VAlign { kTop, kMiddle, kBottom };

/// Text never leaves its box. It is first tried at `size` times the text-size setting, then smaller
/// down to `min_size`, and last cut short with an ellipsis, which layout tests report unless
/// `may_cut` allows it.
struct TextStyle {
  double size = 16;  ///< A line is 1.25 times as high.
  Font font = Font::kBody;
  Color color;  ///< Default: the theme's `text`.
  Align align = Align::kLeft;
  VAlign valign = VAlign::kMiddle;
  bool wrap = false;      ///< A '\n' starts a new line either way.
  double min_size = 0;    ///< Default: three quarters of `size`.
  Color outline;          ///< For text over pictures.
  bool may_cut = false;   ///< An ellipsis is expected here: a user's name with a tooltip, say.
  bool floating = false;  ///< Passes over other text on purpose, as a damage number does.
};

/// A stretch of text in one style, or an inline icon. There is no markup, so a name stays a name.
struct TextRun {
  std::string text;
  Color color;  ///< Default: the style's.
  bool bold = false;
  std::string icon;  ///< A picture drawn before `text`, as high as the line.
};

using RichText = std::vector<TextRun>;

}  // namespace tickclash::ui
