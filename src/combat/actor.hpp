#pragma once

#include <compare>
#include <cstdint>

#include "core/static_vector.hpp"
#include "defs/actor.hpp"
#include "defs/limits.hpp"

namespace tickclash {

/// A handle on one actor of one fight. It is never reused, so a dead target cannot become a new
/// one, and handles compare in entry order.
class ActorId {
 public:
  constexpr ActorId() = default;
  constexpr ActorId(std::uint32_t entry, int slot) : bits_((entry * kMaxActors) + slot) {}

  /// The actor at this index of the lineup.
  static constexpr ActorId InLineup(int index) { return {std::uint32_t(index) + 1, index + 1}; }

  constexpr int slot() const { return static_cast<int>(bits_ % kMaxActors); }
  /// 0 for the player, then counting up as actors enter.
  constexpr int entry() const { return static_cast<int>(bits_ / kMaxActors); }
  constexpr explicit operator bool() const { return bits_ != kNobody; }
  friend constexpr auto operator<=>(ActorId, ActorId) = default;

 private:
  static constexpr std::uint32_t kNobody = 0xFFFFFFFF;
  std::uint32_t bits_ = kNobody;
};

inline constexpr ActorId kPlayerId{0, 0};

/// The `expiry` of what lasts for the whole fight.
inline constexpr int kNever = 0xFFFF;

/// A status on its bearer, packed to keep a fight cheap to copy.
struct ActiveStatus {
  std::uint32_t stacks : 20;
  std::uint32_t index : 12;
  std::uint16_t since;   ///< The tick on which it appeared.
  std::uint16_t expiry;  ///< Its last tick, or `kNever`.

  StatusId id() const { return StatusId::At(index); }
  friend bool operator==(const ActiveStatus&, const ActiveStatus&) = default;
};

struct BlockGain {
  int amount;
  int expiry;  ///< Its last tick.

  friend bool operator==(BlockGain, BlockGain) = default;
};

enum class Activity : std::uint8_t { kIdle, kActing, kStaggered, kRecovering };

/// Where a non-player stands in its state machine.
struct TurnState {
  std::uint32_t spent_transitions = 0;  ///< A bit for each `once` transition taken.
  int count = 0;                        ///< Turns begun.
  std::uint8_t state = 0;               ///< An index into its states.
  std::uint8_t next_move = 0;           ///< The place in the sequence of the move to begin next.
  bool open = false;                    ///< False between turns.
  bool state_forced = false;            ///< The next turn reads no transitions.
  bool shaken = false;                  ///< This turn follows a failed morale check.
  bool shaken_next = false;
  bool steadfast = false;  ///< Just recovered: shrugs off `break_poise` and `daze`.

  friend bool operator==(const TurnState&, const TurnState&) = default;
};

/// The player, an enemy, a companion or a prop, as it stands in a fight.
struct Actor {
  ActorId id;
  ActorDefId def;  ///< Empty for the player.
  ActorName name;
  Role role = Role::kEnemy;

  Activity activity = Activity::kIdle;
  int due = 0;  ///< The tick on which its action lands, or its stagger or recovery ends.
  /// The card or move under way; null otherwise, and for Skip.
  const Action* action = nullptr;
  int begun = 0;            ///< The tick on which its action or stagger began.
  int cost = 0;             ///< The ticks that its action was to take.
  int delayed = 0;          ///< Ticks of delay that this action has had.
  int next_pulse = kNever;  ///< When its action's `during` runs next.
  int frozen_until = 0;     ///< Its clock stands still through this tick.
  ActorId turned_on;        ///< Whom its action has been redirected at.
  TurnState turn;

  int hp = 0;
  int max_hp = 0;
  int shields = 0;
  int poise = 0;
  int base_level = 1;  ///< Without modifiers. A run or a summoner can change it from the def's.
  Decimal distance;
  Decimal reach;
  ActorId summoner;
  FactionSet factions;
  std::uint32_t initiative = 0;  ///< Between equal speeds, the higher goes first.
  BodyId body;
  bool bound = false;  ///< Dies with its summoner.

  // Summaries of its statuses, kept current so that most lookups need no search.
  bool has_immunity = false;
  StatSet limited = 0;
  MomentSet moments = 0;
  /// As modified and clamped. Only `StatOf` counts modifiers with a filter, condition or formula.
  Stats stats;

  /// The player's power less its own, when a card last met its attack; and that card's number
  /// among the decisions.
  int clash_margin = 0;
  int met_by = 0;

  /// Soonest expiry first.
  StaticVector<BlockGain, kMaxBlockExpiries> block;
  /// In the order gained. It stays last, since `CopyUsed` stops here.
  StaticVector<ActiveStatus, kMaxActorStatuses> statuses;

  bool IsPlayer() const { return role == Role::kPlayer; }
  bool IsProp() const { return role == Role::kProp; }
  bool IsStaggered() const { return activity == Activity::kStaggered; }
  bool IsAttacking() const { return action != nullptr && action->is_attack; }

  /// Null if it has none.
  const ActiveStatus* FindStatus(StatusId status) const {
    for (const ActiveStatus& active : statuses) {
      if (active.id() == status) return &active;
    }
    return nullptr;
  }

  friend bool operator==(const Actor&, const Actor&) = default;
};

/// As `to = from`, but leaves out the room that is not in use.
void CopyUsed(Actor& to, const Actor& from);

}  // namespace tickclash
