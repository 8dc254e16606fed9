#include <fmt/format.h>

#include "combat/queries.hpp"
#include "text/sentence.hpp"
#include "ui/combat/badges.hpp"
#include "ui/combat/plate.hpp"
#include "ui/combat/stage.hpp"
#include "ui/combat/tag.hpp"
#include "ui/combat/tips.hpp"
#include "ui/combat/wording.hpp"
#include "ui/kit/decor.hpp"

namespace tickclash::ui::combat {
namespace {

/// What a move does next, and on which tick: a pulse that hurts comes before its landing.
std::pair<Intent, int> NextIntent(const FightFrame& frame, ActorId actor, const Span& span) {
  const bool friendly = frame.IsFriend(actor);
  for (const Lane& lane : frame.outlook.timeline().lanes) {
    for (const Mark& mark : lane.marks) {
      if (lane.actor != actor || mark.kind != MarkKind::kPulse || mark.tick >= span.end) continue;
      Intent pulse =
          IntentOfEffects(frame.content, frame.colors, *mark.effects, mark.preview, friendly);
      if (pulse.icon == "intent_attack") return {std::move(pulse), mark.tick};
    }
  }
  return {IntentOf(frame.content, frame.colors, span, friendly), span.end};
}

/// Whether the room holds enemies who are also each other's, so that sides need naming.
bool HasThirdSide(const FightState& fight) {
  for (const Actor* a : LivingActors(fight)) {
    for (const Actor* b : LivingActors(fight)) {
      if (AreHostile(*a, *b) && AreHostile(*a, fight.player()) && AreHostile(*b, fight.player())) {
        return true;
      }
    }
  }
  return false;
}

/// What a place in the room does not show: whose side it is on, and how far away exactly.
RichText Whereabouts(const FightFrame& frame, const Actor& actor) {
  RichText text;
  if (AreAllies(actor, frame.fight.player())) {
    text.push_back({"Ally", frame.colors.good, true, IconPath("companion")});
  } else if (HasThirdSide(frame.fight)) {
    for (const FactionId id : frame.content.factions.ids()) {
      if (!text.empty() || !actor.factions.Has(id)) continue;
      text.push_back(
          {frame.content.factions[id].id, frame.colors.silver, true, IconPath("faction")});
    }
  }
  if (actor.distance > frame.content.rules.reach.melee) {
    text.push_back({fmt::format("{}{} m", text.empty() ? "" : "  ", ToString(actor.distance)),
                    frame.colors.silver});
  }
  return text;
}

}  // namespace

Rect Stage::Puppet::HealthBar() const {
  const double width = std::min(168.0, column - 14);
  return {feet.x - (width / 2), feet.y + 4, width, 15};
}

Vec2 Stage::PoiseOf(ActorId actor) const {
  const Puppet* puppet = Find(actor);
  return puppet != nullptr ? Vec2{puppet->HealthBar().Right() - 10, puppet->feet.y - 9} : Vec2{};
}

std::vector<Rect> Stage::HealthBars() const {
  std::vector<Rect> bars;
  for (const Puppet& puppet : puppets_) {
    if (!puppet.dead) bars.push_back(puppet.HealthBar());
  }
  return bars;
}

void Stage::DrawPlates(const FightFrame& frame) const {
  for (const Puppet& puppet : puppets_) {
    if (puppet.dead) continue;
    const Actor& actor = puppet.actor;
    const Rect figure = puppet.Figure();
    const double width =
        std::min(puppet.column - 6, std::max(figure.w * 0.85, puppet.HealthBar().w));
    const double top = std::max(figure.y, puppet.ceiling + 36);
    const Rect body{puppet.feet.x - (width / 2), top, width, figure.Bottom() + 22 - top};
    const Response response = frame.ui.Interact(DisplayName(frame.content, actor.name), body,
                                                {.silent = true, .prompted = false});
    frame.ui.KeepClear(figure.Inset(figure.w * 0.08, 0));
    frame.Notice(response, actor.id);
    if (frame.Explains(response)) frame.ui.Tooltip(body, ActorTips(frame, actor));
    frame.landmarks["actor." + ScenarioName(frame.content, actor.name)] = body;
    if (frame.chooser.aiming() ? frame.IsLit(actor.id) : response.focused) {
      FocusRing(frame.canvas, body);
    }
    DrawIntent(frame, puppet);
    DrawPlate(frame, puppet);
    DrawForecast(frame, puppet);
  }
}

void Stage::DrawIntent(const FightFrame& frame, const Puppet& puppet) {
  const Span* span = frame.outlook.CurrentSpan(puppet.actor.id);
  if (span == nullptr || frame.fight.outcome != Outcome::kOngoing) return;
  const auto [intent, due] = NextIntent(frame, puppet.actor.id, *span);
  const int left = std::max(0, due - frame.fight.tick);
  if (left == 0 && span->fate == Fate::kClashed) return;
  RichText text{{intent.amount, kWhite, true, IconPath(intent.icon)}};
  if (span->kind != SpanKind::kUndecided) {
    const std::string_view word = span->kind == SpanKind::kAction ? " in " : " for ";
    if (left > 0) text.push_back({std::string(word), frame.colors.muted});
    text.push_back({left > 0 ? std::to_string(left) : " now", frame.colors.amber});
  }
  if (const Actor* victim = OtherVictim(frame.fight, *span)) {
    const std::string& art = frame.content.actors[victim->def].art;
    text.push_back({" →", frame.colors.muted});
    text.push_back({.icon = art.empty() ? "art/fallback/figure.svg" : art});
  }
  TagStyle style{.size = 18, .edge = intent.color.Lighter(0.1), .max_width = puppet.column - 4};
  Vec2 anchor{puppet.feet.x, puppet.Figure().y - 17};
  if (const double highest = puppet.ceiling + 19; anchor.y < highest - 4) {
    // A giant leaves no room above its head, so this goes beside it, on the emptier side.
    const bool on_left = puppet.feet.x < frame.ui.Bounds().Center().x - 1;
    anchor = {puppet.feet.x + (puppet.height * (on_left ? -0.27 : 0.27)), highest};
    style.align = on_left ? Align::kRight : Align::kLeft;
  }
  const Rect tag = DrawTag(frame.canvas, text, anchor, style);
  const Response response =
      frame.ui.Interact("Intent: " + DisplayName(frame.content, puppet.actor.name), tag,
                        {.focusable = false, .silent = true});
  frame.Notice(response, puppet.actor.id);
  if (frame.Explains(response)) frame.ui.Tooltip(tag, SpanTips(frame, *span));
}

void Stage::DrawPlate(const FightFrame& frame, const Puppet& puppet) {
  const Actor& actor = puppet.actor;
  const Rect bar = puppet.HealthBar();
  Rect heading{bar.x, bar.y - 23, bar.w, 20};
  frame.canvas.Fill({bar.x - 2, heading.y, bar.w + 4, 26}, frame.colors.ink.Alpha(0.78), 5);
  const Rect poise = DrawPoise(frame, actor, {heading.Right(), heading.Center().y});
  frame.landmarks["poise." + ScenarioName(frame.content, actor.name)] = poise;
  heading.CutRight(poise.w);
  frame.canvas.Text(DisplayName(frame.content, actor.name), heading.Inset(3, 0),
                    {.size = 14, .font = Font::kBold, .min_size = 12, .may_cut = true});
  DrawHealthBar(frame, actor, bar, puppet.trailing_hp);
  const double top = bar.Bottom() + 3;
  const double width = puppet.column - 6;
  DrawBadges(
      frame, actor,
      {puppet.feet.x - (width / 2), top, width, std::min(2 * kBadgeSize, puppet.floor - top)},
      Align::kCenter);
  if (const RichText where = Whereabouts(frame, actor); !where.empty()) {
    DrawTag(frame.canvas, where, {bar.x - 2, heading.y - 11},
            {.size = 12,
             .fill = frame.colors.ink.Alpha(0.78),
             .align = Align::kLeft,
             .max_width = bar.w + 4});
  }
}

void Stage::DrawForecast(const FightFrame& frame, const Puppet& puppet) {
  const Actor& actor = puppet.actor;
  std::vector<RichText> lines = ForecastLines(frame, actor);
  if (frame.chooser.aiming()) {
    const Refusal refusal = CheckAimedAt(frame.fight, *frame.chooser.held(), actor.id);
    const bool asked = frame.pointed.actor == actor.id || refusal == Refusal::kOutOfReach;
    if (refusal != Refusal::kNone && asked) {
      lines.insert(lines.begin(),
                   RichText{{text::Capitalized(Explain(refusal)), frame.colors.bad}});
    }
  }
  constexpr double kPitch = 26;
  // Low on the figure, to leave its face in sight.
  Vec2 anchor{puppet.feet.x, puppet.feet.y - 34 - (Whereabouts(frame, actor).empty() ? 0 : 20) -
                                 (kPitch * (static_cast<double>(lines.size()) - 1))};
  // On a small figure they would hide its intent, and go down over its name instead.
  anchor.y = std::max(anchor.y, puppet.Figure().y + 12);
  const Canvas::Scope above = frame.canvas.Layer();
  for (const RichText& line : lines) {
    DrawTag(frame.canvas, line, anchor,
            {.size = 16, .edge = line.front().color.Alpha(0.6), .max_width = puppet.column - 2});
    anchor.y += kPitch;
  }
}

}  // namespace tickclash::ui::combat
