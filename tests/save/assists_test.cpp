#include <gmock/gmock.h>

#include "io/save/data_folder.hpp"
#include "support/runs.hpp"
#include "support/temp_folder.hpp"

namespace tickclash::test {
namespace {

TEST(Assists, AnUndoAndAHintAreSavedAtOnceAndReachTheHistory) {
  const auto game = LoadRunGame();
  const TempFolder temp;
  std::optional<io::DataFolder> folder(std::in_place, game, temp.Path());
  folder->StartRun({game->run.builds[0], 1});
  EXPECT_FALSE(folder->Undo());
  folder->Apply(RunCommand::Choose(0));
  ASSERT_EQ(folder->run()->state().gold, 110);
  EXPECT_TRUE(folder->Undo());

  folder.emplace(game, temp.Path());
  EXPECT_EQ(folder->run()->state().gold, 60);
  EXPECT_EQ(folder->run()->state().assists, (Assists{.undo = true}));
  folder->NoteHint();

  folder.emplace(game, temp.Path());
  folder->Apply(RunCommand::Choose(0));
  folder->StartRun({game->run.builds[0], 2});
  EXPECT_FALSE(folder->CanUndo());
  EXPECT_EQ(folder->run()->state().assists, Assists{});
  EXPECT_EQ(folder->profile().history.at(0).assists, (Assists{.hint = true, .undo = true}));
}

}  // namespace
}  // namespace tickclash::test
