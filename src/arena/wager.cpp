#include "arena/wager.hpp"

#include <algorithm>

namespace tickclash::arena {
namespace {

Decimal Payout(const WagerDef& wager, int titles) {
  if (titles == 0) return wager.max_payout;
  const int fair_less_edge = (kOne - wager.house_edge).hundredths * wager.trials / titles;
  return std::clamp(Decimal{fair_less_edge}, kOne, wager.max_payout);
}

std::vector<int> CountTitles(const ArenaDef& arena, Bout bout) {
  std::vector<int> titles(bout.lineup.size());
  const Seed trial_seeds = DeriveSeed(bout.seed, HashText("odds"));
  for (int trial = 0; trial < arena.wager.trials; ++trial) {
    bout.seed = DeriveSeed(trial_seeds, trial);
    Match match(arena, bout);
    match.PlayToEnd();
    ++titles[*match.winner()];
  }
  return titles;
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
  const std::vector<int> believed = CountTitles(arena, {bout.lineup, bout.seed});
  const std::vector<int> real = bout.tampering ? CountTitles(arena, bout) : believed;
  std::vector<Odds> odds;
  odds.reserve(real.size());
  for (std::size_t place = 0; place < real.size(); ++place)
    odds.push_back({real[place], arena.wager.trials, Payout(arena.wager, believed[place])});
  return odds;
}

bool Changes(const TamperDef& tamper, const BotDef& bot) {
  const BotDef after = Tampered(bot, tamper);
  return after.speed != bot.speed || after.op != bot.op || after.value != bot.value;
}

}  // namespace tickclash::arena
