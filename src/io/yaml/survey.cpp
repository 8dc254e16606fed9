#include "io/yaml/survey.hpp"

#include <algorithm>
#include <unordered_map>
#include <vector>

#include "defs/limits.hpp"
#include "io/yaml/parse.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

constexpr bool IsFlowSign(char letter) {
  return letter == ',' || letter == '[' || letter == ']' || letter == '{' || letter == '}';
}

/// Weighs what aliases stand for, from where anchors begin and end.
class AnchorScale {
 public:
  /// Where the value of an anchor ends.
  struct End {
    std::size_t brackets = 0;           ///< Once no more than these are open,
    std::optional<std::size_t> column;  ///< or for a block, at a node no further right than this.
  };

  std::size_t aliased() const { return aliased_; }

  void Open(std::string_view name, End end) {
    weights_.erase(name);
    if (open_.size() < kMaxNesting) open_.push_back({name, end, total_, merges_});
  }
  void AddValue(std::string_view written) {
    const auto found = written.starts_with('*') ? weights_.find(written.substr(1)) : weights_.end();
    const std::size_t weight = found != weights_.end() ? found->second : 0;
    aliased_ += weight;
    total_ += std::max<std::size_t>(weight, 1);
    merges_ += written.starts_with("<<") ? 1 : 0;
  }
  void CloseBrackets(std::size_t still_open) {
    while (!open_.empty() && !open_.back().end.column && open_.back().end.brackets >= still_open) {
      Close();
    }
  }
  void CloseBlocks(std::size_t column) {
    while (!open_.empty() && open_.back().end.column >= column) Close();
  }
  void EndDocument() {
    open_.clear();
    weights_ = {};
  }

 private:
  struct Anchor {
    std::string_view name;
    End end;
    std::size_t total_before;
    std::size_t merges_before;
  };

  void Close() {
    const Anchor& anchor = open_.back();
    // A merge drops the keys that are written again. The name may have been given anew inside.
    weights_.try_emplace(anchor.name,
                         merges_ > anchor.merges_before ? 1 : total_ - anchor.total_before);
    open_.pop_back();
  }

  std::vector<Anchor> open_;
  std::unordered_map<std::string_view, std::size_t> weights_;
  std::size_t total_ = 0;
  std::size_t merges_ = 0;
  std::size_t aliased_ = 0;
};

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
      if (anchors_.aliased() > kMaxAliasedValues) return Excess{Excess::Of::kAliases, token};
      if (entries_ > kMaxEntries) return Excess{Excess::Of::kEntries, last_node_};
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
      anchors_.EndDocument();
      at_ += 3;
    } else if (letter == ']' || letter == '}') {
      if (brackets_ > 0) --brackets_;
      anchors_.CloseBrackets(brackets_);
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
    CountEntry();
    ++at_;
  }

  /// The keys of the second level are the entries of a section.
  void CountEntry() {
    const std::size_t depth = indents_.size() + brackets_;
    if (depth > 2) return;
    if (depth < 2 || Peek() != ':') {
      entries_ = 0;
      // It is a place for anchors.
      in_section_ = !SameWord(text_.substr(last_node_, 2), "x-");
    } else if (in_section_) {
      ++entries_;
    }
  }

  /// Closes the blocks that the present node is left of, and gives its column.
  std::size_t BeginNode() {
    if (!node_column_) node_column_ = Column();
    while (!indents_.empty() && indents_.back() > *node_column_) indents_.pop_back();
    anchors_.CloseBlocks(*node_column_);
    return *node_column_;
  }

  void TakeNode() {
    if (brackets_ == 0) BeginNode();
    const char letter = Peek();
    if (letter == '&' || letter == '!') return TakeProperty();
    ++values_;
    last_node_ = at_;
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
    anchors_.AddValue(Trim(text_.substr(last_node_, at_ - last_node_)));
    anchors_.CloseBrackets(brackets_);
  }

  /// An anchor or a tag.
  void TakeProperty() {
    const std::size_t start = at_;
    while (!IsBlank(Peek()) && !IsFlowSign(Peek())) ++at_;
    if (text_[start] != '&') return;
    const std::size_t next = std::min(text_.find_first_not_of(' ', at_), text_.size() - 1);
    const bool block = brackets_ == 0 && (text_[next] == '\n' || text_[next] == '#');
    AnchorScale::End end{brackets_};
    if (block) end.column = indents_.empty() ? 0 : indents_.back();
    anchors_.Open(text_.substr(start + 1, at_ - start - 1), end);
    // It stands for nothing.
    if (!block && std::string_view(",]}:").find(text_[next]) != std::string_view::npos) {
      anchors_.CloseBrackets(brackets_);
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
  std::size_t last_node_ = 0;
  std::size_t entries_ = 0;
  bool in_section_ = true;
  AnchorScale anchors_;
};

}  // namespace

std::optional<Excess> FindExcess(std::string_view text) { return Surveyor(text).Find(); }

}  // namespace tickclash::io
