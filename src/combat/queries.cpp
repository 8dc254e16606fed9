#include "combat/queries.hpp"

#include "combat/engine/scope.hpp"
#include "combat/engine/stats.hpp"
#include "combat/engine/targeting.hpp"
#include "core/hash.hpp"

namespace tickclash {
namespace {

engine::Scope ScopeOutsideActions(ActorId self) {
  return {.user = self, .target_is_nearest = true};
}

class Hasher {
 public:
  template <class... Values>
  void Add(Values... values) {
    ((hash_ = Combine(hash_, static_cast<std::uint64_t>(values))), ...);
  }
  std::uint64_t hash() const { return hash_; }

 private:
  std::uint64_t hash_ = 0;
};

// Ids go in by name, so that adding unrelated content moves no fingerprint.
std::uint64_t HashCard(const Content& content, Card card) {
  return Combine(HashText(content.cards[card.def].id),
                 static_cast<std::uint64_t>(card.cost_change));
}

/// The same for any order of the cards.
std::uint64_t HashPile(const Content& content, std::span<const Card> pile) {
  std::uint64_t sum = 0;
  for (const Card card : pile) sum += HashCard(content, card);
  return sum;
}

void HashActor(const FightState& fight, const Actor& actor, Hasher& hasher) {
  hasher.Add(actor.id.entry(), actor.hp, actor.max_hp, actor.shields, actor.poise,
             actor.distance.hundredths, actor.activity, TicksLeft(fight, actor), actor.turn.count,
             actor.turn.state, actor.turn.next_move, AreHostile(actor, fight.player()));
  for (const BlockGain gain : actor.block) hasher.Add(gain.amount, gain.expiry);
  for (const ActiveStatus status : StatusesOf(fight, actor)) {
    hasher.Add(HashText(fight.content->statuses[status.id()].id), status.stacks, status.expiry);
  }
}

}  // namespace

ActorList LivingActors(const FightState& fight) {
  ActorList actors;
  for (const int slot : fight.living) actors.push_back(&fight.At(slot));
  return actors;
}

const Actor* FindActor(const FightState& fight, ActorName name) {
  for (const int slot : fight.living) {
    if (fight.At(slot).name == name) return &fight.At(slot);
  }
  return nullptr;
}

std::string ScenarioName(const Content& content, ActorName name) {
  if (!name.kind) return "player";
  const std::string& id = content.actors[name.kind].id;
  return name.ordinal == 1 ? id : id + "_" + std::to_string(name.ordinal);
}

std::string DisplayName(const Content& content, ActorName name) {
  if (!name.kind) return "You";
  const std::string& shown = content.actors[name.kind].name;
  return name.ordinal == 1 ? shown : shown + " " + std::to_string(name.ordinal);
}

const Actor* NearestHostile(const FightState& fight, const Actor& actor) {
  if (actor.factions.Overlaps(fight.shared_factions)) {
    const Actor& player = fight.player();
    return player.hp > 0 && !actor.factions.Overlaps(player.factions) ? &player : nullptr;
  }
  const Actor* nearest = nullptr;
  for (const int slot : fight.living) {
    const Actor& other = fight.At(slot);
    if (AreHostile(actor, other) &&
        (nearest == nullptr || DistanceBetween(actor, other) < DistanceBetween(actor, *nearest))) {
      nearest = &other;
    }
  }
  return nearest;
}

const Actor* MoveTarget(const FightState& fight, const Actor& user, const Action& move) {
  if (move.choice == Choice::kNone) return nullptr;
  if (move.choice == Choice::kAlly) return &engine::NeediestAlly(fight, user);
  const Actor* nearest = NearestHostile(fight, user);
  return nearest != nullptr && InReach(user, move, *nearest) ? nearest : nullptr;
}

const MoveDef* CurrentMove(const FightState& fight, const Actor& actor) {
  return actor.def ? FindMove(fight.content->actors[actor.def], actor.action) : nullptr;
}

const MoveDef* FindMove(const ActorDef& actor, const Action* action) {
  for (const MoveDef& move : actor.moves) {
    if (&move.action == action) return &move;
  }
  return nullptr;
}

int TotalBlock(const Actor& actor) {
  int total = 0;
  for (const BlockGain gain : actor.block) total += gain.amount;
  return total;
}

StatusList StatusesOf(const FightState& fight, const Actor& actor) {
  const engine::StatusesOn statuses(fight, actor);
  StatusList list;
  for (int index = 0; index < statuses.size(); ++index) list.push_back(statuses[index]);
  return list;
}

int StacksOf(const FightState& fight, const Actor& actor, StatusId status) {
  const engine::StatusesOn statuses(fight, actor);
  const int index = statuses.IndexOf(status);
  return index < 0 ? 0 : static_cast<int>(statuses[index].stacks);
}

int StatOf(const FightState& fight, const Actor& actor, Stat stat, Use use) {
  return actor.has_limited_modifiers ? engine::ComputeStat(fight, actor, stat, use)
                                     : actor.stats[stat];
}

int CostOf(const FightState& fight, Card card) {
  const Action& action = fight.content->cards[card.def].action;
  if (action.ticks == 0) return 0;
  const int change = card.cost_change + StatOf(fight, fight.player(), Stat::kTicks, {&action});
  return std::clamp(action.ticks + change, 1, kMaxValue);
}

bool ActsBefore(const Actor& a, const Actor& b) {
  if (a.stats[Stat::kSpeed] != b.stats[Stat::kSpeed]) {
    return a.stats[Stat::kSpeed] > b.stats[Stat::kSpeed];
  }
  return a.initiative != b.initiative ? a.initiative > b.initiative : a.id < b.id;
}

Decimal ReadVariable(const FightState& fight, const Variable& variable, ActorId self) {
  return engine::Read(fight, ScopeOutsideActions(self), variable);
}

bool ConditionHolds(const FightState& fight, const Condition& condition, ActorId self) {
  return engine::Holds(fight, ScopeOutsideActions(self), condition);
}

std::uint64_t Fingerprint(const FightState& fight) {
  const Content& content = *fight.content;
  Hasher hasher;
  hasher.Add(fight.tick, fight.outcome, fight.tally.clashes);
  for (const Actor* actor : LivingActors(fight)) HashActor(fight, *actor, hasher);
  for (const Card card : fight.hand) hasher.Add(HashCard(content, card));
  hasher.Add(HashPile(content, fight.piles.draw()), HashPile(content, fight.piles.discard()),
             HashPile(content, fight.piles.exhausted()));
  return hasher.hash();
}

}  // namespace tickclash
