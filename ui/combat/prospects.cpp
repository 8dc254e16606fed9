#include "ui/combat/prospects.hpp"

#include <algorithm>
#include <set>

#include "combat/legality.hpp"
#include "combat/queries.hpp"
#include "defs/walk.hpp"
#include "ui/combat/chooser.hpp"

namespace tickclash::ui::combat {
namespace {

/// No fewer than the plan takes, unless it is delayed.
int TicksOf(const FightState& fight, Plan plan) {
  int ticks = 0;
  for (const Command command : plan) {
    if (command.IsSkip()) ticks += fight.rules().skip_ticks;
    const Card card = CardOf(fight, command);
    if (!card.def) continue;
    ticks += command.ticks > 0 ? command.ticks : CostOf(fight, card);
    if (fight.content->cards[card.def].action.recovery) {
      ticks += PreviewCard(fight, card, command.target, command.ticks).recovery;
    }
  }
  return ticks;
}

/// Takes `command` for the prospect's if that gives a better Clash than it has.
void TryForClash(const FightState& fight, Plan laid, Command command, CardProspect& prospect) {
  std::vector<Command> plan(laid.begin(), laid.end());
  plan.push_back(command);
  const int until = fight.tick + TicksOf(fight, plan) + fight.rules().delay_limit;
  const Timeline timeline = ProjectTimeline(fight, plan, until);
  for (const ClashNote& note : timeline.notes) {
    if (note.step != static_cast<int>(laid.size()) || note.verdict != ClashVerdict::kClash)
      continue;
    if (prospect.clashes && (prospect.staggers || !note.staggers)) continue;
    prospect.command = command;
    prospect.clashes = true;
    prospect.staggers = note.staggers;
    const Lane& lane = *std::ranges::find(timeline.lanes, note.enemy, &Lane::actor);
    prospect.doubtful = std::ranges::any_of(
        lane.spans, [&](const Span& span) { return span.end == note.tick && span.tentative; });
  }
}

/// The costs in the card's range that land it on an attack or within its Clash window. Trying only
/// these keeps a range of two hundred cheap.
std::set<int> CostsThatMeet(const FightState& fight, Plan laid, Command command) {
  const Card card = CardOf(fight, command);
  const CostRange costs = CostsOf(fight, card, command.target);
  const int start = fight.tick + TicksOf(fight, laid);
  const int window = StatOf(
      fight, fight.player(), Stat::kClashWindow,
      {.action = &fight.content->cards[card.def].action, .other = command.target, .card = card});
  std::set<int> meeting;
  for (const Lane& lane : ProjectTimeline(fight, laid, start + costs.high + window).lanes) {
    if (lane.actor == kPlayerId || (command.target && lane.actor != command.target)) continue;
    for (const Span& span : lane.spans) {
      if (span.action == nullptr || !span.action->is_attack) continue;
      const int last = std::min(span.end - start, costs.high);
      for (int ticks = std::max(span.end - start - window, costs.low); ticks <= last; ++ticks)
        meeting.insert(ticks);
    }
  }
  return meeting;
}

/// With its lowest legal cost named, if it has a range.
Command WithCost(const FightState& fight, Command command) {
  const CostRange costs = CostsOf(fight, CardOf(fight, command), command.target);
  if (costs.low == costs.high) return command.Costing(0);
  for (int ticks = costs.low; ticks <= costs.high; ++ticks) {
    if (CheckCommand(fight, command.Costing(ticks)) == Refusal::kNone)
      return command.Costing(ticks);
  }
  return command.Costing(costs.low);
}

/// The command at each legal target, the favourite or else the nearest first.
std::vector<Command> AimsOf(const FightState& fight, Command usual, bool at_enemy,
                            ActorId favourite) {
  std::vector<ActorId> targets{at_enemy && favourite ? favourite : usual.target, usual.target};
  for (const Actor* actor : LivingActors(fight)) targets.push_back(actor->id);
  std::vector<Command> aims;
  for (const ActorId target : targets) {
    Command aimed = usual;
    aimed.target = target;
    aimed = WithCost(fight, aimed);
    if (CheckCommand(fight, aimed) == Refusal::kNone && std::ranges::count(aims, aimed) == 0)
      aims.push_back(aimed);
  }
  if (aims.empty()) aims.push_back(WithCost(fight, usual));
  return aims;
}

}  // namespace

Timeline ProjectAhead(const FightState& fight, Plan plan) {
  const int ahead = std::max(kFurthestTicks, TicksOf(fight, plan)) + kNearMissTicks;
  return ProjectTimeline(fight, plan, fight.tick + ahead);
}

CardProspect Weigh(const FightState& fight, Plan laid, int place, ActorId favourite) {
  const int item = place - kFirstItem;
  const Refusal refusal = item >= 0 ? CheckItem(fight, item) : CheckCard(fight, place);
  for (const Command planned : laid) {
    if (PlaceOf(planned) == place) return {.command = planned, .refusal = refusal};
  }
  const Action& action = ActionAt(fight, place);
  const std::vector<Command> aims =
      AimsOf(fight, item >= 0 ? DefaultUse(fight, item) : DefaultCommand(fight, place),
             action.choice == Choice::kEnemy, favourite);
  CardProspect prospect{.command = aims.front(), .refusal = refusal};
  if (!action.is_attack || (laid.empty() && refusal != Refusal::kNone)) return prospect;
  for (const Command aimed : aims) {
    for (const int ticks : aimed.ticks > 0 ? CostsThatMeet(fight, laid, aimed) : std::set{0}) {
      TryForClash(fight, laid, aimed.Costing(ticks), prospect);
    }
  }
  return prospect;
}

void AdvanceToLanding(const FightState& fight, Command command, ActionPreview& preview) {
  if (preview.ticks == 0 || CheckCommand(fight, command) != Refusal::kNone) return;
  const int until = fight.tick + preview.ticks + fight.rules().delay_limit;
  const Timeline timeline = ProjectTimeline(fight, {&command, 1}, until);
  const std::vector<Span>& spans = timeline.lanes.front().spans;
  if (spans.empty() || spans.front().fate == Fate::kCutShort || spans.front().tentative) return;
  ActionPreview landing = spans.front().preview;
  if (landing.target != preview.target) return;
  landing.ticks = preview.ticks;
  // Its wind-up and pulses have run by then.
  const Action& action = *spans.front().action;
  for (const auto* earlier : {&action.on_start, &action.during.effects}) {
    ForEachEffect(*fight.content, *earlier, [&](const Effect& effect) {
      const EffectPreview* now = preview.Of(effect);
      for (EffectPreview& then : landing.effects) {
        if (then.live.effect == &effect && now != nullptr) then = *now;
      }
    });
  }
  preview = std::move(landing);
}

std::set<int> OldestCardsMinded(const FightState& fight, const Timeline& timeline) {
  const Content& content = *fight.content;
  std::set<int> minded;
  const EffectVisitor note = [&](const Effect& effect) {
    if (effect.pick != Pick::kOldest || effect.from != Zone::kHand) return;
    if (const std::optional<int> place = OldestInHand(fight, effect.only)) minded.insert(*place);
  };
  for (const Card card : fight.hand) ForEachEffect(content, content.cards[card.def].action, note);
  for (const Actor* actor : LivingActors(fight)) {
    for (const ActiveStatus status : StatusesOf(fight, *actor)) {
      for (const Trigger& trigger : content.statuses[status.id()].triggers) {
        ForEachEffect(content, trigger.action, note);
      }
    }
  }
  for (const Lane& lane : timeline.lanes) {
    for (const Span& span : lane.spans) {
      if (span.action != nullptr) ForEachEffect(content, *span.action, note);
    }
    for (const Mark& mark : lane.marks) ForEachEffect(content, *mark.effects, note);
  }
  return minded;
}

std::vector<CostProspect> WeighCosts(const FightState& fight, Command command) {
  const CostRange costs = CostsOf(fight, CardOf(fight, command), command.target);
  const std::set<int> meeting = CostsThatMeet(fight, {}, command);
  std::vector<CostProspect> weighed;
  for (int ticks = costs.low; ticks <= costs.high; ++ticks) {
    if (CheckCommand(fight, command.Costing(ticks)) != Refusal::kNone) continue;
    CardProspect prospect;
    if (meeting.contains(ticks)) TryForClash(fight, {}, command.Costing(ticks), prospect);
    weighed.push_back({ticks, prospect.clashes});
  }
  return weighed;
}

}  // namespace tickclash::ui::combat
