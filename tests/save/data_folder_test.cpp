#include "io/save/data_folder.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "io/pack/files.hpp"
#include "io/yaml/text.hpp"
#include "support/runs.hpp"
#include "support/temp_folder.hpp"

namespace tickclash::test {
namespace {

using io::DataFolder;
using io::SaveFile;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Trouble = io::SaveProblem::Kind;

/// While it lives, no file can grow past a few bytes: writes fail part-way, as on a full disk.
class FullDisk {
 public:
  FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &usual_);
    const rlimit tight{64, usual_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
  }
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &usual_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  void (*handler_)(int);
  rlimit usual_{};
};

/// While it lives, the folder can be read but not written. Root ignores permissions, so it stands
/// down to an ordinary user meanwhile.
class ReadOnly {
 public:
  explicit ReadOnly(std::string folder) : folder_(std::move(folder)), user_(geteuid()) {
    Permit(0555, 0444);
    constexpr uid_t kNobody = 65534;
    if (user_ == 0 && seteuid(kNobody) != 0) throw std::runtime_error("cannot stand down");
  }
  ~ReadOnly() {
    if (seteuid(user_) == 0) Permit(0755, 0644);
  }

 private:
  void Permit(int folder, int files) const {
    for (const auto& file : std::filesystem::directory_iterator(folder_)) {
      std::filesystem::permissions(file, static_cast<std::filesystem::perms>(files));
    }
    std::filesystem::permissions(folder_, static_cast<std::filesystem::perms>(folder));
  }

  std::string folder_;
  uid_t user_;
};

class DataFolderTest : public testing::Test {
 protected:
  std::unique_ptr<DataFolder> Open() const {
    return std::make_unique<DataFolder>(game, temp.Path());
  }

  void Play(DataFolder& folder, int choices) {
    while (choices-- > 0 && folder.CanContinue())
      folder.Apply(RandomCommand(*folder.run(), random));
  }

  /// Leaves a finished run in the profile and another under way, and returns that one's state.
  RunState Prepare() {
    const auto folder = Open();
    folder->StartRun({game->run.builds[0], 1});
    folder->StartRun({game->run.builds[0], 2});
    Play(*folder, 5);
    return folder->run()->state();
  }

