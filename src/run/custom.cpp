#include "run/custom.hpp"

#include <stdexcept>

#include "run/flow/context.hpp"
#include "run/seed.hpp"

namespace tickclash {
namespace {

void DrawModifiers(const Game& game, const DailyRules& rules, RunSetup& setup, Random& random) {
  const Table<CustomModifierDef>& all = game.run.custom_modifiers;
  std::vector<CustomModifierId> ids = all.ids();
  // By id, so that moving one to another file changes no day's run.
  std::ranges::sort(ids, {}, [&](CustomModifierId id) { return all[id].id; });
  random.Shuffle(std::span(ids));
  for (const bool harder : {true, false}) {
    int left = harder ? rules.harder : rules.kinder;
    for (const CustomModifierId id : ids) {
      const bool suits = all[id].daily && (all[id].score > Decimal{}) == harder;
      if (suits && !RivalOf(game, setup.modifiers, id) && left-- > 0) setup.modifiers.push_back(id);
    }
  }
}

}  // namespace

CustomModifierId RivalOf(const Game& game, const std::vector<CustomModifierId>& chosen,
                         CustomModifierId modifier) {
  const Table<CustomModifierDef>& all = game.run.custom_modifiers;
  for (const CustomModifierId other : chosen) {
    if (other != modifier &&
        (Contains(all[other].excludes, modifier) || Contains(all[modifier].excludes, other)))
      return other;
  }
  return {};
}

void CheckModifiers(const Game& game, const std::vector<CustomModifierId>& modifiers) {
  const Table<CustomModifierDef>& all = game.run.custom_modifiers;
  if (std::ranges::any_of(modifiers,
                          [&](CustomModifierId id) { return !id || id.index >= all.size(); }))
    throw std::invalid_argument("there is no such custom modifier");
  for (const CustomModifierId id : modifiers) {
    if (std::ranges::count(modifiers, id) > 1)
      throw std::invalid_argument("'" + all[id].id + "' is chosen twice");
    if (const CustomModifierId rival = RivalOf(game, modifiers, id))
      throw std::invalid_argument("'" + all[id].id + "' cannot be played with '" + all[rival].id +
                                  "'");
  }
}

Decimal ScoreShare(const Game& game, const std::vector<CustomModifierId>& modifiers) {
  int share = 0;
  for (const CustomModifierId id : modifiers)
    share += game.run.custom_modifiers[id].score.hundredths;
  return {std::max(share, -Decimal::kScale)};
}

RunSetup DailySetup(const Game& game, const std::string& date) {
  const DailyRules rules = game.run.rules.daily.value_or(DailyRules{});
  Random random(DeriveSeed(HashText(date), HashText("daily")));
  RunSetup setup{.build = PickEvenly(game.run.builds, random),
                 .seed = ShortSeed(random.Next()),
                 .difficulty = std::min(rules.difficulty, game.run.TopDifficulty()),
                 .daily = date};
  DrawModifiers(game, rules, setup, random);
  return setup;
}

}  // namespace tickclash
