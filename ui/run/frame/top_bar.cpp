#include "ui/run/frame/top_bar.hpp"

#include <fmt/format.h>

#include "io/save/data_folder.hpp"
#include "run/build.hpp"
#include "run/queries.hpp"
#include "ui/app/app.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/prompts.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/run/frame/sheets.hpp"
#include "ui/run/map/map_screen.hpp"
#include "ui/run/parts/deck_views.hpp"
#include "ui/run/parts/words.hpp"

namespace tickclash::ui::runs {
namespace {

constexpr TextStyle kBarFigure{.size = 17, .font = Font::kBold, .min_size = 11};

/// The character sheet tells the keyboard all that these tell the pointer.
bool PointedAt(Ui& ui, std::string_view label, Rect rect) {
  return ui.Interact(label, rect, {.focusable = false, .passive = true}).hot;
}

/// Cuts room for an icon and a figure from the bar, and returns that room.
Rect DrawCounter(Canvas& canvas, Rect& bar, std::string_view icon, const std::string& text,
                 Color color, double least_width) {
  const Rect room =
      bar.CutLeft(std::clamp(canvas.Measure(text, kBarFigure).x + 34, least_width, 160.0), 10);
  TextStyle style = kBarFigure;
  style.color = color;
  IconLabel(canvas, icon, text, room.Inset(0, 8), style);
  return room;
}

/// Counts toward a new value, so that a change is seen to happen.
int Counted(Ui& ui, std::string_view key, int value) {
  return static_cast<int>(std::lround(100 * ui.Ease(key, value / 100.0, 10)));
}

void DrawPortrait(Ui& ui, Rect& bar, const RunView& view) {
  const SpecializationDef& specialization = view.specialization();
  const TextStyle style{.size = 19,
                        .font = Font::kTitle,
                        .color = ui.colors().focus,
                        .min_size = 13,
                        .may_cut = true};
  Rect room =
      bar.CutLeft(std::min(ui.canvas().Measure(specialization.name, style).x, 132.0) + 52, 8)
          .Inset(0, 3);
  const Response response = ui.Interact("Character", room, {.hotkey = Control::kCharacter});
  ui.canvas().Fill(room, ui.colors().slate.Alpha(response.glow), 6);
  if (response.focused) FocusRing(ui.canvas(), room);
  if (response.hot) {
    ui.Tooltip(room, {{BuildName(*view.game, view.state().setup.build),
                       {{WithKey(ui, "Your stats, relics and seed.", Control::kCharacter)}}}});
  }
  if (response.clicked) OpenCharacterSheet(ui.app(), view);
  ui.canvas().Picture(EmblemOf(*view.game, view.state().setup.build), room.CutLeft(40, 5).Inset(1));
  ui.canvas().Text(specialization.name, room, style);
}

void DrawVitals(Ui& ui, Rect& bar, const RunView& view, int hp) {
  Canvas& canvas = ui.canvas();
  const Palette& colors = ui.colors();
  const RunState& run = view.state();
  const Rect health =
      DrawCounter(canvas, bar, "heart", fmt::format("{}/{}", Counted(ui, "bar hp", hp), run.max_hp),
                  hp * 4 <= run.max_hp ? colors.bad : colors.text, 88);
  if (PointedAt(ui, "Your health", health)) {
    ui.Tooltip(
        health,
        {{"Health",
          {{"It carries from fight to fight, and only healing restores it. At 0 the run ends."}}}});
  }
  const Rect gold = DrawCounter(
      canvas, bar, "gold", std::to_string(Counted(ui, "bar gold", run.gold)), colors.amber, 68);
  if (PointedAt(ui, "Your gold", gold))
    ui.Tooltip(gold, {{"Gold", {{"Spend it in shops, or stake it in the Arena."}}}});
  const Rect level =
      DrawCounter(canvas, bar, "level", fmt::format("Lv {}", run.level), colors.text, 72);
  const int needed = std::max(1, view.game->run.rules.xp_per_level);
  const Rect track{level.x + 33, level.Bottom() - 9, level.w - 36, 3};
  canvas.Fill(track, colors.slate);
  canvas.Fill({track.x, track.y, track.w * std::min(run.xp, needed) / needed, track.h},
              colors.amber);
  if (PointedAt(ui, "Your level", level)) ui.Tooltip(level, {LevelTip(*view.game, run)});
}

void DrawTrinkets(Ui& ui, Rect room, const RunView& view) {
  constexpr double kStep = 32;
  const RunState& run = view.state();
  const int relics = static_cast<int>(run.relics.size());
  const int count = relics + static_cast<int>(run.blessings.size());
  const int fitting = std::max(1, static_cast<int>(room.w / kStep));
  const int shown = count <= fitting ? count : std::max(0, fitting - 2);
  for (int index = 0; index < shown; ++index) {
    const Rect slot = room.CutLeft(kStep).Inset(1, 7);
    const RelicDef* relic = index < relics ? &view.game->run.relics[run.relics[index]] : nullptr;
    const Blessing* blessing = relic != nullptr ? nullptr : &run.blessings[index - relics];
    const Response response =
        ui.Interact("Held: " + std::to_string(index + 1), slot, {.focusable = false});
    const double scale = 1 + 0.2 * response.glow;
    if (blessing != nullptr) ui.canvas().Ring(slot.Center(), 16, ui.colors().steel, 1.5);
    ui.canvas().Picture(relic != nullptr ? RelicArt(*relic)
                                         : StatusArt(view.game->content.statuses[blessing->status]),
                        slot.Inset(blessing != nullptr ? 4 : 0), {.scale = {scale, scale}});
    if (response.hot) {
      ui.Tooltip(slot, relic != nullptr ? view.describe().RelicTips(run, run.relics[index])
                                        : std::vector{view.describe().BlessingTip(*blessing)});
    }
    if (response.clicked) OpenCharacterSheet(ui.app(), view);
  }
  if (shown < count &&
      Button(ui, fmt::format("+{}", count - shown), room.CutLeft(52).Inset(2, 7),
             {.tip = WithKey(ui, "See all your relics.", Control::kCharacter), .text_size = 14})) {
    OpenCharacterSheet(ui.app(), view);
  }
}

/// Returns the place of an item that was clicked. A fight shows its items itself.
std::optional<int> DrawItemSlots(Ui& ui, Rect& bar, const RunView& view) {
  constexpr double kStep = 36;
  const RunState& run = view.state();
  const int held = static_cast<int>(run.items.size());
  if (view.run.phase() == Phase::kFight || (held == 0 && !HasItemsToGive(view.game->run)))
    return std::nullopt;
  const int slots = std::max(held, ItemSlots(*view.game, run));
  Rect room = bar.CutLeft(kStep * slots, 10);
  std::optional<int> clicked;
  for (int place = 0; place < slots; ++place) {
    const Rect slot = Rect::Around(room.CutLeft(kStep).Center(), {kStep - 3, kStep - 3});
    Well(ui.canvas(), slot);
    if (place >= held) {
      ui.canvas().Icon("item", slot.Inset(7), {.alpha = 0.2});
      if (PointedAt(ui, fmt::format("Empty slot {}", place + 1), slot))
        ui.Tooltip(slot, {{"Empty slot", {{"It has room for one item."}}}});
      continue;
    }
    const ItemDef& item = view.game->content.items[run.items[place]];
    const Response response = ui.Interact(fmt::format("Item {}: {}", place + 1, item.name), slot);
    const double scale = 1 + (0.15 * response.glow);
    ui.canvas().Picture(ItemArt(item), slot.Inset(2), {.scale = {scale, scale}});
    if (response.focused) FocusRing(ui.canvas(), slot);
    if (response.hot) {
      std::vector<Tip> tips = view.describe().ItemTips(run.items[place]);
      tips.front().body.push_back({"\nSelect it to discard it.", ui.colors().muted});
      ui.Tooltip(slot, std::move(tips));
    }
    if (response.clicked) clicked = place;
  }
  return clicked;
}

void DrawWhereabouts(Ui& ui, Rect room, const RunView& view) {
  const RunState& run = view.state();
  const int act = ActNumber(*view.game, run);
  ui.canvas().Text(run.floor() == 0 ? fmt::format("Act {}", act)
                                    : fmt::format("Act {}, floor {}", act, run.floor()),
                   room, {.size = 15, .color = ui.colors().muted, .align = Align::kRight});
  if (PointedAt(ui, "Act and floor", room)) {
    ui.Tooltip(room,
               {{view.act().name,
                 {{fmt::format("The boss waits on floor {}.\nDifficulty {}, seed {}.",
                               run.map.floors.size(), run.setup.difficulty, run.setup.seed)}}}});
  }
}

void DrawSaveWarning(Ui& ui, Rect room) {
  Plate(ui.canvas(), room, ui.colors().bad);
  ui.canvas().Text(
      "Not saving", room.Inset(4, 0),
      {.size = 14, .font = Font::kBold, .color = ui.colors().bad, .align = Align::kCenter});
  TipArea(ui, "Not saving", room,
          {{"Your progress is not being saved",
            {{"The disk may be full, the folder read-only, or another copy of the game running. "
              "You can play on, but what you do now is lost if you quit. The folder is " +
              ui.app().data_dir()}}}});
}

bool BarButton(Ui& ui, std::string_view label, Rect rect, ButtonStyle style, int count = 0) {
  style.kind = ButtonKind::kQuiet;
  const bool clicked = IconButton(ui, label, rect.Inset(1, 2), style);
  if (count > 0) {
    const std::string figure = std::to_string(count);
    const TextStyle small{.size = 13, .font = Font::kBold, .align = Align::kCenter};
    const double width = ui.canvas().Measure(figure, small).x + 8;
    const Rect badge{rect.Right() - width, rect.Bottom() - 19, width, 17};
    ui.canvas().Box(badge, {.fill = ui.colors().ink, .radius = 6, .border = ui.colors().slate});
    ui.canvas().Text(figure, badge, small);
  }
  return clicked;
}

bool DrawUndo(Ui& ui, Rect rect) {
  const bool possible = ui.app().saves().CanUndo();
  return BarButton(ui, "Undo", rect,
                   {.icon = "rewind",
                    .enabled = possible,
                    .hotkey = Control::kUndo,
                    .tip = possible ? "Takes back your last choice. The run is marked for it."
                                    : "A choice can be taken back only while it has shown you no "
                                      "card or roll."});
}

}  // namespace

bool HasItemsToGive(const RunContent& run) {
  const auto gives = [](const RewardRules& reward) { return reward.item_chance > Decimal{}; };
  return !run.item_pool.empty() &&
         (run.rules.shop.items > 0 || std::ranges::any_of(run.rules.rewards, gives));
}

BarReport DrawTopBar(Ui& ui, Rect bar, const RunView& view, int hp) {
  Canvas& canvas = ui.canvas();
  const Palette& colors = ui.colors();
  const RunState& run = view.state();
  canvas.Gradient({bar.x, bar.Bottom(), bar.w, 8}, kBlack.Alpha(0.45), kBlack.Alpha(0));
  canvas.Gradient(bar, colors.night, colors.ink);
  canvas.Fill({bar.x, bar.Bottom() - 1.5, bar.w, 1.5}, colors.accent.Darker(0.45));
  bar = bar.Inset(8, 0);
  const Rect buttons = bar.CutRight(4 * 46);
  const bool undo = view.run.phase() != Phase::kFight && DrawUndo(ui, bar.CutRight(46));
  DrawPortrait(ui, bar, view);
  DrawVitals(ui, bar, view, hp);
  DrawWhereabouts(ui, bar.CutRight(118, 16).Moved({-8, 0}), view);
  if (!ui.app().saves().saving()) DrawSaveWarning(ui, bar.CutRight(96, 8).Inset(0, 8));
  const std::optional<int> item = DrawItemSlots(ui, bar, view);
  DrawTrinkets(ui, bar, view);

  if (BarButton(ui, "Companions", buttons.Column(0, 4),
                {.icon = "companion",
                 .hotkey = Control::kCompanions,
                 .tip = "Those who fight beside you, and the fallen."},
                LivingCompanions(run))) {
    OpenRoster(ui.app(), view);
  }
  const bool on_map = view.run.phase() == Phase::kMap;
  if (BarButton(ui, "Map", buttons.Column(1, 4),
                {.icon = "map",
                 .enabled = !on_map,
                 .hotkey = Control::kMap,
                 .tip = on_map ? "You are looking at it." : "The way ahead."})) {
    OpenMapOverlay(ui.app(), view);
  }
  if (BarButton(ui, "Deck", buttons.Column(2, 4),
                {.icon = "deck", .hotkey = Control::kDeck, .tip = "All your cards."},
                static_cast<int>(run.deck.size()))) {
    OpenDeckViewer(ui.app(), view.game, "Your deck", run.deck, run.marks);
  }
  return {BarButton(ui, "Menu", buttons.Column(3, 4),
                    {.icon = "settings",
                     .tip = WithKey(ui, "Settings, or leave the run.", Control::kBack)}),
          buttons.Column(2, 4).Center(), item, undo};
}

}  // namespace tickclash::ui::runs