  std::shared_ptr<const Game> game = LoadRunGame();
  TempFolder temp;
  Random random{1};
};

TEST_F(DataFolderTest, ARunGoesOnWhereItStopped) {
  const RunState left = Prepare();
  const auto folder = Open();
  ASSERT_TRUE(folder->CanContinue());
  EXPECT_TRUE(folder->run()->state() == left);
  EXPECT_TRUE(folder->saving());
  EXPECT_THAT(folder->TakeNotices(), IsEmpty());
  ASSERT_EQ(folder->profile().history.size(), 1U);
  EXPECT_EQ(folder->profile().history[0].outcome, RunOutcome::kAbandoned);
}

TEST_F(DataFolderTest, AFinishedRunMovesToTheProfile) {
  auto folder = Open();
  folder->UpdateProfile([](Profile& profile) { profile.tutorial_done = true; });
  folder->StartRun({game->run.builds[3], 5});
  Play(*folder, 10'000);
  EXPECT_THAT(folder->earnings().unlocks, testing::Contains(game->run.unlocks.Find("first_run")));
  EXPECT_EQ(folder->Apply(RunCommand::Continue()), RunRefusal::kWrongPhase);
  const Profile profile = folder->profile();
  folder.reset();
  folder = Open();
  EXPECT_EQ(folder->run(), nullptr);
  EXPECT_TRUE(folder->profile() == profile);
  EXPECT_TRUE(profile.tutorial_done);
  EXPECT_EQ(profile.totals.runs, 1);
  EXPECT_THAT(io::ListFolder(temp.Path()),
              ElementsAre("lock", "profile.backup.yaml", "profile.yaml"));
}

TEST_F(DataFolderTest, ARunRecordedJustBeforeAKillIsNotResumed) {
  Prepare();
  const std::string save = temp.Read("run.yaml");
  Open()->AbandonRun();
  temp.Write("run.yaml", save);
  const auto folder = Open();
  EXPECT_EQ(folder->run(), nullptr);
  EXPECT_EQ(folder->profile().totals.runs, 2);
  EXPECT_FALSE(temp.Has("run.yaml"));
}

TEST_F(DataFolderTest, ASecondCopyIsToldAndWritesNothing) {
  Prepare();
  const std::string before = temp.Read("run.yaml") + temp.Read("profile.yaml");
  auto first = Open();
  const auto second = Open();
  EXPECT_THAT(second->TakeNotices(), ElementsAre(HasSubstr("Another copy of Tickclash")));
  EXPECT_FALSE(second->saving());
  EXPECT_FALSE(second->CanContinue());
  EXPECT_EQ(second->profile().totals.runs, 1);
  first.reset();
  second->StartRun({game->run.builds[1], 9});
  second->AbandonRun();
  EXPECT_EQ(temp.Read("run.yaml") + temp.Read("profile.yaml"), before);
}

TEST_F(DataFolderTest, AFullDiskIsToldOnceAndCaughtUpWith) {
  Prepare();
  const std::string before = temp.Read("run.yaml");
  auto folder = Open();
  {
    const FullDisk full;
    Play(*folder, 3);
  }
  EXPECT_THAT(folder->TakeNotices(), ElementsAre(HasSubstr("Could not save")));
  EXPECT_FALSE(folder->saving());
  EXPECT_EQ(temp.Read("run.yaml"), before);
  Play(*folder, 1);
  EXPECT_THAT(folder->TakeNotices(), ElementsAre("Saving works again."));
  const std::string now = io::WriteRun(*folder->run(), 0);
  folder.reset();
  EXPECT_EQ(io::WriteRun(*Open()->run(), 0), now);
}

TEST_F(DataFolderTest, ARunThatEndsOnAFullDiskIsRecordedOnceThereIsRoom) {
  Prepare();
  auto folder = Open();
  {
    const FullDisk full;
    folder->AbandonRun();
  }
  EXPECT_TRUE(temp.Has("run.yaml"));
  folder.reset();
  folder = Open();
  EXPECT_EQ(folder->profile().totals.runs, 2);
  EXPECT_EQ(folder->run(), nullptr);
}

TEST_F(DataFolderTest, AReadOnlyFolderCanBePlayedFrom) {
  const RunState left = Prepare();
  const std::string before = temp.Read("run.yaml");
  std::unique_ptr<DataFolder> folder;
  {
    const ReadOnly read_only(temp.Path());
    folder = Open();
    ASSERT_TRUE(folder->CanContinue());
    EXPECT_TRUE(folder->run()->state() == left);
    Play(*folder, 2);
  }
  EXPECT_THAT(folder->TakeNotices(), ElementsAre(HasSubstr("Permission denied")));
  EXPECT_EQ(temp.Read("run.yaml"), before);
  Play(*folder, 1);
  EXPECT_TRUE(folder->saving());
  EXPECT_NE(temp.Read("run.yaml"), before);
}

TEST_F(DataFolderTest, ALateLockDoesNotOverwriteWhatAnotherCopySaved) {
  Prepare();
  std::unique_ptr<DataFolder> late;
  {
    const ReadOnly read_only(temp.Path());
    late = Open();
  }
  Play(*Open(), 2);
  const std::string theirs = temp.Read("run.yaml");
  Play(*late, 1);
  EXPECT_THAT(late->TakeNotices().back(), HasSubstr("Another copy"));
  EXPECT_EQ(temp.Read("run.yaml"), theirs);
}

TEST_F(DataFolderTest, ADamagedRunIsKeptAndItsGoodCopyOffered) {
  const RunState left = Prepare();
  const std::string damaged = temp.Read("run.yaml").substr(0, 300);
  temp.Write("run.yaml", damaged);
  const auto folder = Open();
  ASSERT_EQ(folder->problems().size(), 1U);
  EXPECT_EQ(folder->problems()[0].kind, Trouble::kDamaged);
  EXPECT_TRUE(folder->problems()[0].has_good_copy);
  EXPECT_EQ(folder->run(), nullptr);
  EXPECT_EQ(temp.Read("run.yaml"), damaged);

  folder->RestoreGoodCopy(SaveFile::kRun);
  EXPECT_THAT(folder->problems(), IsEmpty());
  ASSERT_TRUE(folder->CanContinue());
  EXPECT_TRUE(folder->run()->state() == left);
  EXPECT_EQ(temp.Read("run.kept-1.yaml"), damaged);
}

TEST_F(DataFolderTest, ANewRunSetsAsideANewerSaveAndNeverReplacesOneKeptBefore) {
  for (const std::string text : {"version: 98\n", "version: 99\n"}) {
    temp.Write("run.yaml", text);
    const auto folder = Open();
    EXPECT_EQ(folder->problems().at(0).kind, Trouble::kNewer);
    folder->StartRun({game->run.builds[0], 1});
    EXPECT_THAT(folder->TakeNotices(), ElementsAre(HasSubstr("is kept as")));
  }
  EXPECT_EQ(temp.Read("run.kept-1.yaml"), "version: 98\n");
  EXPECT_EQ(temp.Read("run.kept-2.yaml"), "version: 99\n");
}

TEST_F(DataFolderTest, ASaveThatNeedsAModOpensOnceTheModIsBack) {
  const auto modded =
      LoadRunGame("cards: {zap: {extends: strike}}", {"classes.strength.deck=[zap]"});
  DataFolder(modded, temp.Path()).StartRun({modded->run.builds[0], 1});
  const std::string save = temp.Read("run.yaml");
  const auto folder = Open();
  EXPECT_THAT(folder->problems().at(0).message, HasSubstr("card 'zap'"));
  folder->UpdateProfile([](Profile& profile) { profile.tutorial_done = true; });
  EXPECT_EQ(temp.Read("run.yaml"), save);

  folder->SetGame(modded);
  EXPECT_TRUE(folder->CanContinue());
  folder->SetGame(game);
  EXPECT_EQ(folder->game(), modded);
  EXPECT_THAT(folder->TakeNotices(), ElementsAre(HasSubstr("goes on with the earlier content")));
}

TEST_F(DataFolderTest, ARestartedFightComesWithANotice) {
  {
    const auto folder = Open();
    folder->StartRun({game->run.builds[0], 1});
    while (folder->run()->phase() != Phase::kFight) Play(*folder, 1);
    folder->Apply(RunCommand::Fight(Command::Skip()));
  }
  const auto retuned = std::make_shared<Game>(*LoadRunGame("", {"rules.skip_ticks=2"}));
  retuned->content.packs = game->content.packs;
  game = retuned;
  EXPECT_THAT(Open()->TakeNotices(), ElementsAre(HasSubstr("this fight starts again")));
}

TEST_F(DataFolderTest, RunsFinishedWhileTheProfileIsDamagedWaitForIt) {
  Prepare();
  temp.Write("profile.yaml", "history: [");
  auto folder = Open();
  folder->StartRun({game->run.builds[0], 3});
  folder->AbandonRun();
  folder.reset();
  EXPECT_EQ(temp.Read("profile.yaml"), "history: [");

  folder = Open();
  EXPECT_EQ(folder->problems().at(0).file, SaveFile::kProfile);
  folder->RestoreGoodCopy(SaveFile::kProfile);
  folder.reset();
  EXPECT_EQ(Open()->profile().totals.runs, 3);
  EXPECT_THAT(io::ListFolder(temp.Path()),
              ElementsAre("lock", "profile.backup.yaml", "profile.kept-1.yaml", "profile.yaml"));
}

TEST_F(DataFolderTest, AProfileSetAsideTakesItsCopyAlong) {
  Prepare();
  const std::string good = temp.Read("profile.yaml");
  temp.Write("profile.yaml", io::ReplaceAll(good, "version: ", "version: 9"));
  const auto folder = Open();
  folder->SetAside(SaveFile::kProfile);
  EXPECT_THAT(folder->problems(), IsEmpty());
  EXPECT_EQ(folder->profile().totals.runs, 0);
  EXPECT_EQ(temp.Read("profile.kept-1.backup.yaml"), good);
}

/// Plays on from whatever the folder holds. Each choice follows from the state alone, so that every
/// process walks the same way.
class Walker {
 public:
  static RunSetup SetupOf(const Game& game, int runs_done) {
    return {.build = game.run.builds[0], .seed = static_cast<Seed>(runs_done), .chronicled = true};
  }

  static RunCommand Choice(const RunManager& run) {
    Random random(HashText(io::WriteRun(run, 0)));
    return RandomCommand(run, random);
  }

  /// Writes a byte to `pipe` after each choice is saved.
  [[noreturn]] static void WalkForEver(const std::shared_ptr<const Game>& game,
                                       const std::string& path, int pipe) {
    DataFolder folder(game, path);
    do {
      if (folder.CanContinue()) {
        folder.Apply(Choice(*folder.run()));
      } else {
        folder.StartRun(SetupOf(*game, folder.profile().totals.runs));
      }
    } while (folder.saving() && write(pipe, ".", 1) == 1);
    _exit(1);
  }

  void Step(const Game& game) {
    if (!run) {
      run.emplace(game, SetupOf(game, runs_done));
      return;
    }
    run->Apply(Choice(*run));
    if (!run->over()) return;
    run.reset();
    ++runs_done;
  }

  bool IsAt(const DataFolder& folder) const {
    return folder.profile().totals.runs == runs_done && folder.CanContinue() == run.has_value() &&
           (!run || io::WriteRun(*run, 0) == io::WriteRun(*folder.run(), 0));
  }

  std::optional<RunManager> run;
  int runs_done = 0;
};

/// Returns how many choices the process had saved in full when it was killed.
int WalkUntilKilled(const std::shared_ptr<const Game>& game, const std::string& path,
                    int microseconds) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw std::runtime_error("no pipe");
  const pid_t child = fork();
  if (child < 0) throw std::runtime_error("no process");
  if (child == 0) Walker::WalkForEver(game, path, ends[1]);
  close(ends[1]);
  char dot = 0;
  int saved = static_cast<int>(read(ends[0], &dot, 1));
  usleep(microseconds);
  kill(child, SIGKILL);
  int status = 0;
  waitpid(child, &status, 0);
  while (read(ends[0], &dot, 1) == 1) ++saved;
  close(ends[0]);
  if (!WIFSIGNALED(status) || WTERMSIG(status) != SIGKILL)
    throw std::runtime_error("it stopped by itself");
  return saved;
}

TEST_F(DataFolderTest, AHundredKillsLoseAtMostTheLastChoiceEach) {
  // Runs end soon, so that some kills fall between the profile and the save.
  game = LoadRunGame("", {"rules.tick_limit=12"});
  Walker expected;
  for (int kill = 0; kill < 100; ++kill) {
    const int saved = WalkUntilKilled(game, temp.Path(), random.Below(12'000));
    for (int step = 0; step < saved; ++step) expected.Step(*game);
    const auto folder = Open();
    ASSERT_THAT(folder->problems(), IsEmpty());
    ASSERT_THAT(folder->TakeNotices(), IsEmpty());
    if (!expected.IsAt(*folder)) expected.Step(*game);
    ASSERT_TRUE(expected.IsAt(*folder)) << "after kill " << kill;
  }
  EXPECT_GT(expected.runs_done, 5);
  EXPECT_THAT(io::ListFolder(temp.Path()), testing::Each(testing::Not(HasSubstr(".tmp"))));
}

}  // namespace
}  // namespace tickclash::test
