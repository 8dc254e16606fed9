#include "lab/hunt/tactics.hpp"

#include <algorithm>
#include <limits>

#include "combat/legality.hpp"
#include "combat/queries.hpp"
#include "defs/plain_card.hpp"

namespace tickclash::lab {
namespace {

constexpr int kHorizonTicks = 24;
constexpr std::size_t kLongestLine = 12;
constexpr int kTriesInHand = 60;
constexpr int kTriesInGuess = 20;
constexpr std::size_t kMostGuessedFor = 8;
/// A card with a range of costs, or a question about a pile, has very many commands.
constexpr std::size_t kMostCommandsTried = 24;

CombatManager Guess(const CombatManager& fight, Random& random) {
  CombatManager world = fight;
  world.ResampleHidden(random.Next());
  return world;
}

/// In a random order, but Skip last.
std::vector<Command> SomeCommands(const FightState& fight, Random& random) {
  CommandList all;
  ListCommands(fight, all);
  std::vector<Command> some(all.begin(), all.end());
  if (!some.empty()) random.Shuffle(std::span(some).first(some.size() - 1));
  if (some.size() > kMostCommandsTried) some.erase(some.begin(), some.end() - kMostCommandsTried);
  return some;
}

/// The command after which `score` is highest, and that score.
template <class Score>
std::pair<Command, int> BestBy(const CombatManager& fight, Random& random, const Score& score) {
  const CombatManager world = Guess(fight, random);
  std::pair best{Command::Skip(), std::numeric_limits<int>::min()};
  for (const Command command : SomeCommands(world.state(), random)) {
    CombatManager after = world;
    after.Play(command);
    // Cards are acted on only once all are picked.
    while (command.IsAnswer() && after.asking()) after.Play(DefaultAnswer(after.state().question));
    const int value = score(command, after.state());
    if (value > best.second) best = {command, value};
  }
  return best;
}

/// Of the cards that can still be drawn or played, how many are `wanted`, and how many are not.
std::pair<int, int> CountWanted(const FightState& fight, std::span<const CardId> wanted) {
  std::vector<CardId> left(wanted.begin(), wanted.end());
  for (CardId& card : left) card = PlainCard(*fight.content, card);
  std::pair<int, int> counts;
  const auto count = [&](Card card) {
    const auto found = std::ranges::find(left, PlainCard(*fight.content, card.def));
    ++(found == left.end() ? counts.second : counts.first);
    if (found != left.end()) left.erase(found);
  };
  for (const Zone zone : {Zone::kHand, Zone::kDraw, Zone::kDiscard}) {
    std::ranges::for_each(CardsIn(fight, zone), count);
  }
  if (fight.IsAsking() && fight.in_play.card.def) count(fight.in_play.card);
  return counts;
}

}  // namespace

Command AnyCard(const FightState& fight, Random& random, CardId spared) {
  CommandList commands;
  ListCommands(fight, commands);
  if (fight.IsAsking()) return commands[random.Below(commands.size())];
  // Instants draw no replacement, and only Skip fills the hand again.
  const bool short_handed = fight.hand.size() < fight.rules().hand_size &&
                            !(fight.piles.IsDrawEmpty() && fight.piles.discard().empty());
  constexpr int kLots = 1 << 10;
  Command best = Command::Skip();
  int best_rank = short_handed && random.Below(4) == 0 ? 2 * kLots : -1;
  for (int begin = 0, end = 0; commands[begin].card != kNoCard; begin = end) {
    while (commands[end].card == commands[begin].card) ++end;
    const Card card = fight.hand[commands[begin].card];
    const int tier = card.def == spared ? 0 : CostOf(fight, card) > 0 ? 1 : 3;
    const int rank = (tier * kLots) + random.Below(kLots);
    if (rank <= best_rank) continue;
    best_rank = rank;
    best = commands[random.Between(begin, end - 1)];
  }
  return best;
}

std::optional<Command> MostHealing(const CombatManager& fight, Random& random) {
  const auto [command, gain] = BestBy(fight, random, [&](Command, const FightState& after) {
    return after.outcome == Outcome::kOngoing ? after.player().hp - fight.state().player().hp : 0;
  });
  return gain > 0 ? std::optional(command) : std::nullopt;
}

int Surplus(const FightState& fight, std::span<const CardId> wanted) {
  return CountWanted(fight, wanted).second;
}

Command MostThinning(const CombatManager& fight, std::span<const CardId> wanted, Random& random) {
  constexpr int kKeptWeight = 100;
  constexpr int kSurplusWeight = 4;
  const auto score = [&](Command command, const FightState& after) {
    const auto [kept, surplus] = CountWanted(after, wanted);
    // A question may be the thinning itself, and an instant does not bring the next card.
    const int promise = after.IsAsking() ? 2 : after.tick > fight.state().tick ? 1 : 0;
    return (kKeptWeight * kept) - (kSurplusWeight * surplus) + (command.IsAnswer() ? 0 : promise);
  };
  return BestBy(fight, random, score).first;
}

void Evader::Begin(const FightState& fight, int tries) {
  path_.clear();
  best_tick_ = fight.tick;
  horizon_ = fight.tick + kHorizonTicks;
  tries_left_ = tries;
}

Command Evader::Choose(const CombatManager& fight, int guesses, Random& random) {
  Begin(fight.state(), kTriesInHand);
  held_ = fight.state().hand;
  const bool safe = Extend(Guess(fight, random), true, random);
  line_.clear();
  if (!safe) return Likeliest(fight, guesses, random);
  line_.assign(path_.begin() + 1, path_.end());
  return path_.front();
}

Command Evader::Likeliest(const CombatManager& fight, int guesses, Random& random) {
  held_.clear();
  std::vector<Command> commands = SomeCommands(fight.state(), random);
  if (commands.size() > kMostGuessedFor) {
    commands.erase(commands.begin(), commands.end() - kMostGuessedFor);
  }
  std::vector<int> scores(commands.size());
  for (int guess = 0; guess < guesses; ++guess) {
    const CombatManager world = Guess(fight, random);
    for (std::size_t at = 0; at < commands.size(); ++at) {
      CombatManager after = world;
      after.Play(commands[at]);
      if (after.over()) continue;
      ++scores[at];
      if (IsHarmed(world.state(), after.state())) continue;
      Begin(world.state(), kTriesInGuess);
      const bool safe = Extend(after, false, random);
      scores[at] += 1 + (safe ? 2 * kHorizonTicks : best_tick_ - world.state().tick);
    }
  }
  return commands[std::ranges::max_element(scores) - scores.begin()];
}

bool Evader::IsHarmed(const FightState& before, const FightState& after) const {
  return fear_ == Fear::kAttacks ? AttacksLanded(after) > AttacksLanded(before)
                                 : after.player().hp < before.player().hp;
}

bool Evader::Extend(const CombatManager& from, bool on_line, Random& random) {
  const FightState& fight = from.state();
  if (fight.tick >= horizon_ || path_.size() == kLongestLine) return true;
  std::vector<Command> commands = SomeCommands(fight, random);
  std::erase_if(commands, [&](Command command) {
    return command.card != kNoCard && !held_.empty() &&
           std::ranges::count(held_, fight.hand[command.card].serial, &Card::serial) == 0;
  });
  if (fear_ == Fear::kWounds) {
    // The enemy has to be left alive.
    std::ranges::stable_partition(commands, [&](Command command) {
      return command.card != kNoCard &&
             !fight.content->cards[fight.hand[command.card].def].action.is_attack;
    });
  }
  const auto kept = on_line && path_.size() < line_.size()
                        ? std::ranges::find(commands, line_[path_.size()])
                        : commands.end();
  on_line = kept != commands.end();
  if (on_line) std::rotate(commands.begin(), kept, kept + 1);
  for (const Command command : commands) {
    if (--tries_left_ < 0) break;
    CombatManager after = from;
    after.Play(command);
    path_.push_back(command);
    const bool safe = !after.over() && !IsHarmed(fight, after.state());
    if (safe) best_tick_ = std::max(best_tick_, after.state().tick);
    if (safe && Extend(after, std::exchange(on_line, false), random)) return true;
    on_line = false;
    path_.pop_back();
  }
  return false;
}

}  // namespace tickclash::lab
