#include "arena/leaderboard.hpp"

#include <algorithm>
#include <tuple>

namespace tickclash::arena {
namespace {

bool RanksAbove(const Standing& a, const Standing& b) {
  return std::tie(b.titles, b.wins, a.losses, a.name) <
         std::tie(a.titles, a.wins, b.losses, b.name);
}

}  // namespace

Score ScoreOf(const Match& match, const Bot& bot) {
  return {bot.wins, !bot.alive, bot.alive && match.winner()};
}

void Leaderboard::Record(const Match& match) {
  for (const Bot& bot : match.bots()) Add(bot.def->name, ScoreOf(match, bot));
}

void Leaderboard::Add(const Standing& more) {
  Standing total = more;
  const auto old = std::find_if(standings_.begin(), standings_.end(),
                                [&](const Standing& other) { return other.name == more.name; });
  if (old != standings_.end()) {
    total.wins += old->wins;
    total.losses += old->losses;
    total.titles += old->titles;
    standings_.erase(old);
  }
  const auto place = std::upper_bound(standings_.begin(), standings_.end(), total, RanksAbove);
  standings_.insert(place, std::move(total));
}

}  // namespace tickclash::arena
