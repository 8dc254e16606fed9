#include "io/load/summons.hpp"

#include <vector>

#include "defs/walk.hpp"

namespace tickclash::io {
namespace {

class SummonSearch {
 public:
  explicit SummonSearch(const Content& content) : content_(content) {}

  std::set<ActorDefId> From(const FightSetup& setup) {
    for (const CardId card : setup.player.deck) Meet(card);
    for (const ItemId item : setup.player.items) Meet(content_.items[item].card);
    for (const StatusStacks& stacks : setup.player.traits.statuses) Meet(stacks.status);
    for (const Placement& placement : setup.lineup) Meet(placement.actor);
    while (!pending_.empty()) {
      const Action* action = pending_.back();
      pending_.pop_back();
      ForEachEffect(content_, *action, [this](const Effect& effect) { Follow(effect); });
    }
    return std::move(summons_);
  }

 private:
  void Follow(const Effect& effect) {
    if (effect.card) Meet(effect.card);
    if (effect.verb == Verb::kApply) Meet(effect.status);
    if (effect.verb == Verb::kSummon && summons_.insert(effect.actor).second) Meet(effect.actor);
  }

  void Meet(const Action& action) {
    if (met_.insert(&action).second) pending_.push_back(&action);
  }

  void Meet(CardId id) {
    if (!id) return;
    const CardDef& card = content_.cards[id];
    Meet(card.action);
    for (const Trigger& trigger : card.triggers) Meet(trigger.action);
    Meet(card.upgrade);
  }

  void Meet(StatusId id) {
    for (const Trigger& trigger : content_.statuses[id].triggers) Meet(trigger.action);
  }

  void Meet(ActorDefId id) {
    const ActorDef& actor = content_.actors[id];
    for (const StatusStacks& stacks : actor.traits.statuses) Meet(stacks.status);
    for (const MoveDef& move : actor.moves) Meet(move.action);
    for (const StateDef& state : actor.states) Meet(state.on_enter);
  }

  const Content& content_;
  std::set<const Action*> met_;
  std::vector<const Action*> pending_;
  std::set<ActorDefId> summons_;
};

}  // namespace

std::set<ActorDefId> PossibleSummons(const Content& content, const FightSetup& setup) {
  return SummonSearch(content).From(setup);
}

}  // namespace tickclash::io
