#include "io/yaml/syntax_advice.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "io/yaml/parse.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::size_t kMostSlips = 20;
constexpr std::string_view kKeyLetters = "abcdefghijklmnopqrstuvwxyz_0123456789";

struct Slip {
  std::size_t offset;
  std::string message;
  std::string remedy;
};

/// A forgiving pass over text that is known to be broken. It follows YAML just far enough to tell
/// keys, values, quotes and brackets apart, and goes on after each slip.
class SlipFinder {
 public:
  explicit SlipFinder(std::string_view text) : text_(text) {}

  std::vector<Slip> Find() {
    while (at_ < text_.size() && slips_.size() < kMostSlips) {
      ScanLine();
      at_ = LineEnd(at_) + 1;
    }
    ReportOpenBracket();
    slips_.resize(std::min(slips_.size(), kMostSlips));
    return std::move(slips_);
  }

 private:
  char Peek(std::size_t ahead = 0) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\n';
  }
  std::size_t LineEnd(std::size_t from) const {
    return std::min(text_.find('\n', from), text_.size());
  }
  bool AtColon() const { return Peek() == ':' && IsBlank(Peek(1)); }
  /// Never drops a slip: noting one is what ends the scan of a line that cannot be read further.
  void Note(std::size_t offset, std::string message, std::string remedy) {
    slips_.push_back({offset, std::move(message), std::move(remedy)});
  }

  void ReportOpenBracket() {
    if (brackets_.empty()) return;
    const char bracket = text_[brackets_.back()];
    Note(brackets_.back(), fmt::format("this '{}' is never closed", bracket),
         fmt::format("add the closing bracket '{}'", bracket == '[' ? ']' : '}'));
    brackets_.clear();
  }

  void ScanLine() {
    const std::size_t start = at_;
    while (Peek() == ' ' || Peek() == '\t') ++at_;
    const std::size_t indent = at_ - start;
    if (Peek() == '\n' || Peek() == '#' || (in_block_text_ && indent > indent_)) return;
    in_block_text_ = false;
    if (indent <= indent_ && Peek() != ']' && Peek() != '}') ReportOpenBracket();
    if (brackets_.empty()) {
      if (!CheckIndentation(start, indent)) return;
      indent_ = indent;
      has_key_ = false;
      NoteTabAfterDash();
    }
    const std::size_t first = at_;
    const std::size_t known = slips_.size();
    while (Peek() != '\n' && Peek() != '#' && slips_.size() == known) ScanToken();
    if (slips_.size() > known) {
      brackets_.clear();
    } else if (brackets_.empty() && !has_key_) {
      CheckKeyless(first);
      CheckWideColon(first);
    }
  }

  bool CheckIndentation(std::size_t start, std::size_t indent) {
    const std::size_t tab = text_.substr(start, indent).find('\t');
    if (tab != kNowhere && !tab_reported_) {
      Note(start + tab, "this line is indented with a tab, which YAML does not allow",
           "indent with spaces, here and wherever else the file has tabs");
      tab_reported_ = true;
    }
    return tab == kNowhere;
  }

  /// Such a tab is a slip only if a key follows it.
  void NoteTabAfterDash() {
    const std::size_t end = text_.find_first_not_of("- \t", at_);
    const std::size_t tab = text_.substr(at_, end - at_).find('\t');
    tab_after_dash_ = tab == kNowhere ? tab : at_ + tab;
  }

  /// Text may hold a full-width colon too, so it must follow a key's word or end the line.
  void CheckWideColon(std::size_t first) {
    const std::string_view line = Trim(text_.substr(first, at_ - first));
    const std::size_t colon = line.find(kWideColon);
    if (colon == kNowhere) return;
    const std::size_t word_end =
        Fold(line).find_first_not_of(kKeyLetters, line.find_first_not_of("- "));
    if (word_end != colon && colon + kWideColon.size() != line.size()) return;
    Note(first + colon, "YAML does not read a full-width colon as a colon", kWideColonRemedy);
  }

  void CheckKeyless(std::size_t first) {
    const std::string_view line = text_.substr(first, at_ - first);
    const std::size_t end = line.find_first_not_of(kKeyLetters);
    if (end == kNowhere || end == 0 || line[end] != ':' || IsBlank(text_[first + end + 1])) return;
    Note(first + end, fmt::format("{} needs a space after the colon", Quoted(line)),
         "write " + Quoted(std::string(line).insert(end + 1, " ")));
  }

  void ScanToken() {
    const char letter = Peek();
    if (IsBlank(letter) || (letter == '-' && IsBlank(Peek(1)))) {
      ++at_;
    } else if (letter == '"' || letter == '\'') {
      ScanQuoted();
    } else if (std::string_view("[]{},").find(letter) != kNowhere) {
      ScanPunctuation();
    } else if (AtColon()) {
      ScanColon();
    } else if (letter == '&' || letter == '*') {
      ScanName();
    } else if (letter == '>' || letter == '|') {
      ScanBlockHeader();
    } else if (text_.substr(at_).starts_with("```")) {
      Note(at_, "this line is a Markdown fence, not YAML", "remove the line");
    } else if (letter == '@' || letter == '`' || (letter == '%' && has_key_)) {
      NoteSpecialStart();
    } else {
      ScanPlain();
    }
  }

  void NoteSpecialStart() {
    Note(at_, fmt::format("text that begins with '{}' means something else in YAML", Peek()),
         Peek() == '>' ? "a condition needs both sides, as in self.hp >= 5; other text needs quotes"
                       : "put the text in quotes");
  }

  void ScanColon() {
    if (has_key_) {
      Note(at_, "a colon followed by a space cannot stand in plain text",
           brackets_.empty() ? "put the whole text in quotes, or the second key on its own line"
                             : "put the whole text in quotes, or a comma before the second key");
    } else if (brackets_.empty() && tab_after_dash_ != kNowhere) {
      Note(tab_after_dash_, "a tab after '-' indents this key, which YAML does not allow",
           "put a space after the '-'");
    }
    has_key_ = true;
    ++at_;
  }

  void ScanPunctuation() {
    const char letter = Peek();
    if (letter == '[' || letter == '{') {
      if (brackets_.size() <= kMaxNesting) brackets_.push_back(at_);
    } else if (brackets_.empty()) {
      Note(at_,
           letter == ',' ? "this comma is outside any [ ] or { }"
                         : fmt::format("this '{}' closes no bracket", letter),
           "remove it");
    } else if (letter != ',') {
      if ((text_[brackets_.back()] == '[') == (letter == ']')) {
        brackets_.pop_back();
      } else {
        ReportOpenBracket();
      }
    }
    has_key_ = false;
    ++at_;
  }

  void ScanName() {
    const std::size_t start = at_;
    const std::size_t end = std::min(text_.find_first_of(" \t\n,]}", at_), text_.size());
    if (end == start + 1) NoteSpecialStart();
    at_ = end;
  }

  void ScanBlockHeader() {
    const std::size_t after = text_.find_first_not_of("+-123456789", at_ + 1);
    const std::size_t next = text_.find_first_not_of(" \t", after);
    if (brackets_.empty() && (next == kNowhere || text_[next] == '\n' || text_[next] == '#')) {
      in_block_text_ = true;
      at_ = LineEnd(at_);
    } else {
      NoteSpecialStart();
    }
  }

  void ScanPlain() {
    const std::string_view stops = brackets_.empty() ? "\n" : "\n,[]{}";
    do {
      ++at_;
    } while (stops.find(Peek()) == kNowhere && !AtColon() &&
             (Peek() != '#' || !IsBlank(text_[at_ - 1])));
  }

  /// Quoted text may go on over further lines only if they are indented deeper than its key.
  std::size_t ClosingQuote() const {
    const char quote = Peek();
    for (std::size_t at = at_ + 1; at < text_.size(); ++at) {
      if (text_[at] == '\n') {
        const std::size_t next = text_.find_first_not_of(" \t", at + 1);
        if (next == kNowhere || (text_[next] != '\n' && next - at - 1 <= indent_)) break;
      } else if (quote == '"' ? text_[at] == '\\' : text_.substr(at, 2) == "''") {
        ++at;
      } else if (text_[at] == quote) {
        return at;
      }
    }
    return kNowhere;
  }

  void ScanQuoted() {
    const std::size_t close = ClosingQuote();
    const std::size_t next = close == kNowhere ? close : text_.find_first_not_of(" \t", close + 1);
    if (next != kNowhere && std::string_view("\n#:,]}").find(text_[next]) != kNowhere) {
      at_ = close + 1;
    } else if (close == kNowhere || text_.substr(at_, close - at_).find('\n') != kNowhere) {
      Note(at_, "this quote is never closed", fmt::format("end the text with {}", Peek()));
    } else {
      Note(close, "the quoted text ends at this quote, but more follows",
           "put the whole text in the other kind of quotes, or add a missing comma");
    }
  }

  std::string_view text_;
  std::size_t at_ = 0;
  /// Of the last line that began outside brackets.
  std::size_t indent_ = 0;
  std::vector<std::size_t> brackets_;
  std::size_t tab_after_dash_ = kNowhere;
  bool has_key_ = false;
  bool in_block_text_ = false;
  bool tab_reported_ = false;
  std::vector<Slip> slips_;
};

