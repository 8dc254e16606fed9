#include "run/flow/holdings.hpp"
#include "run/queries.hpp"

namespace tickclash {
namespace {

template <class Items, class Test>
int CountWhere(const Items& items, const Test& test) {
  return static_cast<int>(std::count_if(items.begin(), items.end(), test));
}

int ReadDeck(const Game& game, const RunState& run, RunField field, CardId named) {
  return CountWhere(run.deck, [&](CardId id) {
    const CardDef& card = game.content.cards[id];
    if (field == RunField::kCurses) return card.action.type == ActionType::kCurse;
    if (field == RunField::kUpgradable) return static_cast<bool>(card.upgrade);
    return field == RunField::kDeck || id == named || card.upgrade_of == named;
  });
}

int ReadRoster(const RunState& run, RunField field, ActorDefId named) {
  return CountWhere(run.roster, [&](const Companion& companion) {
    if (companion.IsFallen()) return field == RunField::kFallen;
    if (field == RunField::kWounded) return companion.hp < companion.max_hp;
    return field == RunField::kCompanions ||
           (field == RunField::kCompanion && companion.actor == named);
  });
}

int ReadField(const Game& game, const RunState& run, RunField field, std::uint16_t argument,
              const Companion* target) {
  const Build build = run.setup.build;
  const auto is_named = [&](auto id) { return id.index == argument ? 1 : 0; };
  switch (field) {
    case RunField::kHp: return run.hp;
    case RunField::kMaxHp: return run.max_hp;
    case RunField::kTargetHp: return HpOf(run, target);
    case RunField::kTargetMaxHp: return MaxHpOf(run, target);
    case RunField::kGold: return run.gold;
    case RunField::kLevel: return run.level;
    case RunField::kStrength: return PlayerStats(game, run)[Stat::kStrength];
    case RunField::kArcane: return PlayerStats(game, run)[Stat::kArcane];
    case RunField::kAct: return ActNumber(game, run);
    case RunField::kFloor: return run.floor();
    case RunField::kDifficulty: return run.setup.difficulty;
    case RunField::kDeck:
    case RunField::kCurses:
    case RunField::kUpgradable:
    case RunField::kCard: return ReadDeck(game, run, field, {argument});
    case RunField::kRelics: return static_cast<int>(run.relics.size());
    case RunField::kCompanions:
    case RunField::kWounded:
    case RunField::kFallen:
    case RunField::kCompanion: return ReadRoster(run, field, {argument});
    case RunField::kFights: return run.tally.fights;
    case RunField::kElites: return run.tally.elites;
    case RunField::kBosses: return run.tally.bosses;
    case RunField::kClashes: return run.tally.clashes;
    case RunField::kStaggers: return run.tally.staggers;
    case RunField::kRelic: return HasRelic(run, {argument}) ? 1 : 0;
    case RunField::kClass: return std::max(is_named(build.primary), is_named(build.secondary));
    case RunField::kPrimary: return is_named(build.primary);
    case RunField::kSpecialization: return is_named(build.specialization);
    case RunField::kFlag: return run.flags[argument];
    case RunField::kWon: return run.outcome == RunOutcome::kWon ? 1 : 0;
    default: return 0;  // The totals are a profile's.
  }
}

}  // namespace

Decimal ReadRunVariable(const Game& game, const RunState& run, const Variable& variable,
                        const Companion* target) {
  const auto field = static_cast<RunField>(variable.run_field);
  return Decimal::Whole(ReadField(game, run, field, variable.argument, target));
}

bool ConditionHolds(const Game& game, const RunState& run, const Condition& condition,
                    const Companion* target) {
  return Holds(condition,
               [&](const Variable& read) { return ReadRunVariable(game, run, read, target); });
}

int ValueOf(const Game& game, const RunState& run, const Expression& expression,
            const Companion* target) {
  return FlooredValue(
      expression, [&](const Variable& read) { return ReadRunVariable(game, run, read, target); });
}

}  // namespace tickclash
