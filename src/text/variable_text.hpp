#pragma once

#include <string>

#include "text/template.hpp"

namespace tickclash::text {

/// "at least 3", for the {n} of a test.
struct Bound {
  Words words;
  bool is_one = false;
};

/// The ways to say one variable. Those that its words do not allow are empty.
class VariableWords {
 public:
  VariableWords(const Voice& voice, const Variable& variable);

  /// "your block", "the number of cards in your hand".
  Words Noun() const;
  /// "card in your hand", or "cards in your hand".
  Words Each(bool singular = true) const;
  /// "you hold at least 3 cards".
  Words Test(const Bound& bound) const;
  /// "the target is not staggered".
  Words Whether(bool is) const;
  /// "costing at least 9".
  Words Which(const Bound& bound) const;

  /// What follows its name: "attack", "Poison".
  Words Argument(bool singular) const;

  /// The unlabelled template for none.
  bool Has(std::string_view label = {}) const { return !Part(words_, label).empty(); }
  bool IsFlag() const;
  /// Whose variable it is.
  const Person& person() const { return person_; }

 private:
  std::string WordsOfVar() const;
  Words Say(std::string_view pattern, Grammar grammar, const Bound& bound = {}) const;
  std::optional<Words> Gap(std::string_view gap, Grammar& grammar) const;
  std::optional<Words> CardGap(std::string_view gap) const;

  const Voice& voice_;
  Variable variable_;
  Person person_;
  std::string words_;
  bool is_past_ = false;  ///< A `let` has kept it.
};

/// The name of a counter, with its tooltip.
Words CounterName(const Voice& voice, CounterId counter);

}  // namespace tickclash::text
