#include <fmt/core.h>

#include <algorithm>
#include <future>
#include <thread>

#include "arena/leaderboard.hpp"
#include "cli/command_list.hpp"
#include "cli/content.hpp"
#include "cli/window/arena_window.hpp"
#include "output/json.hpp"
#include "output/table.hpp"

namespace tickclash::cli {
namespace {

/// Each match has a seed of its own, so sharing them out changes nothing.
arena::Leaderboard PlaySeries(const arena::ArenaDef& arena, Seed seed, int matches, int threads) {
  const auto play_share = [&](int share) {
    arena::Leaderboard board;
    for (int number = share; number < matches; number += threads) {
      arena::Match match(arena, arena::SeriesBout(arena, seed, number));
      match.PlayToEnd();
      board.Record(match);
    }
    return board;
  };
  std::vector<std::future<arena::Leaderboard>> shares;
  for (int share = 1; share < threads; ++share) {
    shares.push_back(std::async(std::launch::async, play_share, share));
  }
  arena::Leaderboard total = play_share(0);
  for (auto& share : shares) {
    const arena::Leaderboard board = share.get();
    for (const arena::Standing& standing : board.standings()) total.Add(standing);
  }
  return total;
}

Json SeriesJson(const arena::Leaderboard& board, Seed seed, int matches) {
  Json standings = Json::Array();
  for (const arena::Standing& standing : board.standings()) {
    standings.Add(Json::Object({{"name", standing.name},
                                {"wins", standing.wins},
                                {"losses", standing.losses},
                                {"titles", standing.titles}}));
  }
  return Json::Object({{"matches", matches}, {"seed", seed}, {"leaderboard", standings}});
}

std::string SeriesText(const arena::Leaderboard& board, Seed seed, int matches) {
  TextTable table({{"Bot", TextTable::Align::kLeft}, {"Titles"}, {"Share"}, {"Wins"}, {"Losses"}});
  for (const arena::Standing& standing : board.standings()) {
    table.AddRow({standing.name, std::to_string(standing.titles),
                  fmt::format("{:.1f}%", 100.0 * static_cast<double>(standing.titles) / matches),
                  std::to_string(standing.wins), std::to_string(standing.losses)});
  }
  return fmt::format("{}\n{} {}, seed {}. Titles count matches; wins and losses count collisions.",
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
    DeclareSeed(options, seed_);
    DeclareThreads(options, threads_);
    DeclareJson(options, json_);
    content_.Declare(options);
    data_dir_.Declare(options);
  }

  ExitStatus Run() override {
    if (!matches_ && json_) throw UsageError("--json needs --matches N");
    if (!matches_ && !TICKCLASH_UI) throw UsageError("this build has no window; give --matches N");
    const std::shared_ptr<const Game> game = LoadContent(content_).game;
    if (game->arena.bots.empty()) throw std::runtime_error("no pack has an `arena` section");
    if (matches_) {
      PrintSeries(game->arena, *matches_);
    } else if constexpr (TICKCLASH_UI) {
      ShowArena(game, content_, data_dir_, seed_);
    }
    return ExitStatus::kSuccess;
  }

 private:
  void PrintSeries(const arena::ArenaDef& arena, int matches) const {
    const Seed seed = seed_.value_or(kDefaultSeed);
    const int cores = static_cast<int>(std::thread::hardware_concurrency());
    const int threads = std::clamp(threads_ > 0 ? threads_ : cores, 1, matches);
    const arena::Leaderboard board = PlaySeries(arena, seed, matches, threads);
    fmt::print("{}\n", json_ ? SeriesJson(board, seed, matches).Pretty()
                             : SeriesText(board, seed, matches));
  }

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
