#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>

#include "combat/actor.hpp"
#include "combat/command.hpp"
#include "combat/deck.hpp"
#include "combat/notes.hpp"
#include "combat/question.hpp"
#include "core/random.hpp"
#include "defs/content.hpp"

namespace tickclash {

enum class Outcome : std::uint8_t { kOngoing, kWon, kLost, kTimeout, kFled };

/// Each purpose rolls on its own stream, so that one more roll of one kind moves no other.
enum class Stream : std::uint8_t { kDeck, kHits, kEffects, kEnemyChoice, kMorale, kInitiative };
inline constexpr int kStreamCount = 6;

/// A bound of `defs/limits.hpp` or of the rules, at which a fight had to leave something out.
enum class Limit : std::uint8_t {
  kTriggers,
  kSteps,
  kNesting,
  kRepeats,
  kNestedPlays,
  kQuestions,
  kLaters,
  kNotes,
  kVars,
  kDeeds,
  kCards,
  kStatuses,
  kActorKinds,
  kInstants,
};
inline constexpr int kLimitCount = 14;

/// "more than 512 cards in the fight".
std::string Explain(Limit limit);

/// Running totals of a fight.
struct Tally {
  int decisions = 0;    ///< Cards played, items used and Skips.
  int attacks_due = 0;  ///< Hostile attacks that came due, clashed or not.
  int clashes = 0;
  int staggers = 0;              ///< Of hostile characters, dazes included.
  ActorDefId killer;             ///< Who killed the player, if anyone else did.
  std::uint16_t limits_met = 0;  ///< A bit for each `Limit`.

  bool Met(Limit limit) const { return ((limits_met >> static_cast<unsigned>(limit)) & 1U) != 0; }
  friend bool operator==(const Tally&, const Tally&) = default;
};

/// The card or item that the player has under way.
struct CardInPlay {
  Card card;  ///< Without a `def` during Skip and between actions.
  ActorId target;
  std::int8_t chosen = kNoCard;  ///< The chosen card's place in the hand, kept current.
  int ticks = 0;                 ///< What it cost.
  int clashed = 0;               ///< Enemies that it clashed.
  bool exhaust = false;
  std::optional<Pile> destination;  ///< Where an effect has sent it, if not to be discarded.

  friend bool operator==(const CardInPlay&, const CardInPlay&) = default;
};

struct KindCount {
  ActorDefId kind;
  std::uint16_t entered;

  friend bool operator==(KindCount, KindCount) = default;
};

/// Where a running effect is written, and all that it was set off with.
struct Origin {
  const Action* action = nullptr;
  ActorId user;
  ActorId chosen;   ///< The action's chosen target, or a trigger's other party.
  StatusId status;  ///< In a status's trigger.
  Card own;         ///< In a card's effects or triggers: that copy.
  Card card;        ///< The card concerned: the running one, or the one that set the trigger off.
  int card_ticks = 0;
  int amount = 0;
  int clashed = 0;
  int stacks_aside = 0;  ///< Added to `stacks`: those just spent, less those that do not hear.
  bool is_trigger = false;
  bool at_any_distance = false;  ///< `chosen` need not be in reach.
  bool bound = false;            ///< `enemy` and `ally` are `chosen`, whoever that is.
  bool turned = false;           ///< Redirected, so that it hurts even friends.

  friend bool operator==(const Origin&, const Origin&) = default;
};

/// An `after` group that is waiting.
struct Later {
  const Effect* effect = nullptr;
  int due = 0;
  int number = 0;
  int stacks = 0;  ///< Of the status that set it.
  Origin origin;
  // What `event.` read in the trigger that set it.
  int blocked = 0;
  ActorId by;
  bool by_card = false;
  bool is_hit = false;

  friend bool operator==(const Later&, const Later&) = default;
};

/// A `run` effect that has happened, for the run to carry out after the fight.
struct Deed {
  const RunEffect* effect = nullptr;
  int value = 0;  ///< What the fight adds to the effect's own value, each time.
  int times = 1;
  int place = -1;  ///< For `pick: this`: its card's place in the run's deck, if it has one.

