#include "bots/search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <memory>

#include "combat/legality.hpp"
#include "combat/queries.hpp"

namespace tickclash::bots {
namespace {

constexpr float kWorst = std::numeric_limits<float>::lowest();

/// The budget for which the numbers below are meant. Less makes the search shorter and narrower.
constexpr int kFullBudget = 250;
/// How far ahead a line runs.
constexpr int kLineTicks = 16;
constexpr int kLineCards = 4;
/// How many commands are followed, and how many lines are kept for each.
constexpr int kContenders = 8;
constexpr int kWidth = 2;
/// A command is dropped once it trails by this many ticks' cost, over the root of the guesses made.
constexpr float kMarginTicks = 30;
/// A search overrates Skip, as it gets to see the new hand first.
constexpr float kSkipTicks = 0.3F;
/// The share of a line's value that is its first card's, which needs no luck with the draw.
constexpr float kFirstWeight = 0.2F;

constexpr int kMaxContenders = 24;
constexpr int kMaxWidth = 4;

CombatManager GuessWorld(const CombatManager& fight, Random& random) {
  CombatManager world = fight;
  world.ResampleHidden(random.Next());
  return world;
}

bool Clashed(const CombatManager& before, const CombatManager& after) {
  return after.state().tally.clashes > before.state().tally.clashes;
}

/// Plays a command, and gives each question that it raises the answer that looks best at once.
void PlayThrough(const Judge& judge, CombatManager& fight, Command command) {
  // The real answer is searched for when the question comes, so a few will do here.
  constexpr int kMostAnswersTried = 4;
  for (fight.Play(command); fight.asking(); fight.Play(command)) {
    CommandList answers;
    ListCommands(fight.state(), answers);
    float best = kWorst;
    for (int index = std::max(answers.size() - kMostAnswersTried, 0); index < answers.size();
         ++index) {
      CombatManager after = fight;
      after.Play(answers[index]);
      // Cards are acted on only once all are picked.
      while (after.asking()) after.Play(DefaultAnswer(after.state().question));
      const float value = judge(after.state()).value;
      if (value <= best && best != kWorst) continue;
      best = value;
      command = answers[index];
    }
  }
}

bool MeetsAttack(const FightState& fight, Command command) {
  const Actor* target = fight.Find(command.target);
  return target != nullptr && target->IsAttacking() &&
         TicksLeft(fight, *target) ==
             (command.ticks > 0 ? command.ticks : CostOf(fight, CardOf(fight, command)));
}

/// Of a range of costs, its ends and each one that lands on somebody's tick, or just before it.
bool IsTellingCost(const FightState& fight, Command command) {
  if (command.ticks == 0) return true;
  const CostRange costs = CostsOf(fight, CardOf(fight, command), command.target);
  const auto is_then = [&](int slot) {
    const int early = TicksLeft(fight, fight.At(slot)) - command.ticks;
    return early == 0 || early == 1;
  };
  return command.ticks == costs.low || command.ticks == costs.high ||
         std::ranges::any_of(fight.living, is_then);
}

struct Contender {
  Command command;
  float total = 0;
};
using Contenders = StaticVector<Contender, kMaxContenders>;

/// The best `count` commands by the position after each, best first.
Contenders Shortlist(const Judge& judge, const CombatManager& world, bool no_clash, int count) {
  CommandList commands;
  ListCommands(world.state(), commands);
  Contenders best;
  for (const Command command : commands) {
    if (!IsTellingCost(world.state(), command)) continue;
    CombatManager after = world;
    PlayThrough(judge, after, command);
    if (no_clash && !world.asking() && Clashed(world, after)) continue;
    const float value = judge(after.state()).value + judge.Bonus(world.state(), command);
    int place = best.size();
    while (place > 0 && value > best[place - 1].total) --place;
    if (place == count) continue;
    if (best.size() == count) best.pop_back();
    best.insert(place, {command, value});
  }
  return best;
}

/// Finds good lines of play in one guess at what is hidden.
class LineSearch {
 public:
  LineSearch(const Judge& judge, const CombatManager& start, const BotSpec& spec)
      : judge_(judge),
        no_clash_(spec.no_clash),
        width_(std::max(1, kWidth + Extra(spec))),
        cards_(kLineCards + Extra(spec)),
        end_tick_(start.state().tick + kLineTicks + (2 * Extra(spec))) {}

