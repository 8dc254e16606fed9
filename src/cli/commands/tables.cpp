#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/command_list.hpp"
#include "cli/records.hpp"
#include "lab/played/collection.hpp"

namespace tickclash::cli {
namespace {

struct RowsOfRun {
  lab::TidyLines lines;

  void Fields(auto& visit) {
    for (std::string& table : lines) visit(table);
  }
};

class TablesCommand : public Command {
 public:
  CommandInfo Info() const override {
    return {"tables",
            "Turn records into tables of runs, fights, offers and decisions",
            {{"tables records --out tables", "Four CSV files from a folder of records."},
             {"tables records --out tables --format jsonl", "The same as JSON Lines."}}};
  }

  void Declare(Options& options) override {
    options.List("PATH", "PATH", paths_, "Records, or folders of them").Required();
    options.Text("--out", "DIR", out_, "The folder for the tables").Required();
    format_.Declare(options);
    options_.Declare(options);
  }

  ExitStatus Run() override {
    Study study(options_);
    const std::vector<std::string> files = RecordFilesOf(study, paths_);
    const io::LoadResult loaded = study.Load(ToRequest(options_.content));
    const Game& game = *loaded.game;
    const lab::Collection collection = lab::Collect(study.runner(), game, files);
    const std::vector<lab::Collection::Entry>& runs = collection.runs;
    std::optional<TidyFiles> tables;
    if (study.leads() && !runs.empty()) tables.emplace("--out", out_, format_.Format(), loaded);
    std::int64_t written = 0;
    study.runner().Each(
        {"recorded runs", std::ssize(runs)},
        [&](std::int64_t number) {
          const std::string& path = runs[number].path;
          const lab::CollectedRun run(game, path);
          return RowsOfRun{lab::TidyRows(format_.Format(), run.record, run.retraced, path)};
        },
        [&](std::int64_t, const RowsOfRun& rows) {
          if (tables) tables->Write(rows.lines);
          ++written;
        });
    if (tables) tables->Flush();
    if (options_.json) {
      Json json = lab::ToJson(collection);
      json["runs"] = written;
      study.PrintJson(std::move(json));
    } else {
      study.Print(lab::LeftOutText(collection) +
                  (runs.empty() ? "No record is of this content, so nothing was written.\n"
                                : fmt::format("Wrote the tables of {} into {}.\n",
                                              io::Counted(written, "run"), out_)));
    }
    return study.Finish(runs.empty() ? ExitStatus::kFailure : ExitStatus::kSuccess);
  }

 private:
  StudyOptions options_;
  std::vector<std::string> paths_;
  std::string out_;
  TidyOption format_;
};

}  // namespace

std::unique_ptr<Command> MakeTablesCommand() { return std::make_unique<TablesCommand>(); }

}  // namespace tickclash::cli
