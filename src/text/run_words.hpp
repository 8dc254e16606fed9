#pragma once

#include <optional>
#include <string>
#include <vector>

#include "text/run_formula.hpp"

namespace tickclash::text {

/// Words for the run effects of one list, taken in order: in lower case, without a full stop, and
/// empty for bookkeeping.
class RunEffectText {
 public:
  RunEffectText(const Content& content, const RunNames& names)
      : content_(content), names_(names), formulas_(content, names) {}

  /// As written, with conditions and chances.
  std::string Of(const std::vector<RunEffect>& effects);
  /// `value` stands for the effect's own.
  std::string Of(const RunEffect& effect, const std::optional<std::string>& value = {});
  /// "heal 12": what it does as things stand, summed over its targets, without condition or chance.
  std::string Doing(const RunEffect& effect, int amount);

 private:
  /// How much, in words.
  struct Amount {
    std::string words;
    bool is_number = true;
    bool settled = false;  ///< It is what will happen, and for a counter how many cards.

    std::string Of(std::string_view what) const;
    bool IsOne() const { return words == "1" || words == "0"; }
  };

  std::string Bare(const RunEffect& effect, const Amount& amount);
  std::string Shaping(const RunEffect& effect);
  std::string Health(const RunEffect& effect, const Amount& amount) const;
  std::string NewCards(const RunEffect& effect, const Amount& amount) const;
  std::string Picked(const RunEffect& effect, const Amount& count) const;
  std::string DeckCards(const RunEffect& effect, const Amount& amount) const;
  std::string Relics(const RunEffect& effect, const Amount& amount) const;
  std::string Items(const RunEffect& effect, const Amount& amount) const;
  std::string Things(const Amount& count, const Filter& filter, const std::string& adjective = {},
                     const std::string& plain = "card") const;

  const Content& content_;
  const RunNames& names_;
  RunFormulas formulas_;
};

/// The words of a `run` effect that is written in a fight. `value` stands for the effect's own.
std::string WordsOfDeed(const Content& content, const RunEffect& effect,
                        const std::optional<std::string>& value = {});

/// "remove", "upgrade", "transform", "copy" or "mark".
std::string_view DeckVerbWord(RunVerb verb);

}  // namespace tickclash::text
