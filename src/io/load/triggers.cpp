#include "io/load/triggers.hpp"

#include <fmt/format.h>

#include "defs/moments.hpp"
#include "io/load/actions.hpp"
#include "io/load/filters.hpp"
#include "io/load/futility.hpp"
#include "io/load/words.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

Type<Moment> MomentType(bool before) {
  std::vector<WordHelp> choices;
  std::vector<Moment> moments;
  for (const MomentInfo& info : Moments()) {
    if (info.before != before) continue;
    const std::string amount =
        info.amount.empty() ? "" : fmt::format(" `event.amount` is {}.", info.amount);
    choices.push_back({std::string(info.name), std::string(info.help) + amount});
    moments.push_back(info.moment);
  }
  const Type<Moment> type =
      Convert<Moment>(OneOf(before ? "moment beforehand" : "moment", std::move(choices)),
                      [moments](std::size_t at) { return moments[at]; });
  return {type.shape, [read = type.read, before](const Node& node, Moment& out, Reader& reader) {
            const auto is_known_as = [&](bool as_before) {
              return std::ranges::any_of(Moments(), [&](const MomentInfo& info) {
                return info.before == as_before && SameWord(info.name, node.text());
              });
            };
            if (is_known_as(before) || !is_known_as(!before)) return read(node, out, reader);
            return reader.Error(
                node, fmt::format("{} goes with '{}'", Describe(node), before ? "when" : "before"),
                "'before' changes or prevents a thing, and 'when' follows it; docs/reference.md "
                "lists the moments of each");
          }};
}

bool CheckMoment(Trigger& trigger, const Node& node, Reader& reader) {
  const MapEntry* before = node.FindEntry("before");
  if ((before != nullptr) == (node.Find("when") != nullptr)) {
    return before != nullptr
               ? reader.Error(before->key, "a trigger has 'when' or 'before', not both",
                              "write two triggers")
               : reader.Error(node, "this trigger needs 'when'",
                              "add 'when', or 'before', for what sets it off");
  }
  const bool changes = trigger.set || trigger.min || trigger.max || trigger.cancel;
  if (node.Find("effects") == nullptr && (before == nullptr || !changes) && trigger.spend == 0) {
    return reader.Error(node, "this trigger needs 'effects'",
                        before != nullptr ? "add 'set', 'cancel' or 'effects'"
                        : changes         ? "'set' and 'cancel' work only with 'before'"
                                          : "add 'effects'. What it does, in order.");
  }
  if (trigger.when != Moment::kInterval) {
    WarnOfIdleKeys(node, {"every"}, "unless 'when' is 'interval'", reader);
    trigger.every = 0;
  } else if (trigger.every == 0) {
    return reader.Error(node.At("when"), "an 'interval' trigger needs 'every'",
                        "add the ticks between its runs, as in 'every: 5'");
  }
  return true;
}

void CheckChange(Trigger& trigger, const Node& node, Reader& reader) {
  const MomentInfo& info = InfoOf(trigger.when);
  if (!info.before) {
    WarnOfIdleKeys(node, {"set", "min", "max", "cancel"}, "without 'before'", reader);
    trigger.cancel = false;
  } else if (info.amount.empty() || trigger.cancel) {
    WarnOfIdleKeys(node, {"set", "min", "max"},
                   trigger.cancel ? "beside 'cancel'" : "on a moment with no amount", reader);
  } else {
    return;
  }
  trigger.set = trigger.min = trigger.max = std::nullopt;
}

