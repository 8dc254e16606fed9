#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/save/formats.hpp"

namespace tickclash::io {

/// The files of a data folder. Each function that touches them throws platform::FileError.
class SaveFiles {
 public:
  explicit SaveFiles(std::string folder) : folder_(std::move(folder)) {}

  const std::string& folder() const { return folder_; }
  std::string PathOf(SaveFile file) const;
  std::string CopyPathOf(SaveFile file) const;
  std::string LockPath() const;
  /// Where a finished run waits while the profile cannot be written.
  std::string FinishedPath(std::uint64_t key) const;
  std::vector<std::string> FinishedPaths() const;

  /// Nothing if there is no such file.
  static std::optional<std::string> Read(const std::string& path);
  static void Remove(const std::string& path);

  /// Writes the file and then its good copy, each atomically.
  void Write(SaveFile file, std::string_view text) const;
  void RemoveWithCopy(SaveFile file) const;
  /// Moves the file and its copy to names that are not in use. Returns the file's new path.
  std::string SetAside(SaveFile file) const;
  /// Writes `text` under a name that is not in use, and returns its path.
  std::string Keep(SaveFile file, std::string_view text) const;
  /// Puts the good copy in the file's place. Returns the path at which the file is kept.
  std::string Restore(SaveFile file) const;

  /// Removes the half-written files that a killed process left. Only the lock's holder may.
  void RemoveDrafts() const;

 private:
  std::string FreeStem(SaveFile file) const;

  std::string folder_;
};

}  // namespace tickclash::io
