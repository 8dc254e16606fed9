#include <gmock/gmock.h>

#include <filesystem>

#include "io/pack/files.hpp"
#include "io/record/record_shelf.hpp"
#include "io/record/retrace.hpp"
#include "io/save/data_folder.hpp"
#include "io/yaml/text.hpp"
#include "run/custom.hpp"
#include "support/runs.hpp"
#include "support/temp_folder.hpp"

namespace tickclash::test {
namespace {

using testing::HasSubstr;

io::RecordedRun RandomRecord(const Game& game, const RunSetup& setup,
                             std::vector<RunCommand>& commands) {
  RunManager run(game, setup);
  for (Random random(setup.seed); !run.over();)
    run.Apply(commands.emplace_back(RandomCommand(run, random)));
  return io::RecordOfBot(game, setup, "random", commands);
}

TEST(RecordFormat, EveryKindOfChoiceComesBackAsItWasMade) {
  std::set<RunCommand::Kind> kinds;
  std::set<Command::Kind> plays;
  for (const char* pack : {"tests/packs/run_language.yaml", "tests/packs/run_variety.yaml"}) {
    const auto game = GameOf(io::Load({SmallRunPack(), {SourcePath(pack)}}));
    for (Seed seed = 1; seed <= 40; ++seed) {
      std::vector<RunCommand> commands;
      const io::RecordedRun record = RandomRecord(*game, {game->run.builds[0], seed}, commands);
      const io::OpenedRecord opened = io::ReadRecord("r", io::WriteRecord(record));
      ASSERT_TRUE(opened.record == record) << opened.problem;
      const io::RetracedRun retraced = io::Retrace(*game, record);
      ASSERT_EQ(retraced.fault, "");
      ASSERT_TRUE(retraced.commands == commands);
      for (const RunCommand command : commands) {
        kinds.insert(command.kind);
        plays.insert(command.fight.kind);
      }
    }
  }
  EXPECT_EQ(kinds.size(), 13U);
  EXPECT_THAT(plays, testing::IsSupersetOf({Command::Kind::kUse, Command::Kind::kAnswer}));
}

TEST(RecordFormat, EachKindOfDamageIsNamed) {
  const auto game = LoadRunGame();
  std::vector<RunCommand> commands;
  io::RecordedRun record = RandomRecord(*game, {game->run.builds[0], 1}, commands);
  const std::string text = io::WriteRecord(record);
  const auto trouble = [&](const std::string& bytes) {
    const io::OpenedRecord opened = io::ReadRecord("r.yaml", bytes);
    return opened.record ? io::Retrace(*game, *opened.record).fault : opened.problem;
  };
  const auto with = [&](const char* from, const char* to) {
    return trouble(io::ReplaceAll(text, from, to));
  };
  EXPECT_EQ(with("\n", "\r\n"), "");
  EXPECT_THAT(trouble(""), HasSubstr("r.yaml: it is no record"));
  EXPECT_THAT(trouble(text.substr(0, text.rfind("  - "))), HasSubstr("cut short"));
  EXPECT_THAT(with("version: 1", "version: 2"), HasSubstr("newer version"));
  EXPECT_THAT(with("seed:", "sead:"), testing::ContainsRegex("r.yaml:[0-9]+:.*'seed' is missing"));
  EXPECT_THAT(with("difficulty: 1", "difficulty: 99"), HasSubstr("cannot be begun"));
  EXPECT_THAT(with("play: strike", "play: nothing"), HasSubstr("not a legal play"));
  EXPECT_THAT(with("travel: fight", "travel: shop"), HasSubstr("'fight' is there, not 'shop'"));
  EXPECT_THAT(with("floors: ", "floors: 1"), HasSubstr("do not lead"));
  record.choices.assign(io::kMaxRecordChoices + 1, {});
  EXPECT_THAT(trouble(io::WriteRecord(record)), HasSubstr("more than 50000 choices"));
}

TEST(RecordShelf, TheOldestMakeWayAndOtherFilesStay) {
  const TempFolder temp;
  temp.Write("records/000001-mine.yaml", std::string(1000, 'x'));
  const io::RecordShelf shelf(temp.Path(), {.files = 3, .bytes = 100});
  for (std::uint64_t key = 1; key <= 5; ++key) shelf.Add(key, "small");
  EXPECT_EQ(shelf.Paths().size(), 3U);
  EXPECT_FALSE(shelf.Find(2));
  shelf.Add(6, std::string(92, 'x'));
  EXPECT_THAT(shelf.Paths(), testing::ElementsAre(shelf.Find(5), shelf.Find(6)));
  EXPECT_TRUE(temp.Has("records/000001-mine.yaml"));
  EXPECT_EQ(shelf.Export(temp.Path("out")), 2U);
  EXPECT_EQ(temp.Read("out/" + io::RecordFileName(5, 5)), "small");
}

class KeptRecords : public testing::Test {
 protected:
  void Reopen(bool keep = true) {
    folder.reset();
    folder.emplace(game, temp.Path(), keep);
  }

