#include "cli/tutor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "core/hash.hpp"
#include "io/yaml/parse.hpp"
#include "lab/learn/learn.hpp"
#include "platform/files.hpp"
#include "platform/locations.hpp"

namespace tickclash::cli {
namespace {

constexpr std::size_t kMostCached = 100;

std::string WhatIsLearned(const lab::Lesson& lesson) {
  if (lesson.afresh) return "this game";
  if (lesson.subjects.empty()) return "the changes to runs";
  const auto others = std::ssize(lesson.subjects) - 1;
  return *lesson.subjects.begin() + (others > 0 ? fmt::format(" and {} more", others) : "");
}

void ForgetOldest(const std::filesystem::path& folder) {
  std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> files;
  std::error_code gone;  // Another study may be doing the same.
  for (const auto& file : std::filesystem::directory_iterator(folder, gone)) {
    if (file.path().extension() == ".json") files.emplace_back(file.last_write_time(gone), file);
  }
  std::ranges::sort(files, std::greater());
  for (std::size_t at = kMostCached; at < files.size(); ++at)
    std::filesystem::remove(files[at].second, gone);
}

}  // namespace

bool Tutor::Needs(const lab::Lesson& lesson) const {
  return wishes_.afresh || !lesson.subjects.empty() || (lesson.of_runs && !wishes_.only_fights);
}

std::string Tutor::FromLeader(std::string own) const {
  return study_.cluster().Share(study_.leads() ? std::move(own) : "")[0];
}

std::optional<std::string> Tutor::Teach(const io::LoadRequest& request,
                                        const io::LoadResult& loaded) {
  std::string known = wishes_.afresh ? "" : FromLeader(loaded.game->content.learned);
  if (!Needs(lab::FindLesson(*loaded.catalog, bots::ReadLore(known)))) {
    return known == loaded.game->content.learned ? std::nullopt : std::optional(known);
  }
  // A mod starts from what is known of the base pack, so that is learned once for all of them.
  if (!wishes_.afresh && (!request.packs.empty() || !request.settings.empty())) {
    const io::LoadResult base = io::Load({request.base_folder});
    if (base.game && base.game->run.CanPlayRuns()) known = Obtain(base, known).value_or(known);
  }
  return Obtain(loaded, known);
}

std::optional<std::string> Tutor::Obtain(const io::LoadResult& loaded, const std::string& known) {
  const bots::Lore lore = bots::ReadLore(known);
  const lab::Lesson lesson = lab::FindLesson(*loaded.catalog, lore);
  if (!Needs(lesson)) return known;
  const std::uint64_t key = Combine(ContentHash(*loaded.catalog), HashText(bots::WriteLore(lore)));
  const std::string path = fmt::format("{}/learned/{:016x}.json", platform::UserCacheFolder(), key);
  // The cache holds only what any study would have learned.
  const bool is_usual = !wishes_.afresh && !wishes_.fights;
  if (is_usual) {
    io::Diagnostics unheard;
    std::string cached = FromLeader(io::ReadFileBytes(path, unheard).value_or(""));
    if (lab::FindLesson(*loaded.catalog, bots::ReadLore(cached)).IsEmpty()) return cached;
  }
  if (study_.runner().interrupted()) return std::nullopt;
  const std::int64_t fights = wishes_.fights.value_or(lab::FightsOf(lesson));
  study_.Note(fmt::format("The bots are learning {}, from about {} fights.", WhatIsLearned(lesson),
                          fights));
  const auto learned = lab::Learn(study_.runner(), *loaded.game, lore, lesson, fights);
  if (!learned) return std::nullopt;
  fights_ += fights;
  std::string text = bots::WriteLore(*learned);
  if (is_usual && study_.leads()) Keep(path, text);
  return text;
}

void Tutor::Keep(const std::string& path, const std::string& learned) {
  const std::filesystem::path folder = std::filesystem::path(path).parent_path();
  try {
    platform::MakeFolders(folder.string());
    platform::ReplaceFile(path, learned);
    ForgetOldest(folder);
  } catch (const platform::FileError& error) {
    study_.Note(
        fmt::format("What they learned cannot be kept for the next study: {}", error.what()));
  }
}

}  // namespace tickclash::cli
