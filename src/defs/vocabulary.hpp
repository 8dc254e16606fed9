#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "defs/actor.hpp"

namespace tickclash {

// How content spells the engine's enums, and what each word means. The loader, the schema, the
// reference tables and tooltips all read these.

template <class Enum>
struct Keyword {
  Enum value;
  std::string_view name;
  std::string_view help;
};

/// Every keyword of an enum, in the enum's order.
template <class Enum>
std::span<const Keyword<Enum>> Keywords();

// clang-format off
template <> std::span<const Keyword<Verb>> Keywords();  // Made from the files in `combat/actions`.
template <> std::span<const Keyword<Moment>> Keywords();
template <> std::span<const Keyword<Aim>> Keywords();
template <> std::span<const Keyword<ActionType>> Keywords();
template <> std::span<const Keyword<Pile>> Keywords();
template <> std::span<const Keyword<Pick>> Keywords();
template <> std::span<const Keyword<Rarity>> Keywords();
template <> std::span<const Keyword<Rank>> Keywords();
template <> std::span<const Keyword<Stat>> Keywords();
template <> std::span<const Keyword<Zone>> Keywords();
template <> std::span<const Keyword<Trait>> Keywords();
template <> std::span<const Keyword<Lasting>> Keywords();
template <> std::span<const Keyword<Whose>> Keywords();
template <> std::span<const Keyword<StatusKind>> Keywords();
template <> std::span<const Keyword<Relation>> Keywords();
// clang-format on

template <class Enum>
std::string_view NameOf(Enum value) {
  return Keywords<Enum>()[static_cast<std::size_t>(value)].name;
}

template <class Enum>
std::string_view HelpOf(Enum value) {
  return Keywords<Enum>()[static_cast<std::size_t>(value)].help;
}

/// The keys that a verb takes beyond those of every effect, each list separated by spaces.
struct VerbKeys {
  std::string_view required;
  std::string_view optional;
};

}  // namespace tickclash
