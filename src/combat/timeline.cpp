#include "combat/timeline.hpp"

#include <cstdlib>
#include <optional>

#include "combat/engine/clock.hpp"
#include "combat/engine/lane_writer.hpp"
#include "combat/engine/plan_runner.hpp"
#include "combat/engine/power.hpp"
#include "combat/engine/questions.hpp"
#include "combat/engine/tempo.hpp"
#include "combat/queries.hpp"

namespace tickclash {
namespace {

/// A planned attack and one enemy that it is aimed at.
struct Aimed {
  ClashNote note;
  std::size_t span = 0;  ///< In the player's lane.
  bool met = false;      ///< The engine weighed the two against each other.
};

const Span* NearestAttack(const Lane& lane, int tick) {
  const Span* nearest = nullptr;
  for (const Span& span : lane.spans) {
    if (span.kind != SpanKind::kAction || span.action == nullptr || !span.action->is_attack)
      continue;
    // A move that is cut short on the card's own tick still met it.
    const bool lands = span.fate == Fate::kResolves || span.end == tick;
    const int off = std::abs(span.end - tick);
    if (lands && off <= kNearMissTicks &&
        (nearest == nullptr || off <= std::abs(nearest->end - tick))) {
      nearest = &span;
    }
  }
  return nearest;
}

std::optional<ClashNote> NoteMiss(ClashNote note, const Span& card, const Lane& enemy) {
  const Span* move = card.fate == Fate::kCutShort ? nullptr : NearestAttack(enemy, card.end);
  if (move == nullptr) return std::nullopt;
  const bool clashable = card.action->clashable && move->action->clashable;
  if ((move->end == card.end) == clashable) return std::nullopt;
  note.verdict = !clashable             ? ClashVerdict::kUnclashable
                 : card.end < move->end ? ClashVerdict::kEarly
                                        : ClashVerdict::kLate;
  note.tick = move->end;
  note.ticks_off = std::abs(move->end - card.end);
  note.move_power = move->preview.power;
  return note;
}

class Projection final : public EventSink, public engine::Probe {
 public:
  Projection(const FightState& start, Plan plan, int until)
      : runner_(start, plan, engine::PlanRunner::Unanswered::kGuess), until_(until) {
    CopyUsed(fight_, start);
    for (const Actor* actor : LivingActors(start)) {
      if (!actor->IsProp()) writers_.emplace_back(start, *actor, until);
    }
  }

  Timeline Run() {
    engine::PlainDice dice;
    engine::ResampleHidden(fight_, 0);
    engine::Engine engine(fight_, this, &dice);
    engine.probe = this;
    engine.deathless = engine::Deathless::kPlayer;
    Timeline timeline{.steps = runner_.Run(engine)};
    planned_ = false;
    while (!engine.over() && engine::NextBusyTick(engine).tick <= until_) {
      fight_.trail.replies.clear();
      engine::RunNextTick(engine);
    }
    for (engine::LaneWriter& writer : writers_) timeline.lanes.push_back(writer.Finish());
    timeline.asks_at = runner_.asked_at().value_or(-1);
    timeline.notes = Notes();
    return timeline;
  }

  void OnEvent(const Event& event, const FightState& fight) override {
    runner_.OnEvent(fight);
    if (event.tick != order_tick_) order_ = 0;
    order_tick_ = event.tick;
    engine::LaneWriter* writer = WriterOf(event.actor);
    if (writer != nullptr && runner_.asked_at()) writer->Doubt();
    if (writer != nullptr) writer->Write(event, fight, order_, planned_);
    switch (event.kind) {
      case EventKind::kActionResolving:
      case EventKind::kWalked: ++order_; break;
      case EventKind::kActionBegun:
        if (event.actor == kPlayerId) NoteAims(event, fight);
        break;
      case EventKind::kClash:
      case EventKind::kClashTooWeak:
        if (writer != nullptr && !writer->undecided()) NoteMeeting(event, fight);
        break;
      case EventKind::kFightEnded:
        for (engine::LaneWriter& each : writers_) each.Cut(event.tick);
        break;
      default: break;
    }
  }

  void BeforeEffect(const FightState& fight, const engine::Scope& scope,
                    const Effect& effect) override {
    if (engine::LaneWriter* writer = WriterOf(scope.user))
      writer->BeforeEffect(fight, scope, effect);
  }

  void AmountChanged(const Effect& effect, ActorId target, int amount) override {
    for (engine::LaneWriter& writer : writers_) writer.AmountChanged(effect, target, amount);
  }

 private:
  engine::LaneWriter* WriterOf(ActorId actor) {
    for (engine::LaneWriter& writer : writers_) {
      if (writer.actor() == actor) return &writer;
    }
    return nullptr;
  }

  Aimed& AimAt(ActorId enemy) {
    for (Aimed& aimed : aims_) {
      if (aimed.note.step == step_ && aimed.note.enemy == enemy) return aimed;
    }
    return aims_.emplace_back(Aimed{.note = {.step = step_, .enemy = enemy},
                                    .span = writers_[0].lane().spans.size() - 1});
  }

  void NoteAims(const Event& begun, const FightState& fight) {
    step_ = runner_.played() - 1;
    if (begun.action == nullptr || begun.amount == 0) return;
    const engine::Scope card = engine::ScopeOfAction(fight, fight.player(), *begun.action);
    for (const Actor* enemy : LivingActors(fight)) {
      if (!engine::CardReaches(fight, card, *enemy)) continue;
      AimAt(enemy->id).note.card_power =
          engine::ShownPower(engine::PowerOfCard(fight, card, enemy));
    }
  }

  void NoteMeeting(const Event& event, const FightState& fight) {
    if (step_ < 0) return;  // The action already under way is no part of the plan.
    Aimed& aimed = AimAt(event.actor);
    const bool clashes = event.kind == EventKind::kClash;
    aimed.met = true;
    aimed.note.verdict = clashes ? ClashVerdict::kClash : ClashVerdict::kTooWeak;
    aimed.note.tick = event.tick;
    aimed.note.card_power = event.amount;
    aimed.note.move_power = event.detail;
    const Actor& enemy = *fight.Find(event.actor);
    const engine::Scope card(engine::OriginOfCard(*fight.content, fight.in_play));
    aimed.note.staggers = clashes && engine::PoiseLoss(fight, enemy, 1, card) == enemy.poise;
  }

  std::vector<ClashNote> Notes() {
    std::vector<ClashNote> notes;
    for (const Aimed& aimed : aims_) {
      const engine::LaneWriter* enemy = WriterOf(aimed.note.enemy);
      if (enemy == nullptr) continue;
      const std::optional<ClashNote> note =
          aimed.met ? aimed.note
                    : NoteMiss(aimed.note, writers_[0].lane().spans[aimed.span], enemy->lane());
      if (note) notes.push_back(*note);
    }
    return notes;
  }

  FightState fight_;
  engine::PlanRunner runner_;
  int until_;
  std::vector<engine::LaneWriter> writers_;
  std::vector<Aimed> aims_;
  int step_ = -1;
  bool planned_ = true;
  int order_ = 0;
  int order_tick_ = -1;
};

}  // namespace

Timeline ProjectTimeline(const FightState& fight, Plan plan, int until) {
  return Projection(fight, plan, until).Run();
}

}  // namespace tickclash
