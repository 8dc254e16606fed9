#include <algorithm>
#include <chrono>
#include <stdexcept>

#include "bindings/positions.hpp"
#include "bots/bot.hpp"
#include "combat/legality.hpp"
#include "combat/queries.hpp"

namespace tickclash::python {
namespace {

using Name = std::optional<std::string>;

const Game& GameOf(const FightPosition& at) { return at.world->game(); }

nb::tuple StartFight(const WorldHandle& handle, const std::string& id, bool is_scenario,
                     const Name& build, Seed seed) {
  const Game& game = handle.world->game();
  const FightSetup setup = is_scenario ? SetUpScenario(game, id)
                                       : SetUpEncounter(game, id, BuildsOf(game, build).front());
  FightPosition at{handle.world};
  nb::list events;
  ListEvents(
      [&](EventSink& sink) {
        at.fight = std::make_shared<const CombatManager>(game.content, setup, seed, &sink);
      },
      events);
  return nb::make_tuple(at, ToTuple(events));
}

FightPosition Changed(const FightPosition& at, const auto& change) {
  const auto next = std::make_shared<CombatManager>(*at.fight);
  change(*next);
  return {at.world, next};
}

FightPosition FightAfter(const FightPosition& at, std::size_t choice) {
  const Command command = LegalCommands(*at.fight).at(choice);
  return Changed(at, [&](CombatManager& fight) { fight.Play(command); });
}

nb::object FightEvents(const FightPosition& at, std::size_t choice) {
  const Command command = LegalCommands(*at.fight).at(choice);
  nb::list events;
  ListEvents(
      [&](EventSink& sink) {
        Changed(at, [&](CombatManager& fight) { fight.Play(command, &sink); });
      },
      events);
  return ToTuple(events);
}

nb::object FightChoices(const FightPosition& at) {
  return TupleOf(LegalCommands(*at.fight), [&](Command command) {
    return FightChoice(GameOf(at), at.fight->state(), command);
  });
}

std::ptrdiff_t SuggestInFight(const FightPosition& at, const std::string& name,
                              std::optional<int> budget, Seed seed) {
  if (!at.fight->paused()) throw std::invalid_argument("the fight is over");
  const BotSpec spec = BotOf(name, budget);
  const WithoutGil released;
  bots::Bot bot(at.world->knowledge().fights, spec, seed);
  bot.SetCheckIn(SignalCheckIn());
  const std::vector<Command> legal = LegalCommands(*at.fight);
  return std::ranges::find(legal, AsListed(*at.fight, bot.Choose(*at.fight))) - legal.begin();
}

}  // namespace

std::vector<Command> LegalCommands(const CombatManager& fight) {
  CommandList commands;
  ListCommands(fight.state(), commands);
  return {commands.begin(), commands.end()};
}

Command AsListed(const CombatManager& fight, Command command) {
  const FightState& state = fight.state();
  const std::vector<Command> legal = LegalCommands(fight);
  if (std::ranges::count(legal, command) > 0) return command;
  const auto found = std::ranges::find_if(legal, [&](Command listed) {
    return listed.kind == command.kind && listed.target == command.target && !listed.IsSkip() &&
           !listed.IsAnswer() && AreAlike(state, CardOf(state, listed), CardOf(state, command));
  });
  return found != legal.end() ? *found : legal.back();
}

std::function<void()> SignalCheckIn() {
  using Clock = std::chrono::steady_clock;
  return [asked = Clock::now()]() mutable {
    if (Clock::now() - asked < std::chrono::milliseconds(50)) return;
    const WithGil held;
    HeedSignals();
    asked = Clock::now();
  };
}

BotSpec BotOf(const std::string& name, std::optional<int> budget) {
  const BotSpec spec{BotNamed(name), budget.value_or(kDefaultBudget)};
  if (budget && spec.kind != BotKind::kPlanner) {
    throw std::invalid_argument("a budget is only for the planner");
  }
  if (spec.budget < 1 || spec.budget > kMaxBudget) {
    throw std::invalid_argument("a budget is from 1 to " + std::to_string(kMaxBudget));
  }
  return spec;
}

void BindFight(nb::module_& module) {
  nb::class_<FightPosition>(module, "FightPosition", nb::is_final())
      .def("over", [](const FightPosition& at) { return at.fight->over(); })
      .def("state",
           [](const FightPosition& at) { return FightStateOf(GameOf(at), at.fight->state()); })
      .def("choices", FightChoices)
      .def("after", FightAfter)
      .def("events", FightEvents)
      .def("resampled",
           [](const FightPosition& at, Seed seed) {
             return Changed(at, [&](CombatManager& fight) { fight.ResampleHidden(seed); });
           })
      .def("suggest", SuggestInFight, nb::arg(), nb::arg().none(), nb::arg())
      .def("timeline",
           [](const FightPosition& at, int ticks) {
             return TimelineOf(at.fight->state(), std::clamp(ticks, 0, kMaxTickLimit));
           })
      .def("forecast", [](const FightPosition& at, std::size_t choice) {
        return ForecastOf(at.fight->state(), LegalCommands(*at.fight).at(choice));
      });
  module.def("start_fight", StartFight, nb::arg(), nb::arg(), nb::arg(), nb::arg().none(),
             nb::arg());
}

}  // namespace tickclash::python
