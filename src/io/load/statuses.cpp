#include <fmt/format.h>

#include "io/load/actions.hpp"
#include "io/load/combat_sections.hpp"
#include "io/load/futility.hpp"
#include "io/load/words.hpp"

namespace tickclash::io {
namespace {

Record<Stats> ModifiersRecord() {
  const Type<int> share = Convert<int>(Percentage(-kMaxDecimal.hundredths, kMaxDecimal.hundredths),
                                       [](Decimal value) { return value.hundredths; });
  Record<Stats> modifiers("set of modifiers", "What each stack of a status adds to its bearer.");
  for (const Keyword<Stat>& stat : Keywords<Stat>()) {
    modifiers
        .Key(
            std::string(stat.name), [at = stat.value](Stats& stats) -> auto& { return stats[at]; },
            IsShare(stat.value) ? share : Integer(-kMaxValue), std::string(stat.help))
        .Default("");
  }
  return modifiers;
}

void CheckTrigger(Trigger& trigger, const Node& node, Reader& reader) {
  if (trigger.when != Moment::kInterval) {
    WarnOfIdleKeys(node, {"every"}, "unless 'when' is 'interval'", reader);
    trigger.every = 0;
  } else if (trigger.every == 0) {
    reader.Error(node.At("when"), "an 'interval' trigger needs 'every'",
                 "add the ticks between its runs, as in 'every: 5'");
  }
  CheckReachIsUsed(trigger.action, node, reader);
  WarnOfFutility(trigger, node, reader);
}

Record<Trigger> TriggerRecord() {
  constexpr Scope::Where kWhere = Scope::Where::kTrigger;
  return Record<Trigger>("trigger", "Effects that a status runs by itself; `self` is its bearer.")
      .Key("when", &Trigger::when, Vocabulary<Moment>("moment"), "What sets it off.")
      .Required()
      .Key("every", &Trigger::every, Integer(1), "For `interval`: the ticks between its runs.")
      .Key("condition", &Trigger::condition, ConditionType({kWhere}), "It runs only if this holds.")
      .Default("always")
      .Key(
          "effects", [](Trigger& trigger) -> auto& { return trigger.action.effects; },
          EffectsType(kWhere), "What it does, in order.")
      .Required()
      .Key(
          "reach", [](Trigger& trigger) -> auto& { return trigger.action.reach; }, ReachType(),
          "How far `all_enemies`, `random_enemy` and `nearby` extend.")
      .Default("the bearer's")
      .Check(CheckTrigger);
}

void CheckStatusKeys(StatusDef& status, const Node& node, Reader& reader) {
  if (status.modifiers == Stats{}) WarnOfIdleKeys(node, {"only"}, "without 'modifiers'", reader);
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
      .Key("actions", &Immunity::verbs, OneOrMore(Vocabulary<Verb>("action")),
           "Others cannot do these to it.");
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
      .Key("duration", &StatusDef::duration, Integer(0), "Ticks that it lasts after each gain.")
      .Default("the whole fight")
      .Key("max_stacks", &StatusDef::max_stacks, Integer(1), "Stacks stop here.")
      .Key("modifiers", &StatusDef::modifiers, ModifiersRecord(), "What each stack adds.")
      .Key("only", &StatusDef::only, FilterType(), "Limits the modifiers to some cards or moves.")
      .Key("triggers", &StatusDef::triggers, ListOf(TriggerRecord()), "What it does by itself.")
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
