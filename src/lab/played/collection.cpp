#include "lab/played/collection.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <map>
#include <set>
#include <tuple>

#include "io/pack/files.hpp"
#include "io/yaml/text.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"

namespace tickclash::lab {
namespace {

bool IsZipName(const std::string& name) { return io::Fold(name).ends_with(".zip"); }

/// Records come from strangers, and their text must not steer a terminal.
std::string WithoutControls(std::string text) {
  std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
  return text;
}

void AddRecordFiles(const std::string& folder, std::set<std::string>& seen,
                    std::vector<std::string>& files) {
  std::error_code error;
  // Links may lead round in a circle.
  if (!seen.insert(platform::RealPath(folder).value_or(folder)).second) return;
  const std::vector<std::string> names = io::ListFolder(folder);
  const bool is_data_folder =
      std::ranges::any_of(names,
                          [](const std::string& name) {
                            return name == "lock" || name == "profile.yaml" || name == "run.yaml" ||
                                   name == "settings.yaml";
                          }) &&
      std::ranges::count(names, "records") > 0;
  for (const std::string& name : names) {
    if (io::IsPassedOver(name) || (is_data_folder && name != "records")) continue;
    const std::string path = folder + (folder.ends_with('/') ? "" : "/") + name;
    if (std::filesystem::is_directory(path, error)) {
      AddRecordFiles(path, seen, files);
    } else if (io::IsYamlName(name) || IsZipName(name)) {
      files.push_back(path);
    }
  }
}

/// What one file turned out to be.
struct RecordGlance {
  std::string problem;
  std::string other_content;  ///< Empty if it is of that which is loaded.
  std::string group;
  std::uint64_t key = 0;
  io::Reached reached;
  std::uint64_t choices = 0;
  bool partial = false;
  bool assisted = false;

  void Fields(auto& visit) {
    visit(problem, other_content, group, key, reached, choices, partial, assisted);
  }
  auto Progress() const {
    return std::tuple(reached.outcome != RunOutcome::kOngoing, reached.floors, assisted, partial,
                      choices);
  }
};

RecordGlance GlanceAt(const Game& game, const std::string& path) {
  if (IsZipName(path)) return {path + ": unpack it first"};
  const io::OpenedRecord opened = io::ReadRecordFile(path);
  if (!opened.record) return {opened.problem};
  const io::RecordedRun& record = *opened.record;
  RecordGlance glance{.group = GroupOf(record),
                      .key = record.key,
                      .reached = record.reached,
                      .choices = record.choices.size(),
                      .partial = record.IsPartial(),
                      .assisted = record.assists != Assists{}};
  if (!io::IsSameContent(record.packs, game.content.packs)) {
    glance.other_content = WithoutControls(io::NameContent(record.packs));
  } else if (const std::string fault = io::Retrace(game, record).fault; !fault.empty()) {
    glance.problem = path + ": " + fault;
  }
  return glance;
}

}  // namespace

std::vector<std::string> FindRecordFiles(const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  std::set<std::string> seen;
  for (const std::string& path : paths) {
    std::error_code error;
    if (!std::filesystem::exists(path, error))
      throw platform::FileError(path, "there is no such file or folder");
    if (std::filesystem::is_directory(path, error)) {
      AddRecordFiles(path, seen, files);
    } else {
      files.push_back(path);
    }
  }
  return files;
}

void Endings::Add(RunOutcome outcome) {
  switch (outcome) {
    case RunOutcome::kWon: ++won; break;
    case RunOutcome::kAbandoned: ++abandoned; break;
    case RunOutcome::kOngoing: ++unfinished; break;
    default: ++lost;
  }
}

std::string GroupOf(const io::RecordedRun& record) {
  std::string group = record.bot.empty() ? kPeople : "bot: " + WithoutControls(record.bot);
  if (!record.daily.empty()) {
    group += ", daily";
  } else if (!record.modifiers.empty()) {
    group += ", custom";
  }
  if (record.assists != Assists{}) group += ", assisted";
  return record.IsPartial() ? group + ", recorded in part" : group;
}

Collection Collect(Runner& runner, const Game& game, const std::vector<std::string>& files) {
  Collection collection;
  std::vector<std::pair<std::int64_t, RecordGlance>> kept;
  std::map<std::uint64_t, std::size_t> places;  // In `kept`, by key.
  runner.Each(
      {"records", std::ssize(files)},
      [&](std::int64_t number) { return GlanceAt(game, files[number]); },
      [&](std::int64_t number, RecordGlance glance) {
        ++collection.files;
        if (!glance.problem.empty()) return collection.damaged.push_back(glance.problem);
        const auto [place, is_new] = places.emplace(glance.key, kept.size());
        if (is_new) return kept.push_back({number, std::move(glance)});
        ++collection.duplicates;
        if (glance.Progress() > kept[place->second].second.Progress())
          kept[place->second] = {number, std::move(glance)};
      });
  std::map<std::pair<std::string, std::string>, OtherContent> others;
  for (const auto& [number, glance] : kept) {
    const std::string& path = files[number];
    if (glance.other_content.empty()) {
      collection.runs.push_back({path, glance.group, glance.partial});
    } else {
      const OtherContent first{glance.other_content, glance.group, path};
      others.try_emplace({first.content, first.group}, first)
          .first->second.endings.Add(glance.reached.outcome);
    }
  }
  for (auto& [name, other] : others) collection.others.push_back(std::move(other));
  return collection;
}

CollectedRun::CollectedRun(const Game& game, const std::string& path) {
  io::OpenedRecord opened = io::ReadRecordFile(path);
  if (!opened.record) throw std::runtime_error(opened.problem);
  record = std::move(*opened.record);
  retraced = io::Retrace(game, record);
  if (!retraced.fault.empty()) throw platform::FileError(path, retraced.fault);
}

std::string LeftOutText(const Collection& collection) {
  std::string text;
  if (collection.duplicates > 0) {
    text += fmt::format("Left out {}.\n", io::Counted(collection.duplicates, "duplicate"));
  }
  for (const OtherContent& other : collection.others) {
    const Endings& endings = other.endings;
    text += fmt::format(
        "Other content, {}: {} ({}), {} won, {} lost, {} abandoned, {} unfinished, such as {}\n",
        other.content, io::Counted(endings.runs(), "run"), other.group, endings.won, endings.lost,
        endings.abandoned, endings.unfinished, WithoutControls(other.example));
  }
  for (const std::string& problem : collection.damaged)
    text += "Passed over " + WithoutControls(problem) + "\n";
  return text;
}

}  // namespace tickclash::lab