/// The parser's own complaint, reworded.
Slip Reword(std::size_t offset, std::string_view complaint) {
  const auto says = [complaint](std::string_view part) { return complaint.find(part) != kNowhere; };
  if (says("anchor is not defined")) {
    return {offset, "text that begins with '*' is an alias, and no anchor above has this name",
            "define it first with &name; in a value, write the variable first: self.hp * 2"};
  }
  if (says("invalid unicode")) {
    return {offset, "the escape before this is half of a surrogate pair, or is no character at all",
            "write the character itself"};
  }
  if (says("escape") || says("hex number")) {
    return {offset, "inside double quotes a backslash begins an escape, and this is not one",
            "use single quotes, or write the backslash twice"};
  }
  if (says("flow")) {
    return {offset, "a comma or a closing bracket is missing before this",
            "inside [ ] and { }, text with any of , : ? [ ] { } needs quotes"};
  }
  if (says("end of") || says("illegal map") || says("block entry")) {
    return {offset, "this line does not fit the indentation of the lines above",
            "line it up with its neighbours, and look for a missing ':' or '- ' here or above"};
  }
  return {offset, fmt::format("this is not valid YAML ({})", Quoted(complaint)),
          "if it is text, put it in quotes"};
}

}  // namespace

void ExplainSyntaxError(const std::shared_ptr<const Source>& source, std::size_t offset,
                        std::string_view complaint, Diagnostics& diagnostics) {
  const std::string& text = source->text();
  offset = std::min(offset, text.empty() ? 0 : text.size() - 1);
  std::vector<Slip> slips = SlipFinder(text).Find();
  const std::size_t line_end = text.find('\n', offset);
  const bool explained = std::any_of(slips.begin(), slips.end(),
                                     [&](const Slip& slip) { return slip.offset <= line_end; });
  if (!explained) slips.push_back(Reword(offset, complaint));
  for (Slip& slip : slips) {
    diagnostics.Error(Mark{source, slip.offset}, std::move(slip.message), std::move(slip.remedy));
  }
}

}  // namespace tickclash::io
