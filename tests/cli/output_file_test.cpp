#include <gmock/gmock.h>

#include <filesystem>

#include "support/paths.hpp"
#include "support/process.hpp"

namespace tickclash::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

/// A copy of a small game, a mod over it, and every command that loads them and writes a file.
class Outputs : public testing::Test {
 protected:
  using Words = std::vector<std::string>;

  void SetUp() override {
    fs::copy(SourcePath("tests/packs/small_run"), folder.Path("base"), fs::copy_options::recursive);
    fs::copy(SourcePath("tests/packs/lab"), folder.Path("mod"));
    folder.Write("base/content/art/frame.svg", "<svg/>");
    folder.Write("mod/face.png", "a painting");
    folder.Write("one.yaml",
                 "cards: {mine: {ticks: 3, art: mod/face.png, effects: [{action: block}]}}");
  }

  static std::vector<Words> Writers() {
    std::vector<Words> calls = {
        {"sim", "--scenario", "duel", "--fights", "2", "--csv"},
        {"sim", "--scenario", "duel", "--replay", "1", "--out"},
        {"tune", "--target", "duel_cost", "--vary", "enemies.gambler.hp=5..90", "--out"},
        {"balance", "--runs", "2", "--out"},
        {"hunt", "--tries", "1", "--out"}};
    if (TICKCLASH_UI) {
      calls.push_back({"cards", "mine", "--out"});
      calls.push_back({"play", "--record"});
    }
    return calls;
  }

  ProcessResult Write(Words call, const std::string& path,
                      const std::string& printed_to = {}) const {
    call.insert(call.end(), {path, "--base-pack", "base", "--pack", "mod", "--pack", "one.yaml",
                             "--data-dir", "data"});
    return RunTickclash(call, {folder.Path(), {}, printed_to});
  }

  TempFolder folder;
};

TEST_F(Outputs, NeverReplaceAnInputByAnyPathOrLink) {
  fs::create_symlink("one.yaml", folder.Path("soft"));
  fs::create_hard_link(folder.Path("one.yaml"), folder.Path("hard"));
  fs::create_directory_symlink("mod", folder.Path("door"));
  const std::string base_file = fs::directory_iterator(folder.Path("base/cards"))->path();
  for (const std::string& path :
       Words{"one.yaml", "mod/../one.yaml", "soft", "hard", "mod/fights.yaml", "door/fights.yaml",
             "mod/face.png", base_file, "base/content/art/frame.svg"}) {
    const std::string whole = fs::path(folder.Path()) / path;
    const std::string before = ReadFile(whole);
    for (const Words& call : Writers()) {
      const ProcessResult result = Write(call, path);
      EXPECT_EQ(result.status, 2) << call[0] << " " << path;
      EXPECT_THAT(result.err, HasSubstr(call.back() + ": '" + path + "' is an input"));
      ASSERT_EQ(ReadFile(whole), before) << call[0];
    }
  }
}

TEST_F(Outputs, ThatCannotBeWrittenAreRefusedBeforeTheWork) {
  for (const Words& call : Writers()) {
    for (const char* path : {"no/such/folder", "mod"}) {
      const ProcessResult result = Write(call, path);
      EXPECT_EQ(result.status, 1) << call[0];
      EXPECT_EQ(result.out, "");
      EXPECT_THAT(result.err, HasSubstr(std::string(path) + ": error: "));
    }
  }
  // This would take days.
  EXPECT_EQ(Write({"hunt", "--tries", "999999", "--out"}, "one.yaml/below").status, 1);
}

TEST_F(Outputs, DoNotShareAFileWithWhatIsPrintedOrSaved) {
  for (const Words& call : Writers()) {
    EXPECT_THAT(Write(call, "both", folder.Path("both")).err, HasSubstr("also takes what this"));
  }
  if (!TICKCLASH_UI) return;
  EXPECT_THAT(Write({"play", "--record"}, folder.Write("data/mods/a/b.yaml", "")).err,
              HasSubstr("is an input"));
  fs::create_hard_link(folder.Write("data/profile.yaml", "mine"), folder.Path("linked"));
  for (const char* path : {"data/run.yaml", "data/./settings.yaml", "linked"}) {
    EXPECT_THAT(Write({"play", "--record"}, path).err, HasSubstr("keeps a save")) << path;
  }
}

TEST_F(Outputs, MayReplaceAnEarlierResultEvenInAPacksFolder) {
  folder.Write("mod/rows.csv", "old");
  EXPECT_EQ(Write(Writers()[0], "mod/rows.csv").status, 0);
  const std::string rows = folder.Read("mod/rows.csv");
  EXPECT_THAT(rows, testing::StartsWith("fight,seed"));
  EXPECT_THAT(Write(Writers()[0], "/dev/stdout").out, testing::StartsWith(rows));
  EXPECT_EQ(Write(Writers()[1], "mod/new.yaml").status, 0);
}

TEST_F(Outputs, TheSchemaSparesTheBasePack) {
  // Through a copy of the program, so that a failure cannot harm the checkout.
  fs::copy(TickclashPath(), folder.Path("tickclash"));
  folder.Write("checkout-path.txt", folder.Path("base"));
  const std::string file = fs::directory_iterator(folder.Path("base/cards"))->path();
  EXPECT_THAT(Process({folder.Path("tickclash"), "schema", "--out", file}).Wait().err,
              HasSubstr("is an input"));
}

TEST(Arguments, ReachTheCommandAsTheyWereTyped) {
  const TempFolder folder;
  for (const std::string name : {"[wip]", "[a,b]", "[]", "{}", "%%", "++"}) {
    folder.Write(name + "/a.yaml", "nonsense: 1");
    EXPECT_THAT(RunTickclash({"check", name}, {folder.Path()}).err,
                HasSubstr(name + "/a.yaml:1:1"));
    EXPECT_THAT(RunTickclash({"test", "--pack", name}, {folder.Path()}).err,
                HasSubstr(name + "/a.yaml:1:1"));
  }
}

}  // namespace
}  // namespace tickclash::test
