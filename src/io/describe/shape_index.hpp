#pragma once

#include <string>
#include <vector>

#include "io/declare/shape.hpp"

namespace tickclash::io {

/// A top-level key of a pack's files, as the schema and the reference see it.
struct SectionShape {
  std::string name;
  bool has_entries = false;
  ShapePtr shape;
};

std::vector<SectionShape> SectionShapes();

/// Every record and list of keywords that the sections lead to, once each, with a unique title.
class ShapeIndex {
 public:
  struct Item {
    std::string title;
    ShapePtr shape;
  };

  explicit ShapeIndex(const std::vector<SectionShape>& sections);

  /// In the order first met.
  const std::vector<Item>& items() const { return items_; }
  /// `shape` is a record or keywords, or stands for a record.
  const Item& Find(const Shape& shape) const;

 private:
  void Visit(const ShapePtr& shape);

  std::vector<Item> items_;
};

}  // namespace tickclash::io
