#include "io/load/variables.hpp"

#include <fmt/format.h>

#include <charconv>

#include "combat/variables.hpp"
#include "defs/game.hpp"
#include "defs/moments.hpp"
#include "defs/run/vocabulary.hpp"
#include "io/run/parts.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

/// One look-up of one name.
class VariableSearch {
 public:
  VariableSearch(std::string_view name, const Scope& scope, Reader& reader, ExpressionError* error)
      : name_(name), scope_(scope), reader_(reader), error_(error) {}

  std::optional<Variable> Find() {
    if (name_ == kRollName) return FindRoll();
    if (scope_.where != Scope::Where::kOutsideFight || scope_.has_card ||
        name_.starts_with("var.")) {
      if (const std::optional<Variable> variable = FindOfFight(); variable || failed_)
        return variable;
    }
    for (const ExtraVariable& extra : scope_.extra) {
      if (const auto id = After(name_, extra.name, !extra.noun.empty())) {
        return WithId({.subject = Subject::kRun, .run_field = extra.run_field}, extra.noun, *id);
      }
    }
    const auto of_run = After(name_, "run", true);
    if (!of_run || of_run->empty() || scope_.where == Scope::Where::kOutsideFight) return Unknown();
    return FindOfRun(*of_run);
  }

 private:
  /// `run.NAME`, in a fight.
  std::optional<Variable> FindOfRun(std::string_view name) {
    std::vector<std::string> names;
    for (const ExtraVariable& extra : RunScope().extra) {
      if (!IsKnownInFights(static_cast<RunField>(extra.run_field))) continue;
      names.push_back("run." + extra.name);
      const auto id = After(name, extra.name, !extra.noun.empty());
      if (!id) continue;
      const std::optional<Variable> found =
          WithId({.subject = Subject::kRun, .run_field = extra.run_field}, extra.noun, *id);
      return found ? Register(*found, name) : found;
    }
    return Fail(fmt::format("unknown variable {}", Quoted(name_)),
                WantsRemedy() ? Suggest(name_, names) : "");
  }

  std::optional<Variable> Register(Variable variable, std::string_view name) {
    // Each takes one of a fight's notes.
    constexpr std::size_t kMostRunVariables = 64;
    auto& known = reader_.game().content.run_variables;
    if (std::ranges::any_of(known, [&](const auto& one) { return one.first == variable; }))
      return variable;
    if (known.size() == kMostRunVariables) {
      return Fail(fmt::format("fights can read at most {} different variables of the run",
                              kMostRunVariables),
                  "use one that is read already");
    }
    known.emplace_back(variable, Fold(name));
    return variable;
  }

  std::optional<Variable> FindRoll() {
    if (scope_.where != Scope::Where::kScenario && scope_.where != Scope::Where::kModifier)
      return Variable{};
    return Fail("nothing can be rolled here",
                "roll in an effect, and keep the result in stacks or a counter");
  }

  /// Outside a fight, only `var.` and what is fixed about a card mean anything.
  bool IsOffered(Field field) const {
    if (InfoOf(field).availability == Availability::kNowhere) return false;
    if (scope_.where != Scope::Where::kOutsideFight) return true;
    return field == Field::kVar || (scope_.has_card && InfoOf(field).name.starts_with("card."));
  }

  std::optional<Variable> FindAmong(std::string_view name, bool of_actor, Variable variable) {
    for (std::size_t row = 0; row < Variables().size(); ++row) {
      variable.field = static_cast<Field>(row);
      const VariableInfo& info = InfoOf(variable.field);
      if (info.of_actor != of_actor || !IsOffered(variable.field)) continue;
      const auto id = After(name, info);
      if (!id) continue;
      std::optional<Variable> found = Complete(variable, info, *id);
      failed_ = !found;
      return found;
    }
    return std::nullopt;
  }

