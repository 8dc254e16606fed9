#include "ui/run/parts/roster.hpp"

#include <fmt/format.h>

#include "run/queries.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/motion.hpp"
#include "ui/kit/prompts.hpp"
#include "ui/run/parts/plaque.hpp"
#include "ui/run/parts/words.hpp"

namespace tickclash::ui::runs {
namespace {

bool CompanionTile(Ui& ui, Rect rect, const Game& game, const Companion& companion, bool deployed,
                   const WidgetOptions& options) {
  Canvas& canvas = ui.canvas();
  const Palette& colors = ui.colors();
  const ActorDef& actor = game.content.actors[companion.actor];
  const Response response =
      PlaqueBody(ui, {.title = actor.name, .selected = deployed}, rect, options);
  if (response.hot) ui.Tooltip(rect, {Describer{game, colors}.CompanionTip(companion.actor)});
  Rect inner = rect.Inset(10);
  const Rect banner = inner.CutBottom(28, 8);
  canvas.Fill(banner, deployed ? colors.accent : colors.ink, 5);
  canvas.Text(deployed ? "Deployed" : "In reserve", banner.Inset(4, 0),
              {.size = 15,
               .font = Font::kBold,
               .color = deployed ? colors.ink : colors.muted,
               .align = Align::kCenter});
  const Phrase risk = DescribeRisk(game, companion);
  canvas.Text(risk.text, inner.CutBottom(rect.w < 170 ? 52 : 36, 2),
              {.size = 13,
               .color = ToneColor(colors, risk.tone),
               .align = Align::kCenter,
               .wrap = true,
               .min_size = 11,
               .may_cut = true});
  DrawCompanionHealth(canvas, companion, inner.CutBottom(20, 4));
  canvas.Text(actor.name, inner.CutBottom(30, 4),
              {.size = 22,
               .font = Font::kTitle,
               .color = colors.focus,
               .align = Align::kCenter,
               .min_size = 13,
               .may_cut = true});
  const double ready = ui.Ease("deployed " + actor.id, deployed ? 1 : 0);
  const double scale = Lerp(0.88, 1.0, ready);
  DrawStanding(canvas, actor, inner,
               {.tint = colors.steel.Toward(kWhite, ready), .scale = {scale, scale}});
  DrawHotkey(ui, options.hotkey, rect.Origin() + Vec2{19, 20});
  return response.clicked;
}

void DrawFallen(Ui& ui, Rect rect, const RunView& view, int count) {
  Canvas& canvas = ui.canvas();
  Well(canvas, rect);
  Rect inner = rect.Inset(12, 6);
  IconLabel(canvas, "skull", "Fallen", inner.CutLeft(110, 8).Inset(0, 12),
            {.size = 20, .font = Font::kTitle, .color = ui.colors().muted});
  const double width = std::min(190.0, inner.w / count);
  for (const Companion& companion : view.state().roster) {
    if (!companion.IsFallen()) continue;
    const ActorDef& actor = view.game->content.actors[companion.actor];
    Rect cell = inner.CutLeft(width);
    TipArea(ui, "Fallen: " + actor.name, cell,
            {{actor.name, {{"Fell in battle, and can never be deployed again."}}}});
    canvas.Picture(actor.art, cell.CutLeft(std::min(cell.w, cell.h), 6),
                   {.flash = ui.colors().slate.Alpha(0.7), .fallback = kUnknownFigure});
    if (cell.w > 60)
      canvas.Text(actor.name, cell, {.size = 15, .color = ui.colors().muted, .may_cut = true});
  }
}

}  // namespace

void DrawStanding(Canvas& canvas, const ActorDef& actor, Rect rect, PictureStyle style) {
  const double side = std::floor(std::min(rect.w, rect.h));
  const Rect figure{rect.Center().x - side / 2, rect.Bottom() - side, side, side};
  canvas.Blob(
      Rect::Around({figure.Center().x, figure.Bottom() - side * 0.04}, {side * 0.85, side * 0.16}),
      kBlack.Alpha(0.55));
  style.pivot = {0.5, 1};
  style.fallback = kUnknownFigure;
  canvas.Picture(actor.art, figure, style);
}

void DrawCompanionHealth(Canvas& canvas, const Companion& companion, Rect rect) {
  Meter(canvas, rect, static_cast<double>(companion.hp) / std::max(1, companion.max_hp),
        canvas.colors().blood);
  canvas.Text(
      fmt::format("{}/{}", companion.hp, companion.max_hp), rect,
      {.size = 14, .font = Font::kBold, .align = Align::kCenter, .outline = canvas.colors().ink});
}

std::optional<int> DrawRoster(Ui& ui, Rect rect, const RunView& view, int deployed, bool choosing) {
  const std::vector<Companion>& roster = view.state().roster;
  const int living = LivingCompanions(view.state());
  const int fallen = static_cast<int>(roster.size()) - living;
  const Rect graves = fallen > 0 ? rect.CutBottom(64, 12) : Rect{};
  const Rect row =
      Rect::Around(rect.Center(), {rect.w, std::min(rect.h, living > 5 ? 300.0 : 340.0)});
  std::optional<int> clicked;
  for (int index = 0, place = 0; index < std::ssize(roster); ++index) {
    if (roster[index].IsFallen()) continue;
    if (CompanionTile(
            ui, CenteredCell(row, place, living, 210, 14), *view.game, roster[index],
            (deployed & (1 << index)) != 0,
            {.passive = !choosing, .hotkey = choosing ? ChoiceControl(place) : Control::kNone})) {
      clicked = index;
    }
    ++place;
  }
  if (fallen > 0) DrawFallen(ui, graves, view, fallen);
  return clicked;
}

}  // namespace tickclash::ui::runs
