#include "io/pack/dependents.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "io/load/section.hpp"
#include "io/pack/outline.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

/// The noun of the id that follows this word in an expression, as in `self.status.fuse`.
std::string NounOfVariable(const std::string& word) {
  if (word == "companion") return "actor";
  return word == "primary" ? "class" : word;
}

class DependentFinder {
 public:
  struct Dependent {
    std::string name;
    Node at;
  };

  DependentFinder(std::span<const Replacement> replacements, const Catalog& catalog)
      : catalog_(catalog) {
    for (const Replacement& one : replacements) sought_[{one.noun, Fold(one.id.text())}];
    for (const auto& [name, settings] : catalog.settings) {
      reader_ = "the " + name;
      Search(settings, SettingsShape(name).get());
    }
    for (const Section& section : AllSections()) {
      // These only test the game.
      if (section.HasEntries() && section.name != "scenarios" && section.name != "run_scenarios" &&
          section.name != "targets") {
        SearchSection(section);
      }
    }
  }

  std::vector<Dependent> Of(const Replacement& replacement) const {
    std::vector<Dependent> found;
    for (const Dependent& one : sought_.at({replacement.noun, Fold(replacement.id.text())})) {
      const bool again = !found.empty() && found.back().name == one.name;
      if (!again && catalog_.PackOf(one.at) < replacement.pack) found.push_back(one);
    }
    return found;
  }

 private:
  void SearchSection(const Section& section) {
    for (const CatalogEntry& entry : catalog_.Entries(section.noun)) {
      if (entry.section != section.name) continue;
      reader_ = fmt::format("the {} {}", section.noun, Quoted(entry.id.text()));
      Search(entry.body, section.shape.get());
      // A relic's own status goes by the relic's id.
      const auto has = [&](const char* key) { return entry.body.Find(key) != nullptr; };
      if (section.derive_elsewhere && (has("modifiers") || has("triggers") || has("immune"))) {
        Note("status", Fold(entry.id.text()), entry.id);
      }
    }
  }

  void Search(const Node& written, const Shape* shape) {
    if (shape == nullptr) return;
    const Node node = Mapped(Listed(written, shape), shape);
    for (const Node& item : node.items()) Search(item, ShapeOfItem(shape));
    const Shape* chosen = ShapeAs(shape, node.kind());
    for (const MapEntry& entry : node.entries()) {
      if (chosen->kind == Shape::Kind::kMap) Search(entry.key, chosen->parts[0].get());
      Search(entry.value, ShapeOfKey(shape, entry.key.text()));
    }
    if (!node.IsScalar() || chosen->kind != Shape::Kind::kText || chosen->name == "text") return;
    constexpr std::string_view kIdEnding = " id";
    if (!chosen->name.ends_with(kIdEnding)) return SearchExpression(node);
    std::string id = Fold(Trim(node.text()));
    const std::string noun = chosen->name.substr(0, chosen->name.size() - kIdEnding.size());
    Note(noun, id, node);
    if (noun != "card" || !id.ends_with('+')) return;
    id.pop_back();
    Note(noun, id, node);
  }

  void SearchExpression(const Node& node) {
    std::string text = Fold(node.text());
    std::ranges::replace_if(
        text,
        [](char one) { return std::string_view("()+-*/<>=!,%").find(one) != std::string::npos; },
        ' ');
    for (const std::string& variable : Split(text, ' ')) {
      const std::vector<std::string> words = Split(variable, '.');
      if (words.size() > 1) Note(NounOfVariable(words[words.size() - 2]), words.back(), node);
    }
  }

  void Note(const std::string& noun, const std::string& id, const Node& at) {
    const auto found = sought_.find({noun, id});
    if (found != sought_.end()) found->second.push_back({reader_, at});
  }

  const Catalog& catalog_;
  std::string reader_;  ///< What is being searched.
  std::map<std::pair<std::string, std::string>, std::vector<Dependent>> sought_;
};

}  // namespace

void WarnOfDependents(std::span<const Replacement> replacements, const Catalog& catalog,
                      Diagnostics& diagnostics) {
  constexpr std::size_t kMostNamed = 3;
  if (replacements.empty()) return;
  const DependentFinder finder(replacements, catalog);
  for (const Replacement& replacement : replacements) {
    const auto dependents = finder.Of(replacement);
    if (dependents.empty()) continue;
    std::vector<std::string> names;
    for (const auto& one : std::span(dependents).first(std::min(kMostNamed, dependents.size()))) {
      names.push_back(fmt::format("{} ({})", one.name, FormatPlace(one.at.place())));
    }
    const std::size_t more = dependents.size() - names.size();
    diagnostics.Warning(
        replacement.id,
        fmt::format("this replaces the {} {} of {}, and so changes {}{}", replacement.noun,
                    Describe(replacement.id), FormatPlace(replacement.replaced_id.place()),
                    Join(names, ", "), more > 0 ? fmt::format(" and {} more", more) : ""),
        fmt::format("choose another id; if it is meant, add 'overrides: {}'",
                    catalog.packs[replacement.replaced_pack].id));
  }
}

}  // namespace tickclash::io
