#include <fmt/format.h>

#include "combat/verbs.hpp"
#include "io/load/actions.hpp"
#include "io/load/combat_sections.hpp"
#include "io/load/filters.hpp"
#include "io/load/formulas.hpp"
#include "io/load/futility.hpp"
#include "io/load/text_checks.hpp"
#include "io/load/triggers.hpp"
#include "io/load/words.hpp"

namespace tickclash::io {
namespace {

Type<StatusDef> ModifierType(Stat stat) {
  const Type<int> number = IsShare(stat)
                               ? ShareType(-kMaxDecimal.hundredths, kMaxDecimal.hundredths)
                               : Integer(-kMaxValue);
  const Type<Expression> expression = ExpressionType({Scope::Where::kModifier});
  return {EitherShape({number.shape, FormulaShape()}),
          [=](const Node& node, StatusDef& status, Reader& reader) {
            bool sound = true;
            std::optional<Expression> formula;
            const std::optional<Node> plain = ReadFormula(node, expression, formula, sound, reader);
            if (formula) status.formulas.push_back({stat, std::move(*formula)});
            return plain ? number.read(*plain, status.modifiers[stat], reader) : sound;
          }};
}

Record<StatusDef> ModifiersRecord() {
  Record<StatusDef> modifiers("set of modifiers",
                              "What each stack of a status adds to its bearer. An expression is "
                              "read each time that the stat is.");
  for (const Keyword<Stat>& stat : Keywords<Stat>()) {
    modifiers.Key(stat.name, kWhole, ModifierType(stat.value), stat.help);
  }
  return modifiers;
}

void CheckStatusKeys(StatusDef& status, const Node& node, Reader& reader) {
  if (status.modifiers == Stats{} && status.formulas.empty()) {
    WarnOfIdleKeys(node, {"only", "below_zero"}, "without 'modifiers'", reader);
    if (!status.forbids && !status.allows) {
      WarnOfIdleKeys(node, {"condition"},
                     "without 'modifiers'; a trigger has a 'condition' of its own", reader);
    }
  }
  CheckGaps(status, node, reader);
  WarnOfUnsetVars(status, node, reader);
  for (std::size_t at = 0; at < status.triggers.size(); ++at) {
    if (status.triggers[at].when != Moment::kExpire || status.duration) continue;
    reader.Warning(node.At("triggers").items()[at].At("when"),
                   "this trigger never runs, as the status has no 'duration'", "give it one");
  }
}

}  // namespace

Type<Immunity> ImmunityType() {
  return Record<Immunity>("immunity", "What does not work on an actor.")
      .Key("statuses", &Immunity::statuses, OneOrMore(Ref<StatusDef>("status")),
           "It cannot gain these.")
      .Key("actions", &Immunity::verbs, OneOrMore(VerbType()), "Others cannot do these to it.")
      .Check([](Immunity& immune, const Node& node, Reader& reader) {
        for (const Verb verb : immune.verbs) {
          if (DefOf(verb).object < Object::kFight) continue;
          reader.Warning(node.At("actions"),
                         fmt::format("'{}' is not done to an actor, so this stops only those of "
                                     "others that name the bearer as their target",
                                     NameOf(verb)),
                         "to stop it, write a trigger with 'before' and 'cancel: true'");
        }
      });
}

Type<std::vector<StatusStacks>> StatusStacksType(int most) {
  const auto map = MapOf(Ref<StatusDef>("status"), Integer(0));
  return {map.shape, [read = map.read, most](const Node& node, std::vector<StatusStacks>& out,
                                             Reader& reader) {
            std::vector<std::pair<StatusId, int>> pairs;
            if (!read(node, pairs, reader)) return false;
            out.clear();
            for (const auto& [status, stacks] : pairs) {
              if (stacks > 0) out.push_back({status, stacks});
            }
            return std::ssize(out) <= most ||
                   reader.Error(node, fmt::format("the limit here is {} different statuses", most),
                                "join some of them into one status");
          }};
}

Record<StatusDef> StatusKeys() {
  return Record<StatusDef>("status", "")
      .Key("kind", &StatusDef::written_kind, Vocabulary<StatusKind>("status kind"),
           "How it is shown, and what bots assume of it.")
      .Default("by what it does")
      .Key("duration", kWhole, DurationType<StatusDef>({Scope::Where::kActor}),
           "Ticks that it lasts after each gain.")
      .Default("the whole fight")
      .Key("max_stacks", &StatusDef::max_stacks, Integer(1), "Stacks stop here.")
      .Key("modifiers", kWhole, ModifiersRecord(), "What each stack adds.")
      .Key("only", &StatusDef::only, FilterType(Scope::Where::kModifier),
           "Limits the modifiers to some cards or moves.")
      .Key("condition", &StatusDef::condition, ConditionType({Scope::Where::kModifier}),
           "Its modifiers, `forbids` and `allows` count only while this holds.")
      .Default("always")
      .Key("below_zero", &StatusDef::below_zero, Flag(),
           "Its modifiers can take strength and arcane below 0.")
      .Key("forbids", &StatusDef::forbids, FilterType(Scope::Where::kModifier),
           "Cards that its bearer cannot play; `{}` is all.")
      .Key("allows", &StatusDef::allows, FilterType(Scope::Where::kModifier),
           "Unplayable cards that its bearer can play all the same.")
      .Key("numbers", &StatusDef::numbers, NumbersType(Scope::Where::kModifier),
           "Values that it and its text read as `var.NAME`.")
      .Key("rules_text", &StatusDef::rules_text, Text(),
           "Replaces the text made from what it does. `{stacks}` and `{var.NAME}` are filled in.")
      .Key("credits_giver", &StatusDef::credits_giver, Flag(),
           "A kill that its triggers make counts as that of whoever last applied it.")
      .Key("hears_own_card", &StatusDef::hears_own_card, Flag(),
           "If false, new stacks do not hear the card that gave them.")
      .Key("triggers", &StatusDef::triggers, TriggersType(Scope::Where::kTrigger),
           "What it does by itself.")
      .Key("immune", &StatusDef::immune, ImmunityType(), "What does not work on its bearer.")
      .Check(CheckStatusKeys);
}

Section StatusesSection() {
  const auto status =
      EntryRecord<StatusDef>("status", "A buff, a debuff, a power or a passive, in stacks.")
          .Include([](StatusDef& whole) -> auto& { return whole; }, StatusKeys());
  return TableSection("statuses", status,
                      [](Game& game) -> auto& { return game.content.statuses; });
}

}  // namespace tickclash::io
