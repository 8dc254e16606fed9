#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "io/pack/files.hpp"
#include "io/record/retrace.hpp"
#include "io/yaml/text.hpp"
#include "support/process.hpp"
#include "support/runs.hpp"

namespace tickclash::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Played : public testing::Test {
 protected:
  /// Over the small game, in the test's folder. No word holds a space.
  ProcessResult Call(const std::string& words) const {
    std::vector<std::string> call = io::Split(words, ' ');
    call.insert(call.end(), {"--base-pack", SmallRunPack()});
    if (words.starts_with("sim") || words.starts_with("balance")) call.emplace_back("--no-learn");
    return RunTickclash(call, {.folder = temp.Path()});
  }

  json JsonOf(const std::string& words) const {
    const ProcessResult result = Call(words + " --json");
    EXPECT_EQ(result.status, 0) << result.err;
    return json::parse(result.out);
  }

  io::RecordedRun RecordIn(const std::string& folder, int place) const {
    const std::string name = io::ListFolder(temp.Path(folder)).at(place);
    return io::ReadRecordFile(temp.Path(folder + "/" + name)).record.value();
  }

  std::vector<json> Rows(const std::string& path) const {
    std::vector<json> rows;
    for (const std::string& line : io::Split(temp.Read(path), '\n')) {
      if (!line.empty()) rows.push_back(json::parse(line));
    }
    return rows;
  }

  TempFolder temp;
};

TEST_F(Played, ThePlannersRecordsGiveWhatSimGaveAndMatchItOnTheSameSeeds) {
  const json sim = JsonOf("sim --runs 6 --records runs");
  EXPECT_EQ(sim, JsonOf("sim --runs 6"));
  const json group = JsonOf("balance --played runs")["played"]["groups"].at(0);
  EXPECT_EQ(group["group"], "bot: planner");
  EXPECT_EQ(group["runs"], 6);
  EXPECT_EQ(group["recorded"], group["planner"]);
  for (const char* key : {"win_rate", "danger", "damage", "choices"})
    EXPECT_EQ(group["recorded"].at(key), sim.at(key)) << key;
  const json rate = group["recorded"]["win_rate"];
  EXPECT_GT(rate["high"].get<double>() - rate["low"].get<double>(), 0.45);
}

TEST_F(Played, EachFileIsCountedWhereItBelongs) {
  JsonOf("sim --runs 5 --bot random --records bot");
  JsonOf("sim --runs 2 --bot random --records b/other --set enemies.rat.hp=9");
  const auto keep = [&](const std::string& path, int place, const auto& change) {
    io::RecordedRun record = RecordIn("bot", place);
    record.bot.clear();
    change(record);
    temp.Write(path, io::WriteRecord(record));
  };
  const auto as_is = [](io::RecordedRun&) {};
  keep("a/1.yaml", 0, as_is);
  keep("b/again.yaml", 0, as_is);
  keep("a/2.yaml", 1, [](io::RecordedRun& record) { record.assists.hint = true; });
  const auto game = LoadRunGame();
  for (const auto& [place, outcome] : {std::pair{0, RunOutcome::kOngoing},
                                       {2, RunOutcome::kOngoing},
                                       {3, RunOutcome::kAbandoned}}) {
    keep("a/0" + std::to_string(place) + ".yaml", place,
         [&, end = outcome](io::RecordedRun& record) {
           record.choices.resize(4);
           record.reached = io::ReachedBy(io::Retrace(*game, record).After(4));
           record.reached.outcome = end;
         });
  }
  keep("a/<b>.yaml", 4,
       [](io::RecordedRun& record) { record.choices.erase(record.choices.begin()); });
  temp.Write("b/empty.yaml", "");

  const json played = JsonOf("balance --played a b --out page.html")["played"];
  EXPECT_EQ(played["files"], 10);
  EXPECT_EQ(played["duplicates"], 2);
  EXPECT_THAT(played["damaged"].get<std::vector<std::string>>(),
              testing::ElementsAre(HasSubstr("<b>.yaml: choice 1"), HasSubstr("empty.yaml")));
  EXPECT_THAT(played["other_content"].at(0)["content"], HasSubstr("enemies.rat.hp=9"));
  EXPECT_EQ(played["other_content"].at(0)["runs"], 2);
  ASSERT_EQ(played["groups"].size(), 2U);
  const json people = played["groups"][0];
  EXPECT_EQ(people["runs"], 3);
  EXPECT_EQ(people["abandoned"], 1);
  EXPECT_EQ(people["unfinished"], 1);
  for (const char* side : {"recorded", "planner", "random"}) EXPECT_EQ(people[side]["finished"], 1);
  EXPECT_EQ(played["groups"][1]["group"], "people, assisted");
  EXPECT_THAT(temp.Read("page.html"),
              testing::AllOf(HasSubstr("&lt;b&gt;.yaml"), testing::Not(HasSubstr("<b>.yaml"))));
}