  void Begin(bool keep = true) {
    Reopen(keep);
    folder->StartRun({game->run.builds[0], 3});
  }

  void PlayOne() { folder->Apply(given.emplace_back(RandomCommand(*folder->run(), random))); }
  void PlayWhile(const std::function<bool()>& goes_on) {
    while (folder->CanContinue() && goes_on()) PlayOne();
  }
  void PlayOut() {
    PlayWhile([] { return true; });
  }
  void PlayIntoFight() {
    PlayWhile([this] {
      return folder->run()->phase() != Phase::kFight || folder->run()->fight()->commands.size() < 2;
    });
  }

  /// The game ends without a chance to write anything more.
  void Crash() {
    const TempFolder copy;
    constexpr auto kAll = std::filesystem::copy_options::recursive;
    std::filesystem::copy(temp.Path(), copy.Path(), kAll);
    folder.reset();
    std::filesystem::remove_all(temp.Path());
    std::filesystem::copy(copy.Path(), temp.Path(), kAll);
  }

  io::RecordedRun Kept(std::size_t place = 0) const {
    return io::ReadRecordFile(shelf.Paths().at(place)).record.value();
  }

  void ExpectAllIsKept(std::size_t place = 0) const {
    ASSERT_EQ(shelf.Paths().size(), place + 1);
    const io::RetracedRun retraced = io::Retrace(*game, Kept(place));
    EXPECT_EQ(retraced.fault, "");
    EXPECT_TRUE(retraced.commands == given);
    EXPECT_EQ(Kept(place).reached.outcome, folder->run()->state().outcome);
  }

