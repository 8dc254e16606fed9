#include <gmock/gmock.h>

#include "io/pack/files.hpp"
#include "io/save/data_folder.hpp"
#include "io/save/pack_changes.hpp"
#include "support/runs.hpp"
#include "support/temp_folder.hpp"

namespace tickclash::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// It changes only numbers and flags, so every id of its runs is there without it.
constexpr const char* kGiantMod = R"(
pack: {id: giants, name: Giants, version: 1.2}
classes: {strength: {extends: strength, hp: 200, max_hp_range: [40, 300]}}
difficulties: {titanic: {level: 4}}
relics:
  thick_skin:
    extends: thick_skin
    run_triggers: [{when: pickup, effects: [{action: set_flag, flag: giant, value: 3}]}]
)";

class RunPacks : public testing::Test {
 protected:
  RunState BeginWith(const std::shared_ptr<const Game>& game) {
    io::DataFolder folder(game, temp.Path());
    folder.StartRun({game->run.builds[0], 1, game->run.TopDifficulty()});
    return folder.run()->state();
  }

  std::string Everything() const {
    std::string all;
    for (const std::string& name : io::ListFolder(temp.Path())) all += name + temp.Read(name);
    return all;
  }

  std::shared_ptr<const Game> plain = LoadRunGame();
  std::shared_ptr<const Game> modded = LoadRunGame(kGiantMod);
  TempFolder temp;
};

TEST_F(RunPacks, WithoutItsModARunWaitsUntouched) {
  const RunState begun = BeginWith(modded);
  const std::string before = Everything();
  {
    io::DataFolder folder(plain, temp.Path());
    EXPECT_EQ(folder.run(), nullptr);
    const io::SaveProblem problem = folder.problems().at(0);
    EXPECT_EQ(problem.kind, io::SaveProblem::Kind::kOtherContent);
    EXPECT_THAT(problem.message,
                AllOf(HasSubstr("Giants 1.2 is not loaded"), HasSubstr("from 200 to 90"),
                      HasSubstr("Difficulty would go from 4 to 3"), HasSubstr("forget 'giant'")));
    EXPECT_EQ(problem.packs, modded->content.packs);
    folder.SwitchPacks(modded);
    EXPECT_THAT(folder.problems(), IsEmpty());
    ASSERT_TRUE(folder.CanContinue());
    EXPECT_TRUE(folder.run()->state() == begun);
    folder.SwitchPacks(plain);
    EXPECT_FALSE(folder.CanContinue());
  }
  EXPECT_EQ(Everything(), before);
}

TEST_F(RunPacks, GoingOnWithoutTheModKeepsTheSaveAsItWas) {
  BeginWith(modded);
  const std::string save = temp.Read("run.yaml");
  io::DataFolder(plain, temp.Path()).AcceptContent();
  EXPECT_EQ(temp.Read("run.kept-1.yaml"), save);
  const io::DataFolder folder(plain, temp.Path());
  ASSERT_TRUE(folder.CanContinue());
  EXPECT_EQ(folder.run()->state().max_hp, 90);
}

TEST_F(RunPacks, ASaveThatNamesNoPacksIsNotCutDownEither) {
  BeginWith(modded);
  std::string save = temp.Read("run.yaml");
  save.erase(save.find("packs:"), save.find("build:") - save.find("packs:"));
  temp.Write("run.yaml", save);
  EXPECT_THAT(io::DataFolder(plain, temp.Path()).problems().at(0).message,
              HasSubstr("from 200 to 90"));
  EXPECT_TRUE(io::DataFolder(modded, temp.Path()).CanContinue());
}

TEST_F(RunPacks, AReloadThatWouldCutTheRunDownIsNotTakenUp) {
  BeginWith(modded);
  io::DataFolder folder(modded, temp.Path());
  folder.SetGame(plain);
  EXPECT_EQ(folder.run()->state().max_hp, 200);
  EXPECT_THAT(folder.TakeNotices(), ElementsAre(HasSubstr("earlier content")));
}

