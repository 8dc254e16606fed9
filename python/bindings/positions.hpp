#pragma once

#include <functional>
#include <memory>

#include "bindings/bridge.hpp"
#include "native/meaning.hpp"
#include "native/world.hpp"

/// What Python holds of the engine. None of it ever changes: a step makes another position, so no
/// thread or callback can pull one from under a reader. A choice is a place among the legal ones.
namespace tickclash::python {

struct WorldHandle {
  SharedWorld world;
};

struct FightPosition {
  SharedWorld world;
  std::shared_ptr<const CombatManager> fight;
};

struct RunPosition {
  SharedWorld world;
  std::shared_ptr<const RunManager> run;
};

std::vector<Command> LegalCommands(const CombatManager& fight);
/// The legal command that does the same, as only the first of equal cards is listed.
Command AsListed(const CombatManager& fight, Command command);

/// For a search that runs without the GIL: it throws once Ctrl-C is pressed.
std::function<void()> SignalCheckIn();
/// Throws std::invalid_argument.
BotSpec BotOf(const std::string& name, std::optional<int> budget);

nb::object TraitNames(TraitSet traits);
/// The `Choice` of a legal command. `fight` is null outside one.
nb::object MakeChoice(const Game& game, const FightState* fight, const Meaning& meaning,
                      const std::string& text, int number);
nb::object FightChoice(const Game& game, const FightState& fight, Command command);
nb::object FightStateOf(const Game& game, const FightState& fight);
nb::object TimelineOf(const FightState& fight, int ticks);
nb::object ForecastOf(const FightState& fight, Command command);
nb::object RunChoice(const RunManager& run, RunCommand command);
nb::object RunStateOf(const RunManager& run);
nb::object MapOf(const RunManager& run);

/// Appends an `Event` for each that `play(sink)` tells of.
void ListEvents(const std::function<void(EventSink&)>& play, nb::list& events);
void ListEvents(const Game& game, const RunLog& log, nb::list& events);

}  // namespace tickclash::python
