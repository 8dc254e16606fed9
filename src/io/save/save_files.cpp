#include "io/save/save_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "io/pack/files.hpp"
#include "io/yaml/parse.hpp"
#include "platform/files.hpp"

namespace tickclash::io {
namespace {

std::string_view StemOf(SaveFile file) { return file == SaveFile::kRun ? "run" : "profile"; }

/// True too if that cannot be told, so that a file is never taken for absent and replaced.
bool MayExist(const std::string& path) {
  std::error_code unknown;
  return std::filesystem::symlink_status(path, unknown).type() !=
         std::filesystem::file_type::not_found;
}

void MoveIfThere(const std::string& from, const std::string& to) {
  std::error_code error;
  if (MayExist(from)) std::filesystem::rename(from, to, error);
  if (error) throw platform::FileError(from, "cannot rename: " + error.message());
}

}  // namespace

std::string SaveFiles::PathOf(SaveFile file) const {
  return fmt::format("{}/{}.yaml", folder_, StemOf(file));
}

std::string SaveFiles::CopyPathOf(SaveFile file) const {
  return fmt::format("{}/{}.backup.yaml", folder_, StemOf(file));
}

std::string SaveFiles::LockPath() const { return folder_ + "/lock"; }

std::string SaveFiles::FinishedPath(std::uint64_t key) const {
  return fmt::format("{}/run.finished-{}.yaml", folder_, key);
}

std::vector<std::string> SaveFiles::FinishedPaths() const {
  std::vector<std::string> paths;
  for (const std::string& name : ListFolder(folder_)) {
    if (name.starts_with("run.finished-")) paths.push_back(folder_ + "/" + name);
  }
  return paths;
}

std::optional<std::string> SaveFiles::Read(const std::string& path) {
  if (!MayExist(path)) return std::nullopt;
  Diagnostics diagnostics;
  std::optional<std::string> bytes = ReadFileBytes(path, diagnostics);
  if (!bytes) throw platform::FileError(path, diagnostics.all().front().message);
  return bytes;
}

void SaveFiles::Remove(const std::string& path) {
  std::error_code error;
  std::filesystem::remove(path, error);
  if (error) throw platform::FileError(path, "cannot remove: " + error.message());
}

void SaveFiles::Write(SaveFile file, std::string_view text) const {
  platform::ReplaceFile(PathOf(file), text);
  platform::ReplaceFile(CopyPathOf(file), text);
}

void SaveFiles::RemoveWithCopy(SaveFile file) const {
  Remove(CopyPathOf(file));
  Remove(PathOf(file));
}

std::string SaveFiles::FreeStem(SaveFile file) const {
  const std::vector<std::string> names = ListFolder(folder_);
  for (int number = 1;; ++number) {
    const std::string stem = fmt::format("{}.kept-{}", StemOf(file), number);
    const auto is_taken = [&](const std::string& name) { return name.starts_with(stem + "."); };
    if (std::none_of(names.begin(), names.end(), is_taken)) return folder_ + "/" + stem;
  }
}

std::string SaveFiles::SetAside(SaveFile file) const {
  const std::string stem = FreeStem(file);
  MoveIfThere(CopyPathOf(file), stem + ".backup.yaml");
  MoveIfThere(PathOf(file), stem + ".yaml");
  return stem + ".yaml";
}

std::string SaveFiles::Keep(SaveFile file, std::string_view text) const {
  std::string kept = FreeStem(file) + ".yaml";
  platform::ReplaceFile(kept, text);
  return kept;
}

std::string SaveFiles::Restore(SaveFile file) const {
  std::string kept = FreeStem(file) + ".yaml";
  const std::string copy = Read(CopyPathOf(file)).value_or("");
  MoveIfThere(PathOf(file), kept);
  try {
    platform::ReplaceFile(PathOf(file), copy);
  } catch (const platform::FileError&) {
    MoveIfThere(kept, PathOf(file));
    throw;
  }
  return kept;
}

void SaveFiles::RemoveDrafts() const {
  for (const std::string& name : ListFolder(folder_)) {
    if ((name.starts_with(".run.") || name.starts_with(".profile.")) && name.ends_with(".tmp")) {
      std::error_code harmless;
      std::filesystem::remove(folder_ + "/" + name, harmless);
    }
  }
}

}  // namespace tickclash::io
