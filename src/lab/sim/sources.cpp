#include "lab/sim/sources.hpp"

#include <algorithm>

#include "combat/queries.hpp"

namespace tickclash::lab {

SourceWords WordsFor(const Game& game, Source source) {
  const auto words = [](std::string_view kind, const Entry& entry) {
    return SourceWords{kind, entry.id, entry.name};
  };
  const Content& content = game.content;
  switch (source.kind) {
    case Source::Kind::kCard: {
      const CardDef& card = content.cards[CardId::At(source.index)];
      return card.item ? words("item", content.items[card.item]) : words("card", card);
    }
    case Source::Kind::kStatus:
      return words("status", content.statuses[StatusId::At(source.index)]);
    case Source::Kind::kRelic: return words("relic", game.run.relics[RelicId::At(source.index)]);
    case Source::Kind::kActor: {
      const ActorDef& actor = content.actors[ActorDefId::At(source.index)];
      if (actor.role == Role::kProp) return words("prop", actor);
      return words(actor.role == Role::kEnemy ? "enemy" : "companion", actor);
    }
    case Source::Kind::kOutside: break;
  }
  return {"other", "outside_fights", "Outside fights"};
}

void HarmWatch::OnEvent(const Event& event, const FightState& fight) {
  const bool hurts = event.kind == EventKind::kHit || event.kind == EventKind::kHealthLost;
  if (!hurts || event.amount <= 0) return;
  if (event.actor == kPlayerId) {
    Of(SourceOf(event, fight)).taken += event.amount;
  } else if (AreHostile(fight.player(), fight.At(event.actor.slot()))) {
    Of(SourceOf(event, fight)).dealt += event.amount;
  }
}

Harm& HarmWatch::Of(Source source) {
  const auto found = std::ranges::find(harms_, source, &Harm::source);
  return found != harms_.end() ? *found : harms_.emplace_back(Harm{source});
}

Source HarmWatch::SourceOf(const Event& event, const FightState& fight) const {
  const Content& content = game_.content;
  const Actor& user = fight.At(event.other.slot());
  const bool by_character = user.id == event.other && user.def;
  if (by_character && (!event.status || event.other != event.actor)) {
    return {Source::Kind::kActor, content.actors[user.def].kind.index};
  }
  if (event.status) {
    for (std::uint16_t at = 0; const RelicDef& relic : game_.run.relics) {
      if (relic.status == event.status) return {Source::Kind::kRelic, at};
      ++at;
    }
    return {Source::Kind::kStatus, event.status.index};
  }
  if (event.action == nullptr) return {};
  if (event.action->card) {
    return {Source::Kind::kCard, PlainCard(content, event.action->card).index};
  }
  // An effect set for later can outlive its user, whose place another has taken.
  for (const ActorDef& actor : content.actors) {
    if (FindMove(actor, event.action) != nullptr) return {Source::Kind::kActor, actor.kind.index};
  }
  return {};
}

}  // namespace tickclash::lab
