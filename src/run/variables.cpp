#include "combat/variables.hpp"
#include "defs/filter.hpp"
#include "run/flow/holdings.hpp"
#include "run/flow/reading.hpp"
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
    if (field == RunField::kUpgradable) return CanUpgrade(game, id);
    if (field == RunField::kUpgraded) return static_cast<bool>(card.upgrade_of);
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

int ReadMarks(const Game& game, const RunState& run, RunField field, std::uint16_t argument) {
  int sum = 0;
  for (int place = 0; place < CountOf(run.deck); ++place) {
    sum += field == RunField::kCounter ? CounterAt(game, run, place, {argument})
                                       : (TraitsAt(game, run, place) >> argument) & 1;
  }
  return std::clamp(sum, -kMaxValue, kMaxValue);
}

int ReadOffered(const RunState& run) {
  int sum = 0;
  for (const Offer& offer : run.offers) sum += offer.size();
  return sum;
}

int ReadCard(const RunReading& reading, const Variable& variable) {
  if (!reading.card) return 0;
  const CardDef& card = reading.game.content.cards[reading.card];
  switch (variable.field) {
    case Field::kCardTicks: return card.action.ticks;
    case Field::kCardType:
      return Matches({.type = static_cast<ActionType>(variable.argument)}, card.action) ? 1 : 0;
    case Field::kCardTag: return Matches({.tag = TagId{variable.argument}}, card.action) ? 1 : 0;
    case Field::kCounter: {
      const CounterId counter{variable.argument};
      if (reading.place != kNoPlace)
        return CounterAt(reading.game, reading.run, reading.place, counter);
      const CounterStart* start = card.FindCounter(counter);
      return start != nullptr ? start->value : 0;
    }
    default: return InfoOf(variable.field).name == "card.upgraded" && card.upgrade_of ? 1 : 0;
  }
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
    case RunField::kUpgraded:
    case RunField::kCard: return ReadDeck(game, run, field, {argument});
    case RunField::kRelics: return static_cast<int>(run.relics.size());
    case RunField::kCompanions:
    case RunField::kWounded:
    case RunField::kFallen:
    case RunField::kCompanion: return ReadRoster(run, field, {argument});
    case RunField::kFloors: return run.tally.floors;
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
    case RunField::kItems: return CountOf(run.items);
    case RunField::kItem: return CountWhere(run.items, is_named);
    case RunField::kOffered: return ReadOffered(run);
    case RunField::kQuestions: return CountOf(run.picks) + CountOf(run.choices);
    case RunField::kCounter:
    case RunField::kTrait: return ReadMarks(game, run, field, argument);
    default: return 0;  // The totals are a profile's.
  }
}

}  // namespace

Decimal RunReading::operator()(const Variable& variable) const {
  if (variable.subject == Subject::kRun) {
    const auto field = static_cast<RunField>(variable.run_field);
    if (field == RunField::kAmount)
      return Decimal::Whole(script != nullptr ? script->event.amount : 0);
    return Decimal::Whole(ReadField(game, run, field, variable.argument, target));
  }
  if (variable.field == Field::kVar)
    return Decimal::Whole(script != nullptr ? script->Get({variable.argument}) : 0);
  if (variable.field != Field::kRoll) return Decimal::Whole(ReadCard(*this, variable));
  if (dice == nullptr) return Decimal::Whole(variable.low + ((variable.high - variable.low) / 2));
  return Decimal::Whole(dice->NewStream(RunStream::kEffects).Between(variable.low, variable.high));
}

bool RunReading::Admits(const Filter& filter, CardId id, int at) const {
  const CardDef& def = game.content.cards[id];
  // A filter is asked more than once of one card, and must give one answer.
  const RunReading of_card{game, run, script, target, nullptr, id, at};
  return tickclash::Admits(
      game.content, filter,
      {.action = &def.action, .traits = at == kNoPlace ? def.traits : TraitsAt(game, run, at)},
      [&](const Condition& condition) { return of_card.Holds(condition); });
}

Decimal ReadRunVariable(const Game& game, const RunState& run, const Variable& variable,
                        const Companion* target) {
  return RunReading{game, run, nullptr, target}(variable);
}

bool ConditionHolds(const Game& game, const RunState& run, const Condition& condition,
                    const Companion* target) {
  return RunReading{game, run, nullptr, target}.Holds(condition);
}

int ValueOf(const Game& game, const RunState& run, const Expression& expression,
            const Companion* target) {
  return RunReading{game, run, nullptr, target}.Value(expression);
}

}  // namespace tickclash
