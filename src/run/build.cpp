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
  return run.classes[build.primary].id + "/" + run.specializations[build.specialization].id +
         (build.HasSecondary() ? "/" + run.classes[build.secondary].id : "");
}

std::string BuildName(const Game& game, Build build) {
  return game.run.specializations[build.specialization].name + " (" + ClassNames(game, build) + ")";
}

std::string ClassNames(const Game& game, Build build) {
  const Table<ClassDef>& classes = game.run.classes;
  return classes[build.primary].name +
         (build.HasSecondary() ? " and " + classes[build.secondary].name : "");
}

Build ParseBuild(const Game& game, std::string_view text) {
  const RunContent& run = game.run;
  if (run.builds.empty()) throw std::invalid_argument("the content has no builds");
  const std::vector<std::string> parts = SplitBuild(text);
  const bool paired = run.builds.front().HasSecondary();
  if (parts.size() != (paired ? 3U : 2U)) {
    const std::string form = paired ? "a build is CLASS/SPECIALIZATION/SECONDARY"
                                    : "with one class, a build is CLASS/SPECIALIZATION";
    throw std::invalid_argument(form + ", such as " + BuildId(game, run.builds.front()) +
                                ", not '" + std::string(text) + "'");
  }
  std::vector<ClassId> classes = run.classes.ids();
  Build build;
  build.primary = FindAmong(run.classes, classes, parts[0], "a class");
  const ClassDef& primary = run.classes[build.primary];
  build.specialization = FindAmong(run.specializations, primary.specializations, parts[1],
                                   "a specialization of " + primary.id);
  if (!paired) return {build.primary, build.specialization, build.primary};
  std::erase(classes, build.primary);
  build.secondary =
      FindAmong(run.classes, classes, parts[2], "a secondary class for " + primary.id);
  return build;
}

PlayerSetup StartingPlayer(const Game& game, Build build) {
  return PlayerOf(game, StartingState(game, {build}));
}

}  // namespace tickclash
