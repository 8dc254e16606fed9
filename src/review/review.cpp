#include "review/review.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>

#include "bots/bot.hpp"
#include "bots/judge.hpp"

namespace tickclash::review {

/// One pass over the choices that are still in doubt. Each has guesses of its own, so a choice that
/// only luck brought into the last is not flattered there.
struct Heat {
  int guesses;
  int ticks;  ///< After which the position is judged; 0 plays the fight out.
  int budget;
  std::size_t survivors;
  int per_fight;  ///< Of the survivors.
  double done;    ///< The share of all the work that is then behind.
};
constexpr std::array<Heat, 3> kHeats{
    {{3, 20, 1, 40, 4, 0.3}, {12, 0, 1, 10, 2, 0.55}, {80, 0, 12, kMostFindings, 1, 1}}};

constexpr int kAdviceBudget = 250;
/// "Much better" is this share of the player's maximum health.
constexpr double kMuchOfHealth = 0.05;
/// Half of that must stand at so many standard errors below the mean, which allows for all who are
/// in the last heat.
constexpr double kSureErrors = 3;
constexpr double kIntervalErrors = 2;
/// From then on a choice is dropped as soon as it cannot well be a finding.
constexpr int kLeastGuesses = 16;

/// A choice at which the planner does something else.
struct Doubt {
  const Decision* decision;
  Command better;
  double much;

  int guesses = 0;
  double sum = 0;
  double squares = 0;
  std::array<Prospect, 2> totals{};  ///< As played, and as planned.

  double Mean() const { return sum / guesses; }
  double Error() const {
    return std::sqrt(std::max(0.0, squares - (sum * Mean())) / (guesses - 1) / guesses);
  }
  bool IsHopeless() const { return guesses >= kLeastGuesses && Mean() + Error() < much; }
  bool IsSure() const { return Mean() >= much && Mean() - (kSureErrors * Error()) >= much / 2; }

  Finding ToFinding() const {
    const auto mean = [this](Prospect total) {
      return Prospect{total.health / guesses, total.survival / guesses};
    };
    const double margin = kIntervalErrors * Error();
    return {decision->choice, better,          Mean(),         Mean() - margin,
            Mean() + margin,  mean(totals[0]), mean(totals[1])};
  }
};

/// The planner plays on from one command, in one guess at what is hidden.
class Sequel {
 public:
  Sequel(const bots::Appraisal& appraisal, const CombatManager& position, Command first,
         const Heat& heat, Seed seed)
      : appraisal_(appraisal),
        fight_(position),
        bot_(appraisal, {.budget = heat.budget}, DeriveSeed(seed, 1)),
        last_tick_(position.state().tick + heat.ticks) {
    fight_.ResampleHidden(seed);
    if (heat.ticks > 0) judge_.emplace(appraisal, fight_.state(), true);
    fight_.Play(first);
  }

  bool over() const {
    return fight_.over() || (judge_ && fight_.state().tick >= last_tick_ && !fight_.asking());
  }
  void Step() { fight_.Play(bot_.Choose(fight_)); }

  double Value() const {
    return judge_ ? (*judge_)(fight_.state()).value : bots::Standing(appraisal_, fight_.state());
  }
  void AddTo(Prospect& total) const {
    if (fight_.outcome() == Outcome::kLost || fight_.outcome() == Outcome::kTimeout) return;
    total.health += fight_.state().player().hp;
    total.survival += 1;
  }

 private:
  const bots::Appraisal& appraisal_;
  CombatManager fight_;
  bots::Bot bot_;
  int last_tick_;
  std::optional<bots::Judge> judge_;
};

struct Review::Work {
  Work(const Content& content, std::vector<Decision> all)
      : appraisal(content), decisions(std::move(all)) {}

  /// It owes nothing to the run's own seed.
  static Seed SeedOf(const Decision& decision, std::size_t purpose) {
    return DeriveSeed(DeriveSeed(HashText("review"), decision.choice), purpose);
  }

