#include "ui/sandbox/recipe.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "run/build.hpp"

namespace tickclash::ui {
namespace {

template <class Def>
Id<Def> RequireEntry(const Table<Def>& table, const std::string& id, std::string_view what) {
  const Id<Def> found = table.Find(id);
  if (!found) throw std::invalid_argument(fmt::format("there is no {} '{}'", what, id));
  return found;
}

std::optional<Build> BuildOfRecipe(const Game& game, const FightRecipe& recipe) {
  if (!recipe.build.empty()) return ParseBuild(game, recipe.build);
  if (!recipe.scenario.empty() || game.run.builds.empty()) return std::nullopt;
  return game.run.builds.front();
}

/// The room of the act that holds the encounter, if any does.
std::string ActRoomOf(const Game& game, EncounterId encounter) {
  for (const ActDef& act : game.run.acts) {
    for (const auto* pool : {&act.easy, &act.hard, &act.elites, &act.bosses}) {
      if (std::find(pool->begin(), pool->end(), encounter) != pool->end()) return act.art;
    }
  }
  return {};
}

}  // namespace

FightSetup SetUpFight(const Game& game, const FightRecipe& recipe) {
  const Content& content = game.content;
  FightSetup setup;
  if (!recipe.scenario.empty()) {
    setup = content.scenarios[RequireEntry(content.scenarios, recipe.scenario, "scenario")].setup;
  }
  if (const std::optional<Build> build = BuildOfRecipe(game, recipe)) {
    setup.player = StartingPlayer(game, *build);
  } else if (recipe.scenario.empty()) {
    throw std::invalid_argument(
        "the content has no classes, so only a scenario can give the player a deck");
  }
  if (!recipe.encounter.empty()) {
    setup.lineup =
        content.encounters[RequireEntry(content.encounters, recipe.encounter, "encounter")].lineup;
  }
  for (const int place : recipe.removed) {
    // A reload may have shortened the lineup.
    if (place < std::ssize(setup.lineup)) setup.lineup.erase(setup.lineup.begin() + place);
  }
  for (const std::string& id : recipe.added) {
    setup.lineup.push_back({.actor = RequireEntry(content.actors, id, "actor")});
  }
  if (recipe.deck) {
    setup.player.deck.clear();
    for (const std::string& id : *recipe.deck) {
      setup.player.deck.push_back(RequireEntry(content.cards, id, "card"));
    }
  }
  for (const std::string& id : recipe.items)
    setup.player.items.push_back(RequireEntry(content.items, id, "item"));
  setup.shuffle = recipe.shuffle.value_or(setup.shuffle);
  return setup;
}

Seed SeedOf(const Game& game, const FightRecipe& recipe) {
  const ScenarioId scenario = game.content.scenarios.Find(recipe.scenario);
  if (recipe.seed || !scenario) return recipe.seed.value_or(recipe.spare_seed);
  return game.content.scenarios[scenario].seed.value_or(recipe.spare_seed);
}

FightLook LookOf(const Game& game, const FightRecipe& recipe) {
  const Content& content = game.content;
  FightLook look;
  EncounterId encounter = content.encounters.Find(recipe.encounter);
  if (const ScenarioId scenario = content.scenarios.Find(recipe.scenario)) {
    look.room = content.scenarios[scenario].art;
    if (!encounter) encounter = content.scenarios[scenario].encounter;
  }
  if (look.room.empty() && encounter) look.room = content.encounters[encounter].art;
  if (look.room.empty() && encounter) look.room = ActRoomOf(game, encounter);
  if (const std::optional<Build> build = BuildOfRecipe(game, recipe)) {
    look.player_class = game.run.specializations[build->specialization].name;
    look.player_art = game.run.specializations[build->specialization].art;
  }
  return look;
}

std::string TitleOf(const Game& game, const FightRecipe& recipe) {
  const Content& content = game.content;
  if (const ScenarioId id = content.scenarios.Find(recipe.scenario))
    return content.scenarios[id].name;
  if (const EncounterId id = content.encounters.Find(recipe.encounter))
    return content.encounters[id].name;
  return "Sandbox";
}

}  // namespace tickclash::ui
