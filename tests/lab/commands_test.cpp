#include <fmt/format.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <sstream>

#include "lab/lab_support.hpp"
#include "support/process.hpp"

namespace tickclash::test {
namespace {

using testing::HasSubstr;
using testing::Not;

/// The program's call, over the lab's test content. No word of `words` holds a space.
std::vector<std::string> LabCall(const std::string& words,
                                 const std::vector<std::string>& more = {}) {
  std::vector<std::string> call{TickclashPath()};
  std::istringstream stream(words);
  for (std::string word; stream >> word;) call.push_back(word);
  call.insert(call.end(), more.begin(), more.end());
  call.insert(call.end(), {"--base-pack", SmallRunPack(), "--pack", LabPack()});
  return call;
}

ProcessResult RunLab(const std::string& words, const std::vector<std::string>& more = {}) {
  return Process(LabCall(words, more)).Wait();
}

nlohmann::json LabJson(const std::string& words) {
  const ProcessResult result = RunLab(words + " --json");
  EXPECT_EQ(result.status, 0) << result.err;
  return nlohmann::json::parse(result.out);
}

TEST(LabCommands, SimSaysWhichLimitsItsFightsMet) {
  EXPECT_EQ(LabJson("sim --scenario duel --fights 5 --bot random").at("fights_at_limit"), 0);
  const std::string words = "sim --scenario ex_a_repeat_ends --fights 5 --bot random";
  const std::vector<std::string> pack = {"--pack", test::SourcePath("tests/scenarios/language")};
  EXPECT_NE(RunLab(words, pack).out.find("met a limit (more than 1000 repeats"), std::string::npos);
  const auto json = nlohmann::json::parse(RunLab(words + " --json", pack).out);
  EXPECT_GT(json.at("fights_at_limit"), 0);
  EXPECT_EQ(json.at("limits_met").at(0), "more than 1000 repeats or hits");
}

TEST(LabCommands, SoDoHuntAndBalance) {
  const TempFolder folder;
  const std::string pack = folder.Write("mod.yaml", R"(
cards: {strike: {add: {effects: {repeat: 2000 + tick, effects: [{action: block}]}}}})");
  const std::string limit = "more than 1000 repeats";
  EXPECT_THAT(RunLab("hunt --tries 2 --cards 0 --scenario duel --pack", {pack}).out,
              HasSubstr(limit));
  EXPECT_THAT(RunLab("balance --check --fights 5 --pack", {pack}).out, HasSubstr(limit));
  EXPECT_THAT(RunLab("balance --check --fights 5 --json --pack", {pack}).out, HasSubstr(limit));
  EXPECT_THAT(RunLab("balance --check --fights 5").out, Not(HasSubstr("limit")));
}

TEST(LabCommands, SoDoRunsFromTheirStartAndRunScenarios) {
  const TempFolder folder;
  const std::string pack = folder.Write("mod.yaml", R"(
acts: {cellar: {set: {on_start: [{action: add_card, card: doubt, value: 500}]}}}
run_scenarios: {flood: {steps: [{effects: [{action: add_card, card: doubt, value: 500}]}]}})");
  EXPECT_THAT(RunLab("sim --runs 1 --bot random --pack", {pack}).out,
              testing::ContainsRegex("met a limit.*160"));
  EXPECT_THAT(RunLab("test", {pack}).err,
              testing::ContainsRegex("mod.yaml:3:17: warning: flood meets a limit: .*160"));
}

TEST(LabCommands, ProgressComesAsLinesForAProgramToRead) {
  EXPECT_THAT(RunLab("sim --runs 4 --bot random --progress").err,
              testing::ContainsRegex("^progress 0 4 [^\n]*runs"));
}

TEST(LabCommands, AStudyLearnsOnceAndAgainIfTheCacheIsDamaged) {
  const TempFolder cache;
  const auto sim = [&](const std::string& more) {
    const ProcessOptions options{.environment = {"XDG_CACHE_HOME=" + cache.Path("")}};
    return Process(LabCall("sim --runs 40 --bot greedy --json " + more), options).Wait();
  };
  EXPECT_EQ(sim("--no-learn").err, "");
  const ProcessResult first = sim("--threads 1");
  EXPECT_THAT(first.err, HasSubstr("The bots are learning this game"));
  EXPECT_THAT(first.err, HasSubstr("The bots are learning actor gambler"));
  const ProcessResult cached = sim("");
  EXPECT_EQ(cached.err, "");
  EXPECT_EQ(cached.out, first.out);
  for (const auto& file : std::filesystem::directory_iterator(cache.Path("tickclash/learned"))) {
    std::filesystem::resize_file(file, file.file_size() / 2);
  }
  const ProcessResult again = sim("--threads 3");
  EXPECT_EQ(again.err, first.err);
  EXPECT_EQ(again.out, first.out);
}

TEST(LabCommands, WorthAndPairsHaveTheirKeys) {
  const auto json = LabJson("balance --worth slam --worth slam+ --pairs --runs 18");
  const auto& slam = json.at("worth").at(0);
  EXPECT_EQ(slam.at("card"), "slam");
  EXPECT_LT(slam.at("win_worth").at("low"), slam.at("win_worth").at("high"));
  EXPECT_TRUE(slam.at("win_worth_by_build").contains("strength/juggernaut/dexterity"));
  EXPECT_EQ(json.at("win_worth").at(1).at("upgrade"), "slam+");
  const auto& pairs = json.at("pairs");
  EXPECT_NE(pairs.at(0).at("a"), pairs.at(0).at("b"));
  EXPECT_GE(pairs.at(0).at("synergy").at("mean"), pairs.at(1).at("synergy").at("mean"));
}

TEST(LabCommands, PairsCanBeNamedInACallOrATarget) {
  const auto asked = LabJson("balance --pair stab,slam --runs 6").at("pairs");
  ASSERT_EQ(asked.size(), 1U);
  EXPECT_EQ(asked.at(0).at("a"), "stab");
  EXPECT_EQ(asked.at(0).at("named"), true);
  const TempFolder folder;
  const std::string pack = folder.Write("mod.yaml", R"(
targets: {meant: {measure: synergies, each: specialization, min: 1, pairs: [[stab, slam+]]}})");
  const auto all =
      nlohmann::json::parse(RunLab("balance --pairs --runs 6 --json --pack", {pack}).out)
          .at("pairs");
  EXPECT_THAT(all, testing::Contains(asked.at(0)));
  EXPECT_GT(all.size(), 1U);
}

TEST(LabCommands, JsonHasTheKeysThatScriptsRelyOn) {
  const auto fights = LabJson("sim --scenario duel --fights 50 --bot random");
  EXPECT_EQ(fights.at("fights"), 50);
  EXPECT_EQ(fights.at("seed_text"), "1");
  EXPECT_EQ(fights.at("win_rate").at("mean"), fights.at("wins").get<double>() / 50);
  EXPECT_EQ(fights.at("clash_rate"),
            fights.at("clashes").get<double>() / fights.at("attacks_due").get<double>());
  for (const char* key : {"timeouts", "decisions", "signature"})
    EXPECT_TRUE(fights.contains(key)) << key;
  for (const char* key : {"hp_lost", "ticks"})
    EXPECT_LT(fights.at(key).at("low"), fights.at(key).at("high"));

  const auto runs = LabJson("sim --runs 36 --bot random");
  EXPECT_EQ(runs.at("builds").size(), 18);
  EXPECT_EQ(runs.at("builds").at("strength/warlord/dexterity").at("runs"), 2);

  const auto change =
      LabJson("compare --scenario duel --fights 50 --bot random --set enemies.gambler.hp=90");
  EXPECT_EQ(change.at("base").at("signature"), fights.at("signature"));
  EXPECT_LT(change.at("delta").at("win_rate").at("high"), 0);
  EXPECT_GT(change.at("delta").at("hp_lost").at("low"), 0);
}

TEST(LabCommands, WrongCallsSayWhatIsWrong) {
  for (const auto& [words, message] : std::vector<std::pair<std::string, std::string>>{
           {"sim", "say what to play"},
           {"sim --fights 5", "needs --scenario"},
           {"sim --scenario dual", "did you mean 'duel'"},
           {"sim --runs 5 --difficulty 9", "the highest is 3"},
           {"sim --runs 5 --bot greedy --budget 9", "only for --bot planner"},
           {"sim --runs 5 --thread 2", "did you mean '--threads'"},
           {"sim --runs 5 --json=1", "--json takes no value"},
           {"sim --scenario duel --precision 2", "did you mean 2%"},
           {"compare --runs 5", "say what to change"},
           {"balance --pair slam", "two ids and a comma"},
           {"balance --pair slam,stob", "did you mean 'stab'"},
           {"balance --pair slam,slam", "two different things"},
           {"balance --check --target duel_cots", "did you mean 'duel_cost'"},
           {"hunt --enemy ratt", "did you mean 'rat'"},
           {"tune --target duel_cost --vary enemies.gambler.hp=9", "KEY=LOW..HIGH"}}) {
    const ProcessResult result = RunLab(words);
    EXPECT_EQ(result.status, 2) << words;
    EXPECT_THAT(result.err, HasSubstr(message));
  }
}

TEST(LabCommands, SaysWhenTheCountEndsASeriesBeforeThePrecision) {
  const std::string series = "sim --scenario duel --bot random --data-dir unused --precision 20% ";
  EXPECT_THAT(RunLab(series + "--fights 9").err, HasSubstr("wider than asked"));
  EXPECT_EQ(RunLab(series + "--fights 900").err, "");
}

TEST(LabCommands, ARowOfTheCsvCanBeReplayed) {
  const TempFolder folder;
  const std::string series = "sim --scenario duel --fights 9 --bot greedy ";
  const std::string csv = RunLab(series + "--csv").out;
  EXPECT_EQ(std::count(csv.begin(), csv.end(), '\n'), 10);
  ASSERT_EQ(RunLab(series + "--csv", {folder.Path("rows.csv")}).status, 0);
  EXPECT_EQ(folder.Read("rows.csv"), csv);

  ASSERT_EQ(RunLab(series + "--replay 7 --out", {folder.Path("seven.yaml")}).status, 0);
  const std::size_t seed = csv.find("\n7,") + 3;
  EXPECT_THAT(folder.Read("seven.yaml"),
              HasSubstr("seed: " + csv.substr(seed, csv.find(',', seed) - seed)));
  EXPECT_THAT(RunLab("test", {folder.Path("seven.yaml")}).out, HasSubstr(" 0 failed"));
}

TEST(LabCommands, CtrlCPrintsWhatThereIs) {
  const TempFolder folder;
  Process study(LabCall("sim --scenario duel --bot random --fights 1000000000 --json --csv",
                        {folder.Path("rows.csv")}));
  while (study.IsRunning() && (!folder.Has("rows.csv") || folder.Read("rows.csv").empty()))
    usleep(10'000);
  study.Signal(SIGINT);
  const ProcessResult result = study.Wait();
  EXPECT_EQ(result.status, 130);
  const auto json = nlohmann::json::parse(result.out);
  EXPECT_EQ(json.at("interrupted"), true);
  const std::string rows = folder.Read("rows.csv");
  EXPECT_EQ(json.at("fights"), std::count(rows.begin(), rows.end(), '\n') - 1);
}

TEST(LabCommands, CtrlCDropsAFightOrRunThatGoesOnAndOn) {
  for (const std::string series : {"--runs 2", "--scenario duel --fights 2"}) {
    const TempFolder folder;
    Process study(LabCall("sim --budget 1000000 --json " + series,
                          {"--set", "enemies.gambler.hp=9999", "--csv", folder.Path("rows.csv")}));
    while (study.IsRunning() && !folder.Has("rows.csv")) usleep(10'000);
    study.Signal(SIGINT);
    const ProcessResult result = study.Wait();
    EXPECT_EQ(result.status, 130);
    EXPECT_EQ(nlohmann::json::parse(result.out).at("fights"), 0);
  }
}

TEST(LabCommands, ATunedPackPassesTheCheckThatFailed) {
  const TempFolder folder;
  const ProcessResult before = RunLab("balance --check");
  EXPECT_EQ(before.status, 1);
  EXPECT_THAT(before.out, testing::EndsWith("0 met, 1 missed\n"));
  const ProcessResult tuned = RunLab(
      "tune --target duel_cost --vary enemies.gambler.hp=5..90 --out", {folder.Path("tuned.yaml")});
  ASSERT_EQ(tuned.status, 0) << tuned.out << tuned.err;
  std::vector<std::string> check = LabCall("balance --check --seed 77");
  check.insert(check.end(), {"--pack", folder.Path("tuned.yaml")});
  EXPECT_EQ(Process(check).Wait().status, 0);
}

ProcessOptions OnThisMachineOnly() {
  return {.environment = {"OMPI_MCA_oob_tcp_if_include=lo", "OMPI_MCA_btl=self,vader",
                          "OMPI_MCA_pml=ob1",
                          // Open MPI does not free all that it allocates.
                          "ASAN_OPTIONS=detect_leaks=0"}};
}

/// One rank for each call.
ProcessResult RunRanks(const std::vector<std::string>& first,
                       const std::vector<std::string>& second) {
  std::vector<std::string> call{"mpirun", "--oversubscribe", "-n", "1"};
  if (geteuid() == 0) call.insert(call.begin() + 1, "--allow-run-as-root");
  call.insert(call.end(), first.begin(), first.end());
  call.insert(call.end(), {":", "-n", "1"});
  call.insert(call.end(), second.begin(), second.end());
  return Process(call, OnThisMachineOnly()).Wait();
}

TEST(LabCommands, RanksMustHaveTheSameContentAndOptions) {
  if (TICKCLASH_HAS_MPI == 0) GTEST_SKIP() << "built without MPI";
  const TempFolder folder;
  const auto call = [&](const std::string& options, const std::string& pack,
                        const std::string& yaml) {
    return LabCall("sim --scenario duel --fights 9 " + options,
                   {"--pack", folder.Write(pack, yaml)});
  };
  const auto leader = call("", "a.yaml", "rules: {hand_size: 4}");
  EXPECT_EQ(
      RunRanks(leader, call("--threads 1", "b.yaml", "rules: {hand_size: 4} # a copy")).status, 0);
  const ProcessResult edited =
      RunRanks(leader, call("", "b.yaml", "enemies: {more: {extends: rat}}"));
  EXPECT_NE(edited.status, 0);
  EXPECT_EQ(edited.out.find("Win rate"), std::string::npos);
  EXPECT_THAT(edited.err, HasSubstr("rank 1 has other content than rank 0"));
  EXPECT_THAT(RunRanks(leader, call("--seed 2", "b.yaml", "rules: {hand_size: 4}")).err,
              HasSubstr("rank 1 has other options"));
}

TEST(LabCommands, AnotherMpisLauncherIsRefused) {
  if (TICKCLASH_HAS_MPI == 0) GTEST_SKIP() << "built without MPI";
  ProcessOptions as_mpich = OnThisMachineOnly();
  as_mpich.environment.insert(as_mpich.environment.end(), {"PMI_SIZE=2", "PMI_RANK=0"});
  const ProcessResult result = Process(LabCall("sim --scenario duel --fights 9"), as_mpich).Wait();
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.out, "");
  EXPECT_THAT(result.err, HasSubstr("the launcher started 2 ranks, but MPI finds 1"));
}

TEST(LabCommands, TwoRanksGiveWhatOneProcessDoes) {
  if (TICKCLASH_HAS_MPI == 0) GTEST_SKIP() << "built without MPI";
  for (const char* words :
       {"sim --scenario duel --bot random --precision 2% --json",
        "compare --runs 150 --bot random --set cards.strike.ticks=5", "arena --matches 500"}) {
    const ProcessResult ranks = RunRanks(LabCall(words), LabCall(words));
    ASSERT_EQ(ranks.status, 0) << ranks.err;
    EXPECT_EQ(ranks.out, RunLab(words).out);
  }
}

TEST(LabCommands, AStartWithoutMpirunLoadsNoMpi) {
  const ProcessResult result =
      Process(LabCall("sim --scenario duel --fights 1"), {.environment = {"LD_DEBUG=files"}})
          .Wait();
  EXPECT_THAT(result.err, HasSubstr("libtbb"));
  EXPECT_THAT(result.err, Not(HasSubstr("libmpi")));
}

/// The folder's report.html once a browser has run it, and then `probe`.
std::string Browse(const TempFolder& folder, const std::string& probe) {
  std::vector<std::string> browser{
      "chromium",
      "--headless",
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--user-data-dir=" + folder.Path("browser"),
      "--dump-dom",
      "file://" + folder.Write("probed.html", folder.Read("report.html") + probe)};
  if (geteuid() == 0) browser.emplace_back("--no-sandbox");
  return Process(browser).Wait().out;
}

/// Sorts the cards by worth, and writes what it then sees into the title.
constexpr const char* kBrowserProbe = R"(<script>
const cards = document.querySelector("#cards table");
cards.tHead.rows[0].cells[4].querySelector("button").click();
const worth = [...cards.tBodies[0].rows].map((row) => Number(row.cells[4].dataset.order));
const sorted = worth.every((value, at) => at === 0 || worth[at - 1] >= value);
document.title = [`sorted=${sorted}`, `first=${cards.tBodies[0].rows[0].querySelector("small").textContent}`,
  `marked=${document.querySelectorAll("mark").length}`, `fetched=${document.querySelectorAll("[src], link").length}`,
  `sections=${[...document.querySelectorAll("section")].map((section) => section.id)}`].join(" ");
</script>)";

TEST(LabCommands, TheReportWorksInABrowserAndItsCommandsRepeatIt) {
  const TempFolder folder;
  const std::string pack = folder.Write("a mod.yaml", R"(
cards:
  doom: {name: '<mark>Doom & "gloom"</mark>', rarity: common, innate: true, ticks: 1, reach: ranged,
         effects: [{action: damage, value: 99, target: all_enemies}]}
enemies:
  rat: {extends: rat, hp: 40, moves: {bite: {ticks: 6, effects: [{action: lose_hp, target: enemy}]}}}
  thug: {extends: rat}
  ogre: {extends: rat, rank: elite}
  warden: {extends: rat, rank: boss})");
  const ProcessResult made =
      RunLab("balance --runs 36 --json --out", {folder.Path("report.html"), "--pack", pack});
  ASSERT_EQ(made.status, 0) << made.err;
  const nlohmann::json outliers = nlohmann::json::parse(made.out).at("outliers");
  const auto doom = std::find_if(outliers.begin(), outliers.end(), [](const nlohmann::json& one) {
    return one.at("id") == "doom" && one.dump().find("saves ") != std::string::npos;
  });
  ASSERT_NE(doom, outliers.end());
  const std::string finding = doom->at("finding");
  const std::string figure = finding.substr(finding.find("saves ") + 6, 5);
  const std::string command = doom->at("command");
  EXPECT_THAT(Process({"sh", "-c", "\"$0\"" + command.substr(command.find(' ')), TickclashPath()})
                  .Wait()
                  .out,
              HasSubstr(figure));

  EXPECT_THAT(Browse(folder, kBrowserProbe),
              HasSubstr("<title>sorted=true first=doom marked=0 fetched=0 "
                        "sections=outliers,targets,builds,deaths,encounters,damage,decks,choices,"
                        "cards,relics,upgrades,clashes</title>"));
}

/// Turns to the last page of the Clash map, and writes what it has for one move into the title.
constexpr const char* kPagingProbe = R"js(<script>
pager.selectedIndex = pager.length - 1;
pager.dispatchEvent(new Event("change"));
const rows = [...document.querySelector(".map").rows];
const shown = (row) => [...row.cells].slice(1).filter((cell) => !cell.hidden);
const row = rows.find((row) => row.cells[0].textContent.startsWith("Foe 149:"));
document.title = [...shown(rows[0]).map((card) => card.textContent.split(" power")[0]),
                  ...shown(row).map((cell) => cell.className)].slice(-shown(row).length - 3).join().replace(/(a0,)+/, "a0...,");
</script>)js";

TEST(LabCommands, TheReportGrowsInStepWithTheContentAndPagesItsMap) {
  const TempFolder folder;
  const auto report_size = [&](int count) {
    std::string cards = "cards:\n";
    std::string enemies = "enemies:\n";
    for (int at = 1; at <= count; ++at) {
      const auto blow =
          fmt::format("ticks: {}, effects: [{{action: damage, value: {}, target: enemy}}]",
                      1 + (at % 10), 100 + at);
      cards += fmt::format("  c{0}: {{name: Card {0}, {1}}}\n", at, blow);
      enemies += fmt::format(
          "  e{0}: {{name: Foe {0}, hp: 9, moves: {{hit: {{{1}}}}}, states: {{only: {{sequence: "
          "[hit]}}}}}}\n",
          at, blow);
    }
    const ProcessResult made = RunTickclash(
        {"balance", "--base-pack", SourcePath("tests/packs/pinned"), "--pack",
         folder.Write("many.yaml", cards + enemies), "--out", folder.Path("report.html")});
    EXPECT_EQ(made.status, 0) << made.err;
    return folder.Read("report.html").size();
  };
  EXPECT_LT(report_size(800), 12 * report_size(80));
  report_size(150);
  EXPECT_THAT(Browse(folder, kPagingProbe),
              HasSubstr("<title>Card 148,Card 149,Card 150,a0...,a3,a2</title>"));
}

}  // namespace
}  // namespace tickclash::test