TEST_F(RunPacks, AReloadPlaysTheFightAgainAsFarAsItCan) {
  io::DataFolder folder(plain, temp.Path());
  folder.StartRun({plain->run.builds[0], 1});
  while (folder.run()->phase() != Phase::kFight) folder.Apply(folder.run()->LegalCommands().back());
  folder.Apply(RunCommand::Fight(Command::Skip()));
  const int skipped = folder.run()->fight()->combat.state().tick;
  for (const RunCommand command : folder.run()->LegalCommands()) {
    RunManager trial = *folder.run();
    trial.Apply(command);
    if (io::WriteRun(trial, 0).find("play: guard") == std::string::npos) continue;
    folder.Apply(command);
    break;
  }
  folder.SetGame(LoadRunGame("", {"cards.guard.ticks=2"}));
  EXPECT_EQ(folder.run()->fight()->commands.size(), 2U);
  EXPECT_EQ(folder.run()->fight()->combat.state().tick, skipped + 2);
  folder.SetGame(LoadRunGame("", {"cards.guard.unplayable=true"}));
  EXPECT_EQ(folder.run()->fight()->commands.size(), 1U);
  EXPECT_THAT(folder.TakeNotices(), IsEmpty());
}

TEST_F(RunPacks, ASecondCopyKeepsItsRunAcrossAChangeOfPacks) {
  const io::DataFolder first(plain, temp.Path());
  io::DataFolder second(modded, temp.Path());
  second.StartRun({modded->run.builds[0], 1});
  second.SwitchPacks(plain);
  EXPECT_FALSE(second.CanContinue());
  second.SwitchPacks(modded);
  EXPECT_TRUE(second.CanContinue());
  EXPECT_THAT(io::ListFolder(temp.Path()), ElementsAre("lock"));
}

TEST_F(RunPacks, TheHistoryNamesThem) {
  BeginWith(modded);
  io::DataFolder(modded, temp.Path()).AbandonRun();
  const RunRecord record = io::DataFolder(plain, temp.Path()).profile().history.at(0);
  EXPECT_EQ(record.packs, modded->content.packs);
  EXPECT_EQ(record.packs.at(1).name, "Giants");
}

TEST(PackChanges, EachKindIsTold) {
  const PackStamp base{"base", "base", "", 1};
  const PackStamp ice{"ice", "Ice", "1", 2};
  const PackStamp fire{"fire", "Fire", "", 3};
  const auto changes = [&](const std::vector<PackStamp>& now) {
    return io::PackChanges(std::vector{base, ice, fire}, now);
  };
  EXPECT_THAT(changes({{"base", "base", "", 9}, ice, {"renamed", "", "", 3}}), IsEmpty());
  EXPECT_THAT(changes({base, ice}), ElementsAre("Fire is not loaded."));
  EXPECT_THAT(changes({base, fire, ice}), ElementsAre(HasSubstr("another order")));
  EXPECT_THAT(changes({base, {"ice", "Ice", "2", 7}, {"fire", "Fire", "", 8}}),
              ElementsAre("Ice 1 is now version 2.", "Fire has been changed."));
  EXPECT_THAT(changes({{"moon", "Moon"}, ice, fire, {"mud", "Mud"}}),
              ElementsAre("Its base pack is base, not Moon.", "Mud was not part of it."));
}

TEST(OneClass, IsEnoughForARunThatOutlastsASecondClass) {
  const io::PackText lone{"lone.yaml", R"(
cards: {hit: {ticks: 5, effects: [{action: damage, value: 5, target: enemy}]}}
classes: {monk: {hp: 30, deck: [hit], secondary_deck: [hit], secondary_stats: {strength: 4}}}
specializations: {fist: {class: monk}})"};
  const auto game = GameOf(io::Load({.base_folder = PinnedBasePack(), .texts = {lone}}));
  ASSERT_EQ(game->run.builds.size(), 1U);
  const Build build = game->run.builds[0];
  EXPECT_EQ(BuildId(*game, build), "monk/fist");
  EXPECT_EQ(BuildName(*game, build), "fist (monk)");
  EXPECT_EQ(ParseBuild(*game, "Monk/Fist"), build);
  EXPECT_THROW(ParseBuild(*game, "monk/fist/monk"), std::invalid_argument);
  EXPECT_EQ(StartingPlayer(*game, build).deck.size(), 1U);
  EXPECT_EQ(StartingPlayer(*game, build).traits.stats[Stat::kStrength], 0);

  const auto small = LoadRunGame();
  RunState state = RunManager(*small, {small->run.builds[0], 1}).state();
  state.setup.build.secondary = state.setup.build.primary;
  EXPECT_TRUE(io::ReadRun(*small, "", io::WriteRun(RunManager::Resume(*small, state), 1)).run);
}

}  // namespace
}  // namespace tickclash::test
