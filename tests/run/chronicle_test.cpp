#include "run/corridor.hpp"
#include "run/profile.hpp"
#include "run/undo.hpp"

namespace tickclash::test {
namespace {

constexpr const char* kCrediting = R"(
statuses:
  rot: {triggers: [{when: interval, every: 4, effects: [{action: lose_hp, value: 3}]}]}
cards:
  taint: {ticks: 1, effects: [{action: apply, status: rot, target: enemy}]}
  whistle: {ticks: 1, effects: [{action: summon, actor: squire}]}
  wait: {ticks: 6, effects: [{action: block, value: 2}]}
enemies:
  rat:
    hp: 24
    moves: {call: {ticks: 999, effects: []}}
    states: {idle: {sequence: [call]}}
encounters: {rats: {lineup: [rat]}}
)";

/// The cards' work once this card has been played, and then the other until the fight is over.
std::vector<CardAtWork> WorkOf(Corridor& run, const char* first, const char* then) {
  const Table<CardDef>& cards = run.game->content.cards;
  run.Edit([&](RunState& state) {
    state.setup.chronicled = true;
    state.deck = {cards.Find(first), cards.Find(then), cards.Find(then)};
  });
  run.Enter();
  for (const char* wanted = first; run.run.phase() == Phase::kFight; wanted = then) {
    const FightState& fight = run.run.fight()->combat.state();
    const std::vector<RunCommand> legal = run.run.LegalCommands();
    run.Do(*std::ranges::find_if(legal, [&](RunCommand command) {
      return command.fight.card != kNoCard &&
             fight.hand[command.fight.card].def == cards.Find(wanted);
    }));
  }
  return BestCards(run.state(), 5);
}

TEST(Chronicles, AnUpgradeCountsWithItsCard) {
  Corridor run("1: fight", kCrediting);
  const std::vector<CardAtWork> work = WorkOf(run, "strike+", "strike");
  ASSERT_EQ(work.size(), 1U);
  EXPECT_EQ(work[0].card, run.game->content.cards.Find("strike"));
  EXPECT_EQ(work[0].work.plays, std::ssize(run.run.fight()->commands));
  EXPECT_EQ(work[0].work.damage, 24);
}

TEST(Chronicles, WhatAStatusOrASummonDoesGoesToTheCardBehindIt) {
  for (const char* card : {"taint", "whistle"}) {
    Corridor run("1: fight", kCrediting);
    const std::vector<CardAtWork> work = WorkOf(run, card, "wait");
    ASSERT_EQ(work.size(), 2U) << card;
    EXPECT_EQ(work[0],
              (CardAtWork{run.game->content.cards.Find(card), {.plays = 1, .damage = 24}}));
    EXPECT_EQ(work[1].work.damage, 0);
    EXPECT_GT(work[1].work.block, 0);
  }
}

TEST(Chronicles, KeepHealthByRoomAndWhatWasMetAndChangeNoRule) {
  const auto game =
      LoadVariedGame({"enemies.thug.hp=6", "enemies.ogre.hp=9", "enemies.warden.hp=12"});
  RunManager plain(*game, {game->run.builds[0], 3});
  RunManager run(*game, {.build = game->run.builds[0], .seed = 3, .chronicled = true});
  Random random(3);
  std::vector<int> on_leaving;
  while (!run.over()) {
    const RunCommand command = RandomCommand(run, random);
    if (command.kind == RunCommand::Kind::kTravel) on_leaving.push_back(run.state().hp);
    run.Apply(command);
    plain.Apply(command);
  }
  RunState stripped = run.state();
  stripped.chronicle = {};
  stripped.setup.chronicled = false;
  EXPECT_TRUE(stripped == plain.state());

  Profile profile;
  RecordRun(profile, *game, run.state(), 1, "");
  const std::vector<HealthPoint>& health = profile.history[0].health;
  ASSERT_GT(health.back().act, 1);
  EXPECT_EQ(std::ssize(health), run.state().tally.floors + health.back().act);
  EXPECT_EQ(health.back().hp, run.state().hp);
  std::vector<int> before_bosses;
  for (const HealthPoint& point : std::span(health).first(health.size() - 1)) {
    if (point.room != RoomKind::kBoss) before_bosses.push_back(point.hp);
  }
  EXPECT_EQ(before_bosses, on_leaving);
  EXPECT_THAT(profile.met.enemies, testing::IsSupersetOf({"rat", "warden"}));
  EXPECT_THAT(profile.met.enemies, testing::Not(testing::Contains("squire")));
  // Both were offered, though only one could be taken.
  EXPECT_THAT(profile.met.relics, testing::IsSupersetOf({"thick_skin", "crown", "heart"}));
}

TEST(Undo, GoesBackOverChoicesThatShowedNothingAndMarksTheRun) {
  Corridor corridor("1: shop, 2: rest");
  corridor.Enter();
  RunManager& run = corridor.run;
  RunState arrived = run.state();
  RunUndo undo;
  for (const RunCommand command :
       {RunCommand::Buy(0), RunCommand::Continue(), RunCommand::Travel(0), RunCommand::Choose(1),
        RunCommand::PickCard(0)})
    ASSERT_EQ(undo.Apply(run, command), RunRefusal::kNone);
  EXPECT_NE(undo.Apply(run, RunCommand::Buy(0)), RunRefusal::kNone);
  run.NoteAssists({.hint = true});
  int undone = 0;
  while (undo.Undo(run)) ++undone;
  EXPECT_EQ(undone, 5);
  arrived.assists = {.hint = true, .undo = true};
  EXPECT_TRUE(run.state() == arrived);
}

bool CanUndoChoice(const std::string& keys) {
  Corridor corridor = Corridor::AtEvent("choices: [{label: A, " + keys + "}]");
  RunUndo undo;
  undo.Apply(corridor.run, RunCommand::Choose(0));
  return undo.CanUndo();
}

TEST(Undo, StopsAtARollACardAHandOrASecret) {
  EXPECT_TRUE(CanUndoChoice("effects: {action: gain_gold}"));
  EXPECT_FALSE(CanUndoChoice("effects: {action: gain_gold}, hint: Who knows."));
  EXPECT_FALSE(CanUndoChoice("effects: {action: gain_gold, value: roll(1..6)}"));
  EXPECT_FALSE(CanUndoChoice("effects: {action: offer_cards}"));
  EXPECT_FALSE(CanUndoChoice("effects: {action: lose_hp, value: 999}"));
  EXPECT_FALSE(CanUndoChoice("outcomes: [{text: Heads.}, {text: Tails.}]"));
  EXPECT_FALSE(CanUndoChoice("fight: rat"));
}

TEST(Undo, IsNeverOfferedForAStepWhoseResultDependsOnTheSeed) {
  const auto game =
      LoadVariedGame({"enemies.thug.hp=6", "enemies.ogre.hp=9", "enemies.warden.hp=12"});
  int undoable = 0;
  for (Seed seed = 0; seed < 40; ++seed) {
    RunManager run(*game, {game->run.builds[seed % 18], seed});
    Random random(seed);
    while (!run.over()) {
      const RunCommand command = RandomCommand(run, random);
      RunState reseeded = run.state();
      RunUndo undo;
      undo.Apply(run, command);
      if (!undo.CanUndo()) continue;
      ++undoable;
      reseeded.setup.seed = seed + 1000;
      RunManager other = RunManager::Resume(*game, reseeded);
      other.Apply(command);
      reseeded = other.state();
      reseeded.setup.seed = seed;
      ASSERT_TRUE(reseeded == run.state()) << "seed " << seed;
    }
  }
  EXPECT_GT(undoable, 200);
}

}  // namespace
}  // namespace tickclash::test