  friend bool operator==(const Deed&, const Deed&) = default;
};

/// Everything on the table at one instant.
struct Position {
  const Content* content = nullptr;
  int tick = 0;
  Outcome outcome = Outcome::kOngoing;
  Outcome ending = Outcome::kOngoing;  ///< What the outcome is about to be.
  bool shuffle = true;
  int instants_played = 0;  ///< On this tick.
  Tally tally;
  CardInPlay in_play;
  Card previous;  ///< The card played before, and what it cost.
  int previous_ticks = 0;
  Hand hand;
  StaticVector<Card, kMaxItems> items;  ///< Their `def`s are cards with an `item`.

  /// The slots of the living, in entry order.
  StaticVector<int, kMaxActors> living;
  std::uint32_t entries = 0;
  int deck_size = 0;
  int serials = 0;
  int laters_set = 0;

  // Summaries that let a tick pass over phases with nothing to do.
  std::uint8_t hostiles = 0;  ///< Living characters hostile to the player.
  bool ranks_moved = true;    ///< Someone has entered, died, moved or changed sides on this tick.
  bool only_plain_cards = true;  ///< Every card so far is `is_plain`, and as written.
  bool has_bans = false;         ///< Some card or status so far has `forbids` or `allows`.
  int next_expiry = kNever;      ///< No block or status ends before this tick.
  int next_alarm = kNever;       ///< Nothing goes off by the clock before this tick.
  StatSet stats_modified = 0;    ///< By any status so far.
  MomentSet moments = 0;         ///< Every moment that anything has listened for or counted.
  MomentSet card_moments = 0;    ///< Those of cards and items.
  MomentSet overheard = 0;       ///< Those of triggers with `of`.

  std::array<Random, kStreamCount> streams;
  Stats player_base;  ///< The player's stats without modifiers.

  // From here on, most of the room is not in use. `CopyUsed` must name each member.

  /// By `ActorId::slot`. The player stays in slot 0, dead or alive.
  std::array<Actor, kMaxActors> actors;
  StaticVector<KindCount, kMaxActorKinds> kinds;
  Piles piles;
  StaticVector<CardInPlay, kMaxNestedPlays> played_at_once;  ///< By `play_card`, innermost last.
  StaticVector<Later, kMaxLaters> laters;
  StaticVector<Deed, kMaxDeeds> deeds;
  Notes notes;
  /// A bit for each card that could be offered. Empty if that is left to their rarity.
  StaticVector<std::uint64_t, (kMaxEntries / 64) + 1> pool;

  /// Always empty, as an actor holds all its statuses. Released programs may name it.
  static inline const StaticVector<ActiveStatus, 1> more_player_statuses;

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

  friend bool operator==(const Position&, const Position&) = default;
};

/// The way back to an open question: see `combat/engine/questions.hpp`.
struct Trail {
  Trail() {}

  std::optional<Command> command;  ///< The last one begun; none at the start of the fight.
  StaticVector<Reply, kMaxQuestions> replies;
  /// Before that command. It is written only if the content may ask.
  union {
    Position start;
  };
};

/// A whole fight as a plain value: a copy is a snapshot, and nothing in it is on the heap.
/// `CombatManager` changes it; `combat/queries.hpp` reads it.
struct alignas(64) FightState : Position {
  Question question;
  Trail trail;

  bool IsAsking() const { return question.kind != QuestionKind::kNone; }

  friend bool operator==(const FightState& a, const FightState& b) {
    return static_cast<const Position&>(a) == b && a.IsAsking() == b.IsAsking() &&
           (!a.IsAsking() || a.question == b.question);
  }
};

static_assert(std::is_trivially_copyable_v<FightState>);

/// As `to = from`, but leaves out the room that is not in use, which is nearly all of it.
void CopyUsed(Position& to, const Position& from);
void CopyUsed(FightState& to, const FightState& from);

}  // namespace tickclash
