#include "io/yaml/node.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/utf8.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

constexpr std::size_t kLetterStride = 64;

}  // namespace

Source::Source(std::string name, std::string text, std::vector<TidiedLetter> tidied)
    : name_(std::move(name)),
      text_(std::move(text)),
      line_starts_{0},
      letter_counts_{0},
      tidied_(std::move(tidied)) {
  for (std::size_t at = 0; at < text_.size(); ++at) {
    if (text_[at] == '\n') line_starts_.push_back(static_cast<std::uint32_t>(at + 1));
  }
  for (std::size_t at = 0; at < text_.size(); at += kLetterStride) {
    letter_counts_.push_back(letter_counts_.back() +
                             CountLetters(std::string_view(text_).substr(at, kLetterStride)));
  }
}

std::size_t Source::LineIndex(std::size_t offset) const {
  const auto after = std::upper_bound(line_starts_.begin(), line_starts_.end(), offset);
  return after - line_starts_.begin() - 1;
}

int Source::LettersBefore(std::size_t offset) const {
  offset = std::min(offset, text_.size());
  const std::size_t rest = offset % kLetterStride;
  return letter_counts_[offset / kLetterStride] +
         CountLetters(std::string_view(text_).substr(offset - rest, rest));
}

SourcePlace Source::PlaceAt(std::size_t offset) const {
  const std::size_t line = LineIndex(offset);
  return {name_, static_cast<int>(line) + 1,
          LettersBefore(offset) - LettersBefore(line_starts_[line]) + 1};
}

std::string_view Source::LineAt(std::size_t offset) const {
  const std::size_t line = LineIndex(offset);
  const std::size_t end =
      line + 1 < line_starts_.size() ? line_starts_[line + 1] - 1 : text_.size();
  return std::string_view(text_).substr(line_starts_[line], end - line_starts_[line]);
}

void Node::AddWeight(std::size_t more) {
  weight_ = static_cast<std::uint32_t>(std::min<std::size_t>(weight_ + more, UINT32_MAX));
}

Node Node::Empty(Mark mark) { return Node().PlacedAt(std::move(mark)); }

Node Node::Text(std::string text, Mark mark) {
  Node node = Plain(std::move(text), std::move(mark));
  node.quoted_ = true;
  return node;
}

Node Node::Plain(std::string text, Mark mark) {
  Node node;
  node.kind_ = Kind::kScalar;
  node.mark_ = std::move(mark);
  constexpr std::size_t kBytesPerValue = 64;
  node.AddWeight(text.size() / kBytesPerValue);
  node.text_ = std::move(text);
  return node;
}

Node Node::Integer(std::int64_t value) { return Plain(std::to_string(value)); }

Node Node::Boolean(bool value) { return Plain(value ? "true" : "false"); }

Node Node::List(std::vector<Node> items, Mark mark) {
  Node node = Empty(std::move(mark));
  node.kind_ = Kind::kList;
  for (const Node& item : items) node.AddWeight(item.weight());
  node.children_ = std::make_shared<const std::vector<Node>>(std::move(items));
  return node;
}

Node Node::Map(std::vector<MapEntry> entries, Mark mark) {
  Node node = Empty(std::move(mark));
  node.kind_ = Kind::kMap;
  for (const MapEntry& entry : entries) node.AddWeight(entry.key.weight() + entry.value.weight());
  node.children_ = std::make_shared<const std::vector<MapEntry>>(std::move(entries));
  return node;
}

const std::string& Node::verbatim() const {
  return IsScalar() && children_ ? *static_cast<const std::string*>(children_.get()) : text_;
}

Node Node::WithVerbatim(std::string verbatim) const {
  Node node = *this;
  if (IsScalar() && verbatim != text_) {
    node.children_ = std::make_shared<const std::string>(std::move(verbatim));
  }
  return node;
}

std::span<const Node> Node::items() const {
  if (!IsList()) return {};
  return *static_cast<const std::vector<Node>*>(children_.get());
}

std::span<const MapEntry> Node::entries() const {
  if (!IsMap()) return {};
  return *static_cast<const std::vector<MapEntry>*>(children_.get());
}

const MapEntry* Node::FindEntry(std::string_view key) const {
  for (const MapEntry& entry : entries()) {
    if (SameWord(entry.key.text(), key)) return &entry;
  }
  return nullptr;
}

const Node* Node::Find(std::string_view key) const {
  const MapEntry* entry = FindEntry(key);
  return entry != nullptr ? &entry->value : nullptr;
}

const Node& Node::At(std::string_view key) const {
  const Node* value = Find(key);
  return value != nullptr ? *value : *this;
}

SourcePlace Node::place() const {
  return mark_.source ? mark_.source->PlaceAt(mark_.offset) : SourcePlace{};
}

Node Node::PlacedAt(Mark mark) const {
  Node node = *this;
  node.mark_ = std::move(mark);
  return node;
}

Node Overlay(const Node& base, const Node& over) {
  std::vector<MapEntry> entries(base.entries().begin(), base.entries().end());
  std::unordered_map<std::string, std::size_t> positions;
  for (std::size_t at = 0; at < entries.size(); ++at) positions[Fold(entries[at].key.text())] = at;
  for (const MapEntry& entry : over.entries()) {
    const auto [found, added] = positions.emplace(Fold(entry.key.text()), entries.size());
    if (added) {
      entries.push_back(entry);
    } else {
      entries[found->second] = entry;
    }
  }
  return Node::Map(std::move(entries), over.mark());
}

Node WithoutKey(const Node& map, std::string_view key) {
  if (map.Find(key) == nullptr) return map;
  std::vector<MapEntry> entries;
  for (const MapEntry& entry : map.entries()) {
    if (!SameWord(entry.key.text(), key)) entries.push_back(entry);
  }
  return Node::Map(std::move(entries), map.mark());
}

std::string Describe(const Node& node) {
  if (node.IsScalar()) return Quoted(node.text());
  if (node.IsList()) return "a list";
  return node.IsMap() ? "a mapping" : "nothing";
}

}  // namespace tickclash::io
