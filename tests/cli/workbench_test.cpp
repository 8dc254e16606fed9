#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "support/paths.hpp"
#include "support/process.hpp"
#include "support/temp_folder.hpp"

namespace tickclash::test {
namespace {

using testing::HasSubstr;

/// The designer's commands, in a folder with a new mod.
class Workbench : public testing::Test {
 protected:
  void SetUp() override { ASSERT_EQ(RunTickclash({"new", "my mod"}, {folder.Path()}).status, 0); }

  ProcessResult Call(std::vector<std::string> arguments) const {
    arguments.insert(arguments.end(), {"--base-pack", SourcePath("tests/packs/pinned")});
    return RunTickclash(arguments, {folder.Path()});
  }

  TempFolder folder;
};

TEST_F(Workbench, ANewModPassesOverTheRealBasePack) {
  const ProcessResult result = RunTickclash({"test", "my mod"}, {folder.Path()});
  EXPECT_EQ(result.out, "1 passed, 0 failed\n") << result.err;
  EXPECT_TRUE(folder.Has("my mod/pack.schema.json"));
}

TEST_F(Workbench, NewOverwritesNothing) {
  folder.Write("my mod/cards.yaml", "mine");
  const ProcessResult result = RunTickclash({"new", "my mod"}, {folder.Path()});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("not empty"));
  EXPECT_EQ(folder.Read("my mod/cards.yaml"), "mine");
}

TEST_F(Workbench, CheckCountsEntriesAndFailsOnlyOnErrors) {
  folder.Write("my mod/x.yaml", "props: {box: {hp: 1, poise: 1}}");
  ProcessResult result = Call({"check", "my mod", "--json"});
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out, testing::AllOf(HasSubstr("\"cards\": 2"), HasSubstr("\"errors\": 0"),
                                         HasSubstr("\"warnings\": 1")));
  EXPECT_THAT(result.err, testing::StartsWith("my mod/x.yaml:1:22: warning: "));

  folder.Write("my mod/x.yaml", "props: {box: {hp: 0}}");
  result = Call({"check", "my mod"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out, testing::EndsWith("1 error, 0 warnings\n"));
  EXPECT_EQ(Call({"test", "my mod"}).status, 1);
  EXPECT_EQ(Call({"check", "nowhere"}).status, 1);
}

TEST_F(Workbench, CheckTellsAnEditorWhereEntriesAndProblemsStand) {
  folder.Write("one.yaml",
               "cards:\n  jab: {ticks: 2, effects: [], upgrade: {ticks: 1}, colour: 1}");
  const auto report = nlohmann::json::parse(Call({"check", "one.yaml", "--json", "--entries"}).out);
  EXPECT_EQ(report["problems"][0]["length"], 6);
  nlohmann::json entry{{"section", "cards"}, {"id", "jab"}, {"file", "one.yaml"},
                       {"line", 2},          {"column", 3}, {"is_upgrade", false}};
  EXPECT_EQ(std::count(report["entries"].begin(), report["entries"].end(), entry), 1);
  entry.update({{"id", "jab+"}, {"is_upgrade", true}});
  EXPECT_EQ(std::count(report["entries"].begin(), report["entries"].end(), entry), 1);
}

TEST_F(Workbench, AFailedTestShowsItsPlaceAndValues) {
  const ProcessResult result =
      Call({"test", "my mod", "--trace", "--set", "cards.my_lunge.ticks=9"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out,
              testing::AllOf(HasSubstr("tick 12"), testing::EndsWith("0 passed, 1 failed\n")));
  EXPECT_THAT(result.err, testing::AllOf(testing::StartsWith("my mod/scenarios.yaml:10:9: error: "),
                                         HasSubstr("expected tick == 12, but tick is 13")));
}

TEST_F(Workbench, TestRunsOnlyTheScenariosOfItsPaths) {
  folder.Write("more.yaml",
               "scenarios: {again: {extends: my_first_clash}, twice: {extends: again}}");
  EXPECT_EQ(Call({"test", "more.yaml", "--pack", "my mod"}).out, "2 passed, 0 failed\n");
  EXPECT_EQ(Call({"test", "my mod", "more.yaml"}).out, "3 passed, 0 failed\n");
  EXPECT_THAT(Call({"test", "my mod", "more.yaml", "--scenario", "Twice", "--json"}).out,
              HasSubstr("\"passed\": 1"));
}

TEST_F(Workbench, AWrongIdOrSettingIsAWrongCall) {
  for (const std::vector<std::string>& call : std::vector<std::vector<std::string>>{
           {"show", "my_lung", "--pack", "my mod"},
           {"test", "my mod", "--scenario", "my_frist_clash"},
           {"check", "my mod", "--set", "cards.my_lunge.tick=1"}}) {
    const ProcessResult result = Call(call);
    EXPECT_EQ(result.status, 2) << call[0];
    EXPECT_THAT(result.err, HasSubstr("did you mean"));
    EXPECT_EQ(result.out, "");
  }
}

TEST_F(Workbench, ShowAndSchemaPrintToStandardOutput) {
  EXPECT_THAT(Call({"show", "my_bandit", "--pack", "my mod", "--mermaid"}).out,
              testing::StartsWith("stateDiagram-v2\n"));
  EXPECT_TRUE(RunTickclash({"schema"}).out == folder.Read("my mod/pack.schema.json"));
}

}  // namespace
}  // namespace tickclash::test
