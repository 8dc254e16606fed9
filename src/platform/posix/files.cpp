#include "platform/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

namespace tickclash::platform {
namespace {

constexpr mode_t kNewFileMode = 0666;
constexpr mode_t kPermissionBits = 0777;
constexpr int kDraftFlags = O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW;

[[noreturn]] void FailWithErrno(const std::string& path, const char* action) {
  const std::error_code error(errno, std::generic_category());
  throw FileError(path, action + (": " + error.message()));
}

class OpenFile {
 public:
  OpenFile(const std::filesystem::path& path, int flags)
      : descriptor_(open(path.c_str(), flags | O_CLOEXEC, kNewFileMode)) {}
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() {
    if (is_open()) close(descriptor_);
  }

  bool is_open() const { return descriptor_ >= 0; }
  int descriptor() const { return descriptor_; }

  bool Write(std::string_view contents) const {
    while (!contents.empty()) {
      const ssize_t written = write(descriptor_, contents.data(), contents.size());
      if (written < 0 && errno != EINTR) return false;
      if (written > 0) contents.remove_prefix(written);
    }
    return true;
  }

 private:
  int descriptor_;
};

/// Hidden, so that a pack's loader passes over it, and distinct for each process.
std::filesystem::path DraftPath(const std::filesystem::path& target) {
  return target.parent_path() /
         ("." + target.filename().string() + "." + std::to_string(getpid()) + ".tmp");
}

/// The file that a draft is renamed to.
std::filesystem::path TargetOf(const std::string& path, bool exists) {
  // A rename would get past a read-only file's protection.
  if (exists && access(path.c_str(), W_OK) != 0) FailWithErrno(path, "cannot write");
  std::error_code error;
  std::filesystem::path target =
      exists ? std::filesystem::canonical(path, error) : std::filesystem::absolute(path, error);
  if (error) throw FileError(path, "cannot write: " + error.message());
  return target;
}

/// In a sticky folder such as /tmp, only an owner may rename over a file.
bool IsKeptBySticky(const struct stat& file, const std::filesystem::path& folder_path) {
  struct stat folder{};
  const uid_t user = geteuid();
  return stat(folder_path.c_str(), &folder) == 0 && (folder.st_mode & S_ISVTX) != 0 && user != 0 &&
         user != file.st_uid && user != folder.st_uid;
}

bool LeadsTo(const std::string& path, const struct stat& file) {
  struct stat other{};
  return S_ISREG(file.st_mode) && stat(path.c_str(), &other) == 0 && other.st_dev == file.st_dev &&
         other.st_ino == file.st_ino;
}

}  // namespace

void MakeFolders(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw FileError(path, "cannot create the folder: " + error.message());
}

void ReplaceFile(const std::string& path, std::string_view contents) {
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    const OpenFile stream(path, O_WRONLY);
    if (!stream.is_open() || !stream.Write(contents)) FailWithErrno(path, "cannot write");
    return;
  }
  const std::filesystem::path target = TargetOf(path, exists);
  const std::filesystem::path draft_path = DraftPath(target);
  const OpenFile draft(draft_path, kDraftFlags);
  if (!draft.is_open()) FailWithErrno(path, "cannot write");
  // Some file systems have no permissions, which is no reason to lose a save.
  if (exists) fchmod(draft.descriptor(), old.st_mode & kPermissionBits);
  if (!draft.Write(contents) || fsync(draft.descriptor()) != 0 ||
      rename(draft_path.c_str(), target.c_str()) != 0) {
    const int cause = errno;
    unlink(draft_path.c_str());
    errno = cause;
    FailWithErrno(path, "cannot write");
  }
  // The rename is on the disk only once its folder is.
  const OpenFile folder(target.parent_path(), O_RDONLY | O_DIRECTORY);
  if (folder.is_open()) fsync(folder.descriptor());
}

void ExpectReplaceable(const std::string& path) {
  struct stat old{};
  const bool exists = stat(path.c_str(), &old) == 0;
  if (exists && S_ISDIR(old.st_mode)) throw FileError(path, "cannot write: Is a directory");
  if (!exists && errno != ENOENT) FailWithErrno(path, "cannot write");
  if (exists && !S_ISREG(old.st_mode)) {
    // Opening a pipe would wait for its reader, and closing it would end the reading.
    if (access(path.c_str(), W_OK) != 0) FailWithErrno(path, "cannot write");
    return;
  }
  const std::filesystem::path target = TargetOf(path, exists);
  const std::filesystem::path draft_path = DraftPath(target);
  if (!OpenFile(draft_path, kDraftFlags).is_open())
    FailWithErrno(path, "cannot write in its folder");
  unlink(draft_path.c_str());
  if (exists && IsKeptBySticky(old, target.parent_path())) {
    throw FileError(path, "cannot write: only its owner may replace it");
  }
}

bool IsSameFile(const std::string& a, const std::string& b) {
  struct stat file{};
  return stat(b.c_str(), &file) == 0 && LeadsTo(a, file);
}

bool IsSameFile(const std::string& path, std::FILE* stream) {
  struct stat file{};
  return fstat(fileno(stream), &file) == 0 && LeadsTo(path, file);
}

std::optional<FileLock> FileLock::TryAcquire(const std::string& path) {
  FileLock lock(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, kNewFileMode));
  if (lock.descriptor_ < 0) FailWithErrno(path, "cannot create the lock file");
  if (flock(lock.descriptor_, LOCK_EX | LOCK_NB) == 0) return lock;
  if (errno != EWOULDBLOCK) FailWithErrno(path, "cannot lock");
  return std::nullopt;
}

FileLock::FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

FileLock& FileLock::operator=(FileLock&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  return *this;
}

FileLock::~FileLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

}  // namespace tickclash::platform
