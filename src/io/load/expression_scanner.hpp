#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

#include "io/yaml/text.hpp"

namespace tickclash::io {

/// Reads the signs and names of an expression, as typed or as a word processor sets them.
class ExpressionScanner {
 protected:
  static constexpr int kEnd = -1;

  explicit ExpressionScanner(std::string_view text) : text_(text) {}

  /// Skips blanks, and gives the next character in its plain spelling.
  int Peek() {
    while (at_ < text_.size() && IsBlank(text_[at_])) ++at_;
    if (at_ == text_.size()) return kEnd;
    const Spelling* sign = SignAt(at_);
    return static_cast<unsigned char>(sign != nullptr ? sign->meaning : text_[at_]);
  }

  bool Take(char expected) {
    if (Peek() != expected) return false;
    const Spelling* sign = SignAt(at_);
    at_ += sign != nullptr ? sign->written.size() : 1;
    return true;
  }

  /// Whether a sign such as `×` begins there. A relation stands for itself followed by '='.
  bool IsTypographic(std::size_t at) const { return SignAt(at) != nullptr; }

  bool IsNameByte(std::size_t at) const {
    if (at >= text_.size()) return false;
    const auto byte = static_cast<unsigned char>(text_[at]);
    const bool letter = (byte | 0x20U) >= 'a' && (byte | 0x20U) <= 'z';
    return letter || IsDigit(text_[at]) || byte == '_' || (byte >= 0x80 && !IsTypographic(at));
  }

  bool AtWord(std::string_view word) const {
    const std::size_t end = at_ + word.size();
    return SameWord(text_.substr(at_, word.size()), word) &&
           (!IsNameByte(end) || IsDigit(text_[end]));
  }

  /// The dotted name that begins at `at`, without blanks, and where it ends.
  std::pair<std::string, std::size_t> ScanName(std::size_t at) const {
    std::string name;
    while (true) {
      while (IsNameByte(at)) name += text_[at++];
      const std::size_t dot = text_.find_first_not_of(" \t", at);
      if (dot == std::string_view::npos || text_[dot] != '.') return {name, at};
      name += '.';
      at = std::min(text_.find_first_not_of(" \t", dot + 1), text_.size());
    }
  }

  std::string_view text_;
  std::size_t at_ = 0;

 private:
  struct Spelling {
    std::string_view written;
    char meaning;
  };

  static constexpr std::array<Spelling, 9> kSigns = {{{"×", '*'},
                                                      {"·", '*'},
                                                      {"∗", '*'},
                                                      {"÷", '/'},
                                                      {"−", '-'},
                                                      {"–", '-'},
                                                      {"≤", '<'},
                                                      {"≥", '>'},
                                                      {"≠", '!'}}};

  const Spelling* SignAt(std::size_t at) const {
    if (static_cast<unsigned char>(text_[at]) < 0x80) return nullptr;
    for (const Spelling& sign : kSigns) {
      if (text_.substr(at).starts_with(sign.written)) return &sign;
    }
    return nullptr;
  }
};

}  // namespace tickclash::io
