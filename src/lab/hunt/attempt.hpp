#pragma once

#include <vector>

#include "lab/hunt/hunt.hpp"

namespace tickclash::lab {

/// What a player sets out to do.
enum class Scheme : std::uint8_t {
  kLock,  ///< Let no attack land, for long.
  /// Play every card as it comes, until instants repeat without end or damage runs away. It needs
  /// no search, and so is far quicker than the others.
  kSpin,
  kHeal,  ///< Heal from a third of full health to all of it, with the enemy left alive.
};
inline constexpr int kSchemeCount = 3;

/// A fight in which to try a scheme.
struct Plot {
  Scheme scheme = Scheme::kLock;
  FightSetup setup;
  int usual_damage = 0;  ///< `PlayAnyhow`'s, with the starter deck.
  /// If there is a thinner, the fight begins by thinning the deck down to `wanted`.
  CardId thinner;
  std::vector<CardId> wanted;
  int real_health = 0;  ///< The player's maximum, before staging.
};

struct Attempt {
  bool worked = false;
  double nearness = 0;  ///< 0 to 1.
  Exploit exploit = Exploit::kStaggerLock;
  std::vector<Command> commands;
  std::uint16_t limits_met = 0;
};

/// The fight with health set so that the scheme has room to show.
FightSetup Stage(FightSetup setup, Scheme scheme);

/// Plays a staged fight, seeing only what a player sees.
Attempt TryScheme(const Content& content, const Plot& plot, Seed seed);

/// What comes of playing any cards for a long fight.
struct Glimpse {
  int damage = 0;
  int healed = 0;
  int shed = 0;  ///< Cards exhausted by other cards.
};
Glimpse PlayAnyhow(const Content& content, const FightSetup& staged, Seed seed);

}  // namespace tickclash::lab
