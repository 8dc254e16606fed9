#include "ui/combat/outlook.hpp"

#include <algorithm>
#include <tuple>

#include "ui/combat/chooser.hpp"

namespace tickclash::ui::combat {

void Outlook::WeighHand(const FightState& fight, int version, Plan laid, ActorId favourite) {
  if (version == weighed_version_ &&
      std::equal(laid.begin(), laid.end(), laid_.begin(), laid_.end())) {
    return;
  }
  weighed_version_ = version;
  laid_.assign(laid.begin(), laid.end());
  prospects_.assign(kFirstItem + kMaxItems,
                    {.refusal = fight.IsAsking() ? Refusal::kNeedsAnswer : Refusal::kNoSuchCard});
  for (int place = 0; place < std::ssize(prospects_) && !fight.IsAsking(); ++place) {
    if (CardAt(fight, place).def) prospects_[place] = Weigh(fight, laid, place, favourite);
  }
}

void Outlook::WeighCostsOf(const FightState& fight, int version, Command held) {
  if (version == costed_version_ && held.Costing(0) == costed_) return;
  costed_version_ = version;
  costed_ = held.Costing(0);
  costs_ = WeighCosts(fight, costed_);
}

void Outlook::Project(const FightState& fight, int version, Plan intended) {
  if (version == projected_version_ &&
      std::equal(intended.begin(), intended.end(), intended_.begin(), intended_.end())) {
    return;
  }
  projected_version_ = version;
  intended_.assign(intended.begin(), intended.end());
  timeline_ = ProjectAhead(fight, intended);
  minded_oldest_ = OldestCardsMinded(fight, timeline_);
  forecast_.reset();
  if (timeline_.steps > 0 && !intended.empty()) forecast_ = ForecastPlan(fight, intended);
}

const ActorForecast* Outlook::ForecastOf(ActorId actor) const {
  return forecast_ ? forecast_->Of(actor) : nullptr;
}

const ClashNote* Outlook::BestNote(ActorId enemy) const {
  const auto worth = [](const ClashNote& note) {
    return std::tuple(note.step, note.verdict == ClashVerdict::kClash, -note.ticks_off);
  };
  const ClashNote* best = nullptr;
  for (const ClashNote& note : timeline_.notes) {
    const bool stale = note.verdict != ClashVerdict::kClash && note.step + 1 < timeline_.steps;
    if (stale || (enemy && note.enemy != enemy)) continue;
    if (best == nullptr || worth(note) > worth(*best)) best = &note;
  }
  return best;
}

const Span* Outlook::CurrentSpan(ActorId actor) const {
  for (const Lane& lane : timeline_.lanes) {
    if (lane.actor == actor && !lane.spans.empty()) return &lane.spans.front();
  }
  return nullptr;
}

}  // namespace tickclash::ui::combat
