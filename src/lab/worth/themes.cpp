#include "lab/worth/themes.hpp"

#include <algorithm>

namespace tickclash::lab {
namespace {

/// The loot that no other specialization can find.
std::vector<Thing> OwnLoot(const Game& game, SpecializationId specialization) {
  std::vector<Thing> things = AllThings(game);
  std::erase_if(things, [&](Thing thing) {
    std::set<SpecializationId> finders;
    for (const Build build : game.run.builds) {
      if (Suits(game, thing, build)) finders.insert(build.specialization);
    }
    return !IsLoot(game, thing) || finders != std::set{specialization};
  });
  return things;
}

bool AreKin(const Content& content, CardId a, CardId b) {
  const TagSet own = content.cards[a].action.tags;
  const TagSet other = content.cards[b].action.tags;
  return own == other || own.Overlaps(other);
}

}  // namespace

std::set<std::vector<Thing>> ThemesOf(const Game& game) {
  std::set<std::vector<Thing>> themes;
  for (const SpecializationId specialization : game.run.specializations.ids()) {
    const std::vector<Thing> loot = OwnLoot(game, specialization);
    for (const Thing first : loot) {
      if (!first.card) continue;
      std::vector<Thing> theme = loot;
      std::erase_if(theme, [&](Thing thing) {
        return thing.card && !AreKin(game.content, first.card, thing.card);
      });
      if (theme.size() > 1) themes.insert(std::move(theme));
    }
  }
  return themes;
}

}  // namespace tickclash::lab
