#include "text/terms.hpp"

#include <algorithm>
#include <functional>

#include "defs/vocabulary.hpp"
#include "text/keyword_text.hpp"

namespace tickclash::text {
namespace {

bool IsDigit(char letter) { return letter >= '0' && letter <= '9'; }

/// Bytes past ASCII are parts of letters.
bool IsInWord(char letter) {
  return IsDigit(letter) || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         static_cast<unsigned char>(letter) > 127;
}

/// The length of `term`, or of its plural, if the text opens with that whole word; else 0.
std::size_t LengthOfTerm(std::string_view text, std::string_view term) {
  if (term.empty() || !text.starts_with(term)) return 0;
  const std::size_t length = term.size() + (text.substr(term.size()).starts_with('s') ? 1 : 0);
  return length < text.size() && IsInWord(text[length]) ? 0 : length;
}

/// "12", "1.5", "40%".
std::size_t LengthOfNumber(std::string_view text) {
  std::size_t length = 0;
  const auto is_digit_at = [&](std::size_t at) { return at < text.size() && IsDigit(text[at]); };
  while (is_digit_at(length) || (length > 0 && is_digit_at(length + 1) && text[length] == '.'))
    ++length;
  return length + (length > 0 && text.substr(length).starts_with('%') ? 1 : 0);
}

/// Finds the longest term with which a text opens.
class TermFinder {
 public:
  TermFinder(const Voice& voice, std::string_view text) : voice_(voice), text_(text) {}

  /// Its length, or 0. A capital that opens a sentence is no sign of a name.
  std::size_t Explain(bool opens_sentence) {
    Page& page = *voice_.page;
    for (const GlossaryItem& item : page.text.glossary) {
      const std::string word(text_.substr(0, item.term.size()));
      if (item.IsName() ? word == item.term : Capitalized(word) == item.term) Try(word, [] {});
    }
    for (const std::string_view term : {"armor shield", "block", "delay", "poise", "recovery"}) {
      const auto explain = [&page, term] { page.Term(term); };
      Try(term, explain);
      Try(Capitalized(term), explain);
    }
    Try("Wind-up", [&page] { page.Term("wind-up"); });
    if (text_.front() < 'a' || text_.front() > 'z') TryNames(opens_sentence);
    if (explain_) explain_();
    return length_;
  }

 private:
  void TryNames(bool opens_sentence) {
    Page& page = *voice_.page;
    const Content& content = page.content;
    for (const KeywordId id : content.keywords.ids()) {
      Try(ShownName(content.keywords[id]), [this, id] { ExplainKeyword(voice_, id); });
    }
    if (opens_sentence) return;
    for (const Keyword<Trait>& trait : Keywords<Trait>())
      Try(Capitalized(trait.name), [&page, trait] { page.Name(trait.value); });
    for (std::size_t at = 0; const StatusDef& status : content.statuses) {
      const auto id = StatusId::At(at++);
      if (status.kind != StatusKind::kHidden && id != voice_.status)
        Try(ShownName(status), [&page, id] { page.Name(id); });
    }
    for (std::size_t at = 0; const CardDef& card : content.cards) {
      const auto id = CardId::At(at++);
      if (&card != voice_.card && !card.upgrade_of)
        Try(ShownName(card), [&page, id] { page.Name(id); });
    }
  }

  template <class Explainer>
  void Try(std::string_view term, const Explainer& explain) {
    const std::size_t length = LengthOfTerm(text_, term);
    if (length <= length_) return;
    length_ = length;
    explain_ = explain;
  }

  const Voice& voice_;
  std::string_view text_;
  std::size_t length_ = 0;
  std::function<void()> explain_;
};

void AddWithTerms(const Voice& voice, std::string_view text, Words& out) {
  while (!text.empty()) {
    TextStyle style = TextStyle::kNumber;
    std::size_t length = LengthOfNumber(text);
    if (length == 0 && IsInWord(text.front())) {
      const bool opens = out.empty() || out.runs().back().text.ends_with(". ");
      style = TextStyle::kKeyword;
      length = TermFinder(voice, text).Explain(opens);
    }
    if (length == 0) {
      style = TextStyle::kPlain;
      length = std::max<std::size_t>(1, std::ranges::find_if_not(text, IsInWord) - text.begin());
    }
    out.Add(text.substr(0, length), style);
    text.remove_prefix(length);
  }
}

}  // namespace

Words WithTerms(const Voice& voice, const Words& words) {
  Words out;
  for (const TextRun& run : words.runs()) {
    if (run.style == TextStyle::kPlain) {
      AddWithTerms(voice, run.text, out);
    } else {
      out.Add(run.text, run.style);
    }
  }
  return out;
}

}  // namespace tickclash::text
