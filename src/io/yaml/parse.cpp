#include "io/yaml/parse.hpp"

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <istream>
#include <streambuf>
#include <system_error>

#include "io/yaml/decode.hpp"
#include "io/yaml/spelling.hpp"
#include "io/yaml/syntax_advice.hpp"
#include "io/yaml/text.hpp"
#include "io/yaml/tree_builder.hpp"

namespace tickclash::io {
namespace {

/// What the parser reads in place of a source's text.
class ParserText {
 public:
  explicit ParserText(std::string_view text) : text_(text), changed_(MaskSurrogatePairs(text)) {
    // A `{` that begins a line may turn out to be a key, so the parser would hold all of a JSON
    // file in memory. After a document marker it cannot be one.
    std::size_t first = text.find_first_not_of(" \n");
    while (first != std::string_view::npos &&
           (text[first] == '#' || text.substr(first, 4) == "---\n")) {
      first = text.find_first_not_of(" \n", text.find('\n', first));
    }
    if (first == std::string_view::npos || text[first] != '{') return;
    marker_at_ = text.rfind('\n', first) + 1;
    if (!changed_) changed_ = text;
    changed_->insert(marker_at_, kMarker);
  }

  std::string_view text() const { return changed_ ? *changed_ : text_; }

  /// In the source.
  std::size_t OffsetOf(const YAML::Mark& mark) const {
    const std::size_t offset = std::max(mark.pos, 0);
    return offset <= marker_at_ ? offset : offset - std::min(kMarker.size(), offset - marker_at_);
  }

 private:
  static constexpr std::string_view kMarker = "--- ";

  std::string_view text_;
  std::optional<std::string> changed_;
  std::size_t marker_at_ = std::string_view::npos;
};

/// Hands the text to the parser, and cuts it off if the parser reads too far ahead of its events.
class MeteredInput : public std::streambuf {
 public:
  explicit MeteredInput(std::string_view text) : rest_(text) {}

  void NoteProgress() { punctuation_ = 0; }
  bool cut_off() const { return cut_off_; }

 protected:
  int_type underflow() override {
    cut_off_ = cut_off_ || punctuation_ > kMaxLookahead;
    if (cut_off_) return traits_type::eof();
    if (rest_.empty() && !ended_) {
      // Without something after the last line, an unclosed quote swallows the file silently.
      rest_ = "\n#";
      ended_ = true;
    }
    const std::size_t size = rest_.copy(chunk_.data(), chunk_.size());
    if (size == 0) return traits_type::eof();
    for (const char letter : rest_.substr(0, size)) Count(letter);
    rest_.remove_prefix(size);
    setg(chunk_.data(), chunk_.data(), chunk_.data() + size);
    return traits_type::to_int_type(chunk_[0]);
  }

 private:
  void Count(char letter) {
    if (letter == '\n') {
      line_ = Line::kBlank;
    } else if (line_ == Line::kBlank && letter != ' ') {
      line_ = letter == '#' ? Line::kComment : Line::kContent;
    } else if (letter == '"' || letter == '\'') {
      // What looked like a comment may have been the end of quoted text.
      line_ = Line::kContent;
    }
    constexpr std::string_view kPunctuation = "[]{},:?&*!\"'";
    if (line_ == Line::kContent && kPunctuation.find(letter) != std::string_view::npos) {
      ++punctuation_;
    }
  }

  enum class Line { kBlank, kComment, kContent };

  std::string_view rest_;
  std::array<char, 4096> chunk_{};
  std::size_t punctuation_ = 0;
  Line line_ = Line::kBlank;
  bool ended_ = false;
  bool cut_off_ = false;
};

class EventAdapter : public YAML::EventHandler {
 public:
  EventAdapter(TreeBuilder& builder, const ParserText& text, MeteredInput& input)
      : builder_(builder), text_(text), input_(input) {}

  /// Where the parser was when it last reported something before any cut-off.
  std::size_t last_offset() const { return last_offset_; }

  void OnDocumentStart(const YAML::Mark& mark) override {
    // At a stray comma the parser reports empty documents for ever.
    if (mark.pos == document_start_) throw YAML::ParserException(mark, "unexpected character");
    document_start_ = mark.pos;
    builder_.StartDocument();
  }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    builder_.Null(Reach(mark), anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    builder_.Alias(Reach(mark), anchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    builder_.Scalar(Reach(mark), tag, anchor, value);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value /*style*/) override {
    builder_.Open(Node::Kind::kList, Reach(mark), tag, anchor);
  }
  void OnSequenceEnd() override { builder_.Close(); }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value /*style*/) override {
    builder_.Open(Node::Kind::kMap, Reach(mark), tag, anchor);
  }
  void OnMapEnd() override { builder_.Close(); }

