#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "combat/fight_state.hpp"

namespace tickclash {

namespace engine {
struct Scope;
}

/// What follows a variable's name, after a dot.
enum class Argument : std::uint8_t {
  kNone,
  kStatus,
  kState,
  kTag,
  kActionType,
  kStatusKind,
  kCard,
  kRank,
  kVar,
  kCounter,
  kCount,  ///< MOMENT, then perhaps `.type.ID` or `.tag.ID`, then perhaps `.within.N`.
};

/// Where a variable can be written.
enum class Availability : std::uint8_t { kAlways, kTrigger, kCardOrTrigger, kNowhere };

enum class Range : std::uint8_t {
  kCount,  ///< Whole, and never negative.
  kFlag,
  kSigned,
  kDecimal,  ///< It is read in hundredths.
};

struct Reading {
  const FightState& fight;
  const engine::Scope& scope;
  const Variable& variable;
  const Actor* actor;  ///< Never null for a variable of an actor.
};

/// All that there is to a variable. The loader, the schema, the reference and rules text read this.
struct VariableInfo {
  std::string_view name;
  std::string_view help;
  /// As rules text says it. `{whose}` is "your" or "its", and `{id}` names the argument.
  std::string_view words;
  int (*read)(const Reading&);
  bool of_actor = false;  ///< Written after `self.`, `target.` or `player.`.
  Argument argument = Argument::kNone;
  Range range = Range::kCount;
  Availability availability = Availability::kAlways;
  bool reads_cards = false;  ///< It depends on which cards have been drawn.
};

/// By `Field`. Each of `Keywords<Stat>()` is a variable of an actor too, as `Field::kStat`.
std::span<const VariableInfo> Variables();

inline const VariableInfo& InfoOf(Field field) { return Variables()[static_cast<int>(field)]; }

/// As content writes it: `target.status.poison`.
std::string Spell(const Content& content, const Variable& variable);

}  // namespace tickclash
