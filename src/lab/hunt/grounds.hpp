#pragma once

#include <array>
#include <string>
#include <vector>

#include "lab/hunt/attempt.hpp"

namespace tickclash::lab {

/// One deck against one enemy, for one scheme.
struct Lead {
  Scheme scheme = Scheme::kLock;
  int start = 0;
  int foe = 0;
  StaticVector<CardId, kMaxAddedCards> added;
};

/// Where a hunt looks: the decks to start from, the cards that each can gain, and the enemies.
class Grounds {
 public:
  Grounds(const Game& game, const HuntSpec& spec);

  /// Each card that bears on a scheme, as often as it may be added, with the likeliest first.
  std::vector<Lead> ObviousLeads(Random& random) const;
  Lead RandomLead(Random& random) const;
  /// With one card or the enemy changed.
  Lead Vary(Lead lead, Random& random) const;

  /// Staged for its scheme. The added cards come last in the deck.
  FightSetup SetUp(const Lead& lead) const;
  const std::string& StartName(const Lead& lead) const { return starts_[lead.start].name; }
  const std::string& FoeName(const Lead& lead) const { return foes_[lead.foe].name; }

 private:
  struct Start {
    std::string name;
    PlayerSetup player;
    std::vector<CardId> pool;
    std::array<std::vector<int>, kSchemeCount> bearings;  ///< Of each card in the pool.
  };
  struct Foe {
    std::string name;
    std::vector<Placement> lineup;
  };

  void AddStart(std::string name, PlayerSetup player, std::optional<Build> build);
  void AddStarts(const HuntSpec& spec);
  void AddFoes(const HuntSpec& spec);
  CardId RandomCard(const Lead& lead, Random& random) const;

  const Game& game_;
  int cards_;
  std::vector<Start> starts_;
  std::vector<Foe> foes_;
};

}  // namespace tickclash::lab
