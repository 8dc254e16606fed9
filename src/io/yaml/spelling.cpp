#include "io/yaml/spelling.hpp"

#include <algorithm>
#include <charconv>

#include "core/utf8.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

/// Stands for the backslashes of a pair. No valid UTF-8 holds it, and no escape gives it.
constexpr char kPairMask = '\xF8';
constexpr std::size_t kHalfPairSize = 6;
constexpr std::size_t kPairSize = 2 * kHalfPairSize;

/// Of the escape that `text` begins with, if it is among the 1,024 from `first`.
std::optional<char32_t> SurrogateBits(std::string_view text, unsigned first) {
  if (text.size() < kHalfPairSize || text[1] != 'u') return std::nullopt;
  unsigned unit = 0;
  std::from_chars(text.data() + 2, text.data() + kHalfPairSize, unit, 16);
  if (unit < first || unit >= first + 0x400) return std::nullopt;
  return unit - first;
}

std::optional<char32_t> PairAt(std::string_view text) {
  if (text.size() < kPairSize || text[kHalfPairSize] != text[0]) return std::nullopt;
  const std::optional<char32_t> high = SurrogateBits(text, 0xD800);
  const std::optional<char32_t> low = SurrogateBits(text.substr(kHalfPairSize), 0xDC00);
  if (!high || !low) return std::nullopt;
  return 0x10000 + (*high << 10U) + *low;
}

/// A scalar's source from its first letter or quote on: past any tag or anchor.
std::string_view WrittenFrom(const Source& source, std::size_t offset) {
  std::string_view rest =
      std::string_view(source.text()).substr(std::min(offset, source.text().size()));
  while (rest.starts_with('!') || rest.starts_with('&')) {
    rest.remove_prefix(
        std::min(rest.find_first_not_of(" \t\n", rest.find_first_of(" \t\n")), rest.size()));
  }
  return rest;
}

std::size_t EscapeSize(std::string_view escape) {
  if (escape.starts_with("\\x")) return 4;
  if (escape.starts_with("\\U")) return 10;
  if (escape.starts_with("\\u")) return PairAt(escape) ? kPairSize : kHalfPairSize;
  return 2;
}

/// Walks a scalar's source and its text side by side.
class Untidier {
 public:
  Untidier(const Source& source, std::size_t offset, std::string_view text)
      : source_(source.text()),
        at_(source_.size() - WrittenFrom(source, offset).size()),
        rest_(text) {
    const char first = source_[std::min(at_, source_.size() - 1)];
    if (first == '"' || first == '\'') quote_ = source_[at_++];
    if (first == '|' || first == '>') at_ = source_.find('\n', at_);
    const std::span<const TidiedLetter> all = source.tidied();
    tidied_ = {std::ranges::lower_bound(all, at_, {}, &TidiedLetter::offset), all.end()};
  }

  std::string Run() {
    while (!rest_.empty() && at_ < source_.size()) Step();
    return verbatim_.append(rest_);
  }

 private:
  void Step() {
    if (!tidied_.empty() && tidied_[0].offset <= at_) {
      Restore(tidied_[0]);
      tidied_ = tidied_.subspan(1);
    } else if (quote_ == '"' && source_[at_] == '\\') {
      if (source_.substr(at_, 2) != "\\\n") Keep(FirstLetter(rest_).size());
      at_ += EscapeSize(source_.substr(at_));
    } else if (source_[at_] == rest_[0]) {
      at_ += quote_ == '\'' && rest_[0] == quote_ ? 2 : 1;
      Keep(1);
    } else if (IsBlank(source_[at_]) && (source_[at_] != '\n' || rest_[0] != ' ')) {
      ++at_;
    } else {
      // A line end that was folded into a space.
      Keep(1);
      if (source_[at_] == '\n') ++at_;
    }
  }

  void Restore(TidiedLetter letter) {
    const bool fits = letter.is_space ? rest_[0] == ' ' : !ContinuesLetter(rest_[0]);
    if (letter.offset != at_ || !fits) return;
    AppendLetter(verbatim_, letter.code);
    if (!letter.is_space) return;
    rest_.remove_prefix(1);
    ++at_;
  }

  void Keep(std::size_t bytes) {
    verbatim_ += rest_.substr(0, bytes);
    rest_.remove_prefix(bytes);
  }

  std::string_view source_;
  std::size_t at_;
  std::string_view rest_;
  char quote_ = 0;
  std::span<const TidiedLetter> tidied_;
  std::string verbatim_;
};

}  // namespace

std::optional<std::string> MaskSurrogatePairs(std::string_view text) {
  std::optional<std::string> masked;
  for (std::size_t at = text.find('\\'); at != std::string_view::npos;
       at = text.find('\\', at + 2)) {
    if (!PairAt(text.substr(at))) continue;
    if (!masked) masked = text;
    (*masked)[at] = (*masked)[at + kHalfPairSize] = kPairMask;
  }
  return masked;
}

std::string MendEscapes(const Source& source, std::size_t offset, std::string_view parsed) {
  if (std::ranges::all_of(parsed, [](unsigned char byte) { return byte < 0x80; })) {
    return std::string(parsed);
  }
  const bool has_escapes = WrittenFrom(source, offset).starts_with('"');
  std::string text;
  while (!parsed.empty()) {
    const auto pair = has_escapes && parsed[0] == kPairMask ? PairAt(parsed) : std::nullopt;
    if (pair) {
      AppendLetter(text, *pair);
      parsed.remove_prefix(kPairSize);
    } else if (const std::optional<char32_t> code = TakeLetter(parsed)) {
      AppendLetter(text, *code);
    } else {
      AppendLetter(text, static_cast<unsigned char>(parsed[0] == kPairMask ? '\\' : parsed[0]));
      parsed.remove_prefix(1);
    }
  }
  return text;
}

std::string Untidied(const Source& source, std::size_t offset, std::string_view text) {
  return Untidier(source, offset, text).Run();
}

}  // namespace tickclash::io
