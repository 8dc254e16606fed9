#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "arena/leaderboard.hpp"
#include "run/chronicle.hpp"
#include "run/map.hpp"
#include "run/script.hpp"

namespace tickclash {

/// All that a run starts from.
struct RunSetup {
  Build build;
  Seed seed = kDefaultSeed;
  int difficulty = 1;
  std::vector<UnlockId> locked;  ///< Unlocks not earned yet. Simulation leaves it empty.
  std::vector<CustomModifierId> modifiers = {};
  std::string daily = {};   ///< The date, if it is that day's run.
  bool chronicled = false;  ///< It keeps a `RunChronicle`, for which each fight is played twice.

  /// Only such a run opens a difficulty, or counts as a build's best.
  bool IsStandard() const { return modifiers.empty() && daily.empty(); }

  friend bool operator==(const RunSetup&, const RunSetup&) = default;
};

struct Companion {
  ActorDefId actor;
  int hp = 0;
  int max_hp = 0;
  bool deployed = false;  ///< In the present fight, or else as last chosen.

  bool IsFallen() const { return hp == 0; }
  friend bool operator==(const Companion&, const Companion&) = default;
};

/// A status that the player starts fights with, for good or ill.
struct Blessing {
  StatusId status;
  int stacks = 1;
  int fights = 0;  ///< How many more; 0 for the rest of the run.

  friend bool operator==(const Blessing&, const Blessing&) = default;
};

/// Cards, relics or items, of one kind only, of which the player may take one.
struct Offer {
  std::vector<CardId> cards;
  std::vector<RelicId> relics;
  std::vector<ItemId> items;
  int left = 1;              ///< How many may be taken, if more than one.
  bool required = false;     ///< It cannot be declined.
  bool consolation = false;  ///< It came of declining cards, so declining it sets nothing off.
  RunScript rest;            ///< What waits for it.

  int size() const { return static_cast<int>(cards.size() + relics.size() + items.size()); }
  friend bool operator==(const Offer&, const Offer&) = default;
};

/// The player must pick cards of the deck, one at a time.
struct DeckPick {
  RunVerb verb = RunVerb::kRemoveCard;  ///< One that `ChangesDeckCard`.
  int left = 1;
  CardFilter filter;
  const RunEffect* effect = nullptr;  ///< Set if it has keys beyond `filter`.
  int amount = 0;                     ///< For a counter.
  std::vector<int> barred;  ///< Places in the deck that `among` left out, or that have been picked.
  RunScript rest;           ///< What waits for it.

  bool IsOptional() const { return effect != nullptr && effect->optional; }

  friend bool operator==(const DeckPick&, const DeckPick&) = default;
};

/// A `choose` that is waiting for the player.
struct OpenChoice {
  const RunEffect* effect = nullptr;
  RunScript rest;
  std::vector<int> left_out = {};  ///< The places of the options that `among` did not draw.

  friend bool operator==(const OpenChoice&, const OpenChoice&) = default;
};

/// How often a run trigger with `nth` or `limit` would have run.
struct RunTriggerCount {
  RelicId relic;  ///< Empty for difficulties and custom modifiers, whose triggers are one list.
  int trigger = 0;
  int count = 0;

  friend bool operator==(const RunTriggerCount&, const RunTriggerCount&) = default;
};

/// Something for sale: one of a card, a relic, a companion and an item.
struct Ware {
  CardId card;
  RelicId relic;
  ActorDefId companion;
  int list_price = 0;  ///< Before modifiers; `PriceOf` gives what it costs.
  bool on_sale = false;
  bool sold = false;
  ItemId item;

  friend bool operator==(const Ware&, const Ware&) = default;
};

/// A fight that is about to begin or under way.
struct Battle {
  EncounterId encounter;
  int level = 1;
  RewardKind rewards = RewardKind::kFight;

  friend bool operator==(const Battle&, const Battle&) = default;
};

/// An Arena match that has been played. The stake is 0 if the player only watched.
struct Wager {
  int bot = 0;  ///< A place in the bout's line-up.
  int stake = 0;
  int winnings = 0;  ///< The stake included; 0 if the bet was lost.

