#pragma once

#include <memory>

#include "cli/shared_options.hpp"
#include "io/load.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::cli {

io::LoadRequest ToRequest(const ContentOptions& options);

/// Prints the problems to standard error. Throws UsageError if one lies in a --set.
void ReportProblems(const io::LoadResult& result);

/// Loads the content and reports its problems. Throws if there is any error, so the result always
/// holds a game.
io::LoadResult LoadContent(const io::LoadRequest& request);
io::LoadResult LoadContent(const ContentOptions& options);

/// The wrong call of naming a `noun` that is none of `known`, with a suggestion.
UsageError UnknownId(std::string_view noun, std::string_view id,
                     const std::vector<std::string>& known);

/// The entry that the user named, in any letter case. Throws UnknownId.
template <class Def>
Id<Def> FindById(const Table<Def>& table, std::string_view id, std::string_view noun) {
  std::vector<std::string> known;
  for (const Id<Def> listed : table.ids()) {
    if (io::SameWord(table[listed].id, id)) return listed;
    known.push_back(table[listed].id);
  }
  throw UnknownId(noun, id, known);
}

}  // namespace tickclash::cli
