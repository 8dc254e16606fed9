#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/command_list.hpp"
#include "cli/content.hpp"
#include "combat/limits_met.hpp"
#include "io/scenario/run_runner.hpp"
#include "io/yaml/diagnostics.hpp"
#include "io/yaml/text.hpp"
#include "output/json.hpp"
#include "text/narrator.hpp"

namespace tickclash::cli {
namespace {

Json FailureAsJson(const Entry& scenario, const io::StepFailure& failure) {
  return Json::object({{"scenario", scenario.id},
                       {"file", failure.place.file},
                       {"line", failure.place.line},
                       {"column", failure.place.column},
                       {"step", failure.step},
                       {"tick", failure.tick},
                       {"expected", failure.expected},
                       {"actual", failure.actual}});
}

void PrintTrace(const ScenarioDef& scenario, const Narrator& narrator) {
  fmt::print("{}\n", scenario.id);
  int tick = -1;
  for (const LogLine& line : narrator.lines()) {
    fmt::print("  {:<10}{}\n", line.tick == tick ? "" : fmt::format("tick {}", line.tick),
               line.text);
    tick = line.tick;
  }
  // A failure goes to standard error, and should come after its trace.
  std::fflush(stdout);
}

/// Warns once of each limit that the fight meets, and passes events on.
class LimitWatch final : public EventSink {
 public:
  LimitWatch(const ScenarioDef& scenario, EventSink* next) : scenario_(scenario), next_(next) {}

  void OnEvent(const Event& event, const FightState& fight) override {
    if (next_ != nullptr) next_->OnEvent(event, fight);
    for (const std::string& limit : ExplainLimits(fight.tally.limits_met & ~told_)) {
      fmt::print(stderr, "{}: warning: {} meets a limit on tick {}: {}\n",
                 io::FormatPlace(scenario_.place), scenario_.id, fight.tick, limit);
    }
    told_ |= fight.tally.limits_met;
  }

 private:
  const ScenarioDef& scenario_;
  EventSink* next_;
  std::uint16_t told_ = 0;
};

std::vector<io::StepFailure> PlayScenario(const Game& game, const ScenarioDef& scenario, bool trace,
                                          std::optional<Seed> seed) {
  Narrator narrator;
  LimitWatch watch(scenario, trace ? &narrator : nullptr);
  auto failures = io::RunScenario(game.content, scenario, &watch, seed);
  if (trace) PrintTrace(scenario, narrator);
  return failures;
}

std::vector<io::StepFailure> PlayScenario(const Game& game, const RunScenarioDef& scenario,
                                          bool trace, std::optional<Seed> seed) {
  std::vector<std::string> lines;
  std::vector<std::string> limits;
  auto failures = io::RunScenario(game, scenario, &lines, seed, &limits);
  for (const std::string& limit : limits) {
    fmt::print(stderr, "{}: warning: {} meets a limit: {}\n", io::FormatPlace(scenario.place),
               scenario.id, limit);
  }
  if (!trace) return failures;
  fmt::print("{}\n", scenario.id);
  for (const std::string& line : lines) fmt::print("  {}\n", line);
  std::fflush(stdout);
  return failures;
}

class TestCommand final : public Command {
 public:
  CommandInfo Info() const override {
    return {"test",
            "Run the scenarios of these packs, or else of the base pack",
            {{"test my_mod", "Run a mod's scenarios"},
             {"test my_mod --scenario my_first_clash --trace", "Follow one of them tick by tick"}}};
  }

  void Declare(Options& options) override {
    options.List("PATH", "PATH", paths_, "A pack: a YAML file, or a folder of them");
    options.List("--scenario", "ID", only_, "Run only this scenario, of any pack (repeatable)");
    options.Flag("--trace", trace_, "Print each fight tick by tick, and each run step by step")
        .Excludes("--json");
    content_.Declare(options);
    DeclareSeed(options, seed_);
    DeclareJson(options, json_);
  }

  ExitStatus Run() override {
    io::LoadRequest request = ToRequest(content_);
    request.packs.insert(request.packs.end(), paths_.begin(), paths_.end());
    const io::LoadResult loaded = LoadContent(request);
    const Game& game = *loaded.game;
    for (const std::string& id : only_) {
      if (!game.run.scenarios.Find(id)) FindById(game.content.scenarios, id, "scenario");
    }
    std::size_t passed = 0;
    std::size_t failed = 0;
    Json details = Json::array();
    const auto play_all = [&](const auto& table) {
      for (const auto* scenario : Select(loaded, table)) {
        const std::vector<io::StepFailure> failures = PlayScenario(game, *scenario, trace_, seed_);
        for (const io::StepFailure& failure : failures) {
          fmt::print(stderr, "{}", io::Render(*scenario, failure));
          details.push_back(FailureAsJson(*scenario, failure));
        }
        ++(failures.empty() ? passed : failed);
      }
    };
    play_all(game.content.scenarios);
    play_all(game.run.scenarios);
    if (passed + failed == 0)
      fmt::print(stderr, "tickclash: warning: there are no scenarios to run\n");
    if (json_) {
      fmt::print("{}\n", Pretty({{"passed", passed}, {"failed", failed}, {"failures", details}}));
    } else {
      fmt::print("{} passed, {} failed\n", passed, failed);
    }
    return failed == 0 ? ExitStatus::kSuccess : ExitStatus::kFailure;
  }

 private:
  template <class Def>
  std::vector<const Def*> Select(const io::LoadResult& loaded, const Table<Def>& table) const {
    std::vector<const Def*> selected;
    for (const std::string& id : only_) {
      const auto found = std::ranges::find_if(
          table, [&](const Def& def) { return io::SameWord(def.id, io::Trim(id)); });
      if (found != table.end()) selected.push_back(&*found);
    }
    if (!only_.empty()) return selected;
    const auto first_pack = paths_.empty() ? 0 : content_.packs.size() + 1;
    for (const Def& scenario : table) {
      if (loaded.order[scenario.pack] >= first_pack) selected.push_back(&scenario);
    }
    return selected;
  }

  std::vector<std::string> paths_;
  std::vector<std::string> only_;
  ContentOptions content_;
  std::optional<Seed> seed_;
  bool trace_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeTestCommand() { return std::make_unique<TestCommand>(); }

}  // namespace tickclash::cli
