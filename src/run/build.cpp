#include "run/build.hpp"

#include <stdexcept>

#include "run/flow/rooms.hpp"

namespace tickclash {
namespace {

std::vector<std::string> SplitBuild(std::string_view text) {
  std::vector<std::string> parts(1);
  for (const char letter : text) {
    if (letter == '/') {
      parts.emplace_back();
    } else {
      parts.back() +=
          letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
  }
  return parts;
}

template <class Def>
Id<Def> FindAmong(const Table<Def>& table, const std::vector<Id<Def>>& allowed,
                  const std::string& id, const std::string& what) {
  std::string known;
  for (const Id<Def> candidate : allowed) {
    if (SplitBuild(table[candidate].id).front() == id) return candidate;
    known += (known.empty() ? "" : ", ") + table[candidate].id;
  }
  throw std::invalid_argument("'" + id + "' is not " + what +
                              (known.empty() ? "; there is none" : "; choose from " + known));
}

}  // namespace

std::string BuildId(const Game& game, Build build) {
  const RunContent& run = game.run;
  return run.classes[build.primary].id + "/" + run.specializations[build.specialization].id + "/" +
         run.classes[build.secondary].id;
}

std::string BuildName(const Game& game, Build build) {
  const RunContent& run = game.run;
  return run.specializations[build.specialization].name + " (" + run.classes[build.primary].name +
         " and " + run.classes[build.secondary].name + ")";
}

Build ParseBuild(const Game& game, std::string_view text) {
  const RunContent& run = game.run;
  if (run.builds.empty()) throw std::invalid_argument("the content has no builds");
  const std::vector<std::string> parts = SplitBuild(text);
  if (parts.size() != 3) {
    throw std::invalid_argument("a build is CLASS/SPECIALIZATION/SECONDARY, such as " +
                                BuildId(game, run.builds.front()) + ", not '" + std::string(text) +
                                "'");
  }
  std::vector<ClassId> classes = run.classes.ids();
  Build build;
  build.primary = FindAmong(run.classes, classes, parts[0], "a class");
  const ClassDef& primary = run.classes[build.primary];
  build.specialization = FindAmong(run.specializations, primary.specializations, parts[1],
                                   "a specialization of " + primary.id);
  std::erase(classes, build.primary);
  build.secondary =
      FindAmong(run.classes, classes, parts[2], "a secondary class for " + primary.id);
  return build;
}

PlayerSetup StartingPlayer(const Game& game, Build build) {
  return PlayerOf(game, StartingState(game, {build}));
}

}  // namespace tickclash
