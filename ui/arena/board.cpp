#include "ui/arena/board.hpp"

#include <algorithm>
#include <cmath>

#include "arena/logic.hpp"
#include "ui/arena/bot_token.hpp"
#include "ui/arena/sums.hpp"
#include "ui/kit/motion.hpp"

namespace tickclash::ui {
namespace {

class BoardPainter {
 public:
  BoardPainter(Ui& ui, Rect room, const MatchPlayback& playback)
      : canvas_(ui.canvas()),
        colors_(ui.colors()),
        playback_(playback),
        match_(playback.match()),
        calm_(ui.reduced_motion()),
        cell_(std::floor(std::min({(room.w - 2 * kWall) / match_.arena().width,
                                   (room.h - 2 * kWall) / match_.arena().height, kLargestCell}))),
        floor_(Rect::Around(room.Center(),
                            {cell_ * match_.arena().width, cell_ * match_.arena().height})) {}

  void Paint(std::optional<int> marked) {
    PaintWalls();
    PaintFloor();
    PaintFootprints();
    for (int bot = 0; bot < std::ssize(match_.bots()); ++bot) {
      if (match_.bots()[bot].alive) PaintBot(bot, bot == marked);
    }
    for (const MatchPlayback::Moment& moment : playback_.recent()) {
      const double age = playback_.time() - moment.time;
      std::visit([&](const auto& event) { PaintEvent(event, At(moment.place), age); },
                 moment.event);
    }
    for (const arena::Collision& collision : match_.collisions()) {
      if (collision.begun) PaintSums(collision);
    }
  }

 private:
  static constexpr double kWall = 16;
  static constexpr double kLargestCell = 120;
  /// Below this, a cell has no room for the operator's name.
  static constexpr double kLabelledCell = 52;

  Vec2 At(Vec2 place) const { return floor_.Origin() + (place + Vec2{0.5, 0.5}) * cell_; }
  double TokenRadius() const { return cell_ * 0.37; }
  Color ColorOf(int bot) const { return BotColor(colors_, playback_.bout().lineup[bot]); }

  void PaintWalls() {
    const Rect outside = floor_.Inset(-kWall);
    canvas_.Shadow(outside, colors_.ink.Alpha(0.8), 10, 22);
    canvas_.Box(outside, {.fill = colors_.brass.Darker(0.3),
                          .fill_bottom = colors_.umber.Darker(0.25),
                          .radius = 10,
                          .border = colors_.ink,
                          .border_width = 2});
    canvas_.Stroke(outside.Inset(2), colors_.amber.Alpha(0.45), 8, 1.5);
    canvas_.Fill(floor_.Inset(-3), colors_.ink, 3);
    const Rect line = floor_.Inset(-kWall / 2 - 1);
    const auto rivet = [&](Vec2 at) {
      canvas_.Circle(at + Vec2{0, 1}, 3, colors_.ink.Alpha(0.7));
      canvas_.Circle(at, 2.4, colors_.amber.Darker(0.1));
    };
    for (int x = 0; x <= match_.arena().width; ++x) {
      for (const double y : {line.y, line.Bottom()}) rivet({floor_.x + x * cell_, y});
    }
    for (int y = 0; y <= match_.arena().height; ++y) {
      for (const double x : {line.x, line.Right()}) rivet({x, floor_.y + y * cell_});
    }
  }

  void PaintFloor() {
    for (int y = 0; y < match_.arena().height; ++y) {
      for (int x = 0; x < match_.arena().width; ++x) {
        const Rect tile = Rect::Around(At({1.0 * x, 1.0 * y}), {cell_ - 2, cell_ - 2});
        const Color stone = colors_.night.Toward(colors_.slate, (x + y) % 2 == 0 ? 0.8 : 0.4);
        canvas_.Box(tile, {.fill = stone, .fill_bottom = stone.Darker(0.12), .radius = 3});
      }
    }
    canvas_.Glow(floor_.Center(), std::min(floor_.w, floor_.h) * 0.5, colors_.amber.Alpha(0.1));
    // A clock's dial is inlaid in the floor, and fills up toward the next roll.
    const double radius = std::min(floor_.w, floor_.h) * 0.36;
    canvas_.Ring(floor_.Center(), radius, colors_.brass.Alpha(0.16), 2);
    canvas_.Ring(floor_.Center(), radius * 0.86, colors_.brass.Alpha(0.1), 1);
    constexpr int kMarks = 24;
    const int left = kMarks * match_.ticks_to_reroll() / match_.arena().reroll_ticks;
    for (int mark = 0; mark < kMarks; ++mark) {
      canvas_.Diamond(floor_.Center() + OnDial(mark * 360.0 / kMarks, radius * 0.93),
                      radius * 0.035, colors_.brass.Alpha(mark < kMarks - left ? 0.5 : 0.12));
    }
  }

