#pragma once

#include <optional>
#include <span>
#include <vector>

#include "combat/combat_manager.hpp"

/// Ways of choosing a command in a hunt. They see only what a player sees, and judge a card by
/// nothing but what playing it does.
namespace tickclash::lab {

inline int AttacksLanded(const FightState& fight) {
  return fight.tally.attacks_due - fight.tally.clashes;
}

/// Any instant if there is one, and else any card. `spared` is played only if no other can be.
Command AnyCard(const FightState& fight, Random& random, CardId spared = {});

/// The command that gains most health and leaves the fight going, if any does.
std::optional<Command> MostHealing(const CombatManager& fight, Random& random);

/// How many cards would have to leave the fight for the deck to be `wanted`.
int Surplus(const FightState& fight, std::span<const CardId> wanted);
/// The command that gets rid of most such cards, and of none of the others.
Command MostThinning(const CombatManager& fight, std::span<const CardId> wanted, Random& random);

/// Searches for a line of play on which nothing bad happens for a while. It follows one that needs
/// only the cards in hand, or else takes the command that holds in most guesses at the draws.
class Evader {
 public:
  enum class Fear : std::uint8_t { kAttacks, kWounds };

  explicit Evader(Fear fear) : fear_(fear) {}

  Command Choose(const CombatManager& fight, int guesses, Random& random);

 private:
  Command Likeliest(const CombatManager& fight, int guesses, Random& random);
  void Begin(const FightState& fight, int tries);
  /// True once `path_` is safe to the horizon.
  bool Extend(const CombatManager& from, bool on_line, Random& random);
  bool IsHarmed(const FightState& before, const FightState& after) const;

  Fear fear_;
  std::vector<Command> line_;  ///< What is left of the last safe line.
  std::vector<Command> path_;
  Hand held_;  ///< If not empty, no other card is played.
  int best_tick_ = 0;
  int horizon_ = 0;
  int tries_left_ = 0;
};

}  // namespace tickclash::lab
