#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/command_list.hpp"
#include "cli/content.hpp"
#include "io/scenario/runner.hpp"
#include "output/json.hpp"
#include "text/narrator.hpp"

namespace tickclash::cli {
namespace {

Json FailureAsJson(const ScenarioDef& scenario, const io::StepFailure& failure) {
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
    options.Flag("--trace", trace_, "Print each fight tick by tick").Excludes("--json");
    content_.Declare(options);
    DeclareSeed(options, seed_);
    DeclareJson(options, json_);
  }

  ExitStatus Run() override {
    io::LoadRequest request = ToRequest(content_);
    request.packs.insert(request.packs.end(), paths_.begin(), paths_.end());
    const io::LoadResult loaded = LoadContent(request);
    const Content& content = loaded.game->content;
    const std::vector<const ScenarioDef*> scenarios = Select(loaded);
    if (scenarios.empty())
      fmt::print(stderr, "tickclash: warning: there are no scenarios to run\n");
    std::size_t failed = 0;
    Json details = Json::array();
    for (const ScenarioDef* scenario : scenarios) {
      Narrator narrator;
      const auto failures =
          io::RunScenario(content, *scenario, trace_ ? &narrator : nullptr, seed_);
      if (trace_) PrintTrace(*scenario, narrator);
      for (const io::StepFailure& failure : failures) {
        fmt::print(stderr, "{}", io::Render(*scenario, failure));
        details.push_back(FailureAsJson(*scenario, failure));
      }
      if (!failures.empty()) ++failed;
    }
    const std::size_t passed = scenarios.size() - failed;
    if (json_) {
      fmt::print("{}\n", Pretty({{"passed", passed}, {"failed", failed}, {"failures", details}}));
    } else {
      fmt::print("{} passed, {} failed\n", passed, failed);
    }
    return failed == 0 ? ExitStatus::kSuccess : ExitStatus::kFailure;
  }

 private:
  std::vector<const ScenarioDef*> Select(const io::LoadResult& loaded) const {
    const Content& content = loaded.game->content;
    std::vector<const ScenarioDef*> selected;
    selected.reserve(only_.size());
    for (const std::string& id : only_) {
      selected.push_back(&content.scenarios[FindById(content.scenarios, id, "scenario")]);
    }
    if (!only_.empty()) return selected;
    const auto first_pack = paths_.empty() ? 0 : content_.packs.size() + 1;
    for (const ScenarioDef& scenario : content.scenarios) {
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
