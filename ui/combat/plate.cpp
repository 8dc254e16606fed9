#include "ui/combat/plate.hpp"

#include <fmt/format.h>

#include "combat/queries.hpp"
#include "ui/combat/tag.hpp"
#include "ui/combat/tips.hpp"
#include "ui/combat/wording.hpp"
#include "ui/kit/decor.hpp"

namespace tickclash::ui::combat {
namespace {

/// "−12", "+3", "−8 to −16".
std::string ChangeText(Spread after, int now, bool exact) {
  const auto sign = [now](int value) {
    return value == now ? "0" : fmt::format("{}{}", value < now ? "−" : "+", std::abs(value - now));
  };
  const std::string_view about = exact ? "" : "about ";
  if (after.IsFixed()) return fmt::format("{}{}", about, sign(after.low));
  return fmt::format("{}{} to {}", about, sign(after.high), sign(after.low));
}

}  // namespace

void DrawHealthBar(const FightFrame& frame, const Actor& actor, Rect bar, double trailing) {
  Canvas& canvas = frame.canvas;
  const bool guarded = TotalBlock(actor) > 0;
  const bool friendly = !actor.IsPlayer() && AreAllies(actor, frame.fight.player());
  const Color color = actor.IsProp()
                          ? frame.colors.umber.Lighter(0.15)
                          : (friendly ? frame.colors.moss.Darker(0.15) : frame.colors.blood);
  canvas.Box(bar.Inset(-2), {.fill = frame.colors.ink,
                             .radius = 5,
                             .border = guarded ? frame.colors.block : frame.colors.slate,
                             .border_width = guarded ? 2.0 : 1.0});
  const auto part = [&](double from, double to) {
    const double unit = bar.w / std::max(actor.max_hp, 1);
    return Rect{bar.x + (from * unit), bar.y, (to - from) * unit, bar.h};
  };
  canvas.Fill(part(0, std::min<double>(trailing, actor.max_hp)), frame.colors.bone, 3);
  canvas.Box(part(0, actor.hp),
             {.fill = color.Lighter(0.12), .fill_bottom = color.Darker(0.2), .radius = 3});
  const std::string figures = fmt::format("{}/{}", actor.hp, actor.max_hp);
  const TextStyle style{.size = bar.h - 2,
                        .font = Font::kBold,
                        .color = kWhite,
                        .align = Align::kCenter,
                        .min_size = 11,
                        .outline = frame.colors.ink};
  if (const ActorForecast* forecast = frame.outlook.ForecastOf(actor.id)) {
    const Spread hp = forecast->hp;
    if (hp.high > actor.hp) canvas.Fill(part(actor.hp, hp.high), frame.colors.moss);
    if (hp.low < actor.hp) {
      const Rect at_risk = part(hp.low, actor.hp);
      canvas.Fill(part(std::min(hp.high, actor.hp), actor.hp), frame.colors.ink.Alpha(0.7));
      Hatch(canvas, at_risk, frame.colors.amber.Alpha(0.6), bar.x);
      // Figures cannot be read on stripes.
      const Rect behind = Rect::Around(bar.Center(), {canvas.Measure(figures, style).x + 6, bar.h});
      canvas.Fill(behind.Intersect(at_risk), frame.colors.ink.Alpha(0.65));
    }
  }
  canvas.Text(figures, bar.Inset(2, -2), style);
}

Rect DrawPoise(const FightFrame& frame, const Actor& actor, Vec2 right) {
  constexpr double kPip = 19;
  constexpr double kPipPitch = 13;
  constexpr int kMostPips = 4;
  const int full = std::max(frame.content.actors[actor.def].poise, actor.poise);
  if (full == 0) return {right.x, right.y, 0, 0};
  const ActorForecast* forecast = frame.outlook.ForecastOf(actor.id);
  const int kept = forecast != nullptr && forecast->dies < 1 ? forecast->poise.low : actor.poise;
  const double width = full > kMostPips ? 46 : kPip + ((full - 1) * kPipPitch);
  const Rect area{right.x - width, right.y - (kPip / 2), width, kPip};
  if (full > kMostPips) {
    frame.canvas.Text(
        RichText{{ShortNumber(actor.poise), frame.colors.amber, true, IconPath("poise")}}, area,
        {.size = 14, .align = Align::kRight, .min_size = 11, .outline = frame.colors.ink});
  }
  for (int pip = 0; pip < full && full <= kMostPips; ++pip) {
    const Rect place{area.x + (pip * kPipPitch), area.y, kPip, kPip};
    const bool threatened = pip >= kept && pip < actor.poise;
    if (threatened) frame.canvas.Glow(place.Center(), kPip, frame.colors.clash);
    frame.canvas.Icon(pip < actor.poise && !threatened ? "poise" : "poise_broken", place,
                      {.flash = threatened ? frame.colors.clash.Alpha(0.7) : Color{}});
  }
  const Response response =
      frame.ui.Interact("Badge: Poise", area, {.silent = true, .prompted = false});
  frame.Notice(response, actor.id);
  if (response.focused) FocusRing(frame.canvas, area);
  if (frame.Explains(response)) frame.ui.Tooltip(area, {PoiseTip(frame, actor)});
  return area;
}

std::vector<RichText> ForecastLines(const FightFrame& frame, const Actor& actor) {
  const ActorForecast* forecast = frame.outlook.ForecastOf(actor.id);
  if (forecast == nullptr) return {};
  const bool exact = frame.outlook.forecast()->exact;
  const Palette& colors = frame.colors;
  std::vector<RichText> lines;
  RichText changes;
  const auto add_change = [&](Spread after, int now, std::string_view icon, Color color) {
    if (after.low == now && after.high == now) return;
    if (!changes.empty()) changes.push_back({" "});
    changes.push_back({ChangeText(after, now, exact), color, true, IconPath(icon)});
  };
  const bool survives = forecast->dies < 1 || !exact;
  if (survives) {
    add_change(forecast->hp, actor.hp, "heart", forecast->hp.low < actor.hp ? kWhite : colors.good);
    add_change(forecast->shields, actor.shields, "shield", colors.silver);
    // Block that merely comes and goes is on the timescale; what matters here is block broken.
    if (forecast->block.high < TotalBlock(actor))
      add_change(forecast->block, TotalBlock(actor), "block", colors.ice);
  }
  if (!changes.empty()) lines.push_back(changes);
  const auto add_odds = [&](std::string_view word, Odds odds, std::string_view icon, Color color) {
    if (odds > 0) lines.push_back({{OddsText(word, odds, exact), color, true, IconPath(icon)}});
  };
  const bool both = survives && forecast->clashed == forecast->staggered;
  // One line hides less of a small figure than two.
  if (!survives && forecast->clashed >= 1)
    return {{{"Clash, dies", colors.clash, true, IconPath("skull")}}};
  add_odds(both ? "Clash, stagger" : "Clash", forecast->clashed, "clash", colors.clash);
  if (survives && !both) add_odds("Stagger", forecast->staggered, "intent_stagger", colors.clash);
  add_odds(actor.IsProp() ? "Breaks" : "Dies", forecast->dies, "skull", colors.bone);
  const ClashNote* note = frame.outlook.BestNote(actor.id);
  if (note != nullptr && note->verdict != ClashVerdict::kClash && survives) {
    lines.push_back({{NoteText(*note), colors.bad}});
  }
  return lines;
}

}  // namespace tickclash::ui::combat
