#include "io/arena/arena_section.hpp"
#include "io/lab/targets_section.hpp"
#include "io/load/combat_sections.hpp"
#include "io/load/presentation.hpp"
#include "io/load/section.hpp"
#include "io/run/run_sections.hpp"

namespace tickclash::io {

const std::vector<Section>& AllSections() {
  static const std::vector<Section> sections = {
      RulesSection(),
      KeywordsSection(),
      StatusesSection(),
      CardsSection(),
      ItemsSection(),
      ActorsSection(Role::kEnemy),
      ActorsSection(Role::kCompanion),
      ActorsSection(Role::kProp),
      EncountersSection(),
      RelicsSection(),
      ScenariosSection(),
      RunRulesSection(),
      ClassesSection(),
      SpecializationsSection(),
      ActsSection(),
      EventsSection(),
      DifficultiesSection(),
      CustomModifiersSection(),
      UnlocksSection(),
      RunScenariosSection(),
      ArenaSection(),
      TargetsSection(),
      MusicSection(),
      EndingSection(),
  };
  return sections;
}

ShapePtr SettingsShape(std::string_view name) {
  Shape whole;
  for (const Section& section : AllSections()) {
    if (section.name != name) continue;
    if (whole.keys.empty()) {
      whole = *section.shape;
    } else {
      whole.keys.insert(whole.keys.end(), section.shape->keys.begin(), section.shape->keys.end());
    }
  }
  return Share(std::move(whole));
}

}  // namespace tickclash::io
