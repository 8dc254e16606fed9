#include "io/declare/shape.hpp"

#include "io/yaml/text.hpp"

namespace tickclash::io {

const Shape& Shape::For(Node::Kind node) const {
  if (kind != Kind::kEither) return *this;
  for (const ShapePtr& part : parts) {
    const Shape& shape = part->For(node);
    const bool list = shape.kind == Kind::kList;
    const bool map =
        shape.kind == Kind::kMap || shape.kind == Kind::kRecord || shape.kind == Kind::kNamed;
    if (list == (node == Node::Kind::kList) && map == (node == Node::Kind::kMap)) return shape;
  }
  return parts.front()->For(node);
}

const KeyShape* Shape::FindKey(std::string_view key) const {
  for (const KeyShape& candidate : keys) {
    if (SameWord(candidate.name, key)) return &candidate;
  }
  return nullptr;
}

std::vector<std::string> Shape::KeyNames() const {
  std::vector<std::string> names;
  names.reserve(keys.size());
  for (const KeyShape& key : keys) names.push_back(key.name);
  return names;
}

ShapePtr Share(Shape shape) { return std::make_shared<const Shape>(std::move(shape)); }

ShapePtr TextShape(std::string name) { return Share({Shape::Kind::kText, std::move(name)}); }

ShapePtr ListShape(ShapePtr item, std::int64_t min, std::int64_t max) {
  return Share({.kind = Shape::Kind::kList, .min = min, .max = max, .parts = {std::move(item)}});
}

ShapePtr MapShape(ShapePtr key, ShapePtr value) {
  return Share({.kind = Shape::Kind::kMap, .parts = {std::move(key), std::move(value)}});
}

ShapePtr EitherShape(std::vector<ShapePtr> alternatives) {
  return Share({.kind = Shape::Kind::kEither, .parts = std::move(alternatives)});
}

}  // namespace tickclash::io