  /// Tiles stay lit for a moment, which shows each bot's path and pace.
  void PaintFootprints() {
    for (const MatchPlayback::Footprint& print : playback_.footprints()) {
      const double light = 1 - Progress(playback_.time(), print.time, 10);
      if (light <= 0) continue;
      canvas_.Fill(Rect::Around(At(print.place), {cell_ - 2, cell_ - 2}),
                   ColorOf(print.bot).Alpha(0.26 * light), 3);
    }
  }

  void PaintBot(int index, bool marked) {
    const arena::Bot& bot = match_.bots()[index];
    const MatchPlayback::Piece& piece = playback_.pieces()[index];
    const Vec2 center = At(piece.place);
    const double radius = TokenRadius();
    canvas_.Blob(Rect::Around(center + Vec2{0, radius * 0.45}, {radius * 2.6, radius * 2}),
                 colors_.ink.Alpha(0.8));
    canvas_.Glow(center, cell_ * 0.8, ColorOf(index).Alpha(bot.value ? 0.3 : 0.12));
    if (marked) canvas_.Ring(center, radius * 1.3, colors_.amber, 3);
    DrawBotToken(canvas_, center, radius, {ColorOf(index), bot.value, piece.angle, piece.scale});
    // In a collision the sums name the operator.
    if (cell_ < kLabelledCell || match_.IsPaused(index)) return;
    const bool points_down = bot.heading == arena::Cell{0, 1};
    const Rect plate = Rect::Around(center + Vec2{0, points_down ? -radius : radius}, {46, 17});
    canvas_.Box(plate, {.fill = colors_.ink, .radius = 5, .border = ColorOf(index).Darker(0.3)});
    canvas_.Text(arena::OperatorName(bot.def->op), plate,
                 {.size = 12,
                  .font = Font::kBold,
                  .color = ColorOf(index).Lighter(0.3),
                  .align = Align::kCenter,
                  .min_size = 12,
                  .floating = true});
  }

  /// Specks flying out from a point while `progress` runs from 0 to 1.
  void PaintSparks(Vec2 from, double reach, int count, double progress, Color color) {
    if (calm_) return;
    for (int spark = 0; spark < count; ++spark) {
      const double distance = reach * (0.6 + 0.1 * (spark * 7 % 5)) * EaseOut(progress);
      canvas_.Diamond(from + OnDial(spark * 137.5, distance), spark % 3 == 0 ? 5 : 3,
                      color.Alpha(1 - EaseIn(progress)));
    }
  }

  void PaintEvent(const arena::Bounced& bounce, Vec2 at, double age) {
    const double progress = Progress(age, 0, 6);
    if (progress >= 1) return;
    const Color light = ColorOf(bounce.bot).Lighter(0.3).Alpha(1 - progress);
    const Vec2 cell = At({1.0 * bounce.cell.x, 1.0 * bounce.cell.y});
    const double to_wall = (cell_ + kWall) / 2;
    if (bounce.wall.x != 0) {
      canvas_.Fill(Rect::Around(cell + Vec2{bounce.wall.x * to_wall, 0}, {kWall - 4, cell_}), light,
                   5);
    }
    if (bounce.wall.y != 0) {
      canvas_.Fill(Rect::Around(cell + Vec2{0, bounce.wall.y * to_wall}, {cell_, kWall - 4}), light,
                   5);
    }
    canvas_.Glow(at, cell_ * 0.8, light.Alpha(0.6));
    PaintSparks(at, cell_ * 0.5, 6, progress, light);
  }

  void PaintEvent(const arena::CollisionBegan& /*began*/, Vec2 at, double age) {
    const double progress = Progress(age, 0, 5);
    if (progress >= 1) return;
    canvas_.Glow(at, cell_ * 1.3, colors_.amber.Alpha(0.7 * (1 - progress)));
    PaintSparks(at, cell_ * 1.1, 12, progress, colors_.amber);
  }

