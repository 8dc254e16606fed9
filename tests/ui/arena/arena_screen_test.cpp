#include "arena/leaderboard.hpp"
#include "io/save/data_folder.hpp"
#include "ui/gallery.hpp"

namespace tickclash::ui {
namespace {

void OpenArena(Harness& app) {
  app.Settle();
  app.Click("Arena");
  app.Wait(1);
}

TEST(ArenaScreen, PlaysTheSeedsSeriesAndKeepsItInTheProfile) {
  test::TestApp app;
  OpenArena(app);
  app.Click("Skip to the result");
  app.Wait(1);
  app.Click("Next match");
  app.Click("Skip to the result");
  // The third begins by itself, and is left unfinished.
  app.Wait(5);
  EXPECT_TRUE(app.Shows("match 3"));
  app.Press(Key::kEscape);
  app.Wait(1);
  app.Click("Main menu");
  app.Settle();

  const arena::ArenaDef& arena = test::BaseGame()->arena;
  arena::Leaderboard expected;
  for (const int number : {0, 1}) {
    arena::Match match(arena, arena::SeriesBout(arena, 1, number));
    match.PlayToEnd();
    expected.Record(match);
  }
  EXPECT_EQ(io::DataFolder(test::BaseGame(), app.data().Path()).Leaderboard(), expected);
}

TEST(ArenaScreen, IsNotOfferedWithoutAnArena) {
  EXPECT_EQ(test::TestApp(test::LoadGame("")).Find("Arena"), nullptr);
}

INSTANTIATE_TEST_SUITE_P(ArenaSeries, Gallery, testing::Values(Scene{"arena_series", OpenArena}),
                         SceneName);

}  // namespace
}  // namespace tickclash::ui
