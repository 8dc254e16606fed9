#include "lab/learn/outing.hpp"

#include <algorithm>

#include "bots/run_choice.hpp"
#include "run/build.hpp"
#include "run/queries.hpp"
#include "run/stage.hpp"

namespace tickclash::lab {
namespace {

constexpr Decimal kWhimChance{8};
constexpr Decimal kGiftChance{8};
/// With which a lost fight is fought again, so that the run can go on.
constexpr int kRescueHealth = 5000;

class Rambler {
 public:
  Rambler(const bots::Knowledge& knowledge, const OutingPlan& plan)
      : knowledge_(knowledge),
        game_(*knowledge.game),
        plan_(plan),
        run_(std::make_unique<RunManager>(game_, plan.setup)),
        random_(DeriveSeed(plan.setup.seed, HashText("outing"))) {}

  Outing Go(const Watcher* watcher) {
    Survey();
    while (!run_->over()) {
      StopIfAsked(watcher);
      if (run_->phase() == Phase::kFight) {
        if (!Fight()) break;
      } else if (run_->phase() == Phase::kMap) {
        Travel();
      } else {
        run_->Apply(Choose());
      }
    }
    return std::move(outing_);
  }

 private:
  /// How the run stood on the map.
  struct Standpoint {
    double power = 0;
    double strength = 0;
    double health = 0;
    int gold = 0;
    Leeway leeway;
  };

  const RunState& state() const { return run_->state(); }
  double StrengthNow() const {
    return knowledge_.strength.Of(knowledge_.strength.TermsOf(state()));
  }

  RunCommand Choose() {
    if (!plan_.learns || !random_.Roll(kWhimChance)) {
      return bots::ChooseByChances(knowledge_, *run_, Draft::kBest, random_);
    }
    std::vector<RunCommand> commands = run_->LegalCommands();
    std::erase_if(commands,
                  [](RunCommand command) { return command.kind >= RunCommand::Kind::kBet; });
    return commands[random_.Below(static_cast<int>(commands.size()))];
  }

  void Survey() {
    const bots::Outlook outlook(knowledge_, state(), plan_.learns ? 0 : 2);
    const double promise = knowledge_.Promise(state());
    last_ = {knowledge_.Power(state()), StrengthNow(), bots::HealthShare(state()), state().gold};
    for (double stronger = Leeway::kLeast; double& chance : last_.leeway.chances) {
      chance = std::clamp(outlook.At(promise + stronger, last_.health), 0.0, 1.0);
      stronger += Leeway::kStep;
    }
    const double by_health =
        outlook.At(promise, last_.health) - outlook.At(promise, last_.health - 0.2);
    const double by_strength =
        outlook.At(promise, last_.health) - outlook.At(promise - 0.2, last_.health);
    health_worth_ = by_strength > 1e-9 ? std::clamp(by_health / by_strength, 0.0, 1.0) : 0;
  }

  void Travel() {
    if (in_room_) NoteRoom();
    if (!plan_.gifts.empty() && random_.Roll(kGiftChance)) Gift();
    if (run_->phase() != Phase::kMap) return;
    Survey();
    room_ = {};
    std::ranges::copy_if(state().relics, std::back_inserter(room_.relics),
                         [&](RelicId relic) { return ActsBetweenFights(game_.run.relics[relic]); });
    lost_ = 0;
    run_->Apply(Choose());
    room_.facts.kind = state().room.kind;
    in_room_ = true;
  }

  void NoteRoom() {
    const double health = last_.health - lost_;
    room_.facts = {room_.facts.kind,
                   knowledge_.Power(state()) - last_.power,
                   bots::HealthShare(state()) - health,
                   health,
                   health_worth_,
                   StrengthNow() - last_.strength,
                   state().gold - last_.gold};
    outing_.rooms.push_back(std::move(room_));
    in_room_ = false;
  }

