#pragma once

#include <bitset>
#include <string>
#include <vector>

#include "lab/hunt/attempt.hpp"

namespace tickclash::lab {

/// Places in a starter deck.
using Places = std::bitset<kMaxDeck>;

/// One deck against one enemy, for one scheme.
struct Lead {
  Scheme scheme = Scheme::kLock;
  int start = 0;
  int foe = 0;
  StaticVector<CardId, kMaxHuntCards> added;
  Places removed;
  CardId thinner;  ///< A further card, which is to get rid of `shed` in the fight.
  Places shed;
};

/// Where a hunt looks: the decks to start from, the cards that each can gain, and the enemies.
/// Nearly every exploit is easiest in the thinnest deck, so most leads are thin, even beyond the
/// removals that are allowed: a card may be found to thin the deck in the fight.
class Grounds {
 public:
  Grounds(const Game& game, const HuntSpec& spec);

  /// Every card, as often as it may be added. Those of further packs come first.
  std::vector<Lead> Singles(std::span<const Scheme> schemes, Random& random) const;
  /// At most so many pairs of cards that one build can have, for `kSpin`. Likewise.
  std::vector<Lead> Pairs(std::size_t most, Random& random) const;
  Lead RandomLead(Random& random) const;
  /// With one card, the removals or the enemy changed.
  Lead Vary(Lead lead, Random& random) const;
  /// With removed cards put back, if the deck has become smaller than a hand.
  Lead Refilled(Lead lead) const;

  /// The added cards come last in the deck.
  Plot PlotOf(const Lead& lead) const;
  const std::vector<CardId>& StarterDeck(const Lead& lead) const {
    return starts_[lead.start].player.deck;
  }
  /// The cards of its pool that were seen to exhaust most others.
  const std::vector<CardId>& Thinners(const Lead& lead) const {
    return starts_[lead.start].thinners;
  }
  const std::string& StartName(const Lead& lead) const { return starts_[lead.start].name; }
  const std::string& FoeName(const Lead& lead) const { return foes_[lead.foe].name; }
  /// Whether it has a card of a further pack.
  bool IsOnTrial(const Lead& lead) const;

 private:
  struct Start {
    std::string name;
    PlayerSetup player;
    std::vector<CardId> pool;  ///< In order.
    std::vector<CardId> thinners;
    int usual_damage = 0;
  };
  struct Foe {
    std::string name;
    std::vector<Placement> lineup;
  };

  void AddStart(std::string name, PlayerSetup player, std::optional<Build> build);
  void AddStarts();
  void AddFoes();
  void FindOpenFoes();
  void FindThinners();
  int SomeFoe(Scheme scheme, Random& random) const;
  /// Takes out as many starter cards as may be, and at most `most`.
  void Thin(Lead& lead, int most, Random& random) const;
  int Spare(const Lead& lead) const;
  /// `first` fills the places that `second` leaves.
  Lead LeadWith(Scheme scheme, int start, CardId first, CardId second, Random& random) const;

  const Game& game_;
  const HuntSpec& spec_;
  std::vector<Start> starts_;
  std::vector<Foe> foes_;
  std::vector<int> open_foes_;  ///< Those that get least in the way of playing cards.
};

}  // namespace tickclash::lab
