#include "combat/queries.hpp"

#include "combat/engine/costs.hpp"
#include "combat/engine/scope.hpp"
#include "combat/engine/stats.hpp"
#include "combat/engine/targeting.hpp"
#include "core/hash.hpp"

namespace tickclash {
namespace {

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
std::uint64_t HashCard(const FightState& fight, Card card) {
  const CardDef& def = fight.content->cards[card.def];
  std::uint64_t hash = Combine(HashText(def.id), static_cast<std::uint64_t>(card.cost_change));
  const TraitSet traits = TraitsOf(*fight.content, card);
  if (traits != def.traits) hash = Combine(hash, traits);
  for (const CounterStart& start : def.counters) {
    hash = Combine(hash, static_cast<std::uint64_t>(CounterOf(fight, card, start.counter)));
  }
  return hash;
}

/// The same for any order of the cards.
std::uint64_t HashPile(const FightState& fight, std::span<const Card> pile) {
  std::uint64_t sum = 0;
  for (const Card card : pile) sum += HashCard(fight, card);
  return sum;
}

TriggerProgress ProgressAt(const FightState& fight, const Trigger& trigger, const NoteKey& key) {
  const int count = ValueAt(fight.notes, key);
  TriggerProgress progress{count, count % trigger.nth};
  if (trigger.limit > 0) progress.runs_left = std::max(trigger.limit - (count / trigger.nth), 0);
  return progress;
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
  if (name.ordinal == 1 && id != "player") return id;
  std::string stem = id + "_";
  while (content.actors.Find(stem + std::to_string(name.ordinal))) stem += "_";
  return stem + std::to_string(name.ordinal);
}

std::string DisplayName(const Content& content, ActorName name) {
  if (!name.kind) return "You";
  const std::string& shown = content.actors[name.kind].name;
  return name.ordinal == 1 ? shown : shown + " " + std::to_string(name.ordinal);
}

const Actor* NearestHostile(const FightState& fight, const Actor& actor) {
  return NearestWhere(fight, actor, AreHostile);
}

const Actor* MoveTarget(const FightState& fight, const Actor& user, const Action& move) {
  if (move.choice == Choice::kNone) return nullptr;
  if (user.action == &move && fight.Find(user.turned_on) != nullptr)
    return fight.Find(user.turned_on);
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

StatusList StatusesOf(const FightState& /*fight*/, const Actor& actor) { return actor.statuses; }

int StacksOf(const FightState& /*fight*/, const Actor& actor, StatusId status) {
  const ActiveStatus* active = actor.FindStatus(status);
  return active != nullptr ? static_cast<int>(active->stacks) : 0;
}

bool IsInForce(const FightState& fight, const Actor& bearer, StatusId status) {
  return engine::IsInForce(fight, bearer, status, {});
}

TriggerProgress ProgressOf(const FightState& fight, const Actor& bearer, StatusId status,
                           int trigger) {
  return ProgressAt(fight, fight.content->statuses[status].triggers[trigger],
                    {NoteKind::kStatusRuns, bearer.id.entry(), status.index,
                     static_cast<std::uint16_t>(trigger)});
}

TriggerProgress ProgressOf(const FightState& fight, Card card, int trigger) {
  return ProgressAt(fight, fight.content->cards[card.def].triggers[trigger],
                    {NoteKind::kCardRuns, card.serial, 0, static_cast<std::uint16_t>(trigger)});
}

std::span<const Card> CardsIn(const FightState& fight, Zone zone) {
  switch (zone) {
    case Zone::kHand: return fight.hand.span();
    case Zone::kDraw: return fight.piles.draw();
    case Zone::kDiscard: return fight.piles.discard();
    case Zone::kExhaust: return fight.piles.exhausted();
    case Zone::kItems: return fight.items.span();
    default: return {};
  }
}

int CounterOf(const FightState& fight, Card card, CounterId counter) {
  const CounterStart* start = fight.content->cards[card.def].FindCounter(counter);
  if (start == nullptr) return 0;
  const int change = ValueAt(fight.notes, {NoteKind::kCounter, card.serial, counter.index});
  return std::clamp(start->value + change, -kMaxValue, kMaxValue);
}

bool AreAlike(const FightState& fight, Card a, Card b) {
  return a == b && std::all_of(fight.notes.begin(), fight.notes.end(), [&](const Note& note) {
           NoteKey twin = note.key;
           if (twin.kind > NoteKind::kCardRuns ||
               (twin.owner != a.serial && twin.owner != b.serial))
             return true;
           twin.owner = twin.owner == a.serial ? b.serial : a.serial;
           return ValueAt(fight.notes, twin) == note.value;
         });
}

int CostOf(const FightState& fight, Card card) { return engine::CostAt(fight, card, {}); }

CostRange CostsOf(const FightState& fight, Card card, ActorId target) {
  return {engine::CostAt(fight, card, target), engine::HighestCostAt(fight, card, target)};
}

bool ActsBefore(const Actor& a, const Actor& b) {
  const int lead = a.stats[Stat::kSpeed] - b.stats[Stat::kSpeed];
  return lead != 0 ? lead > 0 : WinsTie(a, b);
}

Decimal ReadVariable(const FightState& fight, const Variable& variable, ActorId self) {
  return engine::Read(fight, engine::ScopeOutsideActions(self), variable);
}

bool ConditionHolds(const FightState& fight, const Condition& condition, ActorId self) {
  return engine::Holds(fight, engine::ScopeOutsideActions(self), condition);
}

std::uint64_t Fingerprint(const FightState& fight) {
  Hasher hasher;
  hasher.Add(fight.tick, fight.outcome, fight.tally.clashes);
  for (const Actor* actor : LivingActors(fight)) HashActor(fight, *actor, hasher);
  for (const Card card : fight.hand) hasher.Add(HashCard(fight, card));
  hasher.Add(HashPile(fight, fight.piles.draw()), HashPile(fight, fight.piles.discard()),
             HashPile(fight, fight.piles.exhausted()));
  for (const Card item : fight.items) hasher.Add(HashCard(fight, item));
  for (const Later& later : fight.laters) hasher.Add(later.due, later.origin.user.entry());
  if (fight.IsAsking())
    hasher.Add(fight.question.kind, fight.question.left, fight.trail.replies.size());
  return hasher.hash();
}

}  // namespace tickclash
