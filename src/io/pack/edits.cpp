#include "io/pack/edits.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "io/pack/outline.hpp"
#include "io/pack/setting.hpp"
#include "io/yaml/parse.hpp"
#include "io/yaml/scalar.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

enum class EditVerb : std::uint8_t { kAdd, kRemove, kSet };

/// A place in an entry. A node is empty where there is nothing.
struct Spot {
  Node now;
  Node known;
  const Shape* shape = nullptr;
  Node name;  ///< The step that led here.
};

Node ValueUnder(const Node& map, std::string_view key) {
  const Node* value = map.Find(key);
  return value != nullptr ? *value : Node();
}

std::vector<Node> ItemsOrItself(const Node& node) {
  return node.IsList() ? std::vector(node.items().begin(), node.items().end()) : std::vector{node};
}

/// A key that `map` really has is one step, dots or not.
std::vector<Node> StepsOfPath(const Node& path, const Node& map) {
  const std::string& text = path.text();
  if (map.Find(text) != nullptr) return {path};
  std::vector<Node> steps;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find_first_of(".[]", at), text.size());
    Mark mark = path.mark();
    if (!path.quoted()) mark.offset += at;
    if (end > at) steps.push_back(Node::Plain(text.substr(at, end - at), mark));
    at = end + 1;
  }
  return steps;
}

/// Whether `node` has all that `pattern` says.
bool FitsPattern(const Node& node, const Node& pattern) {
  if (node.kind() != pattern.kind()) return false;
  if (pattern.IsList()) return std::ranges::equal(node.items(), pattern.items(), FitsPattern);
  return Canonical(node) == Canonical(pattern) &&
         std::ranges::all_of(pattern.entries(), [&](const MapEntry& entry) {
           return FitsPattern(ValueUnder(node, entry.key.text()), entry.value);
         });
}

std::optional<std::size_t> FindMatch(std::span<const Node> items, const Node& pattern,
                                     const Shape* item_shape) {
  const auto found = std::ranges::find_if(items, [&](const Node& item) {
    return pattern.IsScalar() ? ItemName(item, item_shape) == Canonical(pattern)
                              : FitsPattern(Mapped(item, item_shape), pattern);
  });
  return found == items.end() ? std::nullopt : std::optional(found - items.begin());
}

std::optional<std::size_t> FindLabel(const std::vector<std::string>& labels,
                                     const std::string& label) {
  const auto found = std::ranges::find(labels, label);
  return found == labels.end() ? std::nullopt : std::optional(found - labels.begin());
}

/// A step into a list is a position, or else a label.
std::optional<std::size_t> FindStep(const std::vector<std::string>& labels, const Node& step) {
  if (!std::ranges::all_of(step.text(), IsDigit)) return FindLabel(labels, Canonical(step));
  const ParsedNumber number = ParseNumber(step.text());
  const auto position = static_cast<std::size_t>(number.hundredths / Decimal::kScale);
  if (number.fault != NumberFault::kNone || position >= labels.size()) return std::nullopt;
  return position;
}

/// Carries out one `add`, `remove` or `set`. Each function returns what the spot becomes.
class Editor {
 public:
  Editor(EditVerb verb, EditBudget& budget, Diagnostics& diagnostics)
      : verb_(verb), budget_(budget), diagnostics_(diagnostics) {}

  Node Edit(const Spot& spot, const Node& value) {
    if (value.IsEmpty()) {
      diagnostics_.Error(spot.name, fmt::format("{} has no value", Describe(spot.name)),
                         "write one after it, or indent what belongs to it");
      return spot.now;
    }
    if (verb_ == EditVerb::kAdd) return Add(spot, value);
    if (verb_ == EditVerb::kRemove) return Remove(spot, value);
    return value.IsMap() && Mapped(spot.now, spot.shape).IsMap() ? EditEach(spot, value) : value;
  }

 private:
  Node EditEach(Spot spot, const Node& paths) {
    for (const MapEntry& entry : paths.entries()) {
      if (!MaySearch(spot, entry.key)) break;
      const std::vector<Node> steps = StepsOfPath(entry.key, spot.now);
      if (IsPath(entry.key, steps)) spot.now = Follow(spot, steps, entry.value);
    }
    return spot.now;
  }

  bool MaySearch(const Spot& spot, const Node& at) {
    if (budget_.searched > EditBudget::kMaxSearched) return false;
    budget_.searched += spot.now.items().size() + spot.now.entries().size();
    if (budget_.searched <= EditBudget::kMaxSearched) return true;
    diagnostics_.Error(at,
                       fmt::format("'add', 'remove' and 'set' search past the limit of {} values",
                                   EditBudget::kMaxSearched),
                       "write so long a list out whole, under 'extends'");
    return false;
  }

