#include "combat/fight_state.hpp"

#include <cstring>

namespace tickclash {
namespace {

/// Copies the object's bytes up to the end of a list in it.
template <class Object>
void CopyThrough(const auto& list, Object& to, const Object& from) {
  const auto* begin = reinterpret_cast<const char*>(&from);
  std::memcpy(static_cast<void*>(&to), begin, reinterpret_cast<const char*>(list.end()) - begin);
}

}  // namespace

std::string Explain(Limit limit) {
  const auto more_than = [](int most, const char* what) {
    return "more than " + std::to_string(most) + " " + what;
  };
  switch (limit) {
    case Limit::kTriggers: return "more triggers at once than `rules.trigger_limit`";
    case Limit::kSteps: return more_than(kMaxSteps, "effects and hits in one action");
    case Limit::kNesting: return more_than(kMaxNesting, "effects inside one another");
    case Limit::kRepeats: return more_than(kMaxRepeats, "repeats or hits");
    case Limit::kNestedPlays: return more_than(kMaxNestedPlays, "cards playing one another");
    case Limit::kQuestions: return more_than(kMaxQuestions, "answers to one action");
    case Limit::kLaters: return more_than(kMaxLaters, "later effects waiting");
    case Limit::kNotes: return more_than(kMaxNotes, "counters and counts");
    case Limit::kVars: return more_than(kMaxVars, "variables in one action");
    case Limit::kDeeds: return more_than(kMaxDeeds, "different effects on the run");
    case Limit::kCards: return more_than(kMaxCardsInFight, "cards in the fight");
    case Limit::kStatuses: return more_than(kMaxActorStatuses, "statuses on one actor");
    case Limit::kActorKinds: return more_than(kMaxActorKinds, "kinds of actor in the fight");
    case Limit::kInstants: return more_than(kMaxInstants, "instants on one tick");
  }
  return {};
}

void CopyUsed(Actor& to, const Actor& from) { CopyThrough(from.statuses, to, from); }

void CopyUsed(Position& to, const Position& from) {
  CopyThrough(from.player().statuses, to, from);
  for (int slot = 1; slot < kMaxActors; ++slot) CopyUsed(to.At(slot), from.At(slot));
  to.kinds.assign(from.kinds);
  to.piles.assign(from.piles);
  to.played_at_once.assign(from.played_at_once);
  to.laters.assign(from.laters);
  to.deeds.assign(from.deeds);
  to.notes.assign(from.notes);
  to.pool.assign(from.pool);
}

void CopyUsed(FightState& to, const FightState& from) {
  CopyUsed(static_cast<Position&>(to), from);
  if (from.IsAsking()) {
    CopyThrough(from.question.cards, to.question, from.question);
  } else {
    to.question.kind = QuestionKind::kNone;
    // At a pause the next command starts a new trail.
    if (!from.content->may_ask || from.player().activity == Activity::kIdle) return;
  }
  to.trail.command = from.trail.command;
  to.trail.replies.assign(from.trail.replies);
  CopyUsed(to.trail.start, from.trail.start);
}

}  // namespace tickclash
