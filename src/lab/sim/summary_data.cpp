#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "combat/limits_met.hpp"
#include "defs/run/vocabulary.hpp"
#include "lab/sim/run_tables.hpp"
#include "lab/sim/summary.hpp"
#include "lab/sim/wording.hpp"
#include "run/build.hpp"

namespace tickclash::lab {
namespace {

Json SpecJson(const TrialSpec& spec) {
  Json json = Json::object(
      {{"bot", kBotNames[static_cast<int>(spec.bot.kind)]}, {"no_clash", spec.bot.no_clash}});
  if (spec.own_policy != nullptr) {
    json["bot"] = spec.own_name;
    json["fallback"] = kBotNames[static_cast<int>(spec.bot.kind)];
  }
  if (spec.IsRuns()) json["draft"] = kDraftNames[static_cast<int>(spec.bot.draft)];
  SetSeed(json, spec.seed);
  if (spec.bot.kind == BotKind::kPlanner) json["budget"] = spec.bot.budget;
  if (!spec.scenario.empty()) json["scenario"] = spec.scenario;
  if (!spec.encounter.empty()) json["encounter"] = spec.encounter;
  if (spec.IsRuns()) json["difficulty"] = spec.difficulty;
  return json;
}

Json WithFights(Json json, const FightMeasures& fights) {
  const Ratio& clashes = fights[Measure::kClashRate];
  json["fights"] = fights.fights();
  json["wins"] = fights.wins();
  json["timeouts"] = fights.timeouts();
  json["fled"] = fights.fled();
  json["fights_at_limit"] = fights.bounded();
  json["limits_met"] = tickclash::ExplainLimits(fights.limits_met());
  json["decisions"] = fights[Measure::kDecisions].amount();
  json["win_rate"] = ToJson(fights.Of(Measure::kWinRate));
  json["hp_lost"] = ToJson(fights.Of(Measure::kHpLost));
  json["ticks"] = ToJson(fights.Of(Measure::kTicks));
  json["decisions_per_fight"] = ToJson(fights.Of(Measure::kDecisions));
  json["attacks_due"] = clashes.count();
  json["clashes"] = clashes.amount();
  json["clash_rate"] = clashes.count() == 0 ? 0 : clashes.Mean().mean;
  json["clash_rate_estimate"] = ToJson(clashes.Rate());
  return json;
}

/// As for fights, but what is won is the run.
Json WithRuns(Json json, const Ratio& wins, const Ratio& floors, const FightMeasures& fights) {
  json["runs"] = wins.count();
  json = WithFights(std::move(json), fights);
  json["wins"] = wins.amount();
  json["win_rate"] = ToJson(wins.Rate());
  json["floors"] = ToJson(floors.Mean());
  return json;
}

Json ActsJson(const RunsTally& tally) {
  Json acts = Json::array();
  for (std::size_t at = 0; const DangerCurve::OfAct& act : tally.danger.acts) {
    Json by_floor = Json::array();
    for (const Danger& floor : act.floors) by_floor.push_back(floor.defeats);
    acts.push_back(Json::object({{"id", tally.game->run.acts[tally.game->run.act_order[at++]].id},
                                 {"entered", act.all.reached},
                                 {"lost", act.all.defeats},
                                 {"lost_by_floor", std::move(by_floor)}}));
  }
  return acts;
}

Json EncountersJson(const RunsTally& tally) {
  Json encounters = Json::array();
  for (const auto& [place, fights] : tally.encounters) {
    const auto [act, room, encounter] = place;
    const std::string& id = tally.game->content.encounters[encounter].id;
    encounters.push_back(
        WithFights(Json::object({{"id", id}, {"act", act}, {"room", NameOf(room)}}), fights));
    encounters.back()["defeat_share"] = ToJson(tally.danger.DefeatShare(fights.defeats()));
  }
  return encounters;
}

template <class Def>
Json ItemsJson(const RunsTally& tally, const Table<Def>& defs,
               const std::vector<RunsTally::OfItem>& items) {
  Json json = Json::object();
  for (const Id<Def> id : defs.ids()) {
    const RunsTally::OfItem& item = items[id.index];
    if (item.picks.count() + item.plays.count() == 0) continue;
    Json entry = Json::object({{"offered", item.picks.count()}, {"picked", item.picks.amount()}});
    if constexpr (std::is_same_v<Def, CardDef>) {
      entry["held"] = item.plays.count();
      entry["played"] = item.plays.amount();
    }
    if (const RunsTally::BestPicks best = tally.BestFor(id); best.build != nullptr) {
      entry["best_build"] = BuildId(*tally.game, best.build->build);
      entry["best_pick_rate"] = ToJson(best.rate);
    }
    json[defs[id].id] = std::move(entry);
  }
  return json;
}

std::string SignatureText(std::uint64_t signature) { return fmt::format("{:016x}", signature); }

std::string_view EndingWord(bool won, bool timeout) {
  return won ? "won" : timeout ? "timeout" : "lost";
}

std::string BuildCell(const Trials& trials, std::int64_t number) {
  const std::vector<Build>& builds = trials.builds();
  return builds.empty() ? "" : CsvText(BuildId(trials.game(), builds[number % std::ssize(builds)]));
}

}  // namespace

Json ToJson(const Trials& trials, const FightTally& tally) {
  Json json = WithFights(SpecJson(trials.spec()), tally.all);
  json["signature"] = SignatureText(tally.signature);
  return json;
}

Json ToJson(const Trials& trials, const RunsTally& tally) {
  Json builds = Json::object();
  for (std::size_t at = 0; const RunsTally::OfBuild& build : tally.builds) {
    builds[BuildId(trials.game(), trials.builds()[at++])] =
        WithRuns(Json::object(), build.wins, build.floors, build.fights);
  }
  Json json = WithRuns(SpecJson(trials.spec()), tally.wins, tally.floors, tally.all);
  json["deck_size"] = ToJson(tally.deck_size.Mean());
  json["lost_outside_fights"] = tally.lost_outside_fights;
  json["signature"] = SignatureText(tally.signature);
  json["builds"] = std::move(builds);
  json["acts"] = ActsJson(tally);
  json["encounters"] = EncountersJson(tally);
  json["cards"] = ItemsJson(tally, tally.game->content.cards, tally.cards);
  json["relics"] = ItemsJson(tally, tally.game->run.relics, tally.relics);
  json["limits_met"] = tally.LimitsMet();
  json.update(RunTablesJson(tally));
  return json;
}

Json ToJson(const Changes& changes) {
  return Json::object({{"win_rate", ToJson(changes.Of(Measure::kWinRate))},
                       {"hp_lost", ToJson(changes.Of(Measure::kHpLost))},
                       {"ticks", ToJson(changes.Of(Measure::kTicks))},
                       {"decisions_per_fight", ToJson(changes.Of(Measure::kDecisions))},
                       {"clash_rate_estimate", ToJson(changes.Of(Measure::kClashRate))},
                       {"entry_hp", ToJson(changes.EntryHealth())},
                       {"hp_lost_misleads", changes.HealthLostMisleads()}});
}

std::string WriteScenarios(const Content& content, const std::vector<io::RecordedFight>& fights) {
  std::string pack;
  for (const io::RecordedFight& fight : fights) {
    const std::string one = io::WriteScenario(content, fight);
    // Its first line opens the section.
    pack += pack.empty() ? one : one.substr(one.find('\n') + 1);
  }
  return pack;
}

std::string CsvHeader(const Trials& trials) {
  return trials.spec().IsRuns()
             ? "run,seed,build,outcome,act,floor,lost_to,floors,fights,deck_size,hp_lost,ticks,"
               "decisions,attacks_due,clashes\n"
             : "fight,seed,build,outcome,hp_lost,ticks,decisions,attacks_due,clashes\n";
}

std::string CsvRow(const Trials& trials, std::int64_t number, const FightRecord& fight) {
  return fmt::format(
      "{},{},{},{},{},{},{},{},{}\n", number + 1, DeriveSeed(trials.spec().seed, number),
      BuildCell(trials, number),
      fight.outcome == Outcome::kFled
          ? "fled"
          : EndingWord(fight.outcome == Outcome::kWon, fight.outcome == Outcome::kTimeout),
      fight.hp_lost, fight.ticks, fight.decisions, fight.attacks_due, fight.clashes);
}

std::string CsvRow(const Trials& trials, std::int64_t number, const RunRecord& run) {
  const FightRecord* lost = run.LostFight();
  const Share clashes = ShareOf(Measure::kClashRate, run);
  return fmt::format(
      "{},{},{},{},{},{},{},{},{},{},{:.0f},{:.0f},{:.0f},{:.0f},{:.0f}\n", number + 1,
      trials.SetUpRun(number).seed, BuildCell(trials, number),
      EndingWord(run.won(), run.outcome == RunOutcome::kTimeout), NumberOf(trials.game(), run.act),
      run.floor,
      lost == nullptr ? "" : CsvText(trials.game().content.encounters[lost->encounter].id),
      run.floors, run.fights.size(), run.deck_size, ShareOf(Measure::kHpLost, run).amount,
      ShareOf(Measure::kTicks, run).amount, ShareOf(Measure::kDecisions, run).amount,
      clashes.out_of, clashes.amount);
}

}  // namespace tickclash::lab
