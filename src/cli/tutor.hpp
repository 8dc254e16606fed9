#pragma once

#include <optional>
#include <string>

#include "cli/study.hpp"
#include "lab/learn/lesson.hpp"

namespace tickclash::cli {

/// Sees to it that the bots know a study's content: from the base pack's file, from the cache, or
/// by having them learn it. All ranks go by what the first one has.
class Tutor {
 public:
  struct Wishes {
    bool afresh = false;  ///< Whatever is known, and whatever the cache holds.
    std::optional<std::int64_t> fights;
    bool only_fights = false;  ///< No runs will be played.
  };

  Tutor(Study& study, Wishes wishes) : study_(study), wishes_(wishes) {}

  /// For `LoadRequest::learned`. It is empty if what the content came with will do, or if Ctrl-C
  /// cut the learning short.
  std::optional<std::string> Teach(const io::LoadRequest& request, const io::LoadResult& loaded);

  /// The fights that have been played to learn from.
  std::int64_t fights() const { return fights_; }

 private:
  bool Needs(const lab::Lesson& lesson) const;
  std::string FromLeader(std::string own) const;
  std::optional<std::string> Obtain(const io::LoadResult& loaded, const std::string& known);
  void Keep(const std::string& path, const std::string& learned);

  Study& study_;
  Wishes wishes_;
  std::int64_t fights_ = 0;
};

}  // namespace tickclash::cli
