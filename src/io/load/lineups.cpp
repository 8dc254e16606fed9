#include <fmt/format.h>

#include "io/load/combat_sections.hpp"
#include "io/load/words.hpp"
#include "io/yaml/text.hpp"
#include "io/yaml/writer.hpp"

namespace tickclash::io {
namespace {

const Type<ActorDef>& ActorTypeOf(Role role) {
  static const Type<ActorDef> enemy = ActorRecord(Role::kEnemy);
  static const Type<ActorDef> companion = ActorRecord(Role::kCompanion);
  static const Type<ActorDef> prop = ActorRecord(Role::kProp);
  return role == Role::kEnemy ? enemy : role == Role::kProp ? prop : companion;
}

Role RoleOfSection(std::string_view section) {
  return section == "enemies" ? Role::kEnemy : section == "props" ? Role::kProp : Role::kCompanion;
}

/// A later pack that gives the actor other states need not know where earlier lineups start it.
Node WithoutLostStart(const Node& overrides, const CatalogEntry& actor, const Catalog& catalog) {
  const Node* start = overrides.Find("start");
  if (start == nullptr || !start->IsScalar() || !actor.body.IsMap()) return overrides;
  const Node* states = actor.body.Find("states");
  const bool is_lost =
      (states == nullptr || states->Find(start->text()) == nullptr) &&
      catalog.PackOf(states != nullptr ? *states : actor.body) > catalog.PackOf(*start);
  return is_lost ? WithoutKey(overrides, "start") : overrides;
}

/// Reads the actor's entry again with `overrides` laid over it, into an unlisted variant.
bool ReadVariant(const Node& written, ActorDefId& actor, Reader& reader) {
  Table<ActorDef>& actors = reader.game().content.actors;
  const CatalogEntry& entry = reader.catalog().Entries("actor")[actor.index];
  const Node overrides = WithoutLostStart(written, entry, reader.catalog());
  if (entry.broken || !entry.body.IsMap() ||
      !reader.copies().Spend(entry.body, overrides, reader.diagnostics())) {
    return false;
  }
  if (actors.size() >= kMaxEntries) {
    return reader.Error(overrides,
                        fmt::format("too many actors and overrides: the limit is {}", kMaxEntries));
  }
  ActorDef variant;
  static_cast<Entry&>(variant) = static_cast<const Entry&>(actors[actor]);
  variant.kind = actor;
  for (const MapEntry& change : overrides.entries()) {
    variant.overrides.emplace_back(Fold(change.key.text()), WriteInline(change.value));
  }
  const Node body = Overlay(entry.body, overrides).PlacedAt(entry.body.mark());
  Heir outer = reader.diagnostics().SetHeir({entry.id.PlacedAt(overrides.mark()), entry.body});
  const bool sound = ActorTypeOf(RoleOfSection(entry.section)).read(body, variant, reader);
  reader.diagnostics().SetHeir(std::move(outer));
  if (!sound) return false;
  actor = actors.AddUnlisted(std::move(variant));
  return true;
}

Type<Placement> PlacementType() {
  const Type<Placement> id =
      Record<Placement>("lineup item", "An actor by its id, with any of its keys overridden.")
          .Key("id", &Placement::actor, Ref<ActorDef>("actor"), "An enemy, a companion or a prop.")
          .Required()
          .Shorthand();
  Shape shape = *id.shape;
  for (KeyShape key : ActorTypeOf(Role::kEnemy).shape->keys) {
    key.required = false;
    key.fallback.clear();
    shape.keys.push_back(std::move(key));
  }
  return {Share(std::move(shape)), [id](const Node& node, Placement& out, Reader& reader) {
            const MapEntry* entry = node.FindEntry("id");
            if (node.IsMap() && entry == nullptr) {
              return reader.Error(node, "this lineup item needs 'id'",
                                  "write an id alone, or as in {id: archer, distance: 8}");
            }
            if (!id.read(entry != nullptr ? Node::Map({*entry}) : node, out, reader)) return false;
            return node.entries().size() <= 1 ||
                   ReadVariant(WithoutKey(node, "id"), out.actor, reader);
          }};
}

bool CheckLineupFits(const Node& lineup, Reader& reader) {
  const int limit = reader.game().content.rules.actor_limit;
  const auto actors = std::ssize(lineup.items()) + 1;
  if (limit == 0 || actors <= limit) return true;
  const Catalog& catalog = reader.catalog();
  const Node& rule = catalog.settings.at("rules").At("actor_limit");
  if (catalog.PackOf(rule) > catalog.PackOf(lineup)) {
    reader.Warning(rule, "some lineups of earlier packs are larger than this 'actor_limit'",
                   "the actors that do not fit are left out of those fights");
    return true;
  }
  return reader.Error(
      lineup,
      fmt::format("with the player this makes {} actors, and 'actor_limit' is {}", actors, limit),
      "shorten the lineup");
}

}  // namespace

Type<std::vector<Placement>> LineupType() {
  const Type<std::vector<Placement>> list = ListOf(PlacementType(), 1, kMaxActors - 1);
  return {list.shape,
          [read = list.read](const Node& node, std::vector<Placement>& out, Reader& reader) {
            return read(node, out, reader) && CheckLineupFits(node, reader);
          }};
}

Section EncountersSection() {
  const auto encounter =
      EntryRecord<EncounterDef>("encounter", "Who the player meets. Its `art` is the room.")
          .Key("lineup", &EncounterDef::lineup, LineupType(), "The actors, in entry order.")
          .Required();
  return TableSection("encounters", encounter,
                      [](Game& game) -> auto& { return game.content.encounters; });
}

}  // namespace tickclash::io
