#include "defs/walk.hpp"

namespace tickclash {

void ForEachEffect(const Content& content, const std::vector<Effect>& effects,
                   const EffectVisitor& visit) {
  ForEachWritten(effects, [&](const Effect& effect) {
    visit(effect);
    if (effect.keyword) ForEachEffect(content, content.keywords[effect.keyword].effects, visit);
  });
}

void ForEachEffect(const Content& content, const Action& action, const EffectVisitor& visit) {
  ForEachEffect(content, action.on_start, visit);
  ForEachEffect(content, action.during.effects, visit);
  ForEachEffect(content, action.effects, visit);
}

void ForEachEffect(const Content& content, const EffectVisitor& visit) {
  for (const KeywordDef& keyword : content.keywords) ForEachWritten(keyword.effects, visit);
  for (const CardDef& card : content.cards) {
    ForEachEffect(content, card.action, visit);
    for (const Trigger& trigger : card.triggers) ForEachEffect(content, trigger.action, visit);
  }
  for (const StatusDef& status : content.statuses) {
    for (const Trigger& trigger : status.triggers) ForEachEffect(content, trigger.action, visit);
  }
  for (const ActorDef& actor : content.actors) {
    for (const MoveDef& move : actor.moves) ForEachEffect(content, move.action, visit);
    for (const StateDef& state : actor.states) ForEachEffect(content, state.on_enter, visit);
  }
}

const Effect* ChoosingEffect(const Content& content, const Action& action) {
  const Effect* first = nullptr;
  ForEachEffect(content, action, [&first](const Effect& effect) {
    if (first == nullptr && effect.pick == Pick::kChosen) first = &effect;
  });
  return first;
}

}  // namespace tickclash
