#pragma once

#include "defs/game.hpp"
#include "io/load/section.hpp"

/// The sections that runs are made of.
namespace tickclash::io {

/// `rules.run`.
Section RunRulesSection();
Section RelicsSection();
Section ClassesSection();
Section SpecializationsSection();
Section EventsSection();
Section ActsSection();
Section DifficultiesSection();
Section CustomModifiersSection();
Section UnlocksSection();
Section RunScenariosSection();

/// A list of relics, which adds what they give in a fight to the statuses that it is read into.
Type<std::vector<StatusStacks>> RelicStatusesType();

}  // namespace tickclash::io
