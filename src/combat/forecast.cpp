#include "combat/forecast.hpp"

#include "combat/engine/plan_runner.hpp"
#include "combat/engine/questions.hpp"
#include "combat/queries.hpp"
#include "combat/variables.hpp"

namespace tickclash {
namespace {

/// Beyond this many ways for the rolls to fall, a forecast samples instead.
constexpr int kMostBranches = 1024;
constexpr int kSamples = 400;
/// A plan that loops gets fewer runs, so that no forecast takes long.
constexpr int kMostEvents = 100'000;

/// Dice that fall every possible way, one run after another, depth first.
class EveryWay final : public engine::Dice {
 public:
  explicit EveryWay(const FightState& fight) : known_entries_(static_cast<int>(fight.entries)) {}

  bool Roll(engine::Luck /*luck*/, Decimal chance) override {
    const bool success = Take(2) == 0;
    odds_ *= (success ? chance : kOne - chance).hundredths / double{Decimal::kScale};
    return success;
  }

  int Pick(int count) override {
    odds_ /= count;
    return Take(count);
  }

  void NoteCardDrawn() { hand_is_hidden_ = true; }
  void NoteCardsRead() override { complete_ = complete_ && !hand_is_hidden_; }
  void NoteOrderRead() override { complete_ = false; }
  void NoteTie(ActorId a, ActorId b) override {
    complete_ = complete_ && std::max(a, b).entry() < known_entries_;
  }

  bool hand_is_hidden() const { return hand_is_hidden_; }
  /// Of the run just made.
  double odds() const { return odds_; }
  /// False once chance that is not in the dice has mattered.
  bool complete() const { return complete_; }

  /// Sets the dice for the next run. False when every way has been run.
  bool Advance() {
    while (!path_.empty() && ++path_.back().taken == path_.back().count) path_.pop_back();
    depth_ = 0;
    odds_ = 1;
    hand_is_hidden_ = false;
    return !path_.empty();
  }

 private:
  struct Fork {
    int taken = 0;
    int count = 0;
  };

  int Take(int count) {
    if (depth_ == path_.size()) path_.push_back({0, count});
    return path_[depth_++].taken;
  }

  std::vector<Fork> path_;
  std::size_t depth_ = 0;
  double odds_ = 1;
  int known_entries_;
  bool hand_is_hidden_ = false;
  bool complete_ = true;
};

/// Whether a cost, power or modifier in the fight counts cards. These are read without dice.
bool WatchesCards(const FightState& fight) {
  const auto reads = [](const auto& formula) {
    return AnyVariable(formula,
                       [](const Variable& variable) { return InfoOf(variable.field).reads_cards; });
  };
  const auto action_reads = [&](const Action& action) {
    bool found = (action.ticks_formula && reads(*action.ticks_formula)) ||
                 (action.power && reads(*action.power));
    ForEachWritten(action.effects, [&](const Effect& effect) {
      found |= effect.verb == Verb::kDamage &&
               (reads(effect.value) || reads(effect.hits) || reads(effect.condition));
    });
    return found;
  };
  for (const Actor* actor : LivingActors(fight)) {
    if (actor->action != nullptr && action_reads(*actor->action)) return true;
    for (const ActiveStatus status : actor->statuses) {
      const StatusDef& def = fight.content->statuses[status.id()];
      if (reads(def.condition) || reads(def.only.condition) ||
          std::ranges::any_of(def.formulas, reads, &ModifierFormula::value)) {
        return true;
      }
    }
  }
  return fight.has_bans;
}

/// One way that the plan can go.
class Trial final : public EventSink {
 public:
  Trial(const FightState& start, Plan plan, Seed seed, EveryWay* dice)
      : runner_(start, plan, engine::PlanRunner::Unanswered::kStop), dice_(dice) {
    CopyUsed(fight, start);
    engine::ResampleHidden(fight, seed);
    engine::Engine engine(fight, this, dice);
    runner_.Run(engine);
  }

  void OnEvent(const Event& event, const FightState& state) override {
    ++events;
    runner_.OnEvent(state);
    if (dice_ != nullptr && dice_->complete()) TellDice(event, state);
    if (event.kind == EventKind::kClash) clashed_.push_back(event.actor);
    if (event.kind == EventKind::kStaggered || event.kind == EventKind::kDazed) {
      staggered_.push_back(event.actor);
    }
  }

  bool Clashed(ActorId id) const { return std::count(clashed_.begin(), clashed_.end(), id) > 0; }
  bool Staggered(ActorId id) const {
    return std::count(staggered_.begin(), staggered_.end(), id) > 0;
  }

