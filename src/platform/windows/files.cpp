#include "platform/files.hpp"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <tuple>

#include "platform/paths.hpp"
#include "platform/windows/system.hpp"

namespace tickclash::platform {
namespace {

void ExpectSuccess(DWORD error, const std::string& path, const char* action) {
  if (error != ERROR_SUCCESS) throw FileError(path, action + (": " + ErrorText(error)));
}

DWORD WriteAll(const OpenFile& file, std::string_view contents) {
  if (!file.is_open()) return file.error();
  constexpr std::size_t kMostAtOnce = 1U << 24U;
  for (DWORD written = 0; !contents.empty(); contents.remove_prefix(written)) {
    const auto size = static_cast<DWORD>(std::min(contents.size(), kMostAtOnce));
    if (!WriteFile(file.handle(), contents.data(), size, &written, nullptr)) return GetLastError();
  }
  return ERROR_SUCCESS;
}

DWORD WriteToDisk(const std::string& path, std::string_view contents) {
  const OpenFile file(path, GENERIC_WRITE, CREATE_ALWAYS);
  if (const DWORD error = WriteAll(file, contents)) return error;
  return FlushFileBuffers(file.handle()) ? ERROR_SUCCESS : GetLastError();
}

/// A file cannot be replaced while it is open, as it often is for a moment to a virus scanner.
DWORD MoveOver(const std::string& from, const std::string& to) {
  constexpr int kTries = 50;
  constexpr DWORD kPauseMilliseconds = 20;
  for (int tries = 1;; ++tries) {
    if (MoveFileExW(Wide(from).c_str(), Wide(to).c_str(),
                    MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
      return ERROR_SUCCESS;
    }
    const DWORD error = GetLastError();
    const bool in_use = error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION;
    if (!in_use || tries == kTries) return error;
    Sleep(kPauseMilliseconds);
  }
}

/// NUL, CON or a named pipe.
bool IsDevice(const std::string& path) { return AbsolutePath(path).starts_with("//./"); }

/// The file that a draft is renamed to.
std::string TargetOf(const std::string& path) {
  const DWORD attributes = GetFileAttributesW(Wide(path).c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES) return AbsolutePath(path);
  if ((attributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
    throw FileError(path, "cannot write: it is a folder");
  }
  if ((attributes & FILE_ATTRIBUTE_READONLY) != 0) {
    throw FileError(path, "cannot write: it is read-only");
  }
  return RealPath(path).value_or(AbsolutePath(path));
}

/// With a dot, so that a pack's loader passes over it, and distinct for each process.
std::string DraftPath(std::string target) {
  target.insert(target.rfind('/') + 1, ".");
  return target + "." + std::to_string(GetCurrentProcessId()) + ".tmp";
}

bool IsOneFile(HANDLE a, HANDLE b) {
  const auto identity = [](HANDLE file) -> std::optional<std::tuple<DWORD, DWORD, DWORD>> {
    BY_HANDLE_FILE_INFORMATION facts{};
    if (file == INVALID_HANDLE_VALUE || GetFileType(file) != FILE_TYPE_DISK ||
        !GetFileInformationByHandle(file, &facts) ||
        (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) {
      return std::nullopt;
    }
    return std::tuple(facts.dwVolumeSerialNumber, facts.nFileIndexHigh, facts.nFileIndexLow);
  };
  const auto first = identity(a);
  return first && first == identity(b);
}

}  // namespace

void MakeFolders(const std::string& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error) throw FileError(path, "cannot create the folder: " + error.message());
}

void ReplaceFile(const std::string& path, std::string_view contents) {
  if (IsDevice(path)) {
    return ExpectSuccess(WriteAll(OpenFile(path, GENERIC_WRITE), contents), path, "cannot write");
  }
  const std::string target = TargetOf(path);
  const std::string draft = DraftPath(target);
  DWORD error = WriteToDisk(draft, contents);
  if (error == ERROR_SUCCESS) error = MoveOver(draft, target);
  if (error != ERROR_SUCCESS) DeleteFileW(Wide(draft).c_str());
  ExpectSuccess(error, path, "cannot write");
}

void ExpectReplaceable(const std::string& path) {
  if (IsDevice(path)) return;
  const std::string target = TargetOf(path);
  const std::string draft = DraftPath(target);
  const DWORD error = OpenFile(draft, GENERIC_WRITE, CREATE_ALWAYS).error();
  ExpectSuccess(error, path, "cannot write in its folder");
  DeleteFileW(Wide(draft).c_str());
  // A spreadsheet holds its file open, and a name may have a letter that Windows forbids.
  const DWORD obstacle = OpenFile(target, DELETE).error();
  if (obstacle != ERROR_FILE_NOT_FOUND) ExpectSuccess(obstacle, path, "cannot write");
}

bool IsSameFile(const std::string& a, const std::string& b) {
  return !IsDevice(a) && !IsDevice(b) && IsOneFile(OpenFile(a).handle(), OpenFile(b).handle());
}

bool IsSameFile(const std::string& path, std::FILE* stream) {
  return !IsDevice(path) && IsOneFile(OpenFile(path).handle(), HandleOf(stream));
}

std::optional<FileLock> FileLock::TryAcquire(const std::string& path) {
  OpenFile file(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS);
  ExpectSuccess(file.error(), path, "cannot create the lock file");
  OVERLAPPED from_start{};
  if (LockFileEx(file.handle(), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                 &from_start)) {
    return FileLock(_open_osfhandle(reinterpret_cast<std::intptr_t>(file.Release()), _O_NOINHERIT));
  }
  const DWORD error = GetLastError();
  if (error != ERROR_LOCK_VIOLATION) ExpectSuccess(error, path, "cannot lock");
  return std::nullopt;
}

FileLock::FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

FileLock& FileLock::operator=(FileLock&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  return *this;
}

FileLock::~FileLock() {
  if (descriptor_ >= 0) _close(descriptor_);
}

}  // namespace tickclash::platform
