#pragma once

#include <string>

#include "core/id.hpp"

namespace tickclash {

struct ActDef;
struct ClassDef;
struct CustomModifierDef;
struct DifficultyDef;
struct EventDef;
struct RelicDef;
struct SpecializationDef;
struct UnlockDef;

/// A counter that events keep through a run. Content brings one into being by using it.
struct RunFlag {
  std::string id;
};

using ActId = Id<ActDef>;
using ClassId = Id<ClassDef>;
using CustomModifierId = Id<CustomModifierDef>;
using DifficultyId = Id<DifficultyDef>;
using EventId = Id<EventDef>;
using RelicId = Id<RelicDef>;
using RunFlagId = Id<RunFlag>;
using SpecializationId = Id<SpecializationDef>;
using UnlockId = Id<UnlockDef>;

}  // namespace tickclash