  std::shared_ptr<const Game> game = LoadVariedGame();
  TempFolder temp;
  io::RecordShelf shelf{temp.Path()};
  std::optional<io::DataFolder> folder;
  Random random{1};
  std::vector<RunCommand> given;
};

TEST_F(KeptRecords, ARunIsWholeThoughTheGameCrashesAfterEveryChoice) {
  Begin();
  for (PlayOne(); folder->CanContinue(); PlayOne()) {
    Crash();
    Reopen();
  }
  ExpectAllIsKept();
  EXPECT_EQ(Kept().key, folder->profile().history.back().key);
  EXPECT_EQ(Kept().date, io::Today());
  EXPECT_THAT(ReadFile(shelf.Paths()[0]), testing::Not(HasSubstr(SourcePath())));
}

TEST_F(KeptRecords, AChoiceThatNeverReachedTheSaveIsDropped) {
  Begin();
  const std::string save = temp.Read("run.yaml");
  PlayOne();
  Crash();
  temp.Write("run.yaml", save);
  given.clear();
  Reopen();
  PlayOut();
  ExpectAllIsKept();
}

TEST_F(KeptRecords, AnUndoneChoiceIsGoneAndTheRunIsMarked) {
  Begin();
  PlayWhile([this] { return !folder->CanUndo(); });
  ASSERT_TRUE(folder->Undo());
  given.pop_back();
  ExpectAllIsKept();
  EXPECT_EQ(Kept().assists, (Assists{.undo = true}));
  folder->NoteHint();
  EXPECT_EQ(Kept().assists, (Assists{true, true}));
}

TEST_F(KeptRecords, AnUndoThatNeverReachedTheSaveIsMadeGood) {
  Begin();
  PlayWhile([this] { return !folder->CanUndo(); });
  const std::string save = temp.Read("run.yaml");
  ASSERT_TRUE(folder->Undo());
  Crash();
  temp.Write("run.yaml", save);
  Reopen();
  ExpectAllIsKept();
}

TEST_F(KeptRecords, UnfinishedAndAbandonedRunsAreNoDefeats) {
  Begin();
  PlayIntoFight();
  folder.reset();
  EXPECT_EQ(Kept().reached.outcome, RunOutcome::kOngoing);
  EXPECT_EQ(Kept().choices.size(), given.size());
  Reopen();
  folder->AbandonRun();
  ExpectAllIsKept();
  EXPECT_EQ(Kept().reached.outcome, RunOutcome::kAbandoned);
}

TEST_F(KeptRecords, ADailyRunKeepsItsModifiers) {
  Reopen();
  folder->StartRun(DailySetup(*game, "2031-04-05"));
  PlayOut();
  ExpectAllIsKept();
  EXPECT_EQ(Kept().daily, "2031-04-05");
  EXPECT_EQ(Kept().modifiers.size(), 3U);
}

TEST_F(KeptRecords, TurnedOffNothingIsWrittenAndARunWithoutHistoryIsPartial) {
  Begin(false);
  PlayIntoFight();
  EXPECT_EQ(folder->record()->choices.size(), given.size());
  Reopen(false);
  EXPECT_FALSE(temp.Has("records"));
  Reopen();
  given.erase(given.begin(), given.end() - 2);
  PlayOut();
  ExpectAllIsKept();
  EXPECT_TRUE(Kept().IsPartial());
  EXPECT_THAT(ReadFile(shelf.Paths()[0]), testing::Not(HasSubstr(SourcePath())));
}

TEST_F(KeptRecords, ChangedContentLeavesTheBeginningAsItWas) {
  Begin();
  PlayIntoFight();
  const std::size_t earlier = given.size();
  for (const char* setting : {"enemies.warden.hp=30", "enemies.warden.hp=31"}) {
    folder->SetGame(game = LoadVariedGame({setting}));
    folder->NoteHint();
  }
  given.erase(given.begin(), given.end() - 2);
  PlayOut();
  ExpectAllIsKept(1);
  EXPECT_TRUE(Kept(1).IsPartial());
  EXPECT_EQ(Kept(0).choices.size(), earlier);
  EXPECT_FALSE(io::IsSameContent(Kept(0).packs, Kept(1).packs));
}

TEST_F(KeptRecords, ADamagedRecordIsNeverWrittenOver) {
  Begin();
  folder.reset();
  const std::string name = "records/" + io::ListFolder(shelf.folder()).at(0);
  temp.Write(name, "spoilt");
  Reopen();
  PlayOut();
  ExpectAllIsKept(1);
  EXPECT_EQ(temp.Read(name), "spoilt");
}

TEST_F(KeptRecords, ARecordThatCannotBeWrittenIsToldOnceAndWrittenLater) {
  temp.Write("records", "a file in the folder's place");
  Begin();
  PlayOut();
  EXPECT_TRUE(folder->saving());
  EXPECT_THAT(folder->TakeNotices(), testing::ElementsAre(HasSubstr("record could not be")));
  folder->StartRun({game->run.builds[0], 4});
  std::filesystem::remove(temp.Path("records"));
  folder->AbandonRun();
  EXPECT_EQ(Kept(0).choices.size(), given.size());
  EXPECT_EQ(Kept(1).seed, 4U);
}

}  // namespace
}  // namespace tickclash::test
