#include "io/yaml/survey.hpp"

#include <algorithm>
#include <vector>

#include "io/yaml/parse.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

constexpr bool IsFlowSign(char letter) {
  return letter == ',' || letter == '[' || letter == ']' || letter == '{' || letter == '}';
}

/// Follows YAML just far enough to tell its structure from its text.
class Surveyor {
 public:
  explicit Surveyor(std::string_view text) : text_(text) {}

  std::optional<Excess> Find() {
    while (at_ < text_.size()) {
      const std::size_t token = at_;
      TakeToken();
      if (indents_.size() + brackets_ > kMaxNesting) return Excess{Excess::Of::kNesting, token};
      if (std::max(values_, places_) > kMaxFileValues) return Excess{Excess::Of::kValues, token};
    }
    return std::nullopt;
  }

 private:
  char Peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\n';
  }
  std::size_t Column() const { return at_ - line_start_; }
  bool AtSign(char sign) const { return Peek() == sign && IsBlank(Peek(1)); }
  bool AtDocumentMarker() const {
    return Column() == 0 && IsBlank(Peek(3)) &&
           (text_.substr(at_, 3) == "---" || text_.substr(at_, 3) == "...");
  }
  void SkipLine() { at_ = std::min(text_.find('\n', at_), text_.size()); }

  void TakeToken() {
    const char letter = Peek();
    if (IsBlank(letter) || letter == ',') {
      TakeSeparator();
    } else if (letter == '#' || (letter == '%' && Column() == 0)) {
      SkipLine();
    } else if (AtDocumentMarker()) {
      indents_.clear();
      at_ += 3;
    } else if (letter == ']' || letter == '}') {
      if (brackets_ > 0) --brackets_;
      ++at_;
    } else if (AtSign('-') || AtSign('?') || AtSign(':') || (letter == ':' && brackets_ > 0)) {
      TakeIndicator();
    } else {
      TakeNode();
    }
  }

  void TakeSeparator() {
    if (text_[at_++] != '\n') return;
    line_start_ = at_;
    if (brackets_ == 0) node_column_.reset();
  }

  /// Outside brackets, a dash or a key further right than the last begins a list or a mapping.
  void TakeIndicator() {
    places_ += AtSign(':') ? 2 : AtSign('-') ? 1 : 0;
    if (brackets_ == 0) {
      const std::size_t column = BeginNode();
      if (indents_.empty() || indents_.back() < column) {
        indents_.push_back(column);
        ++values_;
      }
      node_column_.reset();
    }
    ++at_;
  }

  /// Closes the blocks that the present node is left of, and gives its column.
  std::size_t BeginNode() {
    if (!node_column_) node_column_ = Column();
    while (!indents_.empty() && indents_.back() > *node_column_) indents_.pop_back();
    return *node_column_;
  }

  void TakeNode() {
    if (brackets_ == 0) BeginNode();
    const char letter = Peek();
    if (letter == '&' || letter == '!') {
      while (!IsBlank(Peek()) && !IsFlowSign(Peek())) ++at_;
      return;
    }
    ++values_;
    if (letter == '[' || letter == '{') {
      ++brackets_;
      ++at_;
    } else if (letter == '"' || letter == '\'') {
      at_ += QuotedLength(text_.substr(at_));
    } else if (brackets_ == 0 && (letter == '|' || letter == '>')) {
      SkipDeeperLines();
    } else {
      SkipPlain();
    }
  }

  void SkipPlain() {
    for (++at_; at_ < text_.size() && !AtSign(':'); ++at_) {
      if (Peek() == '#' && IsBlank(text_[at_ - 1])) return;
      if (brackets_ > 0 && IsFlowSign(Peek())) return;
      if (brackets_ == 0 && Peek() == '\n') return SkipDeeperLines();
    }
  }

  /// Text goes on over the lines that are indented deeper than its key or dash.
  void SkipDeeperLines() {
    for (SkipLine(); at_ < text_.size(); SkipLine()) {
      const std::size_t first = std::min(text_.find_first_not_of(' ', at_ + 1), text_.size());
      const bool blank = first == text_.size() || text_[first] == '\n';
      if (!blank && !indents_.empty() && first - at_ - 1 <= indents_.back()) return;
      at_ = first;
    }
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::size_t line_start_ = 0;
  /// Where the node began that a colon would make a key.
  std::optional<std::size_t> node_column_;
  /// The columns of the open lists and mappings that have no brackets.
  std::vector<std::size_t> indents_;
  std::size_t brackets_ = 0;
  std::size_t values_ = 0;
  /// A colon has a key and a value, and a dash an item, even if nothing is written there.
  std::size_t places_ = 0;
};

}  // namespace

std::optional<Excess> FindExcess(std::string_view text) { return Surveyor(text).Find(); }

}  // namespace tickclash::io
