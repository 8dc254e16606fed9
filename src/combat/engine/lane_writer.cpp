#include "combat/engine/lane_writer.hpp"

#include "combat/queries.hpp"

namespace tickclash::engine {
namespace {

ActionPreview PreviewOf(const FightState& fight, const Actor& actor, const Span& span) {
  if (span.action == nullptr) return {.ticks = span.end - span.begin};
  if (!actor.IsPlayer()) return PreviewMove(fight, actor, *span.action);
  return PreviewCard(fight, span.card, actor.turned_on ? actor.turned_on : fight.in_play.target);
}

/// The block and timed statuses that an actor has now, as bands that begin now.
std::vector<Band> BandsNow(const FightState& fight, const Actor& actor) {
  std::vector<Band> bands;
  for (const BlockGain gain : actor.block)
    bands.push_back({{}, fight.tick, gain.expiry, gain.amount});
  for (const ActiveStatus status : StatusesOf(fight, actor)) {
    if (status.expiry == kNever) continue;
    bands.push_back({status.id(), status.since, status.expiry, static_cast<int>(status.stacks)});
  }
  return bands;
}

/// A status keeps its band when it is renewed; each expiry of block has its own.
bool Continues(const Band& band, const Band& now) {
  return band.status == now.status && (band.status || band.end == now.end);
}

}  // namespace

LaneWriter::LaneWriter(const FightState& fight, const Actor& actor, int until)
    : lane_{.actor = actor.id}, until_(until) {
  if (actor.activity != Activity::kIdle) OpenSpan(fight, actor);
  UpdateBands(fight, &actor);
}

void LaneWriter::Write(const Event& event, const FightState& fight, int order, bool planned) {
  const Actor* actor = fight.Find(lane_.actor);
  if (event.kind == EventKind::kDied) {
    Cut(event.tick);
    lane_.dies_at = event.tick;
  }
  if (event.kind == EventKind::kFled) {
    Cut(event.tick);
    lane_.flees_at = event.tick;
  }
  if (event.kind == EventKind::kLaterRun)
    OpenMark(fight, MarkKind::kLater, event, &event.effect->flow.effects);
  if (undecided_) return;
  UpdateBands(fight, actor);
  if (actor == nullptr) return;
  switch (event.kind) {
    case EventKind::kTurnBegun: return BeginTurn(event, *actor, planned);
    case EventKind::kActionBegun:
    case EventKind::kRecoveryBegun:
    case EventKind::kStaggered:
    case EventKind::kDazed: return OpenSpan(fight, *actor);
    case EventKind::kActionResolving: return Land(fight, *actor, order);
    case EventKind::kWalked:
      Land(fight, *actor, order);
      lane_.spans.back().preview.walks = true;
      return;
    case EventKind::kClash:
      Land(fight, *actor, 0);
      lane_.spans.back().fate = Fate::kClashed;
      lane_.spans.back().end = event.tick;  // A Clash window negates a move before it is due.
      return;
    case EventKind::kRescheduled: lane_.spans.back().end = actor->due; return;
    case EventKind::kRecoveryEnded:
    case EventKind::kRecovered: open_ = false; return;
    case EventKind::kInterrupted: return Cut(event.tick);
    case EventKind::kWindUp:
      return OpenMark(fight, MarkKind::kWindUp, event, &event.action->on_start);
    case EventKind::kPulsed:
      return OpenMark(fight, MarkKind::kPulse, event, &event.action->during.effects);
    case EventKind::kTriggered:
      if (event.card.def && event.detail == static_cast<int>(Moment::kInterval)) {
        OpenMark(fight, MarkKind::kCardTrigger, event, &event.action->effects);
      }
      return;
    case EventKind::kStateEntered:
      if (actor->activity == Activity::kIdle) Cut(event.tick);
      return;
    default: return;
  }
}

void LaneWriter::Cut(int tick) {
  if (!std::exchange(open_, false)) return;
  lane_.spans.back().fate = Fate::kCutShort;
  lane_.spans.back().cut_at = tick;
}

void LaneWriter::OpenSpan(const FightState& fight, const Actor& actor) {
  Cut(fight.tick);
  Span span{.kind = actor.IsStaggered()                       ? SpanKind::kStagger
                    : actor.activity == Activity::kRecovering ? SpanKind::kRecovery
                                                              : SpanKind::kAction,
            .begin = actor.begun,
            .end = actor.due,
            .tentative = tentative_,
            .action = actor.action,
            .move = CurrentMove(fight, actor),
            .card = actor.IsPlayer() ? fight.in_play.card : Card{},
            .dazed = actor.IsStaggered() && actor.poise > 0};
  span.preview = PreviewOf(fight, actor, span);
  lane_.spans.push_back(std::move(span));
  open_ = true;
}

void LaneWriter::Land(const FightState& fight, const Actor& actor, int order) {
  CloseMark();
  Span& span = lane_.spans.back();
  span.preview = PreviewOf(fight, actor, span);
  span.order = order;
  if (actor.IsPlayer() && fight.in_play.clashed > 0) span.fate = Fate::kClashed;
  open_ = false;
}

void LaneWriter::BeginTurn(const Event& event, const Actor& actor, bool planned) {
  const auto cause = static_cast<TurnCause>(event.detail);
  const int morale = actor.stats[Stat::kMorale];
  const bool may_falter = morale > 0 && morale < kTopGrade && !actor.turn.steadfast;
  tentative_ = tentative_ || may_falter || (cause == TurnCause::kCondition && !planned);
  if (cause != TurnCause::kChance) return;
  undecided_ = true;
  lane_.spans.push_back(
      {.kind = SpanKind::kUndecided, .begin = event.tick, .end = std::max(until_, event.tick)});
}

void LaneWriter::OpenMark(const FightState& fight, MarkKind kind, const Event& event,
                          const std::vector<Effect>* effects) {
  CloseMark();
  lane_.marks.push_back(
      {kind, event.tick, effects, event.action, event.card, event.status, {.target = event.other}});
  gauge_.emplace(lane_.actor, MeasuredAgainst(fight, event.actor, event.action, event.other));
  mark_begins_ = true;
}

void LaneWriter::CloseMark() {
  if (gauge_) lane_.marks.back().preview.effects = gauge_->effects();
  gauge_.reset();
}

void LaneWriter::BeforeEffect(const FightState& fight, const Scope& scope, const Effect& effect) {
  if (!gauge_) return;
  if (std::exchange(mark_begins_, false)) gauge_->Watch(fight, scope, *lane_.marks.back().effects);
  gauge_->BeforeEffect(fight, scope, effect);
}

void LaneWriter::AmountChanged(const Effect& effect, ActorId target, int amount) {
  if (gauge_) gauge_->AmountChanged(effect, target, amount);
}

const Lane& LaneWriter::Finish() {
  CloseMark();
  return lane_;
}

void LaneWriter::UpdateBands(const FightState& fight, const Actor* actor) {
  std::vector<std::size_t> still_open;
  for (const Band& now : actor != nullptr ? BandsNow(fight, *actor) : std::vector<Band>{}) {
    const auto known = std::find_if(open_bands_.begin(), open_bands_.end(), [&](std::size_t index) {
      return Continues(lane_.bands[index], now);
    });
    if (known == open_bands_.end()) {
      still_open.push_back(lane_.bands.size());
      lane_.bands.push_back(now);
      continue;
    }
    Band& band = lane_.bands[*known];
    band.end = now.end;
    band.amount = std::max(band.amount, now.amount);
    still_open.push_back(*known);
    open_bands_.erase(known);
  }
  for (const std::size_t gone : open_bands_) {
    lane_.bands[gone].end = std::min(lane_.bands[gone].end, fight.tick);
  }
  open_bands_ = std::move(still_open);
}

}  // namespace tickclash::engine
