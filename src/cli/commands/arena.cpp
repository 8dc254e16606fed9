#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "arena/leaderboard.hpp"
#include "cli/command_list.hpp"
#include "cli/study.hpp"
#include "cli/window/arena_window.hpp"
#include "output/json.hpp"
#include "output/table.hpp"

namespace tickclash::cli {
namespace {

/// How one bot fared in one match.
struct Showing {
  std::ptrdiff_t bot;  ///< Its place in the roster.
  arena::Score score;
};

struct Series {
  arena::Leaderboard board;
  std::int64_t matches = 0;
};

Series PlaySeries(lab::Runner& runner, const arena::ArenaDef& arena, Seed seed, int matches) {
  const auto play = [&](std::int64_t number) {
    arena::Match match(arena, arena::SeriesBout(arena, seed, static_cast<int>(number)));
    match.PlayToEnd();
    std::vector<Showing> showings;
    for (const arena::Bot& bot : match.bots()) {
      showings.push_back({bot.def - arena.bots.data(), arena::ScoreOf(match, bot)});
    }
    return showings;
  };
  Series series;
  runner.Each({"matches", matches}, play, [&](std::int64_t, const std::vector<Showing>& showings) {
    for (const auto [bot, score] : showings) series.board.Add(arena.bots[bot].name, score);
    ++series.matches;
  });
  return series;
}

Json SeriesJson(const arena::Leaderboard& board, Seed seed, std::int64_t matches) {
  Json standings = Json::array();
  for (const arena::Standing& standing : board.standings()) {
    standings.push_back(Json::object({{"name", standing.name},
                                      {"wins", standing.wins},
                                      {"losses", standing.losses},
                                      {"titles", standing.titles}}));
  }
  Json json = Json::object({{"matches", matches}});
  SetSeed(json, seed);
  json["leaderboard"] = std::move(standings);
  return json;
}

std::string SeriesText(const arena::Leaderboard& board, Seed seed, std::int64_t matches) {
  TextTable table({{"Bot", TextTable::Align::kLeft}, {"Titles"}, {"Share"}, {"Wins"}, {"Losses"}});
  for (const arena::Standing& standing : board.standings()) {
    table.AddRow({standing.name, std::to_string(standing.titles),
                  fmt::format("{:.1f}%", 100.0 * static_cast<double>(standing.titles) /
                                             static_cast<double>(matches)),
                  std::to_string(standing.wins), std::to_string(standing.losses)});
  }
  return fmt::format(
      "{}\n{} {}, seed {}. Titles count matches; wins and losses count collisions.\n",
      table.ToString(), matches, matches == 1 ? "match" : "matches", seed);
}

class ArenaCommand : public Command {
 public:
  CommandInfo Info() const override {
    return {"arena",
            "Watch boolean bots fight on a grid, or tally many matches",
            {{"arena --matches 10000", "Print the leaderboard of that many matches."},
             {"arena --seed 7", "Watch the matches of that seed in a window."}}};
  }

  void Declare(Options& options) override {
    constexpr int kMaxMatches = 1'000'000'000;
    options.Integer("--matches", matches_, 1, kMaxMatches,
                    "Play this many without a window, and print their leaderboard");
    host_ = options.host();
    DeclareSeed(options, seed_);
    DeclareThreads(options, threads_);
    DeclareJson(options, json_);
    content_.Declare(options);
    data_dir_.Declare(options);
  }

  ExitStatus Run() override {
    if (!matches_ && json_) throw UsageError("--json needs --matches N");
    if (!matches_ && !TICKCLASH_UI) throw UsageError("this build has no window; give --matches N");
    if (matches_) return Tally(*matches_);
    if constexpr (TICKCLASH_UI)
      ShowArena(WithArena(LoadContent(content_)), content_, data_dir_, seed_);
    return ExitStatus::kSuccess;
  }

 private:
  static std::shared_ptr<const Game> WithArena(const io::LoadResult& loaded) {
    if (loaded.game->arena.bots.empty()) throw std::runtime_error("no pack has an `arena` section");
    return loaded.game;
  }

  ExitStatus Tally(int matches) const {
    const Seed seed = seed_.value_or(kDefaultSeed);
    Study study({.threads = threads_, .call = fmt::format("{} {}", matches, seed), .host = host_});
    const auto game = WithArena(study.Load(ToRequest(content_)));
    const auto [board, played] = PlaySeries(study.runner(), game->arena, seed, matches);
    if (json_) {
      study.PrintJson(SeriesJson(board, seed, played));
    } else {
      study.Print(SeriesText(board, seed, played));
    }
    return study.Finish();
  }

  Host* host_ = nullptr;
  std::optional<int> matches_;
  std::optional<Seed> seed_;
  int threads_ = 0;
  bool json_ = false;
  ContentOptions content_;
  DataDirOption data_dir_;
};

}  // namespace

std::unique_ptr<Command> MakeArenaCommand() { return std::make_unique<ArenaCommand>(); }

}  // namespace tickclash::cli
