#include "ui/combat/plan_watch.hpp"

#include <algorithm>

#include "combat/queries.hpp"
#include "ui/combat/prospects.hpp"

namespace tickclash::ui::combat {

PlanWatch::PlanWatch(const FightState& fight, Plan plan)
    : shown_(ProjectAhead(fight, plan)), length_(static_cast<int>(plan.size())) {}

void PlanWatch::Expect(const FightState& fight, Command next) {
  expected_ = ForecastPlan(fight, {&next, 1});
  ++played_;
}

std::string PlanWatch::SurpriseIn(const FightState& fight, const Lane& lane) const {
  const std::string name = DisplayName(*fight.content, fight.Find(lane.actor)->name);
  const auto before = std::ranges::find(shown_.lanes, lane.actor, &Lane::actor);
  if (before == shown_.lanes.end()) return name + " has come in";
  if (before->dies_at >= 0 && before->dies_at <= fight.tick) return name + " still lives";
  if (lane.spans.empty()) return {};
  const Span& now = lane.spans.front();
  const bool foreseen = std::ranges::any_of(before->spans, [&](const Span& span) {
    return span.kind == now.kind && span.action == now.action && span.end == now.end;
  });
  return foreseen ? "" : name + " has an unforeseen move";
}

std::string PlanWatch::Surprise(const FightState& fight, Plan rest) const {
  if (played_ == 0) return {};
  if (played_ + std::ssize(rest) < length_) return "its next cards or their targets have changed";
  const Timeline ahead = ProjectAhead(fight, rest);
  const ActorForecast* mine = expected_.Of(kPlayerId);
  if (mine != nullptr && fight.player().hp < mine->hp.high) return "a roll went against you";
  for (const Lane& lane : ahead.lanes) {
    if (lane.actor == kPlayerId) continue;
    if (std::string surprise = SurpriseIn(fight, lane); !surprise.empty()) return surprise;
  }
  for (const ClashNote& planned : shown_.notes) {
    if (planned.step < played_ || planned.verdict != ClashVerdict::kClash) continue;
    const bool holds = std::ranges::any_of(ahead.notes, [&](const ClashNote& note) {
      return note.step + played_ == planned.step && note.enemy == planned.enemy &&
             note.verdict == ClashVerdict::kClash;
    });
    if (!holds) return "a planned Clash would fail";
  }
  return {};
}

}  // namespace tickclash::ui::combat
