#pragma once

#include <cstdint>
#include <string>

#include "core/id.hpp"

namespace tickclash {

struct ActorDef;
struct CardDef;
struct DamageType;
struct EncounterDef;
struct ItemDef;
struct KeywordDef;
struct ScenarioDef;
struct StatusDef;

// Names that content brings into being by using them.
struct Body {
  std::string id;
};
struct Counter {
  std::string id;
};
struct Faction {
  std::string id;
};
struct StateName {
  std::string id;
};
struct Tag {
  std::string id;
};
struct Var {
  std::string id;
};

using ActorDefId = Id<ActorDef>;
using BodyId = Id<Body>;
using CardId = Id<CardDef>;
using CounterId = Id<Counter>;
using DamageTypeId = Id<DamageType>;
using EncounterId = Id<EncounterDef>;
using FactionId = Id<Faction>;
using ItemId = Id<ItemDef>;
using KeywordId = Id<KeywordDef>;
using ScenarioId = Id<ScenarioDef>;
using StateNameId = Id<StateName>;
using StatusId = Id<StatusDef>;
using TagId = Id<Tag>;
using VarId = Id<Var>;

/// A set of ids from a table of at most 64 entries.
template <class Def>
struct IdSet {
  std::uint64_t bits = 0;

  constexpr void Add(Id<Def> id) { bits |= std::uint64_t{1} << id.index; }
  constexpr void Remove(Id<Def> id) { bits &= ~(std::uint64_t{1} << id.index); }
  constexpr bool Has(Id<Def> id) const { return ((bits >> id.index) & 1U) != 0; }
  constexpr bool Overlaps(IdSet other) const { return (bits & other.bits) != 0; }
  friend constexpr bool operator==(IdSet, IdSet) = default;
};

using FactionSet = IdSet<Faction>;
using TagSet = IdSet<Tag>;

/// How a scenario names an actor: `goblin` is the first of its kind to enter, `goblin_2` the
/// second. `player` has no kind.
struct ActorName {
  ActorDefId kind;
  std::uint16_t ordinal = 1;

  friend constexpr bool operator==(ActorName, ActorName) = default;
};

}  // namespace tickclash
