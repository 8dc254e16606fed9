#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "combat/combat_manager.hpp"
#include "ui/sandbox/recipe.hpp"

namespace tickclash::ui {

/// A fight with its whole history, so that it can be rewound, written out, and played again under
/// reloaded content. Choices that were rewound stay ahead until another is made.
class Session {
 public:
  /// With `scripted`, the scenario's steps lie ahead. Throws as `SetUpFight` does.
  Session(std::shared_ptr<const Game> game, FightRecipe recipe, bool scripted = false);

  const std::shared_ptr<const Game>& game() const { return game_; }
  const FightRecipe& recipe() const { return recipe_; }
  const FightSetup& setup() const { return setup_; }
  Seed seed() const { return SeedOf(*game_, recipe_); }
  /// Every choice, made or ahead, and the fight just before each and after the last.
  std::span<const Command> commands() const { return commands_; }
  const CombatManager& Before(int choice) const { return moments_[choice]; }
  /// How many choices have been made.
  int position() const { return position_; }
  int length() const { return static_cast<int>(commands_.size()); }
  const CombatManager& fight() const { return moments_[position_]; }
  /// Changes whenever the choices made or the content do.
  int revision() const { return revision_; }
  /// Why there are fewer choices than were recorded, if there are.
  const std::string& stop_reason() const { return stop_reason_; }

  /// The command must be legal.
  void Play(Command command);
  void GoTo(int position);
  /// Replays the choices under new content, and returns what to tell the designer. Throws as
  /// `SetUpFight` does, and then changes nothing.
  std::string Reload(std::shared_ptr<const Game> game);

  std::string DescribeChoice(int choice) const;
  /// The choices made so far, as a pack with one scenario.
  std::string Written(std::string id) const;

 private:
  void Rebuild();
  void Append(Command command);

  std::shared_ptr<const Game> game_;
  FightRecipe recipe_;
  FightSetup setup_;
  bool scripted_;
  /// The choices by name, in the content that they were made in. It keeps those that a reload made
  /// illegal, so that undoing the edit brings them back.
  std::vector<Step> script_;
  std::shared_ptr<const Game> script_game_;
  int wanted_position_ = 0;

  std::vector<Command> commands_;
  std::vector<CombatManager> moments_;
  int position_ = 0;
  int revision_ = 0;
  std::string stop_reason_;
};

}  // namespace tickclash::ui
