#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <nlohmann/json.hpp>

#include "cli/command_list.hpp"
#include "cli/study.hpp"
#include "lab/sim/run_tables.hpp"
#include "lab/sim/summary.hpp"
#include "lab/sim/wording.hpp"
#include "platform/files.hpp"

namespace tickclash::cli {
namespace {

/// Takes rows as they come, since there may be more than fit in memory.
class CsvStream {
 public:
  /// An empty path is standard output.
  explicit CsvStream(std::string path) : path_(std::move(path)) {
    if (path_.empty() || platform::IsSameFile(path_, stdout)) return;
    file_.reset(std::fopen(path_.c_str(), "w"));
    Check(file_ != nullptr);
  }

  void Write(const std::string& row) { Check(std::fputs(row.c_str(), stream()) >= 0); }
  void Flush() { Check(std::fflush(stream()) == 0); }

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  std::FILE* stream() const { return file_ ? file_.get() : stdout; }
  void Check(bool sound) const {
    if (sound) return;
    throw platform::FileError(path_.empty() ? "standard output" : path_, std::strerror(errno));
  }

  std::string path_;
  std::unique_ptr<std::FILE, Close> file_;
};

class SimCommand : public Command {
 public:
  CommandInfo Info() const override {
    return {"sim",
            "Let a bot play many fights or runs, and measure how they go",
            {{"sim --runs 180", "Whole runs, spread evenly over the builds."},
             {"sim --encounter ID --precision 2%", "Until the win rate is known to 2 points."},
             {"sim --runs 90 --bot greedy --csv runs.csv", "Keep a row for each run."},
             {"sim --runs 90 --bot greedy --replay 17 --out run.yaml",
              "Write the fights of row 17 as scenarios to watch."}}};
  }

  void Declare(Options& options) override {
    series_.Declare(options);
    options.Flag("--cards", cards_, "Also list how often each card was picked and played")
        .Excludes("--scenario")
        .Excludes("--encounter");
    options
        .Flag("--details", details_,
              "Also list danger by floor, damage by source, winning decks and choices")
        .Excludes("--scenario")
        .Excludes("--encounter");
    options.Add({.name = "--csv",
                 .value_name = "FILE",
                 .help = "Write a row for each fight or run, to FILE or in place of the result",
                 .read =
                     [this](const std::string& path) {
                       csv_ = true;
                       csv_path_ = path;
                     },
                 .value_is_optional = true});
    options
        .Integer("--replay", replay_, 1, lab::kMaxTrials,
                 "Play only the fight or run of this row, and write it as scenarios")
        .Excludes("--csv");
    options.Text("--out", "FILE", out_, "Where --replay writes (default: standard output)")
        .Needs("--replay");
    options_.Declare(options);
  }

  ExitStatus Run() override {
    if (options_.json && (replay_ || (csv_ && csv_path_.empty()))) {
      throw UsageError(replay_ ? "--replay writes YAML, not JSON"
                               : "--json and --csv both want standard output; use --csv FILE");
    }
    const lab::TrialSpec spec = series_.Spec(options_.seed);
    Study study(options_, csv_ ? OutputFile{"--csv", csv_path_, true} : OutputFile{"--out", out_});
    const io::LoadResult loaded = study.Load(ToRequest(options_.content));
    const lab::Trials trials = MakeTrials(*loaded.game, spec);
    if (replay_) {
      Replay(study, trials);
    } else if (spec.IsRuns()) {
      const auto tally = Simulate<lab::RunsTally>(study, trials);
      if (details_ && PrintsText()) study.Print("\n" + lab::DetailsText(tally));
      if (cards_ && PrintsText()) study.Print("\n" + lab::CardsText(tally));
    } else {
      Simulate<lab::FightTally>(study, trials);
    }
    return study.Finish();
  }

 private:
  bool PrintsText() const { return !options_.json && (!csv_ || !csv_path_.empty()); }

  template <class Tally>
  Tally Simulate(Study& study, const lab::Trials& trials) const {
    std::optional<CsvStream> csv;
    if (csv_ && study.leads()) csv.emplace(csv_path_).Write(lab::CsvHeader(trials));
    const auto write_row = [&](std::int64_t number, const typename Tally::Record& record) {
      if (csv) csv->Write(lab::CsvRow(trials, number, record));
    };
    const lab::Extent extent = series_.Extent();
    Tally tally = lab::Simulate<Tally>(study.runner(), trials, extent, write_row);
    if (csv) csv->Flush();
    if (options_.json) study.PrintJson(lab::ToJson(trials, tally));
    if (PrintsText()) study.Print(lab::ToText(trials, tally));
    study.NoteIfImprecise(trials, extent, tally.count(), tally.Of(extent.measure));
    return tally;
  }

  void Replay(Study& study, const lab::Trials& trials) const {
    const std::vector<io::RecordedFight> fights = trials.Record(*replay_ - 1);
    if (fights.empty()) throw std::runtime_error("that run ended before its first fight");
    const std::string pack = lab::WriteScenarios(trials.game().content, fights);
    if (out_.empty()) return study.Print(pack);
    study.WriteOutput(pack);
    study.Print(fmt::format(
        "Wrote {}. To watch{}:\n  tickclash play{} --pack {} --scenario {} --replay\n",
        lab::Counted(std::ssize(fights), "scenario"), fights.size() > 1 ? " the last" : "",
        options_.ContentArguments(), lab::ShellWord(out_), fights.back().id));
  }

  StudyOptions options_;
  SeriesOptions series_;
  bool cards_ = false;
  bool details_ = false;
  bool csv_ = false;
  std::string csv_path_;
  std::optional<std::int64_t> replay_;
  std::string out_;
};

}  // namespace

std::unique_ptr<Command> MakeSimCommand() { return std::make_unique<SimCommand>(); }

}  // namespace tickclash::cli
