#pragma once

#include <string>
#include <utility>
#include <vector>

#include "defs/ids.hpp"
#include "defs/vocabulary.hpp"
#include "io/declare/types.hpp"

/// The engine's keywords, and names that content brings into being by using them.
namespace tickclash::io {

/// An enum that defs/vocabulary.hpp spells.
template <class Enum>
Type<Enum> Vocabulary(std::string noun) {
  std::vector<WordHelp> choices;
  for (const Keyword<Enum>& keyword : Keywords<Enum>()) {
    choices.push_back({std::string(keyword.name), std::string(keyword.help)});
  }
  return EnumOf<Enum>(std::move(noun), std::move(choices));
}

inline constexpr Decimal kMaxDecimal = Decimal::Whole(kMaxValue);

Type<BodyId> BodyType();
Type<FactionId> FactionType();
Type<FactionSet> FactionsType();
/// A tag that some card or move has.
Type<TagId> TagType();
Type<TagSet> TagsType();
/// `melee`, `ranged` or metres.
Type<Decimal> ReachType();

/// Finds every tag, state name, variable and counter in the packs, so that an entry can use one
/// that a later entry defines. They become the ids of those nouns.
void CollectNames(Reader& reader);

/// Warns, if `node` has one of these keys, that it has no effect `because`.
void WarnOfIdleKeys(const Node& node, std::initializer_list<std::string_view> keys,
                    std::string_view because, Reader& reader);

}  // namespace tickclash::io
