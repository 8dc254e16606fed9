#pragma once

#include <string>

#include "io/load.hpp"

namespace tickclash::cli {

/// A file that the user asks a command to write.
struct OutputFile {
  std::string option;     ///< "--out".
  std::string path;       ///< Empty if none was asked for.
  bool in_place = false;  ///< It is opened before the work, and not replaced after it.
};

/// Every command that writes a file calls this between loading and working. Throws UsageError if,
/// by any path or link, the file is one that the content is made of, one that the game keeps in
/// `data_dir`, or the one that the command prints to; and FileError if it could not be written.
void ExpectSafeOutput(const OutputFile& output, const io::LoadResult& loaded,
                      const std::string& data_dir = {});

}  // namespace tickclash::cli
