#include <algorithm>

#include "io/run/parts.hpp"

// `{run: ...}` in a fight. What it reads of the fight must be read while that lasts, so those terms
// and clauses move to the effect around it.

namespace tickclash::io {
namespace {

bool IsOfRun(const Variable& variable) { return variable.subject == Subject::kRun; }
bool IsOfFight(const Variable& variable) { return !IsOfRun(variable); }

bool Hoist(RunEffect& inner, Effect& outer) {
  bool mixed = false;
  outer.value = {};
  std::erase_if(inner.value.terms, [&](const Term& term) {
    const Expression alone{{}, {term}};
    if (!AnyVariable(alone, IsOfFight)) return false;
    mixed |= AnyVariable(alone, IsOfRun);
    outer.value.terms.push_back(term);
    return true;
  });
  std::erase_if(inner.condition.all, [&](const Clause& clause) {
    const Condition alone{{clause}};
    if (!AnyVariable(alone, IsOfFight)) return false;
    mixed |= AnyVariable(alone, IsOfRun);
    outer.condition.all.push_back(clause);
    return true;
  });
  if (!outer.chance && !inner.chance_formula && inner.flow.otherwise.empty())
    outer.chance = std::exchange(inner.chance, {});
  return !mixed;
}

}  // namespace

Type<Effect> RunEffectInFightType(Scope::Where where) {
  Scope scope = RunScope();
  scope.where = where;
  const Type<RunEffect> type = RunEffectType(scope);
  return {type.shape, [read = type.read](const Node& node, Effect& outer, Reader& reader) {
            RunEffect inner;
            if (!read(node, inner, reader)) return false;
            if (!inner.flow.otherwise.empty() && AnyVariable(inner.condition, IsOfFight)) {
              return reader.Error(node.At("else"),
                                  "the condition reads the fight, so 'else' cannot be inside 'run'",
                                  "write 'condition' and 'else' beside 'run'");
            }
            inner.names = reader.game().run.names;
            if (!Hoist(inner, outer)) {
              return reader.Error(node, "one comparison or term reads both the fight and the run",
                                  "write a list of two conditions");
            }
            outer.run = std::make_shared<const RunEffect>(std::move(inner));
            return true;
          }};
}

}  // namespace tickclash::io
