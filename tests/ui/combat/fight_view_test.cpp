#include <gtest/gtest.h>

#include <algorithm>

#include "combat/queries.hpp"
#include "ui/combat/effects.hpp"
#include "ui/combat/fights.hpp"
#include "ui/sketch.hpp"

namespace tickclash::ui {
namespace {

using test::ClickEach;
using test::PointAt;
using test::PressEach;

class FightScreenTest : public testing::Test {
 protected:
  void Open(std::string scenario) { screen_ = &test::OpenFight(window, std::move(scenario)); }
  const FightState& Shown() const { return screen_->view().shown(); }
  const Session& Played() const { return screen_->session(); }
  const Actor& InLineup(int index) const { return Shown().actors[index + 1]; }
  bool Heard(Sound sound) const {
    return std::count(window.sounds().begin(), window.sounds().end(), sound) > 0;
  }
  testing::AssertionResult Shows(std::string_view text) const {
    if (window.Shows(text)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "no '" << text << "' in:\n" << window.AllText();
  }

  test::TestApp window{test::FightGame()};

 private:
  SessionScreen* screen_ = nullptr;
};

TEST_F(FightScreenTest, TheFirstClickSelectsAndTheSecondPlays) {
  Open("ui_duel");
  ClickEach(window, {"Jab"});
  EXPECT_EQ(Played().position(), 0);
  ClickEach(window, {"Brute"});
  EXPECT_EQ(Shown().tick, 3);
  EXPECT_EQ(InLineup(0).hp, 27);
  ClickEach(window, {"Guard", "Guard"});
  EXPECT_EQ(TotalBlock(Shown().player()), 5);
}

TEST_F(FightScreenTest, RightClickAndEscapeCancelWithoutOpeningTheMenu) {
  Open("ui_duel");
  ClickEach(window, {"Jab"});
  window.RightClick();
  ClickEach(window, {"Brute", "Jab"});
  PressEach(window, {Key::kEscape});
  ClickEach(window, {"Brute"});
  EXPECT_EQ(window.ScreenName(), "fight");
  EXPECT_EQ(Played().position(), 0);
}

TEST_F(FightScreenTest, AnIllegalTargetOrCardSaysWhy) {
  Open("ui_pair");
  ClickEach(window, {"Jab"});
  PointAt(window, "Archer");
  EXPECT_TRUE(Shows("Out of reach"));
  ClickEach(window, {"Archer"});
  EXPECT_EQ(Played().position(), 0);
  EXPECT_TRUE(Heard(Sound::kRefuse));
  Open("ui_party");
  ClickEach(window, {"Wound", "Wound"});
  EXPECT_EQ(Played().position(), 0);
}

TEST_F(FightScreenTest, TheForecastNamesClashesAndNearMisses) {
  Open("ui_duel");
  PointAt(window, "Strike");
  EXPECT_TRUE(Shows("1 tick early"));
  PointAt(window, "Poke");
  EXPECT_TRUE(Shows("2 power short"));
  EXPECT_TRUE(Shows("58 → 46"));
  PointAt(window, "Heavy Blow");
  EXPECT_TRUE(Shows("CLASH 16 vs 12"));
  EXPECT_TRUE(Shows("Stagger"));
  EXPECT_TRUE(Shows("Unharmed"));
  ClickEach(window, {"Heavy Blow", "Brute"});
  EXPECT_TRUE(InLineup(0).IsStaggered());
  EXPECT_EQ(Shown().player().hp, 58);
  EXPECT_TRUE(Heard(Sound::kClash));
}

TEST_F(FightScreenTest, ARollShowsAsOddsAndDamageAsItsFactors) {
  Open("ui_party");
  ClickEach(window, {"Jab"});
  PointAt(window, "Rat");
  EXPECT_TRUE(Shows("0 to −"));
  EXPECT_TRUE(Shows("% hit"));
  EXPECT_TRUE(Shows("× 1.3  strength 3"));
}

TEST_F(FightScreenTest, ShiftClickPlansWithoutPlayingAndKeepsTheRestOfThePlan) {
  Open("ui_duel");
  ClickEach(window, {"Jab", "Guard", "Strike"}, true);
  EXPECT_EQ(Played().position(), 0);
  EXPECT_TRUE(Shows("Plan 3"));
  EXPECT_TRUE(Shows("58 → 51"));
  ClickEach(window, {"Jab", "Brute"});
  EXPECT_EQ(Shown().tick, 3);
  EXPECT_TRUE(Shows("Plan 2"));
  EXPECT_FALSE(window.Shows("Plan 3"));
  PressEach(window, {Key::kEscape});
  EXPECT_FALSE(window.Shows("Plan 1"));
}

TEST_F(FightScreenTest, PlanningNeedsNeitherBothHandsNorTheMouse) {
  Open("ui_duel");
  ClickEach(window, {"Plan", "Jab", "Guard"});
  EXPECT_TRUE(Shows("Plan 2"));
  PressEach(window, {Key::kEscape, Key{'1'}, Key{'p'}});
  window.Press(Key{'2'}, true);
  window.Settle();
  EXPECT_TRUE(Shows("Plan 2"));
  EXPECT_EQ(Played().position(), 0);
}

TEST_F(FightScreenTest, OneKeyOrClickPlaysAWholePlanInOrder) {
  for (const Key key : {Key::kNone, Key::kEnter, Key{'g'}, Key::kPadRightTrigger}) {
    Open("ui_duel");
    window.Press(Key{'2'}, true);
    window.Press(Key{'1'}, true);
    key == Key::kNone ? ClickEach(window, {"Play the plan"}) : PressEach(window, {key});
    ASSERT_EQ(Played().position(), 2);
    EXPECT_EQ(Played().DescribeChoice(0), "Guard");
    EXPECT_EQ(Played().DescribeChoice(1), "Jab at Brute");
  }
}

TEST_F(FightScreenTest, APlanWaitsWhenSomethingUnforeseenHappens) {
  Open("ui_party");
  ClickEach(window, {"Heavy Blow", "Jab"}, true);
  window.Click("Play the plan");
  for (int frame = 0; frame < 600 && !window.Shows("The plan waits"); ++frame) window.Step();
  EXPECT_TRUE(Shows("The plan waits"));
  window.Settle();
  EXPECT_EQ(Played().position(), 1);
  EXPECT_TRUE(Shows("Plan 1"));
}

TEST_F(FightScreenTest, ACardIsDraggedToItsTargetOrOutOfTheHandOrBack) {
  Open("ui_pair");
  const auto drag = [&](std::string_view card, std::string_view onto) {
    window.Drag(window.Find(card)->rect.Center(), window.Find(onto)->rect.Center());
    window.Settle();
  };
  drag("Guard", "Strike");
  drag("Jab", "Archer");
  EXPECT_EQ(Played().position(), 0);
  drag("Jab", "Brute");
  drag("Guard", "Archer");
  ASSERT_EQ(Played().position(), 2);
  EXPECT_EQ(Played().DescribeChoice(0), "Jab at Brute");
  EXPECT_EQ(Played().DescribeChoice(1), "Guard");
}

TEST_F(FightScreenTest, FastForwardIsRemembered) {
  Open("ui_duel");
  PressEach(window, {Key{'f'}});
  std::vector<std::string> problems;
  EXPECT_TRUE(LoadSettings(window.data().Path(), problems).fast_forward);
  Open("ui_duel");
  PressEach(window, {Key{'3'}});
  window.Press(Key::kEnter);
  window.Wait(0.25);
  EXPECT_EQ(Shown().tick, 7);
}

TEST_F(FightScreenTest, TheLogSurvivesARewindAndItsKeyClosesIt) {
  test::OpenOnBench(window, "ui_duel", BenchScreen::Mode::kSandbox);
  PressEach(window, {Key{'x'}, Key{'x'}, Key{'z'}, Key{'l'}});
  EXPECT_TRUE(Shows("Heavy Blow"));
  EXPECT_FALSE(window.Shows("Jab"));
  PressEach(window, {Key{'l'}});
  EXPECT_EQ(window.ScreenName(), "bench");
}

TEST_F(FightScreenTest, DigitsSelectArrowsAimAndEnterPlays) {
  Open("ui_party");
  PressEach(window, {Key{'1'}, Key::kRight, Key::kRight, Key::kEnter});
  ASSERT_EQ(Played().position(), 1);
  EXPECT_EQ(Played().commands()[0], Command::Play(0, ActorId::InLineup(2)));
  PressEach(window, {Key{'1'}, Key::kRight, Key::kEnter});
  EXPECT_EQ(InLineup(3).hp, 16);
  PressEach(window, {Key{'s'}, Key::kEnter});
  EXPECT_TRUE(Played().commands().back().IsSkip());
}

TEST_F(FightScreenTest, ACardThatPicksACardAsksWhich) {
  Open("ui_party");
  ClickEach(window, {"Purge"});
  EXPECT_TRUE(Shows("Pick a card for Purge"));
  ClickEach(window, {"Wound"});
  ASSERT_EQ(Shown().piles.exhausted().size(), 1U);
  EXPECT_EQ(Shown().content->cards[Shown().piles.exhausted()[0].def].name, "Wound");
  Open("ui_party");
  PressEach(window, {Key{'3'}, Key::kRight, Key::kEnter});
  EXPECT_EQ(Played().commands()[0], Command::Play(2, {}, 1));
}

TEST_F(FightScreenTest, TheDrawPileIsShownSorted) {
  Open("ui_duel");
  PressEach(window, {Key{'q'}});
  std::vector<std::string> labels;
  for (const WidgetInfo& widget : window.app().widgets()) labels.push_back(widget.label);
  labels.resize(3);
  EXPECT_EQ(labels, (std::vector<std::string>{"Jab", "Sweep", "Heavy Blow"}));
}

TEST_F(FightScreenTest, PointingAtAnActorOrAMoveExplainsIt) {
  Open("ui_party");
  PointAt(window, "Caller");
  for (const char* fact : {"Elite", "Health 60 of 60", "Morale 7", "Factions monsters"})
    EXPECT_TRUE(Shows(fact));
  PointAt(window, "Move: Rat");
  EXPECT_TRUE(Shows("Lands in 7 ticks"));
}

TEST_F(FightScreenTest, TheHintSelectsButDoesNotPlay) {
  Open("ui_duel");
  PressEach(window, {Key{'h'}});
  EXPECT_TRUE(Shows("Enter plays"));
  EXPECT_EQ(Played().position(), 0);
  PressEach(window, {Key::kEnter});
  EXPECT_EQ(Played().position(), 1);
}

TEST_F(FightScreenTest, TicksPassAtAFixedStepWhateverTheFrameRate) {
  for (const int frames : {7, 20, 200}) {
    Open("ui_duel");
    PressEach(window, {Key{'3'}});
    window.Press(Key::kEnter);
    for (int frame = 0; frame < frames; ++frame) window.Step(0.65 / frames);
    EXPECT_EQ(Shown().tick, 6) << frames;
    EXPECT_TRUE(Shows("RUNNING"));
  }
}

TEST_F(FightScreenTest, SpeedingUpAndSkippingChangeNoResult) {
  Open("ui_party");
  PressEach(window, {Key{'f'}, Key{'5'}});
  window.Press(Key::kEnter);
  window.Wait(0.1);
  EXPECT_GE(Shown().tick, 2);
  window.Press(Key::kSpace);
  EXPECT_TRUE(Shows("PAUSED"));
  EXPECT_EQ(Shown(), Played().fight().state());
}

TEST_F(FightScreenTest, NoCardOfACrowdedHandCoversItsNeighboursName) {
  for (const int size : {7, 8, 10}) {
    window.app().SetGame(test::FightGame({"rules.hand_size=" + std::to_string(size)}));
    Open("ui_crowd");
    ASSERT_EQ(Shown().hand.size(), size);
    const auto& texts = window.app().canvas().texts();
    const auto name = std::find_if(texts.begin(), texts.end(),
                                   [](const DrawnText& text) { return text.text == "Heavy Blow"; });
    ASSERT_NE(name, texts.end());
    // Text is recorded on the card at its lifted size, 180 wide; the widget is the part in sight.
    const Rect seen = window.Find("Heavy Blow")->rect;
    const double scale = 0.7;
    const double middle = seen.x + (90 * scale);
    EXPECT_LE(middle + ((name->ink.Right() - middle) * scale), seen.Right()) << size;
  }
}

TEST_F(FightScreenTest, VictoryAndDefeatAreShownAndLeadOn) {
  Open("ui_duel");
  ClickEach(window, {"Heavy Blow", "Brute", "Heavy Blow", "Brute"});
  EXPECT_TRUE(Shows("Victory"));
  ClickEach(window, {"Fight again"});
  EXPECT_EQ(Shown().tick, 0);
  Open("ui_doomed");
  ClickEach(window, {"Skip", "Skip"});
  EXPECT_TRUE(Shows("slain by Brute"));
  EXPECT_TRUE(Heard(Sound::kDefeat));
}

TEST(FloatingWordsTest, NewOnesNeverPushOthersIntoAnOldOne) {
  combat::Effects effects;
  test::Sketch window([&](Ui& ui) {
    effects.Advance(ui, ui.dt());
    effects.Draw(ui);
  });
  for (const double wait : {0.3, 0.35, 0.1}) {
    effects.Float({{"Word"}}, {600, 400}, 30);
    window.Wait(wait);
  }
  const std::vector<DrawnText>& words = window.app().canvas().texts();
  ASSERT_EQ(words.size(), 3U);
  EXPECT_LE(words[0].ink.Bottom(), words[1].ink.y);
  EXPECT_LE(words[1].ink.Bottom(), words[2].ink.y);
}

}  // namespace
}  // namespace tickclash::ui
