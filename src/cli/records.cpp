#include "cli/records.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "io/pack/files.hpp"
#include "io/pack/mods_folder.hpp"
#include "lab/played/collection.hpp"
#include "platform/files.hpp"
#include "platform/paths.hpp"

namespace tickclash::cli {

std::vector<std::string> RecordFilesOf(const Study& study, const std::vector<std::string>& paths,
                                       const OutputFile& output) {
  std::vector<std::string> files = lab::FindRecordFiles(paths);
  if (files.empty()) throw std::runtime_error("there are no records in " + io::Join(paths, ", "));
  if (const auto rank = study.cluster().FindDissenter(io::Join(files, "\n")))
    throw std::runtime_error(fmt::format("rank {} finds other records than rank 0", *rank));
  for (const std::string& file : files) {
    if (!platform::IsSameFile(output.path, file)) continue;
    throw UsageError(
        fmt::format("{}: '{}' is an input of this command and would be overwritten; choose "
                    "another file",
                    output.option, output.path));
  }
  return files;
}

void MakeOutputFolder(const std::string& option, const std::string& folder,
                      const io::LoadResult& loaded) {
  std::error_code error;
  std::filesystem::path existing = platform::AbsolutePath(folder);
  while (!std::filesystem::exists(existing, error) && existing.has_relative_path())
    existing = existing.parent_path();
  for (const std::string& pack : loaded.folders) {
    if (!io::IsInside(existing.string(), pack)) continue;
    throw UsageError(
        fmt::format("{}: '{}' lies in the pack '{}'; choose another folder", option, folder, pack));
  }
  platform::MakeFolders(folder);
}

Option& TidyOption::Declare(Options& options) {
  return options.Choice("--format", name,
                        {lab::kTidyFormatNames.begin(), lab::kTidyFormatNames.end()},
                        "Of the tables");
}

lab::TidyFormat TidyOption::Format() const {
  return static_cast<lab::TidyFormat>(std::ranges::find(lab::kTidyFormatNames, name) -
                                      lab::kTidyFormatNames.begin());
}

TidyFiles::TidyFiles(const std::string& option, const std::string& folder, lab::TidyFormat format,
                     const io::LoadResult& loaded) {
  platform::MakeFolders(folder);
  std::vector<std::string> paths;
  for (const std::string_view table : lab::kTidyTableNames) {
    paths.push_back(
        fmt::format("{}/{}.{}", folder, table, lab::kTidyFormatNames[static_cast<int>(format)]));
    ExpectSafeOutput({option, paths.back()}, loaded);
  }
  for (std::string& path : paths) streams_.emplace_back(std::move(path));
  Write(lab::TidyHeaders(format));
}

void TidyFiles::Write(const lab::TidyLines& lines) {
  for (std::size_t table = 0; table < lines.size(); ++table) streams_[table].Write(lines[table]);
}

void TidyFiles::Flush() {
  for (RowStream& stream : streams_) stream.Flush();
}

RecordInContent OpenRecord(const std::string& path, const ContentOptions& content,
                           const DataDirOption& data_dir) {
  io::OpenedRecord opened = io::ReadRecordFile(path);
  if (!opened.record) throw std::runtime_error(opened.problem);
  RecordInContent result{std::move(*opened.record), LoadContent(content)};
  std::vector<PackStamp> packs = result.record.packs;
  const std::vector<PackStamp>& given = result.loaded.game->content.packs;
  if (io::IsSameContent(packs, given)) return result;
  // A record says nothing of where its packs lie, but the command line may.
  for (PackStamp& pack : packs) {
    const auto same = std::ranges::find(given, pack.hash, &PackStamp::hash);
    pack.path = same != given.end() ? same->path : "";
  }
  io::Diagnostics told_in_the_game;
  const io::FoundPacks found =
      io::FindPacksAgain(packs, io::FindMods(data_dir.Folder(), told_in_the_game),
                         content.BasePackFolder(), given.front().id);
  if (!found.missing.empty()) return result;
  io::LoadResult own = io::Load(found.request);
  if (own.game && io::IsSameContent(packs, own.game->content.packs)) result.loaded = std::move(own);
  return result;
}

}  // namespace tickclash::cli
