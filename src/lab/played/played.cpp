#include "lab/played/played.hpp"

#include <algorithm>

#include "lab/sim/run_tables.hpp"
#include "lab/sim/scribe.hpp"

namespace tickclash::lab {
namespace {

/// One recorded run, and the bots' runs of its setup.
struct PlayedSeed {
  RunRecord own;
  RunRecord planner;
  std::array<bool, kBotNames.size()> bot_won{};
  int difficulty = 1;

  void Fields(auto& visit) { visit(own, planner, bot_won, difficulty); }
  bool IsFinished() const {
    return own.outcome != RunOutcome::kOngoing && own.outcome != RunOutcome::kAbandoned;
  }
};

/// `bots` are by `BotKind`.
PlayedSeed PlaySeed(const std::vector<Trials>& bots, const std::string& path,
                    const Watcher* watcher) {
  const Game& game = bots.front().game();
  const CollectedRun collected(game, path);
  RunManager run = *collected.retraced.start;
  const RunSetup setup = run.state().setup;
  RunScribe scribe(run, collected.retraced.opening);
  for (const RunCommand command : collected.retraced.commands) scribe.Apply(command);
  const auto build = std::ranges::find(game.run.builds, setup.build) - game.run.builds.begin();
  PlayedSeed seed{.own = scribe.Finish(static_cast<int>(build)), .difficulty = setup.difficulty};
  seed.own.outcome = collected.record.reached.outcome;
  if (collected.record.IsPartial()) return seed;
  for (std::size_t kind = 0; kind < bots.size(); ++kind) {
    const bool is_planner = bots[kind].spec().bot.kind == BotKind::kPlanner;
    if (!is_planner && !seed.IsFinished()) continue;
    RunRecord record = bots[kind].PlaySetup(setup, nullptr, {}, watcher);
    seed.bot_won[kind] = record.won();
    if (is_planner) seed.planner = std::move(record);
  }
  return seed;
}

void AddSeed(PlayedGroup& group, const PlayedSeed& seed) {
  group.endings.Add(seed.own.outcome);
  if (group.partial) return;
  group.own.all.Add(seed.own);
  group.planner.all.Add(seed.planner);
  if (seed.own.outcome == RunOutcome::kAbandoned)
    ++group.abandoned[NumberOf(*group.own.all.game, seed.own.act)];
  if (!seed.IsFinished()) return;
  group.own.finished.Add(seed.own);
  group.planner.finished.Add(seed.planner);
  for (std::size_t kind = 0; kind < seed.bot_won.size(); ++kind)
    group.bot_wins[kind].Add({seed.bot_won[kind] ? 1.0 : 0.0});
  const Share own = ShareOf(Measure::kWinRate, seed.own);
  const Share planner = ShareOf(Measure::kWinRate, seed.planner);
  group.lead.Add(planner, own);
  group.difficulties[seed.difficulty][0].Add(own);
  group.difficulties[seed.difficulty][1].Add(planner);
}

std::vector<PickRow> MostOfferedFirst(std::vector<PickRow> rows) {
  std::erase_if(rows, [](const PickRow& row) { return row.own.count() == 0; });
  std::ranges::stable_sort(rows, std::greater(),
                           [](const PickRow& row) { return row.own.count(); });
  return rows;
}

template <class Def>
std::vector<PickRow> PicksOfTable(const PlayedGroup& group, const Table<Def>& table,
                                  std::vector<RunsTally::OfItem> RunsTally::* items) {
  std::vector<PickRow> rows;
  for (const Id<Def> id : table.ids()) {
    rows.push_back({table[id].id, table[id].name, "", (group.own.all.*items)[id.index].picks,
                    (group.planner.all.*items)[id.index].picks});
  }
  return MostOfferedFirst(std::move(rows));
}

template <class Map>
Map::mapped_type MetOrBlank(const Map& map, const typename Map::key_type& key) {
  const auto found = map.find(key);
  return found != map.end() ? found->second : typename Map::mapped_type{};
}

}  // namespace

PlayedReport GatherPlayed(Runner& runner, const Game& game, const std::vector<std::string>& files) {
  std::vector<Trials> bots;
  for (std::size_t kind = 0; kind < kBotNames.size(); ++kind)
    bots.emplace_back(game, TrialSpec{.bot = {static_cast<BotKind>(kind)}});
  PlayedReport report{&game, Collect(runner, game, files)};
  const std::vector<Collection::Entry>& runs = report.collection.runs;
  std::map<std::string, PlayedGroup> groups;
  runner.Each(
      {"recorded runs", std::ssize(runs)},
      [&](std::int64_t number) { return PlaySeed(bots, runs[number].path, runner.watcher()); },
      [&](std::int64_t number, const PlayedSeed& seed) {
        const Collection::Entry& run = runs[number];
        AddSeed(groups.try_emplace(run.group, run.group, run.partial, bots.front()).first->second,
                seed);
      });
  for (auto& [name, group] : groups) report.groups.push_back(std::move(group));
  std::ranges::stable_partition(
      report.groups, [](const PlayedGroup& group) { return group.name.starts_with(kPeople); });
  report.complete = !runner.interrupted();
  return report;
}

std::vector<PickRow> CardPicks(const PlayedGroup& group) {
  return PicksOfTable(group, group.own.all.game->content.cards, &RunsTally::cards);
}

std::vector<PickRow> RelicPicks(const PlayedGroup& group) {
  return PicksOfTable(group, group.own.all.game->run.relics, &RunsTally::relics);
}

std::vector<PickRow> OptionPicks(const PlayedGroup& group) {
  std::vector<PickRow> rows;
  for (const auto& [key, taken] : group.own.all.options) {
    rows.push_back({key.label, key.label, PlaceOf(*group.own.all.game, key), taken,
                    MetOrBlank(group.planner.all.options, key)});
  }
  return MostOfferedFirst(std::move(rows));
}

std::vector<EncounterRow> EncountersMet(const PlayedGroup& group) {
  std::vector<EncounterRow> rows;
  for (const auto& [place, fights] : group.own.all.encounters) {
    const auto [act, room, id] = place;
    rows.push_back({&group.own.all.game->content.encounters[id], act, room, fights,
                    MetOrBlank(group.planner.all.encounters, place)});
  }
  std::ranges::stable_sort(rows, std::greater(),
                           [](const EncounterRow& row) { return row.own.defeats(); });
  return rows;
}

}  // namespace tickclash::lab
