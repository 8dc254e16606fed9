#include "ui/combat/timescale.hpp"

#include <fmt/format.h>

#include <map>

#include "combat/queries.hpp"
#include "ui/combat/costs_view.hpp"
#include "ui/combat/lane.hpp"
#include "ui/combat/marks.hpp"
#include "ui/combat/tag.hpp"
#include "ui/combat/wording.hpp"
#include "ui/kit/motion.hpp"
#include "ui/kit/widgets.hpp"

namespace tickclash::ui::combat {
namespace {

constexpr double kRulerHeight = 28;
constexpr double kLaneLabelWidth = 168;
constexpr double kRoomyTick = 32;

/// The tick on which the player's last action on the timescale ends, or now.
int WindowEnd(const FightFrame& frame) {
  const std::vector<Lane>& lanes = frame.outlook.timeline().lanes;
  const bool any = !lanes.empty() && lanes[0].actor == kPlayerId && !lanes[0].spans.empty();
  if (!any) return frame.fight.tick;
  const Span& last = lanes[0].spans.back();
  return last.fate == Fate::kCutShort ? std::min(last.end, last.cut_at) : last.end;
}

/// Enough for every action under way and any card in hand, so that pointing never zooms.
int TicksNeeded(const FightFrame& frame) {
  int needed = 0;
  for (const Actor* actor : LivingActors(frame.fight)) {
    if (!actor->IsStaggered()) needed = std::max(needed, TicksLeft(frame.fight, *actor));
  }
  for (const Card card : frame.fight.hand)
    needed = std::max(needed, CostsOf(frame.fight, card).high);
  for (const Later& later : frame.fight.laters)
    needed = std::max(needed, later.due - frame.fight.tick);
  needed = std::max(needed, WindowEnd(frame) - frame.fight.tick);
  return std::min((needed + 14) / 10 * 10, kFurthestTicks);
}

}  // namespace

Rect Timescale::Arrange(const FightFrame& frame) {
  const Rect bounds = frame.ui.Bounds();
  const auto lanes =
      static_cast<double>(std::max<std::size_t>(2, frame.outlook.timeline().lanes.size()));
  const double room = 150 + ((bounds.h - kMinCanvas.y) / 3);
  lane_height_ = frame.ui.Ease("lane height", std::floor(std::clamp(room / lanes, 22.0, 40.0)));
  panel_ = {8, kFightBarHeight + 4, bounds.w - 16,
            kRulerHeight + 6 + frame.ui.Ease("lanes height", lanes * lane_height_)};
  ruler_.track = {panel_.x + kLaneLabelWidth, panel_.y + kRulerHeight,
                  panel_.w - kLaneLabelWidth - 6, panel_.h - kRulerHeight - 6};
  ruler_.clock = frame.clock;
  const double fitting = (ruler_.track.w - 40) / TicksNeeded(frame);
  ruler_.tick_width = frame.ui.Ease("tick width", std::min(kRoomyTick, fitting), 8);
  frame.landmarks["timescale"] = panel_;
  return panel_;
}

void Timescale::Draw(const FightFrame& frame, std::string_view prompt) const {
  Canvas& canvas = frame.canvas;
  // Blending so large a panel is dear without a graphics card: it is opaque, and only its foot
  // casts a shadow.
  canvas.Shadow(Rect(panel_).CutBottom(20).Moved({0, 4}), kBlack.Alpha(0.5), 8, 10);
  canvas.Box(panel_, {.fill = frame.colors.night,
                      .fill_bottom = frame.colors.ink,
                      .radius = 8,
                      .border = frame.running ? frame.colors.ice : frame.colors.brass.Darker(0.25),
                      .border_width = 2});
  DrawClock(frame);
  const std::vector<Lane>& lanes = frame.outlook.timeline().lanes;
  const Canvas::Scope inside = canvas.Clip(panel_.Inset(2), true);
  for (std::size_t at = 0; at < lanes.size(); ++at) {
    const Rect row = LaneRect(static_cast<int>(at));
    const Rect whole{panel_.x + 2, row.y, panel_.w - 4, row.h};
    if (at % 2 == 0) canvas.Fill(whole, frame.colors.slate.Alpha(0.3));
    if (frame.IsLit(lanes[at].actor)) canvas.Fill(whole, frame.colors.amber.Alpha(0.2));
    DrawLabel(frame, lanes[at], whole);
  }
  DrawWindow(frame);
  DrawRuler(frame);
  std::map<ActorId, std::vector<Flag>> flags;
  {
    const Canvas::Scope track = canvas.Clip(ruler_.track.Inset(0, -4), true);
    // Beneath the bars, whose words it would hide.
    DrawMeetings(frame);
    std::vector<const Span*> cramped;
    for (const Lane& lane : lanes) {
      const Rect row = LaneRect(frame, lane.actor);
      flags[lane.actor] = FlagsOf(frame, ruler_, lane, row);
      std::ranges::copy(DrawLaneBars(frame, ruler_, lane, row, flags[lane.actor]),
                        std::back_inserter(cramped));
    }
    const Color now = frame.running ? frame.colors.ice : frame.colors.bone;
    canvas.Fill({ruler_.track.x, ruler_.track.y, ruler_.NowX() - ruler_.track.x, ruler_.track.h},
                frame.colors.ink.Alpha(0.65));
    canvas.Fill({ruler_.NowX() - 1, ruler_.track.y - 4, 3, ruler_.track.h + 8}, now);
    for (const Lane& lane : lanes)
      DrawLaneMarkers(frame, ruler_, lane, LaneRect(frame, lane.actor), cramped);
  }
  for (const Lane& lane : lanes) {
    for (const Flag& flag : flags[lane.actor])
      DrawFlag(frame, lane, flag, LaneRect(frame, lane.actor));
  }
  DrawQuestionFlag(frame, ruler_, LaneRect(0));
  DrawCostStops(frame, ruler_, LaneRect(0));
  DrawVerdict(frame, prompt);
}

Vec2 Timescale::PlayerMarker(const FightFrame& frame) const {
  return {ruler_.PinnedX(std::max(frame.fight.player().due, frame.fight.tick)),
          LaneRect(0).Center().y};
}

Rect Timescale::LaneRect(int index) const {
  return {ruler_.track.x, ruler_.track.y + (index * lane_height_), ruler_.track.w, lane_height_};
}

Rect Timescale::LaneRect(const FightFrame& frame, ActorId actor) const {
  int index = 0;
  for (const Lane& lane : frame.outlook.timeline().lanes) {
    if (lane.actor == actor) break;
    ++index;
  }
  return LaneRect(index);
}

void Timescale::DrawClock(const FightFrame& frame) const {
  const Color color = frame.running ? frame.colors.ice : frame.colors.amber;
  Rect corner{panel_.x + 6, panel_.y + 5, kLaneLabelWidth - 10, kRulerHeight - 7};
  TipArea(frame.ui, "Clock", corner,
          {{"The clock",
            {{"Time stands still while you choose, and runs until your card lands. Everyone "
              "shares it: each column is one tick."}},
            IconPath("tick")}});
  const Rect state = corner.CutLeft(88, 4);
  frame.canvas.Fill(state, color, 5);
  frame.canvas.Icon(frame.running ? "play" : "pause", {state.x + 3, state.y + 3, 15, 15},
                    {.flash = frame.colors.ink});
  const char* still =
      frame.asking || frame.fight.player().activity == Activity::kIdle ? "PAUSED" : "HELD";
  const bool over = frame.fight.outcome != Outcome::kOngoing;
  frame.canvas.Text(
      frame.running ? "RUNNING" : (over ? "OVER" : still),
      {state.x + 19, state.y, state.w - 22, state.h},
      {.size = 13, .font = Font::kBold, .color = frame.colors.ink, .align = Align::kCenter});
  frame.canvas.Text(
      fmt::format("tick {}", frame.fight.tick), corner,
      {.size = 14, .color = frame.colors.muted, .align = Align::kCenter, .min_size = 11});
}

void Timescale::DrawRuler(const FightFrame& frame) const {
  Canvas& canvas = frame.canvas;
  const Rect track = ruler_.track;
  const int landing = frame.paused ? WindowEnd(frame) - frame.fight.tick : 0;
  const bool roomy = ruler_.tick_width >= 22;
  for (int ahead = 0; ruler_.X(frame.clock + ahead) < track.Right() - 12; ++ahead) {
    const double x = ruler_.X(frame.clock + ahead);
    const bool fifth = ahead % 5 == 0;
    canvas.Line({x, track.y - (fifth ? 6 : 4)}, {x, track.y}, frame.colors.steel, fifth ? 2 : 1);
    canvas.Line({x, track.y}, {x, track.Bottom()}, frame.colors.steel.Alpha(fifth ? 0.45 : 0.18));
    const bool marked = ahead == landing && ahead > 0;
    const bool crowded_out = landing > 0 && std::abs(ahead - landing) == 1;
    if (!marked && !roomy && (!fifth || crowded_out)) continue;
    const Rect box = Rect::Around({x, panel_.y + 13}, {ahead == 0 ? 32.0 : 22.0, 19});
    if (marked) canvas.Fill(box, frame.colors.amber, 5);
    const Color plain = fifth ? frame.colors.text : frame.colors.steel.Lighter(0.15);
    canvas.Text(ahead == 0 ? "now" : std::to_string(ahead), box,
                {.size = fifth || marked ? 14.0 : 12.0,
                 .font = fifth || marked ? Font::kBold : Font::kBody,
                 .color = marked ? frame.colors.ink : plain,
                 .align = Align::kCenter,
                 .min_size = 11});
  }
}

void Timescale::DrawLabel(const FightFrame& frame, const Lane& lane, Rect row) const {
  const Actor& actor = frame.fight.actors[lane.actor.slot()];
  if (actor.id != lane.actor) return;
  const std::string name = DisplayName(frame.content, actor.name);
  frame.Notice(frame.ui.Interact("Lane: " + name, row, {.focusable = false, .silent = true}),
               lane.actor);
  frame.landmarks["lane." + ScenarioName(frame.content, actor.name)] = row;
  Rect label{row.x + 6, row.y, kLaneLabelWidth - 12, row.h};
  const double side = lane_height_ < 30 ? 20 : 30;
  const Rect portrait = Rect::Around(label.CutLeft(side, 6).Center(), {side, side});
  if (actor.IsPlayer()) {
    frame.canvas.Picture(frame.look.player_art, portrait, {.fallback = "art/icons/heart.svg"});
  } else {
    frame.canvas.Picture(frame.content.actors[actor.def].art, portrait,
                         {.fallback = "art/fallback/figure.svg"});
  }

  frame.canvas.Text(name, label,
                    {.size = 15,
                     .font = Font::kBold,
                     .color = frame.IsFriend(actor.id) ? frame.colors.good : frame.colors.text,
                     .min_size = 12,
                     .may_cut = true});
}

/// Shades the ticks that pass before the player chooses again.
void Timescale::DrawWindow(const FightFrame& frame) const {
  if (WindowEnd(frame) <= frame.clock) return;
  const double right = ruler_.PinnedX(WindowEnd(frame));
  const Rect track = ruler_.track;
  frame.canvas.Fill({ruler_.NowX(), track.y, right - ruler_.NowX(), track.h},
                    frame.colors.ice.Alpha(0.13));
  frame.canvas.Line({right, track.y - 4}, {right, track.Bottom()}, frame.colors.ice.Alpha(0.7), 2);
}

/// Joins the player's marker to each move that it meets, or nearly meets.
void Timescale::DrawMeetings(const FightFrame& frame) const {
  const double top = LaneRect(0).Center().y;
  for (const ClashNote& note : frame.outlook.timeline().notes) {
    const Vec2 move{ruler_.PinnedX(note.tick), LaneRect(frame, note.enemy).Center().y};
    if (note.verdict == ClashVerdict::kClash) {
      const Rect beam{move.x - 3, top, 6, move.y - top};
      frame.canvas.Shadow(beam, frame.colors.clash.Alpha(0.8), 3, 10);
      frame.canvas.Fill(beam, frame.colors.clash.Lighter(0.4));
    } else {
      frame.canvas.DashedLine({move.x, top}, move, frame.colors.bad, 2, 4);
    }
  }
}

void Timescale::DrawVerdict(const FightFrame& frame, std::string_view prompt) const {
  const Rect row = LaneRect(0);
  const Timeline& timeline = frame.outlook.timeline();
  double free_from = ruler_.PinnedX(WindowEnd(frame)) + 22;
  RichText verdict;
  TagStyle style{.size = row.h < 30 ? 13.0 : 16.0, .edge = frame.colors.bad, .align = Align::kLeft};
  if (timeline.asks_at < 0 && timeline.steps < static_cast<int>(frame.outlook.intended().size())) {
    verdict = {{"The next card cannot be played then", frame.colors.bad}};
  } else if (const ClashNote* note = frame.outlook.BestNote()) {
    const bool clash = note->verdict == ClashVerdict::kClash;
    verdict = {{NoteText(*note), clash ? frame.colors.ink : frame.colors.bad}};
    if (clash) style.fill = style.edge = frame.colors.clash;
    free_from = std::max(free_from, ruler_.PinnedX(note->tick) + 10);
  }
  if (!verdict.empty()) {
    const Canvas::Scope above = frame.canvas.Layer();
    Vec2 anchor{free_from, row.Center().y};
    if (free_from + TagSize(frame.canvas, verdict, style).x > row.Right()) {
      style.align = Align::kRight;
      anchor = {ruler_.PinnedX(WindowEnd(frame)) - 16, panel_.y + 15};
    }
    frame.landmarks["verdict"] = DrawTag(frame.canvas, verdict, anchor, style);
    free_from = frame.landmarks["verdict"].Right();
  }
  const TextStyle help{.size = 14, .color = frame.colors.muted, .align = Align::kRight};
  const double width = frame.canvas.Measure(prompt, help).x + 16;
  for (const Mark& mark :
       timeline.lanes.empty() ? std::span<const Mark>{} : timeline.lanes[0].marks) {
    free_from = std::max(free_from, ruler_.PinnedX(mark.tick) + 20);
  }
  if (prompt.empty() || free_from + width + 12 > row.Right()) return;
  const Rect box = Rect::Around({row.Right() - 4 - (width / 2), row.Center().y}, {width, 20});
  frame.canvas.Fill(box, frame.colors.ink.Alpha(0.85), 5);
  frame.canvas.Text(prompt, box.Inset(7, 0), help);
}

}  // namespace tickclash::ui::combat
