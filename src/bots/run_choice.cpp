#include "bots/run_choice.hpp"

#include <algorithm>
#include <limits>

#include "run/queries.hpp"

namespace tickclash::bots {
namespace {

using Kind = RunCommand::Kind;

/// A companion stays out of an ordinary fight below this share of its health.
constexpr double kFitToFight = 0.35;
/// What is learned of one card may be out by about this much strength, so picks that are closer go
/// either way. Otherwise one of two equal cards would always lose to the other.
constexpr double kDoubt = 0.02;
/// How many times a choice that may roll is tried.
constexpr int kLuckTries = 4;
/// How far a choice is followed through those that it leads to.
constexpr int kMostAnswers = 6;
constexpr int kMostNesting = 2;

constexpr double kUnwanted = std::numeric_limits<double>::lowest();

RunCommand Best(const std::vector<RunCommand>& commands, const auto& value_of) {
  // From the last, so that Continue wins a tie.
  RunCommand best = commands.back();
  if (commands.size() == 1) return best;
  double best_value = kUnwanted;
  for (auto command = commands.rbegin(); command != commands.rend(); ++command) {
    const double value = value_of(*command);
    if (value <= best_value) continue;
    best = *command;
    best_value = value;
  }
  return best;
}

double DeploymentValue(const RunState& run, RunCommand command) {
  if (command.kind != Kind::kDeploy) return kUnwanted;
  const bool ordinary = run.room.battle->rewards <= RewardKind::kFight;
  double value = 0;
  for (int index = 0; index < std::ssize(run.roster); ++index) {
    if (((command.index >> index) & 1) == 0) continue;
    const Companion& companion = run.roster[index];
    value += (1.0 * companion.hp / companion.max_hp) - (ordinary ? kFitToFight : 0);
  }
  return value;
}

/// Answers the picks and choices that the run has open, and with `wholly`, its offers and event
/// pages too. Returns the chance of winning then.
double Settle(Outlook& outlook, RunManager& run, bool wholly, int nesting);

/// An item goes only to make room for one that is on offer.
double SwapValue(Outlook& outlook, const RunManager& run, RunCommand discard) {
  if (run.phase() != Phase::kReward || HasRoomForItem(run.game(), run.state())) return kUnwanted;
  RunManager without = run;
  without.Apply(discard);
  double best = kUnwanted;
  for (const RunCommand take : without.LegalCommands()) {
    if (take.kind != Kind::kTake || without.state().offers[take.index].items.empty()) continue;
    RunManager after = without;
    after.Apply(take);
    best = std::max(best, outlook.Of(after.state()));
  }
  return best;
}

/// The spoils that wait behind a question have not been seen, and are no merit of any answer.
RunManager WithoutOffers(const RunManager& run) {
  RunState state = run.state();
  state.offers.clear();
  return RunManager::Resume(run.game(), std::move(state));
}

double ValueOf(Outlook& outlook, const RunManager& run, RunCommand command, int nesting) {
  // Moving on is left untried, as what the next room brings is no merit of this choice.
  if (command.kind == Kind::kContinue) return outlook.Of(run.state());
  if (command.kind == Kind::kDiscardItem) return SwapValue(outlook, run, command);
  const bool opens_more = command.kind == Kind::kChoose;
  RunManager after = opens_more ? WithoutOffers(run) : run;
  after.Apply(command);
  if (nesting >= kMostNesting || command.kind == Kind::kPickCard) return outlook.Of(after.state());
  return Settle(outlook, after, opens_more, nesting + 1);
}

double Settle(Outlook& outlook, RunManager& run, bool wholly, int nesting) {
  for (int answers = 0; answers < kMostAnswers; ++answers) {
    const Phase phase = run.phase();
    const bool open = phase == Phase::kPickCard || phase == Phase::kChoose ||
                      (wholly && (phase == Phase::kReward || phase == Phase::kEvent));
    if (!open) break;
    const RunCommand best = Best(run.LegalCommands(), [&](RunCommand command) {
      return ValueOf(outlook, run, command, nesting);
    });
    if (best.kind == Kind::kContinue && phase != Phase::kPickCard) break;
    run.Apply(best);
  }
  return outlook.Of(run.state());
}

bool GainsCard(const RunState& run, RunCommand command) {
  if (command.kind == Kind::kBuy) return static_cast<bool>(run.room.wares[command.index].card);
  return command.kind == Kind::kTake && !run.offers[command.index].cards.empty();
}

}  // namespace

std::vector<RunCommand> DraftedCommands(const RunManager& run, Draft draft, Random& random) {
  std::vector<RunCommand> legal = run.LegalCommands();
  if (draft == Draft::kBest) return legal;
  std::vector<RunCommand> cards;
  std::vector<RunCommand> others;
  for (const RunCommand command : legal) {
    (GainsCard(run.state(), command) ? cards : others).push_back(command);
  }
  const bool may_decline = legal.back().kind == Kind::kContinue;
  if (cards.empty() || run.phase() == Phase::kShop || (draft == Draft::kNone && may_decline)) {
    return others;
  }
  return {cards[random.Below(static_cast<int>(cards.size()))]};
}

RunCommand ChooseByChances(const Knowledge& knowledge, const RunManager& run, Draft draft,
                           Random& random) {
  // The true odds take longer to work out than all else in a run, and decide only a little gold.
  if (run.phase() == Phase::kArena) return RunCommand::Continue();
  std::vector<RunCommand> commands = DraftedCommands(run, draft, random);
  if (run.phase() != Phase::kReward) {
    std::erase_if(commands, [](RunCommand command) { return command.kind == Kind::kDiscardItem; });
  }
  if (commands.size() == 1) return commands[0];
  if (run.phase() == Phase::kDeploy) {
    return Best(commands,
                [&](RunCommand command) { return DeploymentValue(run.state(), command); });
  }
  Outlook outlook(knowledge, run.state());
  if (run.phase() == Phase::kMap) {
    return Best(commands, [&](RunCommand command) { return outlook.OfPlace(command.index); });
  }
  RunManager world = RunManager::Resume(run.game(), run.state());
  const double promise = knowledge.Promise(run.state());
  const double health = HealthShare(run.state());
  const double doubt = outlook.At(promise + kDoubt, health) - outlook.At(promise, health);
  const Seed luck = random.Next();
  const int tries = run.phase() == Phase::kEvent ? kLuckTries : 1;
  return Best(commands, [&](RunCommand command) {
    double sum = command.kind == Kind::kTake ? doubt * random.Between(-100, 100) / 100 : 0;
    for (int tried = 0; tried < tries; ++tried) {
      world.ResampleHidden(DeriveSeed(luck, tried));
      sum += ValueOf(outlook, world, command, 0);
    }
    return sum;
  });
}

}  // namespace tickclash::bots
