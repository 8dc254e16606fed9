#include "io/load/link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "io/load/section.hpp"

namespace tickclash::io {
namespace {

void ReadPart(const Section& section, const Node& node, std::size_t position, const Heir& heir,
              Reader& reader) {
  reader.diagnostics().SetHeir(heir);
  const bool sound = section.read(node, position, reader);
  reader.diagnostics().SetHeir({});
  if (!sound || !section.check) return;
  reader.AfterLinking([&section, node, position, heir, &reader] {
    reader.diagnostics().SetHeir(heir);
    section.check(node, position, reader);
    reader.diagnostics().SetHeir({});
  });
}

void ReadSettings(const Section& section, Reader& reader) {
  const auto found = reader.catalog().settings.find(section.name);
  if (found == reader.catalog().settings.end()) return;
  const ShapePtr whole = SettingsShape(section.name);
  std::vector<MapEntry> own;
  for (const MapEntry& entry : found->second.entries()) {
    if (section.shape->FindKey(entry.key.text()) != nullptr) {
      own.push_back(entry);
    } else if (whole->FindKey(entry.key.text()) == nullptr) {
      ReportUnknownKey(entry.key, *whole, reader);
    }
  }
  reader.SetKey(section.name);
  ReadPart(section, Node::Map(std::move(own), found->second.mark()), 0, {}, reader);
}

void ReadEntries(const Section& section, Reader& reader) {
  const std::vector<CatalogEntry>& entries = reader.catalog().Entries(section.noun);
  for (std::size_t position = 0; position < entries.size(); ++position) {
    const CatalogEntry& entry = entries[position];
    if (entry.section != section.name || entry.broken) continue;
    reader.SetKey(entry.id.text());
    ReadPart(section, entry.body, position, {entry.id, entry.inherited}, reader);
  }
}

/// Fills the tables with blank entries, so that any entry can refer to any other.
bool AddEntries(const Catalog& catalog, Game& game, Diagnostics& diagnostics) {
  const std::vector<Section>& sections = AllSections();
  for (const auto& [noun, space] : catalog.spaces) {
    const std::size_t most = noun == "status" ? kMaxStatusDefs : kMaxEntries;
    if (space.entries.size() > most) {
      diagnostics.Error(space.entries[most].id,
                        fmt::format("this is one {} too many: the limit is {}", noun, most));
      return false;
    }
    for (const CatalogEntry& entry : space.entries) {
      std::find_if(sections.begin(), sections.end(), [&](const Section& section) {
        return section.name == entry.section;
      })->add(entry, game);
    }
  }
  return true;
}

}  // namespace

void Link(const Catalog& catalog, Game& game, Diagnostics& diagnostics) {
  if (!AddEntries(catalog, game, diagnostics)) return;
  Reader reader(diagnostics, catalog, game);
  for (const Section& section : AllSections()) {
    if (section.prepare) section.prepare(reader);
  }
  for (const Section& section : AllSections()) {
    section.HasEntries() ? ReadEntries(section, reader) : ReadSettings(section, reader);
    if (section.finish) section.finish(reader);
  }
  Finish(game.content);
  reader.RunLinkChecks();
}

}  // namespace tickclash::io
