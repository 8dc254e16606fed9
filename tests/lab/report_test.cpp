#include "lab/report/report.hpp"

#include <filesystem>
#include <set>

#include "lab/lab_support.hpp"
#include "support/temp_folder.hpp"

namespace tickclash::lab {
namespace {

TEST(ClashMap, CoversWhatRunsMeetInTheOrderOfTheActs) {
  const test::TempFolder folder;
  std::filesystem::copy(test::SmallRunPack(), folder.Path("base"),
                        std::filesystem::copy_options::recursive);
  folder.Write("base/enemies/unmet.yaml", R"(
cards: {tutor_cut: {extends: strike, rarity: special}}
enemies:
  quintain: {extends: rat}
  bell_imp: {extends: rat})");
  const auto game =
      test::GameOf(io::Load({.base_folder = folder.Path("base"), .texts = {{"mod.yaml", R"(
enemies:
  straw_man: {extends: quintain}
  warden: {add: {moves.toll.effects: {action: summon, actor: bell_imp}}})"}}}));
  const Content& content = game->content;
  const ClashMap map = MapClashes(*game);
  std::set<std::string> shown;
  for (const ClashMap::Row& row : map.rows) shown.insert(content.actors[row.enemy].id);
  EXPECT_THAT(shown, testing::IsSupersetOf({"warden", "bell_imp", "straw_man"}));
  EXPECT_FALSE(shown.contains("quintain"));
  const EncounterId first = game->run.acts[game->run.act_order[0]].easy[0];
  EXPECT_EQ(map.rows[0].enemy, content.encounters[first].lineup[0].actor);
  for (const ClashMap::Column& column : map.columns) {
    EXPECT_THAT(content.cards[column.card].id, testing::Not(testing::StartsWith("tutor")));
  }
}

TEST(Tally, AnEventsFightIsNoEliteWhateverItsRewards) {
  const auto game = test::LoadLabGame(
      "events: {well: {set: {weight: 9, pages.bottom.choices: [{label: Fight, fight: thug, "
      "rewards: elite}]}}}");
  const auto tally = test::Sim<RunsTally>(*game, {.bot = test::kRandomBot}, {180});
  for (const auto& [place, fights] : tally.encounters) {
    const auto [act, room, encounter] = place;
    if (room != RoomKind::kElite) continue;
    EXPECT_THAT(game->run.acts[game->run.act_order[act - 1]].elites, testing::Contains(encounter));
  }
  EXPECT_TRUE(tally.rooms.contains({1, RoomKind::kEvent}));
}

}  // namespace
}  // namespace tickclash::lab
