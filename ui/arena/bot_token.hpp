#pragma once

#include <optional>

#include "defs/arena.hpp"
#include "ui/kit/ui.hpp"

namespace tickclash::ui {

/// The colour of the bot at this index of the roster, light enough for text.
Color BotColor(const Palette& colors, int roster_index);

struct BotToken {
  Color color;
  std::optional<bool> value;    ///< Without one its face shows a question mark.
  std::optional<double> angle;  ///< Of its pointer, as in `OnDial`.
  double scale = 1;
  double alpha = 1;
  Color flash;
};

/// A bot as a cog, whose face is lit for 1 and dark for 0.
void DrawBotToken(Canvas& canvas, Vec2 center, double radius, const BotToken& token);

/// The bot's speed, and the values on which its operator wins.
Tip BotTip(const arena::BotDef& bot);

}  // namespace tickclash::ui
