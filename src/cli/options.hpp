#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace tickclash::cli {

class Host;

/// The program was called wrongly. The message has no "error:" and no full stop.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// One option ("--seed") or positional argument (a name without dashes).
struct Option {
  std::string name;
  std::string value_name;  ///< Empty for a flag.
  std::string help;
  /// Takes each value given. May throw UsageError, which is then prefixed with the option's name.
  std::function<void(const std::string&)> read;
  bool repeatable = false;
  bool required = false;
  bool value_is_optional = false;  ///< `read` then gets an empty text.
  std::vector<std::string> excludes;
  std::vector<std::string> needs;
  bool takes_several = false;  ///< Values may follow one another, as in `--played a b`.

  Option& Required();
  /// Giving both this and the option `other` is a wrong call.
  Option& Excludes(std::string other);
  /// Giving this without the option `other` is a wrong call.
  Option& Needs(std::string other);
};

/// Strict readers: decimal digits only, nothing left over, nothing wrapped. They throw UsageError.
std::uint64_t ParseUnsigned(const std::string& text);
std::int64_t ParseInteger(const std::string& text, std::int64_t low, std::int64_t high);
/// Also takes a percentage: "2%" is 0.02.
double ParseReal(const std::string& text, double low, double high);

/// What a command accepts. A `target` keeps its value unless its option is given, so it holds the
/// default; make it a std::optional to tell the difference.
class Options {
 public:
  explicit Options(Host* host = nullptr) : host_(host) {}

  /// Null on the command line.
  Host* host() const { return host_; }

  Option& Add(Option option);

  Option& Flag(std::string name, bool& target, std::string help);
  Option& Text(std::string name, std::string value_name, std::string& target, std::string help);
  /// Repeatable.
  Option& List(std::string name, std::string value_name, std::vector<std::string>& target,
               std::string help);
  Option& Choice(std::string name, std::string& target, std::vector<std::string> choices,
                 std::string help);

  /// `target` is of any integer type that holds `low` to `high`, or an optional one.
  template <class T>
  Option& Integer(std::string name, T& target, std::int64_t low, std::int64_t high,
                  std::string help) {
    return Add({std::move(name), "N", std::move(help), [&target, low, high](const auto& text) {
                  Assign(target, ParseInteger(text, low, high));
                }});
  }

  /// `target` is a double, or an optional one.
  template <class T>
  Option& Real(std::string name, T& target, double low, double high, std::string help) {
    return Add({std::move(name), "X", std::move(help),
                [&target, low, high](const auto& text) { target = ParseReal(text, low, high); }});
  }

  const std::deque<Option>& all() const { return options_; }
  std::deque<Option>& all() { return options_; }

 private:
  template <class T>
  static void Assign(T& target, std::int64_t value) {
    target = static_cast<T>(value);
  }
  template <class T>
  static void Assign(std::optional<T>& target, std::int64_t value) {
    target = static_cast<T>(value);
  }

  Host* host_;
  std::deque<Option> options_;
};

}  // namespace tickclash::cli
