#include "io/load/words.hpp"

#include <fmt/format.h>

#include "defs/game.hpp"
#include "io/declare/catalog.hpp"
#include "io/load/faction_slips.hpp"
#include "io/yaml/scalar.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

/// The id of a name, added if it is new and there is room.
template <class Name>
Id<Name> AddName(Table<Name>& names, const Node& word, const std::string& noun, int most,
                 Reader& reader) {
  const std::string name = Fold(Trim(word.text()));
  if (names.Find(name) || static_cast<int>(names.size()) < most) return Intern(names, name);
  reader.Error(word,
               fmt::format("{} is one {} too many: the limit is {}", Quoted(name), noun, most),
               "use one that already exists");
  return {};
}

template <class Name>
Type<Id<Name>> FreeName(const std::string& noun, Table<Name> Content::* names, int most) {
  const Type<std::string> word = Word(noun);
  return {word.shape, [=](const Node& node, Id<Name>& out, Reader& reader) {
            if (std::string name; !word.read(node, name, reader)) return false;
            out = AddName(reader.game().content.*names, node, noun, most, reader);
            return static_cast<bool>(out);
          }};
}

template <class Name>
Type<IdSet<Name>> SetOf(Type<Id<Name>> item) {
  return Convert<IdSet<Name>>(OneOrMore(std::move(item)), [](const std::vector<Id<Name>>& ids) {
    IdSet<Name> set;
    for (const Id<Name> id : ids) set.Add(id);
    return set;
  });
}

Type<FactionId> CheckedFaction(void (*check)(const Node&, Reader&)) {
  const Type<FactionId> name = FreeName("faction", &Content::factions, kMaxFactions);
  return {name.shape, [read = name.read, check](const Node& node, FactionId& out, Reader& reader) {
            if (!read(node, out, reader)) return false;
            check(node, reader);
            return true;
          }};
}

/// Looks through `node` at any depth, since lineups and upgrades may bring names too.
void CollectNamesIn(const Node& node, Reader& reader) {
  Content& content = reader.game().content;
  for (const Node& item : node.items()) CollectNamesIn(item, reader);
  for (const MapEntry& entry : node.entries()) {
    if (SameWord(entry.key.text(), "tags")) {
      for (const Node& tag :
           entry.value.IsList() ? entry.value.items() : std::span(&entry.value, 1)) {
        if (tag.IsScalar()) AddName(content.tags, tag, "tag", kMaxTags, reader);
      }
    } else if (SameWord(entry.key.text(), "states")) {
      for (const MapEntry& state : entry.value.entries()) {
        AddName(content.state_names, state.key, "state name", kMaxEntries, reader);
      }
    }
    CollectNamesIn(entry.value, reader);
  }
}

/// The same for the names of variables and counters.
void CollectValueNamesIn(const Node& node, Reader& reader) {
  Content& content = reader.game().content;
  for (const Node& item : node.items()) CollectValueNamesIn(item, reader);
  for (const MapEntry& entry : node.entries()) {
    const std::string& key = entry.key.text();
    if (entry.value.IsScalar()) {
      if (SameWord(key, "as")) AddName(content.vars, entry.value, "variable", kMaxEntries, reader);
      continue;
    }
    for (const MapEntry& named : entry.value.entries()) {
      if (SameWord(key, "let") || SameWord(key, "numbers")) {
        AddName(content.vars, named.key, "variable", kMaxEntries, reader);
      } else if (SameWord(key, "counters")) {
        AddName(content.counters, named.key, "counter", kMaxEntries, reader);
      }
    }
    CollectValueNamesIn(entry.value, reader);
  }
}

void CollectValueNames(Reader& reader) {
  Content& content = reader.game().content;
  Intern(content.vars, "value");
  for (const auto& [noun, space] : reader.catalog().spaces) {
    if (noun == "scenario") continue;
    for (const CatalogEntry& entry : space.entries) CollectValueNamesIn(entry.body, reader);
    for (const Node& body : space.replaced) CollectValueNamesIn(body, reader);
  }
  CollectValueNamesIn(reader.catalog().settings.at("rules"), reader);
  for (const Var& var : content.vars) reader.Ids("variable").Add(var.id);
  for (const Counter& counter : content.counters) reader.Ids("counter").Add(counter.id);
}

}  // namespace

Type<BodyId> BodyType() { return FreeName("body", &Content::bodies, kMaxEntries); }

Type<FactionId> FactionType() { return CheckedFaction(CheckEffectsFaction); }

Type<FactionSet> FactionsType() { return SetOf(CheckedFaction(CheckListedFaction)); }

Type<TagId> TagType() { return Ref<Tag>("tag"); }

Type<TagSet> TagsType() { return SetOf(FreeName("tag", &Content::tags, kMaxTags)); }

Type<Decimal> ReachType() {
  const Type<Decimal> metres = Number({}, kMaxDecimal);
  const Type<std::size_t> word = OneOf("reach", {{"melee", "`rules.reach.melee` metres."},
                                                 {"ranged", "`rules.reach.ranged` metres."}});
  return {EitherShape({word.shape, metres.shape}),
          [metres, word](const Node& node, Decimal& out, Reader& reader) {
            if (node.text().find_first_of("0123456789") != std::string::npos) {
              return metres.read(node, out, reader);
            }
            std::size_t choice = 0;
            if (!word.read(node, choice, reader)) return false;
            const auto& reach = reader.game().content.rules.reach;
            out = choice == 0 ? reach.melee : reach.ranged;
            return true;
          }};
}

void CollectNames(Reader& reader) {
  Content& content = reader.game().content;
  Intern(content.bodies, "flesh");
  Intern(content.factions, "heroes");
  Intern(content.factions, "monsters");
  for (const char* noun : {"card", "actor", "encounter", "scenario", "item"}) {
    const IdSpace& space = reader.catalog().spaces.at(noun);
    for (const CatalogEntry& entry : space.entries) CollectNamesIn(entry.body, reader);
    // What an earlier pack says of an entry stays valid when a later pack replaces that entry.
    for (const Node& body : space.replaced) CollectNamesIn(body, reader);
  }
  CollectValueNames(reader);
  for (const Tag& tag : content.tags) reader.Ids("tag").Add(tag.id);
  for (const StateName& name : content.state_names) reader.Ids("state name").Add(name.id);
}

void WarnOfIdleKeys(const Node& node, std::initializer_list<std::string_view> keys,
                    std::string_view because, Reader& reader) {
  for (const std::string_view key : keys) {
    if (const MapEntry* entry = node.FindEntry(key)) {
      reader.Warning(entry->key, fmt::format("'{}' has no effect {}", key, because), "remove it");
    }
  }
}

}  // namespace tickclash::io
