#include "io/yaml/scalar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

/// With two decimal places this many digits still fit in 64 bits.
constexpr std::size_t kMostWholeDigits = 16;

constexpr const char* kCommaRemedy =
    "write decimals with a point, as in 0.5, and 1000 without a comma";

bool AllDigits(std::string_view text) { return std::all_of(text.begin(), text.end(), IsDigit); }

/// Takes a leading sign, typographic ones included; true if it is a minus.
bool TakeSign(std::string_view& text) {
  for (const std::string_view sign : {"+", "-", "−", "–"}) {
    if (!text.starts_with(sign)) continue;
    text.remove_prefix(sign.size());
    return sign != "+";
  }
  return false;
}

/// Whether the point may be one that separates thousands.
bool MayGroupThousands(std::string_view whole, std::string_view fraction) {
  return fraction.size() == 3 && whole.size() <= 3 &&
         whole.find_first_not_of('0') != std::string_view::npos;
}

/// Whether the comma at `at` stands between two digits.
bool IsCommaInNumber(std::string_view text, std::size_t at) {
  return at > 0 && at + 1 < text.size() && text[at] == ',' && IsDigit(text[at - 1]) &&
         IsDigit(text[at + 1]);
}

/// `key` is where the key of an empty value is written.
bool ValueBecameComment(const Mark& key) {
  constexpr std::size_t kLongestKey = 200;
  if (!key.source) return false;
  std::string_view line = std::string_view(key.source->text()).substr(key.offset, kLongestKey);
  line = line.substr(0, line.find('\n'));
  const std::size_t hash = line.find(": #");
  return hash != std::string_view::npos && hash + 3 < line.size() && line[hash + 3] != ' ';
}

std::string EmptyValueRemedy(const Node& node) {
  if (const std::string_view word = NullWordAt(node.mark()); !word.empty()) {
    return fmt::format("YAML reads {0} as no value; for the word itself put it in quotes: \"{0}\"",
                       word);
  }
  if (ValueBecameComment(node.mark())) return "'#' begins a comment; put the value in quotes";
  return "write a value after the colon, indent what belongs to the key, or remove the key";
}

std::string WrongKindRemedy(const Node& node, Node::Kind wanted) {
  if (wanted == Node::Kind::kList) return "write [a, b], or each item on its own line after '- '";
  if (wanted != Node::Kind::kMap) {
    return "write one value, in quotes if it holds a colon or begins with a bracket";
  }
  return node.text().find(kWideColon) != std::string::npos
             ? kWideColonRemedy
             : "write 'key: value' pairs, with a space after each colon";
}

std::optional<ParsedNumber> ReadNumber(const Node& node, std::string_view key,
                                       std::string_view expected, Diagnostics& diagnostics) {
  if (!ExpectKind(node, Node::Kind::kScalar, key, expected, diagnostics)) return std::nullopt;
  const ParsedNumber number = ParseNumber(node.text());
  if (number.fault == NumberFault::kNone) return number;
  const auto [cause, remedy] = ExplainNumberFault(node.text(), number.fault);
  diagnostics.Error(node, fmt::format("{} must be {}, but {}", Quoted(key), expected, cause),
                    remedy);
  return std::nullopt;
}

}  // namespace

ParsedNumber ParseNumber(std::string_view text) {
  text = Trim(text);
  const bool negative = TakeSign(text);
  const bool percent = text.ends_with('%');
  if (percent) text = Trim(text.substr(0, text.size() - 1));
  if (text.find(',') != std::string_view::npos &&
      text.find_first_not_of("0123456789,.") == std::string_view::npos) {
    return {.fault = NumberFault::kComma};
  }
  const std::size_t point = std::min(text.find('.'), text.size());
  std::string whole = ReplaceAll(text.substr(0, point), "_", "");
  std::string fraction(text.substr(std::min(point + 1, text.size())));
  if (text.starts_with('_') || (whole.empty() && fraction.empty()) || !AllDigits(whole) ||
      !AllDigits(fraction)) {
    return {.fault = NumberFault::kNotANumber};
  }
  if (MayGroupThousands(whole, fraction)) return {.fault = NumberFault::kAmbiguousPoint};
  const std::size_t places = percent ? 0 : 2;
  if (fraction.find_first_not_of('0', places) != std::string::npos) {
    return {.fault = NumberFault::kTooPrecise};
  }
  whole.erase(0, whole.find_first_not_of('0'));
  if (whole.size() > kMostWholeDigits) return {.fault = NumberFault::kTooLarge};
  fraction.resize(places, '0');
  std::int64_t hundredths = 0;
  for (const char digit : whole + fraction) hundredths = hundredths * 10 + (digit - '0');
  return {negative ? -hundredths : hundredths, percent};
}

std::optional<bool> ParseBoolean(std::string_view text) {
  const std::string word = Fold(Trim(text));
  if (word == "true" || word == "yes" || word == "on") return true;
  if (word == "false" || word == "no" || word == "off") return false;
  return std::nullopt;
}

std::pair<std::string, std::string> ExplainNumberFault(std::string_view text, NumberFault fault) {
  const std::string written = Quoted(text);
  switch (fault) {
    case NumberFault::kComma:
      return {written + " has a decimal comma or a thousands comma", kCommaRemedy};
    case NumberFault::kTooPrecise:
      return {written + " has more than two decimal places",
              "numbers are exact to 0.01, which is 1%; round it"};
    case NumberFault::kTooLarge:
      return {written + " is too large", fmt::format("values stop at {}", kMaxValue)};
    case NumberFault::kAmbiguousPoint:
      return {written + " is ambiguous: its point may separate thousands or decimals",
              fmt::format("write {}, or use at most two decimal places",
                          ReplaceAll(Trim(text), ".", ""))};
    default: return {written + " is not a number", "write it in digits alone, with no unit"};
  }
}

