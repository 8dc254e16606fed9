#pragma once

#include <string>
#include <string_view>

#include "text/rules_text.hpp"

namespace tickclash::text {

/// Builds one line of rules text, and notes the keywords that it uses.
class Sentence {
 public:
  Sentence(const Content& content, RulesText& text) : content_(content), text_(text) {}

  const Content& content() const { return content_; }

  Sentence& operator<<(std::string_view words) { return Add(words, TextStyle::kPlain); }
  Sentence& Add(std::string_view words, TextStyle style);
  Sentence& Number(int value) { return Add(std::to_string(value), TextStyle::kNumber); }
  /// "1 tick", "5 ticks".
  Sentence& Count(int value, std::string_view noun);

  /// Writes `words` as a keyword, which the glossary explains under `term`.
  Sentence& Keyword(std::string_view words, std::string_view term, std::string_view meaning);
  Sentence& Status(StatusId status);
  Sentence& Card(CardId card);

  /// The line so far, without styles.
  std::string Words() const;

  /// Capitalises the line, gives it a full stop and adds it to the text.
  void End(bool inactive = false);

 private:
  void Explain(GlossaryItem item);

  const Content& content_;
  RulesText& text_;
  TextLine line_;
};

std::string Capitalized(std::string_view words);
/// `damage_dealt` as "damage dealt".
std::string Spaced(std::string_view id);

}  // namespace tickclash::text
