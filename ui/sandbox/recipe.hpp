#pragma once

#include <optional>
#include <string>
#include <vector>

#include "defs/game.hpp"
#include "ui/combat/fight_view.hpp"

namespace tickclash::ui {

/// A fight outside a run, described by ids so that it can be set up again from reloaded content.
struct FightRecipe {
  std::string scenario;  ///< Gives the player and the lineup; the members below change them.
  std::string build;     ///< Without a scenario; the first build if empty.
  std::string encounter;
  std::vector<int> removed;        ///< Places taken out of that lineup, one after another.
  std::vector<std::string> added;  ///< Actors that enter after the scenario's or the encounter's.
  std::optional<std::vector<std::string>> deck;
  std::optional<bool> shuffle;
  std::optional<Seed> seed;        ///< Wins over the scenario's.
  Seed spare_seed = kDefaultSeed;  ///< For when neither names one.
  std::vector<std::string> items;  ///< Carried beside the scenario's.
};

/// Throws std::invalid_argument, which names what the game lacks.
FightSetup SetUpFight(const Game& game, const FightRecipe& recipe);

Seed SeedOf(const Game& game, const FightRecipe& recipe);

/// The room, and the player's class.
FightLook LookOf(const Game& game, const FightRecipe& recipe);
std::string TitleOf(const Game& game, const FightRecipe& recipe);

}  // namespace tickclash::ui
