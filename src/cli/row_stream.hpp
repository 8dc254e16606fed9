#pragma once

#include <cstdio>
#include <memory>
#include <string>

namespace tickclash::cli {

/// Takes rows as they come, since there may be more than fit in memory. All of it throws
/// platform::FileError.
class RowStream {
 public:
  /// An empty path is standard output.
  explicit RowStream(std::string path);

  void Write(const std::string& rows);
  void Flush();

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  std::FILE* stream() const { return file_ ? file_.get() : stdout; }
  void Check(bool sound) const;

  std::string path_;
  std::unique_ptr<std::FILE, Close> file_;
};

}  // namespace tickclash::cli