void CheckListener(Trigger& trigger, const Node& node, Scope::Where where, Reader& reader) {
  const MomentInfo& info = InfoOf(trigger.when);
  const bool on_card = where == Scope::Where::kCardTrigger;
  if (info.audience == Audience::kOwnCard && !on_card) {
    reader.Error(node.At("when"), fmt::format("only a card hears that it is '{}'", info.name),
                 fmt::format("did you mean 'card_{}'?", info.name));
  }
  if (trigger.when == Moment::kExpire && on_card) {
    reader.Error(node.At("when"), "a card never runs out", "use 'interval' with 'limit: 1'");
  }
  if (info.audience != Audience::kSubject && trigger.when != Moment::kAnyDeath) {
    WarnOfIdleKeys(node, {"of"}, "on a moment that every bearer hears", reader);
    trigger.of = Whose::kSelf;
  }
  if (on_card) {
    WarnOfIdleKeys(node, {"spend", "lasts"}, "on a card or an item, only on a status", reader);
  } else {
    WarnOfIdleKeys(node, {"in"}, "on a status, only on a card", reader);
    if (!trigger.IsCounted()) WarnOfIdleKeys(node, {"lasts"}, "without 'nth' or 'limit'", reader);
  }
  if (trigger.lasts == Lasting::kUntilPlayed) {
    reader.Error(node.At("lasts"), "a trigger's count lasts the 'fight' or the 'run'",
                 "write one of those");
  }
}

Record<Trigger> TriggerRecord(Scope::Where where) {
  const Type<Expression> expression = ExpressionType({where});
  return Record<Trigger>("trigger",
                         "Effects that run by themselves. `self` is the status's bearer, or for a "
                         "card or an item the player.")
      .Key("when", &Trigger::when, MomentType(false), "What sets it off.")
      .Default("")
      .Key("before", &Trigger::when, MomentType(true),
           "In place of `when`: what it changes or prevents.")
      .Default("")
      .Key("every", &Trigger::every, Integer(1), "For `interval`: the ticks between its runs.")
      .Key("of", &Trigger::of, Vocabulary<Whose>("subject"), "To whom the moment must happen.")
      .Key("in", &Trigger::zones, OneOrMore(ZoneType(false), 1),
           "On a card: where the copy must be.")
      .Default("hand")
      .Key("only", &Trigger::only, FilterType(where),
           "Of the card, move, status or damage concerned.")
      .Key("condition", &Trigger::condition, ConditionType({where}), "It runs only if this holds.")
      .Default("always")
      .Key("nth", &Trigger::nth, Integer(1), "It runs every so many times that it would.")
      .Key("limit", &Trigger::limit, Integer(1),
           "It runs at most so often in a fight. An item goes with its last run.")
      .Key("lasts", &Trigger::lasts, Vocabulary<Lasting>("span"),
           "With `run`, the player's count for `nth` and `limit` goes on from fight to fight.")
      .Key("spend", &Trigger::spend, Integer(1),
           "The stacks that the status loses each time that it runs.")
      .Key("set", &Trigger::set, expression,
           "With `before`: the new amount, where `event.amount` is the old.")
      .Key("min", &Trigger::min, expression, "With `before`: a floor on the amount.")
      .Key("max", &Trigger::max, expression, "With `before`: a cap on the amount.")
      .Key("cancel", &Trigger::cancel, Flag(), "With `before`: it does not happen.")
      .Key(
          "effects", [](Trigger& trigger) -> auto& { return trigger.action.effects; },
          EffectsType(where), "What it does, in order.")
      .Key(
          "reach", [](Trigger& trigger) -> auto& { return trigger.action.reach; }, ReachType(),
          "How far `all_enemies`, `random_enemy` and `nearby` extend.")
      .Default("the bearer's")
      .NeedsOneOf({"when", "before"})
      .Check([where](Trigger& trigger, const Node& node, Reader& reader) {
        if (!CheckMoment(trigger, node, reader)) return;
        CheckChange(trigger, node, reader);
        CheckListener(trigger, node, where, reader);
        CheckReachIsUsed(trigger.action, node, reader);
        WarnOfFutility(trigger, node, reader);
      });
}

}  // namespace

Type<std::vector<Trigger>> TriggersType(Scope::Where where) { return ListOf(TriggerRecord(where)); }

}  // namespace tickclash::io
