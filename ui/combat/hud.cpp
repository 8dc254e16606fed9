#include "ui/combat/hud.hpp"

#include <fmt/format.h>

#include "combat/queries.hpp"
#include "text/sentence.hpp"
#include "ui/cards/card_face.hpp"
#include "ui/combat/badges.hpp"
#include "ui/combat/fight_overlays.hpp"
#include "ui/combat/plate.hpp"
#include "ui/combat/tag.hpp"
#include "ui/combat/tips.hpp"
#include "ui/combat/wording.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/motion.hpp"
#include "ui/kit/prompts.hpp"
#include "ui/kit/widgets.hpp"

namespace tickclash::ui::combat {
namespace {

/// "58 → 50", and beneath it whatever else the player must know before choosing.
void DrawPlayerForecast(const FightFrame& frame, Rect plate) {
  const ActorForecast* mine = frame.outlook.ForecastOf(kPlayerId);
  if (mine == nullptr) return;
  const Forecast& forecast = *frame.outlook.forecast();
  const Palette& colors = frame.colors;
  const int hp = frame.fight.player().hp;
  RichText health{
      {forecast.exact ? "Unharmed" : "Likely unharmed", colors.good, true, IconPath("heart")}};
  if (mine->hp.low != hp || mine->hp.high != hp) {
    health[0].text = fmt::format("{} → {}", hp, SpreadText(mine->hp, forecast.exact));
    if (mine->hp.low < hp) health[0].color = colors.bad;
  }
  std::vector<RichText> lines{health};
  if (mine->block.high > 0) {
    lines.push_back({{SpreadText(mine->block, forecast.exact) + " block left", colors.ice, true,
                      IconPath("block")}});
  }
  if (forecast.lost > 0) {
    lines.push_back({{OddsText("You die", forecast.lost, forecast.exact), colors.bad, true,
                      IconPath("skull")}});
  }
  if (forecast.fled > 0)
    lines.push_back({{OddsText("You escape", forecast.fled, forecast.exact), colors.clash}});
  if (forecast.asks > 0) {
    lines.push_back({{OddsText("Until you choose", forecast.asks, forecast.exact), colors.clash,
                      true, IconPath("intent_unknown")}});
  }
  if (forecast.won > 0)
    lines.push_back({{OddsText("You win", forecast.won, forecast.exact), colors.clash}});
  const Canvas::Scope above = frame.canvas.Layer();
  Vec2 anchor{plate.x, plate.y - 16};
  for (const RichText& line : lines) {
    frame.ui.KeepClear(DrawTag(frame.canvas, line, anchor,
                               {.size = 18,
                                .edge = line.front().color,
                                .align = Align::kLeft,
                                .max_width = plate.w + 30}));
    anchor.y -= 30;
  }
}

std::string_view TitleOf(Outcome outcome) {
  if (outcome == Outcome::kWon) return "Victory";
  if (outcome == Outcome::kFled) return "Escaped";
  return outcome == Outcome::kLost ? "Defeat" : "Out of time";
}

struct PileButton {
  std::string_view label;
  std::string_view icon;
  std::string_view help;
  Control key;
  std::span<const Card> cards;
  bool hidden_order = false;
};

void DrawPile(const FightFrame& frame, const PileButton& pile, Rect rect) {
  const Response response = frame.ui.Interact(pile.label, rect, {.hotkey = pile.key});
  Plate(frame.canvas, rect, frame.colors.slate.Toward(frame.colors.amber, response.glow));
  IconLabel(frame.canvas, pile.icon, std::to_string(pile.cards.size()), rect.Inset(10, 6));
  if (response.focused) FocusRing(frame.canvas, rect);
  if (frame.Explains(response)) {
    frame.ui.Tooltip(rect, {{std::string(pile.label),
                             {{WithKey(frame.ui, pile.help, pile.key)}},
                             IconPath(pile.icon)}});
  }
  if (response.clicked)
    OpenPile(frame, std::string(pile.label), pile.cards, pile.hidden_order, pile.key);
}

}  // namespace

HudLayout::HudLayout(Rect bounds, int item_slots) {
  constexpr double kSide = 212;
  // On a very wide window the corners would be too far from the cards to take in.
  Rect strip =
      Rect::Around(bounds.Center(), {std::min(bounds.w, 1560.0) - 24, bounds.h}).CutBottom(196);
  Rect left = strip.CutLeft(kSide, 12);
  Rect right = strip.CutRight(kSide, 12);
  fan = strip;
  left.CutBottom(10);
  right.CutBottom(10);
  // A few items share the draw pile's row, and more have their own.
  items = left.CutBottom(42, 8);
  draw_pile = items.CutLeft(item_slots > 0 ? 84 : 102, 5);
  if (item_slots > 3) items = left.CutBottom(40, 8);
  player = left.CutBottom(96);
  const Rect piles = right.CutBottom(42, 8);
  exhaust_pile = piles.Column(0, 2, 8);
  discard_pile = piles.Column(1, 2, 8);
  skip = right.CutBottom(48, 8);
  tools = right.CutBottom(40, 6);
  play_plan = right.CutBottom(38);
}

void DrawPlayer(const FightFrame& frame, Rect plate) {
  const Actor& player = frame.fight.player();
  const int columns = static_cast<int>((plate.w - 18) / (kBadgeSize + 2));
  const int rows = std::min(2, (CountBadges(frame, player) + columns - 1) / columns);
  plate = plate.CutBottom(frame.ui.Ease("player plate", 44 + (rows * (kBadgeSize + 1))));
  const Response response = frame.ui.Interact("You", plate, {.silent = true, .prompted = false});
  frame.Notice(response, kPlayerId);
  if (frame.Explains(response)) frame.ui.Tooltip(plate, ActorTips(frame, player));
  frame.landmarks["player"] = plate;
  Plate(frame.canvas, plate, frame.IsLit(kPlayerId) ? frame.colors.amber : frame.colors.slate);
  if (frame.chooser.aiming() ? frame.IsLit(kPlayerId) : response.focused)
    FocusRing(frame.canvas, plate);
  Rect inside = plate.Inset(9, 7);
  Rect health = inside.CutTop(28, 3);
  frame.canvas.Icon("heart", health.CutLeft(28, 6));
  DrawHealthBar(frame, player, health.Inset(1, 3), frame.ui.Ease("player health", player.hp, 5));
  DrawBadges(frame, player, inside, Align::kLeft);
  DrawPlayerForecast(frame, plate);
}

void DrawPiles(const FightFrame& frame, const HudLayout& layout) {
  const Piles& piles = frame.fight.piles;
  DrawPile(frame,
           {"Draw pile", "deck", "You draw a card each time one of yours lands.",
            Control::kDrawPile, piles.draw(), true},
           layout.draw_pile);
  DrawPile(frame,
           {"Discard pile", "discard", "It is shuffled into the draw pile when that runs out.",
            Control::kDiscardPile, piles.discard()},
           layout.discard_pile);
  if (!piles.exhausted().empty()) {
    DrawPile(frame,
             {"Exhausted", "exhaust", "These are out of the fight.", Control::kExhaustPile,
              piles.exhausted()},
             layout.exhaust_pile);
  }
  frame.landmarks["draw_pile"] = layout.draw_pile;
  frame.landmarks["discard_pile"] = layout.discard_pile;
}

void DrawSkip(const FightFrame& frame, Rect rect) {
  const Rules& rules = frame.content.rules;
  const Response response = frame.ui.Interact("Skip", rect, {.silent = true, .prompted = false});
  if (response.hot || response.clicked)
    frame.pointing = {.skip = true, .clicked = response.clicked};
  frame.landmarks["skip"] = rect;
  const bool held = frame.chooser.Holds(kNoCard);
  const Canvas::Scope faded = frame.canvas.Fade(frame.choosing ? 1 : 0.55);
  if (held) frame.canvas.Shadow(rect, frame.colors.ice, 8, 12);
  Plate(frame.canvas, rect,
        held ? frame.colors.ice : frame.colors.brass.Lighter(0.5 * response.glow));
  if (response.focused) FocusRing(frame.canvas, rect);
  Rect inside = rect.Inset(8, 5);
  DrawTickDial(frame.canvas, inside.CutLeft(38).Center(), 19, rules.skip_ticks);
  if (const Key key = frame.ui.KeyOf(Control::kSkip); key != Key::kNone) {
    DrawKey(frame.canvas, key, frame.ui.marks(),
            inside.CutRight(KeyLabel(key).size() > 2 ? 72 : 26).Center());
  }
  frame.canvas.Text("Skip", inside, {.size = 24, .font = Font::kTitle, .align = Align::kCenter});
  if (!frame.Explains(response)) return;
  frame.ui.Tooltip(rect,
                   {{"Skip",
                     {{fmt::format("Wait {}, then discard your hand and draw until you hold {}.",
                                   text::TickWords(rules.skip_ticks), rules.hand_size)}},
                     IconPath("skip")}});
}

bool DrawPlayPlan(const FightFrame& frame, Rect rect) {
  return frame.choosing && !frame.chooser.plan().empty() &&
         Button(frame.ui, "Play the plan", rect,
                {.kind = ButtonKind::kPrimary,
                 .icon = "play",
                 .hotkey = Control::kPlayPlan,
                 .tip = "Plays its cards in turn, and stops if anything unforeseen happens.",
                 .text_size = 18});
}

std::optional<int> DrawEnding(const FightFrame& frame, Rect room, double age) {
  const FightState& fight = frame.fight;
  const bool safe = fight.outcome == Outcome::kWon || fight.outcome == Outcome::kFled;
  const double shown = frame.ui.reduced_motion() ? 1 : EaseOut(Progress(age, 0, 0.45));
  if (shown < 1) frame.ui.KeepAnimating();
  Canvas& canvas = frame.canvas;
  const Canvas::Scope above = canvas.Layer();
  const Canvas::Scope faded = canvas.Fade(shown);
  const Rect bounds = frame.ui.Bounds();
  canvas.Fill(bounds, (safe ? frame.colors.ink : frame.colors.blood.Darker(0.75)).Alpha(0.5));
  const int buttons = static_cast<int>(frame.look.endings.size());
  const Vec2 center{room.Center().x, (bounds.h * 0.53) + (20 * (1 - shown))};
  const Rect panel = Rect::Around(center, {std::max(520.0, (buttons * 200.0) + 48), 226});
  canvas.Glow(center, 420, (safe ? frame.colors.amber : frame.colors.blood).Alpha(0.4));
  Panel(canvas, panel);
  Rect inside = panel.Inset(24);
  Heading(canvas, TitleOf(fight.outcome), inside.CutTop(76), 56);
  std::string account = fmt::format("{}  ·  {} Clash{}", text::TickWords(fight.tick),
                                    fight.tally.clashes, fight.tally.clashes == 1 ? "" : "es");
  if (safe) account += fmt::format("  ·  {} health left", fight.player().hp);
  if (!safe && fight.tally.killer)
    account += "  ·  slain by " + frame.content.actors[fight.tally.killer].name;
  canvas.Text(account, inside.CutTop(34),
              {.size = 18, .color = frame.colors.muted, .align = Align::kCenter, .may_cut = true});
  const Rect row = Rect::Around(inside.CutBottom(48).Center(), {(buttons * 200.0) - 10, 48});
  std::optional<int> clicked;
  for (int at = 0; at < buttons; ++at) {
    const ButtonKind kind = at == 0 ? ButtonKind::kPrimary : ButtonKind::kNormal;
    if (Button(frame.ui, frame.look.endings[at], row.Column(at, buttons, 10),
               {.kind = kind, .preferred = at == 0})) {
      clicked = at;
    }
  }
  return clicked;
}

}  // namespace tickclash::ui::combat
