#include "io/save/pack_changes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/pack/pack.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

std::string ChangeOf(const PackStamp& was, const PackStamp& now) {
  return was.version == now.version || now.version.empty()
             ? fmt::format("{} has been changed.", PackTitle(was))
             : fmt::format("{} is now version {}.", PackTitle(was), now.version);
}

}  // namespace

std::vector<std::string> PackChanges(std::span<const PackStamp> saved,
                                     std::span<const PackStamp> loaded) {
  std::vector<std::string> changes;
  if (saved.empty() || loaded.empty()) return changes;
  if (saved[0].id != loaded[0].id) {
    changes.push_back(fmt::format("Its base pack is {}, not {}.", saved[0].name, loaded[0].name));
  }
  std::vector<const PackStamp*> left;
  for (const PackStamp& pack : loaded.subspan(1)) left.push_back(&pack);
  std::vector<const PackStamp*> matched;
  for (const PackStamp& was : saved.subspan(1)) {
    auto now = std::ranges::find(left, was.hash, &PackStamp::hash);
    if (now == left.end()) now = std::ranges::find(left, was.id, &PackStamp::id);
    if (now == left.end()) {
      changes.push_back(PackTitle(was) + " is not loaded.");
      continue;
    }
    if ((*now)->hash != was.hash) changes.push_back(ChangeOf(was, **now));
    matched.push_back(*now);
    left.erase(now);
  }
  for (const PackStamp* added : left) changes.push_back(PackTitle(*added) + " was not part of it.");
  if (!std::ranges::is_sorted(matched)) changes.emplace_back("Its packs were in another order.");
  return changes;
}

std::optional<SaveProblem> ProblemOfRun(const OpenedRun& opened, const Game& game) {
  using Kind = SaveProblem::Kind;
  if (opened.problem && opened.problem->kind != Kind::kMissingContent) return opened.problem;
  const std::vector<std::string> changes = PackChanges(opened.packs, game.content.packs);
  std::vector<std::string> paragraphs;
  if (!changes.empty()) {
    paragraphs.push_back("The run was saved with other packs. " + Join(changes, " "));
  }
  if (opened.problem) {
    paragraphs.push_back(opened.problem->message);
  } else if (!opened.losses.empty()) {
    paragraphs.push_back("It does not fit what is loaded now. " + Join(opened.losses, " "));
  }
  if (paragraphs.empty()) return std::nullopt;
  return SaveProblem{.kind = opened.problem ? Kind::kMissingContent : Kind::kOtherContent,
                     .message = Join(paragraphs, "\n\n"),
                     .packs = changes.empty() ? std::vector<PackStamp>{} : opened.packs};
}

}  // namespace tickclash::io