  int tried() const { return tried_; }

  /// The value of the best line found that begins with `first`; `kWorst` if that is forbidden.
  float Follow(const CombatManager& world, Command first) {
    Beam beams[2];
    const Node root{world, 0, {}};
    Try(root, first, beams[0]);
    if (beams[0].order.empty()) return kWorst;
    const float at_once = beams[0].nodes[beams[0].order[0]].judgement.value;
    float best = kWorst;
    for (int depth = 1; !beams[(depth - 1) % 2].order.empty(); ++depth) {
      Beam& from = beams[(depth - 1) % 2];
      Beam& to = beams[depth % 2];
      to.Clear();
      for (const int index : from.order) {
        const Node& node = from.nodes[index];
        if (node.fight.over() || node.fight.state().tick >= end_tick_ || depth >= cards_) {
          best = std::max(best, node.judgement.value);
        } else {
          Expand(node, to);
        }
      }
    }
    return best + ((at_once - best) * kFirstWeight);
  }

 private:
  /// How much wider and longer than usual the budget lets lines be.
  static int Extra(const BotSpec& spec) {
    constexpr int kBudgetPerStep = 1500;
    if (spec.budget < kFullBudget / 2) return spec.budget < kFullBudget / 10 ? -2 : -1;
    return std::min(spec.budget / kBudgetPerStep, kMaxWidth - kWidth);
  }

  struct Node {
    CombatManager fight;
    float bonus;
    Judgement judgement;  ///< With the bonus.
  };

  /// The best few nodes, and one slot more to try the next in, so that none is copied twice.
  struct Beam {
    StaticVector<Node, kMaxWidth + 1> nodes;
    StaticVector<int, kMaxWidth + 1> order;  ///< Best first.
    int spare = 0;

    void Clear() {
      order.clear();
      spare = 0;
    }
  };

  void Try(const Node& parent, Command command, Beam& beam) {
    ++tried_;
    if (beam.spare == beam.nodes.size()) {
      beam.nodes.push_back(parent);
    } else {
      beam.nodes[beam.spare] = parent;
    }
    Node& node = beam.nodes[beam.spare];
    PlayThrough(judge_, node.fight, command);
    if (no_clash_ && !command.IsAnswer() && Clashed(parent.fight, node.fight)) return;
    node.bonus += judge_.Bonus(parent.fight.state(), command);
    if (command.IsSkip()) node.bonus -= kSkipTicks * judge_.tick_cost();
    node.judgement = judge_(node.fight.state());
    node.judgement.value += node.bonus;

    int place = beam.order.size();
    while (place > 0 && node.judgement.value > beam.nodes[beam.order[place - 1]].judgement.value) {
      --place;
    }
    beam.order.insert(place, beam.spare);
    beam.spare = beam.order.size();
    if (beam.order.size() > width_) {
      beam.spare = beam.order.back();
      beam.order.pop_back();
    }
  }

  /// Tries each card at the enemy in focus, and at any other whose tick it would meet.
  void Expand(const Node& node, Beam& beam) {
    const FightState& fight = node.fight.state();
    CommandList commands;
    ListCommands(fight, commands);
    for (int begin = 0, end = 0; begin < commands.size(); begin = end) {
      int main = begin;
      for (; end < commands.size() && IsSameCard(commands[end], commands[begin]); ++end) {
        const ActorId focus = node.judgement.focus;
        if (commands[end].target == focus && commands[main].target != focus) main = end;
      }
      Try(node, commands[main], beam);
      for (int other = begin; other < end; ++other) {
        const bool repeats = other > begin &&
                             commands[other].target == commands[other - 1].target &&
                             commands[other].ticks == commands[other - 1].ticks;
        if (other != main && !repeats && MeetsAttack(fight, commands[other])) {
          Try(node, commands[other], beam);
        }
      }
    }
  }

