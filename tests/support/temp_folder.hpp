#pragma once

#include <string>
#include <string_view>

namespace tickclash::test {

/// A whole file. Throws if it cannot be read.
std::string ReadFile(const std::string& path);

/// A new, empty folder that is removed with all in it.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  /// The absolute path of the folder, or of something in it.
  std::string Path(std::string_view relative = {}) const;

  /// Writes the bytes as they are, making folders as needed, and returns the absolute path.
  std::string Write(std::string_view relative, std::string_view contents) const;
  std::string Read(std::string_view relative) const { return ReadFile(Path(relative)); }
  bool Has(std::string_view relative) const;

 private:
  std::string path_;
};

}  // namespace tickclash::test
