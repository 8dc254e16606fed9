#pragma once

#include <span>
#include <string_view>

#include "defs/run/act.hpp"
#include "defs/run/relic.hpp"
#include "defs/vocabulary.hpp"

namespace tickclash {

// How content spells the run's enums, and what each word means.

// clang-format off
template <> std::span<const Keyword<RunVerb>> Keywords();
template <> std::span<const Keyword<RunAim>> Keywords();
template <> std::span<const Keyword<DeckPickMode>> Keywords();
template <> std::span<const Keyword<RelicRarity>> Keywords();
template <> std::span<const Keyword<RewardKind>> Keywords();
template <> std::span<const Keyword<RunStat>> Keywords();
template <> std::span<const Keyword<RunMoment>> Keywords();
template <> std::span<const Keyword<RoomKind>> Keywords();
/// A name that ends in `.ID` takes an id there.
template <> std::span<const Keyword<RunField>> Keywords();
// clang-format on

VerbKeys ExtraKeys(RunVerb verb);

}  // namespace tickclash
