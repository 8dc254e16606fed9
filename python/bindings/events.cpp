#include <array>
#include <map>

#include "bindings/positions.hpp"
#include "combat/queries.hpp"
#include "defs/run/vocabulary.hpp"
#include "run/text.hpp"
#include "text/narrator.hpp"

namespace tickclash::python {
namespace {

/// The name that an event's `detail` stands for, if it is one.
Value WordOf(const Event& event, const FightState& fight) {
  constexpr std::array kOutcomes{"ongoing", "won", "lost", "timeout", "fled"};
  constexpr std::array kCauses{"fixed", "condition", "chance"};
  const Content& content = *fight.content;
  switch (event.kind) {
    case EventKind::kTurnBegun: return kCauses.at(event.detail);
    case EventKind::kStateEntered:
      return content.actors[fight.At(event.actor.slot()).def].states[event.amount].id;
    case EventKind::kHit:
      return event.damage_type ? Value(content.rules.damage_types[event.damage_type].id) : Value();
    case EventKind::kResisted: return NameOf(static_cast<Verb>(event.detail));
    case EventKind::kCardCreated:
    case EventKind::kCardMoved: return NameOf(static_cast<Pile>(event.detail));
    case EventKind::kFightEnded: return kOutcomes.at(event.detail);
    case EventKind::kCancelled: return NameOf(static_cast<Moment>(event.detail));
    case EventKind::kLimitMet: return Explain(static_cast<Limit>(event.detail));
    default: return {};
  }
}

class Listener final : public EventSink {
 public:
  void OnEvent(const Event& event, const FightState& fight) override {
    for (const Actor& actor : fight.actors) {
      if (actor.id) actors_[actor.id] = {actor.name, actor.def};
    }
    content_ = fight.content;
    const std::size_t before = narrator_.lines().size();
    narrator_.OnEvent(event, fight);
    const bool told = narrator_.lines().size() > before;
    heard_.push_back({event, WordOf(event, fight), told ? narrator_.lines().back().text : ""});
  }

  void AppendTo(nb::list& events) const {
    for (const Heard& heard : heard_) {
      const Event& event = heard.event;
      events.append(Make("Event", {{"kind", Member("EventKind", static_cast<int>(event.kind))},
                                   {"tick", event.tick},
                                   {"text", heard.text},
                                   {"actor", NameOfEntrant(event.actor)},
                                   {"other", NameOfEntrant(event.other)},
                                   {"amount", event.amount},
                                   {"detail", event.detail},
                                   {"word", heard.word},
                                   {"card", IdOf(content_->cards, event.card.def)},
                                   {"move", MoveOf(event)},
                                   {"status", IdOf(content_->statuses, event.status)},
                                   {"crit", event.crit}}));
    }
  }

 private:
  struct Heard {
    Event event;
    Value word;
    std::string text;
  };
  struct Entrant {
    ActorName name;
    ActorDefId def;
  };

  Value NameOfEntrant(ActorId id) const {
    const auto found = actors_.find(id);
    return found == actors_.end() ? Value() : Value(ScenarioName(*content_, found->second.name));
  }

  Value MoveOf(const Event& event) const {
    for (const ActorId id : {event.actor, event.other}) {
      const auto found = actors_.find(id);
      if (found == actors_.end() || !found->second.def) continue;
      const MoveDef* move = FindMove(content_->actors[found->second.def], event.action);
      if (move != nullptr) return move->id;
    }
    return {};
  }

  const Content* content_ = nullptr;
  Narrator narrator_{Narrator::Reader::kPlayer};
  std::map<ActorId, Entrant> actors_;
  std::vector<Heard> heard_;
};

Value WordOf(const Content& content, const RunResult& result) {
  switch (result.kind) {
    case RunResult::Kind::kStat: return NameOf(result.stat);
    case RunResult::Kind::kTraitChanged: return NameOf(result.trait);
    case RunResult::Kind::kCounterChanged: return IdOf(content.counters, result.counter);
    case RunResult::Kind::kPrevented: return NameOf(static_cast<RunMoment>(result.amount));
    default: return {};
  }
}

}  // namespace

void ListEvents(const std::function<void(EventSink&)>& play, nb::list& events) {
  Listener listener;
  play(listener);
  listener.AppendTo(events);
}

void ListEvents(const Game& game, const RunLog& log, nb::list& events) {
  const Content& content = game.content;
  for (const RunResult& result : log) {
    events.append(Make("RunEvent", {{"kind", Member("RunEventKind", static_cast<int>(result.kind))},
                                    {"text", DescribeResult(game, result).text},
                                    {"amount", result.amount},
                                    {"word", WordOf(content, result)},
                                    {"card", IdOf(content.cards, result.card)},
                                    {"becomes", IdOf(content.cards, result.becomes)},
                                    {"relic", IdOf(game.run.relics, result.relic)},
                                    {"item", IdOf(content.items, result.item)},
                                    {"companion", IdOf(content.actors, result.companion)},
                                    {"status", IdOf(content.statuses, result.status)}}));
  }
}

}  // namespace tickclash::python
