#pragma once

#include "defs/game.hpp"
#include "defs/run/vocabulary.hpp"
#include "io/load/expressions.hpp"
#include "io/load/formulas.hpp"
#include "io/load/section.hpp"
#include "io/load/words.hpp"

/// The values that several of the run's sections share.
namespace tickclash::io {

/// The variables of a run; with `ended`, also those that only `unlocks` can read.
Scope RunScope(bool ended = false);
const Type<Expression>& RunExpressionType();
const Type<Condition>& RunConditionType();
const Type<std::vector<RunEffect>>& RunEffectsType();
const Type<Filter>& RunFilterType();
Type<RunTrigger> RunTriggerType();
/// One effect, whose `value` and `condition` are read in this scope.
Type<RunEffect> RunEffectType(const Scope& scope);
/// The `run` key of an effect in a fight.
Type<Effect> RunEffectInFightType(Scope::Where where);

/// Finds every flag that an effect sets, so that an entry can read one that a later entry sets.
void CollectFlags(Reader& reader);

const Type<std::vector<OptionDef>>& RestOptionsType();

/// `statuses`, `run_modifiers`, `run_triggers` and `rest_options`.
Record<Perk> PerkKeys();

/// `[low, high]`, or one number.
Type<IntRange> RangeType(int min, int max = kMaxValue);
/// An entry of `companions`.
Type<ActorDefId> CompanionType();

/// Weights stop here, so that shares of them stay exact.
inline constexpr int kMaxWeight = 1'000;

/// A number for each of these keywords, in an array indexed by their enum.
template <class Enum, std::size_t Size>
Record<std::array<int, Size>> NumberPerKeyword(std::string_view name, std::string_view help,
                                               Enum first, Enum last, const Type<int>& number) {
  Record<std::array<int, Size>> record(name, help);
  for (const Keyword<Enum>& word : Keywords<Enum>()) {
    if (word.value < first || word.value > last) continue;
    const auto at = static_cast<std::size_t>(word.value);
    record.Key(
        std::string(word.name), [at](std::array<int, Size>& all) -> int& { return all[at]; },
        number, std::string(word.help));
  }
  return record;
}

}  // namespace tickclash::io
