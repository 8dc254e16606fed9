#include "ui/run/parts/plaque.hpp"

#include <fmt/format.h>

#include "defs/vocabulary.hpp"
#include "ui/app/app.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/prompts.hpp"
#include "ui/run/parts/words.hpp"

namespace tickclash::ui::runs {
namespace {

constexpr TextStyle kPlaqueText{.size = 15, .wrap = true, .min_size = 12, .may_cut = true};
constexpr TextStyle kPlaqueTitle{.size = 20, .font = Font::kTitle, .min_size = 14, .may_cut = true};
constexpr double kPlaquePriceWidth = 78;

RichText PlaqueText(const Palette& colors, const Plaque& plaque) {
  // A price says for itself that it is too high.
  if (plaque.barred.empty() || plaque.price) return plaque.body;
  RichText text = {{.text = plaque.barred + " ", .color = colors.bad, .bold = true}};
  for (const TextRun& run : plaque.body) text.push_back({.text = run.text, .color = colors.steel});
  return text;
}

TextStyle PlaqueTitleStyle(const Palette& colors, const Plaque& plaque, Align align) {
  TextStyle style = kPlaqueTitle;
  style.color = plaque.barred.empty() ? colors.focus : colors.muted;
  style.align = align;
  return style;
}

PictureStyle PlaquePicture(const Plaque& plaque, double glow) {
  const double scale = plaque.barred.empty() ? 1 + 0.07 * glow : 1;
  return {.alpha = plaque.barred.empty() ? 1 : 0.5,
          .scale = {scale, scale},
          .fallback = kUnknownFigure};
}

/// A tooltip holds whatever did not fit.
void OfferWholeText(Ui& ui, const Plaque& plaque, Rect rect, Rect title, Rect words) {
  Canvas& canvas = ui.canvas();
  const RichText text = PlaqueText(ui.colors(), plaque);
  const bool cramped = canvas.Measure(text, kPlaqueText, words.w).y > words.h + 1 ||
                       canvas.Measure(plaque.title, kPlaqueTitle).x > title.w * canvas.text_scale();
  std::vector<Tip> tips = plaque.tips;
  const bool own = !tips.empty() && tips.front().title == plaque.title;
  if (cramped && !own) tips.insert(tips.begin(), {plaque.title, text});
  if (plaque.price && !plaque.barred.empty())
    tips.insert(tips.begin(), {.body = {{plaque.barred, ui.colors().bad}}});
  if (!tips.empty()) ui.Tooltip(rect, std::move(tips));
}

Fact AccuracyFact(const Rules& rules, int grade) {
  const auto chances = [&](int of) {
    const AccuracyRow row = rules.accuracy[of - 1];
    return fmt::format("{} of your attacks hit, and {} crit.", ToPercent(row.hit),
                       ToPercent(row.crit));
  };
  std::string help = grade == 0 ? "Your attacks never miss, and never crit." : chances(grade);
  if (grade > 0 && grade < kTopGrade)
    help += fmt::format(" At {}, {}", grade + 1, chances(grade + 1));
  return {
      "reach", "Accuracy", grade == 0 ? "Sure" : std::to_string(grade), {{"Accuracy", {{help}}}}};
}

}  // namespace

Plaque ItemPlaque(const Describer& describe, ItemId item) {
  const ItemDef& def = describe.game.content.items[item];
  return {.title = def.name,
          .picture = ItemArt(def),
          .body = describe.ItemText(item),
          .tips = describe.ItemTips(item)};
}

Plaque RelicPlaque(const Describer& describe, RelicId relic) {
  const RelicDef& def = describe.game.run.relics[relic];
  return {.title = def.name,
          .picture = RelicArt(def),
          .body = describe.RelicText(relic),
          .tips = describe.RelicTips(relic)};
}

Response PlaqueBody(Ui& ui, const Plaque& plaque, Rect rect, WidgetOptions options) {
  Canvas& canvas = ui.canvas();
  const Palette& colors = ui.colors();
  options.enabled = plaque.barred.empty();
  const Response response = ui.Interact(plaque.title, rect, options);
  const bool invites = options.enabled && !options.passive;
  const double light = plaque.selected ? 1 : (invites ? response.glow : 0);
  canvas.Shadow(rect.Moved({0, 3}), kBlack.Alpha(0.45), 6, 6);
  if (light > 0) canvas.Shadow(rect, colors.focus.Alpha(0.35 * light), 6, 8);
  Plate(canvas, rect,
        (invites ? colors.accent.Darker(0.42) : colors.slate).Toward(colors.focus, light));
  if (light > 0) canvas.Fill(rect.Inset(1), colors.accent.Alpha(0.11 * light), 5);
  if (plaque.selected) canvas.Stroke(rect, colors.focus, 6, 2.5);
  if (!options.enabled) canvas.Fill(rect.Inset(1), colors.ink.Alpha(0.4), 5);
  if (response.focused) FocusRing(canvas, rect);
  return response;
}

Response PlaqueRow(Ui& ui, const Plaque& plaque, Rect rect, const WidgetOptions& options) {
  Canvas& canvas = ui.canvas();
  const Response response = PlaqueBody(ui, plaque, rect, options);
  Rect inner = rect.Inset(10, 6);
  if (plaque.picture.empty()) {
    DrawHotkey(ui, options.hotkey, inner.CutLeft(26, 10).Center());
  } else {
    const double side = std::min(56.0, inner.h);
    canvas.Picture(plaque.picture, Rect::Around(inner.CutLeft(side, 10).Center(), {side, side}),
                   PlaquePicture(plaque, response.glow));
  }
  const RichText text = PlaqueText(ui.colors(), plaque);
  const double words =
      text.empty() ? 0 : std::min(inner.h - 26, canvas.Measure(text, kPlaqueText, inner.w).y + 1);
  inner = inner.Inset(0, (inner.h - 26 - words) / 2);
  Rect title = inner.CutTop(26);
  if (plaque.price)
    DrawPrice(canvas, title.CutRight(kPlaquePriceWidth, 4), *plaque.price, plaque.barred.empty());
  canvas.Text(plaque.title, title, PlaqueTitleStyle(ui.colors(), plaque, Align::kLeft));
  if (!text.empty()) canvas.Text(text, inner, kPlaqueText);
  if (response.hot) OfferWholeText(ui, plaque, rect, title, inner);
  return response;
}

double PlaqueRowHeight(Canvas& canvas, const Plaque& plaque, double width) {
  const RichText text = PlaqueText(canvas.colors(), plaque);
  const double room = width - (plaque.picture.empty() ? 56 : 86);
  return text.empty() ? 44 : 40 + canvas.Measure(text, kPlaqueText, room).y;
}

Response PlaqueTile(Ui& ui, const Plaque& plaque, Rect rect, double picture_height,
                    const WidgetOptions& options) {
  Canvas& canvas = ui.canvas();
  const Response response = PlaqueBody(ui, plaque, rect, options);
  DrawHotkey(ui, options.hotkey, rect.Origin() + Vec2{19, 20});
  Rect inner = rect.Inset(12, 10);
  const Rect picture = inner.CutTop(picture_height, 4).Inset(0, picture_height * 0.05);
  canvas.Glow(picture.Center(), picture_height * 0.62,
              ui.colors().amber.Alpha(plaque.barred.empty() ? 0.12 + 0.14 * response.glow : 0));
  canvas.Picture(plaque.picture, picture, PlaquePicture(plaque, response.glow));
  const Rect title = inner.CutTop(picture_height > 100 ? 36 : 28, 2);
  TextStyle style = PlaqueTitleStyle(ui.colors(), plaque, Align::kCenter);
  style.size = picture_height > 100 ? 27 : 22;
  canvas.Text(plaque.title, title, style);
  style = kPlaqueText;
  style.size = 17;
  style.align = Align::kCenter;
  style.valign = VAlign::kTop;
  canvas.Text(PlaqueText(ui.colors(), plaque), inner, style);
  if (response.hot) OfferWholeText(ui, plaque, rect, title, inner);
  return response;
}

void DrawPrice(Canvas& canvas, Rect rect, int price, bool affordable) {
  const Palette& colors = canvas.colors();
  canvas.Box(rect, {.fill = colors.ink.Alpha(0.9),
                    .radius = rect.h / 2,
                    .border = affordable ? colors.accent.Darker(0.4) : colors.slate});
  Rect inner = rect.Inset(3, 2);
  canvas.Icon(affordable ? "gold" : "lock", inner.CutLeft(inner.h));
  canvas.Text(std::to_string(price), inner,
              {.font = Font::kBold,
               .color = affordable ? colors.amber : colors.bad,
               .align = Align::kCenter,
               .min_size = 10});
}

void PlaqueGrid(Ui& ui, ScrollArea& scroll, Rect view, GridShape shape,
                const std::function<void(int, Rect)>& draw) {
  const double step = shape.row_height + shape.gap;
  const int rows = (shape.count + shape.columns - 1) / shape.columns;
  scroll.Show(ui, view, rows * step + shape.gap, [&](Rect content) {
    for (int index = 0; index < shape.count; ++index) {
      const int row = index / shape.columns;
      const Rect line{content.x + shape.gap, content.y + shape.gap + row * step,
                      content.w - 2 * shape.gap, shape.row_height};
      if (std::abs(line.Center().y - view.Center().y) > 3 * view.h) continue;
      draw(index, line.Column(index % shape.columns, shape.columns, shape.gap));
    }
  });
}

Rect CenteredCell(Rect row, int index, int count, double width, double gap) {
  return Rect::Around(row.Center(), {std::min(row.w, count * (width + gap) - gap), row.h})
      .Column(index, count, gap);
}

std::vector<Fact> TraitFacts(const Rules& rules, const Traits& traits) {
  std::vector<Fact> facts = {{"heart",
                              "Health",
                              traits.hp == traits.max_hp
                                  ? std::to_string(traits.hp)
                                  : fmt::format("{}/{}", traits.hp, traits.max_hp),
                              {{"Health", {{"It carries from fight to fight."}}}}}};
  const auto add = [&](const char* icon, const char* name, Stat stat) {
    const int value = traits.stats[stat];
    facts.push_back({icon,
                     name,
                     std::to_string(value) + (IsShare(stat) ? "%" : ""),
                     {{name, {{std::string(HelpOf(stat))}}}}});
  };
  add("power", "Strength", Stat::kStrength);
  add("intent_summon", "Arcane", Stat::kArcane);
  facts.push_back(AccuracyFact(rules, traits.stats[Stat::kAccuracy]));
  add("speed", "Speed", Stat::kSpeed);
  add("block", "Defense", Stat::kDefense);
  return facts;
}

void DrawFact(Ui& ui, const Fact& fact, Rect rect) {
  Canvas& canvas = ui.canvas();
  if (!fact.tips.empty()) TipArea(ui, fact.name, rect, fact.tips);
  canvas.Fill({rect.x, rect.Bottom(), rect.w, 1}, ui.colors().slate.Alpha(0.5));
  canvas.Icon(fact.icon, Rect::Around(rect.CutLeft(24, 6).Center(), {22, 22}));
  const TextStyle value{.font = Font::kBold, .align = Align::kRight, .min_size = 11};
  canvas.Text(fact.value,
              rect.CutRight(std::min(rect.w * 0.55, canvas.Measure(fact.value, value).x + 2), 4),
              value);
  canvas.Text(fact.name, rect,
              {.size = 15, .color = ui.colors().muted, .min_size = 10, .may_cut = true});
}

void CopySeed(App& app, Seed seed) {
  app.Copy(std::to_string(seed));
  app.Notify(fmt::format("Copied the seed {}.", seed));
}

void DrawSeedLine(Ui& ui, Rect rect, Seed seed) {
  if (Button(ui, "Copy seed", rect.CutLeft(116, 12).Inset(0, (rect.h - 36) / 2),
             {.tip = "The same seed, build and difficulty give the same maps and rewards.",
              .text_size = 15})) {
    CopySeed(ui.app(), seed);
  }
  ui.canvas().Text(fmt::format("Seed {}", seed), rect,
                   {.color = ui.colors().muted, .min_size = 10});
}

}  // namespace tickclash::ui::runs
