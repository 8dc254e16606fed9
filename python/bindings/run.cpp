#include <algorithm>
#include <stdexcept>

#include "bindings/positions.hpp"
#include "bots/run_bot.hpp"

namespace tickclash::python {
namespace {

/// A run tells no sink of a fight's first tick, so that is played again.
void ListOpening(const RunManager& run, nb::list& events) {
  if (run.phase() != Phase::kFight || !run.fight()->commands.empty()) return;
  const RunFight& fight = *run.fight();
  ListEvents(
      [&](EventSink& sink) { CombatManager(run.game().content, fight.setup, fight.seed, &sink); },
      events);
}

nb::tuple StartRun(const WorldHandle& handle, const std::optional<std::string>& build,
                   int difficulty, Seed seed) {
  const Game& game = handle.world->game();
  const RunSetup setup{BuildsOf(game, build).front(), seed, difficulty};
  RunLog log;
  const RunPosition at{handle.world, std::make_shared<const RunManager>(game, setup, &log)};
  nb::list events;
  ListEvents(game, log, events);
  ListOpening(*at.run, events);
  return nb::make_tuple(at, ToTuple(events));
}

RunPosition RunAfter(const RunPosition& at, std::size_t choice) {
  const auto next = std::make_shared<RunManager>(*at.run);
  next->Apply(at.run->LegalCommands().at(choice));
  return {at.world, next};
}

nb::object RunEvents(const RunPosition& at, std::size_t choice) {
  const RunCommand command = at.run->LegalCommands().at(choice);
  const auto next = std::make_unique<RunManager>(*at.run);
  RunLog log;
  nb::list events;
  ListEvents([&](EventSink& sink) { next->Apply(command, &log, &sink); }, events);
  ListEvents(next->game(), log, events);
  ListOpening(*next, events);
  return ToTuple(events);
}

nb::object RunChoices(const RunPosition& at) {
  return TupleOf(at.run->LegalCommands(),
                 [&](RunCommand command) { return RunChoice(*at.run, command); });
}

RunPosition ResampledRun(const RunPosition& at, Seed seed) {
  const auto next = std::make_shared<RunManager>(*at.run);
  next->ResampleHidden(seed);
  return {at.world, next};
}

std::optional<FightPosition> FightOfRun(const RunPosition& at) {
  if (at.run->phase() != Phase::kFight) return std::nullopt;
  return FightPosition{at.world, {at.run, &at.run->fight()->combat}};
}

std::ptrdiff_t SuggestInRun(const RunPosition& at, const std::string& name,
                            std::optional<int> budget, Seed seed) {
  if (at.run->over()) throw std::invalid_argument("the run is over");
  const BotSpec spec = BotOf(name, budget);
  const WithoutGil released;
  bots::RunBot bot(at.world->knowledge(), spec, seed);
  bot.SetCheckIn(SignalCheckIn());
  RunCommand command = bot.Choose(*at.run);
  if (at.run->phase() == Phase::kFight) {
    command.fight = AsListed(at.run->fight()->combat, command.fight);
  }
  const std::vector<RunCommand> legal = at.run->LegalCommands();
  return std::ranges::find(legal, command) - legal.begin();
}

}  // namespace

void BindRun(nb::module_& module) {
  nb::class_<RunPosition>(module, "RunPosition", nb::is_final())
      .def("over", [](const RunPosition& at) { return at.run->over(); })
      .def("state", [](const RunPosition& at) { return RunStateOf(*at.run); })
      .def("map", [](const RunPosition& at) { return MapOf(*at.run); })
      .def("fight", FightOfRun)
      .def("choices", RunChoices)
      .def("after", RunAfter)
      .def("events", RunEvents)
      .def("resampled", ResampledRun)
      .def("suggest", SuggestInRun, nb::arg(), nb::arg().none(), nb::arg());
  module.def("start_run", StartRun, nb::arg(), nb::arg().none(), nb::arg(), nb::arg());
}

}  // namespace tickclash::python
