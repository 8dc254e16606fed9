#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "io/problems.hpp"
#include "run/flow/context.hpp"
#include "support/runs.hpp"

// Ten mods, written apart, each of which changes the act `cellar`, the class `strength` and the
// card `strike`.
namespace tickclash::test {
namespace {

/// What the mods change, as the linked game has it.
struct Touched {
  explicit Touched(const Game& whole)
      : game(whole),
        act(whole.run.acts[whole.run.acts.Find("cellar")]),
        hero(whole.run.classes[whole.run.classes.Find("strength")]),
        card(whole.content.cards[whole.content.cards.Find("strike")]) {}

  bool HasElite(const char* id) const {
    return Contains(act.elites, game.content.encounters.Find(id));
  }
  bool InDeck(const char* id) const { return Contains(hero.deck, game.content.cards.Find(id)); }
  bool Does(Verb verb, int value) const {
    return std::ranges::any_of(card.action.effects, [&](const Effect& effect) {
      return effect.verb == verb && effect.value.constant == Decimal::Whole(value);
    });
  }

  const Game& game;
  const ActDef& act;
  const ClassDef& hero;
  const CardDef& card;
};

struct SmallMod {
  struct Change {
    std::string yaml;
    std::function<bool(const Touched&)> is_present;
  };

  std::string id;
  std::string manifest;
  std::array<Change, 3> changes;  ///< On lines 2, 3 and 4.

