#pragma once

#include <vector>

#include "bots/appraisal.hpp"
#include "lab/hunt/hunt.hpp"

namespace tickclash::lab {

/// What a player sets out to do.
enum class Scheme : std::uint8_t {
  kLock,  ///< Let no attack land, for long.
  kLoop,  ///< Play instants until the rules stop it, some more than once.
  kHeal,  ///< Heal from a third of full health to all of it, with the enemy left alive.
};
inline constexpr int kSchemeCount = 3;

struct Attempt {
  bool worked = false;
  double nearness = 0;  ///< 0 to 1.
  Exploit exploit = Exploit::kStaggerLock;
  std::vector<Command> commands;
};

/// The fight with health set so that the scheme has room to show.
FightSetup Stage(FightSetup setup, Scheme scheme);

/// Plays a staged fight, seeing only what a player sees.
Attempt TryScheme(const bots::Appraisal& appraisal, const FightSetup& staged, Scheme scheme,
                  Seed seed);

/// How likely a card is to help, beside 1 for one that seems to have no bearing.
int Bearing(const Content& content, CardId card, Scheme scheme);

}  // namespace tickclash::lab
