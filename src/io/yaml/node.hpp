#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/source_place.hpp"

namespace tickclash::io {

/// A special space that decoding made plain, or an invisible letter that it dropped.
struct TidiedLetter {
  std::uint32_t offset = 0;
  char32_t code = 0;
  bool is_space = false;
};

/// The decoded text of one file: UTF-8, with lines ended by '\n'.
class Source {
 public:
  Source(std::string name, std::string text, std::vector<TidiedLetter> tidied = {});

  const std::string& name() const { return name_; }
  const std::string& text() const { return text_; }
  /// In order, and without those that indent a line or end it.
  std::span<const TidiedLetter> tidied() const { return tidied_; }
  /// Columns count characters, not bytes.
  SourcePlace PlaceAt(std::size_t offset) const;
  /// The line that holds `offset`, without its end.
  std::string_view LineAt(std::size_t offset) const;

 private:
  std::size_t LineIndex(std::size_t offset) const;
  int LettersBefore(std::size_t offset) const;

  std::string name_;
  std::string text_;
  std::vector<std::uint32_t> line_starts_;
  /// The characters before each stride of bytes, so that a column costs little on any line.
  std::vector<int> letter_counts_;
  std::vector<TidiedLetter> tidied_;
};

/// A byte of a source. Nodes made by the program have none.
struct Mark {
  std::shared_ptr<const Source> source;
  std::size_t offset = 0;
};

struct MapEntry;

/// A YAML value that knows where it was written. It is immutable and cheap to copy. Aliases and
/// `<<` merges are resolved, and no mapping holds a key twice.
class Node {
 public:
  enum class Kind : std::uint8_t { kEmpty, kScalar, kList, kMap };

  Node() = default;
  static Node Empty(Mark mark);
  /// Text. The writer quotes it if it could be taken for anything else.
  static Node Text(std::string text, Mark mark = {});
  /// A scalar written without quotes, such as `50%` or `true`.
  static Node Plain(std::string text, Mark mark = {});
  static Node Integer(std::int64_t value);
  static Node Boolean(bool value);
  static Node List(std::vector<Node> items, Mark mark = {});
  static Node Map(std::vector<MapEntry> entries, Mark mark = {});

  Kind kind() const { return kind_; }
  bool IsEmpty() const { return kind_ == Kind::kEmpty; }
  bool IsScalar() const { return kind_ == Kind::kScalar; }
  bool IsList() const { return kind_ == Kind::kList; }
  bool IsMap() const { return kind_ == Kind::kMap; }
  bool quoted() const { return quoted_; }
  /// The values that it holds, itself included and aliases written out. Long text counts 1 for
  /// each 64 bytes.
  std::size_t weight() const { return weight_; }

  /// These three are empty for a node of another kind.
  const std::string& text() const { return text_; }
  std::span<const Node> items() const;
  std::span<const MapEntry> entries() const;

  /// For names and prose: `text()` with its no-break and other special spaces as they were written.
  /// In `text()` they are plain, as numbers, ids and expressions want them.
  const std::string& verbatim() const;
  Node WithVerbatim(std::string verbatim) const;

  /// The entry or value under `key`, in any letter case; null if there is none.
  const MapEntry* FindEntry(std::string_view key) const;
  const Node* Find(std::string_view key) const;
  /// The value under `key`, or else this node: the best place for a message about that key.
  const Node& At(std::string_view key) const;

  const Mark& mark() const { return mark_; }
  SourcePlace place() const;
  /// The same value, said to be written elsewhere.
  Node PlacedAt(Mark mark) const;

 private:
  void AddWeight(std::size_t more);

  Kind kind_ = Kind::kEmpty;
  bool quoted_ = false;
  std::uint32_t weight_ = 1;
  Mark mark_;
  std::string text_;
  /// By `kind_`, a vector of Node or of MapEntry, or a scalar's verbatim text if that differs.
  std::shared_ptr<const void> children_;
};

struct MapEntry {
  MapEntry(Node key_node, Node value_node)
      : key(std::move(key_node)), value(std::move(value_node)) {}
  MapEntry(std::string name, Node value_node)
      : MapEntry(Node::Plain(std::move(name)), std::move(value_node)) {}

  Node key;
  Node value;
};

/// The mapping `base`, with each key that `over` names replaced or added.
Node Overlay(const Node& base, const Node& over);
Node WithoutKey(const Node& map, std::string_view key);

/// For messages: "a list", "a mapping", "nothing", or the scalar in quotes.
std::string Describe(const Node& node);

}  // namespace tickclash::io
