#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tickclash::io {

constexpr bool IsDigit(char letter) { return letter >= '0' && letter <= '9'; }
constexpr bool IsBlank(char letter) { return letter == ' ' || letter == '\t' || letter == '\n'; }

/// What East Asian keyboards type for ':'. YAML takes it for a letter.
inline constexpr std::string_view kWideColon = "：";
inline constexpr const char* kWideColonRemedy =
    "replace the full-width colon '：' with a plain ':' and a space";

std::string_view Trim(std::string_view text);
std::vector<std::string> Split(std::string_view text, char separator);
std::string Join(std::span<const std::string> parts, std::string_view separator);
std::string ReplaceAll(std::string_view text, std::string_view from, std::string_view to);

/// The form in which keys, keywords and ids are compared: A to Z in lower case.
std::string Fold(std::string_view text);
bool SameWord(std::string_view a, std::string_view b);

/// A user's text for a message: in quotes, on one line, and cut short if long.
std::string Quoted(std::string_view text);

/// The length of the YAML quoted text that `text` begins with, its quotes included.
std::size_t QuotedLength(std::string_view text);

/// "1 error", "2 errors".
std::string Counted(std::int64_t count, std::string_view noun);

/// `text` as one word of a shell command, quoted if need be.
std::string ShellWord(std::string_view text);

/// The candidate that `word` is most likely a slip for; empty if none is close.
std::string Closest(std::string_view word, std::span<const std::string> candidates);

/// A remedy for an unknown word: "did you mean 'ticks'?", or else the choices if they are few.
std::string Suggest(std::string_view word, std::span<const std::string> candidates);

}  // namespace tickclash::io
