#include "io/pack/layers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/load/section.hpp"
#include "io/yaml/parse.hpp"
#include "io/yaml/scalar.hpp"
#include "io/yaml/text.hpp"
#include "io/yaml/tree_builder.hpp"

namespace tickclash::io {
namespace {

/// `02` and `2` are one row of a table.
std::string MergeKey(const Node& key) {
  const ParsedNumber number = ParseNumber(key.text());
  return number.fault == NumberFault::kNone ? FormatHundredths(number.hundredths) : key.text();
}

/// Merges mappings key by key at every depth, all in one pass. Of two values for one key the later
/// wins, or with `twice` is an error.
Node MergeDeep(const std::vector<Node>& maps, Diagnostics* twice) {
  Names keys;
  std::vector<MapEntry> entries;
  // For each entry, the values that go into it.
  std::vector<std::vector<Node>> values;
  for (const Node& map : maps) {
    for (const MapEntry& entry : map.entries()) {
      const std::size_t at = keys.Add(MergeKey(entry.key));
      if (at == entries.size()) {
        entries.push_back(entry);
        values.push_back({entry.value});
      } else if (entries[at].value.IsMap() && entry.value.IsMap()) {
        values[at].push_back(entry.value);
      } else if (twice != nullptr) {
        ReportKeyTwice(entries[at].key, entry.key, *twice);
      } else {
        entries[at] = entry;
        values[at] = {entry.value};
      }
    }
  }
  for (std::size_t at = 0; at < entries.size(); ++at) {
    if (entries[at].value.IsMap()) entries[at].value = MergeDeep(values[at], twice);
  }
  return Node::Map(std::move(entries), maps.front().mark());
}

/// Notes each word before a colon, up to a bound that keeps a huge broken file cheap.
void CollectKeys(std::string_view text, std::unordered_set<std::string>& keys) {
  constexpr std::size_t kMostSearched = std::size_t{1} << 20U;
  text = text.substr(0, kMostSearched);
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == ':') keys.insert(Fold(text.substr(start, at - start)));
    if (std::string_view(" \t\n:{,").find(text[at]) != std::string_view::npos) start = at + 1;
  }
}

PackTies TiesOf(const Pack& pack) {
  PackTies ties{.id = pack.stamp.id};
  for (const PackMention& other : pack.manifest.needs) ties.follows.push_back(other.id);
  for (const PackMention& other : pack.manifest.after) ties.follows.push_back(other.id);
  for (const PackMention& other : pack.manifest.overrides) ties.overrides.push_back(other.id);
  return ties;
}

}  // namespace

Layers::Layers(Diagnostics& diagnostics) : diagnostics_(diagnostics) {
  for (const Section& section : AllSections()) {
    if (section.HasEntries())
      histories_.try_emplace(section.noun, section.noun, section.rival_keys);
  }
}

void Layers::AddPack(const Pack& pack) {
  catalog_.asset_folders.push_back(pack.on_disk.asset_folder);
  catalog_.packs.push_back(TiesOf(pack));
  for (const Pack::File& file : pack.files) AddFile(file);
  for (auto& [name, written] : std::exchange(pack_settings_, {})) {
    AmendSettings(name, std::move(written));
  }
}

void Layers::AmendSettings(const std::string& name, std::vector<Node> written) {
  Revision revision{.pack = catalog_.packs.size() - 1};
  for (Node& part : written) TakeEdits(part, revision.edits, diagnostics_);
  Node known = revision.result = revision.written = MergeDeep(written, &diagnostics_);
  std::vector<Revision>& revisions = settings_revisions_[name];
  if (!revisions.empty()) {
    known = MergeDeep({KnownResult(revisions, revision, catalog_), revision.written}, nullptr);
    revision.result = MergeDeep({revisions.back().result, revision.written}, nullptr);
  }
  catalog_.settings[name] = revision.result =
      ApplyEdits(revision.result, known, SettingsShape(name).get(), revision.edits, edit_budget_,
                 diagnostics_);
  revisions.push_back(std::move(revision));
}

void Layers::AddFile(const Pack::File& file) {
  const Documents& documents = file.documents;
  if (!documents.complete) {
    CollectKeys(documents.source ? documents.source->text() : file.bytes, catalog_.unparsed_keys);
    return;
  }
  catalog_.pack_of_source[documents.source] = catalog_.asset_folders.size() - 1;
  for (const Node& root : documents.roots) {
    if (!root.IsMap()) {
      diagnostics_.Error(root, fmt::format("a file holds sections, but here is {}", Describe(root)),
                         "begin with a section such as 'cards:', and indent its entries below it");
    }
    for (const MapEntry& section : root.entries()) AddSection(section);
  }
}

