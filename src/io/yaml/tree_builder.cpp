#include "io/yaml/tree_builder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "defs/limits.hpp"
#include "io/yaml/parse.hpp"
#include "io/yaml/scalar.hpp"
#include "io/yaml/spelling.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

/// `!!str` and its like, which say only what the value is anyway.
bool IsCoreTag(std::string_view tag) {
  constexpr std::string_view kPrefix = "tag:yaml.org,2002:";
  constexpr std::array<std::string_view, 7> kNames = {"str",  "int", "float", "bool",
                                                      "null", "seq", "map"};
  return tag.starts_with(kPrefix) &&
         std::find(kNames.begin(), kNames.end(), tag.substr(kPrefix.size())) != kNames.end();
}

/// Whether a key was written with no colon after it, as the `5` of `{value: 0,5}`.
bool LacksColon(const Node& key) {
  const std::string_view written =
      std::string_view(key.mark().source->text()).substr(key.mark().offset);
  if (key.quoted() || !written.starts_with(key.text())) return false;
  const std::size_t next = written.find_first_not_of(" \t", key.text().size());
  return next == std::string_view::npos || written[next] != ':';
}

}  // namespace

void ReportKeyTwice(const Node& first, const Node& again, Diagnostics& diagnostics) {
  const bool same_file = first.mark().source == again.mark().source;
  const SourcePlace place = first.place();
  diagnostics.Error(
      again,
      fmt::format("duplicate key: {} is written twice, first at {}", Quoted(again.text()),
                  same_file ? fmt::format("line {}", place.line) : FormatPlace(place)),
      first.text() == again.text() || !SameWord(first.text(), again.text())
          ? "remove or rename one of them"
          : "letter case does not tell keys apart; keep one of them");
}

TreeBuilder::TreeBuilder(std::shared_ptr<const Source> source, Diagnostics& diagnostics)
    : source_(std::move(source)), diagnostics_(diagnostics) {}

Mark TreeBuilder::MarkAt(std::size_t offset) const {
  return {source_, std::min(offset, source_->text().size())};
}

std::size_t TreeBuilder::SkipAnchor(std::size_t offset) const {
  const std::string& text = source_->text();
  if (offset >= text.size() || text[offset] != '&') return offset;
  return std::min(text.find_first_not_of(" \t\n", text.find_first_of(" \t\n", offset)),
                  text.size());
}

void TreeBuilder::Refuse(std::size_t offset, std::string message, std::string remedy) {
  diagnostics_.Error(MarkAt(offset), std::move(message), std::move(remedy));
  throw ParseRefused();
}

void TreeBuilder::Refuse(const Excess& excess) {
  if (excess.of == Excess::Of::kAliases) {
    Refuse(excess.offset,
           fmt::format("the aliases of this file expand past the limit of {} values",
                       kMaxAliasedValues),
           "use fewer aliases inside aliased values, or use 'extends'");
  }
  if (excess.of == Excess::Of::kEntries) {
    Refuse(excess.offset,
           fmt::format("this is one entry too many: the limit is {} in a section", kMaxEntries),
           "leave some out");
  }
  if (excess.of == Excess::Of::kValues) {
    Refuse(excess.offset,
           fmt::format("the file holds too much: the limit is {} values", kMaxFileValues),
           "split it into several files");
  }
  Refuse(
      excess.offset,
      fmt::format("lists and mappings are nested too deeply: the limit is {} levels", kMaxNesting),
      "look for brackets that are never closed");
}

void TreeBuilder::SurveyAhead() {
  // The parser gets through a smaller file soon enough, and tells a slip from an excess better.
  constexpr std::size_t kWorthSurveying = std::size_t{256} << 10U;
  if (source_->text().size() < kWorthSurveying) return;
  if (const std::optional<Excess> excess = FindExcess(source_->text())) Refuse(*excess);
}

void TreeBuilder::Null(std::size_t offset, std::size_t anchor) {
  // The parser marks an empty value with the token after it, which may be lines away.
  Mark mark = MarkAt(offset);
  const std::string& text = source_->text();
  const bool written = !NullWordAt(mark).empty();
  if (!open_.empty() && open_.back().kind == Node::Kind::kMap) {
    const std::vector<Node>& siblings = open_.back().children;
    if (siblings.size() % 2 == 1) {
      if (!written) mark = siblings.back().mark();
    } else if (const std::string word = text.substr(mark.offset, 4); SameWord(word, "null")) {
      Add({Node::Plain(word, mark)}, anchor);
      return;
    }
  } else if (!written && mark.offset > 0) {
    const std::size_t before = text.find_last_not_of(" \t\n", mark.offset - 1);
    if (before != std::string::npos) mark.offset = before;
  }
  Add({Node::Empty(mark)}, anchor);
}

void TreeBuilder::Alias(std::size_t offset, std::size_t anchor) {
  const auto found = anchors_.find(anchor);
  if (found == anchors_.end()) {
    Refuse(offset, "this alias is inside the value that it stands for, which makes a circle",
           "move the alias out of its anchor's value");
  }
  aliased_values_ += found->second.node.weight();
  if (aliased_values_ > kMaxAliasedValues) Refuse({Excess::Of::kAliases, offset});
  CheckNesting(offset, found->second.depth);
  Measured copy = found->second;
  copy.node = copy.node.PlacedAt(MarkAt(offset));
  Add(std::move(copy), 0);
}

void TreeBuilder::Scalar(std::size_t offset, const std::string& tag, std::size_t anchor,
                         const std::string& text) {
  offset = SkipAnchor(offset);
  CheckTag(offset, tag);
  if (tag == "!") CheckQuote(offset);
  std::string mended = MendEscapes(*source_, offset, tag == "?" ? Trim(text) : text);
  Node node = tag == "?" ? Node::Plain(std::move(mended), MarkAt(offset))
                         : Node::Text(std::move(mended), MarkAt(offset));
  if (!source_->tidied().empty()) node = node.WithVerbatim(Untidied(*source_, offset, node.text()));
  Add({std::move(node)}, anchor);
}

