#include "io/load/faction_slips.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

constexpr std::string_view kListedFaction = "listed faction";
constexpr std::string_view kTwiceListedFaction = "twice listed faction";

/// Stricter than Closest, since `rats` and `bats`, `team_a` and `team_b`, or `monsters` and
/// `sea_monsters` may well all be meant.
bool IsSlipFor(std::string_view word, std::string_view meant) {
  constexpr std::size_t kShortestTold = 5;
  if (meant.size() < kShortestTold || word == meant || word[0] != meant[0]) return false;
  const auto same = std::mismatch(word.begin(), word.end(), meant.begin(), meant.end());
  const std::size_t start = same.first - word.begin();
  if (word[start - 1] == '_' && start + 1 == word.size()) return false;
  word.remove_prefix(start);
  meant.remove_prefix(start);
  if (word.empty() && meant == "es") return true;
  while (!word.empty() && !meant.empty() && word.back() == meant.back()) {
    word.remove_suffix(1);
    meant.remove_suffix(1);
  }
  const bool numbered = std::any_of(word.begin(), word.end(), IsDigit) ||
                        std::any_of(meant.begin(), meant.end(), IsDigit);
  const bool swapped = word.size() == 2 && meant == std::string{word[1], word[0]};
  return !numbered && (swapped || (word.size() <= 1 && meant.size() <= 1));
}

/// The ids of `trusted` are taken to be spelt right, unless they are close to a built-in faction.
void WarnOfFactionSlip(const Node& name, std::string_view trusted, Reader& reader) {
  const std::string word = Fold(Trim(name.text()));
  std::vector<std::string> known = {"heroes", "monsters"};
  if (word == known[0] || word == known[1]) return;
  const Names& others = reader.Ids(trusted);
  if (!others.Find(word)) known.insert(known.end(), others.all().begin(), others.all().end());
  for (const std::string& meant : known) {
    if (!IsSlipFor(word, meant)) continue;
    reader.Warning(
        name, fmt::format("{} is a faction of its own, apart from {}", Quoted(word), Quoted(meant)),
        fmt::format("did you mean {}?", Quoted(meant)));
    return;
  }
}

}  // namespace

void CheckListedFaction(const Node& name, Reader& reader) {
  const std::string word = Fold(Trim(name.text()));
  const bool again = reader.Ids(kListedFaction).Find(word).has_value();
  reader.Ids(again ? kTwiceListedFaction : kListedFaction).Add(word);
  reader.AfterLinking([name, &reader] { WarnOfFactionSlip(name, kTwiceListedFaction, reader); });
}

void CheckEffectsFaction(const Node& name, Reader& reader) {
  reader.AfterLinking([name, &reader] { WarnOfFactionSlip(name, kListedFaction, reader); });
}

}  // namespace tickclash::io