  io::PackText Text() const {
    return {id, fmt::format("pack: {{id: {}, {}}}\nacts: {{cellar: {{{}}}}}\n"
                            "classes: {{strength: {{{}}}}}\ncards: {{strike: {{{}}}}}\n"
                            "encounters: {{{}: {{lineup: [rat]}}}}",
                            id, manifest, changes[0].yaml, changes[1].yaml, changes[2].yaml, id)};
  }
};

#define TICKCLASH_SO(test) [](const Touched& it) { return test; }

/// None of these touches a value that another does.
std::vector<SmallMod> PeaceableMods() {
  return {
      {"amber",
       "",
       {{{"add: {elites: [amber]}", TICKCLASH_SO(it.HasElite("amber"))},
         {"add: {deck: [bolt]}", TICKCLASH_SO(it.InDeck("bolt"))},
         {"add: {effects: [{action: block, value: 2}]}", TICKCLASH_SO(it.Does(Verb::kBlock, 2))}}}},
      {"briar",
       "needs: amber",
       {{{"add: {elites: briar}", TICKCLASH_SO(it.HasElite("briar"))},
         {"add: {deck: stab}", TICKCLASH_SO(it.InDeck("stab"))},
         {"add: {effects: {action: block, value: 3}}", TICKCLASH_SO(it.Does(Verb::kBlock, 3))}}}},
      {"cinder",
       "",
       {{{"remove: {elites: [ogre]}", TICKCLASH_SO(!it.HasElite("ogre"))},
         {"remove: {deck: [slam]}", TICKCLASH_SO(!it.InDeck("slam"))},
         {"set: {effects.0.value: 31}", TICKCLASH_SO(it.Does(Verb::kDamage, 31))}}}},
      {"dusk",
       "after: cinder",
       {{{"set: {map.floors: 8}", TICKCLASH_SO(it.act.map.floors == 8)},
         {"set: {hp: 75}", TICKCLASH_SO(it.hero.traits.hp == 75)},
         {"set: {ticks: 9}", TICKCLASH_SO(it.card.action.ticks == 9)}}}},
      {"ember",
       "",
       {{{"set: {map: {width: 5}}", TICKCLASH_SO(it.act.map.width == 5)},
         {"set: {secondary_stats.speed: 2}",
          TICKCLASH_SO(it.hero.secondary_stats[Stat::kSpeed] == 2)},
         {"set: {effects.damage.hits: 2}",
          TICKCLASH_SO(it.card.action.effects[0].hits.constant == Decimal::Whole(2))}}}},
      {"fen",
       "",
       {{{"extends: cellar, name: Fen", TICKCLASH_SO(it.act.name == "Fen")},
         {"extends: strength, name: Fen", TICKCLASH_SO(it.hero.name == "Fen")},
         {"extends: strike, retain: true", TICKCLASH_SO(it.card.retain)}}}},
  };
}

/// These repeat whole lists, as mods had to, or want what another wants otherwise.
std::vector<SmallMod> QuarrelsomeMods() {
  return {
      {"gale",
       "",
       {{{"extends: cellar, elites: [ogre, ogre_and_rat, gale]", TICKCLASH_SO(it.HasElite("gale"))},
         {"extends: strength, deck: [strike, guard, slam, rally]",
          TICKCLASH_SO(it.InDeck("rally"))},
         {"extends: strike, effects: [{action: damage, value: 32, target: enemy}]",
          TICKCLASH_SO(it.Does(Verb::kDamage, 32))}}}},
      {"heath",
       "",
       {{{"extends: cellar, elites: [ogre, ogre_and_rat, heath]",
          TICKCLASH_SO(it.HasElite("heath"))},
         {"extends: strength, hp: 80", TICKCLASH_SO(it.hero.traits.hp == 80)},
         {"extends: strike, ticks: 3", TICKCLASH_SO(it.card.action.ticks == 3)}}}},
      {"ivy",
       "needs: [ember]",
       {{{"extends: cellar, map: {floors: 7, width: 4, paths: 4, rooms: {fight: 1}}",
          TICKCLASH_SO(it.act.map.floors == 7)},
         {"extends: strength, secondary_stats: {arcane: 3}",
          TICKCLASH_SO(it.hero.secondary_stats[Stat::kArcane] == 3)},
         {"add: {effects: [{action: draw, value: 1}]}", TICKCLASH_SO(it.Does(Verb::kDraw, 1))}}}},
      {"jet",
       "",
       {{{"set: {name: Jet}", TICKCLASH_SO(it.act.name == "Jet")},
         {"add: {deck: [stall]}", TICKCLASH_SO(it.InDeck("stall"))},
         {"set: {retain: false, innate: true}", TICKCLASH_SO(it.card.innate)}}}},
  };
}

#undef TICKCLASH_SO

/// Returns how many changes are absent, each of which a warning must name.
int LoadShuffled(std::vector<SmallMod> mods, Seed seed, bool expect_silence) {
  Random random(seed);
  io::LoadRequest request{.base_folder = SmallRunPack()};
  for (int left = static_cast<int>(mods.size()); left > 0; --left) {
    std::swap(mods[left - 1], mods[random.Below(left)]);
    request.texts.push_back(mods[left - 1].Text());
  }
  const io::LoadResult result = io::Load(request);
  const std::string problems = Render(result.diagnostics);
  const auto game = GameOf(result);
  EXPECT_EQ(problems.empty(), expect_silence) << problems;
  int absent = 0;
  for (const SmallMod& mod : mods) {
    for (int line = 2; const SmallMod::Change& change : mod.changes) {
      const std::string place = fmt::format("made at {}:{}:", mod.id, line++);
      if (change.is_present(Touched(*game))) continue;
      ++absent;
      EXPECT_THAT(problems, testing::HasSubstr(place)) << "seed " << seed;
    }
  }
  return absent;
}

TEST(TenMods, ThoseThatTouchDifferentValuesAllHoldInAnyOrder) {
  for (Seed seed = 1; seed <= 30; ++seed) EXPECT_EQ(LoadShuffled(PeaceableMods(), seed, true), 0);
}

TEST(TenMods, EveryChangeIsPresentOrWarnedOfInAnyOrder) {
  std::vector<SmallMod> mods = PeaceableMods();
  for (const SmallMod& mod : QuarrelsomeMods()) mods.push_back(mod);
  ASSERT_EQ(mods.size(), 10U);
  for (Seed seed = 1; seed <= 100; ++seed) EXPECT_GT(LoadShuffled(mods, seed, false), 0);
}

}  // namespace
}  // namespace tickclash::test
