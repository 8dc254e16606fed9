#include <gmock/gmock.h>

#include "combat/legality.hpp"
#include "review/remark.hpp"
#include "support/runs.hpp"

namespace tickclash::test {
namespace {

std::vector<review::Finding> Reviewed(const Game& game, std::vector<review::Decision> decisions) {
  review::Review review(game.content, std::move(decisions));
  for (double progress = 0; !review.done(); progress = review.progress()) {
    review.Step();
    EXPECT_GE(review.progress(), progress);
  }
  return review.findings();
}

/// The player holds one of each card, and a brute's blow for 20 lands on the second tick.
std::shared_ptr<const Game> BruteGame(const std::string& cards) {
  return LoadGame("cards: {" + cards + R"(}
enemies:
  brute:
    hp: 10
    moves: {maul: {ticks: 2, effects: [{action: damage, value: 20, target: enemy}]}}
    states: {mad: {sequence: [maul]}}
scenarios:
  brawl: {player: {hp: 100, deck: [first, second]}, lineup: [brute]}
)");
}

/// That of playing `card` as the fight begins.
review::Decision Opening(const Game& game, const char* card, Seed seed = 1) {
  const CombatManager fight(game.content, game.content.scenarios.begin()->setup, seed);
  int place = 0;
  while (game.content.cards[fight.state().hand[place].def].id != card) ++place;
  const int number = static_cast<int>(seed);
  return {number, number, DefaultCommand(fight.state(), place), [fight] { return fight; }};
}

TEST(Review, FindsABlunderAndWhatItCost) {
  const auto game = BruteGame(
      "first: {ticks: 1, effects: [{action: damage, value: 50, target: enemy}]},"
      "second: {ticks: 3, effects: [{action: damage, value: 50, target: enemy}]}");
  EXPECT_THAT(Reviewed(*game, {Opening(*game, "first")}), testing::IsEmpty());
  const std::vector<review::Finding> findings = Reviewed(*game, {Opening(*game, "second")});
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0].better, Opening(*game, "first").played);
  EXPECT_EQ(findings[0].as_planned, (review::Prospect{100, 1}));
  EXPECT_EQ(findings[0].as_played, (review::Prospect{80, 1}));
}

TEST(Review, TakesNeitherBadLuckNorNoiseForABlunder) {
  // The two are equally good, but roll apart, and each roll is worth 20 health.
  const auto game = BruteGame(
      "first: {ticks: 1, effects: [{condition: roll(1..2) == 1, action: damage, value: 50, target: "
      "enemy}]}, second: {ticks: 1, effects: [{condition: roll(1..2) == 2, action: damage, value: "
      "50, target: enemy}]}");
  std::vector<review::Decision> decisions;
  int unlucky = 0;
  for (Seed seed = 1; seed <= 300; ++seed) {
    const review::Decision& decision = decisions.emplace_back(Opening(*game, "second", seed));
    CombatManager real = decision.position();
    real.Play(decision.played);
    unlucky += real.over() ? 0 : 1;
  }
  ASSERT_GT(unlucky, 100);
  EXPECT_THAT(Reviewed(*game, decisions), testing::IsEmpty());
}

TEST(Review, OwesNothingToWhatWasHidden) {
  const auto game = LoadRunGame({}, {"enemies.thug.moves.club.effects.0.value=14"});
  const RunSetup setup{game->run.builds[0], 2};
  std::vector<RunCommand> commands;
  RunManager run(*game, setup);
  for (Random random(1); !run.over();) run.Apply(commands.emplace_back(RandomCommand(run, random)));
  const io::RetracedRun retraced =
      io::Retrace(*game, io::RecordOfBot(*game, setup, "random", commands));
  const std::vector<review::Decision> real = review::DecisionsOf(retraced);
  std::vector<review::Decision> other = real;
  for (review::Decision& decision : other) {
    decision.position = [position = decision.position] {
      CombatManager fight = position();
      fight.ResampleHidden(12345);
      return fight;
    };
  }
  const std::vector<review::Finding> findings = Reviewed(*game, real);
  ASSERT_FALSE(findings.empty());
  EXPECT_TRUE(Reviewed(*game, other) == findings);
  const RunManager there = retraced.After(findings[0].choice);
  EXPECT_EQ(there.Check(RunCommand::Fight(findings[0].better)), RunRefusal::kNone);
}

}  // namespace
}  // namespace tickclash::test
