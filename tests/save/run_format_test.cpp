#include <gmock/gmock.h>

#include <set>

#include "io/save/formats.hpp"
#include "io/yaml/text.hpp"
#include "run/custom.hpp"
#include "run/invariants.hpp"
#include "support/runs.hpp"

namespace tickclash::test {
namespace {

using io::SaveProblem;
using testing::HasSubstr;

io::OpenedRun Reopen(const Game& game, const RunManager& run) {
  return io::ReadRun(game, "run.yaml", io::WriteRun(run, 7));
}

/// A fight in which the player has struck and been hurt.
RunManager RunInMidFight(const Game& game) {
  return FindRun(game, [](const RunManager& run) {
    return run.phase() == Phase::kFight && run.fight()->commands.size() >= 4 &&
           run.fight()->combat.state().player().hp < run.state().hp &&
           io::WriteRun(run, 0).find("play: strike,") != std::string::npos;
  });
}

void PlayWithReloads(const Game& game, RunSetup setup, std::set<Phase>& phases) {
  Random random(setup.seed);
  RunManager unbroken(game, std::move(setup));
  RunManager reloaded = unbroken;
  while (!unbroken.over()) {
    const RunCommand command = RandomCommand(unbroken, random);
    RunLog told;
    RunLog retold;
    unbroken.Apply(command, &told);
    ASSERT_EQ(reloaded.Apply(command, &retold), RunRefusal::kNone);
    ASSERT_TRUE(told == retold);

    const io::OpenedRun opened = Reopen(game, reloaded);
    ASSERT_TRUE(opened.run) << opened.problem->message;
    ASSERT_FALSE(opened.fight_restarted);
    reloaded = *opened.run;
    ASSERT_TRUE(reloaded.state() == unbroken.state()) << io::WriteRun(unbroken, 0);
    phases.insert(unbroken.phase());
    if (unbroken.phase() != Phase::kFight) continue;
    ASSERT_TRUE(reloaded.fight()->combat.state() == unbroken.fight()->combat.state());
  }
}

TEST(RunSave, DrawnOptionsModifiersAndTheChronicleAreSavedAfterEveryChoice) {
  const auto game = LoadVariedGame({"enemies.thug.hp=3", "enemies.ogre.hp=4", "enemies.warden.hp=6",
                                    "acts.foundry.map.fixed={3: arena}"});
  RunSetup setup = DailySetup(*game, "2030-01-02");
  setup.modifiers = {game->run.custom_modifiers.Find("rich")};
  setup.chronicled = true;
  std::set<Phase> phases;
  PlayWithReloads(*game, setup, phases);
  EXPECT_THAT(phases, testing::IsSupersetOf({Phase::kChoose, Phase::kArena, Phase::kOver}));
}

TEST(RunSave, ATamperIsKeptByNameAndMissedIfItIsGone) {
  const auto game = LoadVariedGame();
  const RunManager run = FindRun(
      *game, [](const RunManager& now) { return now.state().room.bout.tampering.has_value(); });
  EXPECT_TRUE(Reopen(*game, run).run->state() == run.state());
  const io::OpenedRun opened = Reopen(*LoadVariedGame({"arena.wager.tampers=[]"}), run);
  ASSERT_TRUE(opened.problem);
  EXPECT_THAT(opened.problem->message, HasSubstr("Arena tamper"));
}

TEST(RunSave, AProfileKeepsWhatTheSummaryShowsAndRefusesARaggedHealthTable) {
  const auto game = LoadVariedGame();
  RunSetup setup = DailySetup(*game, "2030-01-02");
  setup.chronicled = true;
  RunManager run(*game, setup);
  for (Random random(1); !run.over();) run.Apply(RandomCommand(run, random));
  run.NoteAssists({.hint = true, .undo = true});
  Profile profile{.best_won = {{"a/b/c", 4}}};
  RecordRun(profile, *game, run.state(), 1, "2030-01-03");
  ASSERT_FALSE(profile.history[0].best_cards.empty() || profile.history[0].score.empty());
  const std::string text = io::WriteProfile(profile);
  EXPECT_TRUE(io::ReadProfile("profile.yaml", text).profile == profile) << text;
  const io::OpenedProfile ragged =
      io::ReadProfile("profile.yaml", io::ReplaceAll(text, "floor: [0, ", "floor: ["));
  ASSERT_TRUE(ragged.problem) << text;
  EXPECT_THAT(ragged.problem->message, HasSubstr("differ in length"));
}

TEST(RunSave, QuestionsItemsAndMarksAreSavedAfterEveryChoice) {
  const auto game = GameOf(
      io::Load({.base_folder = SmallRunPack(),
                .packs = {SourcePath("tests/packs/run_language.yaml")},
                .settings = {"enemies.thug.hp=6", "enemies.ogre.hp=9", "enemies.warden.hp=12"}}));
  std::set<Phase> phases;
  for (Seed seed = 0; seed < 2; ++seed)
    PlayWithReloads(*game, {game->run.builds[seed], seed}, phases);
  EXPECT_THAT(phases, testing::IsSupersetOf({Phase::kChoose, Phase::kPickCard, Phase::kReward}));
  for (Seed seed = 0; seed < 30; ++seed) {
    Random random(seed);
    RunManager run(*game, {game->run.builds.front(), seed});
    RunAuditor auditor(run);
    while (!run.over()) ASSERT_EQ(auditor.Apply(run, RandomCommand(run, random)), "") << seed;
  }
}

TEST(RunSave, WithTheSameContentAFightIsCheckedWhole) {
  const auto game = LoadRunGame();
  std::string text = io::WriteRun(RunInMidFight(*game), 0);
  char& digit = text[text.find_first_not_of("0123456789", text.find("digest: ") + 8) - 1];
  digit = digit == '0' ? '1' : '0';
  EXPECT_TRUE(io::ReadRun(*game, "run.yaml", text).fight_restarted);
  EXPECT_FALSE(io::ReadRun(*LoadRunGame("", {"rules.run.starting_gold=1"}), "run.yaml", text)
                   .fight_restarted);
}

TEST(RunSave, TheSecondRatIsFoundUnderEitherName) {
  const auto game = LoadRunGame("enemies: {rat_2: {extends: rat}}");
  const RunManager run = FindRun(*game, [&](const RunManager& each) {
    return each.phase() == Phase::kFight &&
           io::WriteRun(each, 0).find("target: rat__2") != std::string::npos;
  });
  std::string text = io::ReplaceAll(io::WriteRun(run, 0), "rat__2", "rat_2");
  EXPECT_FALSE(Reopen(*game, run).fight_restarted);
  const std::size_t digest = text.find("  digest: ");
  text.erase(digest, text.find('\n', digest) + 1 - digest);
  const io::OpenedRun opened =
      io::ReadRun(*game, "run.yaml", io::ReplaceAll(text, "version: 2", "version: 1"));
  ASSERT_TRUE(opened.run) << opened.problem->message;
  EXPECT_TRUE(opened.run->fight()->combat.state() == run.fight()->combat.state());
}

TEST(RunSave, LoadingAfterEveryChoiceEqualsNeverStopping) {
  // Short fights leave the time for every other kind of room.
  const auto game =
      LoadRunGame("", {"enemies.thug.hp=6", "enemies.ogre.hp=9", "enemies.warden.hp=12"});
  std::set<Phase> phases;
  for (Seed seed = 0; seed < 9; ++seed) {
    const std::vector<UnlockId> locked =
        seed % 3 == 0 ? game->run.unlocks.ids() : std::vector<UnlockId>{};
    PlayWithReloads(
        *game, {game->run.builds[seed * 2], seed, 1 + static_cast<int>(seed % 3), locked}, phases);
  }
  EXPECT_EQ(phases.size(), static_cast<std::size_t>(Phase::kOver) + 1);
}

TEST(RunSave, NamesContentByIdSoNewEntriesDoNotDisturbIt) {
  const auto before = LoadRunGame();
  const RunManager run = RunInMidFight(*before);
  // Loaded first, these move every card and actor to another index.
  const auto after =
      GameOf(io::Load({.packs = {SourcePath("tests/save/earlier_entries.yaml"), SmallRunPack()}}));
  ASSERT_NE(before->content.cards.Find("strike"), after->content.cards.Find("strike"));
  const io::OpenedRun opened = Reopen(*after, run);
  ASSERT_TRUE(opened.run);
  EXPECT_FALSE(opened.fight_restarted);
  EXPECT_EQ(opened.key, 7U);
  const auto past_packs = [](const std::string& text) {
    return text.substr(text.find("\nbuild:"));
  };
  EXPECT_EQ(past_packs(io::WriteRun(*opened.run, 7)), past_packs(io::WriteRun(run, 7)));
}

TEST(RunSave, AFightThatNoLongerReplaysRestarts) {
  const auto before = LoadRunGame();
  const RunManager run = RunInMidFight(*before);
  for (const char* change :
       {"cards: {strike: {extends: strike, ticks: 5}}", "cards: {strike: {unplayable: true}}",
        "cards: {strike: {ticks: 6, effects: [{action: damage, value: 99, target: "
        "all_enemies}]}}"}) {
    const auto after = LoadRunGame(change);
    const io::OpenedRun opened = Reopen(*after, run);
    ASSERT_TRUE(opened.run) << change;
    EXPECT_TRUE(opened.fight_restarted) << change;
    ASSERT_EQ(opened.run->phase(), Phase::kFight);
    EXPECT_EQ(opened.run->fight()->combat.state().tick, 0);
    EXPECT_EQ(opened.run->fight()->combat.state().player().hp, run.state().hp);
  }
}

TEST(RunSave, RetuningRerollsNeitherTheMapNorTheShop) {
  const auto before = LoadRunGame();
  const RunManager run = RunInPhase(*before, Phase::kShop);
  const auto after = LoadRunGame("", {"acts.cellar.map.floors=9", "rules.run.shop.cards=1",
                                      "classes.strength.max_hp_range=[10, 20]"});
  const io::OpenedRun opened = Reopen(*after, run);
  ASSERT_TRUE(opened.run);
  EXPECT_TRUE(opened.run->state().map == run.state().map);
  EXPECT_TRUE(opened.run->state().room == run.state().room);
  EXPECT_EQ(opened.run->state().max_hp, 20);
  EXPECT_THAT(opened.losses, testing::Contains(testing::StartsWith("Maximum health would go")));
}

TEST(RunSave, EveryMissingIdIsNamed) {
  const auto game = LoadRunGame();
  std::string text = io::WriteRun(RunInMidFight(*game), 1);
  text = io::ReplaceAll(io::ReplaceAll(text, "guard", "parry"), "thick_skin", "thin_skin");
  const io::OpenedRun opened = io::ReadRun(*game, "run.yaml", text);
  ASSERT_TRUE(opened.problem);
  EXPECT_EQ(opened.problem->kind, SaveProblem::Kind::kMissingContent);
  EXPECT_EQ(opened.problem->message,
            "The saved run needs content that is not loaded: card 'parry', relic 'thin_skin' "
            "(run.yaml).");
}

TEST(RunSave, ContentThatLiesInThePastMayGo) {
  const auto game = LoadRunGame();
  const RunManager run =
      FindRun(*game, [](const RunManager& one) { return one.phase() == Phase::kMap; });
  ASSERT_TRUE(run.state().room.event);
  const std::string text = io::ReplaceAll(io::WriteRun(run, 1), "gift", "gone");
  const io::OpenedRun opened = io::ReadRun(*game, "run.yaml", text);
  ASSERT_TRUE(opened.run);
  EXPECT_EQ(opened.run->phase(), Phase::kMap);
}

TEST(RunSave, ANewerVersionIsToldFromDamage) {
  const auto game = LoadRunGame();
  const io::OpenedRun opened = io::ReadRun(*game, "run.yaml", "version: 99\nall: different\n");
  ASSERT_TRUE(opened.problem);
  EXPECT_EQ(opened.problem->kind, SaveProblem::Kind::kNewer);
}

TEST(RunSave, AFileCutOffAnywhereIsDamaged) {
  const auto game = LoadRunGame();
  const std::string text = io::WriteRun(RunInMidFight(*game), 1);
  for (std::size_t size = 0; size + 1 < text.size(); ++size) {
    if (size > 0 && text[size - 1] != '\n' && size % 37 != 0) continue;
    const io::OpenedRun opened = io::ReadRun(*game, "run.yaml", text.substr(0, size));
    ASSERT_TRUE(opened.problem) << size;
    EXPECT_EQ(opened.problem->kind, SaveProblem::Kind::kDamaged) << size;
  }
}

TEST(RunSave, DamageIsLocated) {
  const auto game = LoadRunGame();
  const std::string text = io::WriteRun(RunInMidFight(*game), 1);
  const auto message = [&](std::string_view from, std::string_view to) {
    return io::ReadRun(*game, "run.yaml", io::ReplaceAll(text, from, to)).problem.value().message;
  };
  EXPECT_THAT(message("difficulty: 1", "difficulty: hard"), HasSubstr("run.yaml:7:13: "));
  EXPECT_THAT(message("end: here", "glod: 5\nend: here"), HasSubstr("unknown key 'glod'"));
  EXPECT_THAT(message("stage: fight", "stage: open"),
              HasSubstr("the room cannot be at that stage"));
}

TEST(RunSave, WhateverStillOpensAfterLosingALineOrADigitCanBePlayedOut) {
  const auto game = LoadRunGame();
  Random random(1);
  int opened_count = 0;
  for (const Phase phase : {Phase::kFight, Phase::kDeploy, Phase::kReward, Phase::kPickCard,
                            Phase::kEvent, Phase::kShop, Phase::kArena}) {
    const std::string text = io::WriteRun(RunInPhase(*game, phase), 1);
    for (int attempt = 0; attempt < 40; ++attempt) {
      std::string spoilt = text;
      const std::size_t at = random.Below(static_cast<int>(text.find("\nmap:")));
      if (attempt % 2 == 0) {
        spoilt[text.find_first_of("0123456789", at)] = static_cast<char>('0' + random.Below(10));
      } else {
        const std::size_t line = text.find('\n', at);
        spoilt.erase(line, text.find('\n', line + 1) - line);
      }
      io::OpenedRun opened = io::ReadRun(*game, "run.yaml", spoilt);
      if (!opened.run) continue;
      ++opened_count;
      RunAuditor auditor(*opened.run);
      while (!opened.run->over()) {
        ASSERT_EQ(auditor.Apply(*opened.run, RandomCommand(*opened.run, random)), "") << spoilt;
      }
    }
  }
  EXPECT_GT(opened_count, 50);
}

}  // namespace
}  // namespace tickclash::test
