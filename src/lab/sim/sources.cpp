#include "lab/sim/sources.hpp"

#include <algorithm>

#include "combat/queries.hpp"
#include "defs/plain_card.hpp"
#include "defs/walk.hpp"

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

HarmWatch::HarmWatch(const Game& game) : game_(game) {
  const Content& content = game.content;
  const auto claim = [&](const Action& action, Source source) {
    ForEachEffect(content, action, [&](const Effect& effect) { owners_.emplace(&effect, source); });
  };
  const auto claim_all = [&](const std::vector<Trigger>& triggers, Source source) {
    for (const Trigger& trigger : triggers) claim(trigger.action, source);
  };
  for (std::size_t at = 0; const CardDef& card : content.cards) {
    const Source source{Source::Kind::kCard, PlainCard(content, CardId::At(at++)).index};
    claim(card.action, source);
    claim_all(card.triggers, source);
  }
  for (std::uint16_t at = 0; const RelicDef& relic : game.run.relics) {
    if (relic.status)
      claim_all(content.statuses[relic.status].triggers, {Source::Kind::kRelic, at});
    ++at;
  }
  for (std::uint16_t at = 0; const StatusDef& status : content.statuses) {
    claim_all(status.triggers, {Source::Kind::kStatus, at++});
  }
  for (const ActorDef& actor : content.actors) {
    for (const MoveDef& move : actor.moves)
      claim(move.action, {Source::Kind::kActor, actor.kind.index});
  }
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
  const auto found = owners_.find(event.effect);
  const Source owner = found != owners_.end() ? found->second : Source{};
  const bool by_status = owner.kind == Source::Kind::kStatus || owner.kind == Source::Kind::kRelic;
  const Actor& user = fight.At(event.other.slot());
  // An effect set for later can outlive its user, whose place another has taken.
  const bool by_character = user.id == event.other && user.def;
  if (by_character && (!by_status || event.other != event.actor)) {
    return {Source::Kind::kActor, game_.content.actors[user.def].kind.index};
  }
  return owner;
}

}  // namespace tickclash::lab
