#include "ui/cards/card_face.hpp"

#include <array>

#include "ui/kit/decor.hpp"
#include "ui/kit/raster/cache.hpp"

namespace tickclash::ui {
namespace {

// Places on a card, in the units of the frames' pictures.
constexpr Rect kCardBody{0, 0, kCardSize.x, kCardSize.y};
constexpr Rect kCardArt{13, 41, 174, 105};
constexpr Rect kCardName{47, 12, 136, 28};
constexpr Rect kCardRules{20, 168, 160, 82};
constexpr Rect kCardType{20, 252, 160, 14};
constexpr Vec2 kCardDial{19, 21};
constexpr double kCardCorner = 12;
/// Room round the body for the dial, the shadow and the halo.
constexpr double kCardMargin = 20;
constexpr Vec2 kCardSheet = kCardSize + Vec2{2 * kCardMargin, 2 * kCardMargin};

constexpr double kNarrowRulesTop = 104;

bool IsNarrow(double strip) { return strip > 0 && strip < 130; }

std::uint64_t FaceKey(const CardFace& face) {
  std::uint64_t key = CacheKey("card", face.name, face.art, face.frame, face.rarity, face.type,
                               face.ticks, face.printed_ticks, PowerLabel(face), face.reach,
                               face.upgraded, face.playable, face.locked);
  key = CacheKey(key, face.ticks_note);
  for (const std::string& counter : face.counters) key = CacheKey(key, counter);
  for (const TextRun& run : face.text) key = CacheKey(key, run.text, run.color, run.bold, run.icon);
  return key;
}

/// An icon and a number on a tab that sticks out from the card's left or right edge.
void DrawCardBadge(Canvas& canvas, std::string_view icon, const std::string& text, double size,
                   bool left, bool by_dial = false) {
  const Palette& colors = canvas.colors();
  const TextStyle style{.size = size, .font = Font::kBold, .align = Align::kCenter, .min_size = 10};
  const double height = size + 10;
  const double width = std::min(canvas.Measure(text, style).x + height + 10, 82.0);
  Rect tab{left ? -4 : kCardSize.x + 4 - width, 149 - height / 2, width, height};
  if (by_dial) tab = {kCardName.x, kCardName.y, width, height};
  canvas.Fill(tab.Inset(-1.5), colors.ink, 8);
  canvas.Box(tab, {.fill = colors.night,
                   .fill_bottom = colors.ink,
                   .radius = 7,
                   .border = left ? colors.ember : colors.steel,
                   .border_width = 1.3});
  Rect inner = tab.Inset(3);
  canvas.Icon(icon, inner.CutLeft(inner.h));
  canvas.Text(text, inner, style);
}

/// A small plate with one edge at `anchor`.
void DrawCardChip(Canvas& canvas, const std::string& text, Vec2 anchor, Align align,
                  double widest) {
  const TextStyle style{.size = 16 / canvas.text_scale(),
                        .font = Font::kBold,
                        .color = canvas.colors().ice,
                        .align = Align::kCenter,
                        .min_size = 12,
                        .may_cut = true};
  const double width = std::min(canvas.Measure(text, style).x + 14, widest);
  const Rect chip{align == Align::kLeft ? anchor.x : anchor.x - width, anchor.y, width, 23};
  const Canvas::Scope above = canvas.Layer();
  canvas.Box(chip, {.fill = canvas.colors().ink,
                    .radius = 7,
                    .border = canvas.colors().ice,
                    .border_width = 1.3});
  canvas.Text(text, chip.Inset(5, 0), style);
}

/// Down the picture's right side, or up from the foot of what a crowded hand shows of it.
void DrawCardCounters(Canvas& canvas, const CardFace& face, double strip) {
  const double right = strip > 0 ? strip - 3 : kCardArt.Right() - 3;
  const std::size_t room = strip > 0 ? 1 : 3;
  double top = strip == 0 ? kCardArt.y + 5 : (IsNarrow(strip) ? kNarrowRulesTop - 22 : 108);
  for (std::size_t at = 0; at < std::min(face.counters.size(), room); ++at, top += 26) {
    DrawCardChip(canvas, face.counters[at], {right, top}, Align::kRight,
                 std::min(right - 16, 130.0));
  }
}

void DrawCardCost(Canvas& canvas, const CardFace& face) {
  const Palette& colors = canvas.colors();
  const bool changed = face.ticks != face.printed_ticks && face.ticks_note.empty();
  const bool cheaper = face.ticks < face.printed_ticks;
  DrawTickDial(canvas, kCardDial, 26, face.ticks,
               !changed ? Color{} : (cheaper ? colors.moss.Darker(0.45) : colors.blood));
  if (!face.ticks_note.empty())
    DrawCardChip(canvas, face.ticks_note, {-8, kCardDial.y + 24}, Align::kLeft, 80);
  if (!changed) return;
  const Vec2 center = kCardDial + Vec2{0, 33};
  const double point = cheaper ? 1 : -1;
  canvas.Circle(center, 10, colors.ink);
  canvas.Polygon(std::array{center + Vec2{-6, -3.5 * point}, center + Vec2{6, -3.5 * point},
                            center + Vec2{0, 6.5 * point}},
                 cheaper ? colors.good : colors.bad);
}

TextStyle CardNameStyle(const Palette& colors, const CardFace& face) {
  return {.size = 21,
          .font = Font::kTitle,
          .color = face.upgraded ? colors.good : colors.text,
          .align = Align::kCenter,
          .min_size = 12,
          .may_cut = true};
}

void DrawCardWords(Canvas& canvas, const CardFace& face) {
  const Palette& colors = canvas.colors();
  TextStyle name = CardNameStyle(colors, face);
  // A short name is centred on the card, and a longer one in the room that the dial leaves.
  const Rect centred{kCardName.x, kCardName.y, kCardSize.x - 2 * kCardName.x, kCardName.h};
  const double name_width = canvas.Measure(face.name, name).x / canvas.text_scale();
  if (name_width > 1.5 * kCardName.w) {
    name.wrap = true;
    name.size = name.min_size;
  }
  canvas.Text(face.name, name_width <= centred.w ? centred : kCardName, name);
  canvas.Text(
      face.text, kCardRules,
      {.size = 16.5, .align = Align::kCenter, .wrap = true, .min_size = 10.5, .may_cut = true});
  canvas.Text(face.type, kCardType,
              {.size = 12,
               .font = Font::kBold,
               .color = colors.steel,
               .align = Align::kCenter,
               .min_size = 9,
               .may_cut = true});
}

/// In the narrower strips the dial fills what shows of the banner, so the name moves down onto the
/// picture, and the rules take the rest of that, or they would be too small to read.
void DrawStripWords(Canvas& canvas, const CardFace& face, double strip) {
  const Palette& colors = canvas.colors();
  TextStyle name = CardNameStyle(colors, face);
  name.wrap = true;
  name.size = 17;
  Rect banner{kCardName.x, kCardName.y - 2, strip - kCardName.x - 2, kCardName.h + 4};
  TextStyle style{
      .size = 16.5, .align = Align::kCenter, .wrap = true, .min_size = 13, .may_cut = true};
  Rect rules{kCardRules.x - 4, kCardRules.y, strip - kCardRules.x - 3, kCardRules.h};
  if (IsNarrow(strip)) {
    canvas.Gradient({kCardArt.x, kCardArt.y, kCardArt.w, 76}, colors.ink, colors.ink.Alpha(0));
    banner = {kCardArt.x + 1, kCardArt.y + 7, strip - kCardArt.x - 5, 55};
    name.valign = VAlign::kTop;
    name.outline = colors.ink;
    rules = {kCardArt.x, kNarrowRulesTop + 2, strip - kCardArt.x - 2, 150};
    canvas.Fill({kCardArt.x, kNarrowRulesTop, kCardArt.w, 262 - kNarrowRulesTop}, colors.night);
    style.size = 20;
    style.min_size = 15;
    name.size = 23;
  }
  canvas.Text(face.name, banner, name);
  canvas.Text(face.text, rules, style);
}

void PaintCard(Canvas& canvas, const CardFace& face, double strip) {
  const Palette& colors = canvas.colors();
  canvas.Shadow(kCardBody.Moved({0, 5}), kBlack.Alpha(0.6), kCardCorner, 10);
  canvas.Fill(kCardBody.Inset(2), colors.night, kCardCorner);
  canvas.Picture(face.art, kCardArt, {.fit = Fit::kCover, .fallback = "art/fallback/card.svg"});
  canvas.Picture("art/frames/" + face.frame + ".svg", kCardBody,
                 {.fallback = "art/frames/neutral.svg"});
  canvas.Picture("art/frames/rarity_" + face.rarity + ".svg", kCardBody);

  if (face.locked) {
    canvas.Fill(kCardArt, colors.ink.Alpha(0.6));
    canvas.Icon("lock", kCardArt.Inset(20));
  }
  if (strip > 0) {
    DrawStripWords(canvas, face, strip);
  } else {
    DrawCardWords(canvas, face);
  }
  if (!PowerLabel(face).empty())
    DrawCardBadge(canvas, "power", PowerLabel(face), 19, true, IsNarrow(strip));
  if (!face.reach.empty() && strip == 0) DrawCardBadge(canvas, "reach", face.reach, 14, false);
  DrawCardCounters(canvas, face, strip);
  if (face.playable) DrawCardCost(canvas, face);
}

}  // namespace

std::string PowerLabel(const CardFace& face) {
  return (face.power > 0 ? std::to_string(face.power) : "") + (face.power_varies ? "*" : "");
}

void DrawTickDial(Canvas& canvas, Vec2 center, double radius, int ticks, Color number) {
  const Palette& colors = canvas.colors();
  canvas.Circle(center, radius, colors.ink);
  canvas.Circle(center, radius * 0.92, colors.brass.Darker(0.25));
  canvas.Arc(center, radius * 0.85, -130, 50, colors.amber, radius * 0.12);
  canvas.Circle(center, radius * 0.78, colors.ink);
  canvas.Circle(center, radius * 0.73, ticks == 0 ? colors.ice : colors.bone);
  for (int hour = 0; hour < 12; ++hour) {
    canvas.Line(center + OnDial(hour * 30, radius * 0.63),
                center + OnDial(hour * 30, radius * 0.72), colors.umber.Alpha(0.8), radius * 0.05);
  }
  canvas.Text(std::to_string(ticks), Rect::Around(center, Vec2{1.24, 1.1} * radius),
              {.size = radius * 1.02,
               .font = Font::kBold,
               .color = number ? number : colors.ink,
               .align = Align::kCenter,
               .min_size = radius * 0.4,
               .may_cut = true});
}

double StripFor(double seen) {
  if (seen >= 0.9 * kCardSize.x) return 0;
  if (seen >= 150) return 150;
  return seen >= 118 ? 118 : 98;
}

void DrawCard(Canvas& canvas, const CardFace& face, Rect rect, const CardLook& look) {
  const Rect sheet = rect.Inset(-kCardMargin * rect.w / kCardSize.x);
  PictureStyle style{.alpha = look.alpha, .angle = look.angle, .scale = {look.scale, look.scale}};
  const auto paint_cached = [&](std::uint64_t key, const auto& paint) {
    canvas.Cached(key, kCardSheet, sheet, style, [&] {
      const Canvas::Scope onto_body = canvas.Transform({kCardMargin, kCardMargin});
      paint();
    });
  };
  if (look.halo) {
    style.tint = look.halo;
    paint_cached(CacheKey("card halo"), [&] {
      canvas.Shadow(kCardBody.Inset(-7), kWhite, kCardCorner, kCardMargin - 8);
      canvas.Fill(kCardBody.Inset(-3), kWhite, kCardCorner + 3);
    });
  }
  style.tint = look.dimmed ? canvas.colors().steel.Lighter(0.1) : kWhite;
  paint_cached(CacheKey(FaceKey(face), look.strip), [&] { PaintCard(canvas, face, look.strip); });
}

Response CardButton(Ui& ui, const CardFace& face, Rect rect, CardLook look,
                    const WidgetOptions& options) {
  constexpr double kGrowth = 0.05;
  const Response response = ui.Interact(face.name, rect, options);
  if (ui.canvas().Placed(rect.Inset(-kCardMargin)).Intersect(ui.canvas().ClipRect()).Empty()) {
    return response;
  }
  if (!look.halo) look.halo = ui.colors().focus.Alpha(0.55 * response.glow);
  // At rest a grown card is drawn at its new size, and so stays sharp.
  const Rect grown = Rect::Around(rect.Center(), rect.Size() * (1 + kGrowth));
  if (response.glow < 1) look.scale *= 1 + kGrowth * response.glow;
  DrawCard(ui.canvas(), face, response.glow < 1 ? rect : grown, look);
  if (response.focused) FocusRing(ui.canvas(), grown);
  // The focus has to rest on some card, so by keyboard or gamepad that explains only on request.
  if (response.hot) ui.keyboard_mode() ? ui.OfferTips(face.tips) : ui.Tooltip(grown, face.tips);
  return response;
}

}  // namespace tickclash::ui
