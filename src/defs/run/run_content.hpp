#pragma once

#include <vector>

#include "defs/content.hpp"
#include "defs/run/act.hpp"
#include "defs/run/progress.hpp"
#include "defs/run/rules.hpp"
#include "defs/run/scenario.hpp"

namespace tickclash {

/// A card as it is written, not its upgrade, with its `class` and `specialization` resolved.
struct PoolCard {
  CardId card;
  Rarity rarity = Rarity::kSpecial;
  ClassId class_id;
  SpecializationId specialization;
};

/// All that runs are made of. It is empty if no pack has the sections.
struct RunContent {
  RunRules rules;
  Table<ClassDef> classes;
  Table<SpecializationDef> specializations;
  Table<ActDef> acts;
  Table<RelicDef> relics;
  Table<EventDef> events;
  Table<UnlockDef> unlocks;
  Table<DifficultyDef> difficulties;
  Table<RunFlag> flags;

  // Worked out by `Finish`.
  std::vector<ActId> act_order;
  std::vector<DifficultyId> difficulty_order;  ///< Level 1 is at index 0.
  std::vector<Build> builds;  ///< Every build, by class, then specialization, then secondary.
  std::vector<PoolCard> card_pool;
  std::vector<ItemId> item_pool;  ///< By id.
  std::shared_ptr<RunNames> names = std::make_shared<RunNames>();

  Table<RunScenarioDef> scenarios;
  Table<CustomModifierDef> custom_modifiers;

  bool CanPlayRuns() const { return !builds.empty() && !act_order.empty(); }
  int TopDifficulty() const { return std::max(1, static_cast<int>(difficulty_order.size())); }
};

/// Works out the members that follow from others.
void Finish(RunContent& run, const Content& content);

}  // namespace tickclash