std::string_view NullWordAt(const Mark& mark) {
  if (!mark.source) return {};
  const std::string_view rest = std::string_view(mark.source->text()).substr(mark.offset);
  for (const std::string_view word : {"null", "Null", "NULL", "~"}) {
    if (!rest.starts_with(word)) continue;
    const std::size_t next = rest.find_first_not_of(" \t", word.size());
    const bool ends = next == std::string_view::npos ||
                      std::string_view("\n#,]}").find(rest[next]) != std::string_view::npos;
    if (ends) return word;
  }
  return {};
}

bool ReportSplitDecimal(const Node& scalar, Diagnostics& diagnostics) {
  const Mark& mark = scalar.mark();
  if (!mark.source || scalar.quoted() || mark.offset == 0) return false;
  const std::string& text = mark.source->text();
  const bool second_half = IsCommaInNumber(text, mark.offset - 1);
  const std::size_t end = mark.offset + scalar.text().size();
  if (!second_half && !IsCommaInNumber(text, end)) return false;
  // Both halves name the same place, and so make one problem.
  diagnostics.Error(second_half ? scalar : Node::Empty({mark.source, end + 1}),
                    "a decimal comma splits this number in two", kCommaRemedy);
  return true;
}

bool ExpectKind(const Node& node, Node::Kind kind, std::string_view key, std::string_view expected,
                Diagnostics& diagnostics) {
  if (node.kind() == kind) return true;
  if (node.IsEmpty()) {
    diagnostics.Error(node,
                      fmt::format("{} has an empty value; it needs {}", Quoted(key), expected),
                      EmptyValueRemedy(node));
    return false;
  }
  diagnostics.Error(node,
                    fmt::format("{} must be {}, not {}", Quoted(key), expected, Describe(node)),
                    WrongKindRemedy(node, kind));
  return false;
}

std::optional<std::int64_t> ReadInteger(const Node& node, std::string_view key, std::int64_t min,
                                        std::int64_t max, Diagnostics& diagnostics) {
  const std::optional<ParsedNumber> number = ReadNumber(node, key, "a whole number", diagnostics);
  if (!number) return std::nullopt;
  const std::int64_t whole = FloorDiv(number->hundredths, Decimal::kScale);
  if (number->percent || number->hundredths % Decimal::kScale != 0) {
    diagnostics.Error(
        node,
        fmt::format("{} must be a whole number, not the {} {}", Quoted(key),
                    number->percent ? "percentage" : "fraction", Trim(node.text())),
        number->percent ? "leave out the '%'" : fmt::format("write {} or {}", whole, whole + 1));
    return std::nullopt;
  }
  if (whole >= min && whole <= max) return whole;
  diagnostics.Error(node,
                    fmt::format("{} must be from {} to {}, not {}", Quoted(key), min, max, whole),
                    fmt::format("the nearest value in range is {}", std::clamp(whole, min, max)));
  return std::nullopt;
}

std::optional<std::uint64_t> ReadUnsigned(const Node& node, std::string_view key,
                                          Diagnostics& diagnostics) {
  const std::string_view text = Trim(node.text());
  if (text.empty() || !AllDigits(text)) return ReadInteger(node, key, 0, INT64_MAX, diagnostics);
  std::uint64_t value = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), value).ec == std::errc())
    return value;
  diagnostics.Error(node, fmt::format("{} is too large for {}", Quoted(text), Quoted(key)),
                    fmt::format("the largest is {}", UINT64_MAX));
  return std::nullopt;
}

std::optional<Decimal> ReadDecimal(const Node& node, std::string_view key, Decimal min, Decimal max,
                                   Diagnostics& diagnostics) {
  const std::optional<ParsedNumber> number = ReadNumber(node, key, "a number", diagnostics);
  if (!number) return std::nullopt;
  if (number->hundredths >= min.hundredths && number->hundredths <= max.hundredths) {
    return Decimal{static_cast<std::int32_t>(number->hundredths)};
  }
  const auto format = number->percent ? ToPercent : static_cast<std::string (*)(Decimal)>(ToString);
  const bool forgot_percent = !number->percent && max == kOne && number->hundredths > 0 &&
                              number->hundredths <= Decimal::Whole(100).hundredths;
  diagnostics.Error(node,
                    fmt::format("{} must be from {} to {}, not {}", Quoted(key), format(min),
                                format(max), Trim(node.text())),
                    forgot_percent ? fmt::format("did you mean {}%?", Trim(node.text()))
                                   : "the nearest value in range is " +
                                         format(number->hundredths < min.hundredths ? min : max));
  return std::nullopt;
}

std::optional<bool> ReadBoolean(const Node& node, std::string_view key, Diagnostics& diagnostics) {
  if (!ExpectKind(node, Node::Kind::kScalar, key, "true or false", diagnostics))
    return std::nullopt;
  const std::optional<bool> value = ParseBoolean(node.text());
  if (!value) {
    diagnostics.Error(node,
                      fmt::format("{} must be true or false, not {}", Quoted(key), Describe(node)),
                      "write true, false, yes or no");
  }
  return value;
}

std::optional<std::string> ReadText(const Node& node, std::string_view key,
                                    Diagnostics& diagnostics) {
  if (!ExpectKind(node, Node::Kind::kScalar, key, "text", diagnostics)) return std::nullopt;
  return node.verbatim();
}

}  // namespace tickclash::io
