#include "io/load/text_checks.hpp"

#include <fmt/format.h>

#include <set>

#include "defs/game.hpp"
#include "defs/walk.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

void CheckGapsIn(const Node& node, std::string_view key, const std::vector<std::string>& known,
                 Reader& reader) {
  const Node* written = node.Find(key);
  const std::string_view text = written != nullptr ? std::string_view(written->text()) : "";
  for (std::size_t open = text.find('{'); open != std::string_view::npos;
       open = text.find('{', open + 1)) {
    const std::size_t close = text.find('}', open);
    if (close == std::string_view::npos) return;
    const std::string_view gap = text.substr(open + 1, close - open - 1);
    if (std::ranges::find(known, gap) != known.end()) continue;
    reader.Warning(*written,
                   fmt::format("nothing fills in {}, so it is shown as written",
                               Quoted(text.substr(open, close - open + 1))),
                   known.empty() ? "put the value under 'numbers', and write {var.NAME}"
                                 : Suggest(gap, known));
  }
}

std::vector<std::string> GapsOf(const std::vector<NamedValue>& numbers, const Content& content) {
  std::vector<std::string> gaps;
  for (const NamedValue& number : numbers) gaps.push_back("var." + content.vars[number.var].id);
  return gaps;
}

/// Calls `visit` with each variable in the effect's own keys.
void ForEachVariable(const Effect& effect, const std::function<void(const Variable&)>& visit) {
  const auto each = [&](const auto& formula) {
    AnyVariable(formula, [&](const Variable& variable) {
      visit(variable);
      return false;
    });
  };
  each(effect.condition);
  each(effect.value);
  each(effect.hits);
  for (const auto* formula :
       {&effect.min, &effect.max, &effect.after, &effect.flow.repeat, &effect.among, &effect.cards,
        &effect.chance_formula, &effect.duration_formula, &effect.summon_hp}) {
    if (*formula) each(**formula);
  }
  for (const NamedValue& let : effect.flow.lets) each(let.value);
}

void CheckVars(const Action& action, const std::vector<NamedValue>& numbers, const Node& node,
               Reader& reader) {
  const Content& content = reader.game().content;
  std::set<VarId> set;
  std::set<VarId> read;
  for (const auto* effects : {&action.on_start, &action.during.effects, &action.effects}) {
    ForEachWritten(*effects, [&](const Effect& effect) {
      if (effect.flow.as) set.insert(effect.flow.as);
      for (const NamedValue& let : effect.flow.lets) set.insert(let.var);
      ForEachVariable(effect, [&](const Variable& variable) {
        if (variable.field == Field::kVar) read.insert(VarId{variable.argument});
      });
    });
  }
  if (std::ssize(set) > kMaxVars) {
    reader.Error(node, fmt::format("one action sets at most {} variables", kMaxVars),
                 "use a name again");
  }
  for (const NamedValue& number : numbers) set.insert(number.var);
  for (const VarId var : read) {
    if (set.contains(var)) continue;
    reader.Warning(node.At("effects"),
                   fmt::format("nothing here sets {}, so it is always 0",
                               Quoted("var." + content.vars[var].id)),
                   "set it with 'let' or 'as', or put it under 'numbers'");
  }
}

void CheckTriggerVars(const std::vector<Trigger>& triggers, const std::vector<NamedValue>& numbers,
                      const Node& node, Reader& reader) {
  for (std::size_t at = 0; at < triggers.size(); ++at) {
    CheckVars(triggers[at].action, numbers, node.At("triggers").items()[at], reader);
  }
}

/// Statuses are read before cards.
void CheckHiddenStatuses(const CardDef& card, const Node& node, Reader& reader) {
  const Content& content = reader.game().content;
  const auto is_hidden = [&](StatusId status) {
    return content.statuses[status].written_kind == StatusKind::kHidden;
  };
  bool shows = card.action.effects.empty();
  StatusId read;
  ForEachEffect(content, card.action, [&](const Effect& effect) {
    shows |= effect.verb != Verb::kApply || !is_hidden(effect.status);
    ForEachVariable(effect, [&](const Variable& variable) {
      if (variable.field == Field::kStatus && is_hidden(StatusId{variable.argument}))
        read = StatusId{variable.argument};
    });
  });
  if (!card.rules_text.empty() || (shows && !read)) return;
  reader.Warning(node.At("effects"),
                 read ? fmt::format("its text cannot explain the hidden status {}, which it reads",
                                    Quoted(content.statuses[read].id))
                      : "its text is blank, as it only gives hidden statuses",
                 read ? "keep the number in 'counters', or give the card a 'rules_text'"
                      : "give the card a 'rules_text'");
}

void CheckOwnCounters(const CardDef& card, const Node& node, Reader& reader) {
  std::set<CounterId> missing;
  ForEachWritten(card.action.effects, [&](const Effect& effect) {
    if (effect.counter && effect.pick == Pick::kThis) missing.insert(effect.counter);
    ForEachVariable(effect, [&](const Variable& variable) {
      if (variable.field == Field::kCounter) missing.insert(CounterId{variable.argument});
    });
  });
  for (const CounterId counter : missing) {
    if (card.FindCounter(counter) != nullptr) continue;
    const std::string& id = reader.game().content.counters[counter].id;
    reader.Warning(node.At("effects"),
                   fmt::format("this card has no counter {}, so it is always 0", Quoted(id)),
                   fmt::format("add 'counters: {{{}: 0}}'", id));
  }
}

}  // namespace

void CheckGaps(const CardDef& card, const Node& node, Reader& reader) {
  const Content& content = reader.game().content;
  std::vector<std::string> gaps = GapsOf(card.action.numbers, content);
  for (const CounterStart& start : card.counters)
    gaps.push_back("card.counter." + content.counters[start.counter].id);
  CheckGapsIn(node, "rules_text", gaps, reader);
}

void CheckGaps(const StatusDef& status, const Node& node, Reader& reader) {
  std::vector<std::string> gaps = GapsOf(status.numbers, reader.game().content);
  gaps.emplace_back("stacks");
  CheckGapsIn(node, status.rules_text.empty() ? "text" : "rules_text", gaps, reader);
}

void WarnOfUnsetVars(const CardDef& card, const Node& node, Reader& reader) {
  CheckVars(card.action, card.action.numbers, node, reader);
  CheckTriggerVars(card.triggers, card.action.numbers, node, reader);
  CheckOwnCounters(card, node, reader);
  CheckHiddenStatuses(card, node, reader);
}

void WarnOfUnsetVars(const StatusDef& status, const Node& node, Reader& reader) {
  CheckTriggerVars(status.triggers, status.numbers, node, reader);
}

}  // namespace tickclash::io
