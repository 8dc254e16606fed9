#include "ui/arena/playback.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/kit/motion.hpp"

namespace tickclash::ui {
namespace {

constexpr double kMomentTicks = 20;
constexpr std::size_t kArenaLogLength = 60;
/// How far from a meeting's centre each bot stands, in cells.
constexpr double kStandOff = 0.34;

Vec2 CellPlace(arena::Cell cell) { return {1.0 * cell.x, 1.0 * cell.y}; }
double DialAngle(Vec2 way) { return std::atan2(way.x, -way.y) * 180 / kPi; }

}  // namespace

MatchPlayback::MatchPlayback(const arena::ArenaDef& arena, arena::Bout bout)
    : bout_(std::move(bout)), match_(arena, bout_), pieces_(bout_.lineup.size()) {
  Glide(1);
}

std::vector<Sound> MatchPlayback::Advance(double ticks) {
  std::vector<Sound> sounds;
  time_ += ticks;
  while (!match_.winner() && match_.tick() + 1 <= time_) Tick(sounds);
  const auto past = [this](const auto& trace) { return time_ - trace.time > kMomentTicks; };
  std::erase_if(recent_, past);
  std::erase_if(footprints_, past);
  return sounds;
}

void MatchPlayback::SkipToEnd() {
  std::vector<Sound> unheard;
  while (!match_.winner()) {
    Tick(unheard);
    unheard.clear();
    recent_.clear();
    footprints_.clear();
  }
  time_ = std::max<double>(time_, match_.tick());
  Glide(1);
}

void MatchPlayback::Tick(std::vector<Sound>& sounds) {
  match_.Tick();
  for (int at = 0; at < std::ssize(pieces_); ++at) {
    const arena::Bot& bot = match_.bots()[at];
    if (!bot.Stepped()) continue;
    pieces_[at].last_step = CellPlace(bot.cell) - CellPlace(bot.previous_cell);
    pieces_[at].stepped_at = match_.tick();
    footprints_.push_back({at, pieces_[at].stepped_at, CellPlace(bot.previous_cell)});
  }
  for (const arena::MatchEvent& event : match_.events()) recent_.push_back(Witness(event, sounds));
  if (log_.size() > kArenaLogLength) log_.erase(log_.begin(), log_.end() - kArenaLogLength);
}

MatchPlayback::Moment MatchPlayback::Witness(const arena::MatchEvent& event,
                                             std::vector<Sound>& sounds) {
  Moment moment{.event = event, .time = 1.0 * match_.tick()};
  if (const auto* bounce = std::get_if<arena::Bounced>(&event)) {
    moment.place = CellPlace(bounce->cell) + CellPlace(bounce->wall) * 0.5;
    pieces_[bounce->bot].wall_touch = CellPlace(bounce->cell) + CellPlace(bounce->wall) * 0.25;
    pieces_[bounce->bot].touches_wall_until = moment.time + 0.8;
    sounds.push_back(bounce->bot % 2 == 0 ? Sound::kTick : Sound::kTock);
  } else if (const auto* began = std::get_if<arena::CollisionBegan>(&event)) {
    moment.place = PlaceOf(began->collision);
    log_.push_back(moment);
    sounds.push_back(Sound::kHit);
  } else if (const auto* settled = std::get_if<arena::CollisionSettled>(&event)) {
    moment.place = PlaceOf(settled->collision);
    const bool tie = settled->collision.outcome == arena::Collision::Outcome::kTie;
    sounds.push_back(tie ? Sound::kBlocked : Sound::kDeath);
  } else {
    if (log_.empty() || log_.back().event.index() != event.index()) log_.push_back(moment);
    sounds.push_back(Sound::kShuffle);
  }
  return moment;
}

Vec2 MatchPlayback::PlaceOf(const arena::Collision& collision) const {
  const Vec2 cell = CellPlace(match_.bots()[collision.first].cell);
  return collision.crossed ? cell - pieces_[collision.first].last_step * 0.5 : cell;
}

std::pair<Vec2, int> MatchPlayback::StandOf(int bot) const {
  const Piece& piece = pieces_[bot];
  if (time_ < piece.touches_wall_until) return {piece.wall_touch, 1};
  for (const arena::Collision& collision : match_.collisions()) {
    if (!collision.crossed || !collision.Involves(bot)) continue;
    return {PlaceOf(collision) - piece.last_step * (1.2 * kStandOff / Length(piece.last_step)), 2};
  }

  // Those in one cell stand in a ring, the latest to arrive on the side that it came from.
  const arena::Cell cell = match_.bots()[bot].cell;
  std::vector<int> crowd;
  for (int other = 0; other < std::ssize(pieces_); ++other) {
    if (match_.bots()[other].alive && match_.bots()[other].cell == cell) crowd.push_back(other);
  }
  const int count = static_cast<int>(crowd.size());
  if (count == 1) return {CellPlace(cell), 1};
  std::sort(crowd.begin(), crowd.end(), [this](int a, int b) {
    return std::pair(pieces_[a].stepped_at, a) > std::pair(pieces_[b].stepped_at, b);
  });
  const auto turn = static_cast<double>(std::find(crowd.begin(), crowd.end(), bot) - crowd.begin());
  const double angle = DialAngle(pieces_[crowd.front()].last_step) + 180 + 360 * turn / count;
  return {CellPlace(cell) + OnDial(angle, kStandOff), count};
}

void MatchPlayback::Glide(double share) {
  for (int at = 0; at < std::ssize(pieces_); ++at) {
    const arena::Bot& bot = match_.bots()[at];
    if (!bot.alive) continue;
    Piece& piece = pieces_[at];
    const auto [stand, sharing] = StandOf(at);
    piece.place = Lerp(piece.place, stand, share);
    piece.scale = Lerp(piece.scale, sharing == 1 ? 1 : (sharing == 2 ? 0.88 : 0.72), share);
    piece.angle += share * std::remainder(DialAngle(CellPlace(bot.heading)) - piece.angle, 360);
  }
}

}  // namespace tickclash::ui
