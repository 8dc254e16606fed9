#include "text/sentence.hpp"

#include <algorithm>

namespace tickclash::text {

Sentence& Sentence::Add(std::string_view words, TextStyle style) {
  if (words.empty()) return *this;
  if (!line_.runs.empty() && line_.runs.back().style == style) {
    line_.runs.back().text += words;
  } else {
    line_.runs.push_back({std::string(words), style});
  }
  return *this;
}

Sentence& Sentence::Count(int value, std::string_view noun) {
  return Number(value) << " " << noun << (value == 1 ? "" : "s");
}

Sentence& Sentence::Keyword(std::string_view words, std::string_view term,
                            std::string_view meaning) {
  Explain({.term = Capitalized(term), .meaning = std::string(meaning)});
  return Add(words, TextStyle::kKeyword);
}

Sentence& Sentence::Status(StatusId status) {
  const StatusDef& def = content_.statuses[status];
  Explain({.term = def.name, .art = def.art, .status = status});
  return Add(def.name, TextStyle::kKeyword);
}

Sentence& Sentence::Card(CardId card) {
  const CardDef& def = content_.cards[card];
  Explain({.term = def.name, .card = card});
  return Add(def.name, TextStyle::kKeyword);
}

std::string Sentence::Words() const {
  std::string words;
  for (const TextRun& run : line_.runs) words += run.text;
  return words;
}

void Sentence::End(bool inactive) {
  if (line_.runs.empty()) return;
  line_.runs.front().text = Capitalized(line_.runs.front().text);
  if (line_.runs.back().text.back() != '.') *this << ".";
  line_.inactive = inactive;
  text_.lines.push_back(std::exchange(line_, {}));
}

void Sentence::Explain(GlossaryItem item) {
  const bool known =
      std::any_of(text_.glossary.begin(), text_.glossary.end(),
                  [&](const GlossaryItem& other) { return other.term == item.term; });
  if (!known) text_.glossary.push_back(std::move(item));
}

std::string Capitalized(std::string_view words) {
  std::string text(words);
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z')
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

std::string Spaced(std::string_view id) {
  std::string text(id);
  std::replace(text.begin(), text.end(), '_', ' ');
  return text;
}

}  // namespace tickclash::text
