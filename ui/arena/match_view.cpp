#include "ui/arena/match_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "defs/game.hpp"
#include "ui/app/app.hpp"
#include "ui/arena/board.hpp"
#include "ui/arena/bot_token.hpp"
#include "ui/arena/panels.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/motion.hpp"
#include "ui/kit/prompts.hpp"

namespace tickclash::ui {
namespace {

constexpr std::array<double, 5> kArenaSpeeds = {0.5, 1, 2, 4, 8};
/// The last bot falls before the winner's panel covers it.
constexpr double kWinnerDelay = 0.6;

}  // namespace

MatchView::MatchView(std::shared_ptr<const Game> game, MatchShow show)
    : game_(std::move(game)),
      show_(std::move(show)),
      playback_(game_->arena, show_.bout),
      pace_(game_->arena, show_.bout,
            1000.0 * show_.seconds / std::max(game_->content.rules.tick_ms, 1)) {}

void MatchView::Show(std::shared_ptr<const Game> game, MatchShow show) {
  const int speed = speed_;
  *this = MatchView(std::move(game), std::move(show));
  speed_ = speed;
}

bool MatchView::Frame(Ui& ui) {
  Advance(ui);
  Canvas& canvas = ui.canvas();
  Backdrop(canvas, "art/rooms/arena.svg", 0.25);

  const Rect bounds = ui.Bounds();
  Rect room = Rect::Around(bounds.Center(), {std::min(bounds.w, 1440.0), std::min(bounds.h, 860.0)})
                  .Inset(14);
  const Rect left = room.CutLeft(324, 16);
  const Rect right = room.CutRight(288, 16);
  DrawHeader(canvas, room.CutTop(40, 8));
  const Rect controls = room.CutBottom(44, 10);
  DrawArenaBoard(ui, room, playback_, show_.backed);
  Controls(ui, controls);
  const bool next = seconds_since_end_ >= kWinnerDelay && DrawWinner(ui, room);
  DrawArenaLeaderboard(ui, left, leaderboard_scroll_, playback_, show_.leaderboard);
  DrawCollisionLog(ui, right, log_scroll_, playback_);
  return next;
}

void MatchView::Advance(Ui& ui) {
  constexpr double kLongestCelebration = 2;
  constexpr double kLongestHop = 0.6;
  constexpr double kHopRate = 1.7;
  const bool ended = match().winner().has_value();
  const double ticks_a_second =
      10.0 * ui.app().settings().speed / std::max(game_->content.rules.tick_ms, 1);
  double ticks = ui.dt() * ticks_a_second * (ended ? 1 : kArenaSpeeds[speed_]);
  if (!paused_) ticks = pace_.TicksIn(ticks, playback_.time());
  // Pieces finish their hop in a pause too, so that each rests on its cell.
  playback_.Glide(ui.reduced_motion() ? 1 : Approach(0.0, 1.0, kHopRate, ticks));
  seconds_at_rest_ = paused_ && ticks_to_step_ <= 0 ? seconds_at_rest_ + ui.dt() : 0;
  if (paused_) {
    ticks = std::min(ticks, ticks_to_step_);
    ticks_to_step_ -= ticks;
  }
  std::vector<Sound> sounds = playback_.Advance(ticks);
  if (ended && (!paused_ || seconds_since_end_ < kLongestCelebration)) {
    const double before = std::exchange(seconds_since_end_, seconds_since_end_ + ui.dt());
    if (before < kWinnerDelay && seconds_since_end_ >= kWinnerDelay) {
      const bool lost_bet = show_.backed && show_.backed != match().winner();
      sounds.push_back(lost_bet ? Sound::kDefeat : Sound::kVictory);
    }
  }
  std::sort(sounds.begin(), sounds.end());
  sounds.erase(std::unique(sounds.begin(), sounds.end()), sounds.end());
  for (const Sound sound : sounds) ui.Play(sound);

  const bool moving =
      ended ? seconds_since_end_ < kLongestCelebration : seconds_at_rest_ < kLongestHop;
  if (moving) ui.KeepAnimating();
}

void MatchView::DrawHeader(Canvas& canvas, Rect rect) const {
  const Palette& colors = canvas.colors();
  Plate(canvas, rect);
  rect = rect.Inset(14, 4);
  const Rect status = rect.CutRight(210, 8);
  const std::string clock = fmt::format("New roll in {} ticks", match().ticks_to_reroll());
  if (paused_ || !match().winner()) {
    canvas.Text(paused_ ? "PAUSED" : clock, status,
                {.font = paused_ ? Font::kBold : Font::kBody,
                 .color = paused_ ? colors.accent : colors.muted,
                 .align = Align::kRight});
  }
  canvas.Text(show_.caption, rect,
              {.size = 23, .font = Font::kTitle, .color = colors.accent, .may_cut = true});
}

void MatchView::Controls(Ui& ui, Rect rect) {
  const bool running = !match().winner();
  rect = Rect::Around(rect.Center(), {std::min(rect.w, 608.0), rect.h});
  if (IconButton(ui, "Menu", rect.CutLeft(44, 14),
                 {.icon = "settings", .tip = WithKey(ui, "", Control::kBack)})) {
    ui.app().top()->Back(ui.app());
  }
  // Space would otherwise press whatever has the focus.
  const bool space = running && ui.Take(Control::kProceed);
  if (Button(ui, paused_ ? "Resume" : "Pause", rect.CutLeft(132, 6),
             {.icon = paused_ ? "play" : "pause",
              .tip = WithKey(ui, "", Control::kProceed),
              .text_size = 18}) ||
      space) {
    paused_ = !paused_;
  }
  if (IconButton(ui, "Step", rect.CutLeft(44, 14),
                 {.icon = "step",
                  .enabled = running,
                  .hotkey = Control::kMatchStep,
                  .tip = "Runs one tick."})) {
    paused_ = true;
    ticks_to_step_ += 1;
  }
  if (IconButton(ui, "Skip to the result", rect.CutRight(44, 14),
                 {.icon = "skip", .enabled = running, .hotkey = Control::kSkip})) {
    playback_.SkipToEnd();
    seconds_since_end_ = kWinnerDelay - 0.01;
    ui.KeepAnimating();
  }
  const int count = kArenaSpeeds.size();
  for (int speed = 0; speed < count; ++speed) {
    const ButtonStyle style{
        .selected = speed == speed_, .hotkey = ChoiceControl(speed), .text_size = 17};
    const std::string label = speed == 0 ? "½×" : fmt::format("{}×", kArenaSpeeds[speed]);
    if (Button(ui, label, rect.Column(speed, count, 4), style)) speed_ = speed;
  }
}

bool MatchView::DrawWinner(Ui& ui, Rect board) const {
  Canvas& canvas = ui.canvas();
  const int winner = *match().winner();
  const arena::Bot& bot = match().bots()[winner];
  const Color color = BotColor(ui.colors(), show_.bout.lineup[winner]);
  const double shown = ui.reduced_motion() ? 1 : Progress(seconds_since_end_, kWinnerDelay, 0.35);
  const auto layer = canvas.Layer();
  const auto fade = canvas.Fade(shown);
  Rect rect = Rect::Around(board.Center() + Vec2{0, 24 * (1 - EaseOut(shown))}, {400, 330});
  Panel(canvas, rect);
  rect = rect.Inset(24);

  const Vec2 center = rect.CutTop(124, 4).Center();
  const double spin =
      ui.reduced_motion() ? 0 : EaseOut(Progress(seconds_since_end_, kWinnerDelay, 1.3));
  canvas.Glow(center, 130, color.Alpha(0.5));
  for (int ray = 0; ray < 16; ++ray) {
    canvas.Diamond(center + OnDial(ray * 22.5 + 90 * spin, 62), ray % 2 == 0 ? 5 : 3,
                   ui.colors().amber);
  }
  DrawBotToken(canvas, center, 46, {.color = color, .value = bot.value});
  canvas.Text(bot.def->name + " wins", rect.CutTop(54),
              {.size = 40,
               .font = Font::kTitle,
               .color = color,
               .align = Align::kCenter,
               .min_size = 20,
               .may_cut = true});
  const std::string tally =
      fmt::format("{} {} won", bot.wins, bot.wins == 1 ? "collision" : "collisions");
  canvas.Text(show_.verdict.empty() ? tally : show_.verdict, rect.CutTop(36),
              {.size = 20, .align = Align::kCenter});
  return Button(ui, show_.next_label, rect.CutBottom(46).Inset(70, 0),
                {.kind = ButtonKind::kPrimary, .preferred = true});
}

}  // namespace tickclash::ui
