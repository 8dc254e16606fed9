#include "ui/menus/mods/mod_choice.hpp"

#include <algorithm>

namespace tickclash::ui {
namespace {

bool LiesInMod(const io::Diagnostic& problem, const io::Mod& mod) {
  const std::string& file = problem.place.file;
  return file == mod.stamp.path || file.starts_with(mod.stamp.path + "/");
}

}  // namespace

ModChoice::ModChoice(io::LoadRequest given, std::string data_dir)
    : given_(std::move(given)), data_dir_(std::move(data_dir)) {
  Refresh();
}

void ModChoice::Refresh() {
  list_problems_ = {};
  const std::vector<io::Mod> before = std::exchange(mods_, io::FindMods(data_dir_, list_problems_));
  const auto row_of = [&](const io::Mod& mod) {
    return std::ranges::find(before, mod.file, &io::Mod::file);
  };
  for (io::Mod& mod : mods_) {
    if (row_of(mod) != before.end()) mod.enabled = row_of(mod)->enabled;
  }
  std::ranges::stable_sort(mods_, {}, row_of);
  Load();
}

void ModChoice::Toggle(std::size_t index) {
  io::Mod& mod = mods_[index];
  if (mod.enabled) {
    mod.enabled = false;
  } else {
    Enable(mod);
  }
  Load();
}

void ModChoice::Enable(io::Mod& mod) {
  mod.enabled = true;
  for (const io::PackMention& need : mod.manifest.needs) {
    const auto fits = [&](const io::Mod& other) { return other.stamp.id == need.id; };
    const auto found = std::ranges::find_if(mods_, fits);
    const bool met = std::ranges::any_of(
        mods_, [&](const io::Mod& other) { return other.enabled && fits(other); });
    if (!met && found != mods_.end()) Enable(*found);
  }
}

bool ModChoice::Move(std::size_t index, int by) {
  const std::size_t to = by < 0 ? index - 1 : index + 1;
  const std::string file = mods_[index].file;
  std::swap(mods_[index], mods_[to]);
  Load();
  return mods_[index].file != file;
}

void ModChoice::Load() {
  request_ = io::WithMods(given_, mods_);
  result_ = io::Load(request_);
  // The rows of the mods that are loaded take those mods in the order that their manifests gave.
  std::vector<std::size_t> rows;
  for (const std::size_t pack : result_.order) {
    if (pack == 0 || pack > request_.packs.size() - given_.packs.size()) continue;
    const auto row = std::ranges::find(mods_, request_.packs[pack - 1],
                                       [](const io::Mod& mod) { return mod.stamp.path; });
    rows.push_back(row - mods_.begin());
  }
  std::vector<std::size_t> sorted = rows;
  std::ranges::sort(sorted);
  const std::vector<io::Mod> before = mods_;
  for (std::size_t at = 0; at < rows.size(); ++at) mods_[sorted[at]] = before[rows[at]];
}

std::vector<io::Diagnostic> ModChoice::ProblemsOf(const io::Mod* mod) const {
  std::vector<io::Diagnostic> problems;
  // Loading would only say less clearly what is wrong with a mod that cannot be read.
  const bool own = mod != nullptr && (!mod->enabled || mod->problems.HasErrors());
  const auto belongs = [&](const io::Diagnostic& problem) {
    const auto holds = [&](const io::Mod& one) { return LiesInMod(problem, one); };
    return mod != nullptr ? holds(*mod) : std::ranges::none_of(mods_, holds);
  };
  for (const io::Diagnostics* all :
       {&list_problems_, own ? &mod->problems : &result_.diagnostics}) {
    std::ranges::copy_if(all->all(), std::back_inserter(problems), belongs);
  }
  std::ranges::stable_sort(problems, {}, &io::Diagnostic::severity);
  return problems;
}

}  // namespace tickclash::ui
