#include "lab/hunt/hunt.hpp"

#include <fmt/format.h>

#include "io/scenario/runner.hpp"
#include "lab/lab_support.hpp"
#include "lab/sim/summary.hpp"

namespace tickclash::lab {
namespace {

constexpr const char* kSoundPack = R"(
cards:
  poke: {ticks: 6, effects: [{action: damage, value: 6, target: enemy}]}
  duck: {ticks: 5, effects: [{action: block, value: 4}]}
  peek: {ticks: 0, exhaust: true, effects: [{action: draw, value: 2}]}
  salve: {ticks: 4, exhaust: true, effects: [{action: heal, value: 8}]}
  nudge: {ticks: 6, effects: [{action: delay, value: 3, target: enemy}]}
enemies:
  brute:
    hp: 50
    moves: {smash: {ticks: 17, effects: [{action: damage, value: 9, target: enemy}]}}
    states: {only: {sequence: [smash]}}
scenarios:
  start: {player: {hp: 60, deck: [poke, poke, poke, duck, duck, duck]}, lineup: [brute]}
)";

io::LoadRequest PlantedRequest(const std::string& planted) {
  return {test::PinnedBasePack(), {}, {{"sound.yaml", kSoundPack}, {"planted.yaml", planted}}};
}

void ExpectFound(const std::string& planted, Exploit exploit) {
  io::LoadRequest request = PlantedRequest(planted);
  const auto game = test::GameOf(io::Load(request));
  const HuntResult result = Hunt(test::LocalRunner(), *game, {.tries = 60});
  const auto find = std::find_if(result.finds.begin(), result.finds.end(),
                                 [&](const Find& one) { return one.exploit == exploit; });
  ASSERT_NE(find, result.finds.end());
  EXPECT_THAT(find->added, testing::Contains(game->content.cards.Find("planted")));
  EXPECT_LT(find->fight.setup.player.deck.size(), 6 + find->added.size());

  request.texts.push_back({"find.yaml", WriteScenarios(game->content, {find->fight})});
  const auto replay = test::GameOf(io::Load(request));
  const Table<ScenarioDef>& scenarios = replay->content.scenarios;
  EXPECT_TRUE(io::RunScenario(replay->content, scenarios[scenarios.Find(find->fight.id)]).empty());
}

TEST(Hunt, FindsNothingInASoundPack) {
  const auto game = test::GameOf(io::Load(PlantedRequest("")));
  const HuntResult result = Hunt(test::LocalRunner(), *game, {.tries = 200});
  EXPECT_EQ(result.tried, 200);
  for (const Find& find : result.finds) ADD_FAILURE() << find.fight.text;
}

TEST(Hunt, FindsAStaggerLock) {
  ExpectFound(
      "cards: {planted: {ticks: 1, retain: true, effects: [{action: damage, value: 9, target: "
      "enemy}]}}",
      Exploit::kStaggerLock);
}

TEST(Hunt, FindsADelayLock) {
  ExpectFound(R"(
rules: {delay_limit: 9999}
cards: {planted: {ticks: 2, effects: [{action: delay, value: 30, target: enemy}]}})",
              Exploit::kDelayLock);
}

TEST(Hunt, FindsAnInstantLoop) {
  ExpectFound("cards: {planted: {ticks: 0, effects: [{action: draw, value: 2}]}}",
              Exploit::kInstantLoop);
}

TEST(Hunt, FindsHealStalling) {
  ExpectFound("cards: {planted: {ticks: 5, effects: [{action: heal, value: 6}]}}",
              Exploit::kHealStall);
}

TEST(Hunt, FindsRunawayDamage) {
  ExpectFound(R"(
statuses: {heat: {max_stacks: 999999}}
cards:
  planted:
    ticks: 6
    effects:
      - {action: apply, status: heat, value: 1 + self.status.heat}
      - {action: damage, value: self.status.heat, target: enemy})",
              Exploit::kRunawayDamage);
}

/// With a starter deck of twelve.
std::string Hunted(const std::string& cards, HuntSpec spec = {}) {
  const auto game = test::GameOf(io::Load(PlantedRequest(
      "scenarios: {start: {add: {player.deck: [poke, poke, poke, duck, duck, duck]}}}\n" + cards)));
  spec.tries = 200;
  std::string told;
  for (const Find& find : Hunt(test::LocalRunner(), *game, spec).finds) {
    told += find.fight.text + "\n";
  }
  return told;
}

constexpr const char* kThinLoop = R"(
cards:
  echo: {rarity: common, ticks: 0, effects: [{action: damage, value: 2, target: enemy}, {action: draw}]}
)";
constexpr const char* kThinner =
    "  sift: {rarity: uncommon, ticks: 3, effects: [{action: exhaust, pick: chosen}, {action: "
    "draw}]}";

TEST(Hunt, FindsALoopThatNeedsAThinDeckAndSaysHowThin) {
  const HuntSpec spec{.cards = 2, .rarities = {Rarity::kCommon}};
  EXPECT_EQ(Hunted(kThinLoop, spec),
            "An instant loop against brute, with the deck of start plus echo, echo, less 8 of its "
            "cards.\n");
  EXPECT_EQ(Hunted(kThinLoop, {.cards = 2, .removals = 7, .rarities = spec.rarities}), "");
  EXPECT_EQ(Hunted(kThinLoop, {.rarities = {Rarity::kRare}}), "");
}

TEST(Hunt, ThinsTheDeckWithinTheFight) {
  const std::string cards = std::string(kThinLoop) + kThinner;
  EXPECT_THAT(Hunted(cards, {.removals = 0}),
              testing::HasSubstr("plus echo, echo, sift, once sift has thinned it"));
  EXPECT_EQ(Hunted(cards, {.removals = 0, .rarities = {Rarity::kCommon}}), "");
}

TEST(Hunt, FindsAPairThatLoopsAmongManyCards) {
  std::string cards = R"(
statuses: {flow: {max_stacks: 1, triggers: [{when: card_played, only: {tag: dart}, effects: [{action: draw}]}]}}
cards:
  dart: {ticks: 0, tags: dart, effects: [{action: damage, value: 1, target: enemy}]}
  flow: {ticks: 5, exhaust: true, effects: [{action: apply, status: flow}]}
)";
  for (int at = 0; at < 60; ++at) cards += fmt::format("  plain{}: {{extends: poke}}\n", at);
  EXPECT_THAT(Hunted(cards), testing::ContainsRegex("instant loop .* plus (dart, )+flow"));
}

TEST(Hunt, TakesNoGreatOrSteadilyGrowingBlowForRunawayDamage) {
  EXPECT_THAT(Hunted(R"(
statuses: {heat: {max_stacks: 999999}}
cards:
  nuke: {ticks: 5, effects: [{action: damage, value: 30, target: enemy}]}
  reap: {ticks: 9, effects: [{action: lose_hp, value: target.max_hp * 10%, target: enemy}]}
  spite: {ticks: 5, effects: [{action: lose_hp, value: 9}, {action: damage, value: self.max_hp * 3 - self.hp * 3, target: enemy}]}
  warm:
    ticks: 6
    effects: [{action: apply, status: heat, value: 2}, {action: damage, value: self.status.heat, target: enemy}])"),
              testing::Not(testing::HasSubstr("Runaway")));
}

}  // namespace
}  // namespace tickclash::lab
