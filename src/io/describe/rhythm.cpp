#include "io/describe/rhythm.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "combat/damage.hpp"
#include "defs/text.hpp"
#include "io/yaml/text.hpp"
#include "output/table.hpp"

namespace tickclash::io {
namespace {

/// As written, before any status; "varies" where the fight decides it.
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

/// Mermaid reads `#N;` as a character, which keeps a designer's text from being taken as syntax.
std::string MermaidText(std::string_view text) {
  std::string escaped;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char byte = text[at];
    const bool special = std::string_view("\"#;:<{}`&\n").find(byte) != std::string_view::npos &&
                         text.substr(at, 2) != "< ";
    escaped += special ? fmt::format("#{};", static_cast<int>(byte)) : std::string(1, byte);
  }
  return escaped;
}

std::string MermaidArrow(std::string_view from, const Transition& transition, bool is_fallback) {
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
  return fmt::format("  {} --> s{}{}\n", from, transition.state,
                     label.empty() ? "" : ": " + MermaidText(label));
}

std::string MermaidState(const Content& content, const ActorDef& actor, int index) {
  const StateDef& state = actor.states[index];
  const std::string name = fmt::format("s{}", index);
  std::string text;
  bool may_stay = true;
  for (const Transition& transition : state.next) {
    if (may_stay) text += MermaidArrow(name, transition, &transition != state.next.data());
    may_stay =
        may_stay && (!transition.condition.IsAlways() || transition.chance.value_or(kOne) < kOne);
  }
  if (may_stay) text += MermaidArrow(name, {.state = index}, !state.next.empty());
  for (const int move : state.sequence) {
    for (const Effect& effect : actor.moves[move].action.effects) {
      if (effect.verb != Verb::kSetState || effect.aim != Aim::kSelf) continue;
      for (std::size_t to = 0; to < actor.states.size(); ++to) {
        if (!SameWord(actor.states[to].id, content.state_names[effect.state].id)) continue;
        text += fmt::format("  {} --> s{}: by {}\n", name, to, MermaidText(actor.moves[move].id));
      }
    }
  }
  return text;
}

}  // namespace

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
    text += MermaidArrow("any", transition, false);
  return text;
}

}  // namespace tickclash::io