  FightState fight;
  int events = 0;

 private:
  void TellDice(const Event& event, const FightState& state) {
    if (event.kind == EventKind::kCardDrawn && event.detail == 0) dice_->NoteCardDrawn();
    const bool takes_numbers = event.kind == EventKind::kActionBegun ||
                               event.kind == EventKind::kActionResolving ||
                               event.kind == EventKind::kHit;
    if (takes_numbers && dice_->hand_is_hidden() && WatchesCards(state)) dice_->NoteCardsRead();
  }

  engine::PlanRunner runner_;
  EveryWay* dice_;
  std::vector<ActorId> clashed_;
  std::vector<ActorId> staggered_;
};

/// A weighted average of trials. Each figure is moved only by a trial that differs from it, so
/// what all trials agree on stays exact, with no rounding.
class Average {
 public:
  explicit Average(const FightState& start) {
    for (const Actor* actor : LivingActors(start)) forecast_.actors.push_back({.actor = actor->id});
  }

  void Add(const Trial& trial, double weight) {
    is_first_ = total_ == 0;
    total_ += weight;
    share_ = is_first_ ? 1 : weight / total_;
    const Outcome outcome = trial.fight.outcome;
    Blend(forecast_.end_tick, trial.fight.tick);
    Blend(forecast_.won, outcome == Outcome::kWon);
    Blend(forecast_.lost, outcome == Outcome::kLost || outcome == Outcome::kTimeout);
    Blend(forecast_.fled, outcome == Outcome::kFled);
    Blend(forecast_.asks, trial.fight.IsAsking());
    for (ActorForecast& expected : forecast_.actors) AddActor(trial, expected);
  }

  Forecast Result(bool exact) && {
    forecast_.exact = exact;
    return std::move(forecast_);
  }

 private:
  void AddActor(const Trial& trial, ActorForecast& expected) const {
    const Actor* actor = trial.fight.Find(expected.actor);
    const int fled_with = HealthOnFleeing(trial.fight, expected.actor);
    Blend(expected.hp, actor != nullptr ? actor->hp : fled_with);
    Blend(expected.block, actor != nullptr ? TotalBlock(*actor) : 0);
    Blend(expected.shields, actor != nullptr ? actor->shields : 0);
    Blend(expected.poise, actor != nullptr ? actor->poise : 0);
    Blend(expected.dies, actor == nullptr && fled_with == 0);
    Blend(expected.clashed, trial.Clashed(expected.actor));
    Blend(expected.staggered, trial.Staggered(expected.actor));
  }

  void Blend(Spread& spread, int value) const {
    spread.low = is_first_ ? value : std::min(spread.low, value);
    spread.high = is_first_ ? value : std::max(spread.high, value);
    spread.mean += (value - spread.mean) * share_;
  }

  void Blend(Odds& odds, bool happened) const {
    // Keeps a very unlikely way from being rounded into certainty.
    constexpr double kLeastOdds = 1e-12;
    const double value = happened ? 1 : 0;
    if (is_first_) odds = value;
    if (odds != value)
      odds = std::clamp(odds + ((value - odds) * share_), kLeastOdds, 1 - kLeastOdds);
  }

  Forecast forecast_;
  double total_ = 0;
  double share_ = 1;
  bool is_first_ = true;
};

std::optional<Forecast> Enumerate(const FightState& fight, Plan plan) {
  Average average(fight);
  EveryWay dice(fight);
  for (int branch = 0, events = 0; branch < kMostBranches && events < kMostEvents; ++branch) {
    const Trial trial(fight, plan, 0, &dice);
    events += trial.events;
    if (!dice.complete() || dice.odds() == 0) break;
    average.Add(trial, dice.odds());
    if (!dice.Advance()) return std::move(average).Result(true);
  }
  return std::nullopt;
}

Forecast Sample(const FightState& fight, Plan plan) {
  Average average(fight);
  for (int seed = 0, events = 0; seed < kSamples && events < kMostEvents; ++seed) {
    const Trial trial(fight, plan, seed, nullptr);
    events += trial.events;
    average.Add(trial, 1);
  }
  return std::move(average).Result(false);
}

}  // namespace

const ActorForecast* Forecast::Of(ActorId actor) const {
  for (const ActorForecast& expected : actors) {
    if (expected.actor == actor) return &expected;
  }
  return nullptr;
}

Forecast ForecastPlan(const FightState& fight, Plan plan) {
  std::optional<Forecast> exact = Enumerate(fight, plan);
  return exact ? std::move(*exact) : Sample(fight, plan);
}

}  // namespace tickclash