  bool IsPath(const Node& written, std::span<const Node> steps) {
    if (!steps.empty() && std::ssize(steps) <= kMaxNesting) return true;
    diagnostics_.Error(written, fmt::format("{} is not a path", Describe(written)),
                       "join keys with dots, as in map.rooms.shop");
    return false;
  }

  Node Follow(const Spot& spot, std::span<const Node> steps, const Node& value) {
    if (!MaySearch(spot, spot.name)) return spot.now;
    if (steps.empty()) return Edit(spot, value);
    const bool names_key =
        Mapped(spot.now, spot.shape).IsMap() && ShapeOfKey(spot.shape, steps[0].text()) != nullptr;
    if (!names_key && Listed(spot.now, spot.shape).IsList()) return FollowItem(spot, steps, value);
    const Node map = Mapped(spot.now, spot.shape);
    if (!map.IsScalar()) return FollowKey(spot, map, steps, value);
    diagnostics_.Error(
        steps[0],
        fmt::format("there is no {} inside the value {}", Describe(steps[0]), Describe(map)),
        "end the path before it");
    return spot.now;
  }

  Node FollowKey(const Spot& spot, const Node& map, std::span<const Node> steps,
                 const Node& value) {
    const std::string& key = steps[0].text();
    const MapEntry* old = map.FindEntry(key);
    const Spot inner{ValueUnder(map, key), ValueUnder(Mapped(spot.known, spot.shape), key),
                     ShapeOfKey(spot.shape, key), steps[0]};
    if (old == nullptr && !inner.known.IsEmpty() && (steps.size() > 1 || value.IsMap())) {
      return PassOver(spot, steps[0]);
    }
    const Shape* shape = ShapeAs(spot.shape, Node::Kind::kMap);
    if (old == nullptr && shape != nullptr && shape->kind == Shape::Kind::kMap &&
        IsSlip(map, *shape, steps[0], diagnostics_)) {
      return spot.now;
    }
    const Node edited = Follow(inner, steps.subspan(1), value);
    if (edited.IsEmpty()) return spot.now;
    return Overlay(map, Node::Map({{old != nullptr ? old->key : steps[0], edited}},
                                  map.IsMap() ? map.mark() : steps[0].mark()));
  }

  Node FollowItem(const Spot& spot, std::span<const Node> steps, const Node& value) {
    const Shape* item_shape = ShapeOfItem(spot.shape);
    const Node list = Listed(spot.now, spot.shape);
    const Node known = Listed(spot.known, spot.shape);
    const std::vector<std::string> labels = ItemLabels(list, item_shape);
    const std::vector<std::string> known_labels = ItemLabels(known, item_shape);
    const std::optional<std::size_t> meant = FindStep(known_labels, steps[0]);
    const auto at = meant ? FindLabel(labels, known_labels[*meant]) : FindStep(labels, steps[0]);
    if (meant && !at) return PassOver(spot, steps[0]);
    if (!at) {
      diagnostics_.Error(
          steps[0], fmt::format("{} has no item {}", Describe(spot.name), Describe(steps[0])),
          fmt::format("it has {}, counted from 0; {}", Counted(std::ssize(labels), "item"),
                      labels.empty() ? "use 'add'" : Hint(steps[0], labels)));
      return spot.now;
    }
    std::vector<Node> items = ItemsOrItself(list);
    items[*at] = Follow({items[*at], meant ? known.items()[*meant] : Node(), item_shape, steps[0]},
                        steps.subspan(1), value);
    return Node::List(std::move(items), list.mark());
  }

  Node PassOver(const Spot& spot, const Node& step) {
    if (verb_ == EditVerb::kRemove) return spot.now;
    diagnostics_.Warning(
        step, fmt::format("this changes nothing, as an earlier pack took {} away", Describe(step)),
        "to build on that pack's version, name it under 'after' or 'needs' in 'pack'");
    return spot.now;
  }

  static std::string Hint(const Node& word, const std::vector<std::string>& names) {
    const std::string hint = Suggest(word.text(), names);
    return hint.empty() ? "'tickclash show' prints what is there" : hint;
  }

  Node Add(const Spot& spot, const Node& value) {
    Node list = Listed(spot.now.IsEmpty() ? value : spot.now, spot.shape);
    if (list.IsList() && spot.now.IsEmpty()) return list;
    if (list.IsList()) {
      std::vector<Node> items = ItemsOrItself(list);
      for (const Node& item : ItemsOrItself(value)) items.push_back(item);
      return Node::List(std::move(items), value.mark());
    }
    const Shape* shape = ShapeAs(spot.shape, Node::Kind::kMap);
    const Node map = Mapped(spot.now, spot.shape);
    if (spot.now.IsEmpty() && (!value.IsMap() || shape == nullptr)) return value;
    if (map.IsScalar()) return RefuseLoneValue(spot);
    if (!ExpectKind(value, Node::Kind::kMap, spot.name.text(), "a mapping of what to add",
                    diagnostics_)) {
      return spot.now;
    }
    return shape != nullptr && shape->kind == Shape::Kind::kMap ? AddNames(spot, value)
                                                                : EditEach(spot, value);
  }

