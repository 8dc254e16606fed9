#include "io/yaml/writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/yaml/decode.hpp"
#include "io/yaml/scalar.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

constexpr std::size_t kLineWidth = 100;

/// The code point that `text` begins with, if it is one that reading would change; else 0.
unsigned FragileCharacter(std::string_view text) {
  const auto byte = [text](std::size_t at) -> unsigned {
    return at < text.size() ? static_cast<unsigned char>(text[at]) : 0;
  };
  if (byte(0) == 0xC2 && byte(1) >= 0x80 && byte(1) <= 0xA0) return byte(1);
  if ((byte(0) & 0xF0U) != 0xE0) return 0;
  const unsigned code = (byte(0) & 0xFU) << 12U | (byte(1) & 0x3FU) << 6U | (byte(2) & 0x3FU);
  return IsTidiedAway(code) || code == 0x2028 || code == 0x2029 ? code : 0;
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

}  // namespace

std::string DoubleQuoted(std::string_view text) {
  std::string out = "\"";
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    if (byte == '"' || byte == '\\') {
      out += {'\\', text[at]};
    } else if (byte == '\n') {
      out += "\\n";
    } else if (byte < ' ' || byte == 0x7F) {
      out += fmt::format("\\u{:04x}", byte);
    } else if (const unsigned code = FragileCharacter(text.substr(at)); code != 0) {
      out += fmt::format("\\u{:04x}", code);
      at += code < 0x800 ? 1 : 2;
    } else {
      out += text[at];
    }
  }
  return out + '"';
}

std::string WriteInline(const Node& node) {
  if (node.IsEmpty()) return "null";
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
