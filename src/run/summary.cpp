#include "run/summary.hpp"

#include <fmt/format.h>

#include "run/custom.hpp"
#include "run/flow/chronicler.hpp"
#include "run/flow/context.hpp"

namespace tickclash {

std::vector<ScoreLine> ScoreLines(const Game& game, const RunState& run) {
  std::vector<ScoreLine> lines;
  for (const ScoreRule& rule : game.run.rules.score) {
    const int points =
        ConditionHolds(game, run, rule.condition) ? ValueOf(game, run, rule.value) : 0;
    if (points != 0) lines.push_back({rule.label, points});
  }
  const int share = ScoreShare(game, run.setup.modifiers).hundredths;
  const int plain = TotalScore(lines);
  if (const int more = ScaleByShare(plain, share) - plain; more != 0)
    lines.push_back({fmt::format("Modifiers ({:+}%)", share), more});
  return lines;
}

int TotalScore(const std::vector<ScoreLine>& lines) {
  std::int64_t total = 0;
  for (const ScoreLine& line : lines) total += line.points;
  return static_cast<int>(std::clamp<std::int64_t>(total, 0, kMaxValue));
}

std::vector<HealthPoint> HealthOverRun(const Game& game, const RunState& run) {
  std::vector<HealthPoint> health = run.chronicle.health;
  health.push_back(HealthNow(game, run));
  return health;
}

std::vector<CardAtWork> BestCards(const RunState& run, int count) {
  const auto worth = [](const CardAtWork& card) { return card.work.damage + card.work.block; };
  std::vector<CardAtWork> cards = run.chronicle.cards;
  std::erase_if(cards, [&](const CardAtWork& card) { return worth(card) == 0; });
  std::ranges::stable_sort(cards, std::greater{}, worth);
  cards.resize(std::clamp(count, 0, CountOf(cards)));
  return cards;
}

}  // namespace tickclash
