#include "lab/learn/yield_watch.hpp"

#include <algorithm>
#include <utility>

#include "combat/queries.hpp"
#include "defs/walk.hpp"

namespace tickclash::lab {
namespace {

bots::StatusRow SideOf(const FightState& fight, const Actor& holder) {
  if (holder.id == kPlayerId) return bots::StatusRow::kOwn;
  return AreHostile(fight.player(), holder) ? bots::StatusRow::kFoes : bots::StatusRow::kFriends;
}

}  // namespace

void YieldTally::Add(const YieldTally& other) {
  held += other.held;
  damage += other.damage;
  block += other.block;
  faded += other.faded;
}

bots::Yield YieldTally::Mean() const {
  // So that what was hardly seen counts for little.
  const float all = held + 10;
  return {damage / all, block / all, faded / all};
}

void YieldWatch::OnEvent(const Event& event, const FightState& fight) {
  if (fight.tick > tick_) PassTime(fight, fight.tick - std::exchange(tick_, fight.tick));
  const std::size_t causes = causes_.size();
  switch (event.kind) {
    case EventKind::kTriggered:
      if (event.status) causes_.push_back({RowOf(event, fight), event.status});
      break;
    case EventKind::kLaterRun: NoteLater(event); break;
    case EventKind::kStatusChanged: NoteStacks(event, fight); break;
    case EventKind::kHit:
    case EventKind::kHealthLost:
      if (AreHostile(fight.player(), fight.At(event.actor.slot()))) NoteDamage(event);
      break;
    case EventKind::kBlockGained:
      // It does not name its effect, so only block that comes at once is credited.
      if (follows_cause_ && event.actor == kPlayerId)
        Of(causes_.back().row).block += bots::Real(event.amount);
      break;
    default: break;
  }
  follows_cause_ = causes_.size() > causes;
}

YieldTally& YieldWatch::Of(int row) {
  const auto found = std::ranges::find(tallies_, row, &YieldTally::row);
  return found != tallies_.end() ? *found : tallies_.emplace_back(YieldTally{row});
}

int YieldWatch::RowOf(const Event& event, const FightState& fight) const {
  return appraisal_.RowOf(event.status, SideOf(fight, fight.At(event.actor.slot())));
}

bool YieldWatch::Holds(const Cause& cause, const Effect* effect) const {
  const Content& content = appraisal_.content();
  bool holds = cause.later == effect;
  const EffectVisitor look = [&](const Effect& one) { holds |= &one == effect; };
  if (cause.later != nullptr) {
    ForEachEffect(content, cause.later->flow.effects, look);
    return holds;
  }
  for (const Trigger& trigger : content.statuses[cause.status].triggers)
    ForEachEffect(content, trigger.action, look);
  return holds;
}

void YieldWatch::PassTime(const FightState& fight, int ticks) {
  causes_.clear();
  follows_cause_ = false;
  for (const int slot : fight.living) {
    const bots::StatusRow side = SideOf(fight, fight.At(slot));
    for (const ActiveStatus& status : fight.At(slot).statuses) {
      if (appraisal_.content().statuses[status.id()].triggers.empty()) continue;
      Of(appraisal_.RowOf(status.id(), side)).held +=
          bots::Real(+status.stacks) * bots::Real(ticks);
    }
  }
}

void YieldWatch::NoteLater(const Event& event) {
  if (event.actor != kPlayerId || (!event.card.def && !event.status)) return;
  const int row = appraisal_.RowOfLater(event.card.def, event.status);
  Of(row).held += 1;
  causes_.push_back({.row = row, .later = event.effect});
}

void YieldWatch::NoteStacks(const Event& event, const FightState& fight) {
  const int row = RowOf(event, fight);
  const float stacks = bots::Real(event.amount);
  if (stacks < 0) {
    Of(row).faded -= stacks;
  } else if (follows_cause_ && causes_.back().row != row) {
    // What gives a status is credited with what that is known to do.
    constexpr int kUsualTicks = 30;
    const int lasts = appraisal_.content().statuses[event.status].duration.value_or(0);
    const bots::Yield& given = appraisal_.YieldOf(row);
    const float ticks = bots::Real(lasts > 0 ? std::min(lasts, kUsualTicks) : kUsualTicks);
    Of(causes_.back().row).damage += stacks * given.damage * given.Span(ticks);
  }
}

void YieldWatch::NoteDamage(const Event& event) {
  if (event.effect == nullptr) return;
  const auto cause = std::find_if(causes_.rbegin(), causes_.rend(),
                                  [&](const Cause& one) { return Holds(one, event.effect); });
  if (cause != causes_.rend()) Of(cause->row).damage += bots::Real(event.amount);
}

}  // namespace tickclash::lab
