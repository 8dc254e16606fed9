#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "io/record/retrace.hpp"
#include "lab/batch/runner.hpp"
#include "output/json.hpp"

/// Records from any number of files and folders, sorted out.
namespace tickclash::lab {

/// The files to read for these paths, in order. A folder gives its YAML at any depth, and a data
/// folder only that in records/. Throws platform::FileError for a path that is not there.
std::vector<std::string> FindRecordFiles(const std::vector<std::string>& paths);

/// How runs ended.
struct Endings {
  std::int64_t won = 0;
  std::int64_t lost = 0;
  std::int64_t abandoned = 0;
  std::int64_t unfinished = 0;

  void Add(RunOutcome outcome);
  std::int64_t runs() const { return won + lost + abandoned + unfinished; }
};

/// Records that cannot be played again with the content that is loaded.
struct OtherContent {
  std::string content;
  std::string group;
  std::string example;  ///< One of the files.
  Endings endings;
};

struct Collection {
  struct Entry {
    std::string path;
    std::string group;
    bool partial = false;
  };

  std::int64_t files = 0;
  std::vector<Entry> runs;  ///< Of this content, each once.
  std::vector<OtherContent> others;
  std::int64_t duplicates = 0;
  std::vector<std::string> damaged;  ///< Each names its file and the cause.
};

/// The group of people who played standard runs without help.
inline constexpr const char* kPeople = "people";

/// Whose runs these are counted with: "people", "people, assisted", "bot: planner".
std::string GroupOf(const io::RecordedRun& record);

/// Of several copies of one run, that which got furthest counts.
Collection Collect(Runner& runner, const Game& game, const std::vector<std::string>& files);

/// One of a collection's runs, read again.
struct CollectedRun {
  /// Throws std::runtime_error if the file has been spoilt since.
  CollectedRun(const Game& game, const std::string& path);

  io::RecordedRun record;
  io::RetracedRun retraced;
};

/// A line for each thing that was left out.
std::string LeftOutText(const Collection& collection);
Json ToJson(const Endings& endings);
Json ToJson(const Collection& collection);

}  // namespace tickclash::lab
