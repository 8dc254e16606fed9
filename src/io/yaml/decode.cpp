#include "io/yaml/decode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "core/utf8.hpp"
#include "core/wide_text.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

using namespace std::string_view_literals;

// Packs in all these encodings have been released, and so must go on opening.

/// Empty for a file of single bytes.
std::string WideEncodingOf(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
  // With no byte order mark, the first character's zero byte tells.
  if (bytes.size() < 2 || (bytes[0] == 0) == (bytes[1] == 0)) return {};
  return bytes[0] == 0 ? "UTF-16BE" : "UTF-16LE";
}

/// Of a byte past ASCII. It is Latin-1 but for the first 32, of which five mean nothing.
char32_t FromWindows1252(unsigned char byte) {
  constexpr auto kFirst = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ"sv;
  return byte < 0x80 + kFirst.size() ? kFirst[byte - 0x80] : byte;
}

/// Reads UTF-8, and any byte that does not fit as Windows-1252.
class LetterReader {
 public:
  explicit LetterReader(std::string_view bytes) : rest_(bytes) {}

  bool AtEnd() const { return rest_.empty(); }
  bool MetLegacy() const { return met_legacy_; }

  char32_t Take() {
    const auto byte = static_cast<unsigned char>(rest_[0]);
    if (byte < 0x80) {
      rest_.remove_prefix(1);
      return byte;
    }
    if (const std::optional<char32_t> code = TakeLetter(rest_)) return *code;
    rest_.remove_prefix(1);
    met_legacy_ = true;
    return FromWindows1252(byte);
  }

 private:
  std::string_view rest_;
  bool met_legacy_ = false;
};

constexpr char32_t kByteOrderMark = 0xFEFF;

constexpr bool LooksLikeSpace(char32_t code) {
  return code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x205F ||
         code == 0x3000 || code == '\f';
}

constexpr bool IsInvisible(char32_t code) {
  return code == kByteOrderMark || code == 0x200B || code == 0x2060;
}

constexpr bool IsControl(char32_t code) {
  return (code < ' ' && code != '\t' && code != '\n' && code != '\r' && code != '\f') ||
         code == 0x7F;
}

/// `---` or `...`, alone or with a comment.
bool IsDocumentMarker(std::string_view line) {
  if (!line.starts_with("---") && !line.starts_with("...")) return false;
  return line.size() == 3 || (IsBlank(line[3]) && Trim(line.substr(3)).starts_with('#'));
}

/// Builds the clean text, one character at a time.
class CleanText {
 public:
  std::size_t size() const { return text_.size(); }

  void Add(char32_t code) {
    const bool second_half_of_crlf = code == '\n' && previous_ == '\r';
    previous_ = code;
    if (second_half_of_crlf) return;
    if (code == '\n' || code == '\r') {
      EndLine();
    } else if (code >= ' ' && code < 0x80) {
      text_ += static_cast<char>(code);
      indenting_ = indenting_ && code == ' ';
    } else if (IsTidiedAway(code)) {
      Tidy(code);
    } else {
      AppendLetter(text_, code);
      indenting_ = indenting_ && code == '\t';
    }
  }

  std::shared_ptr<const Source> Finish(const std::string& name) {
    if (line_start_ < text_.size()) EndLine();
    return std::make_shared<const Source>(name, std::move(text_), std::move(tidied_));
  }

 private:
  void Tidy(char32_t code) {
    const bool may_be_meant = !indenting_ && code != '\f' && code != kByteOrderMark;
    if (may_be_meant)
      tidied_.push_back({static_cast<std::uint32_t>(size()), code, LooksLikeSpace(code)});
    if (LooksLikeSpace(code)) text_ += ' ';
  }

  // yaml-cpp trips over tabs even on lines that hold nothing or only a comment, and does not know
  // the document markers of a file that is indented as a whole.
  void EndLine() {
    while (size() > line_start_ && (text_.back() == ' ' || text_.back() == '\t')) text_.pop_back();
    const std::size_t first = text_.find_first_not_of(" \t", line_start_);
    if (first != std::string::npos) {
      const std::size_t indent = first - line_start_;
      const std::string_view content = std::string_view(text_).substr(first);
      if (content.starts_with('#')) {
        text_.replace(line_start_, indent, indent, ' ');
      } else if (IsDocumentMarker(content) && indent <= least_indent_) {
        text_.erase(line_start_, indent);
      } else {
        least_indent_ = std::min(least_indent_, indent);
      }
    }
    while (!tidied_.empty() && tidied_.back().offset >= size()) tidied_.pop_back();
    text_ += '\n';
    line_start_ = size();
    indenting_ = true;
  }

  std::string text_;
  std::vector<TidiedLetter> tidied_;
  bool indenting_ = true;
  std::size_t line_start_ = 0;
  std::size_t least_indent_ = std::string::npos;
  char32_t previous_ = 0;
};

}  // namespace

bool IsTidiedAway(char32_t code) { return LooksLikeSpace(code) || IsInvisible(code); }

std::shared_ptr<const Source> Decode(const std::string& name, std::string_view bytes,
                                     Diagnostics& diagnostics) {
  const std::string wide = WideEncodingOf(bytes);
  // Old Windows tools end a file with Ctrl-Z.
  if (wide.empty() && bytes.ends_with('\x1A')) bytes.remove_suffix(1);
  std::string converted;
  const bool is_damaged = !wide.empty() && !AppendAsUtf8(converted, bytes, wide);
  CleanText clean;
  const auto refuse = [&](std::string message) {
    const std::size_t offset = clean.size();
    clean.Add('?');
    diagnostics.Error(Mark{clean.Finish(name), offset}, std::move(message),
                      "remove it, and save the file as plain text in UTF-8");
    return nullptr;
  };
  LetterReader letters(wide.empty() ? bytes : converted);
  std::optional<std::size_t> first_legacy;
  while (!letters.AtEnd()) {
    const char32_t code = letters.Take();
    if (!first_legacy && letters.MetLegacy()) first_legacy = clean.size();
    if (IsControl(code)) {
      return refuse(fmt::format("a control character (U+{:04X}) has no place in a text file",
                                static_cast<unsigned>(code)));
    }
    clean.Add(code);
  }
  if (is_damaged) {
    return refuse("the file is damaged: this is not valid " + wide.substr(0, wide.size() - 2));
  }
  auto source = clean.Finish(name);
  if (first_legacy) {
    diagnostics.Warning(Mark{source, *first_legacy},
                        "the file is not UTF-8, so it was read as Windows-1252",
                        "save it as UTF-8");
  }
  return source;
}

}  // namespace tickclash::io
