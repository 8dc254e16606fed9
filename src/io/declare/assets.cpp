#include "io/declare/assets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <unordered_set>

#include "io/declare/catalog.hpp"
#include "io/pack/files.hpp"
#include "io/yaml/text.hpp"
#include "platform/paths.hpp"

namespace tickclash::io {
namespace {

bool StaysInside(const std::string& relative) {
  const std::vector<std::string> parts = Split(relative, '/');
  return !relative.starts_with('/') && relative.find(':') == std::string::npos &&
         relative.find('\0') == std::string::npos &&
         std::find(parts.begin(), parts.end(), "..") == parts.end();
}

/// The files that are beside the one sought, as a designer would write their paths.
void AddNeighbours(const std::string& folder, const std::filesystem::path& relative,
                   std::vector<std::string>& paths) {
  const std::filesystem::path parent = folder / relative.parent_path();
  if (!IsInside(parent.string(), folder)) return;
  for (const std::string& name : ListFolder(parent.string())) {
    paths.push_back((relative.parent_path() / name).generic_string());
  }
}

std::string RelativePath(const Node& path) { return ReplaceAll(Trim(path.text()), "\\", "/"); }

/// Of the pack in which `path` is written, after those of the packs before it.
std::vector<std::string> FoldersFor(const Node& path, const Catalog& catalog) {
  std::vector<std::string> folders = catalog.asset_folders;
  folders.resize(catalog.PackOf(path) + 1);
  std::erase(folders, "");
  return folders;
}

void VisitScalars(const Node& node, const std::function<void(const Node&)>& visit) {
  if (node.IsScalar()) visit(node);
  for (const Node& item : node.items()) VisitScalars(item, visit);
  for (const MapEntry& entry : node.entries()) {
    visit(entry.key);
    VisitScalars(entry.value, visit);
  }
}

}  // namespace

void ForEachScalar(const Catalog& catalog, const std::function<void(const Node&)>& visit) {
  for (const auto& [noun, space] : catalog.spaces) {
    for (const CatalogEntry& entry : space.entries) {
      visit(entry.id);
      VisitScalars(entry.body, visit);
    }
  }
  for (const auto& [section, body] : catalog.settings) VisitScalars(body, visit);
}

bool IsAssetPath(const Node& scalar) {
  const std::string_view text = Trim(scalar.text());
  const std::string ending = Fold(text.substr(std::min(text.rfind('.'), text.size())));
  return ending == ".svg" || ending == ".png" || ending == ".wav" || ending == ".ogg";
}

std::vector<NamedAsset> NamedAssets(const Catalog& catalog) {
  std::vector<NamedAsset> assets;
  std::unordered_set<std::string> seen;
  ForEachScalar(catalog, [&](const Node& path) {
    if (!IsAssetPath(path) || !StaysInside(RelativePath(path))) return;
    const std::vector<std::string> folders = FoldersFor(path, catalog);
    for (auto folder = folders.rbegin(); folder != folders.rend(); ++folder) {
      const std::string file =
          platform::NormalPath((std::filesystem::path(*folder) / RelativePath(path)).string());
      if (std::error_code error; !std::filesystem::is_regular_file(file, error)) continue;
      if (seen.insert(file).second && IsInside(file, *folder)) {
        assets.push_back({path, file});
      }
      return;
    }
  });
  return assets;
}

std::optional<std::string> FindAsset(const Node& path, std::string_view noun,
                                     std::span<const std::string> endings, Reader& reader) {
  const std::string relative = RelativePath(path);
  const auto refuse = [&](std::string_view cause, std::string remedy) {
    reader.Error(path, fmt::format("{} {}", Describe(path), cause), std::move(remedy));
    return std::nullopt;
  };
  if (!StaysInside(relative)) {
    return refuse("is outside the pack",
                  "copy the file into the pack, and give its path from there");
  }
  const std::string ending = Fold(std::filesystem::path(relative).extension().string());
  if (std::find(endings.begin(), endings.end(), ending) == endings.end()) {
    return refuse(fmt::format("is not a {}", noun),
                  "name a file that ends in " + Join(endings, " or "));
  }
  const std::vector<std::string> folders = FoldersFor(path, reader.catalog());
  for (auto folder = folders.rbegin(); folder != folders.rend(); ++folder) {
    const std::filesystem::path file = std::filesystem::path(*folder) / relative;
    if (std::error_code error; !std::filesystem::is_regular_file(file, error)) continue;
    if (IsInside(file.string(), *folder)) return platform::NormalPath(file.string());
    return refuse("is a link to a file outside the pack", "copy the file into the pack");
  }
  std::vector<std::string> neighbours;
  if (reader.diagnostics().warnings() < Diagnostics::kMostKept) {
    for (const std::string& folder : folders) AddNeighbours(folder, relative, neighbours);
  }
  const std::string closest = Closest(relative, neighbours);
  reader.Warning(path, fmt::format("there is no {} {}", noun, Describe(path)),
                 closest.empty() ? "paths start at the pack's folder; a stand-in is used meanwhile"
                                 : fmt::format("did you mean {}?", Quoted(closest)));
  return std::string();
}

}  // namespace tickclash::io
