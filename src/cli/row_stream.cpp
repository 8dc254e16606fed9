#include "cli/row_stream.hpp"

#include <cerrno>
#include <cstring>

#include "platform/files.hpp"

namespace tickclash::cli {

RowStream::RowStream(std::string path) : path_(std::move(path)) {
  if (path_.empty() || platform::IsSameFile(path_, stdout)) return;
  file_.reset(std::fopen(path_.c_str(), "wb"));
  Check(file_ != nullptr);
}

void RowStream::Write(const std::string& rows) {
  Check(std::fwrite(rows.data(), 1, rows.size(), stream()) == rows.size());
}

void RowStream::Flush() { Check(std::fflush(stream()) == 0); }

void RowStream::Check(bool sound) const {
  if (sound) return;
  throw platform::FileError(path_.empty() ? "standard output" : path_, std::strerror(errno));
}

}  // namespace tickclash::cli
