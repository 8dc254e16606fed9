#include <gmock/gmock.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <filesystem>

#include "platform/files.hpp"
#include "platform/locations.hpp"
#include "platform/terminal.hpp"
#include "support/paths.hpp"
#include "support/temp_folder.hpp"

namespace tickclash::platform {
namespace {

namespace fs = std::filesystem;
using test::TempFolder;
using testing::HasSubstr;
using testing::ThrowsMessage;

std::ptrdiff_t CountEntries(const TempFolder& folder) {
  return std::distance(fs::directory_iterator(folder.Path()), fs::directory_iterator());
}

TEST(ReplaceFile, CreatesAndReplacesAndLeavesNothingElse) {
  const TempFolder folder;
  ReplaceFile(folder.Path("a save"), "the first, and longer");
  ReplaceFile(folder.Path("a save"), "second");
  EXPECT_EQ(folder.Read("a save"), "second");
  EXPECT_EQ(CountEntries(folder), 1);
}

TEST(ReplaceFile, KeepsALinkAndThePermissions) {
  const TempFolder folder;
  const auto secret = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(folder.Write("real", "old"), secret);
  fs::create_symlink("real", folder.Path("link"));
  ReplaceFile(folder.Path("link"), "new");
  EXPECT_TRUE(fs::is_symlink(folder.Path("link")));
  EXPECT_EQ(folder.Read("real"), "new");
  EXPECT_EQ(fs::status(folder.Path("real")).permissions(), secret);
}

TEST(ReplaceFile, NamesThePathAndTheCause) {
  const TempFolder folder;
  EXPECT_THAT([&] { ReplaceFile(folder.Path("no/save"), ""); },
              ThrowsMessage<FileError>(HasSubstr("no/save: cannot write: No such file")));
  EXPECT_THAT([&] { ReplaceFile(folder.Path(), ""); },
              ThrowsMessage<FileError>(HasSubstr("Is a directory")));
  EXPECT_THAT([&] { MakeFolders(folder.Write("file", "") + "/below"); },
              ThrowsMessage<FileError>(HasSubstr("file/below: cannot create the folder")));
}

TEST(ExpectReplaceable, LeavesNoTraceAndNamesTheCause) {
  const TempFolder folder;
  ExpectReplaceable(folder.Write("old", "kept"));
  ExpectReplaceable(folder.Path("new"));
  ExpectReplaceable("/dev/null");
  EXPECT_EQ(CountEntries(folder), 1);
  EXPECT_EQ(folder.Read("old"), "kept");
  fs::create_symlink("circle", folder.Path("circle"));
  for (const auto& [name, cause] : {std::pair("no/file", "No such file"),
                                    {"", "Is a directory"},
                                    {"old/below", "Not a directory"},
                                    {"circle", "symbolic links"}}) {
    const std::string path = folder.Path(name);
    EXPECT_THAT([&] { ExpectReplaceable(path); }, ThrowsMessage<FileError>(HasSubstr(cause)));
  }
}

/// Ends the process. Root may write anywhere, so it stops being root first.
void TryAsAnOrdinaryUser(const std::string& path) {
  constexpr uid_t kNobody = 65534;
  if (geteuid() == 0 && setuid(kNobody) != 0) _exit(2);
  try {
    ExpectReplaceable(path);
  } catch (const FileError& error) {
    std::fputs(error.what(), stderr);
    _exit(1);
  }
  _exit(0);
}

TEST(ExpectReplaceable, RefusesAWritableFileInAFolderThatIsNot) {
  const TempFolder folder;
  const std::string path = folder.Write("report.html", "");
  fs::permissions(path, fs::perms::all);
  fs::permissions(folder.Path(), static_cast<fs::perms>(0555));
  EXPECT_EXIT(TryAsAnOrdinaryUser(path), testing::ExitedWithCode(1),
              "report.html: cannot write in its folder: Permission denied");
  fs::permissions(folder.Path(), fs::perms::all);
  EXPECT_EXIT(TryAsAnOrdinaryUser(path), testing::ExitedWithCode(0), "");
}

TEST(ReplaceFile, AWriteThatFailsPartWayLosesNothing) {
  const TempFolder folder;
  const std::string path = folder.Write("save", "old");
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tiny = {4, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tiny);
  EXPECT_THROW(ReplaceFile(path, "more than fits"), FileError);
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  EXPECT_EQ(folder.Read("save"), "old");
  EXPECT_EQ(CountEntries(folder), 1);
}

TEST(FileLock, HasOneHolderAtATime) {
  const TempFolder folder;
  auto lock = FileLock::TryAcquire(folder.Path("lock"));
  EXPECT_TRUE(lock);
  EXPECT_FALSE(FileLock::TryAcquire(folder.Path("lock")));
  lock.reset();
  EXPECT_TRUE(FileLock::TryAcquire(folder.Path("lock")));
  EXPECT_THROW(FileLock::TryAcquire(folder.Path("no/lock")), FileError);
}

TEST(Locations, AProgramInABuildFolderUsesItsCheckout) {
  EXPECT_TRUE(fs::equivalent(BasePackFolder(), test::SourcePath()));
}

TEST(Locations, AnInstalledProgramUsesOnlyItsOwnTree) {
  const TempFolder tree;
  const std::string program = tree.Write("bin/tickclash", "");
  EXPECT_THAT([&] { BasePackFolder(program); },
              ThrowsMessage<FileError>(HasSubstr("share/tickclash: the base pack is not here")));
  tree.Write("share/tickclash/content/rules.yaml", "");
  EXPECT_EQ(BasePackFolder(program), tree.Path("share/tickclash"));
}

TEST(Locations, UserDataFollowsXdg) {
  const TempFolder home;
  setenv("XDG_DATA_HOME", home.Path().c_str(), 1);
  EXPECT_EQ(UserDataFolder(), home.Path("tickclash"));
  setenv("XDG_DATA_HOME", "relative", 1);
  EXPECT_THAT(UserDataFolder(), testing::EndsWith("/.local/share/tickclash"));
}

TEST(InterruptGuard, EndsAProgramThatDoesNotHeedCtrlC) {
  const auto hang = [] {
    const InterruptGuard guard;
    std::raise(SIGINT);
    sleep(60);
  };
  EXPECT_EXIT(hang(), testing::ExitedWithCode(130), "would not stop");
}

TEST(InterruptGuard, TurnsCtrlCIntoAFlag) {
  {
    const InterruptGuard guard;
    EXPECT_FALSE(guard.interrupted());
    std::raise(SIGINT);
    EXPECT_TRUE(guard.interrupted());
  }
  EXPECT_FALSE(InterruptGuard().interrupted());
}

}  // namespace
}  // namespace tickclash::platform
