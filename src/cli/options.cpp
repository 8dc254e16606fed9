#include "cli/options.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <sstream>
#include <utility>

namespace tickclash::cli {
namespace {

template <class T>
std::optional<T> ParseAllOf(const std::string& text) {
  T value{};
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc() || stop != end) return std::nullopt;
  return value;
}

/// The browser's C++ library has no `from_chars` for these.
template <>
std::optional<double> ParseAllOf(const std::string& text) {
  double value = 0;
  std::istringstream stream(text);
  if (!(stream >> std::noskipws >> value) || !stream.eof()) return std::nullopt;
  return value;
}

std::string NotEmpty(const std::string& text) {
  if (text.empty()) throw UsageError("the value is empty");
  return text;
}

}  // namespace

std::uint64_t ParseUnsigned(const std::string& text) {
  if (const auto value = ParseAllOf<std::uint64_t>(text)) return *value;
  throw UsageError(fmt::format("'{}' is not a whole number from 0 to {}", text,
                               std::numeric_limits<std::uint64_t>::max()));
}

std::int64_t ParseInteger(const std::string& text, std::int64_t low, std::int64_t high) {
  const auto value = ParseAllOf<std::int64_t>(text);
  if (value && *value >= low && *value <= high) return *value;
  throw UsageError(fmt::format("'{}' is not a whole number from {} to {}", text, low, high));
}

double ParseReal(const std::string& text, double low, double high) {
  const bool percent = text.ends_with('%');
  auto value = ParseAllOf<double>(percent ? text.substr(0, text.size() - 1) : text);
  if (value && percent) *value /= 100;
  if (value && *value >= low && *value <= high) return *value;
  throw UsageError(fmt::format("'{}' is not a number from {} to {}", text, low, high));
}

Option& Option::Required() {
  required = true;
  return *this;
}

Option& Option::Excludes(std::string other) {
  excludes.push_back(std::move(other));
  return *this;
}

Option& Option::Needs(std::string other) {
  needs.push_back(std::move(other));
  return *this;
}

Option& Options::Add(Option option) { return options_.emplace_back(std::move(option)); }

Option& Options::Flag(std::string name, bool& target, std::string help) {
  return Add({std::move(name), "", std::move(help), [&target](const auto&) { target = true; }});
}

Option& Options::Text(std::string name, std::string value_name, std::string& target,
                      std::string help) {
  return Add({std::move(name), std::move(value_name), std::move(help),
              [&target](const std::string& text) { target = NotEmpty(text); }});
}

Option& Options::List(std::string name, std::string value_name, std::vector<std::string>& target,
                      std::string help) {
  return Add({.name = std::move(name),
              .value_name = std::move(value_name),
              .help = std::move(help),
              .read = [&target](const std::string& text) { target.push_back(NotEmpty(text)); },
              .repeatable = true});
}

Option& Options::Choice(std::string name, std::string& target, std::vector<std::string> choices,
                        std::string help) {
  std::string listed;
  for (const std::string& choice : choices) listed += (listed.empty() ? "" : "|") + choice;
  return Add({std::move(name), listed, std::move(help),
              [&target, listed, choices = std::move(choices)](const std::string& text) {
                if (std::find(choices.begin(), choices.end(), text) == choices.end()) {
                  throw UsageError(fmt::format("'{}' is not one of {}", text, listed));
                }
                target = text;
              }});
}

}  // namespace tickclash::cli
