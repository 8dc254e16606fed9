#pragma once

#include <array>
#include <string>
#include <vector>

#include "run/run_state.hpp"

namespace tickclash::lab {

/// What a run brought to one fight, in a form that can travel between ranks.
struct Loadout {
  struct Facts {
    Build build;
    int difficulty = 1;
    Battle battle;
    ActId act;
    int hp = 0;
    int max_hp = 0;
    int level = 1;
    Stats gained_stats;
  };

  static Loadout Of(const RunState& run);
  /// A run that is about to fight that fight. Its map is not the one that it had.
  RunState Restore(const Game& game) const;

  Facts facts;
  std::vector<CardId> deck;
  std::vector<RelicId> relics;
  std::vector<ItemId> items;
  std::vector<Blessing> blessings;
  std::vector<Companion> roster;
  std::vector<CardMark> marks;

  void Fields(auto& visit) { visit(facts, deck, relics, items, blessings, roster, marks); }
};

/// A card, an item's card or a relic, which an experiment gives and takes.
struct Thing {
  CardId card;
  RelicId relic;

  friend auto operator<=>(Thing, Thing) = default;
};

/// Every card but upgrades, every item and every relic.
std::vector<Thing> AllThings(const Game& game);
/// Its definition: a card's, an item's or a relic's.
const Entry& EntryOf(const Game& game, Thing thing);
/// As in "card strike".
std::string SubjectOf(const Game& game, Thing thing);
/// Whether rewards and shops hold it, for some build.
bool IsLoot(const Game& game, Thing thing);
/// Whether a run of this build could come by it, as far as its class goes.
bool Suits(const Game& game, Thing thing, Build build);

/// It is passed over if there is no room for it. Nothing is set off.
void Give(const Game& game, RunState& run, Thing thing);
/// Every copy, upgraded or not.
void TakeAway(const Game& game, RunState& run, Thing thing);
void RemoveCardAt(RunState& run, int place);

}  // namespace tickclash::lab
