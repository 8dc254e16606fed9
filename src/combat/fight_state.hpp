#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include "combat/actor.hpp"
#include "combat/command.hpp"
#include "combat/deck.hpp"
#include "core/random.hpp"
#include "defs/content.hpp"

namespace tickclash {

enum class Outcome : std::uint8_t { kOngoing, kWon, kLost, kTimeout };

/// Each purpose rolls on its own stream, so that one more roll of one kind moves no other.
enum class Stream : std::uint8_t { kDeck, kHits, kEffects, kEnemyChoice, kMorale, kInitiative };
inline constexpr int kStreamCount = 6;

/// Running totals of a fight.
struct Tally {
  int decisions = 0;    ///< Cards played and Skips.
  int attacks_due = 0;  ///< Hostile attacks that came due, clashed or not.
  int clashes = 0;
  int staggers = 0;   ///< Of hostile characters, dazes included.
  ActorDefId killer;  ///< Who killed the player, if anyone else did.

  friend bool operator==(const Tally&, const Tally&) = default;
};

/// The card that the player has under way.
struct CardInPlay {
  Card card;  ///< Without a `def` during Skip and between actions.
  ActorId target;
  std::int8_t chosen = kNoCard;  ///< The chosen card's place in the hand, kept current.
  int ticks = 0;                 ///< What it cost.
  int clashed = 0;               ///< Enemies that it clashed.
  bool exhaust = false;
  bool ranks_held = false;  ///< Nobody has moved or died since it began.

  friend bool operator==(const CardInPlay&, const CardInPlay&) = default;
};

struct KindCount {
  ActorDefId kind;
  std::uint16_t entered;

  friend bool operator==(KindCount, KindCount) = default;
};

/// A whole fight as a plain value: a copy is a snapshot, and nothing in it is on the heap.
/// `CombatManager` changes it; `combat/queries.hpp` reads it. It copies a fifth faster for
/// beginning on a cache line.
struct alignas(64) FightState {
  const Content* content = nullptr;
  int tick = 0;
  Outcome outcome = Outcome::kOngoing;
  bool shuffle = true;
  int instants_played = 0;  ///< On this tick.
  Tally tally;
  CardInPlay in_play;
  Hand hand;

  /// The slots of the living, in entry order.
  StaticVector<int, kMaxActors> living;
  std::uint32_t entries = 0;

  // Summaries that let a tick pass over phases with nothing to do.
  std::uint8_t hostiles = 0;  ///< Living characters hostile to the player.
  bool ranks_moved = true;    ///< Someone has entered, died, moved or changed sides on this tick.
  bool only_plain_cards = true;  ///< Every card so far is `is_plain`, at its written cost.
  FactionSet shared_factions;    ///< Those that every character but the player is in.
  /// Enemies and props within the player's own reach, as of the last pause.
  StaticVector<ActorId, kMaxActors> within_reach;
  MomentSet moments = 0;     ///< Every trigger that anyone has borne.
  int next_expiry = kNever;  ///< No block or status ends before this tick.
  int next_alarm = kNever;   ///< No trigger goes off by the clock before this tick.

  std::array<Random, kStreamCount> streams;
  Stats player_base;  ///< The player's stats without modifiers.
  /// By `ActorId::slot`. The player stays in slot 0, dead or alive.
  std::array<Actor, kMaxActors> actors;
  StaticVector<ActiveStatus, kMaxPlayerStatuses - kMaxActorStatuses> more_player_statuses;
  StaticVector<KindCount, kMaxActorKinds> kinds;
  Piles piles;

  const Rules& rules() const { return content->rules; }
  const Actor& player() const { return actors[0]; }
  Actor& player() { return actors[0]; }

  // Through a pointer, or g++ works the address out anew for each member that is read.
  const Actor& At(int slot) const { return *(actors.data() + slot); }
  Actor& At(int slot) { return *(actors.data() + slot); }

  /// Null if the actor is dead or the handle empty.
  const Actor* Find(ActorId id) const {
    const Actor& actor = At(id.slot());
    return actor.id == id && actor.hp > 0 ? &actor : nullptr;
  }
  Actor* Find(ActorId id) {
    Actor& actor = At(id.slot());
    return actor.id == id && actor.hp > 0 ? &actor : nullptr;
  }

  friend bool operator==(const FightState&, const FightState&) = default;
};

static_assert(std::is_trivially_copyable_v<FightState>);

}  // namespace tickclash
