#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tickclash {

/// A JSON value to be written. An object keeps its keys in the order given.
///
///     Json result = Json::Object({{"fights", 100}, {"names", Json::Array({"a", "b"})}});
///     result.Set("wins", 61);
class Json {
 public:
  /// Null.
  Json() = default;
  /// A template, so that no pointer turns into `true`.
  template <std::same_as<bool> T>
  Json(T value) : kind_(Kind::kBoolean), bits_(value) {}
  template <std::integral T>
    requires(!std::same_as<T, bool>)
  Json(T value)
      : kind_(std::signed_integral<T> ? Kind::kSigned : Kind::kUnsigned),
        bits_(static_cast<std::uint64_t>(value)) {}
  /// Infinity and NaN are written as null.
  Json(double value);
  Json(std::string text);
  Json(std::string_view text);
  Json(const char* text);

  static Json Object(std::initializer_list<std::pair<std::string_view, Json>> members);
  static Json Object();
  static Json Array(std::vector<Json> items = {});

  /// Adds a member to an object, or replaces the one of that key.
  Json& Set(std::string_view key, Json value);
  /// Appends to an array.
  Json& Add(Json item);

  /// Indented by two spaces, with no last newline. Invalid UTF-8 becomes U+FFFD.
  std::string Pretty() const;

 private:
  friend struct JsonConverter;
  enum class Kind { kNull, kBoolean, kSigned, kUnsigned, kReal, kText, kArray, kObject };

  Kind kind_ = Kind::kNull;
  std::uint64_t bits_ = 0;
  std::string text_;
  std::vector<std::string> keys_;
  std::vector<Json> items_;
};

}  // namespace tickclash
