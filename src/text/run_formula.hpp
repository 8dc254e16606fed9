#pragma once

#include <map>
#include <string>

#include "defs/content.hpp"
#include "defs/run/effect.hpp"

namespace tickclash::text {

/// Words for the expressions, conditions and filters of run effects, in lower case.
class RunFormulas {
 public:
  RunFormulas(const Content& content, const RunNames& names) : content_(content), names_(names) {}

  /// "30% of max health + 2".
  std::string Of(const Expression& expression) const;
  /// "at least 50 gold and Whetstone"; empty for a condition that always holds.
  std::string Of(const Condition& condition) const;
  /// "rare attack", "card that is not a curse". `plain` is the noun if the filter gives none.
  std::string Noun(const Filter& filter, bool plural = false,
                   const std::string& plain = "card") const;

  /// From now on the variable is spoken of in these words.
  void Call(VarId var, std::string words) { vars_[var] = std::move(words); }

  /// An id as words: `lost_key` is "lost key".
  static std::string Unslugged(std::string id);
  /// "a curse", "an attack".
  static std::string WithArticle(const std::string& noun);

 private:
  std::string Of(const Variable& variable) const;
  std::string OfRun(const Variable& variable) const;
  std::string Of(const Comparison& comparison) const;

  const Content& content_;
  const RunNames& names_;
  std::map<VarId, std::string> vars_;
};

}  // namespace tickclash::text