 private:
  std::size_t Reach(const YAML::Mark& mark) {
    const std::size_t offset = text_.OffsetOf(mark);
    if (!input_.cut_off()) last_offset_ = offset;
    input_.NoteProgress();
    return offset;
  }

  TreeBuilder& builder_;
  const ParserText& text_;
  MeteredInput& input_;
  int document_start_ = -1;
  std::size_t last_offset_ = 0;
};

/// Whether the whole source was read.
bool RunParser(const std::shared_ptr<const Source>& source, TreeBuilder& builder,
               Diagnostics& diagnostics) {
  const ParserText text(source->text());
  MeteredInput input(text.text());
  EventAdapter events(builder, text, input);
  std::istream stream(&input);
  try {
    builder.SurveyAhead();
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(events)) {
    }
    if (!input.cut_off()) return true;
  } catch (const ParseRefused&) {
    return false;
  } catch (const YAML::Exception& error) {
    if (!input.cut_off()) {
      const std::size_t offset =
          error.mark.is_null() ? events.last_offset() : text.OffsetOf(error.mark);
      ExplainSyntaxError(source, offset, error.msg, diagnostics);
      return false;
    }
  }
  diagnostics.Error(
      Mark{source, std::min(events.last_offset(), source->text().size())},
      fmt::format("the value that follows is too long: the limit is {} punctuation marks",
                  kMaxLookahead),
      "look for a quote or bracket that is never closed, or write it on lines, without brackets");
  return false;
}

void ReportTooLarge(const std::string& name, Diagnostics& diagnostics) {
  diagnostics.FileError(
      name, fmt::format("the file is too large: the limit is {} MiB", kMaxFileBytes >> 20U),
      "split it into several files");
}

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

}  // namespace

std::optional<std::string> ReadFileBytes(const std::string& path, Diagnostics& diagnostics) {
  const std::unique_ptr<std::FILE, FileCloser> file(std::fopen(path.c_str(), "rb"));
  std::string bytes;
  std::array<char, 16384> chunk{};
  while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
    bytes.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), file.get()));
    if (bytes.size() > kMaxFileBytes) {
      ReportTooLarge(path, diagnostics);
      return std::nullopt;
    }
  }
  if (file && std::ferror(file.get()) == 0) return bytes;
  diagnostics.FileError(path, "cannot read the file: " + std::generic_category().message(errno));
  return std::nullopt;
}

Documents ParseDocuments(const std::string& name, std::string_view bytes,
                         Diagnostics& diagnostics) {
  if (bytes.size() > kMaxFileBytes) {
    ReportTooLarge(name, diagnostics);
    return {};
  }
  Documents documents{Decode(name, bytes, diagnostics)};
  if (!documents.source) return documents;
  TreeBuilder builder(documents.source, diagnostics);
  documents.complete = RunParser(documents.source, builder, diagnostics);
  if (documents.complete) documents.roots = builder.TakeRoots();
  return documents;
}

std::optional<Node> ParseYaml(const std::string& name, std::string_view bytes,
                              Diagnostics& diagnostics) {
  const std::int64_t failures = diagnostics.failures();
  const Documents documents = ParseDocuments(name, bytes, diagnostics);
  std::vector<MapEntry> entries;
  std::unordered_map<std::string, std::size_t> positions;
  for (const Node& root : documents.roots) {
    if (!root.IsMap()) {
      diagnostics.Error(root, fmt::format("expected 'key: value' lines, found {}", Describe(root)));
    }
    for (const MapEntry& entry : root.entries()) {
      const auto [first, added] = positions.emplace(Fold(entry.key.text()), entries.size());
      if (!added) ReportKeyTwice(entries[first->second].key, entry.key, diagnostics);
      entries.push_back(entry);
    }
  }
  if (diagnostics.failures() > failures) return std::nullopt;
  return Node::Map(std::move(entries), {documents.source, 0});
}

std::optional<Node> ReadYamlFile(const std::string& path, Diagnostics& diagnostics) {
  const std::optional<std::string> bytes = ReadFileBytes(path, diagnostics);
  return bytes ? ParseYaml(path, *bytes, diagnostics) : std::nullopt;
}

}  // namespace tickclash::io
