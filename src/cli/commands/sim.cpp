#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "bots/bot.hpp"
#include "cli/command_list.hpp"
#include "cli/records.hpp"
#include "cli/study.hpp"
#include "lab/sim/run_tables.hpp"
#include "lab/sim/summary.hpp"
#include "lab/sim/wording.hpp"
#include "platform/files.hpp"

namespace tickclash::cli {
namespace {

/// Runs that bring their commands along.
struct CommandedRuns : lab::RunsTally {
  struct Record : lab::RunRecord {
    std::vector<RunCommand> commands;

    void Fields(auto& visit) {
      lab::RunRecord::Fields(visit);
      visit(commands);
    }
  };

  using RunsTally::RunsTally;
  static Record Play(const lab::Trials& trials, std::int64_t number, const lab::Watcher* watcher) {
    std::vector<RunCommand> commands;
    lab::RunRecord run = trials.PlaySetup(trials.SetUpRun(number), &commands, {}, watcher);
    return {std::move(run), std::move(commands)};
  }
};

class SimCommand : public Command {
 public:
  CommandInfo Info() const override {
    return {"sim",
            "Let a bot play many fights or runs, and measure how they go",
            {{"sim --runs 180", "Whole runs, spread evenly over the builds."},
             {"sim --encounter ID --precision 2%", "Until the win rate is known to 2 points."},
             {"sim --runs 90 --bot greedy --csv runs.csv", "Keep a row for each run."},
             {"sim --runs 90 --records runs --tables tables",
              "Keep every choice, as records and as tables."},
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
    const std::vector<std::string> not_with{"--scenario", "--encounter", "--replay"};
    options.Text("--records", "DIR", records_, "Write each run's record into this folder")
        .excludes = not_with;
    options
        .Text("--tables", "DIR", tables_,
              "Write tables of runs, fights, offers and decisions into this folder")
        .excludes = not_with;
    format_.Declare(options).Needs("--tables");
    options_.DeclareLearning(options);
    options_.Declare(options);
  }

  ExitStatus Run() override {
    if (options_.json && (replay_ || (csv_ && csv_path_.empty()))) {
      throw UsageError(replay_ ? "--replay writes YAML, not JSON"
                               : "--json and --csv both want standard output; use --csv FILE");
    }
    const lab::TrialSpec spec = series_.Spec(options_.seed);
    Study study(options_, csv_ ? OutputFile{"--csv", csv_path_, true} : OutputFile{"--out", out_});
    const io::LoadResult loaded = study.LoadFor(spec, ToRequest(options_.content));
    const lab::Trials trials = MakeTrials(*loaded.game, spec);
    if (replay_) {
      Replay(study, trials);
    } else if (spec.IsRuns()) {
      const lab::RunsTally tally = records_.empty() && tables_.empty()
                                       ? Simulate<lab::RunsTally>(study, trials)
                                       : SimulateAndKeep(study, trials, loaded);
      if (details_ && PrintsText()) study.Print("\n" + lab::DetailsText(tally));
      if (cards_ && PrintsText()) study.Print("\n" + lab::CardsText(tally));
    } else {
      Simulate<lab::FightTally>(study, trials);
    }
    return study.Finish();
  }

 private:
  bool PrintsText() const { return !options_.json && (!csv_ || !csv_path_.empty()); }

  lab::RunsTally SimulateAndKeep(Study& study, const lab::Trials& trials,
                                 const io::LoadResult& loaded) const {
    std::optional<TidyFiles> tables;
    if (study.leads() && !records_.empty()) MakeOutputFolder("--records", records_, loaded);
    if (study.leads() && !tables_.empty())
      tables.emplace("--tables", tables_, format_.Format(), loaded);
    const lab::TrialSpec& spec = trials.spec();
    const std::string bot = spec.own_policy != nullptr ? spec.own_name : bots::Describe(spec.bot);
    const auto keep = [&](std::int64_t number, const CommandedRuns::Record& run) {
      if (!study.leads()) return;
      const io::RecordedRun record =
          io::RecordOfBot(trials.game(), trials.SetUpRun(number), bot, run.commands);
      const std::string name = io::RecordFileName(number + 1, record.key);
      if (!records_.empty()) platform::ReplaceFile(records_ + "/" + name, io::WriteRecord(record));
      if (!tables) return;
      tables->Write(
          lab::TidyRows(format_.Format(), record, io::Retrace(trials.game(), record), name));
    };
    const CommandedRuns tally = Simulate<CommandedRuns>(study, trials, keep);
    if (tables) tables->Flush();
    return static_cast<const lab::RunsTally&>(tally);
  }

  template <class Tally>
  Tally Simulate(
      Study& study, const lab::Trials& trials,
      const std::function<void(std::int64_t, const typename Tally::Record&)>& keep = {}) const {
    std::optional<RowStream> csv;
    if (csv_ && study.leads()) csv.emplace(csv_path_).Write(lab::CsvHeader(trials));
    const auto write_row = [&](std::int64_t number, const typename Tally::Record& record) {
      if (csv) csv->Write(lab::CsvRow(trials, number, record));
      if (keep) keep(number, record);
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
  std::string records_;
  std::string tables_;
  TidyOption format_;
};

}  // namespace

std::unique_ptr<Command> MakeSimCommand() { return std::make_unique<SimCommand>(); }

}  // namespace tickclash::cli
