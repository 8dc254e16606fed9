#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace tickclash::io {

/// The oldest records make way once there are more than this, or they are larger together.
struct ShelfBound {
  std::size_t files = 500;
  std::uintmax_t bytes = 50'000'000;
};

/// The folder records/ in a data folder. Files that the game did not name are left alone.
class RecordShelf {
 public:
  explicit RecordShelf(const std::string& data_dir, ShelfBound bound = {})
      : folder_(data_dir + "/records"), bound_(bound) {}

  const std::string& folder() const { return folder_; }
  /// Oldest first.
  std::vector<std::string> Paths() const;
  /// The run's newest file, if it has one.
  std::optional<std::string> Find(std::uint64_t key) const;

  /// Writes a new file, drops those past the bound, and returns its path. Throws FileError.
  std::string Add(std::uint64_t key, const std::string& text) const;
  /// Copies every record into a folder, and returns how many there are. Throws FileError.
  std::size_t Export(const std::string& folder) const;

 private:
  void Trim() const;

  std::string folder_;
  ShelfBound bound_;
};

}  // namespace tickclash::io
