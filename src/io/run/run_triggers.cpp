#include <fmt/format.h>

#include "io/run/parts.hpp"

namespace tickclash::io {
namespace {

Type<RunMoment> RunMomentType(bool before) {
  std::vector<WordHelp> words;
  for (const Keyword<RunMoment>& word : Keywords<RunMoment>()) {
    if (IsBefore(word.value) == before)
      words.push_back({std::string(word.name), std::string(word.help)});
  }
  const auto first = before ? static_cast<std::size_t>(RunMoment::kBeforeCardGained) : 0;
  return Convert<RunMoment>(OneOf(before ? "coming run moment" : "run moment", std::move(words)),
                            [first](std::size_t at) { return static_cast<RunMoment>(first + at); });
}

void CheckRunTrigger(RunTrigger& trigger, const Node& node, Reader& reader) {
  const auto has = [&](std::string_view key) { return node.Find(key) != nullptr; };
  if (has("when") == has("before")) {
    reader.Error(node, "a run trigger has either 'when' or 'before'",
                 "add, say, 'when: fight_won'");
  } else if (has("when") && (has("set") || has("cancel"))) {
    reader.Error(node.At("when"), "'set' and 'cancel' need 'before' in place of 'when'",
                 "what has happened cannot be changed");
  } else if (has("set") && trigger.when < RunMoment::kBeforeGoldGained) {
    reader.Error(node.At("set"), fmt::format("'{}' has no amount to set", NameOf(trigger.when)),
                 "write 'cancel: true', or 'effects' with 'pick: event'");
  } else if (has("set") && trigger.cancel) {
    reader.Error(node.At("set"), "a trigger has 'set' or 'cancel', not both", "remove one of them");
  } else if (has("only") && !ConcernsCard(trigger.when)) {
    reader.Error(node.At("only"),
                 fmt::format("'{}' concerns no card or item", NameOf(trigger.when)),
                 "write a 'condition'");
  } else if (!has("effects") && !has("set") && !trigger.cancel) {
    reader.Error(node, "this run trigger needs 'effects'",
                 has("before") ? "add them, or 'set' or 'cancel'" : "add them");
  }
  if (ConcernsCard(trigger.when)) return;
  ForEachWritten(trigger.effects, [&](const RunEffect& effect) {
    if (effect.pick != DeckPickMode::kEvent) return;
    reader.Warning(
        node.At("effects"),
        fmt::format("'{}' concerns no card, so 'pick: event' picks none", NameOf(trigger.when)),
        "pick in another way");
  });
}

}  // namespace

Type<RunTrigger> RunTriggerType() {
  return Record<RunTrigger>("run trigger", "Effects that run by themselves outside fights.")
      .Key("when", &RunTrigger::when, RunMomentType(false), "What sets it off.")
      .Key("before", &RunTrigger::when, RunMomentType(true),
           "In place of `when`: what it may change.")
      .Key("condition", &RunTrigger::condition, RunConditionType(), "It runs only if this holds.")
      .Default("always")
      .Key("only", &RunTrigger::only, RunFilterType(), "Of the card or item concerned.")
      .Key("nth", &RunTrigger::nth, Integer(1), "It runs every so many times that it would.")
      .Key("limit", &RunTrigger::limit, Integer(1), "It runs at most so often in a run.")
      .Default("none")
      .Key("set", &RunTrigger::set, RunExpressionType(),
           "With `before`: the new amount, where `event.amount` is the old.")
      .Key("cancel", &RunTrigger::cancel, Flag(),
           "With `before`: it does not happen. A cancelled death leaves 1 health.")
      .Key("effects", &RunTrigger::effects, RunEffectsType(), "What it does, in order.")
      .Check(CheckRunTrigger);
}

}  // namespace tickclash::io
