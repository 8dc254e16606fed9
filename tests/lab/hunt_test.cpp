#include "lab/hunt/hunt.hpp"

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

}  // namespace
}  // namespace tickclash::lab
