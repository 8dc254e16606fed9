#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/rules_text.hpp"

namespace tickclash::text {

/// A styled piece of a sentence.
class Words {
 public:
  Words() = default;
  explicit Words(std::string_view text, TextStyle style = TextStyle::kPlain) { Add(text, style); }

  Words& Add(std::string_view text, TextStyle style);
  Words& operator<<(std::string_view text) { return Add(text, TextStyle::kPlain); }
  Words& operator<<(const Words& more);
  /// Drops spaces from the end.
  Words& Trim();

  bool empty() const { return runs_.empty(); }
  const std::vector<TextRun>& runs() const { return runs_; }
  std::string Plain() const;

 private:
  std::vector<TextRun> runs_;
};

Words Number(std::int64_t value);
/// "a card", "an attack".
Words WithArticle(const Words& noun);
/// "Wisps", "Throwing Knives"; empty for a name whose plural is not plain.
std::string PluralName(std::string_view name);
/// The words after their first so many letters.
Words Without(const Words& words, std::size_t letters);
Words FirstLetters(const Words& words, std::size_t letters);
/// "a, b and c", where `last` is " and ".
Words Listed(const std::vector<Words>& items, std::string_view last = " and ");
Words Joined(const std::vector<Words>& items, std::string_view separator);
/// With a capital and a full stop. `words` must not be empty.
TextLine AsLine(const Words& words, bool inactive = false);

std::string Capitalized(std::string_view words);
/// `damage_dealt` as "damage dealt".
std::string Spaced(std::string_view id);
/// `iron_will` as "Iron Will".
std::string Titled(std::string_view id);
/// "1 tick", "5 ticks".
std::string TickWords(int ticks);

/// An entry's `name`. Without one it is made from the id, which a player should never see.
template <class Def>
std::string ShownName(const Def& def) {
  return def.name == def.id ? Titled(def.id) : def.name;
}

}  // namespace tickclash::text
