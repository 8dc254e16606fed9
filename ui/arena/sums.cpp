#include "ui/arena/sums.hpp"

#include "arena/logic.hpp"

namespace tickclash::ui {

std::vector<CollisionSum> SumsShown(const MatchPlayback& playback,
                                    const arena::Collision& collision, double age) {
  const arena::Match& match = playback.match();
  const auto sum = [&](int bot, bool own, bool other) {
    return CollisionSum{bot, arena::SpellSum(match.bots()[bot].def->op, own, other)};
  };
  std::vector sums = {sum(collision.first, collision.first_value, collision.second_value)};
  const int suspense = match.arena().pause_ticks / 3;
  if (collision.outcome != arena::Collision::Outcome::kFirstWins && age >= suspense) {
    sums.push_back(sum(collision.second, collision.second_value, collision.first_value));
  }
  return sums;
}

}  // namespace tickclash::ui
