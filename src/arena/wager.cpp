#include "arena/wager.hpp"

#include <algorithm>

namespace tickclash::arena {
namespace {

Decimal Payout(const WagerDef& wager, int titles) {
  if (titles == 0) return wager.max_payout;
  const int fair_less_edge = (kOne - wager.house_edge).hundredths * wager.trials / titles;
  return std::clamp(Decimal{fair_less_edge}, kOne, wager.max_payout);
}

}  // namespace

Bout DrawBout(const ArenaDef& arena, Seed seed) {
  Bout bout = SeriesBout(arena, DeriveSeed(seed, HashText("match")), 0);
  Random random(DeriveSeed(seed, HashText("lineup")));
  random.Shuffle(std::span(bout.lineup));
  bout.lineup.resize(std::min<std::size_t>(bout.lineup.size(), arena.wager.lineup_size));
  std::sort(bout.lineup.begin(), bout.lineup.end());
  return bout;
}

int Odds::Winnings(int stake) const {
  const std::int64_t gold = std::int64_t{stake} * payout.hundredths / Decimal::kScale;
  return static_cast<int>(std::min<std::int64_t>(gold, kMaxValue));
}

std::vector<Odds> ComputeOdds(const ArenaDef& arena, const Bout& bout) {
  std::vector<Odds> odds(bout.lineup.size(), {.trials = arena.wager.trials});
  const Seed trial_seeds = DeriveSeed(bout.seed, HashText("odds"));
  for (int trial = 0; trial < arena.wager.trials; ++trial) {
    Match match(arena, {bout.lineup, DeriveSeed(trial_seeds, trial)});
    match.PlayToEnd();
    ++odds[*match.winner()].titles;
  }
  for (Odds& offer : odds) offer.payout = Payout(arena.wager, offer.titles);
  return odds;
}

}  // namespace tickclash::arena
