#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/command_list.hpp"
#include "cli/content.hpp"
#include "cli/window/look_check.hpp"
#include "io/load/section.hpp"
#include "io/yaml/text.hpp"
#include "output/json.hpp"

namespace tickclash::cli {
namespace {

/// The entries written in each section; upgrades belong to their cards.
std::vector<std::pair<std::string, std::int64_t>> CountEntries(const io::Catalog& catalog) {
  std::vector<std::pair<std::string, std::int64_t>> counts;
  for (const io::Section& section : io::AllSections()) {
    if (!section.HasEntries()) continue;
    const std::vector<io::CatalogEntry>& entries = catalog.Entries(section.noun);
    counts.emplace_back(section.name,
                        std::count_if(entries.begin(), entries.end(), [&](const auto& entry) {
                          return entry.section == section.name && !entry.derived;
                        }));
  }
  return counts;
}

/// Every id, with the place of its last definition. An upgrade stands where its card does.
Json EntriesAsJson(const io::Catalog& catalog) {
  Json entries = Json::array();
  for (const auto& [noun, space] : catalog.spaces) {
    for (const io::CatalogEntry& entry : space.entries) {
      const SourcePlace place = entry.id.place();
      entries.push_back(Json::object({{"section", entry.section},
                                      {"id", entry.id.text()},
                                      {"file", place.file},
                                      {"line", place.line},
                                      {"column", place.column},
                                      {"is_upgrade", entry.derived}}));
    }
  }
  return entries;
}

Json CheckAsJson(const io::LoadResult& result, bool with_entries) {
  Json counts = Json::object();
  for (const auto& [section, count] : CountEntries(*result.catalog)) counts[section] = count;
  Json problems = Json::array();
  for (const io::Diagnostic& problem : result.diagnostics.all()) {
    problems.push_back(
        Json::object({{"severity", problem.severity == io::Severity::kError ? "error" : "warning"},
                      {"file", problem.place.file},
                      {"line", problem.place.line},
                      {"column", problem.place.column},
                      {"length", problem.caret_length},
                      {"message", problem.message},
                      {"remedy", problem.remedy}}));
  }
  Json report = Json::object({{"counts", counts},
                              {"errors", result.diagnostics.errors()},
                              {"warnings", result.diagnostics.warnings()},
                              {"problems", problems}});
  if (with_entries) report["entries"] = EntriesAsJson(*result.catalog);
  return report;
}

std::string CheckAsText(const io::LoadResult& result) {
  std::vector<std::string> counts;
  for (const auto& [section, count] : CountEntries(*result.catalog)) {
    if (count > 0) counts.push_back(fmt::format("{} {}", section, count));
  }
  return fmt::format("{}{}{}, {}", io::Join(counts, ", "), counts.empty() ? "" : "\n",
                     io::Counted(result.diagnostics.errors(), "error"),
                     io::Counted(result.diagnostics.warnings(), "warning"));
}

class CheckPacksCommand final : public Command {
 public:
  CommandInfo Info() const override {
    return {"check",
            "Report every problem in the base pack and in these packs",
            {{"check my_mod", "Check a folder of YAML files"},
             {"check idea.yaml --json", "Check one file, for a script"}}};
  }

  void Declare(Options& options) override {
    options.List("PATH", "PATH", paths_, "A pack: a YAML file, or a folder of them");
    content_.Declare(options);
    DeclareJson(options, json_);
    options.Flag("--entries", entries_, "Also list every id, and where it is written")
        .Needs("--json");
  }

  ExitStatus Run() override {
    io::LoadRequest request = ToRequest(content_);
    request.packs.insert(request.packs.end(), paths_.begin(), paths_.end());
    io::LoadResult result = io::Load(request);
    if constexpr (TICKCLASH_UI) WarnOfWhatWillNotDraw(content_, result);
    ReportProblems(result);
    fmt::print("{}\n", json_ ? Pretty(CheckAsJson(result, entries_)) : CheckAsText(result));
    return result.game ? ExitStatus::kSuccess : ExitStatus::kFailure;
  }

 private:
  std::vector<std::string> paths_;
  ContentOptions content_;
  bool json_ = false;
  bool entries_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeCheckCommand() { return std::make_unique<CheckPacksCommand>(); }

}  // namespace tickclash::cli
