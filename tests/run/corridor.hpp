#pragma once

#include <gmock/gmock.h>

#include <algorithm>

#include "run/queries.hpp"
#include "run/text.hpp"
#include "support/runs.hpp"

namespace tickclash::test {

/// A run of the small game whose first act is one straight row of rooms. The player is a
/// Juggernaut with 70 health, 60 gold and eight cards.
class Corridor {
 public:
  /// `rooms` is the act's `fixed`, without braces: "1: shop, 2: rest".
  explicit Corridor(const std::string& rooms, std::string yaml = {},
                    std::vector<std::string> settings = {}, int difficulty = 1)
      : game(Load(rooms, std::move(yaml), std::move(settings))),
        run(*game, {game->run.builds[0], 1, difficulty}, &log) {}

  /// The run begins at an event with these keys.
  static Corridor AtEvent(const std::string& keys) {
    return Corridor("1: fight", "events: {gift: {weight: 0, " + keys + "}}");
  }

  /// The run has just chosen something with these effects.
  static Corridor After(const std::string& effects) {
    Corridor corridor = AtEvent("choices: [{label: Go, effects: [" + effects + "]}]");
    corridor.Do(RunCommand::Choose(0));
    return corridor;
  }

  const RunState& state() const { return run.state(); }

  void Do(RunCommand command) {
    const RunRefusal refusal = run.Apply(command, &log);
    if (refusal != RunRefusal::kNone) throw std::logic_error(std::string(Explain(refusal)));
  }

  /// Leaves this room, declining everything, and enters the next.
  void Enter() {
    while (run.phase() != Phase::kMap) Do(RunCommand::Continue());
    Do(RunCommand::Travel(0));
  }

  /// Plays the first legal command until the fight is over.
  void Fight() {
    while (run.phase() == Phase::kFight) Do(run.LegalCommands().front());
  }

  template <class Function>
  void Edit(const Function& change) {
    RunState edited = state();
    change(edited);
    run = RunManager::Resume(*game, std::move(edited));
  }

  void Give(const char* relic) {
    Edit([&](RunState& edited) { edited.relics.push_back(game->run.relics.Find(relic)); });
  }

  int Copies(const char* card) const {
    return static_cast<int>(
        std::count(state().deck.begin(), state().deck.end(), game->content.cards.Find(card)));
  }

  /// What the button of that choice says.
  std::string Tooltip(int shown) const {
    std::string words;
    for (const Phrase& phrase : DescribeOption(*game, ViewOptions(*game, state()).at(shown))) {
      words += (words.empty() ? "" : " ") + phrase.text;
    }
    return words;
  }

  std::shared_ptr<const Game> game;
  RunLog log;
  RunManager run;

 private:
  static std::shared_ptr<const Game> Load(const std::string& rooms, std::string yaml,
                                          std::vector<std::string> settings) {
    const std::string plain =
        "events: {gift: {weight: 0}}\nacts: {cellar: {extends: cellar, map: {width: 1, paths: 1, "
        "rooms: {}, floors: " +
        std::to_string(std::count(rooms.begin(), rooms.end(), ':')) + ", fixed: {" + rooms + "}}}}";
    return GameOf(io::Load({.base_folder = SmallRunPack(),
                            .texts = {{"corridor.yaml", plain}, {"test.yaml", std::move(yaml)}},
                            .settings = std::move(settings)}));
  }
};

}  // namespace tickclash::test
