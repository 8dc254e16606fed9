#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "defs/game.hpp"
#include "io/scenario/writer.hpp"
#include "lab/batch/runner.hpp"

namespace tickclash::lab {

enum class Exploit : std::uint8_t {
  kStaggerLock,
  kDelayLock,
  kInstantLoop,
  kHealStall,
  kRunawayDamage,
};

/// "stagger_lock".
std::string_view Word(Exploit exploit);

inline constexpr int kDefaultHuntTries = 3000;
inline constexpr int kDefaultHuntCards = 3;

struct HuntSpec {
  int tries = kDefaultHuntTries;
  Seed seed = kDefaultSeed;
  int cards = kDefaultHuntCards;  ///< How many may be added to a deck.
  std::string build;              ///< Only this build's starter deck;
  std::string scenario;           ///< or only this scenario's player and lineup.
  std::string enemy;              ///< Only this enemy.
  /// How many may be taken out of a deck. It is never left smaller than a hand.
  std::optional<int> removals;
  std::vector<Rarity> rarities;  ///< Of the cards that may be added; empty for any.

  friend bool operator==(const HuntSpec&, const HuntSpec&) = default;
};

/// An exploit that worked on most of several seeds.
struct Find {
  Exploit exploit = Exploit::kStaggerLock;
  std::string start;            ///< The build or scenario whose deck it began with.
  std::string enemy;            ///< Or the scenario, for its own lineup.
  std::vector<CardId> added;    ///< The cards that it needs beyond that deck,
  std::vector<CardId> removed;  ///< and those that it needs gone before the fight.
  CardId thinner;               ///< The one of `added` that thins the deck in the fight, if any.
  /// Played up to where it shows. Without a `thinner`, every card that it can do without is left
  /// out.
  io::RecordedFight fight;
};

struct HuntResult {
  std::int64_t tried = 0;
  std::int64_t swept = 0;        ///< Further decks, played only for loops and runaway damage.
  std::vector<Find> finds;       ///< One for each exploit and set of added cards.
  std::uint16_t limits_met = 0;  ///< A bit for each `Limit`.
};

/// Tries decks against lone enemies, and varies those that came nearest. It learns what a card does
/// only by playing it. Finding nothing proves nothing. Throws std::invalid_argument if the spec
/// names what the game lacks.
HuntResult Hunt(Runner& runner, const Game& game, const HuntSpec& spec);

/// "A stagger-lock against ogre, with the deck of ... plus stun, stun."
std::string Describe(const Content& content, const Find& find);

}  // namespace tickclash::lab
