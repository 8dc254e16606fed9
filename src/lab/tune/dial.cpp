#include "lab/tune/dial.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "io/declare/catalog.hpp"
#include "io/load/section.hpp"
#include "io/pack/outline.hpp"
#include "io/pack/setting.hpp"
#include "io/yaml/scalar.hpp"
#include "io/yaml/text.hpp"
#include "io/yaml/writer.hpp"

namespace tickclash::lab {
namespace {

using io::Node;

constexpr std::int64_t kMaxDialSteps = 100'000;

/// The way from the top of a pack down to a key.
struct Descent {
  std::vector<std::string> path;
  std::vector<const Node*>
      nodes;  ///< What each part of the path holds; null for a section of entries.

  bool InEntry() const { return nodes.front() == nullptr; }
};

const Node* EntryBody(const io::Catalog& catalog, const std::string& section,
                      const std::string& id) {
  for (const auto& [noun, space] : catalog.spaces) {
    for (const io::CatalogEntry& entry : space.entries) {
      if (entry.section == section && entry.id.text() == id) return &entry.body;
    }
  }
  return nullptr;
}

const Node* ChildOf(const Node& node, const std::string& key) {
  for (std::size_t at = 0; at < node.items().size(); ++at) {
    if (key == std::to_string(at)) return &node.items()[at];
  }
  return node.Find(key);
}

Descent Descend(const io::Catalog& catalog, const std::string& key) {
  io::Diagnostics ignored;
  const std::optional<io::Setting> setting = io::ParseSetting(key + "=0", ignored);
  if (!setting || setting->path.size() < 2) {
    throw std::invalid_argument(fmt::format("'{}' is not a key such as cards.strike.ticks", key));
  }
  Descent descent;
  for (const Node& part : setting->path) descent.path.push_back(part.text());
  const auto settings = catalog.settings.find(descent.path[0]);
  descent.nodes.push_back(settings == catalog.settings.end() ? nullptr : &settings->second);
  for (std::size_t at = 1; at < descent.path.size(); ++at) {
    const Node* outer = descent.nodes.back();
    descent.nodes.push_back(outer == nullptr ? EntryBody(catalog, descent.path[0], descent.path[1])
                                             : ChildOf(*outer, descent.path[at]));
    if (descent.nodes.back() != nullptr) continue;
    throw std::invalid_argument(fmt::format(
        "'{}' is not written in the content, which has no '{}' there; to vary a default, give it a "
        "starting value with --set",
        key, descent.path[at]));
  }
  return descent;
}

/// `map` with `value` put at `path`, and mappings made on the way.
Node Nested(const Node& map, std::span<const std::string> path, const Node& value) {
  if (path.empty()) return value;
  const Node* inner = map.Find(path.front());
  const Node changed = Nested(inner == nullptr ? Node::Map({}) : *inner, path.subspan(1), value);
  return io::Overlay(map, Node::Map({{Node::Text(path.front()), changed}}));
}

io::ShapePtr ShapeAtTop(const Descent& descent) {
  if (!descent.InEntry()) return io::SettingsShape(descent.path[0]);
  return std::ranges::find(io::AllSections(), descent.path[0], &io::Section::name)->shape;
}

/// The path from `depth` on, as `set` takes it. An item goes by its name if it has a plain one,
/// which holds wherever other mods have moved it.
std::string SetPath(const Descent& descent, std::size_t depth) {
  const io::ShapePtr top = ShapeAtTop(descent);
  const io::Shape* shape = top.get();
  std::vector<std::string> steps;
  for (; depth < descent.path.size(); ++depth) {
    const Node& outer = *descent.nodes[depth - 1];
    std::string& step = steps.emplace_back(descent.path[depth]);
    shape = outer.IsList() ? io::ShapeOfItem(shape) : io::ShapeOfKey(shape, step);
    if (!outer.IsList() || !descent.nodes[depth]->IsMap()) continue;
    const std::string label = io::ItemLabels(outer, shape)[std::stoul(step)];
    if (!io::IsDigit(label[0]) && label.find_first_of(".[]") == std::string::npos) step = label;
  }
  return io::Join(steps, ".");
}

}  // namespace

std::string Dial::Spell(std::int64_t value) const {
  return percent ? fmt::format("{}%", value) : FormatHundredths(value);
}

std::vector<std::int64_t> Dial::Toward(int direction) const {
  std::vector<std::int64_t> values;
  for (std::int64_t value = low; value <= high; value += step) {
    if ((value - now) * direction > 0) values.push_back(value);
  }
  if (direction < 0) std::reverse(values.begin(), values.end());
  return values;
}

Dial ReadDial(const std::string& text, const io::Catalog& catalog) {
  const auto malformed = [&] {
    return std::invalid_argument(fmt::format(
        "'{}' is not KEY=LOW..HIGH or KEY=LOW..HIGH:STEP, as in cards.strike.ticks=4..9", text));
  };
  const std::size_t equals = text.find('=');
  const std::size_t dots = text.find("..", equals);
  if (dots == text.npos) throw malformed();
  const std::size_t colon = std::min(text.find(':', dots), text.size());
  const auto number = [&](std::size_t begin, std::size_t end) {
    const io::ParsedNumber parsed = io::ParseNumber(text.substr(begin, end - begin));
    if (parsed.fault != io::NumberFault::kNone) throw malformed();
    return parsed;
  };
  const io::ParsedNumber low = number(equals + 1, dots);
  Dial dial{text.substr(0, equals), low.hundredths, number(dots + 2, colon).hundredths};

  const Node& written = *Descend(catalog, dial.key).nodes.back();
  const io::ParsedNumber now = io::ParseNumber(written.text());
  if (now.fault != io::NumberFault::kNone) {
    throw std::invalid_argument(
        fmt::format("{} is {}, not a plain number", dial.key, io::Describe(written)));
  }
  dial.now = now.hundredths;
  dial.percent = now.percent || low.percent;
  const auto whole = [](std::int64_t value) { return value % Decimal::kScale == 0; };
  dial.step =
      !dial.percent && whole(dial.low) && whole(dial.high) && whole(dial.now) ? Decimal::kScale : 1;
  if (colon < text.size()) dial.step = number(colon + 1, text.size()).hundredths;
  if (dial.low >= dial.high || dial.step <= 0) {
    throw std::invalid_argument(
        fmt::format("in '{}', LOW must be below HIGH and STEP above 0", text));
  }
  if ((dial.high - dial.low) / dial.step > kMaxDialSteps) {
    throw std::invalid_argument(
        fmt::format("'{}' has over {} steps; give a larger :STEP", text, kMaxDialSteps));
  }
  return dial;
}

std::string WriteTunedPack(const io::Catalog& catalog, std::span<const Dial> dials,
                           std::span<const std::int64_t> values) {
  Node pack = Node::Map({});
  std::map<std::vector<std::string>, std::vector<Node>> overridden;
  for (std::size_t at = 0; at < dials.size(); ++at) {
    if (values[at] == dials[at].now) continue;
    const Descent descent = Descend(catalog, dials[at].key);
    const std::size_t depth = descent.InEntry() ? 2 : 1;
    std::vector<std::string> path = descent.path;
    path.resize(depth);
    const std::size_t author = catalog.PackOf(*descent.nodes.back());
    if (author > 0 && author < catalog.packs.size()) {
      std::vector<Node>& packs = overridden[path];
      const std::string& id = catalog.packs[author].id;
      if (std::ranges::count(packs, id, &Node::text) == 0) packs.push_back(Node::Text(id));
    }
    path.insert(path.end(), {"set", SetPath(descent, depth)});
    pack = Nested(pack, path, Node::Plain(dials[at].Spell(values[at])));
  }
  for (auto [path, packs] : overridden) {
    std::vector<std::string> key = path;
    key.emplace_back("overrides");
    pack = Nested(pack, key, Node::List(std::move(packs)));
  }
  return pack.entries().empty() ? "" : io::WriteYaml(pack);
}

}  // namespace tickclash::lab
