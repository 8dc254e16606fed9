#include "combat/engine/scope.hpp"

#include "combat/queries.hpp"
#include "combat/variables.hpp"
#include "defs/filter.hpp"

namespace tickclash::engine {
namespace {

// The `index` of a note that keeps part of a scope.
constexpr std::uint16_t kKeptVar = 0;
constexpr std::uint16_t kKeptSame = 1;
constexpr std::uint16_t kKeptDealt = 2;
constexpr std::uint16_t kKeptKilled = 3;

const Actor* TargetOf(const FightState& fight, const Scope& scope) {
  if (scope.target_is_nearest) {
    const Actor* user = scope.User(fight);
    return user != nullptr ? NearestHostile(fight, *user) : nullptr;
  }
  const Actor* overheard = scope.cause != nullptr ? scope.cause->subject : nullptr;
  const bool is_remains = overheard != nullptr && overheard->id == scope.target;
  return is_remains ? overheard : fight.Find(scope.target);
}

const Actor* SubjectOf(const FightState& fight, const Scope& scope, const Variable& variable) {
  switch (variable.subject) {
    case Subject::kSelf: return scope.User(fight);
    case Subject::kPlayer: return fight.Find(kPlayerId);
    case Subject::kNamed: return FindActor(fight, variable.actor);
    case Subject::kTarget: return TargetOf(fight, scope);
    default: return nullptr;
  }
}

[[gnu::noinline]] Decimal ReadOfRun(const FightState& fight, const Variable& variable) {
  return Decimal::Whole(
      ValueAt(fight.notes, {NoteKind::kRunValue, variable.run_field, variable.argument}));
}

auto ReaderOf(const FightState& fight, const Scope& scope) {
  return [&](const Variable& variable) { return Read(fight, scope, variable); };
}

}  // namespace

void Scope::Set(VarId var, int value) {
  for (VarValue& known : vars) {
    if (known.var != var) continue;
    known.value = value;
    return;
  }
  if (!vars.full()) return vars.push_back({var, value});
  if (engine != nullptr) engine->Meet(Limit::kVars);
}

Decimal Read(const FightState& fight, const Scope& scope, const Variable& variable) {
  const Actor* actor = SubjectOf(fight, scope, variable);
  if (actor == nullptr && variable.subject != Subject::kFight)
    return variable.subject == Subject::kRun ? ReadOfRun(fight, variable) : Decimal{};
  const VariableInfo& info = InfoOf(variable.field);
  if (info.reads_cards && scope.engine != nullptr) scope.engine->NoteCardsRead();
  const int value = info.read({fight, scope, variable, actor});
  return info.range == Range::kDecimal ? Decimal{value} : Decimal::Whole(value);
}

[[gnu::noinline]] int EvaluateTerms(const FightState& fight, const Scope& scope,
                                    const Expression& expression) {
  return FlooredValue(expression, ReaderOf(fight, scope));
}

[[gnu::noinline]] Decimal EvaluateDecimal(const FightState& fight, const Scope& scope,
                                          const Expression& expression) {
  return DecimalValue(expression, ReaderOf(fight, scope));
}

[[gnu::noinline]] bool AllClausesHold(const FightState& fight, const Scope& scope,
                                      const Condition& condition) {
  return tickclash::Holds(condition, ReaderOf(fight, scope));
}

bool AdmitsCard(const FightState& fight, const Scope& scope, const Filter& filter, Card card) {
  const Concerned concerned{.action = &fight.content->cards[card.def].action,
                            .traits = TraitsOf(*fight.content, card)};
  return Admits(*fight.content, filter, concerned, [&](const Condition& condition) {
    Scope asked = scope;
    asked.card = card;
    asked.card_ticks = CostOf(fight, card);
    asked.card_is_candidate = true;
    return Holds(fight, asked, condition);
  });
}

Origin OriginOfCard(const Content& content, const CardInPlay& played) {
  return {.action = &content.cards[played.card.def].action,
          .user = kPlayerId,
          .chosen = played.target,
          .own = played.card,
          .card = played.card,
          .card_ticks = played.ticks,
          .clashed = played.clashed};
}

Origin OriginOfMove(const FightState& fight, const Actor& user, const Action& move) {
  const Actor* chosen = MoveTarget(fight, user, move);
  return {.action = &move, .user = user.id, .chosen = chosen != nullptr ? chosen->id : ActorId{}};
}

Scope ScopeOfAction(const FightState& fight, const Actor& user, const Action& action) {
  Scope scope(user.IsPlayer() ? OriginOfCard(*fight.content, fight.in_play)
                              : OriginOfMove(fight, user, action));
  if (user.turned_on && fight.Find(user.turned_on) != nullptr) {
    scope.Bind(user.turned_on);
    scope.turned = true;
  }
  if (!fight.notes.empty()) RecallVars(fight, scope, NoteKind::kVar, user.id.entry());
  return scope;
}

Scope ScopeOfCardInHand(const FightState& fight, Card card, ActorId target, int ticks) {
  Scope scope(OriginOfCard(*fight.content, {.card = card, .target = target, .ticks = ticks}));
  const bool in_hand = fight.player().activity == Activity::kIdle && fight.hand.contains(card);
  scope.cards_leaving = in_hand ? 1 : 0;
  return scope;
}

Scope ScopeOutsideActions(ActorId self) {
  Scope scope;
  scope.user = self;
  scope.target_is_nearest = true;
  return scope;
}

[[gnu::noinline]] void RecallVars(const FightState& fight, Scope& scope, NoteKind kind, int owner) {
  for (const Note& note : fight.notes) {
    if (note.key.kind != kind || note.key.owner != owner) continue;
    switch (note.key.index) {
      case kKeptVar: scope.Set(VarId{note.key.subject}, note.value); break;
      case kKeptDealt: scope.dealt = note.value; break;
      case kKeptKilled: scope.killed = note.value; break;
      default:
        if (!scope.same.full()) scope.same.push_back(note.key.subject);
    }
  }
}

void KeepVars(Engine& engine, const Scope& scope, NoteKind kind, int owner) {
  engine.fight.notes.erase_if(
      [&](const Note& note) { return note.key.kind == kind && note.key.owner == owner; });
  for (const VarValue known : scope.vars)
    engine.SetNote({kind, owner, known.var.index, kKeptVar}, known.value);
  for (const Serial serial : scope.same) engine.SetNote({kind, owner, serial, kKeptSame}, 1);
  engine.SetNote({kind, owner, 0, kKeptDealt}, scope.dealt);
  engine.SetNote({kind, owner, 0, kKeptKilled}, scope.killed);
}

}  // namespace tickclash::engine