TEST_F(Played, WrongCallsAreRefusedAndNoInputIsReplaced) {
  JsonOf("sim --runs 1 --bot random --records runs");
  const std::string record = "runs/" + io::ListFolder(temp.Path("runs")).at(0);
  EXPECT_THAT(Call("balance --played runs --out " + record).err, HasSubstr("is an input"));
  EXPECT_THAT(Call("balance --played nowhere").err, HasSubstr("nowhere: error: there is no"));
  EXPECT_EQ(Call("balance --played runs --check").status, 2);
  temp.Write("mod/mod.yaml", "enemies: {rat: {set: {hp: 9}}}");
  EXPECT_THAT(Call("sim --runs 1 --pack mod --records mod/runs").err, HasSubstr("in the pack"));
  EXPECT_EQ(Call("balance --played mod").status, 1);
}

TEST_F(Played, TheTablesAddUpToWhatSimSays) {
  JsonOf("sim --runs 8 --bot random --records runs --tables a --format jsonl");
  JsonOf("tables runs runs --out b --format jsonl");
  JsonOf("tables runs --out b");
  for (const std::string table : {"fights", "offers", "decisions"}) {
    EXPECT_EQ(temp.Read("a/" + table + ".jsonl"), temp.Read("b/" + table + ".jsonl"));
    EXPECT_EQ(std::ranges::count(temp.Read("b/" + table + ".csv"), '\n'),
              std::ssize(Rows("b/" + table + ".jsonl")) + 1);
  }
  const auto sum = [&](const std::string& table, const char* column) {
    int total = 0;
    for (const json& row : Rows("a/" + table + ".jsonl")) total += row.at(column).get<int>();
    return total;
  };
  const json recorded = JsonOf("balance --played runs")["played"]["groups"].at(0)["recorded"];
  EXPECT_EQ(Rows("a/runs.jsonl").size(), 8U);
  EXPECT_EQ(sum("runs", "choices"), std::ssize(Rows("a/decisions.jsonl")));
  EXPECT_EQ(sum("runs", "fights"), recorded["fights"]);
  EXPECT_EQ(sum("fights", "clashes"), recorded["clashes"]);
  EXPECT_EQ(sum("decisions", "clashes"), recorded["clashes"]);
  std::map<std::string, std::array<int, 2>> picks;
  for (const json& row : Rows("a/offers.jsonl")) {
    if (row["phase"] != "reward" || row["kind"] != "relic") continue;
    ++picks[row["id"]][0];
    picks[row["id"]][1] += row["taken"] == true ? 1 : 0;
  }
  ASSERT_FALSE(picks.empty());
  for (const json& relic : recorded["relics"])
    EXPECT_THAT(picks[relic["id"]], testing::ElementsAre(relic["offered"], relic["picked"]));
}

TEST_F(Played, ATablesTextStaysText) {
  JsonOf("sim --runs 1 --bot random --records runs");
  io::RecordedRun record = RecordIn("runs", 0);
  record.bot = "=1+1,\"x\"";
  temp.Write("odd.yaml", io::WriteRecord(record));
  JsonOf("tables odd.yaml --out t");
  EXPECT_THAT(temp.Read("t/runs.csv"), HasSubstr(R"(,"'=1+1,""x""",)"));
}

TEST_F(Played, AStrangersTextDoesNotSteerTheTerminal) {
  JsonOf("sim --runs 1 --bot random --records runs");
  io::RecordedRun record = RecordIn("runs", 0);
  record.bot = "a\nb\x1b[2J";
  record.packs[0] = {.id = "c", .name = "c\x1b[2J"};
  temp.Write("odd.yaml", io::WriteRecord(record));
  EXPECT_THAT(Call("balance --played odd.yaml").out,
              testing::AllOf(HasSubstr("bot: a b"), testing::Not(HasSubstr("\x1b"))));
}

TEST_F(Played, AReviewFindsTheRecordsOwnSettings) {
  JsonOf("sim --runs 1 --bot random --records runs --set enemies.rat.hp=30");
  const std::string record = "runs/" + io::ListFolder(temp.Path("runs")).at(0);
  const ProcessResult result = Call("review " + record);
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.err, "");
  EXPECT_THAT(result.out, HasSubstr("choices in fights"));
}

}  // namespace
}  // namespace tickclash::test
