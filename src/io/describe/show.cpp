#include "io/describe/show.hpp"

#include <fmt/format.h>

#include "io/describe/origins.hpp"
#include "io/describe/rhythm.hpp"
#include "io/load/section.hpp"
#include "io/pack/outline.hpp"
#include "io/yaml/scalar.hpp"
#include "io/yaml/text.hpp"
#include "io/yaml/writer.hpp"
#include "run/text.hpp"
#include "text/rules_text.hpp"

namespace tickclash::io {
namespace {

Node TidyScalar(const Node& node, const Shape& shape) {
  const ParsedNumber number = ParseNumber(node.text());
  const bool numeric = shape.kind == Shape::Kind::kInteger || shape.kind == Shape::Kind::kNumber ||
                       shape.kind == Shape::Kind::kKeyword || shape.name == "expression";
  if (numeric && number.fault == NumberFault::kNone) {
    return Node::Plain(shape.percent ? fmt::format("{}%", number.hundredths)
                                     : FormatHundredths(number.hundredths));
  }
  if (shape.kind == Shape::Kind::kBoolean) return Node::Boolean(ParseBoolean(node.text()) == true);
  if (shape.kind == Shape::Kind::kKeyword) return Node::Plain(Fold(Trim(node.text())));
  return numeric ? Node::Plain(node.text()) : Node::Text(node.text()).WithVerbatim(node.verbatim());
}

/// `node` in the plainest spelling, with keys in the order declared.
Node Tidy(const Node& node, const Shape& written) {
  const Shape& shape = *ShapeAs(&written, node.kind());
  if (node.IsScalar()) return TidyScalar(node, shape);
  if (shape.kind == Shape::Kind::kList) {
    std::vector<Node> items;
    for (const Node& item : node.items()) items.push_back(Tidy(item, *shape.parts[0]));
    return Node::List(std::move(items));
  }
  if (shape.kind != Shape::Kind::kMap && shape.kind != Shape::Kind::kRecord) return node;
  std::vector<MapEntry> entries;
  for (const KeyShape& key : shape.keys) {
    if (const Node* value = node.Find(key.name))
      entries.emplace_back(key.name, Tidy(*value, *key.shape));
  }
  if (shape.kind == Shape::Kind::kMap) {
    for (const MapEntry& entry : node.entries()) {
      entries.emplace_back(Tidy(entry.key, *shape.parts[0]), Tidy(entry.value, *shape.parts[1]));
    }
  }
  return Node::Map(std::move(entries));
}

std::string AsComment(std::string_view text) {
  std::string comment;
  for (const std::string& line : Split(Trim(text), '\n')) {
    comment += line.empty() ? "#\n" : "# " + line + "\n";
  }
  return comment;
}

std::string ActorNotes(const Content& content, const ActorDef& actor) {
  const Traits& traits = actor.traits;
  std::string notes =
      fmt::format("Health {}/{}, level {}, speed {}, {} m away, reach {} m", traits.hp,
                  traits.max_hp, traits.stats[Stat::kLevel], traits.stats[Stat::kSpeed],
                  ToString(actor.distance), ToString(traits.reach));
  if (actor.states.empty()) return notes + ".";
  return notes +
         fmt::format(", poise {}.\n\nRhythm of each turn, before statuses:\n{}\n```mermaid\n{}```",
                     actor.poise, DescribeRhythm(content, actor), MermaidDiagram(content, actor));
}

std::string Notes(const Game& game, std::string_view noun, std::size_t position) {
  const Content& content = game.content;
  if (noun == "relic")
    return PlainText(DescribeRelic(game, game.run.relics[RelicId::At(position)]));
  if (noun == "actor") return ActorNotes(content, content.actors[ActorDefId::At(position)]);
  if (noun == "status") {
    const auto id = StatusId::At(position);
    const RelicId relic = game.run.relics.Find(content.statuses[id].id);
    // A relic's own status is told with the relic, as the player reads it.
    if (relic && game.run.relics[relic].status == id) return {};
    return PlainText(DescribeStatus(content, content.statuses[id]));
  }
  if (noun == "item") {
    const ItemDef& item = content.items[ItemId::At(position)];
    return PlainText(DescribeCard(content, content.cards[item.card]));
  }
  if (noun == "keyword") {
    return PlainText(DescribeKeyword(content, content.keywords[KeywordId::At(position)]));
  }
  if (noun != "card") return {};
  const CardDef& card = content.cards[CardId::At(position)];
  std::string notes = PlainText(DescribeCard(content, card));
  if (!card.upgrade) return notes;
  const CardDef& upgraded = content.cards[card.upgrade];
  return notes + fmt::format("\n{}, {} ticks: {}", upgraded.id, upgraded.action.ticks,
                             PlainText(DescribeCard(content, upgraded)));
}

/// The position of the section's entry that `name` means.
std::optional<std::size_t> FindShown(const Catalog& catalog, const Section& section,
                                     std::string_view name) {
  if (!section.HasEntries()) return std::nullopt;
  const std::string prefix = section.name + ".";
  if (Fold(name).starts_with(prefix)) name.remove_prefix(prefix.size());
  const IdSpace& space = catalog.spaces.at(section.noun);
  const std::optional<std::size_t> position = space.names.Find(name);
  return position && space.entries[*position].section == section.name ? position : std::nullopt;
}

}  // namespace

std::optional<std::string> ShowEntry(const LoadResult& content, std::string_view name) {
  const Catalog& catalog = *content.catalog;
  std::vector<std::string> documents;
  if (const auto found = catalog.settings.find(Fold(name)); found != catalog.settings.end()) {
    documents.push_back(
        WriteYaml(Node::Map({{found->first, Tidy(found->second, *SettingsShape(found->first))}})));
  }
  for (const Section& section : AllSections()) {
    const std::optional<std::size_t> position = FindShown(catalog, section, name);
    if (!position) continue;
    const CatalogEntry& entry = catalog.Entries(section.noun)[*position];
    const Node shown = Node::Map({{Node::Text(entry.id.text()), Tidy(entry.body, *section.shape)}});
    const std::string notes = Notes(*content.game, section.noun, *position);
    documents.push_back(AsComment(FormatPlace(entry.id.place())) +
                        WriteYaml(Node::Map({{section.name, shown}})) +
                        (notes.empty() ? "" : "\n" + AsComment(notes)));
  }
  if (documents.empty()) return std::nullopt;
  return Join(documents, "---\n");
}

std::optional<std::string> ShowOrigins(const LoadResult& content, std::string_view name) {
  const Catalog& catalog = *content.catalog;
  std::vector<std::string> tables;
  if (const auto found = catalog.settings.find(Fold(name)); found != catalog.settings.end()) {
    tables.push_back(found->first + "\n" + DescribeOrigins(found->second, catalog));
  }
  for (const Section& section : AllSections()) {
    const std::optional<std::size_t> position = FindShown(catalog, section, name);
    if (!position) continue;
    const CatalogEntry& entry = catalog.Entries(section.noun)[*position];
    tables.push_back(fmt::format("{}.{}\n{}", section.name, entry.id.text(),
                                 DescribeOrigins(entry.body, catalog)));
  }
  if (tables.empty()) return std::nullopt;
  return Join(tables, "\n");
}

std::optional<std::string> ShowDiagram(const LoadResult& content, std::string_view name) {
  for (const Section& section : AllSections()) {
    const std::optional<std::size_t> position = FindShown(*content.catalog, section, name);
    if (!position || section.noun != "actor") continue;
    const ActorDef& actor = content.game->content.actors[ActorDefId::At(*position)];
    if (!actor.states.empty()) return MermaidDiagram(content.game->content, actor);
  }
  return std::nullopt;
}

std::vector<std::string> ShowableNames(const LoadResult& content) {
  std::vector<std::string> names;
  for (const auto& [name, settings] : content.catalog->settings) names.push_back(name);
  for (const auto& [noun, space] : content.catalog->spaces) {
    names.insert(names.end(), space.names.all().begin(), space.names.all().end());
  }
  return names;
}

}  // namespace tickclash::io