  friend bool operator==(const Wager&, const Wager&) = default;
};

/// How far the room has come.
enum class Stage : std::uint8_t {
  kDone,    ///< The player is on the map.
  kOpen,    ///< An event's page, a rest, a shop or the Arena awaits a choice.
  kTold,    ///< The choice is made, and its `story` or match is shown.
  kMuster,  ///< The battle begins once companions are chosen.
  kFight,
  kSpoils,
};

/// Each purpose rolls on its own streams, made from the seed, act and floor. So one more roll of
/// one kind moves no other, and two runs of one seed stay alike after their choices part.
enum class RunStream : std::uint8_t {
  kMap,
  kEncounters,
  kFights,
  kGold,
  kCards,
  kRelics,
  kShop,
  kEvents,
  kChances,
  kEffects,
  kArena,
  kItems,
};
inline constexpr int kRunStreamCount = 12;

/// The room that the player is in, or has just left.
struct Room {
  RoomKind kind = RoomKind::kEvent;
  Stage stage = Stage::kDone;
  std::array<int, kRunStreamCount> rolls{};  ///< Streams used here so far, by `RunStream`.

  EventId event;
  int page = kNoPage;  ///< The event's page that is open, or that comes next.
  int choices_made = 0;
  std::string story;  ///< The `text` of the last choice's consequence.

  std::optional<Battle> battle;
  int gold_found = 0;  ///< The spoils that needed no choice.
  int xp_found = 0;

  std::vector<Ware> wares;
  bool removal_used = false;

  arena::Bout bout;
  std::optional<Wager> wager;

  bool fled = false;               ///< From the battle, so that there are no spoils.
  int answers = 0;                 ///< To picks, choices and offers.
  std::vector<int> left_out = {};  ///< The places of the page's choices that `among` did not draw.

  friend bool operator==(const Room&, const Room&) = default;
};

/// Running totals of a run.
struct RunTally {
  int floors = 0;
  int fights = 0;  ///< Won, elites and bosses included.
  int elites = 0;
  int bosses = 0;
  int clashes = 0;
  int staggers = 0;
  int attacks_due = 0;
  int decisions = 0;  ///< In fights.
  int ticks = 0;
  int hp_lost = 0;  ///< In each fight, health at its start less health at its end, if more.
  int gold_earned = 0;
  int removals = 0;  ///< Bought in shops.

  friend bool operator==(const RunTally&, const RunTally&) = default;
};

enum class RunOutcome : std::uint8_t { kOngoing, kWon, kDied, kTimeout, kAbandoned };

/// A run outside its fights. It does not change while one is under way. `RunManager` changes it;
/// `run/queries.hpp` reads it.
struct RunState {
  RunSetup setup;
  RunOutcome outcome = RunOutcome::kOngoing;
  ActorDefId killer;

  int hp = 0;
  int max_hp = 0;
  int gold = 0;
  int level = 1;
  int xp = 0;          ///< Toward the next level.
  Stats gained_stats;  ///< By `gain_stat`.
  std::vector<CardId> deck;
  std::vector<RelicId> relics;  ///< In the order gained, the passive first.
  std::vector<Blessing> blessings;
  std::vector<Companion> roster;  ///< In the order recruited, the fallen included.
  std::vector<int> flags;         ///< By `RunFlagId`.

  ActId act;
  ActMap map;
  /// The place taken on each floor of this act. Its size is the floor that the player is on.
  std::vector<int> path;
  std::vector<EncounterId> encounters_met;  ///< In this act, in order.
  std::vector<EventId> events_met;
  Room room;

  // These come before whatever the room is waiting for, the picks first.
  std::vector<DeckPick> picks;
  std::vector<Offer> offers;

  RunTally tally;
  arena::Leaderboard arena_results;  ///< Of this run's matches.

  std::vector<ItemId> items;
  std::vector<CardMark> marks;               ///< By place in the deck.
  std::vector<TriggerCount> trigger_counts;  ///< Of triggers in fights with `lasts: run`.
  std::vector<RunTriggerCount> run_trigger_counts;
  std::vector<OpenChoice> choices;  ///< These come after the picks, and before the offers.

  // For `offered_again`: each stands here once for each of its first few offers.
  std::vector<CardId> cards_offered;
  std::vector<RelicId> relics_offered;

  RunChronicle chronicle;
  Assists assists;

  int floor() const { return static_cast<int>(path.size()); }
  /// Null before an act's first floor.
  const MapNode* node() const {
    return path.empty() ? nullptr : &map.floors[path.size() - 1][path.back()];
  }

  friend bool operator==(const RunState&, const RunState&) = default;
};

}  // namespace tickclash
