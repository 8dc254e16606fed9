#include "io/pack/files.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "io/yaml/text.hpp"
#include "platform/paths.hpp"

namespace tickclash::io {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> ListNames(const fs::path& folder, std::error_code& error) {
  std::vector<std::string> names;
  for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
    names.push_back(at->path().filename().string());
  }
  std::sort(names.begin(), names.end());
  return names;
}

std::string AbsoluteFolder(const fs::path& folder) {
  return platform::AbsolutePath(folder.empty() ? "." : folder.string());
}

class FolderWalk {
 public:
  FolderWalk(std::string root, Diagnostics& diagnostics)
      : root_(std::move(root)), diagnostics_(diagnostics) {}

  void Walk(const fs::path& folder, PackFiles& pack) {
    std::error_code error;
    if (!IsNew(folder)) return;
    pack.folders.push_back(folder.string());
    const std::vector<std::string> names = ListNames(folder, error);
    if (error)
      diagnostics_.FileError(folder.string(), "cannot read the folder: " + error.message());
    for (const std::string& name : names) {
      if (!IsPassedOver(name)) Visit(platform::WithSlashes((folder / name).string()), pack);
    }
  }

 private:
  /// Links may lead to one thing twice, or in a circle.
  bool IsNew(const fs::path& path) {
    return seen_.insert(platform::RealPath(path.string()).value_or("")).second;
  }

  void Visit(const fs::path& path, PackFiles& pack) {
    std::error_code error;
    const std::string name = path.filename().string();
    const fs::file_status status = fs::status(path, error);
    if (!fs::is_directory(status) && !IsYamlName(name)) {
      if (Fold(name).ends_with(".yaml.txt")) {
        diagnostics_.FileWarning(path.string(), "this file is not read, as its name ends in .txt",
                                 "rename it to end in .yaml");
      }
    } else if (error) {
      diagnostics_.FileError(path.string(), "cannot read the file: " + error.message());
    } else if (!IsInside(path.string(), root_)) {
      diagnostics_.FileError(path.string(), "this link leads outside the pack",
                             "copy it into the pack, or load it as a pack of its own");
    } else if (fs::is_directory(status)) {
      Walk(path, pack);
    } else if (!fs::is_regular_file(status)) {
      diagnostics_.FileError(path.string(), "this is not a regular file");
    } else if (IsNew(path)) {
      pack.files.push_back(path.string());
    }
  }

  std::string root_;
  Diagnostics& diagnostics_;
  std::set<std::string> seen_;
};

}  // namespace

PackFiles FindPackFiles(const std::string& path, Diagnostics& diagnostics) {
  std::error_code error;
  if (!fs::is_directory(path, error)) {
    return {.files = {platform::WithSlashes(path)},
            .asset_folder = AbsoluteFolder(fs::path(path).parent_path())};
  }
  PackFiles pack{.asset_folder = AbsoluteFolder(path)};
  FolderWalk(path, diagnostics).Walk(path, pack);
  if (pack.files.empty()) {
    diagnostics.FileWarning(path, "this pack holds no YAML files",
                            "only files that end in .yaml or .yml are read");
  }
  return pack;
}

PackFiles FindBasePackFiles(const std::string& folder, Diagnostics& diagnostics) {
  PackFiles pack{.asset_folder = AbsoluteFolder(fs::path(folder) / "content")};
  for (const char* part : {"cards", "enemies", "content"}) {
    const fs::path path = platform::NormalPath((fs::path(folder) / part).string());
    if (std::error_code error; fs::is_directory(path, error)) {
      FolderWalk(path.string(), diagnostics).Walk(path, pack);
    }
  }
  if (pack.folders.empty()) {
    diagnostics.FileError(folder, "the base pack is not here",
                          "it is a folder that holds cards/, enemies/ and content/");
  }
  return pack;
}

bool IsPassedOver(const std::string& name) {
  return name.starts_with('.') || name.starts_with('#') || name.starts_with('~') ||
         name.ends_with('~') || name == "__MACOSX";
}

bool IsYamlName(const std::string& name) {
  const std::string folded = Fold(name);
  return folded.ends_with(".yaml") || folded.ends_with(".yml");
}

bool IsInside(const std::string& path, const std::string& folder) {
  const fs::path inner = platform::RealPath(path).value_or("");
  const fs::path outer = platform::RealPath(folder).value_or("");
  return !outer.empty() &&
         std::mismatch(outer.begin(), outer.end(), inner.begin(), inner.end()).first == outer.end();
}

std::vector<std::string> ListFolder(const std::string& folder) {
  std::error_code error;
  return ListNames(folder, error);
}

}  // namespace tickclash::io
