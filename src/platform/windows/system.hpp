#pragma once

#include <io.h>
#include <windows.h>

#include <cstdio>
#include <filesystem>
#include <string>
#include <system_error>
#include <utility>

// The name of a function of ours.
#undef ReplaceFile

/// What the files of this folder share.
namespace tickclash::platform {

inline std::wstring Wide(const std::string& text) { return std::filesystem::path(text).wstring(); }
inline std::string Narrow(const std::wstring& text) { return std::filesystem::path(text).string(); }

inline HANDLE HandleOf(std::FILE* stream) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

inline std::string ErrorText(DWORD error) {
  return std::system_category().message(static_cast<int>(error));
}

/// Calls one of the functions that fill a buffer with a path, or else say how large it must be.
/// Empty if that fails.
template <typename Fill>
std::wstring FilledPath(Fill fill) {
  std::wstring path(MAX_PATH, L'\0');
  DWORD size = 0;
  while ((size = fill(path.data(), static_cast<DWORD>(path.size()))) >= path.size()) {
    path.resize(std::size_t{size} * 2);
  }
  path.resize(size);
  return path;
}

/// A file or folder, open in a way that keeps nobody else from it.
class OpenFile {
 public:
  /// With no access, it can still be asked about.
  explicit OpenFile(const std::string& path, DWORD access = 0, DWORD disposition = OPEN_EXISTING)
      : handle_(CreateFileW(Wide(path).c_str(), access,
                            FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                            disposition, access == 0 ? FILE_FLAG_BACKUP_SEMANTICS : 0, nullptr)),
        error_(is_open() ? ERROR_SUCCESS : GetLastError()) {}
  OpenFile(const OpenFile&) = delete;
  OpenFile& operator=(const OpenFile&) = delete;
  ~OpenFile() {
    if (is_open()) CloseHandle(handle_);
  }

  bool is_open() const { return handle_ != INVALID_HANDLE_VALUE; }
  /// Why it is not open.
  DWORD error() const { return error_; }
  HANDLE handle() const { return handle_; }
  HANDLE Release() { return std::exchange(handle_, INVALID_HANDLE_VALUE); }

 private:
  HANDLE handle_;
  DWORD error_;
};

}  // namespace tickclash::platform
