#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "defs/game.hpp"
#include "io/scenario/writer.hpp"
#include "lab/batch/runner.hpp"

namespace tickclash::lab {

enum class Exploit : std::uint8_t { kStaggerLock, kDelayLock, kInstantLoop, kHealStall };

/// "stagger_lock".
std::string_view Word(Exploit exploit);

inline constexpr int kDefaultHuntTries = 3000;
inline constexpr int kMaxAddedCards = 8;

struct HuntSpec {
  int tries = kDefaultHuntTries;
  Seed seed = kDefaultSeed;
  int cards = 3;         ///< How many may be added to a deck.
  std::string build;     ///< Only this build's starter deck;
  std::string scenario;  ///< or only this scenario's player and lineup.
  std::string enemy;     ///< Only this enemy.
};

/// An exploit that worked on most of several seeds.
struct Find {
  Exploit exploit = Exploit::kStaggerLock;
  std::string start;          ///< The build or scenario whose deck it began with.
  std::string enemy;          ///< Or the scenario, for its own lineup.
  std::vector<CardId> added;  ///< The cards that it needs beyond that deck.
  /// With every card left out that it can do without, played up to where it shows.
  io::RecordedFight fight;
};

struct HuntResult {
  std::int64_t tried = 0;
  std::vector<Find> finds;  ///< One for each exploit and set of added cards.
};

/// Tries decks against lone enemies, and varies those that came nearest. Finding nothing proves
/// nothing. Throws std::invalid_argument if the spec names what the game lacks.
HuntResult Hunt(Runner& runner, const Game& game, const HuntSpec& spec);

/// "A stagger-lock on ogre with the deck of ... plus stun, stun."
std::string Describe(const Content& content, const Find& find);

}  // namespace tickclash::lab