  void Gift() {
    const RelicId relic = plan_.gifts[random_.Below(static_cast<int>(plan_.gifts.size()))];
    if (HasRelic(state(), relic) || !CanBeFound(game_, relic, plan_.setup.build)) return;
    RunState inert = state();
    inert.relics.push_back(relic);
    // What waits for a question may point at the effect, so it is kept.
    RunStage::Perform(
        *run_,
        given_.emplace_back(std::vector{RunEffect{.verb = RunVerb::kGainRelic, .relic = relic}}));
    while (!run_->over() && run_->phase() != Phase::kMap && run_->phase() != Phase::kFight) {
      run_->Apply(bots::ChooseByChances(knowledge_, *run_, Draft::kBest, random_));
    }
    const double healed = bots::HealthShare(state()) - bots::HealthShare(inert);
    outing_.gifts.push_back(
        {relic, knowledge_.Power(state()) - knowledge_.Power(inert) + (healed * health_worth_)});
  }

  /// False if the run cannot go on.
  bool Fight() {
    const FightState& begun = run_->fight()->combat.state();
    CombatManager fight = run_->fight()->combat;
    const Pupil pupil{&knowledge_.fights, plan_.bot, plan_.learns ? &outing_.experience : nullptr};
    const std::vector<Command> commands = Practise(pupil, fight, random_);
    const bool lost = fight.outcome() != Outcome::kWon && fight.outcome() != Outcome::kFled;
    const bots::Peril peril =
        bots::PerilOf(game_.run.acts[state().act], state().room.battle->rewards, state().floor());
    outing_.fights.push_back(
        {Loadout::Of(state()),
         {peril, TollOf(state(), begun, fight.state()), knowledge_.Power(state()), lost,
          bots::FloorsLeft(game_, state()), last_.leeway}});
    if (lost) return Rescue();
    lost_ += 1.0 * (state().hp - fight.state().player().hp) / state().max_hp;
    for (const Command command : commands) run_->Apply(RunCommand::Fight(command));
    return true;
  }

  bool Rescue() {
    in_room_ = false;
    RunState run = state();
    const int max_hp = std::exchange(run.max_hp, kRescueHealth);
    run.hp = run.max_hp;
    Resume(std::move(run));
    CombatManager fight = run_->fight()->combat;
    const auto commands = Practise({&knowledge_.fights, kQuickBot}, fight, random_);
    if (fight.outcome() != Outcome::kWon) return false;
    for (const Command command : commands) run_->Apply(RunCommand::Fight(command));
    run = state();
    run.max_hp = max_hp;
    run.hp = std::max(1, max_hp * random_.Between(40, 90) / 100);
    if (!run_->over()) Resume(std::move(run));
    return true;
  }

  void Resume(RunState run) {
    run_ = std::make_unique<RunManager>(RunManager::Resume(game_, std::move(run)));
  }

  const bots::Knowledge& knowledge_;
  const Game& game_;
  const OutingPlan& plan_;
  std::unique_ptr<RunManager> run_;
  Random random_;
  Outing outing_;
  std::vector<std::vector<RunEffect>> given_;
  Standpoint last_;
  double health_worth_ = 0;
  RoomNote room_;
  bool in_room_ = false;
  double lost_ = 0;  ///< The share of health that this room's fights have taken.
};

}  // namespace

double Leeway::At(double stronger) const {
  const double along =
      std::clamp((stronger - kLeast) / kStep, 0.0, static_cast<double>(chances.size() - 1));
  const auto step = std::min(static_cast<std::size_t>(along), chances.size() - 2);
  return chances[step] +
         ((chances[step + 1] - chances[step]) * (along - static_cast<double>(step)));
}

bool ActsBetweenFights(const RelicDef& relic) {
  const Perk& perk = relic.perk;
  return !perk.triggers.empty() || !perk.rest_options.empty() ||
         std::ranges::any_of(perk.modifiers, [](int modifier) { return modifier != 0; });
}

Outing GoOut(const bots::Knowledge& knowledge, const OutingPlan& plan, const Watcher* watcher) {
  return Rambler(knowledge, plan).Go(watcher);
}

}  // namespace tickclash::lab
