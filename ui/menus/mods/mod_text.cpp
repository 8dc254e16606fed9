#include "ui/menus/mods/mod_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/yaml/text.hpp"
#include "ui/sandbox/problem_sheet.hpp"

namespace tickclash::ui {
namespace {

constexpr std::size_t kMostModProblems = 30;

void AddTies(RichText& text, const Palette& colors, const ModChoice& choice, const char* label,
             const std::vector<io::PackMention>& mentions) {
  std::vector<std::string> names;
  for (const io::PackMention& mention : mentions) {
    const auto known = std::ranges::find(choice.mods(), mention.id,
                                         [](const io::Mod& mod) { return mod.stamp.id; });
    names.push_back((known != choice.mods().end() ? known->stamp.name : mention.id) +
                    (mention.at_least.empty() ? "" : " " + mention.at_least + " or later"));
  }
  if (names.empty()) return;
  text.push_back({fmt::format("\n{}: ", label), colors.muted});
  text.push_back({io::Join(names, ", ")});
}

void AddModProblems(std::vector<RichText>& paragraphs, const Palette& colors,
                    std::vector<io::Diagnostic> problems, const std::string& mods_folder) {
  const std::size_t count = problems.size();
  problems.resize(std::min(count, kMostModProblems));
  for (io::Diagnostic& problem : problems) {
    problem.message = io::ReplaceAll(problem.message, mods_folder + "/", "");
    const bool error = problem.severity == io::Severity::kError;
    RichText text = ProblemText(colors, problem);
    text.insert(text.begin(),
                {error ? "Error  " : "Warning  ", error ? colors.bad : colors.amber, true});
    paragraphs.push_back(std::move(text));
  }
  if (count > problems.size()) {
    paragraphs.push_back(
        {{fmt::format("And {} more, which 'tickclash check' lists.", count - problems.size()),
          colors.muted}});
  }
}

}  // namespace

TextRun ModStanding(const Palette& colors, const ModChoice& choice, const io::Mod& mod) {
  const std::vector<io::Diagnostic> problems = choice.ProblemsOf(&mod);
  const auto errors = std::ranges::count(problems, io::Severity::kError, &io::Diagnostic::severity);
  const std::string state = mod.enabled ? "On" : "Off";
  if (errors > 0) return {state + ", with " + io::Counted(errors, "error"), colors.bad};
  if (problems.empty()) return {state, mod.enabled ? colors.good : colors.muted};
  return {state + ", with " + io::Counted(std::ssize(problems), "warning"), colors.amber};
}

std::vector<RichText> ModParagraphs(const Palette& colors, const ModChoice& choice,
                                    const io::Mod* mod, const std::string& mods_folder) {
  std::vector<RichText> paragraphs;
  if (mod != nullptr) {
    const io::Manifest& manifest = mod->manifest;
    if (!manifest.text.empty()) paragraphs.push_back({{std::string(io::Trim(manifest.text))}});
    RichText facts{{"In the folder: ", colors.muted}, {mod->file}};
    AddTies(facts, colors, choice, "Needs", manifest.needs);
    AddTies(facts, colors, choice, "Conflicts with", manifest.conflicts);
    AddTies(facts, colors, choice, "Loads after", manifest.after);
    AddTies(facts, colors, choice, "Overrides", manifest.overrides);
    paragraphs.push_back(std::move(facts));
    AddModProblems(paragraphs, colors, choice.ProblemsOf(mod), mods_folder);
  }
  if (std::vector<io::Diagnostic> elsewhere = choice.ProblemsOf(nullptr); !elsewhere.empty()) {
    paragraphs.push_back({{"Outside the mods' own files", colors.accent, true}});
    AddModProblems(paragraphs, colors, std::move(elsewhere), mods_folder);
  }
  return paragraphs;
}

}  // namespace tickclash::ui
