#include "io/pack/pack.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "core/hash.hpp"
#include "io/yaml/text.hpp"
#include "platform/paths.hpp"

namespace tickclash::io {
namespace {

constexpr std::string_view kSettingStampPrefix = "--set ";

/// Saves keep this hash, so it must never be worked out differently.
std::uint64_t HashNode(const Node& node) {
  const std::uint64_t kind = node.IsList() ? 1 : (node.IsMap() ? 2 : 0);
  std::uint64_t hash = Combine(HashText(node.text()), kind);
  for (const Node& item : node.items()) hash = Combine(hash, HashNode(item));
  for (const MapEntry& entry : node.entries()) {
    hash = Combine(Combine(hash, HashNode(entry.key)), HashNode(entry.value));
  }
  return hash;
}

void TakeInSection(const MapEntry& section, Pack& pack, Diagnostics& diagnostics) {
  const std::string name = Fold(section.key.text());
  if (name == kManifestKey && pack.manifest.at.IsEmpty()) {
    pack.manifest = ReadManifest(section, diagnostics);
    pack.affects_play = true;  // Another may need it.
  } else if (name == kManifestKey) {
    diagnostics.Error(section.key,
                      fmt::format("a pack has only one 'pack' section, and the first is at {}",
                                  FormatPlace(pack.manifest.at.place())),
                      "remove one, or load the two as packs of their own");
  } else if (name != "scenarios" && name != "run_scenarios" && name != "targets" &&
             name != "music" && name != "ending" && !name.starts_with("x-")) {
    pack.affects_play = true;
    pack.stamp.hash = Combine(Combine(pack.stamp.hash, HashText(name)), HashNode(section.value));
  }
}

void TakeInFile(const std::string& name, std::string_view bytes, Pack& pack,
                Diagnostics& diagnostics) {
  Pack::File file{ParseDocuments(name, bytes, diagnostics)};
  if (!file.documents.source) file.bytes = bytes;
  if (!file.documents.complete) file.documents.roots.clear();
  for (const Node& root : file.documents.roots) {
    for (const MapEntry& section : root.entries()) TakeInSection(section, pack, diagnostics);
  }
  pack.files.push_back(std::move(file));
}

Pack ReadPackFiles(PackFiles files, Diagnostics& diagnostics) {
  Pack pack{.on_disk = std::move(files)};
  for (const std::string& file : pack.on_disk.files) {
    if (const auto bytes = ReadFileBytes(file, diagnostics))
      TakeInFile(file, *bytes, pack, diagnostics);
  }
  return pack;
}

void NamePack(Pack& pack, const std::string& fallback) {
  const Manifest& manifest = pack.manifest;
  pack.stamp.id = manifest.id.empty() ? Fold(fallback) : manifest.id;
  pack.stamp.name = manifest.id.empty() ? fallback : manifest.id;
  if (!manifest.name.empty()) pack.stamp.name = manifest.name;
  pack.stamp.version = manifest.version;
}

/// With no slash at its end, so that its last part is the pack's own name.
std::filesystem::path WholePath(const std::string& path) {
  const std::filesystem::path whole = platform::AbsolutePath(path);
  return whole.has_filename() ? whole : whole.parent_path();
}

}  // namespace

Pack ReadPack(const std::string& path, Diagnostics& diagnostics) {
  Pack pack = ReadPackFiles(FindPackFiles(path, diagnostics), diagnostics);
  const std::filesystem::path whole = WholePath(path);
  NamePack(pack, (pack.on_disk.folders.empty() ? whole.stem() : whole.filename()).string());
  pack.stamp.path = whole.string();
  return pack;
}

Pack ReadBasePack(const std::string& folder, Diagnostics& diagnostics) {
  Pack pack = ReadPackFiles(folder.empty() ? PackFiles{} : FindBasePackFiles(folder, diagnostics),
                            diagnostics);
  NamePack(pack, kBasePackId);
  if (pack.stamp.id != kBasePackId) pack.stamp.path = WholePath(folder).string();
  pack.affects_play = true;
  return pack;
}

Pack ReadPackText(const std::string& name, std::string_view text, Diagnostics& diagnostics) {
  Pack pack;
  TakeInFile(name, text, pack, diagnostics);
  NamePack(pack, std::filesystem::path(name).stem().string());
  return pack;
}

PackStamp StampOfSetting(const std::string& setting) {
  const std::string id = std::string(kSettingStampPrefix) + setting;
  return {.id = id, .name = id, .hash = HashText(setting)};
}

std::optional<std::string> SettingOfStamp(const PackStamp& stamp) {
  if (!stamp.id.starts_with(kSettingStampPrefix)) return std::nullopt;
  return stamp.id.substr(kSettingStampPrefix.size());
}

std::string PackTitle(const PackStamp& stamp) {
  return stamp.version.empty() ? stamp.name : stamp.name + " " + stamp.version;
}

}  // namespace tickclash::io
