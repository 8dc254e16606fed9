#pragma once

#include "defs/flow.hpp"
#include "defs/limits.hpp"
#include "io/declare/record.hpp"
#include "io/load/expressions.hpp"

/// The keys that shape a list of effects, declared once for fights and for runs.
namespace tickclash::io {

/// `{name: EXPRESSION}`, for `let` and `numbers`.
Type<std::vector<NamedValue>> NamedValuesType(const Scope& scope);

/// Reports two options that a scenario's `answer` could not tell apart.
void CheckLabels(const std::vector<std::string>& labels, const Node& list, Reader& reader);

/// `effect` reads one effect of the kind, and `noun` is what the reference calls an option.
template <class AnyEffect>
Record<Flow<AnyEffect>> FlowKeys(const Type<AnyEffect>& effect, const Scope& scope,
                                 std::string_view noun) {
  using Keys = Flow<AnyEffect>;
  using Item = Option<AnyEffect>;
  const auto option =
      Record<Item>(noun, "One of the things that `choose` offers.")
          .Key("label", &Item::label, Text(), "What the player reads.")
          .Required()
          .Key("condition", &Item::condition, ConditionType(scope),
               "It is offered only while this holds.")
          .Default("always")
          .Key("effects", &Item::effects, ListOf(effect), "What it does; `[]` is nothing.")
          .Required();
  return Record<Keys>("flow", "")
      .Key("effects", &Keys::effects, ListOf(effect),
           "In place of `action`: a group, whose condition is judged once.")
      .Key("choose", &Keys::options, ListOf(option, 1, kMaxOptions),
           "In place of `action`: the player picks one.")
      .Key("let", &Keys::lets, NamedValuesType(scope),
           "In place of `action`: sets each `var.NAME` for the rest of the action.")
      .Key("else", &Keys::otherwise, ListOf(effect),
           "Runs instead if the condition or the chance fails.")
      .Key("repeat", &Keys::repeat, ExpressionType(scope), "How many times it runs.")
      .Default("once")
      .Key("as", &Keys::as, Ref<Var>("variable"), "Sets `var.NAME` to how much it really did.")
      .Check([](Keys& keys, const Node& node, Reader& reader) {
        std::vector<std::string> labels;
        for (const Item& item : keys.options) labels.push_back(item.label);
        CheckLabels(labels, node.At("choose"), reader);
      });
}

}  // namespace tickclash::io
