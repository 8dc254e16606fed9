#include "io/load/variables.hpp"

#include <fmt/format.h>

#include <charconv>

#include "defs/vocabulary.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

/// One look-up of one name.
class VariableSearch {
 public:
  VariableSearch(std::string_view name, const Scope& scope, Reader& reader, ExpressionError* error)
      : name_(name), scope_(scope), reader_(reader), error_(error) {}

  std::optional<Variable> Find() {
    for (const ExtraVariable& extra : scope_.extra) {
      if (const auto id = After(name_, extra.name, !extra.noun.empty())) {
        return WithId({.subject = Subject::kRun, .run_field = extra.run_field}, extra.noun, *id);
      }
    }
    if (scope_.where == Scope::Where::kOutsideFight) return Unknown();
    const std::size_t dot = name_.find('.');
    const std::optional<Variable> subject =
        dot == std::string_view::npos ? std::nullopt : FindSubject(name_.substr(0, dot));
    if (subject) {
      const std::string_view field = name_.substr(dot + 1);
      for (const Keyword<Stat>& stat : Keywords<Stat>()) {
        if (!SameWord(stat.name, field)) continue;
        return Variable{subject->subject, Field::kStat, 0, static_cast<std::uint16_t>(stat.value),
                        subject->actor};
      }
      for (const VariableInfo& info : ActorVariables()) {
        if (const auto id = After(field, info)) return Complete(*subject, info, *id);
      }
    }
    for (const VariableInfo& info : FightVariables()) {
      if (const auto id = After(name_, info)) return Complete({}, info, *id);
    }
    return Unknown();
  }

 private:
  /// If `name` is `known`, with an id after it where it takes one: that id.
  static std::optional<std::string_view> After(std::string_view name, std::string_view known,
                                               bool takes_id) {
    if (!SameWord(name.substr(0, known.size()), known)) return std::nullopt;
    name.remove_prefix(known.size());
    if (name.empty()) return name;
    if (takes_id && name.starts_with('.')) return name.substr(1);
    return std::nullopt;
  }
  static std::optional<std::string_view> After(std::string_view name, const VariableInfo& info) {
    return After(name, info.name, info.argument != Argument::kNone);
  }

  std::nullopt_t Fail(std::string message, std::string remedy) {
    if (error_ != nullptr) *error_ = {error_->offset, std::move(message), std::move(remedy)};
    return std::nullopt;
  }

  bool WantsRemedy() {
    return error_ != nullptr && reader_.diagnostics().errors() < Diagnostics::kMostKept;
  }

  std::optional<Variable> FindSubject(std::string_view word) {
    if (SameWord(word, "player")) return Variable{Subject::kPlayer};
    if (scope_.where == Scope::Where::kScenario) {
      const std::optional<ActorName> actor = FindActorName(word, reader_.Ids("actor"));
      if (actor) return Variable{.subject = Subject::kNamed, .actor = *actor};
    }
    if (SameWord(word, "self")) return Variable{Subject::kSelf};
    if (SameWord(word, "target")) return Variable{Subject::kTarget};
    return std::nullopt;
  }

  std::optional<Variable> WithId(Variable variable, const std::string& noun, std::string_view id) {
    return noun.empty() ? variable : WithId(variable, noun, id, reader_.Ids(noun));
  }

  std::optional<Variable> WithId(Variable variable, std::string_view noun, std::string_view id,
                                 const Names& names) {
    if (const std::optional<std::size_t> position = names.Find(id)) {
      variable.argument = static_cast<std::uint16_t>(*position);
      return variable;
    }
    if (id.empty()) {
      return Fail(fmt::format("{} needs a dot and a {} after it", Quoted(name_), noun),
                  fmt::format("write {}.ID", name_));
    }
    if (reader_.MayBeUnparsed(id)) return std::nullopt;
    return Fail(
        fmt::format("unknown {} {} in {}", noun, Quoted(id), Quoted(name_)),
        error_ != nullptr ? RemedyForUnknown(noun, id, names.all(), reader_.diagnostics()) : "");
  }

