#include "io/yaml/writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/utf8.hpp"
#include "io/yaml/decode.hpp"
#include "io/yaml/scalar.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

constexpr std::size_t kLineWidth = 100;

/// Whether reading would change or refuse this letter, were it not escaped.
bool IsFragile(char32_t code) {
  return code < ' ' || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029 ||
         IsTidiedAway(code);
}

bool NeedsQuotes(const Node& scalar) {
  const std::string& text = scalar.text();
  if (text.empty() || Trim(text).size() != text.size() || SameWord(text, "null")) return true;
  const bool negative_number = text.size() > 1 && text[0] == '-' && IsDigit(text[1]);
  if (std::string_view("-&*!|>%@`~<='.").find(text[0]) != std::string_view::npos &&
      !negative_number) {
    return true;
  }
  if (text.find_first_of(",:?#[]{}") != std::string::npos) return true;
  if (DoubleQuoted(text).size() != text.size() + 2) return true;
  return scalar.quoted() &&
         (ParseBoolean(text).has_value() || ParseNumber(text).fault != NumberFault::kNotANumber);
}

bool HoldsOnlyScalars(const Node& list) {
  return std::all_of(list.items().begin(), list.items().end(),
                     [](const Node& item) { return item.IsScalar(); });
}

/// Mappings of mappings, and lists of several of them, read better on lines of their own.
bool SuitsOneLine(const Node& node) {
  if (node.IsList()) return node.items().size() == 1 || HoldsOnlyScalars(node);
  return std::none_of(node.entries().begin(), node.entries().end(), [](const MapEntry& entry) {
    return !entry.value.entries().empty() || !HoldsOnlyScalars(entry.value);
  });
}

void WriteBlock(std::string& out, const Node& node, std::size_t indent, bool line_begun);

/// Writes what follows a `key:` or a `-`, which ends at `column`.
void WriteValue(std::string& out, const Node& node, std::size_t indent, std::size_t column,
                bool after_dash) {
  const bool childless = node.items().empty() && node.entries().empty();
  if (childless || SuitsOneLine(node)) {
    const std::string line = WriteInline(node);
    if (childless || column + 1 + line.size() <= kLineWidth) {
      out += " " + line + "\n";
      return;
    }
  }
  out += after_dash ? ' ' : '\n';
  WriteBlock(out, node, indent + 2, after_dash);
}

void WriteBlock(std::string& out, const Node& node, std::size_t indent, bool line_begun) {
  const auto begin_line = [&] {
    if (!line_begun) out.append(indent, ' ');
    line_begun = false;
  };
  for (const Node& item : node.items()) {
    begin_line();
    out += '-';
    WriteValue(out, item, indent, indent + 1, true);
  }
  for (const MapEntry& entry : node.entries()) {
    begin_line();
    const std::string key = WriteInline(entry.key) + ":";
    out += key;
    WriteValue(out, entry.value, indent, indent + key.size(), false);
  }
}

std::string InDoubleQuotes(std::string_view text, bool keeps_spaces) {
  std::string out = "\"";
  while (!text.empty()) {
    const std::string_view letter = FirstLetter(text);
    const char32_t code = CodePoint(letter);
    text.remove_prefix(letter.size());
    if (code == '"' || code == '\\') {
      out += {'\\', letter[0]};
    } else if (code == '\n') {
      out += "\\n";
    } else if (IsFragile(code) && !(keeps_spaces && IsTidiedAway(code))) {
      out += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
    } else {
      out += letter;
    }
  }
  return out + '"';
}

}  // namespace

std::string DoubleQuoted(std::string_view text) { return InDoubleQuotes(text, false); }

std::string WriteInline(const Node& node) {
  if (node.IsEmpty()) return "null";
  // Not escaped, so that it reads back with the same `text()` too.
  if (node.verbatim() != node.text()) return InDoubleQuotes(node.verbatim(), true);
  if (node.IsScalar()) return NeedsQuotes(node) ? DoubleQuoted(node.text()) : node.text();
  std::vector<std::string> parts;
  for (const Node& item : node.items()) parts.push_back(WriteInline(item));
  for (const MapEntry& entry : node.entries()) {
    parts.push_back(WriteInline(entry.key) + ": " + WriteInline(entry.value));
  }
  return node.IsList() ? "[" + Join(parts, ", ") + "]" : "{" + Join(parts, ", ") + "}";
}

std::string WriteYaml(const Node& node) {
  if (node.items().empty() && node.entries().empty()) return WriteInline(node) + "\n";
  std::string out;
  WriteBlock(out, node, 0, false);
  return out;
}

}  // namespace tickclash::io
