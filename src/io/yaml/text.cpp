#include "io/yaml/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "core/utf8.hpp"
#include "platform/shell.hpp"

namespace tickclash::io {
namespace {

constexpr std::size_t kLongestQuote = 60;
constexpr std::size_t kMostChoicesListed = 40;

constexpr char FoldLetter(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Insertions, deletions, substitutions and swaps of neighbours that turn `a` into `b`.
std::size_t EditDistance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> last(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(last);
    last.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] != b[j - 1])});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        row[j] = std::min(row[j], older[j - 2] + 1);
      }
    }
  }
  return row.back();
}

}  // namespace

std::string_view Trim(std::string_view text) {
  while (!text.empty() && IsBlank(text.front())) text.remove_prefix(1);
  while (!text.empty() && IsBlank(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string> Split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  while (true) {
    const std::size_t end = text.find(separator);
    parts.emplace_back(text.substr(0, end));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::string Join(std::span<const std::string> parts, std::string_view separator) {
  std::string joined;
  for (const std::string& part : parts) {
    if (&part != parts.data()) joined += separator;
    joined += part;
  }
  return joined;
}

std::string ReplaceAll(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string Fold(std::string_view text) {
  std::string folded(text);
  for (char& letter : folded) letter = FoldLetter(letter);
  return folded;
}

bool SameWord(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return FoldLetter(x) == FoldLetter(y); });
}

std::string Quoted(std::string_view text) {
  std::string quoted = "'";
  for (const char byte : text) {
    if (quoted.size() > kLongestQuote && !ContinuesLetter(byte)) return quoted + "...'";
    quoted += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
  }
  return quoted + "'";
}

std::size_t QuotedLength(std::string_view text) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[0] == '"' ? text[at] == '\\' : text.substr(at, 2) == "''") {
      ++at;
    } else if (text[at] == text[0]) {
      return at + 1;
    }
  }
  return text.size();
}

std::string Counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string ShellWord(std::string_view text) { return platform::ShellWord(text); }

std::string Closest(std::string_view word, std::span<const std::string> candidates) {
  if (word.size() > 2 * kLongestQuote) return {};
  const std::string folded = Fold(word);
  const std::size_t allowed = std::clamp<std::size_t>((folded.size() + 1) / 3, 1, 4);
  std::size_t best_distance = allowed + 2;
  std::string best;
  for (const std::string& candidate : candidates) {
    const std::string other = Fold(candidate);
    const std::size_t shorter = std::min(folded.size(), other.size());
    std::size_t distance = best_distance;
    if (std::max(folded.size(), other.size()) - shorter <= allowed) {
      if (const std::size_t edits = EditDistance(folded, other); edits <= allowed) distance = edits;
    }
    // One word inside the other, as 'damage_type' for 'type', is a weaker match than any slip.
    const bool nested = other.starts_with(folded) || other.ends_with(folded) ||
                        folded.starts_with(other) || folded.ends_with(other);
    if (nested && shorter >= 4) distance = std::min(distance, allowed + 1);
    if (distance < best_distance) {
      best_distance = distance;
      best = candidate;
    }
  }
  return best;
}

std::string Suggest(std::string_view word, std::span<const std::string> candidates) {
  if (const std::string closest = Closest(word, candidates); !closest.empty()) {
    return fmt::format("did you mean {}?", Quoted(closest));
  }
  if (candidates.empty() || candidates.size() > kMostChoicesListed) return {};
  return "choose from: " + Join(candidates, ", ");
}

}  // namespace tickclash::io