  /// Each answer counts as a card of its own.
  static bool IsSameCard(Command a, Command b) {
    return a.kind == b.kind && a.card == b.card && a.index == b.index;
  }

  const Judge& judge_;
  bool no_clash_;
  int width_;
  int cards_;
  int end_tick_;
  int tried_ = 0;
};

void SortBestFirst(Contenders& contenders) {
  for (int sorted = 1; sorted < contenders.size(); ++sorted) {
    for (int at = sorted; at > 0 && contenders[at].total > contenders[at - 1].total; --at) {
      std::swap(contenders[at], contenders[at - 1]);
    }
  }
}

/// The planner's search, one contender in one guess at a time.
class Planning {
 public:
  Planning(const Appraisal& appraisal, const CombatManager& fight, const BotSpec& spec,
           Random& random)
      : fight_(fight),
        random_(random),
        budget_(spec.budget),
        world_(GuessWorld(fight, random)),
        judge_(appraisal, world_.state(), !spec.no_clash),
        contenders_(Shortlist(
            judge_, world_, spec.no_clash,
            std::clamp(kContenders * budget_ / kFullBudget, std::min(budget_, 3), kMaxContenders))),
        entrants_(contenders_.size()),
        search_(judge_, world_, spec) {
    for (Contender& contender : contenders_) contender.total = 0;
  }

  bool between_guesses() const { return next_ == 0; }
  bool done() const {
    return between_guesses() && (contenders_.size() <= 1 || search_.tried() >= budget_);
  }
  Command best() const {
    return contenders_[0].total == kWorst ? Command::Skip() : contenders_[0].command;
  }

  void Step() {
    if (between_guesses() && ++guesses_ > 1) world_ = GuessWorld(fight_, random_);
    Contender& contender = contenders_[next_];
    const float value = search_.Follow(world_, contender.command);
    contender.total = value == kWorst ? kWorst : contender.total + value;
    next_ = (next_ + 1) % contenders_.size();
    if (between_guesses()) DropStragglers();
  }

 private:
  void DropStragglers() {
    SortBestFirst(contenders_);
    const float margin =
        kMarginTicks * judge_.tick_cost() * std::sqrt(static_cast<float>(guesses_));
    const int keep = 2 + ((entrants_ - 1) * std::max(0, budget_ - search_.tried()) / budget_);
    while (contenders_.size() > keep ||
           (contenders_.size() > 1 && contenders_.back().total <= contenders_[0].total - margin)) {
      contenders_.pop_back();
    }
  }

  const CombatManager& fight_;
  Random& random_;
  int budget_;
  CombatManager world_;
  Judge judge_;
  Contenders contenders_;
  int entrants_;
  LineSearch search_;
  int guesses_ = 0;
  int next_ = 0;
};

}  // namespace

Command ChooseGreedily(const Appraisal& appraisal, const CombatManager& fight, bool no_clash,
                       Random& random) {
  const CombatManager world = GuessWorld(fight, random);
  return Shortlist(Judge(appraisal, world.state(), false), world, no_clash, 1)[0].command;
}

Command ChooseByPlan(const Appraisal& appraisal, const CombatManager& fight, const BotSpec& spec,
                     Random& random, const std::function<void()>& check_in) {
  Planning planning(appraisal, fight, spec, random);
  while (!planning.done()) {
    if (check_in && planning.between_guesses()) check_in();
    planning.Step();
  }
  return planning.best();
}

Deliberation PlanInSteps(const Appraisal& appraisal, const CombatManager& fight,
                         const BotSpec& spec, Random& random) {
  return [planning = std::make_shared<Planning>(appraisal, fight, spec, random)] {
    if (!planning->done()) planning->Step();
    return planning->done() ? std::optional(planning->best()) : std::nullopt;
  };
}

}  // namespace tickclash::bots
