#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "core/decimal.hpp"
#include "io/yaml/diagnostics.hpp"
#include "io/yaml/node.hpp"

namespace tickclash::io {

enum class NumberFault : std::uint8_t {
  kNone,
  kNotANumber,
  kComma,
  kTooPrecise,
  kTooLarge,
  kAmbiguousPoint
};

struct ParsedNumber {
  std::int64_t hundredths = 0;
  bool percent = false;
  NumberFault fault = NumberFault::kNone;
};

/// Reads `10`, `010`, `10.0`, `-.5`, `1_000` or `50%` exactly, always in base ten. `1.000` is a
/// fault, as much of the world writes a thousand so.
ParsedNumber ParseNumber(std::string_view text);
/// Reads true, yes, on, false, no and off, in any letter case.
std::optional<bool> ParseBoolean(std::string_view text);

// Each of these reports what is wrong and then returns nothing. `key` names the value in messages.

std::optional<std::int64_t> ReadInteger(const Node& node, std::string_view key, std::int64_t min,
                                        std::int64_t max, Diagnostics& diagnostics);
/// Any 64-bit count, such as a seed.
std::optional<std::uint64_t> ReadUnsigned(const Node& node, std::string_view key,
                                          Diagnostics& diagnostics);
std::optional<Decimal> ReadDecimal(const Node& node, std::string_view key, Decimal min, Decimal max,
                                   Diagnostics& diagnostics);
std::optional<bool> ReadBoolean(const Node& node, std::string_view key, Diagnostics& diagnostics);
std::optional<std::string> ReadText(const Node& node, std::string_view key,
                                    Diagnostics& diagnostics);

/// Whether `node` is of that kind. If not, reports that `key` must be `expected`, as in "a list".
bool ExpectKind(const Node& node, Node::Kind kind, std::string_view key, std::string_view expected,
                Diagnostics& diagnostics);

/// The word at `mark` if it is a value that YAML reads as nothing, such as `Null`; else empty.
std::string_view NullWordAt(const Mark& mark);

/// Why `text` is no number: a message and a remedy.
std::pair<std::string, std::string> ExplainNumberFault(std::string_view text, NumberFault fault);

/// Whether `scalar` is either half of a `0,5` that brackets made YAML split; if so, reports it.
bool ReportSplitDecimal(const Node& scalar, Diagnostics& diagnostics);

}  // namespace tickclash::io
