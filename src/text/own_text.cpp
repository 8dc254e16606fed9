#include "text/own_text.hpp"

#include <algorithm>

#include "text/formula.hpp"
#include "text/terms.hpp"

namespace tickclash::text {
namespace {

/// The effect whose value is just this var, so that modifiers show in the text.
const LiveValue* LiveUseOf(const ActionPreview& live, VarId var) {
  for (const EffectPreview& known : live.effects) {
    const Effect* effect = known.live.effect;
    const Variable* lone = effect != nullptr ? LoneVariable(effect->value) : nullptr;
    if (lone != nullptr && lone->field == Field::kVar && lone->argument == var.index &&
        !effect->min && !effect->max) {
      return &known.live;
    }
  }
  return nullptr;
}

std::optional<Words> VarWords(const Voice& voice, VarId var) {
  const Page& page = *voice.page;
  const bool is_number = std::ranges::count(voice.numbers, var, &NamedValue::var) > 0;
  if (!var || (!is_number && !page.vars.contains(var))) return std::nullopt;
  if (page.live != nullptr && is_number) {
    if (const LiveValue* use = LiveUseOf(*page.live, var))
      return LiveWords(use->value, use->written);
    const auto now = std::ranges::find(page.live->numbers, var, &LiveNumber::var);
    if (now != page.live->numbers.end()) return Number(now->value);
  }
  const Expression value{{}, {Term{{.field = Field::kVar, .argument = var.index}}}};
  if (const std::optional<int> known = KnownValue(voice, value)) return Number(*known);
  if (!is_number) return ExpressionWords(voice, value);
  return Words("(") << ExpressionWords(voice, Folded(voice, value)) << ")";
}

std::optional<Words> OwnGap(const Voice& voice, std::string_view gap) {
  const std::span<const CounterStart> counters = voice.page->counters;
  constexpr std::string_view kVar = "var.";
  constexpr std::string_view kCounter = "card.counter.";
  const Content& content = voice.content();
  if (gap == "stacks" && voice.stacks) return Number(*voice.stacks);
  if (gap.starts_with(kVar)) return VarWords(voice, content.vars.Find(gap.substr(kVar.size())));
  if (!gap.starts_with(kCounter)) return std::nullopt;
  const auto found = std::ranges::find(counters, content.counters.Find(gap.substr(kCounter.size())),
                                       &CounterStart::counter);
  return found != counters.end() ? std::optional(Number(found->value)) : std::nullopt;
}

std::string LowerCase(std::string text) {
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return text;
}

/// " ticks" becomes " tick" after a gap that came to 1. Returns what is left of the text.
std::string_view AddSingular(std::string_view rest, Words& out) {
  for (const std::string_view noun : {" tick", " card", " time", " stack"}) {
    if (!rest.starts_with(std::string(noun) + "s")) continue;
    out << noun;
    return rest.substr(noun.size() + 1);
  }
  return rest;
}

}  // namespace

Words OwnWords(const Voice& voice, std::string_view written) {
  constexpr std::size_t kNone = std::string_view::npos;
  written = written.substr(0, written.find_last_not_of(" \n") + 1);
  Words out;
  for (std::size_t close = written.find('}'); close != kNone; close = written.find('}')) {
    const std::size_t open = written.rfind('{', close);
    const std::optional<Words> filled =
        open == kNone ? std::nullopt : OwnGap(voice, written.substr(open + 1, close - open - 1));
    out << written.substr(0, filled ? open : close + 1) << filled.value_or(Words());
    written.remove_prefix(close + 1);
    if (filled && filled->Plain() == "1") written = AddSingular(written, out);
  }
  return out << written;
}

void ReplaceLines(const Voice& voice, std::string_view written) {
  Page& page = *voice.page;
  page.text.lines.clear();
  page.vars.clear();
  const Words words = OwnWords(voice, written);
  const std::string said = LowerCase(words.Plain());
  std::erase_if(page.text.glossary, [&](const GlossaryItem& item) {
    return said.find(LowerCase(item.term)) == std::string::npos;
  });
  page.Say(WithTerms(voice, words));
}

}  // namespace tickclash::text
