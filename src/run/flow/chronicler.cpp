#include "run/flow/chronicler.hpp"

#include <map>

#include "run/flow/context.hpp"

namespace tickclash {
namespace {

template <class Def>
void NoteMet(std::vector<Id<Def>>& met, Id<Def> id) {
  if (id && !Contains(met, id)) met.push_back(id);
}

void NoteEnemy(const Content& content, RunChronicle& chronicle, ActorDefId actor) {
  if (content.actors[actor].role == Role::kEnemy)
    NoteMet(chronicle.enemies, content.actors[actor].kind);
}

/// Credits what happens to the card that is resolving. While none is, it goes to the card that
/// summoned whoever acts, or that last gave the status that acts.
class CardCreditor final : public EventSink {
 public:
  CardCreditor(const Content& content, RunChronicle& chronicle)
      : content_(content), chronicle_(chronicle) {}

  void OnEvent(const Event& event, const FightState& fight) override {
    if (std::exchange(tick_, event.tick) != event.tick) Follow({}, false);
    FollowCause(event);
    Credit(event, fight);
  }

 private:
  void Follow(CardId cause, bool resolving) {
    cause_ = cause;
    resolving_ = resolving;
  }

  CardId CauseOf(const Event& event) {
    if (event.card.def) return event.card.def;
    return event.status ? givers_[{event.actor, event.status}] : summoners_[event.actor];
  }

  void FollowCause(const Event& event) {
    switch (event.kind) {
      case EventKind::kActionResolving:
      case EventKind::kCardPlayed: Follow(CauseOf(event), static_cast<bool>(event.card.def)); break;
      case EventKind::kWindUp:
      case EventKind::kPulsed:
      case EventKind::kLaterRun: Follow(CauseOf(event), false); break;
      case EventKind::kTriggered:
        // The effect that set a trigger off goes on after it, so the cause must not be lost.
        if (const CardId cause = CauseOf(event); !resolving_ && cause) cause_ = cause;
        break;
      case EventKind::kCardDiscarded:
      case EventKind::kCardExhausted:
        if (event.detail < 0) Follow({}, false);
        break;
      default: break;
    }
  }

  void Credit(const Event& event, const FightState& fight) {
    const bool of_player = event.actor == kPlayerId;
    // By slot, since a blow is told when it has killed already.
    const Actor& actor = fight.At(event.actor.slot());
    const bool of_enemy =
        event.actor && actor.def && content_.actors[actor.def].role == Role::kEnemy;
    switch (event.kind) {
      case EventKind::kEntered:
        summoners_[event.actor] = of_enemy ? CardId{} : cause_;
        if (of_enemy) NoteEnemy(content_, chronicle_, actor.def);
        break;
      case EventKind::kStatusChanged:
        if (event.amount > 0 && cause_) givers_[{event.actor, event.status}] = cause_;
        break;
      case EventKind::kActionBegun:
        if (!of_player) break;
        in_play_ = event.card.def;
        Add(in_play_, &CardWork::plays, 1);
        break;
      case EventKind::kClash: Add(in_play_, &CardWork::clashes, 1); break;
      case EventKind::kBlockGained:
        if (of_player) Add(cause_, &CardWork::block, event.amount);
        break;
      case EventKind::kHit:
      case EventKind::kHealthLost:
        if (of_enemy) {
          Add(event.status ? givers_[{event.other, event.status}] : cause_, &CardWork::damage,
              event.amount);
        }
        break;
      default: break;
    }
  }

  void Add(CardId card, int CardWork::* count, int amount) {
    if (!card || content_.cards[card].item) return;
    if (const CardId plain = content_.cards[card].upgrade_of) card = plain;
    std::vector<CardAtWork>& cards = chronicle_.cards;
    auto known = std::ranges::find(cards, card, &CardAtWork::card);
    if (known == cards.end()) known = cards.insert(known, {card});
    AddCapped(known->work.*count, amount);
  }

  const Content& content_;
  RunChronicle& chronicle_;
  int tick_ = 0;
  CardId cause_;
  bool resolving_ = false;
  CardId in_play_;
  std::map<ActorId, CardId> summoners_;
  std::map<std::pair<ActorId, StatusId>, CardId> givers_;
};

}  // namespace

HealthPoint HealthNow(const Game& game, const RunState& run) {
  return {ActNumber(game, run), run.floor(), run.room.kind, run.hp, run.max_hp};
}

void ChronicleRoom(const Game& game, RunState& run) {
  if (run.setup.chronicled) run.chronicle.health.push_back(HealthNow(game, run));
}

void ChronicleSights(const Game& game, RunState& run) {
  if (!run.setup.chronicled) return;
  RunChronicle& chronicle = run.chronicle;
  const auto note_all = [&](const auto& holder) {
    for (const RelicId relic : holder.relics) NoteMet(chronicle.relics, relic);
    for (const ItemId item : holder.items) NoteMet(chronicle.items, item);
  };
  note_all(run);
  for (const Offer& offer : run.offers) note_all(offer);
  for (const Ware& ware : run.room.wares) {
    NoteMet(chronicle.relics, ware.relic);
    NoteMet(chronicle.items, ware.item);
  }
  if (run.room.stage != Stage::kFight) return;
  for (const Placement& placed : game.content.encounters[run.room.battle->encounter].lineup)
    NoteEnemy(game.content, chronicle, placed.actor);
}

void ChronicleFight(const Game& game, RunState& run, const RunFight& fight) {
  if (!run.setup.chronicled) return;
  CardCreditor creditor(game.content, run.chronicle);
  CombatManager replay(game.content, fight.setup, fight.seed, &creditor);
  for (const Command command : fight.commands) replay.Play(command, &creditor);
}

}  // namespace tickclash
