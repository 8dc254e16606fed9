#include "io/pack/outline.hpp"

#include <fmt/format.h>

#include <map>

#include "io/describe/shape_index.hpp"
#include "io/yaml/scalar.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {

const Shape* ShapeAs(const Shape* shape, Node::Kind kind) {
  if (shape == nullptr) return nullptr;
  const Shape& chosen = shape->For(kind);
  if (chosen.kind != Shape::Kind::kNamed) return &chosen;
  static const ShapeIndex kIndex(SectionShapes());
  return kIndex.Find(chosen).shape.get();
}

const Shape* ShapeOfKey(const Shape* shape, std::string_view key) {
  const Shape* map = ShapeAs(shape, Node::Kind::kMap);
  if (map == nullptr) return nullptr;
  if (map->kind == Shape::Kind::kMap) return map->parts[1].get();
  const KeyShape* declared = map->FindKey(key);
  return declared != nullptr ? declared->shape.get() : nullptr;
}

const Shape* ShapeOfItem(const Shape* shape) {
  const Shape* list = ShapeAs(shape, Node::Kind::kList);
  return list != nullptr && list->kind == Shape::Kind::kList ? list->parts[0].get() : nullptr;
}

Node Listed(const Node& node, const Shape* shape) {
  const Shape* item = ShapeOfItem(shape);
  if (item == nullptr || node.IsList() || node.IsEmpty()) return node;
  const bool lone = node.IsScalar() || ShapeAs(shape, node.kind()) == ShapeAs(item, node.kind());
  return lone ? Node::List({node}, node.mark()) : node;
}

Node Mapped(const Node& node, const Shape* shape) {
  const Shape* record = ShapeAs(shape, Node::Kind::kMap);
  if (!node.IsScalar() || record == nullptr || record->shorthand.empty()) return node;
  return Node::Map({{Node::Plain(record->shorthand, node.mark()), node}}, node.mark());
}

std::string Canonical(const Node& scalar) {
  const ParsedNumber number = ParseNumber(scalar.text());
  return number.fault == NumberFault::kNone ? FormatHundredths(number.hundredths)
                                            : Fold(Trim(scalar.text()));
}

std::string ItemName(const Node& item, const Shape* item_shape) {
  if (!item.IsMap()) return Canonical(item);
  const Shape* record = ShapeAs(item_shape, Node::Kind::kMap);
  if (record == nullptr) return {};
  std::string name;
  for (const KeyShape& key : record->keys) {
    const Node* value = item.Find(key.name);
    if (value == nullptr || !value->IsScalar()) continue;
    if (key.required || key.name == record->shorthand || key.name == "action") {
      return Canonical(*value);
    }
    if (name.empty()) name = Canonical(*value);
  }
  // A group of effects goes by its number alone, which no change to its keys can alter.
  return record->FindKey("action") != nullptr ? "" : name;
}

std::vector<std::string> ItemLabels(const Node& list, const Shape* item_shape) {
  std::vector<std::string> labels;
  std::map<std::string, int> seen;
  for (const Node& item : list.items()) {
    const std::string name = ItemName(item, item_shape);
    const int count = ++seen[name];
    labels.push_back(count == 1 && !name.empty() ? name : fmt::format("{}#{}", name, count));
  }
  return labels;
}

}  // namespace tickclash::io
