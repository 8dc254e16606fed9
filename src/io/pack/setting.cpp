#include "io/pack/setting.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/yaml/parse.hpp"
#include "io/yaml/scalar.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

/// A value that was parsed alone, moved to where it stands in the whole setting.
Node Relocate(const Node& node, const Mark& start) {
  const Mark mark{start.source,
                  std::min(start.offset + node.mark().offset, start.source->text().size())};
  std::vector<Node> items;
  for (const Node& item : node.items()) items.push_back(Relocate(item, start));
  if (node.IsList()) return Node::List(std::move(items), mark);
  std::vector<MapEntry> entries;
  for (const MapEntry& entry : node.entries()) {
    entries.emplace_back(Relocate(entry.key, start), Relocate(entry.value, start));
  }
  return node.IsMap() ? Node::Map(std::move(entries), mark) : node.PlacedAt(mark);
}

Node SetInList(const Node& list, const Shape* shape, std::span<const Node> path, const Node& value,
               Diagnostics& diagnostics) {
  const ParsedNumber number = ParseNumber(path[0].text());
  const std::int64_t index = number.hundredths / Decimal::kScale;
  if (number.fault != NumberFault::kNone || number.percent || index < 0 ||
      index >= std::ssize(list.items())) {
    diagnostics.Error(
        path[0], fmt::format("{} is no position in this list", Describe(path[0])),
        fmt::format("it has {} items, counted from 0, as in effects.0.value", list.items().size()));
    return list;
  }
  std::vector<Node> items(list.items().begin(), list.items().end());
  const bool known = shape != nullptr && shape->kind == Shape::Kind::kList;
  items[index] = ApplySetting(items[index], known ? shape->parts[0].get() : nullptr,
                              path.subspan(1), value, diagnostics);
  return Node::List(std::move(items), list.mark());
}

Node SetInMap(const Node& map, const Shape* shape, std::span<const Node> path, const Node& value,
              Diagnostics& diagnostics) {
  const MapEntry* old = map.FindEntry(path[0].text());
  const Shape* inner = nullptr;
  if (shape != nullptr && shape->kind == Shape::Kind::kMap) {
    if (old == nullptr && IsSlip(map, *shape, path[0], diagnostics)) return map;
    inner = shape->parts[1].get();
  } else if (const KeyShape* key = shape != nullptr ? shape->FindKey(path[0].text()) : nullptr) {
    inner = key->shape.get();
  }
  const Node before = old != nullptr ? old->value : Node::Map({}, path[0].mark());
  const MapEntry entry(old != nullptr ? old->key : path[0],
                       ApplySetting(before, inner, path.subspan(1), value, diagnostics));
  return Overlay(map, Node::Map({entry}, map.mark()));
}

}  // namespace

bool IsSlip(const Node& map, const Shape& shape, const Node& key, Diagnostics& diagnostics) {
  if (shape.parts[0]->kind != Shape::Kind::kText || shape.parts[0]->name.ends_with(" id")) {
    return false;
  }
  std::vector<std::string> names;
  for (const MapEntry& entry : map.entries()) names.push_back(entry.key.text());
  if (Closest(key.text(), names).empty()) return false;
  diagnostics.Error(key, fmt::format("unknown {} {}", shape.parts[0]->name, Describe(key)),
                    Suggest(key.text(), names));
  return true;
}

std::optional<Setting> ParseSetting(const std::string& text, Diagnostics& diagnostics) {
  const auto source = std::make_shared<const Source>(kSettingFileName, text);
  const std::size_t equals = text.find('=');
  Setting setting;
  for (std::size_t at = 0; at < std::min(equals, text.size());) {
    const std::size_t end = std::min(text.find_first_of(".[]=", at), text.size());
    const std::string_view key = Trim(std::string_view(text).substr(at, end - at));
    if (!key.empty()) setting.path.push_back(Node::Plain(std::string(key), {source, at}));
    at = end + 1;
  }
  if (equals == std::string::npos || setting.path.size() < 2 || setting.path.size() > kMaxNesting) {
    diagnostics.Error(Mark{source, 0}, "a setting is a path, '=' and a value",
                      "write, say, cards.strike.ticks=8 or rules.hand_size=6");
    return std::nullopt;
  }
  const Mark start{source, equals + 1};
  Diagnostics problems;
  const Documents value = ParseDocuments(kSettingFileName, text.substr(equals + 1), problems);
  for (const Diagnostic& problem : problems.all()) {
    if (problem.severity == Severity::kError)
      diagnostics.Error(start, problem.message, problem.remedy);
  }
  if (problems.HasErrors()) return std::nullopt;
  if (value.roots.size() != 1) {
    diagnostics.Error(start, "a setting needs one value after '='", "as in cards.strike.ticks=8");
    return std::nullopt;
  }
  setting.value = Relocate(value.roots[0], start);
  return setting;
}

Node ApplySetting(const Node& node, const Shape* shape, std::span<const Node> path,
                  const Node& value, Diagnostics& diagnostics) {
  if (path.empty()) return value;
  if (shape != nullptr) shape = &shape->For(node.IsList() ? Node::Kind::kList : Node::Kind::kMap);
  if (node.IsList()) return SetInList(node, shape, path, value, diagnostics);
  if (node.IsMap()) return SetInMap(node, shape, path, value, diagnostics);
  if (shape != nullptr && !shape->shorthand.empty()) {
    const Node map = Node::Map({{Node::Plain(shape->shorthand, node.mark()), node}}, node.mark());
    return SetInMap(map, shape, path, value, diagnostics);
  }
  diagnostics.Error(
      path[0], fmt::format("there is no {} inside the value {}", Describe(path[0]), Describe(node)),
      "end the path before it");
  return node;
}

}  // namespace tickclash::io
