#include "ui/run/new_run/build_steps.hpp"

#include <fmt/format.h>

#include "defs/vocabulary.hpp"
#include "run/build.hpp"
#include "run/profile.hpp"

namespace tickclash::ui::runs {
namespace {

Plaque PlaqueOfEntry(const Entry& entry) {
  Plaque plaque{.title = entry.name, .picture = EmblemOf(entry)};
  if (!entry.text.empty()) plaque.body.push_back({entry.text + "\n\n"});
  return plaque;
}

Plaque PrimaryPlaque(const Describer& describe, ClassId id) {
  const ClassDef& def = describe.game.run.classes[id];
  Plaque plaque = PlaqueOfEntry(def);
  std::string names;
  for (const SpecializationId specialization : def.specializations) {
    names += (names.empty() ? "" : ", ") + describe.game.run.specializations[specialization].name;
  }
  plaque.body.push_back({names, describe.colors.muted});
  return plaque;
}

Plaque SpecializationPlaque(const Describer& describe, Build build,
                            const std::vector<UnlockId>& locked) {
  const Game& game = describe.game;
  const SpecializationDef& def = game.run.specializations[build.specialization];
  Plaque plaque = PlaqueOfEntry(def);
  plaque.picture = EmblemOf(game, build);
  if (def.passive) {
    plaque.body.push_back({.text = game.run.relics[def.passive].name + ": ",
                           .color = describe.colors.keyword,
                           .bold = true});
    for (const TextRun& run : describe.RelicText(def.passive)) plaque.body.push_back(run);
    plaque.tips = describe.RelicTips(def.passive);
    plaque.tips.erase(plaque.tips.begin());
  }
  if (const UnlockId lock = LockOn(game, locked, build.specialization)) {
    plaque.barred = "Locked. " + game.run.unlocks[lock].text + "\n\n";
  }
  return plaque;
}

Plaque SecondaryPlaque(const Describer& describe, ClassId id) {
  const ClassDef& def = describe.game.run.classes[id];
  Plaque plaque = PlaqueOfEntry(def);
  std::string gift = "Adds " + CountOf(static_cast<int>(def.secondary_deck.size()), "card");
  for (const Keyword<Stat>& stat : Keywords<Stat>()) {
    const int amount = def.secondary_stats[stat.value];
    if (amount != 0)
      gift += fmt::format(", {:+}{} {}", amount, IsShare(stat.value) ? "%" : "", stat.name);
  }
  plaque.body.push_back(
      {gift + ". Its cards also turn up in rewards and shops.", describe.colors.muted});
  return plaque;
}

}  // namespace

int BuildSteps(const Game& game) {
  return game.run.builds.front().HasSecondary() ? kBuildSteps : kBuildSteps - 1;
}

Build FirstParts(Build build, int steps) {
  return {steps > 0 ? build.primary : ClassId{},
          steps > 1 ? build.specialization : SpecializationId{},
          steps > 2 ? build.secondary : ClassId{}};
}

int PartsChosen(Build build) {
  return (build.primary ? 1 : 0) + (build.specialization ? 1 : 0) + (build.secondary ? 1 : 0);
}

std::vector<BuildOption> BuildOptions(const Describer& describe, Build chosen, int step,
                                      const std::vector<UnlockId>& locked) {
  std::vector<BuildOption> options;
  const int parts = step + 1 == BuildSteps(describe.game) ? kBuildSteps : step + 1;
  for (const Build whole : describe.game.run.builds) {
    const Build build = FirstParts(whole, parts);
    if (FirstParts(whole, step) != FirstParts(chosen, step) ||
        (!options.empty() && options.back().build == build))
      continue;
    if (step == 0) options.push_back({build, PrimaryPlaque(describe, build.primary)});
    if (step == 1) options.push_back({build, SpecializationPlaque(describe, build, locked)});
    if (step == 2) options.push_back({build, SecondaryPlaque(describe, build.secondary)});
    options.back().plaque.selected = build == FirstParts(chosen, parts);
  }
  return options;
}

PlayerSetup PlayerSoFar(const Game& game, Build build) {
  if (build.secondary) return StartingPlayer(game, build);
  const ClassDef& primary = game.run.classes[build.primary];
  PlayerSetup player{.traits = primary.traits, .deck = primary.deck};
  if (build.specialization) {
    const std::vector<CardId>& own = game.run.specializations[build.specialization].deck;
    player.deck.insert(player.deck.end(), own.begin(), own.end());
  }
  return player;
}

}  // namespace tickclash::ui::runs
