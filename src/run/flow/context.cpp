#include "run/flow/context.hpp"

#include <numeric>

namespace tickclash {

Seed NextSeed(const Game& game, const RunState& run, RunStream stream) {
  const int purpose = static_cast<int>(stream);
  Seed seed = DeriveSeed(run.setup.seed, HashText("run"));
  for (const int part : {purpose, ActNumber(game, run), run.floor(), run.room.rolls[purpose]}) {
    seed = DeriveSeed(seed, part);
  }
  return seed;
}

Random RunContext::NewStream(RunStream stream) {
  const Random random(NextSeed(game, run, stream));
  AddCapped(run.room.rolls[static_cast<int>(stream)], 1);
  return random;
}

void RunContext::Meet(RunLimit limit) {
  const unsigned bit = 1U << static_cast<unsigned>(limit);
  if ((limits_met & bit) == 0)
    Tell({.kind = RunResult::Kind::kLimit, .amount = static_cast<int>(limit)});
  limits_met |= bit;
}

int RunContext::Within(int wanted, int most, RunLimit limit) {
  if (wanted > most) Meet(limit);
  return std::min(wanted, most);
}

int PickWeighted(std::span<const int> weights, Random& random) {
  const auto total = std::accumulate(weights.begin(), weights.end(), std::uint64_t{0});
  if (total == 0) return -1;
  auto left = static_cast<std::int64_t>(random.Next() % total);
  int picked = 0;
  while ((left -= weights[picked]) >= 0) ++picked;
  return picked;
}

int ScaleByShare(int value, int share) {
  const std::int64_t scaled = std::int64_t{value} * (Decimal::kScale + share) / Decimal::kScale;
  return value < 1 ? 0 : static_cast<int>(std::clamp<std::int64_t>(scaled, 0, kMaxValue));
}

std::vector<int> RollLeftOut(RunContext& context, std::vector<int> open, int count, int size) {
  if (CountOf(open) > count) {
    context.NewStream(RunStream::kEvents).Shuffle(std::span(open));
    open.resize(count);
  }
  std::vector<int> left_out;
  for (int place = 0; place < size; ++place) {
    if (!Contains(open, place)) left_out.push_back(place);
  }
  return left_out;
}

std::span<const DifficultyId> DifficultiesOf(const Game& game, const RunState& run) {
  const std::span<const DifficultyId> all = game.run.difficulty_order;
  return all.first(std::min<std::size_t>(all.size(), run.setup.difficulty));
}

}  // namespace tickclash
