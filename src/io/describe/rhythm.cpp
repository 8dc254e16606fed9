#include "io/describe/rhythm.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "combat/damage.hpp"
#include "io/yaml/text.hpp"
#include "output/table.hpp"
#include "text/rules_text.hpp"

namespace tickclash::io {
namespace {

/// Markdown leaves an underscore alone inside a word, as in `max_hp`.
bool IsInsideWord(std::string_view text, std::size_t at) {
  const auto in_word = [](unsigned char byte) { return std::isalnum(byte) != 0; };
  return at > 0 && at + 1 < text.size() && in_word(text[at - 1]) && in_word(text[at + 1]);
}

/// Whether Mermaid, or the Markdown in its labels, would take this byte for syntax.
bool IsMermaidSyntax(std::string_view text, std::size_t at) {
  constexpr std::string_view kAlways = "\"#;:{}`&\n*\\[]~$";
  switch (text[at]) {
    case '<': return text.substr(at, 2) != "< ";
    case '_': return !IsInsideWord(text, at);
    case '%': return text.substr(at, 2) == "%%";
    // A label that begins like a list or a quotation.
    case '-':
    case '+':
    case '>': return at == 0;
    case '.':
    case ')': return text.find_first_not_of("0123456789") == at && text.substr(at + 1, 1) == " ";
    case ' ': return text.substr(0, at).ends_with("direction");
    default: return kAlways.find(text[at]) != std::string_view::npos;
  }
}

/// Mermaid reads `#N;` as a character, which keeps a designer's text from being taken as syntax.
std::string MermaidText(std::string_view text) {
  std::string escaped;
  for (std::size_t at = 0; at < text.size(); ++at) {
    escaped += IsMermaidSyntax(text, at) ? fmt::format("#{};", static_cast<int>(text[at]))
                                         : std::string(1, text[at]);
  }
  return escaped;
}

struct Arrow {
  int to = 0;
  std::string label;  ///< Escaped.
};

std::string MermaidLine(std::string_view from, const Arrow& arrow) {
  return fmt::format("  {} --> s{}{}{}\n", from, arrow.to, arrow.label.empty() ? "" : ": ",
                     arrow.label);
}

/// Mermaid draws only the last loop of a state, so all of them become the lines of one label.
void AddArrow(std::vector<Arrow>& arrows, int from, Arrow arrow) {
  const auto loop = std::ranges::find(arrows, from, &Arrow::to);
  if (arrow.to != from || loop == arrows.end()) return arrows.push_back(std::move(arrow));
  loop->label = (loop->label.empty() ? "always" : loop->label) + "<br>" + arrow.label;
}

Arrow ArrowOf(const Transition& transition, bool is_fallback) {
  std::vector<std::string> parts;
  for (const Clause& clause : transition.condition.all) {
    std::vector<std::string> sources;
    for (const Comparison& comparison : clause.any) sources.push_back(comparison.source);
    parts.push_back(Join(sources, " or "));
  }
  if (transition.chance) parts.push_back(ToPercent(*transition.chance) + " chance");
  if (transition.once) parts.emplace_back("once");
  if (parts.empty() && is_fallback) parts.emplace_back("otherwise");
  const std::string label = ReplaceAll(ReplaceAll(Join(parts, ", "), "<=", "≤"), ">=", "≥");
  return {transition.state, MermaidText(label)};
}

std::string MermaidState(const Content& content, const ActorDef& actor, int index) {
  const StateDef& state = actor.states[index];
  std::vector<Arrow> arrows;
  bool may_stay = true;
  for (const Transition& transition : state.next) {
    if (may_stay) AddArrow(arrows, index, ArrowOf(transition, &transition != state.next.data()));
    may_stay =
        may_stay && (!transition.condition.IsAlways() || transition.chance.value_or(kOne) < kOne);
  }
  if (may_stay) AddArrow(arrows, index, ArrowOf({.state = index}, !state.next.empty()));
  for (const int move : state.sequence) {
    for (const Effect& effect : actor.moves[move].action.effects) {
      if (effect.verb != Verb::kSetState || effect.aim != Aim::kSelf) continue;
      for (std::size_t to = 0; to < actor.states.size(); ++to) {
        if (!SameWord(actor.states[to].id, content.state_names[effect.state].id)) continue;
        AddArrow(arrows, index, {static_cast<int>(to), "by " + MermaidText(actor.moves[move].id)});
      }
    }
  }
  std::string text;
  for (const Arrow& arrow : arrows) text += MermaidLine(fmt::format("s{}", index), arrow);
  return text;
}

}  // namespace

std::string WrittenPower(const Content& content, const ActorDef& actor, const Action& move) {
  if (!move.is_attack) return "";
  if (!move.clashable) return "no Clash";
  if (move.power) {
    return move.power->IsConstant() ? std::to_string(move.power->constant.Floor()) : "varies";
  }
  std::int64_t power = 0;
  for (const Effect& effect : move.effects) {
    if (effect.verb != Verb::kDamage || effect.chance) continue;
    if (!effect.condition.IsAlways() || !effect.value.IsConstant() || !effect.hits.IsConstant() ||
        effect.min || effect.max) {
      return "varies";
    }
    const bool magic = content.rules.damage_types[effect.damage_type].magic;
    const int stat = actor.traits.stats[magic ? Stat::kArcane : Stat::kStrength];
    power += std::int64_t{HitPower(content.rules.damage, effect.value.constant.Floor(), stat, {})} *
             effect.hits.constant.Floor();
  }
  return std::to_string(std::min<std::int64_t>(power, kMaxValue));
}

std::string DescribeRhythm(const Content& content, const ActorDef& actor) {
  using Align = TextTable::Align;
  TextTable table({{"state", Align::kLeft},
                   {"move", Align::kLeft},
                   {"ticks"},
                   {"lands on"},
                   {"power"},
                   {"does", Align::kLeft}});
  for (const StateDef& state : actor.states) {
    std::int64_t tick = 0;
    for (const int index : state.sequence) {
      const MoveDef& move = actor.moves[index];
      const std::string label = tick == 0 ? state.id : "";
      tick += move.action.ticks;
      table.AddRow({label, move.id, std::to_string(move.action.ticks), std::to_string(tick),
                    WrittenPower(content, actor, move.action),
                    PlainText(DescribeMove(content, move.action))});
    }
  }
  return table.ToString();
}

std::string MermaidDiagram(const Content& content, const ActorDef& actor) {
  std::string text = "stateDiagram-v2\n";
  for (int index = 0; const StateDef& state : actor.states) {
    text += fmt::format("  state \"{} ({} ticks)\" as s{}\n", MermaidText(state.id),
                        state.turn_ticks, index++);
  }
  text += fmt::format("  [*] --> s{}\n", actor.start);
  for (int index = 0; index < std::ssize(actor.states); ++index) {
    text += MermaidState(content, actor, index);
  }
  if (!actor.transitions.empty()) text += "  state \"any state\" as any\n";
  for (const Transition& transition : actor.transitions)
    text += MermaidLine("any", ArrowOf(transition, false));
  return text;
}

}  // namespace tickclash::io
