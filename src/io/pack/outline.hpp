#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "io/declare/shape.hpp"

/// Finds the way through any entry's YAML by its shape. A null shape stands for an unknown one, as
/// under a misspelt key, which is left for the reader to report.
namespace tickclash::io {

/// The alternative that reads this kind of node, with a record in place of its name.
const Shape* ShapeAs(const Shape* shape, Node::Kind kind);
const Shape* ShapeOfKey(const Shape* shape, std::string_view key);
/// Null unless `shape` can be a list.
const Shape* ShapeOfItem(const Shape* shape);

/// `node` with brackets round it, if it is a lone item that stands for a list.
Node Listed(const Node& node, const Shape* shape);
/// `node` as a mapping, if it is a lone value that stands for one.
Node Mapped(const Node& node, const Shape* shape);

/// The same for scalars that mean the same, such as `50%` and `0.5`.
std::string Canonical(const Node& scalar);

/// What an item goes by: itself, or its main key, such as an effect's `action`.
std::string ItemName(const Node& item, const Shape* item_shape);
/// Each item's name, numbered where it repeats: "damage", "block", "damage#2". Unlike positions,
/// these hold while other items come and go.
std::vector<std::string> ItemLabels(const Node& list, const Shape* item_shape);

}  // namespace tickclash::io
