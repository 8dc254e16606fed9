#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "defs/table.hpp"
#include "io/declare/catalog.hpp"
#include "io/declare/record.hpp"

/// A top-level key of a pack's files. To add one, write a function that returns its Section, and
/// list it in sections.cpp:
///
///     Section RelicsSection() {
///       const auto relic = EntryRecord<RelicDef>("relic", "A lasting boon.")
///           .Key("status", &RelicDef::status, Ref<StatusDef>("status"), "What it gives.");
///       return TableSection("relics", relic, [](Game& game) -> auto& { return game.relics; });
///     }
///
/// Any record can then say `Ref<RelicDef>("relic")`. Layering, `extends`, `--set`, the counts of
/// `check`, the schema, the reference and `show` follow by themselves.
namespace tickclash::io {

struct Section {
  std::string name;
  /// What its ids are called; sections with one noun share their ids. Empty for settings.
  std::string noun;
  /// Of one entry, or of the settings as a whole.
  ShapePtr shape;
  /// Keys of which an entry has only one, so that naming one drops an inherited other.
  std::vector<std::string> rival_keys;

  /// Adds entries that follow from the written ones, such as upgraded cards. Optional.
  Callback<void(IdSpace&, Diagnostics&)> derive;
  /// The same for entries of other sections, such as a relic's status. Optional.
  Callback<void(Catalog&, Diagnostics&)> derive_elsewhere;
  /// Runs before any section is read. Optional.
  Callback<void(Reader&)> prepare;
  /// Appends a blank entry to the table, before any section is read.
  Callback<void(const CatalogEntry&, Game&)> add;
  /// Reads the entry at this position of the table, or the settings. False if it failed.
  Callback<bool(const Node&, std::size_t position, Reader&)> read;
  /// Runs once all of its entries are read, before the next section is. Optional.
  Callback<void(Reader&)> finish;
  /// Runs after linking, for each entry or the settings, if read without error. Optional.
  Callback<void(const Node&, std::size_t position, Reader&)> check;

  bool HasEntries() const { return !noun.empty(); }
};

/// Every section, in the order in which they are read.
const std::vector<Section>& AllSections();

/// The keys of all settings sections of this name together.
ShapePtr SettingsShape(std::string_view name);

/// A record with the keys that every entry has: `name`, `text` and `art`.
template <class Def>
Record<Def> EntryRecord(std::string_view name, std::string_view help) {
  return Record<Def>(name, help)
      .Key("name", &Def::name, Text(), "What the player sees it called.")
      .Default("the id")
      .Key("text", &Def::text, Text(), "A description, or a line of flavour.")
      .Key("art", &Def::art, Picture(), "Its picture, from the pack's folder.");
}

struct NoCheck {
  void operator()(const auto& /*value*/, const Node& /*node*/, Reader& /*reader*/) const {}
};

/// Maps ids to entries, which go into `table(game)`; the record's name is the ids' noun.
/// `check(Def&, const Node&, Reader&)` runs once every section is read.
template <class Def, class GetTable, class Check = NoCheck>
Section TableSection(std::string name, const Record<Def>& record, GetTable table,
                     Check check = {}) {
  const Type<Def> type = record;
  return {.name = std::move(name),
          .noun = type.shape->name,
          .shape = type.shape,
          .add =
              [table](const CatalogEntry& entry, Game& game) {
                Def def{};
                def.id = def.name = entry.id.text();
                def.place = entry.id.place();
                def.pack = static_cast<int>(entry.pack);
                table(game).Add(std::move(def));
              },
          .read =
              [table, read = type.read](const Node& node, std::size_t position, Reader& reader) {
                return read(node, table(reader.game())[Id<Def>::At(position)], reader);
              },
          .check =
              [table, check](const Node& node, std::size_t position, Reader& reader) {
                check(table(reader.game())[Id<Def>::At(position)], node, reader);
              }};
}

/// One mapping that merges key by key across files and packs, read into `member(game)` unless no
/// pack has it. Several of one name, such as "rules", each take their own keys.
template <class T, class GetMember, class Check = NoCheck>
Section SettingsSection(std::string name, const Record<T>& record, GetMember member,
                        Check check = {}) {
  const Type<T> type = record;
  return {.name = std::move(name),
          .shape = type.shape,
          .read = [member, read = type.read](
                      const Node& node, std::size_t,
                      Reader& reader) { return read(node, member(reader.game()), reader); },
          .check = [member, check](const Node& node, std::size_t,
                                   Reader& reader) { check(member(reader.game()), node, reader); }};
}

}  // namespace tickclash::io