const Section* Layers::FindSection(const Node& name) {
  Names names;
  for (const Section& section : AllSections()) {
    if (SameWord(section.name, name.text())) return &section;
    names.Add(section.name);
  }
  if (!SameWord(name.text(), kManifestKey)) names.Add(std::string(kManifestKey));
  std::string remedy = Suggest(name.text(), names.all());
  if (Closest(name.text(), names.all()).empty()) remedy = "indent it under a section; " + remedy;
  diagnostics_.Error(name, fmt::format("unknown section {}", Describe(name)), remedy);
  return nullptr;
}

void Layers::AddSection(const MapEntry& section) {
  // A place for anchors, which only aliases read.
  if (Fold(section.key.text()).starts_with("x-")) return;
  if (SameWord(section.key.text(), kManifestKey)) return;
  const Section* declared = FindSection(section.key);
  if (declared == nullptr) {
    for (const MapEntry& entry : section.value.entries()) {
      catalog_.unparsed_keys.insert(Fold(entry.key.text()));
    }
    return;
  }
  if (section.value.IsEmpty()) {
    diagnostics_.Warning(section.key, fmt::format("the section '{}' is empty", declared->name),
                         "indent its entries below it, or remove it");
    return;
  }
  if (!ExpectKind(section.value, Node::Kind::kMap, declared->name,
                  declared->HasEntries() ? "a mapping from ids to entries" : "a mapping",
                  diagnostics_)) {
    return;
  }
  if (!declared->HasEntries()) {
    pack_settings_[declared->name].push_back(section.value.PlacedAt(section.key.mark()));
    return;
  }
  EntryHistory& history = histories_.at(declared->noun);
  for (const MapEntry& entry : section.value.entries()) {
    history.Add({declared->name, entry.key, entry.value, catalog_.asset_folders.size() - 1},
                declared->shape.get(), diagnostics_);
  }
}

void Layers::AddSetting(const std::string& text) {
  const std::optional<Setting> setting = ParseSetting(text, diagnostics_);
  const Section* section = setting ? FindSection(setting->path[0]) : nullptr;
  if (section == nullptr) return;
  if (section->HasEntries()) {
    if (catalog_.unparsed_keys.contains(Fold(setting->path[1].text()))) return;
    histories_.at(section->noun).AddSetting(*setting, section->shape, diagnostics_);
    return;
  }
  Node& settings =
      catalog_.settings.try_emplace(section->name, Node::Map({}, setting->path[0].mark()))
          .first->second;
  settings = ApplySetting(settings, SettingsShape(section->name).get(),
                          std::span(setting->path).subspan(1), setting->value, diagnostics_);
}

std::vector<Replacement> Layers::Replacements() const {
  std::vector<Replacement> replacements;
  for (const auto& [noun, history] : histories_) history.ListReplacements(catalog_, replacements);
  // A relic's status is no entry yet, but a later pack's status takes its place all the same.
  const IdSpace& statuses = catalog_.spaces.at("status");
  for (const Section& section : AllSections()) {
    if (!section.derive_elsewhere) continue;
    for (const CatalogEntry& owner : catalog_.Entries(section.noun)) {
      const std::optional<std::size_t> at = statuses.names.Find(owner.id.text());
      if (!at || statuses.entries[*at].pack <= owner.pack) continue;
      if (histories_.at("status").Overrides(owner.id.text(), owner.pack, catalog_)) continue;
      const CatalogEntry& status = statuses.entries[*at];
      const auto listed = [&](const Replacement& one) {
        return one.noun == "status" && SameWord(one.id.text(), status.id.text());
      };
      if (std::ranges::any_of(replacements, listed)) continue;
      replacements.push_back({"status", status.id, status.pack, owner.id, owner.pack});
    }
  }
  return replacements;
}

Catalog Layers::Finish() {
  for (auto& [noun, history] : histories_) {
    catalog_.spaces[noun] = history.Resolve(catalog_, diagnostics_);
  }
  for (const auto& [name, revisions] : settings_revisions_) {
    WarnOfUndoing("the " + name, revisions, SettingsShape(name).get(), catalog_, diagnostics_);
  }
  WarnOfDependents(Replacements(), catalog_, diagnostics_);
  for (const Section& section : AllSections()) {
    if (section.derive) section.derive(catalog_.spaces[section.noun], diagnostics_);
    if (section.derive_elsewhere) section.derive_elsewhere(catalog_, diagnostics_);
  }
  return std::move(catalog_);
}

}  // namespace tickclash::io
