#include "ui/arena/bot_token.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>

#include "arena/logic.hpp"
#include "core/hash.hpp"

namespace tickclash::ui {
namespace {

/// Tokens are painted in a square of this side, with room for the pointer round the cog.
constexpr double kTokenSheet = 100;
constexpr double kCogRadius = 37;
constexpr Vec2 kTokenCenter{kTokenSheet / 2, kTokenSheet / 2};

void PaintCogOutline(Canvas& canvas, double radius, Color color) {
  constexpr int kTeeth = 8;
  constexpr double kToothDepth = 6;
  std::vector<Vec2> points;
  for (int tooth = 0; tooth < kTeeth; ++tooth) {
    const double angle = tooth * 360.0 / kTeeth;
    points.push_back(kTokenCenter + OnDial(angle - 15, radius - kToothDepth));
    points.push_back(kTokenCenter + OnDial(angle - 10, radius));
    points.push_back(kTokenCenter + OnDial(angle + 10, radius));
    points.push_back(kTokenCenter + OnDial(angle + 15, radius - kToothDepth));
  }
  canvas.Polygon(points, color);
}

void PaintCog(Canvas& canvas, Color color, bool pointer) {
  const Palette& colors = canvas.colors();
  PaintCogOutline(canvas, kCogRadius + 3, colors.ink);
  PaintCogOutline(canvas, kCogRadius, color.Darker(0.12));
  canvas.Circle(kTokenCenter, kCogRadius - 8, color.Darker(0.4));
  if (!pointer) return;
  canvas.Polygon(std::array<Vec2, 3>{{{50, 0}, {68, 27}, {32, 27}}}, colors.ink);
  canvas.Polygon(std::array<Vec2, 3>{{{50, 5}, {63, 25}, {37, 25}}}, colors.bone);
}

void PaintTokenFace(Canvas& canvas, Color color, std::optional<bool> value) {
  constexpr double kRadius = 24;
  const Palette& colors = canvas.colors();
  const bool lit = value.value_or(false);
  canvas.Circle(kTokenCenter, kRadius + 2.5, colors.ink);
  canvas.Circle(kTokenCenter, kRadius, lit ? colors.bone : colors.night);
  canvas.Arc(kTokenCenter, kRadius - 2.5, 285, 350, lit ? kWhite : color.Alpha(0.6), 2.5);
  canvas.Text(value ? (lit ? "1" : "0") : "?", Rect::Around(kTokenCenter, {44, 46}),
              {.size = 36,
               .font = Font::kBold,
               .color = lit ? colors.ink : color.Lighter(0.3),
               .align = Align::kCenter,
               .min_size = 20,
               .floating = true});
}

}  // namespace

Color BotColor(const Palette& colors, int roster_index) {
  const std::array pigments = {colors.ember,
                               colors.verdigris.Lighter(0.1),
                               colors.amber,
                               colors.blue.Lighter(0.2),
                               colors.moss.Lighter(0.2),
                               colors.violet.Lighter(0.25),
                               colors.ice,
                               colors.blood.Lighter(0.5)};
  return pigments[roster_index % pigments.size()];
}

void DrawBotToken(Canvas& canvas, Vec2 center, double radius, const BotToken& token) {
  const double side = radius * kTokenSheet / kCogRadius;
  const Rect rect = Rect::Around(center, {side, side});
  const Vec2 sheet{kTokenSheet, kTokenSheet};
  const std::uint64_t key = Combine(HashText("bot"), std::bit_cast<std::uint32_t>(token.color));
  PictureStyle style{.alpha = token.alpha,
                     .flash = token.flash,
                     .angle = token.angle.value_or(0),
                     .scale = {token.scale, token.scale}};
  canvas.Cached(Combine(key, token.angle ? 1 : 0), sheet, rect, style,
                [&] { PaintCog(canvas, token.color, token.angle.has_value()); });
  style.angle = 0;
  canvas.Cached(Combine(key, token.value ? 3 + static_cast<int>(*token.value) : 2), sheet, rect,
                style, [&] { PaintTokenFace(canvas, token.color, token.value); });
}

Tip BotTip(const arena::BotDef& bot) {
  std::string body = fmt::format(
      "Steps every {}. The faster bot applies its operator first, and "
      "wins on 1:",
      bot.speed == 1 ? "tick" : fmt::format("{} ticks", bot.speed));
  RichText text = {{.text = std::move(body)}};
  for (const bool own : {false, true}) {
    for (const bool other : {false, true}) {
      const bool wins = arena::Apply(bot.op, own, other);
      text.push_back({.text = "\n" + arena::SpellSum(bot.op, own, other) + (wins ? "  wins" : ""),
                      .bold = wins});
    }
  }
  return {.title = bot.name, .body = std::move(text)};
}

}  // namespace tickclash::ui
