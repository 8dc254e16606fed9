#pragma once

#include <cstdio>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace tickclash::platform {

/// A file or folder could not be used. `what()` is "PATH: CAUSE".
class FileError : public std::runtime_error {
 public:
  FileError(const std::string& path, const std::string& cause)
      : std::runtime_error(path + ": " + cause), path_size_(path.size()) {}

  std::string_view path() const { return {what(), path_size_}; }
  std::string_view cause() const { return what() + path_size_ + 2; }

 private:
  std::size_t path_size_;
};

/// Makes the folder and its parents unless they exist. Throws FileError.
void MakeFolders(const std::string& path);

/// Makes `contents` the file's contents, all at once: after a crash, a power cut or an error the
/// file is either the old one or the new one. Follows a symbolic link, keeps the old file's
/// permissions, and writes straight into a pipe or device. Throws FileError.
void ReplaceFile(const std::string& path, std::string_view contents);

/// Throws now the FileError that ReplaceFile would throw for want of a folder or of permission. It
/// leaves nothing behind.
void ExpectReplaceable(const std::string& path);

/// Whether both lead to one regular file, by whatever links.
bool IsSameFile(const std::string& a, const std::string& b);
bool IsSameFile(const std::string& path, std::FILE* stream);

/// An advisory lock on a file, which the system releases however its process ends.
class FileLock {
 public:
  /// Creates the file if need be. Empty if somebody else holds the lock. Throws FileError.
  static std::optional<FileLock> TryAcquire(const std::string& path);

  FileLock(FileLock&& other) noexcept;
  FileLock& operator=(FileLock&& other) noexcept;
  ~FileLock();

 private:
  explicit FileLock(int descriptor) : descriptor_(descriptor) {}

  int descriptor_;
};

}  // namespace tickclash::platform
