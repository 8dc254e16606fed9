#pragma once

#include <vector>

#include "arena/match.hpp"
#include "ui/audio/sound.hpp"
#include "ui/kit/geometry.hpp"

namespace tickclash::ui {

/// A match unfolding in time: it runs the engine's ticks, and keeps what is needed to draw between
/// them. Places are in cells, with a cell's centre at its whole coordinates; times are in ticks.
class MatchPlayback {
 public:
  /// A bot on its way to where the engine has it.
  struct Piece {
    Vec2 place;
    double angle = 0;
    double scale = 1;
    Vec2 last_step;
    double stepped_at = 0;
    Vec2 wall_touch;
    double touches_wall_until = 0;
  };

  /// An event, with when and where it happened.
  struct Moment {
    arena::MatchEvent event;
    double time = 0;
    Vec2 place;
  };

  /// A cell that a bot has left.
  struct Footprint {
    int bot = 0;
    double time = 0;
    Vec2 place;
  };

  MatchPlayback(const arena::ArenaDef& arena, arena::Bout bout);

  /// Returns the sounds of that time.
  std::vector<Sound> Advance(double ticks);
  /// Moves the pieces this share (0 to 1) of the way to their places.
  void Glide(double share);
  void SkipToEnd();

  const arena::Match& match() const { return match_; }
  const arena::Bout& bout() const { return bout_; }
  double time() const { return time_; }
  const std::vector<Piece>& pieces() const { return pieces_; }
  /// The events of the last moments, oldest first.
  const std::vector<Moment>& recent() const { return recent_; }
  const std::vector<Footprint>& footprints() const { return footprints_; }
  /// The latest collisions begun and rerolls, oldest first.
  const std::vector<Moment>& log() const { return log_; }

  /// Where the two meet.
  Vec2 PlaceOf(const arena::Collision& collision) const;

 private:
  void Tick(std::vector<Sound>& sounds);
  Moment Witness(const arena::MatchEvent& event, std::vector<Sound>& sounds);
  /// Where a bot should stand, and how many share the spot.
  std::pair<Vec2, int> StandOf(int bot) const;

  arena::Bout bout_;
  arena::Match match_;
  double time_ = 0;
  std::vector<Piece> pieces_;
  std::vector<Moment> recent_;
  std::vector<Footprint> footprints_;
  std::vector<Moment> log_;
};

}  // namespace tickclash::ui
