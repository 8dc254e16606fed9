#include "ui/combat/outlook.hpp"

#include <algorithm>
#include <tuple>

#include "combat/legality.hpp"
#include "combat/queries.hpp"
#include "ui/combat/chooser.hpp"

namespace tickclash::ui::combat {
namespace {

int TicksOf(const FightState& fight, Plan plan) {
  int ticks = 0;
  for (const Command command : plan) {
    ticks += command.IsSkip() ? fight.rules().skip_ticks : CostOf(fight, fight.hand[command.card]);
  }
  return ticks;
}

/// Aims the prospect as `command` does if that gives a better Clash than it has.
void TryForClash(const FightState& fight, Plan laid, Command command, CardProspect& prospect) {
  std::vector<Command> plan(laid.begin(), laid.end());
  plan.push_back(command);
  const int until = fight.tick + TicksOf(fight, plan) + fight.rules().delay_limit;
  for (const ClashNote& note : ProjectTimeline(fight, plan, until).notes) {
    if (note.step != static_cast<int>(laid.size()) || note.verdict != ClashVerdict::kClash)
      continue;
    if (prospect.clashes && (prospect.staggers || !note.staggers)) continue;
    prospect.command = command;
    prospect.clashes = true;
    prospect.staggers = note.staggers;
  }
}

CardProspect Weigh(const FightState& fight, Plan laid, int card, ActorId favourite) {
  CardProspect prospect{.command = DefaultCommand(fight, card), .refusal = CheckCard(fight, card)};
  for (const Command planned : laid) {
    if (planned.card == card) return {.command = planned, .refusal = prospect.refusal};
  }
  const Action& action = ActionAt(fight, card);
  const auto legal = [&](ActorId target) {
    return action.choice == Choice::kEnemy && CheckTarget(fight, card, target) == Refusal::kNone;
  };
  if (legal(favourite)) prospect.command.target = favourite;
  if (!action.is_attack || (laid.empty() && prospect.refusal != Refusal::kNone)) return prospect;
  const Command usual = prospect.command;
  TryForClash(fight, laid, usual, prospect);
  for (const Actor* actor : LivingActors(fight)) {
    if (actor->id == usual.target || !legal(actor->id)) continue;
    TryForClash(fight, laid, Command::Play(card, actor->id, usual.chosen), prospect);
  }
  return prospect;
}

}  // namespace

Timeline ProjectAhead(const FightState& fight, Plan plan) {
  const int ahead = std::max(kFurthestTicks, TicksOf(fight, plan)) + kNearMissTicks;
  return ProjectTimeline(fight, plan, fight.tick + ahead);
}

void Outlook::WeighHand(const FightState& fight, int version, Plan laid, ActorId favourite) {
  if (version == weighed_version_ &&
      std::equal(laid.begin(), laid.end(), laid_.begin(), laid_.end())) {
    return;
  }
  weighed_version_ = version;
  laid_.assign(laid.begin(), laid.end());
  prospects_.clear();
  for (int card = 0; card < fight.hand.size(); ++card) {
    prospects_.push_back(Weigh(fight, laid, card, favourite));
  }
}

void Outlook::Project(const FightState& fight, int version, Plan intended) {
  if (version == projected_version_ &&
      std::equal(intended.begin(), intended.end(), intended_.begin(), intended_.end())) {
    return;
  }
  projected_version_ = version;
  intended_.assign(intended.begin(), intended.end());
  timeline_ = ProjectAhead(fight, intended);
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