  /// The first heat takes in its choices as it goes.
  void Advise(const Decision& decision) {
    position = decision.position();
    const Command better =
        bots::Bot(appraisal, {.budget = kAdviceBudget}, SeedOf(decision, kHeats.size()))
            .Choose(*position);
    if (better == decision.played) return position.reset();
    doubts.push_back({&decision, better, kMuchOfHealth * position->state().player().max_hp});
  }

  void Try(Doubt& doubt) {
    if (!position) position = doubt.decision->position();
    if (!sequel) {
      sequel.emplace(appraisal, *position, played_value ? doubt.better : doubt.decision->played,
                     kHeats[heat], DeriveSeed(SeedOf(*doubt.decision, heat), doubt.guesses));
    }
    if (!sequel->over()) return sequel->Step();
    const double value = sequel->Value();
    sequel->AddTo(doubt.totals[played_value ? 1 : 0]);
    sequel.reset();
    if (!played_value) {
      played_value = value;
      return;
    }
    const double gain = value - *std::exchange(played_value, std::nullopt);
    doubt.sum += gain;
    doubt.squares += gain * gain;
    if (++doubt.guesses < kHeats[heat].guesses && !doubt.IsHopeless()) return;
    position.reset();
    ++tried;
  }

  void EndHeat() {
    const Heat& ended = kHeats[heat++];
    const bool last = heat == kHeats.size();
    std::ranges::stable_sort(doubts, std::greater(), &Doubt::Mean);
    std::map<int, int> of_fight;
    std::vector<Doubt> survivors;
    for (const Doubt& doubt : doubts) {
      const bool stands = last ? doubt.IsSure() : doubt.Mean() > 0;
      if (!stands || survivors.size() == ended.survivors) continue;
      if (++of_fight[doubt.decision->fight] > ended.per_fight) continue;
      survivors.push_back({doubt.decision, doubt.better, doubt.much});
      if (last) findings.push_back(doubt.ToFinding());
    }
    doubts = std::move(survivors);
    tried = 0;
  }

  bots::Appraisal appraisal;
  std::vector<Decision> decisions;
  std::size_t advised = 0;
  std::size_t heat = 0;
  std::vector<Doubt> doubts;
  std::size_t tried = 0;  ///< Of the doubts, in this heat.
  std::optional<CombatManager> position;
  std::optional<Sequel> sequel;
  std::optional<double> played_value;  ///< In the present guess, once it is known.
  std::vector<Finding> findings;
};

Review::Review(const Content& content, std::vector<Decision> decisions)
    : work_(std::make_unique<Work>(content, std::move(decisions))) {}

Review::~Review() = default;

bool Review::done() const { return work_->heat == kHeats.size(); }

void Review::Step() {
  Work& work = *work_;
  if (done()) return;
  if (work.tried < work.doubts.size()) return work.Try(work.doubts[work.tried]);
  if (work.advised < work.decisions.size()) return work.Advise(work.decisions[work.advised++]);
  work.EndHeat();
}

double Review::progress() const {
  const Work& work = *work_;
  if (done()) return 1;
  const auto share = [](std::size_t part, std::size_t whole) {
    return static_cast<double>(part) / static_cast<double>(std::max<std::size_t>(whole, 1));
  };
  if (work.heat == 0) return kHeats[0].done * share(work.advised, work.decisions.size());
  const Heat& heat = kHeats[work.heat];
  const int guesses = work.tried < work.doubts.size() ? work.doubts[work.tried].guesses : 0;
  return std::lerp(kHeats[work.heat - 1].done, heat.done,
                   share((work.tried * heat.guesses) + guesses, work.doubts.size() * heat.guesses));
}

const std::vector<Finding>& Review::findings() const { return work_->findings; }

int Review::decisions() const { return static_cast<int>(work_->decisions.size()); }

}  // namespace tickclash::review
