#include "combat/verbs.hpp"

#include <array>

// Made by the build from the files in `combat/actions`. It includes each, and lists them in
// `kEveryAction`, so one that lacks a part does not compile.
#include "every_action.inc"

namespace tickclash {
namespace {

/// Those that `Verb` lists go to their places, and the others after them.
constexpr auto kVerbs = [] {
  auto verbs = engine::kEveryAction;
  auto next = std::count_if(verbs.begin(), verbs.end(),
                            [](const VerbDef& def) { return def.verb.has_value(); });
  for (const VerbDef& def : engine::kEveryAction) {
    verbs.at(def.verb ? static_cast<std::size_t>(*def.verb) : next++) = def;
  }
  return verbs;
}();

static_assert(kVerbs[static_cast<int>(Verb::kRun)].verb == Verb::kRun);

constexpr auto kVerbWords = [] {
  std::array<Keyword<Verb>, kVerbs.size()> words{};
  for (std::size_t index = 0; index < kVerbs.size(); ++index) {
    words.at(index) = {static_cast<Verb>(index), kVerbs.at(index).name, kVerbs.at(index).help};
  }
  return words;
}();

}  // namespace

template <>
std::span<const Keyword<Verb>> Keywords() {
  return kVerbWords;
}

std::span<const VerbDef> Verbs() { return kVerbs; }

std::optional<Verb> FindVerb(std::string_view name) {
  for (std::size_t index = 0; index < kVerbs.size(); ++index) {
    if (kVerbs[index].name == name) return static_cast<Verb>(index);
  }
  return std::nullopt;
}

}  // namespace tickclash
