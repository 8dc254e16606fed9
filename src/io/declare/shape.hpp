#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "io/yaml/node.hpp"

namespace tickclash::io {

struct Shape;
using ShapePtr = std::shared_ptr<const Shape>;

struct KeyShape {
  std::string name;
  ShapePtr shape;
  std::string help;
  /// As the reference shows it; empty if there is none.
  std::string fallback;
  bool required = false;
  /// A flag that, if true, lifts `required`.
  std::string unless;
};

struct WordHelp {
  std::string word;
  std::string help;
};

/// What a value looks like in YAML. The schema, the reference and `show` are drawn from it.
struct Shape {
  enum class Kind : std::uint8_t {
    kInteger,
    kNumber,
    kBoolean,
    kText,
    kKeyword,
    kList,    ///< `parts` is the item.
    kMap,     ///< `parts` is the key and the value.
    kRecord,  ///< Has `keys`.
    kEither,  ///< `parts` are the alternatives.
    kNamed,   ///< Stands for the record called `name`, inside that record.
  };

  Kind kind = Kind::kText;
  /// What the reference calls it: "effect", "card id". No two records share a name.
  std::string name;
  std::string help;
  /// An integer's range, a number's in hundredths, or a list's length.
  std::int64_t min = 0;
  std::int64_t max = 0;
  bool percent = false;
  std::vector<WordHelp> choices;
  std::vector<ShapePtr> parts;
  std::vector<KeyShape> keys;
  /// The key of a record that a lone scalar stands for.
  std::string shorthand;
  /// Keys that a record lacks though designers expect them, each with its remedy.
  std::vector<WordHelp> slips;
  /// Keys of a record of which one must be written. Its own check reports it if none is.
  std::vector<std::string> one_of;
  /// For the schema: a text must be a string in which this is found.
  std::string pattern;

  /// The alternative that reads a node of this kind; itself unless it is kEither.
  const Shape& For(Node::Kind node) const;
  const KeyShape* FindKey(std::string_view key) const;
  std::vector<std::string> KeyNames() const;
};

ShapePtr Share(Shape shape);
ShapePtr TextShape(std::string name);
ShapePtr ListShape(ShapePtr item, std::int64_t min, std::int64_t max);
ShapePtr MapShape(ShapePtr key, ShapePtr value);
ShapePtr EitherShape(std::vector<ShapePtr> alternatives);

}  // namespace tickclash::io
