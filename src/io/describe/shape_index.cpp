#include "io/describe/shape_index.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "io/load/section.hpp"
#include "io/pack/manifest.hpp"

namespace tickclash::io {
namespace {

/// Declarations are made anew for each use, so equal ones are known by what they say.
bool SameDeclaration(const Shape& a, const Shape& b) {
  if (b.kind == Shape::Kind::kNamed) return a.kind == Shape::Kind::kRecord && a.name == b.name;
  return a.kind == b.kind && a.name == b.name && a.KeyNames() == b.KeyNames() &&
         std::equal(a.choices.begin(), a.choices.end(), b.choices.begin(), b.choices.end(),
                    [](const WordHelp& x, const WordHelp& y) { return x.word == y.word; });
}

}  // namespace

std::vector<SectionShape> SectionShapes() {
  std::vector<SectionShape> shapes;
  Names names;
  for (const Section& section : AllSections()) {
    if (names.Add(section.name) < shapes.size()) continue;
    shapes.push_back({section.name, section.HasEntries(),
                      section.HasEntries() ? section.shape : SettingsShape(section.name)});
  }
  shapes.push_back({std::string(kManifestKey), false, ManifestShape()});
  return shapes;
}

ShapeIndex::ShapeIndex(const std::vector<SectionShape>& sections) {
  for (const SectionShape& section : sections) Visit(section.shape);
}

void ShapeIndex::Visit(const ShapePtr& shape) {
  if (shape->kind == Shape::Kind::kRecord || shape->kind == Shape::Kind::kKeyword) {
    int namesakes = 0;
    for (const Item& item : items_) {
      if (SameDeclaration(*item.shape, *shape)) return;
      if (item.shape->name == shape->name) ++namesakes;
    }
    items_.push_back(
        {namesakes == 0 ? shape->name : fmt::format("{} {}", shape->name, namesakes + 1), shape});
  }
  for (const KeyShape& key : shape->keys) Visit(key.shape);
  for (const ShapePtr& part : shape->parts) Visit(part);
}

const ShapeIndex::Item& ShapeIndex::Find(const Shape& shape) const {
  for (const Item& item : items_) {
    if (SameDeclaration(*item.shape, shape)) return item;
  }
  throw std::logic_error(fmt::format("no section declares '{}'", shape.name));
}

}  // namespace tickclash::io
