#include "ui/arena/panels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "arena/logic.hpp"
#include "ui/arena/bot_token.hpp"
#include "ui/arena/sums.hpp"
#include "ui/kit/decor.hpp"

namespace tickclash::ui {
namespace {

constexpr double kStandingHeight = 66;
constexpr double kLogLine = 23;
constexpr double kArenaRowGap = 6;

/// Draws the frame and heading, and returns the room below.
Rect OpenArenaPanel(Canvas& canvas, Rect rect, std::string_view heading) {
  Panel(canvas, rect);
  Rect inside = rect.Inset(18);
  Heading(canvas, heading, inside.CutTop(36, 6), 25);
  inside.w += ScrollArea::kBarWidth / 2;
  return inside;
}

/// Titles, wins and losses are cut from the right of `row`.
void DrawTallies(Canvas& canvas, Rect& row, const std::array<std::string, 3>& cells,
                 TextStyle style) {
  style.align = Align::kRight;
  style.min_size = 11;
  for (int column = 2; column >= 0; --column)
    canvas.Text(cells[column], row.CutRight(37, 5), style);
}

/// Keeps to four characters: 12345 is "12k".
std::string ShortCount(std::int64_t count) {
  if (count < 10'000) return std::to_string(count);
  return count < 1'000'000 ? fmt::format("{}k", count / 1000)
                           : fmt::format("{}M", std::min<std::int64_t>(count / 1'000'000, 999));
}

void DrawStanding(Ui& ui, Rect row, const MatchPlayback& playback, int roster_index,
                  const arena::Standing& standing) {
  Canvas& canvas = ui.canvas();
  const auto& bots = playback.match().bots();
  const std::vector<int>& lineup = playback.bout().lineup;
  const auto bot = bots.begin() + (std::ranges::find(lineup, roster_index) - lineup.begin());
  // One in the match may have been tampered with.
  const arena::BotDef& def =
      bot != bots.end() ? *bot->def : playback.match().arena().bots[roster_index];
  const bool fighting = bot != bots.end() && bot->alive;
  const Color color = BotColor(ui.colors(), roster_index);
  TipArea(ui, def.name, row, {BotTip(def)});
  if (fighting) {
    Plate(canvas, row, color.Alpha(0.55));
  } else {
    Well(canvas, row);
  }

  row = row.Inset(8, 7);
  const Vec2 face = row.CutLeft(42, 8).Center();
  DrawBotToken(canvas, face, 19,
               {.color = color,
                .value = bot == bots.end() ? std::nullopt : std::optional(bot->value),
                .alpha = fighting ? 1 : 0.3});
  if (bot != bots.end() && !fighting) canvas.Icon("skull", Rect::Around(face, {26, 26}));
  const Color muted = ui.colors().muted;
  canvas.Text(fmt::format("{}  ·  steps every {}", arena::OperatorName(def.op), def.speed),
              row.CutBottom(20), {.size = 14, .color = muted});
  DrawTallies(canvas, row,
              {ShortCount(standing.titles), ShortCount(standing.wins), ShortCount(standing.losses)},
              {.size = 16, .color = fighting ? Color{} : muted});
  canvas.Text(
      def.name, row,
      {.size = 18, .font = Font::kBold, .color = fighting ? color : muted, .may_cut = true});
}

double LogEntryHeight(const MatchPlayback::Moment& moment) {
  return (std::holds_alternative<arena::CollisionBegan>(moment.event) ? 3 : 1) * kLogLine + 14;
}

void DrawLoggedCollision(Canvas& canvas, Rect rect, const MatchPlayback& playback,
                         const arena::Collision& collision, double age) {
  const Palette& colors = canvas.colors();
  const auto name = [&](int bot) { return playback.match().bots()[bot].def->name; };
  const std::vector<CollisionSum> sums = SumsShown(playback, collision, age);
  const bool settled = age >= playback.match().arena().pause_ticks;
  Plate(canvas, rect, settled ? Color{} : colors.brass);
  rect = rect.Inset(10, 7);
  for (const std::size_t turn : {0, 1}) {
    const int bot = turn == 0 ? collision.first : collision.second;
    Rect line = rect.CutTop(kLogLine);
    const Rect sum = line.CutRight(124);
    if (turn < sums.size()) {
      canvas.Text(sums[turn].text, sum, {.font = Font::kBold, .align = Align::kRight});
    }
    canvas.Text(name(bot), line,
                {.font = Font::kBold,
                 .color = BotColor(colors, playback.bout().lineup[bot]),
                 .may_cut = true});
  }
  if (!settled) return;
  const bool tie = collision.outcome == arena::Collision::Outcome::kTie;
  canvas.Text(tie ? "A tie: both go on" : name(collision.winner()) + " wins", rect,
              {.size = 15, .color = tie ? colors.muted : colors.accent, .may_cut = true});
}

}  // namespace

void DrawArenaLeaderboard(Ui& ui, Rect rect, ScrollArea& scroll, const MatchPlayback& playback,
                          arena::Leaderboard before) {
  const std::vector<arena::BotDef>& roster = playback.match().arena().bots;
  for (const arena::BotDef& bot : roster) before.Add({.name = bot.name});
  arena::Leaderboard board = std::move(before);
  board.Record(playback.match());

  Rect inside = OpenArenaPanel(ui.canvas(), rect, "Leaderboard");
  Rect headings = inside.CutTop(20, 2);
  const double height =
      static_cast<double>(roster.size()) * (kStandingHeight + kArenaRowGap) - kArenaRowGap;
  headings.CutRight(8 + ScrollArea::kBarWidth);
  DrawTallies(ui.canvas(), headings, {"Titles", "Won", "Lost"},
              {.size = 13, .color = ui.colors().muted});
  scroll.Show(ui, inside, height, [&](Rect rows) {
    for (const arena::Standing& standing : board.standings()) {
      // The profile also remembers bots that have left the roster.
      const auto def = std::find_if(roster.begin(), roster.end(), [&](const arena::BotDef& bot) {
        return bot.name == standing.name;
      });
      if (def == roster.end()) continue;
      DrawStanding(ui, rows.CutTop(kStandingHeight, kArenaRowGap), playback,
                   static_cast<int>(def - roster.begin()), standing);
    }
  });
}

void DrawCollisionLog(Ui& ui, Rect rect, ScrollArea& scroll, const MatchPlayback& playback) {
  Canvas& canvas = ui.canvas();
  Rect inside = OpenArenaPanel(canvas, rect, "Collisions");
  canvas.Text(
      "When two bots meet, the faster applies its operator to their values, and wins on 1. If not, "
      "the other tries.",
      inside.CutTop(78, 4).Inset(4, 0),
      {.size = 15, .color = ui.colors().muted, .valign = VAlign::kTop, .wrap = true});
  const std::vector<MatchPlayback::Moment>& log = playback.log();
  double height = 0;
  for (const MatchPlayback::Moment& moment : log) height += LogEntryHeight(moment) + kArenaRowGap;
  scroll.Show(ui, inside, height, [&](Rect rows) {
    for (auto moment = log.rbegin(); moment != log.rend(); ++moment) {
      const Rect row = rows.CutTop(LogEntryHeight(*moment), kArenaRowGap);
      if (row.Intersect(inside).Empty()) continue;
      if (const auto* began = std::get_if<arena::CollisionBegan>(&moment->event)) {
        DrawLoggedCollision(canvas, row, playback, began->collision,
                            playback.time() - moment->time);
      } else {
        canvas.Text("All rolled again", row,
                    {.size = 15, .color = ui.colors().ice, .align = Align::kCenter});
      }
    }
  });
}

}  // namespace tickclash::ui
