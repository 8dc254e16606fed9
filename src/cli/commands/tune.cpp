#include "lab/tune/tune.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/command_list.hpp"
#include "cli/study.hpp"

namespace tickclash::cli {
namespace {

class TuneCommand : public Command {
 public:
  CommandInfo Info() const override {
    return {"tune",
            "Find the smallest change of some numbers that meets a target, and write it as a pack",
            {{"tune --target ID --vary enemies.ogre_jailer.hp=60..140 --out tuned.yaml",
              "Move one number until the target is met."}}};
  }

  void Declare(Options& options) override {
    options.List("--target", "ID", spec_.targets, "An entry of `targets` to meet (repeatable)")
        .Required();
    options
        .List("--vary", "KEY=LOW..HIGH", dials_,
              "A number that may move, named as for --set; :STEP may follow (repeatable)")
        .Required();
    options.Text("--out", "FILE", out_, "Where to write the pack (default: print it)");
    DeclareEffort(options, spec_.effort);
    options_.DeclareLearning(options);
    options_.Declare(options);
  }

  ExitStatus Run() override {
    Study study(options_, {"--out", out_});
    spec_.content = ToRequest(options_.content);
    spec_.seed = options_.seed;
    spec_.note = [&](const std::string& line) { study.Note(line); };
    const io::LoadResult loaded = study.LoadForBots(spec_.content);
    const lab::TuneResult result = AsAsked([&] {
      for (const std::string& text : dials_) AddDial(lab::ReadDial(text, *loaded.catalog));
      return lab::Tune(study.runner(), spec_);
    });
    if (Writes(result)) study.WriteOutput(result.pack);
    if (options_.json) {
      study.PrintJson(ToJson(result));
    } else {
      study.Print(ToText(result));
    }
    return study.Finish(result.confirmed ? ExitStatus::kSuccess : ExitStatus::kFailure);
  }

 private:
  void AddDial(lab::Dial dial) {
    for (const lab::Dial& earlier : spec_.dials) {
      if (earlier.key == dial.key) throw UsageError(fmt::format("--vary names {} twice", dial.key));
    }
    spec_.dials.push_back(std::move(dial));
  }

  bool Writes(const lab::TuneResult& result) const {
    return result.confirmed && !result.pack.empty() && !out_.empty();
  }

  Json ToJson(const lab::TuneResult& result) const {
    const auto real = [](std::int64_t hundredths) {
      return static_cast<double>(hundredths) / Decimal::kScale;
    };
    Json changes = Json::object();
    for (std::size_t at = 0; const lab::Dial& dial : spec_.dials) {
      if (const std::int64_t value = result.values[at++]; value != dial.now) {
        changes[dial.key] = Json::object({{"from", real(dial.now)}, {"to", real(value)}});
      }
    }
    Json json = Json::object({{"found", result.found},
                              {"confirmed", result.confirmed},
                              {"tried", result.tried},
                              {"confirmations", result.confirmations},
                              {"changes", std::move(changes)},
                              {"pack", result.confirmed ? Json(result.pack) : Json()}});
    SetSeed(json, result.seed);
    json["targets"] = lab::ToJson(result.results);
    return json;
  }

  std::string ToText(const lab::TuneResult& result) const {
    const std::string tried = lab::Counted(result.tried, "setting");
    std::string text =
        !result.found
            ? fmt::format("None of {} meets the target with room for chance. The nearest:\n", tried)
        : !result.confirmed ? "This met the target in the search, but not on fresh seeds; try more "
                              "--runs or --fights:\n"
        : result.pack.empty() ? "Nothing has to change.\n"
                              : fmt::format("The smallest change found in {}:\n", tried);
    for (std::size_t at = 0; const lab::Dial& dial : spec_.dials) {
      if (const std::int64_t value = result.values[at++]; value != dial.now) {
        text += fmt::format("  {}: {} -> {}\n", dial.key, dial.Spell(dial.now), dial.Spell(value));
      } else if (!result.found) {
        text += fmt::format("  {}: {}, as it is\n", dial.key, dial.Spell(value));
      }
    }
    const std::string earlier =
        result.confirmations > 1
            ? fmt::format(", after {} failed there",
                          lab::Counted(result.confirmations - 1, "smaller change"))
            : "";
    text += fmt::format("\nOn {} (--seed {}){}:\n{}",
                        result.found ? "fresh seeds" : "the search's seeds", result.seed, earlier,
                        lab::ToText(result.results));
    if (Writes(result)) return text + fmt::format("\nWrote {}.\n", out_);
    return result.confirmed && !result.pack.empty() ? text + "\n" + result.pack : text;
  }

  StudyOptions options_;
  lab::TuneSpec spec_;
  std::vector<std::string> dials_;
  std::string out_;
};

}  // namespace

std::unique_ptr<Command> MakeTuneCommand() { return std::make_unique<TuneCommand>(); }

}  // namespace tickclash::cli
