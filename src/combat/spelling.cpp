#include "combat/queries.hpp"
#include "combat/variables.hpp"
#include "defs/moments.hpp"
#include "defs/vocabulary.hpp"

namespace tickclash {
namespace {

std::string SpellCount(const Content& content, const CountDef& count) {
  std::string text(InfoOf(count.moment).name);
  if (count.type) text += ".type." + std::string(NameOf(*count.type));
  if (count.tag) text += ".tag." + content.tags[count.tag].id;
  return count.within > 0 ? text + ".within." + std::to_string(count.within) : text;
}

std::string SpellArgument(const Content& content, Argument argument, std::uint16_t index) {
  switch (argument) {
    case Argument::kNone: return {};
    case Argument::kStatus: return content.statuses[{index}].id;
    case Argument::kState: return content.state_names[{index}].id;
    case Argument::kTag: return content.tags[{index}].id;
    case Argument::kActionType: return std::string(NameOf(static_cast<ActionType>(index)));
    case Argument::kStatusKind: return std::string(NameOf(static_cast<StatusKind>(index)));
    case Argument::kCard: return content.cards[{index}].id;
    case Argument::kRank: return std::string(NameOf(static_cast<Rank>(index)));
    case Argument::kVar: return content.vars[{index}].id;
    case Argument::kCounter: return content.counters[{index}].id;
    case Argument::kCount: return SpellCount(content, content.counts[index]);
  }
  return {};
}

std::string SpellField(const Content& content, const Variable& variable) {
  if (variable.field == Field::kStat) {
    return std::string(NameOf(static_cast<Stat>(variable.argument)));
  }
  if (variable.field == Field::kRoll) {
    return "roll(" + std::to_string(variable.low) + ".." + std::to_string(variable.high) + ")";
  }
  const VariableInfo& info = InfoOf(variable.field);
  const std::string argument = SpellArgument(content, info.argument, variable.argument);
  return std::string(info.name) + (argument.empty() ? "" : "." + argument);
}

}  // namespace

std::string Spell(const Content& content, const Variable& variable) {
  for (const auto& [known, name] : content.run_variables) {
    if (known == variable) return "run." + name;
  }
  std::string field = SpellField(content, variable);
  switch (variable.subject) {
    case Subject::kSelf: return "self." + field;
    case Subject::kTarget: return "target." + field;
    case Subject::kPlayer:
    case Subject::kNamed: return ScenarioName(content, variable.actor) + "." + field;
    default: return field;
  }
}

}  // namespace tickclash
