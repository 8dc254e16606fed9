#include "cli/output_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "cli/options.hpp"
#include "io/declare/assets.hpp"
#include "io/declare/catalog.hpp"
#include "io/pack/files.hpp"
#include "platform/files.hpp"

namespace tickclash::cli {
namespace {

namespace fs = std::filesystem;

void AddFilesUnder(const fs::path& folder, std::vector<std::string>& files) {
  std::error_code error;
  fs::recursive_directory_iterator at(folder, fs::directory_options::skip_permission_denied, error);
  for (; !error && at != end(at); at.increment(error)) files.push_back(at->path().string());
}

/// The packs' YAML, the pictures and sounds that it names, the base pack's theme and the like, and
/// the mods that a player may yet enable.
std::vector<std::string> InputFiles(const io::LoadResult& loaded, const std::string& data_dir) {
  std::vector<std::string> files = loaded.files;
  for (const io::NamedAsset& asset : io::NamedAssets(*loaded.catalog)) files.push_back(asset.file);
  AddFilesUnder(loaded.catalog->asset_folders.front(), files);
  if (data_dir.empty()) return files;
  const std::string mods = data_dir + "/mods/";
  for (const std::string& name : io::ListFolder(mods)) {
    files.push_back(mods + name);
    AddFilesUnder(mods + name, files);
  }
  return files;
}

/// A save, a backup of one, the settings and so on.
bool IsGamesOwnName(const std::string& name) {
  constexpr std::array kStems{"run", "profile", "settings", "mods"};
  const std::string stem = name.substr(0, name.find('.'));
  return name == "lock" || name == "theme.cfg" ||
         (name.ends_with(".yaml") && std::ranges::count(kStems, stem) > 0);
}

/// Even if the game has yet to write it.
bool IsKeptIn(const std::string& data_dir, const std::string& path) {
  std::error_code error;
  const fs::path file = fs::weakly_canonical(fs::absolute(path), error);
  const std::string name = file.filename().string();
  if (IsGamesOwnName(name) && file == fs::weakly_canonical(fs::absolute(data_dir) / name, error)) {
    return true;
  }
  return std::ranges::any_of(io::ListFolder(data_dir), [&](const std::string& kept) {
    return IsGamesOwnName(kept) && platform::IsSameFile(path, data_dir + "/" + kept);
  });
}

/// /dev/stdout and its like are asked for on purpose.
bool IsPrintedTo(const std::string& path) {
  const bool on_purpose = path.starts_with("/dev/std") || path.starts_with("/dev/fd/");
  return !on_purpose && (platform::IsSameFile(path, stdout) || platform::IsSameFile(path, stderr));
}

}  // namespace

void ExpectSafeOutput(const OutputFile& output, const io::LoadResult& loaded,
                      const std::string& data_dir) {
  if (output.path.empty()) return;
  const auto refusal = [&](std::string_view cause) {
    return UsageError(
        fmt::format("{}: '{}' {}; choose another file", output.option, output.path, cause));
  };
  if (std::error_code error; fs::is_regular_file(output.path, error)) {
    for (const std::string& input : InputFiles(loaded, data_dir)) {
      if (!platform::IsSameFile(output.path, input)) continue;
      const std::string alias = input == output.path ? "" : fmt::format(", as '{}',", input);
      throw refusal(fmt::format("is an input of this command{} and would be overwritten", alias));
    }
  }
  if (!data_dir.empty() && IsKeptIn(data_dir, output.path)) {
    throw refusal("is where the game keeps a save or its settings");
  }
  if (IsPrintedTo(output.path)) throw refusal("also takes what this command prints");
  if (!output.in_place) platform::ExpectReplaceable(output.path);
}

}  // namespace tickclash::cli
