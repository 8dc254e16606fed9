#include "bots/knowledge.hpp"

#include <algorithm>

#include "run/queries.hpp"

namespace tickclash::bots {
namespace {

/// The chance that a wanted card turns up on any one floor.
constexpr double kFindChance = 0.004;
/// Gold is worth less within this many floors of the end, as no shop may come.
constexpr double kShoppingFloors = 10;

double PowerOf(const Knowledge& knowledge, const RunState& run, const Terms& terms,
               int floors_left) {
  const double levels = run.xp / std::max(1.0, 1.0 * knowledge.game->run.rules.xp_per_level);
  const double spendable = std::clamp((floors_left - 2) / kShoppingFloors, 0.0, 1.0);
  return knowledge.strength.Of(terms) + (levels * std::max(0.0, knowledge.strength.PerLevel())) +
         (run.gold * knowledge.ledger.gold * spendable);
}

const Chances* NextAct(const Knowledge& knowledge, const RunState& run) {
  const auto next = static_cast<std::size_t>(ActNumber(*knowledge.game, run));
  return next < knowledge.acts.size() ? &knowledge.acts[next] : nullptr;
}

}  // namespace

double HealthShare(const RunState& run) { return run.hp / std::max(1.0, 1.0 * run.max_hp); }

int FloorsLeft(const Game& game, const RunState& run) {
  int floors = static_cast<int>(run.map.floors.size()) - run.floor();
  for (const ActId act : std::span(game.run.act_order).subspan(ActNumber(game, run))) {
    floors += game.run.acts[act].map.floors + 1;
  }
  return floors;
}

Knowledge::Knowledge(const Game& of, const Lore& lore)
    : game(&of),
      fights(of.content, lore),
      strength(of, lore),
      ledger(of, lore),
      acts(ChancesOfActs(of, ledger)) {}

void Knowledge::Save(Lore& lore) const {
  fights.Save(lore);
  strength.Save(lore);
  ledger.Save(*game, lore);
}

double Knowledge::Power(const RunState& run) const {
  const int floors = FloorsLeft(*game, run);
  return PowerOf(*this, run, strength.TermsOf(run, FightsIn(floors)), floors);
}

double Knowledge::Promise(const RunState& run) const {
  const int floors = FloorsLeft(*game, run);
  const Terms terms = strength.TermsOf(run, FightsIn(floors));
  double each_floor = kFindChance * strength.Prospects(terms, run.setup.build);
  for (const RelicId relic : run.relics) each_floor += ledger.drifts[relic.index];
  return PowerOf(*this, run, terms, floors) + (each_floor * floors * kLaterGain) -
         ledger.difficulties[run.setup.difficulty - 1];
}

Outlook::Outlook(const Knowledge& knowledge, const RunState& run, int breadth)
    : knowledge_(knowledge),
      run_(run),
      promise_(knowledge.Promise(run)),
      climb_(*knowledge.game, knowledge.ledger, run.act, run.map, NextAct(knowledge, run),
             Chances(promise_ - ((1.5 + breadth) * Chances::kStrengthStep), 5 + (3 * breadth), 0),
             run.floor()),
      leaving_(climb_.Leaving(run.floor(), run.path.empty() ? 0 : run.path.back())) {}

double Outlook::Of(const RunState& run) {
  if (run.outcome != RunOutcome::kOngoing) return run.outcome == RunOutcome::kWon ? 1 : 0;
  const double promise = knowledge_.Promise(run);
  const double health = HealthShare(run);
  // Where the end is certain either way, more is still better.
  const double tiebreak = 1e-7 * (promise + (health / 2));
  if (!run.room.battle || run.room.stage == Stage::kSpoils) {
    const bool act_ends = run.room.kind == RoomKind::kBoss;
    return tiebreak + At(promise, health + (act_ends ? knowledge_.ledger.heals.back() : 0));
  }
  const Peril peril =
      PerilOf(knowledge_.game->run.acts[run.act], run.room.battle->rewards, run.floor());
  const RoomKind room = run.room.kind == RoomKind::kBoss ? RoomKind::kBoss
                        : peril < Peril::kElite          ? RoomKind::kFight
                                                         : RoomKind::kElite;
  return tiebreak + climb_.Fighting(leaving_, peril, room, run.floor()).At(promise, health);
}

double Outlook::OfPlace(int place) {
  return climb_.Entering(run_.floor() + 1, place).At(promise_, HealthShare(run_));
}

}  // namespace tickclash::bots
