#pragma once

#include <array>
#include <span>
#include <vector>

#include "defs/content.hpp"

namespace tickclash::bots {

// What the bots make of content, read from its definitions alone. These are rough guesses that
// steer a search of the real rules. Their unit, the point, is one health taken from an opponent.

enum class Side : std::uint8_t { kPlayer, kEnemy };

/// What statuses do for their bearer while they last.
struct Flow {
  float physical = 0;  ///< Added to the stat factor of physical damage.
  float magic = 0;     ///< And of magic damage.
  float dealt = 0;     ///< A share added to all damage dealt.
  float taken = 0;     ///< A share added to all damage taken.
  float strike = 0;    ///< Points a tick against opponents.
  float mend = 0;      ///< Health a tick; negative for poison.
  float guard = 0;     ///< Block a tick.
  float reserve = 0;   ///< Health that will have to be taken after the bearer's own.

  void Add(const Flow& other, float weight) {
    physical += other.physical * weight;
    magic += other.magic * weight;
    dealt += other.dealt * weight;
    taken += other.taken * weight;
    strike += other.strike * weight;
    mend += other.mend * weight;
    guard += other.guard * weight;
    reserve += other.reserve * weight;
  }
};

/// What one use of an action does for its user, before the user's stats.
struct Yield {
  float physical = 0;  ///< Damage to one target.
  float magic = 0;
  float splash = 0;      ///< Damage to further targets.
  float hits = 0;        ///< How many blows the damage comes in.
  float wound = 0;       ///< Health that opponents lose in other ways, now or later.
  float block = 0;       ///< With armor shields, at a typical blow each.
  float heal = 0;        ///< Negative if it costs health.
  float utility = 0;     ///< Points for all else: statuses, time, summons, cards.
  float clutter = 0;     ///< The part of `utility` that is cards put out of sight, in the piles.
  float each_later = 0;  ///< The points of its `after` group, or of the last of several.
  float summoned_hp = 0;
  Flow gained;  ///< Statuses given to the user's side, times the ticks that they last.

  float damage() const { return physical + magic; }
};

/// A quantity that grows evenly with a status's stacks.
template <class T>
struct PerStack {
  T base{};
  T each{};
};

struct StatusProfile {
  PerStack<Flow> flow;
  PerStack<Flow> at_end;  ///< Amounts, not rates: what its expiry or its bearer's death brings.
  bool has_end = false;
  PerStack<float> opening;  ///< Points for what it does when a fight starts.
  float wear_rate = 0;      ///< How many times a tick it takes stacks from itself.
  PerStack<float> wear;     ///< And how many.

  /// The average flow over the next `horizon` ticks, of which it can last at most `ticks_left`.
  void AddTo(Flow& sum, float stacks, float ticks_left, float horizon) const;
};

struct MoveProfile {
  Yield yield;
  float nuisance = 0;   ///< Points for everything but its damage.
  bool varies = false;  ///< Its damage or power depends on the fight.
};

struct ActorProfile {
  std::vector<MoveProfile> moves;
  std::vector<int> certain_next;  ///< By state: the state that always follows it, or -1.
  // Averages for one tick, over all of its states.
  float physical = 0;
  float magic = 0;
  float nuisance = 0;
  float turn_ticks = 1;
};

struct CardProfile {
  Yield yield;
  float power = 0;  ///< Before stats; 0 if it cannot Clash.
  int ticks = 0;
  bool playable = false;
  bool upgraded = false;
};

/// Profiles of every card, status and actor. It is cheap to build, and safe to share.
class Appraisal {
 public:
  /// The attacks of `deck` set the pace. A study gives the deck that the player starts with, so
  /// that a change to a card that is never met cannot change how a bot plays.
  Appraisal(const Content& content, std::span<const CardId> deck);
  /// With the pace of all cards.
  explicit Appraisal(const Content& content);

  const Content& content() const { return *content_; }
  /// The damage a tick of the average attack, which sets the scale of all guesses.
  float pace() const { return pace_; }

  const CardProfile& Of(CardId card) const { return cards_[card.index]; }
  const ActorProfile& Of(ActorDefId actor) const { return actors_[actor.index]; }
  const StatusProfile& Of(StatusId status, Side side) const {
    return statuses_[static_cast<int>(side)][status.index];
  }

  /// Points for a flow held for one tick, by a bearer whose damage is `magic_share` magic.
  float Points(const Flow& flow, float magic_share = kUnknownMagicShare) const;
  /// Points for everything in a yield but its damage.
  float SidePoints(const Yield& yield, float magic_share = kUnknownMagicShare) const;

  /// The length of a fight, for lack of a particular one.
  static constexpr float kTypicalFightTicks = 80;
  static constexpr float kUnknownMagicShare = 0.35F;

 private:
  friend class Appraiser;

  Appraisal(const Content& content, float pace);

  const Content* content_;
  float pace_ = 1;
  std::vector<CardProfile> cards_;
  std::vector<ActorProfile> actors_;
  std::array<std::vector<StatusProfile>, 2> statuses_;
};

}  // namespace tickclash::bots