  std::optional<Variable> Complete(Variable variable, const VariableInfo& info,
                                   std::string_view id) {
    const bool in_trigger = scope_.where == Scope::Where::kTrigger;
    if (info.availability == Availability::kTrigger && !in_trigger) {
      return Fail(fmt::format("{} exists only in a status's trigger", Quoted(name_)),
                  "for the stacks of a status elsewhere, write self.status.ID");
    }
    if (info.availability == Availability::kCardOrTrigger && !in_trigger &&
        scope_.where != Scope::Where::kCard) {
      return Fail(fmt::format("{} exists only in a card or a trigger", Quoted(name_)),
                  "no card is concerned here");
    }
    variable.field = info.field;
    switch (info.argument) {
      case Argument::kStatus: return WithId(variable, "status", id);
      case Argument::kState: return WithId(variable, "state name", id);
      case Argument::kTag: return WithId(variable, "tag", id);
      case Argument::kActionType: {
        Names types;
        for (const auto& type : Keywords<ActionType>()) types.Add(std::string(type.name));
        return WithId(variable, "type", id, types);
      }
      default: return variable;
    }
  }

  /// The closest name among those of an actor, for what follows the subject.
  static std::string ClosestField(std::string_view written) {
    const std::string_view field = written.substr(0, written.find('.'));
    std::vector<std::string> fields;
    for (const VariableInfo& info : ActorVariables()) fields.emplace_back(info.name);
    for (const Keyword<Stat>& stat : Keywords<Stat>()) fields.emplace_back(stat.name);
    fields.emplace_back("health");
    const std::string closest = ReplaceAll(Closest(field, fields), "health", "hp");
    return closest.empty() ? closest : closest + std::string(written.substr(field.size()));
  }

  std::string ClosestActorVariable() {
    const std::size_t dot = name_.find('.');
    if (dot == std::string_view::npos) {
      const std::string field = ClosestField(name_);
      const char* subject = scope_.where == Scope::Where::kScenario ? "player." : "self.";
      return field.empty() ? field : subject + field;
    }
    std::string subject(name_.substr(0, dot));
    if (!FindSubject(subject)) {
      std::vector<std::string> subjects = {"self", "target", "player"};
      if (scope_.where == Scope::Where::kScenario) subjects = reader_.Ids("actor").all();
      subjects.emplace_back("player");
      subject = SameWord(subject, "enemy") ? "target" : Closest(subject, subjects);
    }
    const std::string_view written = name_.substr(dot + 1);
    const std::string field = reader_.Ids("status").Find(written)
                                  ? fmt::format("status.{}", written)
                                  : ClosestField(written);
    return subject.empty() || field.empty() ? "" : subject + "." + field;
  }

  std::nullopt_t Unknown() {
    if (reader_.MayBeUnparsed(name_.substr(0, name_.find('.')))) return std::nullopt;
    std::string remedy;
    if (WantsRemedy()) {
      std::vector<std::string> names;
      for (const ExtraVariable& extra : scope_.extra) names.push_back(extra.name);
      remedy = Suggest(name_, names);
      if (scope_.where != Scope::Where::kOutsideFight) {
        for (const VariableInfo& info : FightVariables()) names.emplace_back(info.name);
        names.push_back(ClosestActorVariable());
        std::string closest = Closest(name_, names);
        if (closest.empty()) closest = names.back();
        remedy = closest.empty() ? "variables are like tick, self.hp or target.status.ID; "
                                   "docs/reference.md lists them all"
                                 : fmt::format("did you mean {}?", Quoted(closest));
      }
    }
    return Fail(fmt::format("unknown variable {}", Quoted(name_)), std::move(remedy));
  }

  std::string_view name_;
  const Scope& scope_;
  Reader& reader_;
  ExpressionError* error_;
};

}  // namespace

std::optional<Variable> FindVariable(std::string_view name, const Scope& scope, Reader& reader,
                                     ExpressionError* error) {
  return VariableSearch(name, scope, reader, error).Find();
}

std::optional<ActorName> FindActorName(std::string_view name, const Names& actors) {
  if (SameWord(name, "player")) return ActorName{};
  if (const auto position = actors.Find(name)) return ActorName{ActorDefId::At(*position)};
  return FindNumberedActor(name, actors);
}

std::optional<ActorName> FindNumberedActor(std::string_view name, const Names& actors) {
  const std::size_t bar = name.rfind('_');
  if (bar == std::string_view::npos) return std::nullopt;
  std::uint16_t ordinal = 0;
  const char* last = name.data() + name.size();
  const std::optional<std::size_t> position = actors.Find(name.substr(0, bar));
  if (!position || std::from_chars(name.data() + bar + 1, last, ordinal).ptr != last ||
      ordinal == 0) {
    return std::nullopt;
  }
  return ActorName{ActorDefId::At(*position), ordinal};
}

}  // namespace tickclash::io
