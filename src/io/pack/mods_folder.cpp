#include "io/pack/mods_folder.hpp"

#include <algorithm>
#include <filesystem>

#include "io/declare/record.hpp"
#include "io/pack/pack.hpp"
#include "io/yaml/text.hpp"
#include "io/yaml/writer.hpp"
#include "platform/files.hpp"
#include "platform/locations.hpp"
#include "platform/paths.hpp"

namespace tickclash::io {
namespace {

constexpr int kModListVersion = 1;

struct ModListFile {
  int version = kModListVersion;
  std::vector<std::string> enabled;
};

std::string ModListPath(const std::string& data_dir) { return data_dir + "/mods.yaml"; }

bool PathExists(const std::string& path) {
  std::error_code error;
  return std::filesystem::exists(path, error);
}

void CheckModList(const ModListFile& list, const Node& node, Reader& reader) {
  if (list.version > kModListVersion) {
    reader.Error(node.At("version"), "this list of mods is from a newer version of the game");
  }
  for (const std::string& name : list.enabled) {
    if (name.empty() || name.starts_with('.') || name.find('/') != std::string::npos) {
      reader.Error(node.At("enabled"), Quoted(name) + " is not a name in the mods folder",
                   "give only the name of its file or folder");
    }
  }
}

std::vector<std::string> ReadEnabledMods(const std::string& data_dir, Diagnostics& diagnostics) {
  if (!PathExists(ModListPath(data_dir))) return {};
  const std::optional<Node> root = ReadYamlFile(ModListPath(data_dir), diagnostics);
  ModListFile list;
  Reader reader(diagnostics);
  const auto record = Record<ModListFile>("list of mods", "")
                          .Key("version", &ModListFile::version, Integer(1), "")
                          .Key("enabled", &ModListFile::enabled, OneOrMore(Text()), "")
                          .Check(CheckModList);
  return root && record.Read(*root, list, reader) ? list.enabled : std::vector<std::string>{};
}

bool IsArchiveName(const std::string& name) {
  return std::ranges::any_of(std::array{".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".xz"},
                             [&](const char* ending) { return Fold(name).ends_with(ending); });
}

Mod ReadMod(const std::string& folder, const std::string& name) {
  const std::string path = folder + "/" + name;
  Mod mod{.file = name, .stamp = {.id = Fold(name), .name = name, .path = path}};
  if (!PathExists(path)) {
    mod.problems.FileError(path, "this mod is no longer in the folder",
                           "put it back, or turn it off");
  } else if (IsArchiveName(name)) {
    mod.problems.FileError(path, "this is an archive", "unpack it into the mods folder");
  } else {
    Pack pack = ReadPack(path, mod.problems);
    mod.stamp = std::move(pack.stamp);
    mod.manifest = std::move(pack.manifest);
  }
  return mod;
}

std::optional<PackStamp> FindPackAgain(const PackStamp& saved, std::span<const Mod> mods) {
  std::vector<PackStamp> candidates;
  if (Diagnostics later; PathExists(saved.path))
    candidates.push_back(ReadPack(saved.path, later).stamp);
  for (const Mod& mod : mods) {
    if (PathExists(mod.stamp.path)) candidates.push_back(mod.stamp);
  }
  std::ranges::stable_partition(candidates, [&](const auto& one) { return one.id == saved.id; });
  auto found = std::ranges::find(candidates, saved.hash, &PackStamp::hash);
  if (found == candidates.end()) found = std::ranges::find(candidates, saved.id, &PackStamp::id);
  return found == candidates.end() ? std::nullopt : std::optional(*found);
}

/// Empty if it is not to be found.
std::string FindBaseAgain(const PackStamp& saved) {
  try {
    if (saved.id == kBasePackId) return platform::BasePackFolder();
  } catch (const platform::FileError&) {
    return {};
  }
  return PathExists(saved.path) ? saved.path : "";
}

}  // namespace

std::string ModsFolder(const std::string& data_dir) {
  return platform::AbsolutePath(data_dir + "/mods");
}

std::vector<Mod> FindMods(const std::string& data_dir, Diagnostics& diagnostics) {
  const std::string folder = ModsFolder(data_dir);
  std::vector<Mod> mods;
  const auto add = [&](const std::string& name, bool enabled) {
    if (std::ranges::find(mods, name, &Mod::file) != mods.end()) return;
    mods.push_back(ReadMod(folder, name));
    mods.back().enabled = enabled;
  };
  for (const std::string& name : ReadEnabledMods(data_dir, diagnostics)) add(name, true);
  for (const std::string& name : ListFolder(folder)) {
    std::error_code error;
    const bool is_folder =
        std::filesystem::is_directory(std::filesystem::path(folder) / name, error);
    if (!IsPassedOver(name) && (is_folder || IsYamlName(name) || IsArchiveName(name))) {
      add(name, false);
    }
  }
  return mods;
}

void SaveEnabledMods(const std::string& data_dir, std::span<const Mod> mods) {
  Diagnostics problems;
  ReadEnabledMods(data_dir, problems);
  if (problems.HasErrors()) {
    throw platform::FileError(ModListPath(data_dir),
                              "it cannot be read, so it is left as it is; mend or delete it");
  }
  std::vector<Node> enabled;
  for (const Mod& mod : mods) {
    if (mod.enabled) enabled.push_back(Node::Text(mod.file));
  }
  platform::MakeFolders(data_dir);
  platform::ReplaceFile(ModListPath(data_dir),
                        WriteYaml(Node::Map({{"version", Node::Integer(kModListVersion)},
                                             {"enabled", Node::List(std::move(enabled))}})));
}

LoadRequest WithMods(LoadRequest request, std::span<const Mod> mods) {
  std::vector<std::string> packs;
  for (const Mod& mod : mods) {
    const auto is_same = [&](const std::string& path) {
      std::error_code error;
      Diagnostics later;
      return std::filesystem::equivalent(path, mod.stamp.path, error) ||
             (!mod.manifest.id.empty() && ReadPack(path, later).manifest.id == mod.manifest.id);
    };
    if (mod.enabled && std::ranges::none_of(request.packs, is_same))
      packs.push_back(mod.stamp.path);
  }
  request.packs.insert(request.packs.begin(), packs.begin(), packs.end());
  return request;
}

FoundPacks FindPacksAgain(std::span<const PackStamp> saved, std::span<const Mod> mods,
                          const std::string& base_folder, const std::string& base_id) {
  const PackStamp& base = saved.front();
  FoundPacks found{.request = {base.id == base_id ? base_folder : FindBaseAgain(base)}};
  (found.request.base_folder.empty() ? found.missing : found.stamps).push_back(base);
  for (const PackStamp& stamp : saved.subspan(1)) {
    if (const std::optional<std::string> setting = SettingOfStamp(stamp)) {
      found.request.settings.push_back(*setting);
      found.stamps.push_back(stamp);
    } else if (const std::optional<PackStamp> now = FindPackAgain(stamp, mods)) {
      found.request.packs.push_back(now->path);
      found.stamps.push_back(*now);
    } else {
      found.missing.push_back(stamp);
    }
  }
  return found;
}

}  // namespace tickclash::io
