#include "io/yaml/decode.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>

#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

using namespace std::string_view_literals;

constexpr char32_t kNotACharacter = 0xFFFFFFFF;

/// Bytes 0x80 to 0x9F of Windows-1252; the higher ones equal their code points.
constexpr std::array<char32_t, 32> kWindows1252 = {
    0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178};

struct Encoding {
  std::size_t unit = 1;
  bool big_endian = false;
};

Encoding DetectEncoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return {4, false};
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return {4, true};
  if (bytes.starts_with("\xFF\xFE")) return {2, false};
  if (bytes.starts_with("\xFE\xFF")) return {2, true};
  // With no byte order mark, the first character's zero byte tells.
  if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) return {2, bytes[0] == 0};
  return {};
}

constexpr bool IsSurrogate(char32_t code) { return code >= 0xD800 && code <= 0xDFFF; }

char32_t TakeUnit(std::string_view& bytes, Encoding encoding) {
  if (bytes.size() < encoding.unit) return kNotACharacter;
  char32_t code = 0;
  for (std::size_t at = 0; at < encoding.unit; ++at) {
    const char byte = bytes[encoding.big_endian ? at : encoding.unit - 1 - at];
    code = code << 8U | static_cast<unsigned char>(byte);
  }
  bytes.remove_prefix(encoding.unit);
  return code;
}

char32_t TakeWide(std::string_view& bytes, Encoding encoding) {
  const char32_t high = TakeUnit(bytes, encoding);
  if (!IsSurrogate(high)) return high <= 0x10FFFF ? high : kNotACharacter;
  const char32_t low = TakeUnit(bytes, encoding);
  if (high > 0xDBFF || low < 0xDC00 || low > 0xDFFF) return kNotACharacter;
  return 0x10000 + ((high - 0xD800) << 10U) + (low - 0xDC00);
}

/// Takes nothing if the bytes are not valid UTF-8.
char32_t TakeUtf8(std::string_view& bytes) {
  constexpr std::array<char32_t, 5> kSmallest = {0, 0, 0x80, 0x800, 0x10000};
  const auto lead = static_cast<unsigned char>(bytes[0]);
  if (lead < 0x80) {
    bytes.remove_prefix(1);
    return lead;
  }
  const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC0 || lead > 0xF4 || bytes.size() < length) return kNotACharacter;
  char32_t code = lead & (0x7FU >> length);
  for (std::size_t at = 1; at < length; ++at) {
    const auto byte = static_cast<unsigned char>(bytes[at]);
    if ((byte & 0xC0U) != 0x80U) return kNotACharacter;
    code = code << 6U | (byte & 0x3FU);
  }
  if (code < kSmallest[length] || code > 0x10FFFF || IsSurrogate(code)) return kNotACharacter;
  bytes.remove_prefix(length);
  return code;
}

char32_t TakeWindows1252(std::string_view& bytes) {
  const char32_t byte = TakeUnit(bytes, {});
  return byte < 0xA0 ? kWindows1252[byte - 0x80] : byte;
}

void AppendUtf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const unsigned tail = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>((0xFF80U >> tail) | (code >> (6 * tail)));
  for (unsigned left = tail; left > 0; --left) {
    text += static_cast<char>(0x80U | ((code >> (6 * (left - 1))) & 0x3FU));
  }
}

constexpr bool LooksLikeSpace(char32_t code) {
  return code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x205F ||
         code == 0x3000 || code == '\f';
}

constexpr bool IsInvisible(char32_t code) {
  return code == 0xFEFF || code == 0x200B || code == 0x2060;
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
    if (second_half_of_crlf || IsInvisible(code)) return;
    if (code == '\n' || code == '\r') {
      EndLine();
    } else {
      AppendUtf8(text_, LooksLikeSpace(code) ? ' ' : code);
    }
  }

  std::string Finish() {
    if (line_start_ < text_.size()) EndLine();
    return std::move(text_);
  }

 private:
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
    text_ += '\n';
    line_start_ = size();
  }

  std::string text_;
  std::size_t line_start_ = 0;
  std::size_t least_indent_ = std::string::npos;
  char32_t previous_ = 0;
};

}  // namespace

bool IsTidiedAway(char32_t code) { return LooksLikeSpace(code) || IsInvisible(code); }

std::shared_ptr<const Source> Decode(const std::string& name, std::string_view bytes,
                                     Diagnostics& diagnostics) {
  const Encoding encoding = DetectEncoding(bytes);
  // Old Windows tools end a file with Ctrl-Z.
  if (encoding.unit == 1 && bytes.ends_with('\x1A')) bytes.remove_suffix(1);
  CleanText clean;
  std::optional<std::size_t> first_legacy;
  while (!bytes.empty()) {
    char32_t code = encoding.unit == 1 ? TakeUtf8(bytes) : TakeWide(bytes, encoding);
    if (code == kNotACharacter && encoding.unit == 1) {
      if (!first_legacy) first_legacy = clean.size();
      code = TakeWindows1252(bytes);
    }
    if (code == kNotACharacter || IsControl(code)) {
      const std::size_t offset = clean.size();
      clean.Add('?');
      diagnostics.Error(
          Mark{std::make_shared<const Source>(name, clean.Finish()), offset},
          code == kNotACharacter
              ? fmt::format("the file is damaged: this is not valid UTF-{}", encoding.unit * 8)
              : fmt::format("a control character (U+{:04X}) has no place in a text file",
                            static_cast<unsigned>(code)),
          "remove it, and save the file as plain text in UTF-8");
      return nullptr;
    }
    clean.Add(code);
  }
  auto source = std::make_shared<const Source>(name, clean.Finish());
  if (first_legacy) {
    diagnostics.Warning(Mark{source, *first_legacy},
                        "the file is not UTF-8, so it was read as Windows-1252",
                        "save it as UTF-8");
  }
  return source;
}

}  // namespace tickclash::io
