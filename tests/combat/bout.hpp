#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "combat/combat_manager.hpp"
#include "combat/legality.hpp"
#include "combat/queries.hpp"
#include "support/packs.hpp"

namespace tickclash::test {

/// The scenario `test`, whose keys are `setup`, over the rule scenarios' cast and `more` YAML.
inline std::shared_ptr<const Game> LoadBout(const std::string& setup, const std::string& more = {},
                                            std::vector<std::string> settings = {}) {
  return LoadTestPack("tests/scenarios/rules/cast.yaml",
                      more + "\nscenarios: {test: {" + setup + "}}\n", std::move(settings));
}

inline const FightSetup& SetupOf(const Game& game) {
  return game.content.scenarios[game.content.scenarios.Find("test")].setup;
}

/// A small fight, and the events that it has had.
struct Bout {
  explicit Bout(const std::string& setup, const std::string& more = {},
                std::vector<std::string> settings = {})
      : game(LoadBout(setup, more, std::move(settings))),
        fight(game->content, SetupOf(*game), kDefaultSeed, &log) {}

  const FightState& state() const { return fight.state(); }
  const Actor& player() const { return state().player(); }
  const Actor& lineup(int index) const { return state().actors[ActorId::InLineup(index).slot()]; }

  /// The first such card in the hand, at its default target.
  Command Use(const std::string& card) const {
    const Hand& hand = state().hand;
    const Card* found = std::find(hand.begin(), hand.end(), Card{game->content.cards.Find(card)});
    return DefaultCommand(state(), static_cast<int>(found - hand.begin()));
  }

  void Begin(Command command) {
    if (fight.Begin(command, &log) != Refusal::kNone) throw std::runtime_error("refused");
  }
  void Play(Command command) {
    Begin(command);
    fight.RunToPause(&log);
  }
  void Tick(int ticks = 1) {
    for (; ticks > 0; --ticks) fight.Tick(&log);
  }

  std::vector<Event> Events(EventKind kind) const {
    std::vector<Event> found;
    for (const Event& event : log.events) {
      if (event.kind == kind) found.push_back(event);
    }
    return found;
  }

  std::shared_ptr<const Game> game;
  EventLog log;
  CombatManager fight;
};

}  // namespace tickclash::test