  Node AddNames(const Spot& spot, const Node& names) {
    for (const MapEntry& entry : names.entries()) {
      if (!MaySearch(spot, entry.key)) break;
      if (spot.known.Find(entry.key.text()) == nullptr) continue;
      diagnostics_.Warning(
          entry.key,
          fmt::format("{} already has {}, which this replaces", Describe(spot.name),
                      Describe(entry.key)),
          "choose another name; to change that one, use 'set', or add to a path inside it");
    }
    return Overlay(spot.now, names);
  }

  Node RefuseLoneValue(const Spot& spot) {
    diagnostics_.Error(spot.name,
                       fmt::format("{} is one value, not a list or a mapping", Describe(spot.name)),
                       "change it under 'set'");
    return spot.now;
  }

  Node Remove(Spot spot, const Node& value) {
    if (Listed(spot.now, spot.shape).IsList()) return RemoveItems(spot, value);
    if (spot.now.IsEmpty()) {
      if (spot.known.IsEmpty()) WarnOfNothing(spot.name, "here", {});
      return spot.now;
    }
    spot.now = Mapped(spot.now, spot.shape);
    if (spot.now.IsScalar()) return RefuseLoneValue(spot);
    if (value.IsMap()) return EditEach(spot, value);
    for (const Node& path : ItemsOrItself(value)) {
      if (!MaySearch(spot, path)) break;
      const std::vector<Node> steps = StepsOfPath(path, spot.now);
      if (!IsPath(path, steps)) continue;
      spot.now = steps.size() == 1
                     ? RemoveKey(spot, steps[0])
                     : Follow(spot, std::span(steps).first(steps.size() - 1), steps.back());
    }
    return spot.now;
  }

  Node RemoveKey(const Spot& spot, const Node& key) {
    if (spot.now.Find(key.text()) == nullptr && spot.known.Find(key.text()) == nullptr) {
      std::vector<std::string> names;
      for (const MapEntry& entry : spot.now.entries()) names.push_back(entry.key.text());
      WarnOfNothing(key, "here", names);
    }
    return WithoutKey(spot.now, key.text());
  }

  Node RemoveItems(const Spot& spot, const Node& value) {
    const Shape* item_shape = ShapeOfItem(spot.shape);
    const Node list = Listed(spot.now, spot.shape);
    const Node known = Listed(spot.known, spot.shape);
    std::vector<Node> items = ItemsOrItself(list);
    for (const Node& pattern : ItemsOrItself(value)) {
      if (!MaySearch(spot, pattern)) break;
      if (const std::optional<std::size_t> at = FindMatch(items, pattern, item_shape)) {
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(*at));
      } else if (!FindMatch(known.items(), pattern, item_shape)) {
        WarnOfNothing(pattern, "in " + Describe(spot.name), ItemLabels(list, item_shape));
      }
    }
    return Node::List(std::move(items), value.mark());
  }

  void WarnOfNothing(const Node& what, const std::string& where,
                     const std::vector<std::string>& names) {
    diagnostics_.Warning(what,
                         fmt::format("there is no {} {} to remove",
                                     what.IsScalar() ? Describe(what) : "such item", where),
                         Hint(what, names));
  }

  EditVerb verb_;
  EditBudget& budget_;
  Diagnostics& diagnostics_;
};

}  // namespace

void TakeEdits(Node& body, Edits& edits, Diagnostics& diagnostics) {
  const Node written = body;
  for (const MapEntry& entry : written.entries()) {
    const std::string key = Fold(entry.key.text());
    if (std::ranges::find(kEditKeys, key, &EditKey::name) == kEditKeys.end()) continue;
    body = WithoutKey(body, key);
    if (key == "overrides") {
      for (const Node& id : ItemsOrItself(entry.value)) {
        if (ExpectKind(id, Node::Kind::kScalar, key, "a pack's id", diagnostics))
          edits.overrides.push_back(Fold(Trim(id.text())));
      }
    } else if (key == "remove" || ExpectKind(entry.value, Node::Kind::kMap, key,
                                             "a mapping from paths to values", diagnostics)) {
      edits.steps.push_back(entry);
    }
  }
}

Node ApplyEdits(Node body, const Node& known, const Shape* shape, const Edits& edits,
                EditBudget& budget, Diagnostics& diagnostics) {
  for (const auto& [key, value] : edits.steps) {
    EditVerb verb = EditVerb::kSet;
    if (SameWord(key.text(), "add")) verb = EditVerb::kAdd;
    if (SameWord(key.text(), "remove")) verb = EditVerb::kRemove;
    body = Editor(verb, budget, diagnostics).Edit({body, known, shape, key}, value);
  }
  return body;
}

}  // namespace tickclash::io
