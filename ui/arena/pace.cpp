#include "ui/arena/pace.hpp"

#include <algorithm>

namespace tickclash::ui {

MatchPace::MatchPace(const arena::ArenaDef& arena, const arena::Bout& bout, double limit) {
  if (limit <= 0) return;
  for (arena::Match match(arena, bout); !match.winner(); match.Tick()) {
    decisive_.push_back(std::ranges::any_of(match.collisions(), [](const arena::Collision& one) {
      return one.begun && one.outcome != arena::Collision::Outcome::kTie;
    }));
  }
  const auto all = static_cast<double>(decisive_.size());
  if (all <= limit) return;
  const auto decisive = static_cast<double>(std::ranges::count(decisive_, true));
  decisive_rate_ = std::clamp(decisive / (limit / 2), 1.0, all / limit);
  idle_rate_ =
      std::max(1.0, (all - decisive) / std::max(limit - (decisive / decisive_rate_), 1e-3));
}

double MatchPace::TicksIn(double time, double from) const {
  double now = from;
  for (auto tick = static_cast<std::size_t>(from); tick < decisive_.size() && time > 0; ++tick) {
    const double rate = decisive_[tick] ? decisive_rate_ : idle_rate_;
    const double spent = std::min(time, (static_cast<double>(tick + 1) - now) / rate);
    now += spent * rate;
    time -= spent;
  }
  return now - from + time;
}

}  // namespace tickclash::ui