  void PaintEvent(const arena::CollisionSettled& settled, Vec2 at, double age) {
    const double progress = Progress(age, 0, 8);
    if (progress >= 1) return;
    if (settled.collision.outcome == arena::Collision::Outcome::kTie) {
      const Rect box =
          Rect::Around(at - Vec2{0, cell_ * 0.6 + (calm_ ? 0 : 16 * progress)}, {90, 34});
      const auto fade = canvas_.Fade(1 - EaseIn(progress));
      canvas_.Text("TIE", box,
                   {.size = 24,
                    .font = Font::kBold,
                    .color = colors_.silver,
                    .align = Align::kCenter,
                    .outline = colors_.ink,
                    .floating = true});
      return;
    }
    const int loser = settled.collision.loser();
    const MatchPlayback::Piece& piece = playback_.pieces()[loser];
    const double spin = calm_ ? 0 : EaseOut(progress);
    DrawBotToken(canvas_, At(piece.place), TokenRadius(),
                 {.color = ColorOf(loser),
                  .value = match_.bots()[loser].value,
                  .angle = piece.angle + 270 * spin,
                  .scale = piece.scale * (1 - 0.8 * spin),
                  .alpha = 1 - progress,
                  .flash = kWhite.Alpha(1 - 3 * progress)});
    canvas_.Glow(At(piece.place), cell_ * 1.6, ColorOf(loser).Alpha(0.8 * (1 - progress)));
    PaintSparks(At(piece.place), cell_ * 1.7, 22, progress, ColorOf(loser));
  }

  void PaintEvent(const arena::Rerolled& /*rerolled*/, Vec2 /*at*/, double age) {
    const double progress = Progress(age, 0, 10);
    if (progress >= 1) return;
    const auto fade = canvas_.Fade(1 - EaseIn(progress));
    if (!calm_) canvas_.Fill(floor_, colors_.ice.Alpha(0.22 * (1 - EaseOut(progress))));
    canvas_.Text("Rolled again", Rect::Around(floor_.Center(), {360, 60}),
                 {.size = 44,
                  .font = Font::kTitle,
                  .color = colors_.ice,
                  .align = Align::kCenter,
                  .outline = colors_.ink,
                  .floating = true});
  }

  /// A plate over the pair, or under it at the top of the grid.
  void PaintSums(const arena::Collision& collision) {
    constexpr double kLine = 26;
    const double age = match_.arena().pause_ticks - collision.ticks_left;
    const std::vector<CollisionSum> sums = SumsShown(playback_, collision, age);
    const Vec2 size{172, kLine * static_cast<double>(sums.size()) + 10};
    const Vec2 at = At(playback_.PlaceOf(collision));
    const double gap = cell_ * 0.72;
    const bool above = at.y - gap - 2 * kLine - 10 > floor_.y - kWall;
    Rect plate{at.x - size.x / 2, above ? at.y - gap - size.y : at.y + gap, size.x, size.y};
    plate.x = std::max(floor_.x - kWall, std::min(plate.x, floor_.Right() + kWall - size.x));
    // In a crowd the earlier plate stays legible, and the log has the rest.
    const auto covers = [&](Rect other) { return !plate.Intersect(other).Empty(); };
    if (std::any_of(plates_.begin(), plates_.end(), covers)) return;
    plates_.push_back(plate);

    canvas_.Diamond({at.x, above ? plate.Bottom() : plate.y}, 8, colors_.brass);
    canvas_.Box(plate,
                {.fill = colors_.ink, .radius = 7, .border = colors_.brass, .border_width = 1.5});
    Rect lines = plate.Inset(6, 5);
    for (const CollisionSum& sum : sums) {
      canvas_.Text(sum.text, lines.CutTop(kLine),
                   {.size = 19,
                    .font = Font::kBold,
                    .color = ColorOf(sum.bot).Lighter(0.2),
                    .align = Align::kCenter,
                    .floating = true});
    }
  }

  Canvas& canvas_;
  const Palette& colors_;
  const MatchPlayback& playback_;
  const arena::Match& match_;
  bool calm_;
  double cell_;
  Rect floor_;
  std::vector<Rect> plates_;
};

}  // namespace

void DrawArenaBoard(Ui& ui, Rect room, const MatchPlayback& playback, std::optional<int> marked) {
  BoardPainter(ui, room, playback).Paint(marked);
}

}  // namespace tickclash::ui
