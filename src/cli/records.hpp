#pragma once

#include <string>
#include <vector>

#include "cli/row_stream.hpp"
#include "cli/study.hpp"
#include "lab/played/tidy.hpp"

/// What the commands that read or write records share.
namespace tickclash::cli {

/// The files under these paths, which every rank must find alike. Throws if there are none, or if
/// one of them is `output`.
std::vector<std::string> RecordFilesOf(const Study& study, const std::vector<std::string>& paths,
                                       const OutputFile& output = {});

/// Makes a folder to write into. Throws UsageError if a pack would then take its files for its own.
void MakeOutputFolder(const std::string& option, const std::string& folder,
                      const io::LoadResult& loaded);

/// --format.
struct TidyOption {
  std::string name = "csv";

  Option& Declare(Options& options);
  lab::TidyFormat Format() const;
};

/// The four tables' files in a folder.
class TidyFiles {
 public:
  /// `option` is the one that named the folder.
  TidyFiles(const std::string& option, const std::string& folder, lab::TidyFormat format,
            const io::LoadResult& loaded);

  void Write(const lab::TidyLines& lines);
  void Flush();

 private:
  std::vector<RowStream> streams_;
};

/// One record, with the content to play it in.
struct RecordInContent {
  io::RecordedRun record;
  io::LoadResult loaded;
};

/// The content is that which the options give, unless the record's own can be had by adding its
/// `--set`s and mods from the data folder. Throws std::runtime_error if the record cannot be read.
RecordInContent OpenRecord(const std::string& path, const ContentOptions& content,
                           const DataDirOption& data_dir);

}  // namespace tickclash::cli
