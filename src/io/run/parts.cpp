#include "io/run/parts.hpp"

#include <fmt/format.h>

#include "io/load/combat_sections.hpp"
#include "io/load/filters.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

std::string NounOf(RunField field) {
  switch (field) {
    case RunField::kCard: return "card";
    case RunField::kRelic: return "relic";
    case RunField::kCompanion: return "actor";
    case RunField::kClass:
    case RunField::kPrimary: return "class";
    case RunField::kSpecialization: return "specialization";
    case RunField::kFlag: return "flag";
    case RunField::kItem: return "item";
    case RunField::kCounter: return "counter";
    case RunField::kTrait: return "trait";
    default: return {};
  }
}

void CollectFlagsIn(const Node& node, Reader& reader) {
  for (const Node& item : node.items()) CollectFlagsIn(item, reader);
  for (const MapEntry& entry : node.entries()) {
    Table<RunFlag>& flags = reader.game().run.flags;
    if (SameWord(entry.key.text(), "flag") && entry.value.IsScalar() &&
        flags.size() < kMaxEntries) {
      reader.Ids("flag").Add(flags[Intern(flags, Fold(Trim(entry.value.text())))].id);
    }
    CollectFlagsIn(entry.value, reader);
  }
}

Record<std::array<int, kRunStatCount>> RunModifiersRecord() {
  using Modifiers = std::array<int, kRunStatCount>;
  constexpr int kLargestShare = 10'000;
  Record<Modifiers> record("set of run modifiers", "What is added to the run's numbers.");
  for (const Keyword<RunStat>& stat : Keywords<RunStat>()) {
    const auto at = static_cast<std::size_t>(stat.value);
    record
        .Key(
            std::string(stat.name), [at](Modifiers& all) -> int& { return all[at]; },
            IsShare(stat.value) ? ShareType(-100, kLargestShare)
                                : Integer(-kMaxOffered, kMaxOffered),
            std::string(stat.help) + ".")
        .Default("");
  }
  return record;
}

}  // namespace

Scope RunScope(bool ended) {
  Scope scope{.extra_noun = ended ? "unlock variable" : "run variable"};
  for (const Keyword<RunField>& word : Keywords<RunField>()) {
    if (IsOnlyForUnlocks(word.value) && !ended) continue;
    const std::string name = ReplaceAll(word.name, ".ID", "");
    const auto field = static_cast<std::uint8_t>(word.value);
    scope.extra.push_back({name, std::string(word.help), field, NounOf(word.value)});
    if (word.value > RunField::kArcane || name.starts_with("target.")) continue;
    for (const char* subject : {"player.", "self."}) {
      scope.extra.push_back({subject + name, fmt::format("the same as `{}`", name), field});
    }
  }
  return scope;
}

const Type<Expression>& RunExpressionType() {
  static const Type<Expression> type = ExpressionType(RunScope());
  return type;
}

const Type<Condition>& RunConditionType() {
  static const Type<Condition> type = ConditionType(RunScope());
  return type;
}

const Type<Filter>& RunFilterType() {
  static const Type<Filter> type = [] {
    Scope scope = RunScope();
    scope.has_card = true;
    return MakeFilterType(scope, RunFilterType);
  }();
  return type;
}

void CollectFlags(Reader& reader) {
  for (const Keyword<Trait>& trait : Keywords<Trait>())
    reader.Ids("trait").Add(std::string(trait.name));
  for (const char* noun : {"event", "relic", "act", "difficulty", "card", "item", "status",
                           "keyword", "actor", "run scenario", "custom modifier"}) {
    const IdSpace& space = reader.catalog().spaces.at(noun);
    for (const CatalogEntry& entry : space.entries) CollectFlagsIn(entry.body, reader);
    for (const Node& body : space.replaced) CollectFlagsIn(body, reader);
  }
  CollectFlagsIn(reader.catalog().settings.at("rules"), reader);
}

Record<Perk> PerkKeys() {
  return Record<Perk>("perk", "")
      .Key("statuses", &Perk::statuses, StatusStacksType(kMaxPlayerStatuses),
           "The player starts each fight with these stacks.")
      .Key("run_modifiers", &Perk::modifiers, RunModifiersRecord(),
           "What it changes about the run.")
      .Key("run_triggers", &Perk::triggers, ListOf(RunTriggerType()),
           "What it does outside fights.")
      .Key("rest_options", &Perk::rest_options, RestOptionsType(), "More choices at a rest.");
}

Type<IntRange> RangeType(int min, int max) {
  const Type<std::vector<int>> ends = OneOrMore(Integer(min, max), 1, 2);
  return {ends.shape, [read = ends.read](const Node& node, IntRange& out, Reader& reader) {
            std::vector<int> written;
            if (!read(node, written, reader)) return false;
            out = {written.front(), written.back()};
            return out.low <= out.high ||
                   reader.Error(node, fmt::format("'{}' runs backwards", reader.key()),
                                fmt::format("write [{}, {}]", out.high, out.low));
          }};
}

Type<ActorDefId> CompanionType() {
  const Type<ActorDefId> actor = Ref<ActorDef>("actor");
  return {actor.shape, [read = actor.read](const Node& node, ActorDefId& out, Reader& reader) {
            if (!read(node, out, reader)) return false;
            const CatalogEntry& entry = reader.catalog().Entries("actor")[out.index];
            const std::string& section = entry.section;
            if (section != "companions" && entry.pack > reader.catalog().PackOf(node)) {
              reader.Warning(
                  entry.id,
                  fmt::format("{} replaces a companion that runs recruit", Describe(entry.id)),
                  "keep it under 'companions', or give it another id");
              return true;
            }
            return section == "companions" ||
                   reader.Error(
                       node,
                       fmt::format("{} is one of the {}, not a companion", Describe(node), section),
                       "name an entry of 'companions'");
          }};
}

}  // namespace tickclash::io