  std::optional<Variable> FindOfFight() {
    const std::size_t dot = name_.find('.');
    const std::string_view first = name_.substr(0, dot);
    const bool in_fight = scope_.where != Scope::Where::kOutsideFight;
    const std::optional<Variable> subject =
        dot == std::string_view::npos || !in_fight ? std::nullopt : FindSubject(first);
    if (subject) {
      const std::string_view field = name_.substr(dot + 1);
      for (const Keyword<Stat>& stat : Keywords<Stat>()) {
        if (!SameWord(stat.name, field)) continue;
        return Variable{subject->subject, Field::kStat, 0, static_cast<std::uint16_t>(stat.value),
                        subject->actor};
      }
      if (const auto found = FindAmong(field, true, *subject); found || failed_) return found;
    }
    if (SameWord(first, "count") || SameWord(first, "total"))
      return FindAmong(name_, true, {Subject::kSelf});
    return FindAmong(name_, false, {});
  }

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
    using Where = Scope::Where;
    const Where where = scope_.where;
    const bool in_trigger =
        where == Where::kTrigger || where == Where::kCardTrigger || where == Where::kKeyword;
    const bool has_stacks =
        where == Where::kTrigger || where == Where::kKeyword || where == Where::kModifier;
    if (variable.field == Field::kStacks
            ? !has_stacks
            : info.availability == Availability::kTrigger && !in_trigger) {
      return Fail(fmt::format("{} exists only in a {}trigger", Quoted(name_),
                              variable.field == Field::kStacks ? "status's " : ""),
                  variable.field == Field::kStacks
                      ? "for the stacks of a status elsewhere, write self.status.ID"
                      : "to read what an effect did, give it 'as: NAME' and write var.NAME");
    }
    if (info.availability == Availability::kCardOrTrigger && !scope_.has_card &&
        (where == Where::kActor || where == Where::kScenario)) {
      return Fail(fmt::format("{} exists only in a card or a trigger", Quoted(name_)),
                  "no card is concerned here");
    }
    switch (info.argument) {
      case Argument::kNone: return variable;
      case Argument::kStatus: return WithId(variable, "status", id);
      case Argument::kState: return WithId(variable, "state name", id);
      case Argument::kTag: return WithId(variable, "tag", id);
      case Argument::kCard: return WithId(variable, "card", id);
      case Argument::kVar: return WithId(variable, "variable", id);
      case Argument::kCounter: return WithId(variable, "counter", id);
      case Argument::kActionType: return WithId(variable, "type", id, NamesOf<ActionType>());
      case Argument::kStatusKind: return WithId(variable, "status kind", id, NamesOf<StatusKind>());
      case Argument::kRank: return WithId(variable, "rank", id, NamesOf<Rank>());
      case Argument::kCount: return WithCount(variable, id);
    }
    return variable;
  }

  template <class Enum>
  static Names NamesOf() {
    Names names;
    for (const Keyword<Enum>& word : Keywords<Enum>()) names.Add(std::string(word.name));
    return names;
  }

  /// `.type.ID`, `.tag.ID` or `.within.N`. False if it failed, which it has explained.
  bool Narrow(CountDef& count, const std::string& key, const std::string& value) {
    std::optional<Variable> found;
    if (SameWord(key, "type")) {
      found = WithId({}, "type", value, NamesOf<ActionType>());
      if (found) count.type = static_cast<ActionType>(found->argument);
    } else if (SameWord(key, "tag")) {
      found = WithId({}, "tag", value);
      if (found) count.tag = TagId{found->argument};
    } else {
      const char* last = value.data() + value.size();
      if (SameWord(key, "within") &&
          std::from_chars(value.data(), last, count.within).ptr == last && count.within > 0)
        return true;
      Fail(fmt::format("{} is no way to narrow a count", Quoted(key + "." + value)),
           "write .type.ID, .tag.ID or .within.TICKS, as in count.card_played.within.10");
    }
    return found.has_value();
  }

  std::optional<Variable> WithCount(Variable variable, std::string_view rest) {
    std::vector<std::string> parts = Split(rest, '.');
    if (parts.size() % 2 == 0) parts.emplace_back();
    Names moments;
    for (const MomentInfo& info : Moments()) {
      if (!info.before) moments.Add(std::string(info.name));
    }
    const std::optional<Variable> moment = WithId({}, "moment", parts[0], moments);
    if (!moment) return std::nullopt;
    const auto is_named = [&](const MomentInfo& info) {
      return !info.before && SameWord(info.name, parts[0]);
    };
    CountDef count{.moment = std::ranges::find_if(Moments(), is_named)->moment,
                   .amounts = variable.field == Field::kTotal};
    if (count.moment == Moment::kInterval || count.moment == Moment::kExpire) {
      return Fail(fmt::format("{} is each status's own, and cannot be counted", Quoted(parts[0])),
                  "give its trigger 'nth', or let it add stacks");
    }
    if (count.amounts && InfoOf(count.moment).amount.empty()) {
      return Fail(fmt::format("{} has no amount to total", Quoted(parts[0])),
                  "did you mean 'count'?");
    }
    for (std::size_t at = 1; at < parts.size(); at += 2) {
      if (!Narrow(count, parts[at], parts[at + 1])) return std::nullopt;
    }
    std::vector<CountDef>& counts = reader_.game().content.counts;
    const auto known = std::ranges::find(counts, count);
    variable.argument = static_cast<std::uint16_t>(known - counts.begin());
    if (known != counts.end()) return variable;
    if (counts.size() == kMaxCounts)
      return Fail(fmt::format("the limit is {} different counts", kMaxCounts),
                  "use one that exists");
    counts.push_back(count);
    return variable;
  }

  /// The closest name among those of an actor, for what follows the subject.
  static std::string ClosestField(std::string_view written) {
    const std::string_view field = written.substr(0, written.find('.'));
    std::vector<std::string> fields;
    for (const VariableInfo& info : Variables()) {
      if (info.of_actor && !info.name.empty()) fields.emplace_back(info.name);
    }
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

  bool IsOnlyOfRun() const {
    std::string_view name = name_;
    if (name.starts_with("self.") || name.starts_with("player."))
      name.remove_prefix(name.find('.') + 1);
    return std::ranges::any_of(Keywords<RunField>(), [&](const Keyword<RunField>& word) {
      const bool is_actors = word.value < RunField::kGold ||
                             (word.value > RunField::kGold && word.value < RunField::kAct);
      const std::string known = ReplaceAll(word.name, ".ID", "");
      return !is_actors && word.value != RunField::kCard && After(name, known, known != word.name);
    });
  }

  std::nullopt_t Unknown() {
    if (reader_.MayBeUnparsed(name_.substr(0, name_.find('.')))) return std::nullopt;
    if (scope_.extra.empty() && IsOnlyOfRun()) {
      return Fail(fmt::format("{} is a variable of the run, and not of the fight", Quoted(name_)),
                  "for its value as the fight began, write run.NAME, as in run.gold");
    }
    std::string remedy;
    if (WantsRemedy()) {
      std::vector<std::string> names;
      for (const ExtraVariable& extra : scope_.extra) names.push_back(extra.name);
      remedy = Suggest(name_, names);
      if (scope_.where != Scope::Where::kOutsideFight) {
        for (const VariableInfo& info : Variables()) {
          if (!info.of_actor && info.availability != Availability::kNowhere)
            names.emplace_back(info.name);
        }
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
  bool failed_ = false;  ///< The name is a variable's, but something else is wrong with it.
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
  // More than one underscore sets it apart from an actor whose own id ends in that number.
  std::string_view id = name.substr(0, bar);
  while (!actors.Find(id) && id.ends_with('_')) id.remove_suffix(1);
  const std::optional<std::size_t> position = actors.Find(id);
  if (!position || std::from_chars(name.data() + bar + 1, last, ordinal).ptr != last ||
      ordinal == 0) {
    return std::nullopt;
  }
  return ActorName{ActorDefId::At(*position), ordinal};
}

}  // namespace tickclash::io
