#pragma once

#include <cstddef>
#include <exception>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "io/yaml/diagnostics.hpp"
#include "io/yaml/node.hpp"
#include "io/yaml/survey.hpp"

namespace tickclash::io {

/// Thrown once a limit has been reported, to stop the parser.
struct ParseRefused : std::exception {};

/// Makes nodes from a parser's events. It resolves aliases and merges within the limits, and
/// reports what is valid YAML but cannot be what the writer meant. An `anchor` of 0 is none.
///
/// yaml-cpp's own nodes cannot take its place, as they lose a designer's work without a word: the
/// second of two equal keys, the text of `!= 3`, the meaning of `<<`, and with `Load` every
/// document but the first. They read `010` as 8, and give an alias its anchor's place. They also
/// set no limits: `&a [*a]` or nested aliases crash or hang whoever walks them, and `LoadAll` loops
/// at a leading comma until memory is gone.
class TreeBuilder {
 public:
  TreeBuilder(std::shared_ptr<const Source> source, Diagnostics& diagnostics);

  /// Before any event: refuses a large file that is plainly past a limit, to spare the parsing.
  void SurveyAhead();

  void StartDocument() { anchors_.clear(); }
  void Null(std::size_t offset, std::size_t anchor);
  void Alias(std::size_t offset, std::size_t anchor);
  void Scalar(std::size_t offset, const std::string& tag, std::size_t anchor,
              const std::string& text);
  void Open(Node::Kind kind, std::size_t offset, const std::string& tag, std::size_t anchor);
  void Close();

  std::vector<Node> TakeRoots() { return std::move(roots_); }

 private:
  /// A node with the depth that it has when its aliases are written out.
  struct Measured {
    Node node;
    int depth = 0;
  };
  struct Collection {
    Node::Kind kind;
    std::size_t offset;
    std::size_t anchor;
    /// For a mapping, keys and values in turn.
    std::vector<Node> children;
    int depth = 1;
  };

  Mark MarkAt(std::size_t offset) const;
  std::size_t SkipAnchor(std::size_t offset) const;
  void Add(Measured child, std::size_t anchor);
  void CheckTag(std::size_t offset, const std::string& tag);
  void CheckQuote(std::size_t offset);
  void CheckNesting(std::size_t offset, int depth);
  bool CheckKey(const Node& key, const Node& value);
  Node BuildMap(Collection& collection);
  Node Merge(const Node& own, const Node& merged);
  [[noreturn]] void Refuse(std::size_t offset, std::string message, std::string remedy);
  [[noreturn]] void Refuse(const Excess& excess);

  std::shared_ptr<const Source> source_;
  Diagnostics& diagnostics_;
  std::vector<Collection> open_;
  std::unordered_map<std::size_t, Measured> anchors_;
  std::size_t values_ = 0;
  std::size_t aliased_values_ = 0;
  std::vector<Node> roots_;
};

/// Reports that `again` repeats the key `first`.
void ReportKeyTwice(const Node& first, const Node& again, Diagnostics& diagnostics);

}  // namespace tickclash::io