void TreeBuilder::Open(Node::Kind kind, std::size_t offset, const std::string& tag,
                       std::size_t anchor) {
  CheckTag(offset, tag);
  CheckNesting(offset, 1);
  open_.push_back({kind, offset, anchor});
}

void TreeBuilder::Close() {
  Collection done = std::move(open_.back());
  open_.pop_back();
  Node node = done.kind == Node::Kind::kMap
                  ? BuildMap(done)
                  : Node::List(std::move(done.children), MarkAt(done.offset));
  Add({std::move(node), done.depth}, done.anchor);
}

void TreeBuilder::Add(Measured child, std::size_t anchor) {
  if (++values_ > kMaxFileValues) Refuse({Excess::Of::kValues, child.node.mark().offset});
  if (anchor != 0) anchors_[anchor] = child;
  if (open_.empty()) {
    if (!child.node.IsEmpty()) roots_.push_back(std::move(child.node));
    return;
  }
  Collection& parent = open_.back();
  parent.depth = std::max(parent.depth, child.depth + 1);
  parent.children.push_back(std::move(child.node));
}

void TreeBuilder::CheckTag(std::size_t offset, const std::string& tag) {
  const Mark mark = MarkAt(offset);
  const bool implied = tag == "?" || (tag == "!" && source_->text()[mark.offset] != '!');
  if (implied || IsCoreTag(tag)) return;
  Refuse(offset, "YAML reads text that begins with '!' as a tag, and drops it",
         "put the text in quotes; a condition needs both sides, as in self.alive != 1");
}

// An unclosed quote runs on to the next one, and takes the keys between them for text.
void TreeBuilder::CheckQuote(std::size_t offset) {
  const std::string_view rest = std::string_view(source_->text()).substr(offset);
  if (!rest.starts_with('"') && !rest.starts_with('\'')) return;
  const std::vector<std::string> lines = Split(rest.substr(0, QuotedLength(rest)), '\n');
  if (lines.size() == 1) return;
  const std::size_t indent = source_->LineAt(offset).find_first_not_of(" -");
  for (const std::string& line : std::span(lines).subspan(1)) {
    const std::size_t first = line.find_first_not_of(" -");
    const std::size_t end = line.find(' ', first);
    if (first > indent || line.substr(0, end).back() != ':') continue;
    Refuse(offset, "this quote is never closed", fmt::format("end the text with {}", rest[0]));
  }
}

void TreeBuilder::CheckNesting(std::size_t offset, int depth) {
  if (static_cast<int>(open_.size()) + depth > kMaxNesting) Refuse({Excess::Of::kNesting, offset});
}

bool TreeBuilder::CheckKey(const Node& key, const Node& value) {
  if (!key.IsScalar()) {
    diagnostics_.Error(key, fmt::format("a key must be a word, but here is {}", Describe(key)),
                       "look for a stray comma, colon or bracket");
    return false;
  }
  if (!value.IsEmpty() || !LacksColon(key)) return true;
  if (ReportSplitDecimal(key, diagnostics_)) return false;
  if (const std::size_t colon = key.text().find(':'); colon != std::string::npos) {
    diagnostics_.Error(key, fmt::format("{} needs a space after the colon", Quoted(key.text())),
                       "write " + Quoted(std::string(key.text()).insert(colon + 1, " ")));
  } else {
    const bool wide = key.text().find(kWideColon) != std::string::npos;
    diagnostics_.Error(
        key, fmt::format("{} has no colon and no value", Quoted(key.text())),
        wide ? kWideColonRemedy : "write 'key: value'; inside { }, text with a comma needs quotes");
  }
  return false;
}

Node TreeBuilder::BuildMap(Collection& collection) {
  std::vector<MapEntry> entries;
  entries.reserve(collection.children.size() / 2);
  std::unordered_map<std::string, std::size_t> positions;
  std::vector<Node> merges;
  for (std::size_t at = 0; at + 1 < collection.children.size(); at += 2) {
    Node& key = collection.children[at];
    Node& value = collection.children[at + 1];
    if (!CheckKey(key, value)) continue;
    if (key.text() == "<<" && !key.quoted()) {
      merges.push_back(value);
    } else if (const auto [first, added] = positions.emplace(Fold(key.text()), entries.size());
               added) {
      entries.emplace_back(std::move(key), std::move(value));
    } else {
      ReportKeyTwice(entries[first->second].key, key, diagnostics_);
    }
  }
  const Node own = Node::Map(std::move(entries), MarkAt(collection.offset));
  if (merges.size() > 1) {
    diagnostics_.Error(merges[1], "duplicate key: '<<' is written twice",
                       "merge several mappings with one list: <<: [*first, *second]");
  }
  return merges.empty() ? own : Merge(own, merges.front());
}

Node TreeBuilder::Merge(const Node& own, const Node& merged) {
  std::vector<MapEntry> inherited;
  std::unordered_set<std::string> taken;
  for (const Node& map : merged.IsList() ? merged.items() : std::span(&merged, 1)) {
    if (!map.IsMap()) {
      diagnostics_.Error(map, fmt::format("'<<' merges mappings, but here is {}", Describe(map)),
                         "write <<: *name, where &name stands before a mapping");
    }
    for (const MapEntry& entry : map.entries()) {
      if (taken.insert(Fold(entry.key.text())).second) inherited.push_back(entry);
    }
  }
  return Overlay(Node::Map(std::move(inherited)), own);
}

}  // namespace tickclash::io
