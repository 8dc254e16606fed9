#include "lab/targets/run_rows.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "run/build.hpp"

namespace tickclash::lab {
namespace {

/// Which runs and fights a row counts.
struct Scope {
  std::string subject;
  std::vector<int> builds;  ///< Empty for all.
  EncounterId encounter;
  std::optional<RoomKind> room;
  ActId act;
  std::optional<int> floor;
  int from_floor = 0;

  bool IsAnywhere() const { return !encounter && !room && !act && from_floor == 0; }
  bool Holds(const FightRecord& fight) const {
    return (!encounter || encounter == fight.encounter) && (!room || room == fight.room) &&
           (!act || act == fight.act) && (!floor || floor == fight.floor) &&
           fight.climbed >= from_floor;
  }
  bool HoldsDefeat(const RunRecord& run) const {
    if (const FightRecord* lost = run.LostFight()) return Holds(*lost);
    return !run.won() && !encounter && !room &&
           Holds({.act = run.act, .floor = run.floor, .climbed = run.floors});
  }
  bool IsMetIn(const RunRecord& run) const {
    return HoldsDefeat(run) ||
           std::ranges::any_of(run.fights, [&](const FightRecord& fight) { return Holds(fight); });
  }

  Share Of(Measure measure, const RunRecord& run) const {
    if (!builds.empty() && std::ranges::count(builds, run.build) == 0) return {0, 0};
    if (measure == Measure::kDefeatShare) {
      return {HoldsDefeat(run) ? 1.0 : 0.0, run.won() ? 0.0 : 1.0};
    }
    if (IsAnywhere()) return ShareOf(measure, run);
    return ShareOf(measure, run.fights, [&](const FightRecord& fight) { return Holds(fight); });
  }
};

std::vector<Scope> ScopesOfBuilds(const Game& game, const Scope& whole, Grouping each) {
  std::vector<Scope> scopes;
  for (int at = 0; const Build build : game.run.builds) {
    const std::string subject = each == Grouping::kBuild
                                    ? BuildId(game, build)
                                    : game.run.specializations[build.specialization].id;
    const auto found = std::ranges::find(scopes, subject, &Scope::subject);
    Scope& scope = found != scopes.end() ? *found : scopes.emplace_back(whole);
    scope.subject = subject;
    scope.builds.push_back(at++);
  }
  return scopes;
}

std::vector<Scope> ScopesOf(const Game& game, const TargetDef& target, const Scope& whole) {
  if (!target.each) return {whole};
  if (target.each == Grouping::kBuild || target.each == Grouping::kSpecialization) {
    return target.build.empty() ? ScopesOfBuilds(game, whole, *target.each) : std::vector{whole};
  }
  std::vector<Scope> scopes;
  const auto add = [&](const std::string& subject) -> Scope& {
    scopes.emplace_back(whole).subject = subject;
    return scopes.back();
  };
  if (target.each == Grouping::kEncounter) {
    for (const EncounterId id : game.content.encounters.ids()) {
      if (!target.encounter || target.encounter == id)
        add(game.content.encounters[id].id).encounter = id;
    }
    return scopes;
  }
  for (const ActId id : game.run.act_order) {
    if (target.act && target.act != id) continue;
    const ActDef& act = game.run.acts[id];
    if (target.each == Grouping::kAct) add(act.id).act = id;
    for (int floor = 0; target.each == Grouping::kFloor && floor <= act.map.floors + 1; ++floor) {
      Scope& scope =
          add(floor > act.map.floors ? act.id + " boss" : fmt::format("{} {}", act.id, floor));
      scope.act = id;
      scope.floor = floor;
    }
  }
  return scopes;
}

}  // namespace

TrialSpec SeriesOf(const Evidence& evidence, const TargetDef& target) {
  return {.scenario = target.scenario ? evidence.game().content.scenarios[target.scenario].id : "",
          .build = target.build,
          .difficulty = target.difficulty,
          .bot = target.bot,
          .seed = evidence.seed()};
}

void MeasureRuns(Evidence& evidence, const Effort& effort, TargetResult& result) {
  const TargetDef& target = *result.target;
  TrialSpec spec = SeriesOf(evidence, target);
  std::span<const RunRecord> runs = evidence.Series(spec, effort.SeriesSize(spec, target.samples));
  std::span<const RunRecord> others;
  if (target.minus) {
    spec.bot = *target.minus;
    others = evidence.Series(spec, std::ssize(runs));
    runs = runs.first(others.size());
  }
  result.basis = Counted(std::ssize(runs), target.scenario ? "fight" : "run");

  const Scope whole{.encounter = target.encounter,
                    .room = target.room,
                    .act = target.act,
                    .from_floor = target.from_floor};
  const bool only_if_met = target.each == Grouping::kEncounter || target.each == Grouping::kFloor;
  for (const Scope& scope : ScopesOf(evidence.game(), target, whole)) {
    const auto meets = [&](const RunRecord& run) { return scope.IsMetIn(run); };
    if (only_if_met && std::ranges::none_of(runs, meets)) continue;
    Ratio ratio;
    PairedRatio difference;
    for (std::size_t at = 0; at < runs.size(); ++at) {
      const Share share = scope.Of(target.measure, runs[at]);
      ratio.Add(share);
      if (target.minus) difference.Add(scope.Of(target.measure, others[at]), share);
      if (target.from_mean) difference.Add(whole.Of(target.measure, runs[at]), share);
    }
    if (only_if_met && ratio.samples() == 0 && target.measure != Measure::kDefeatShare) continue;
    TargetRow& row = result.rows.emplace_back(
        TargetRow{scope.subject,
                  result.unit().change ? difference.Change() : EstimateOf(target.measure, ratio)});
    if (target.measure == Measure::kDefeatShare) {
      row.basis = Counted(ratio.samples(), "defeat");
    } else if (target.each && !target.scenario) {
      row.basis = Counted(ratio.samples(), "run");
    }
  }
}

}  // namespace tickclash::lab
