#include <gmock/gmock.h>

#include "bots/bot.hpp"
#include "combat/queries.hpp"
#include "io/scenario/runner.hpp"
#include "text/rules_text.hpp"
#include "ui/combat/adviser.hpp"
#include "ui/combat/fights.hpp"
#include "ui/sandbox/guided_fight.hpp"
#include "ui/sandbox/setup_screen.hpp"

namespace tickclash::ui {
namespace {

using test::ClickEach;
using test::PointAt;
using test::PressEach;
using testing::ElementsAre;
using testing::HasSubstr;

class FightLanguage : public testing::Test {
 protected:
  void Open(std::string scenario, std::string record = {}) {
    screen = &test::OpenFight(window, std::move(scenario), std::move(record));
  }
  const FightState& Shown() const { return screen->view().shown(); }
  std::vector<std::string> Names(std::span<const Card> cards) const {
    std::vector<std::string> names;
    for (const Card card : cards) names.push_back(Shown().content->cards[card.def].name);
    return names;
  }
  testing::AssertionResult Shows(std::string_view text) const {
    if (window.Shows(text)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "no '" << text << "' in:\n" << window.AllText();
  }
  /// What is printed on the card of this name in the hand.
  std::string RulesOf(std::string_view name) {
    const auto& texts = window.app().canvas().texts();
    const auto found = std::ranges::find(texts, name, &DrawnText::text);
    return found == texts.end() ? "" : std::next(found)->text;
  }
  /// Runs until the words pass over the fight.
  testing::AssertionResult ComesToShow(std::string_view text) {
    for (int frame = 0; frame < 400 && !window.Shows(text); ++frame) window.Step();
    return Shows(text);
  }

  test::TestApp window{test::FightGame()};
  SessionScreen* screen = nullptr;
};

TEST_F(FightLanguage, SeveralCardsArePickedInAnyOrderAndNoneIsFinalUntilAllAre) {
  Open("ui_asks");
  ClickEach(window,
            {"Sift", "Sift", "Answer: Shed", "Answer: Shed", "Answer: Single Out", "Confirm"});
  EXPECT_TRUE(Shows("Sift"));
  EXPECT_TRUE(Shows(DescribeQuestion(Shown())));
  EXPECT_EQ(screen->session().position(), 1);
  ClickEach(window, {"Answer: Seek", "Confirm"});
  EXPECT_THAT(Names(Shown().piles.discard()), ElementsAre("Single Out", "Seek", "Sift"));
}

TEST_F(FightLanguage, QuestionsAreAnsweredByKeyboardAndByGamepad) {
  Open("ui_asks");
  PressEach(window, {Key{'1'}, Key::kEnter, Key{'4'}, Key{'2'}, Key::kEnter});
  EXPECT_THAT(Names(Shown().piles.discard()), ElementsAre("Single Out", "Seek", "Sift"));
  Open("ui_asks");
  PressEach(window, {Key::kPadA, Key::kPadA, Key::kPadA, Key::kPadB, Key::kPadRight, Key::kPadA,
                     Key::kPadRight, Key::kPadA, Key::kPadY});
  EXPECT_THAT(Names(Shown().piles.discard()), ElementsAre("Seek", "Fork", "Sift"));
}

TEST_F(FightLanguage, AnOptionalPickTakesFewerOrNone) {
  Open("ui_asks");
  ClickEach(window, {"Shed", "Shed", "None"});
  EXPECT_FALSE(Shown().IsAsking());
  EXPECT_TRUE(Shown().piles.exhausted().empty());
  Open("ui_asks");
  ClickEach(window, {"Shed", "Shed", "Answer: Fork", "Confirm"});
  EXPECT_FALSE(Shown().IsAsking());
  EXPECT_THAT(Names(Shown().piles.exhausted()), ElementsAre("Fork"));
}

TEST_F(FightLanguage, CardsArePickedFromAPileOrThePoolAndTheHandCanBeSeenMeanwhile) {
  Open("ui_asks");
  ClickEach(window, {"Seek", "Seek", "See my hand", "Fork"});
  EXPECT_EQ(window.Find("Answer:"), nullptr);
  ClickEach(window, {"Back to the choice", "Answer: Mend", "Answer: Mend"});
  EXPECT_THAT(Names(Shown().hand.span()), testing::Contains("Mend"));
  Open("ui_finds");
  ClickEach(window, {"Find", "Find", "Answer: Beam", "Answer: Beam"});
  EXPECT_THAT(Names(Shown().hand.span()), testing::Contains("Beam"));
}

TEST_F(FightLanguage, AModeShowsItsRealNumbersAndIsForecast) {
  Open("ui_asks");
  PointAt(window, "Fork");
  EXPECT_TRUE(Shows("Until you choose"));
  ClickEach(window, {"Fork", "Brute"});
  PointAt(window, "Answer: Hit");
  EXPECT_TRUE(Shows("Deal 9"));
  EXPECT_TRUE(Shows("−9"));
  ClickEach(window, {"Answer: Hit", "Answer: Hit"});
  EXPECT_EQ(Shown().actors[1].hp, 21);
}

TEST_F(FightLanguage, AnActorIsPickedInTheRoom) {
  Open("ui_asks");
  ClickEach(window, {"Single Out", "Single Out", "Archer", "Archer"});
  EXPECT_EQ(Shown().actors[2].hp, 10);
}

TEST_F(FightLanguage, ATriggerAndAnEnemysMoveAskToo) {
  Open("ui_extorted");
  EXPECT_TRUE(Shows("Omen"));
  ClickEach(window, {"Answer: Armor", "Confirm", "Strike", "Extorter"});
  EXPECT_EQ(Shown().tick, 2);
  EXPECT_TRUE(Shows("Extorter's Demand"));
  ClickEach(window, {"Answer: Drop a card", "Confirm", "Answer: Guard"});
  window.Click("Confirm");
  EXPECT_TRUE(ComesToShow("INTERRUPTED"));
  window.Settle();
  EXPECT_EQ(Shown().tick, 6);
  window.Click("Skip");
  EXPECT_TRUE(ComesToShow("Flees"));
  window.Settle();
  ClickEach(window, {"Run", "Run"});
  EXPECT_TRUE(Shows("Escaped"));
}

TEST_F(FightLanguage, TheHintTicksAnAnswerButDoesNotGiveIt) {
  Open("ui_asks");
  PressEach(window, {Key{'1'}, Key::kEnter, Key{'h'}});
  EXPECT_TRUE(Shows("Chosen 2"));
  PressEach(window, {Key::kEnter});
  EXPECT_EQ(Shown().piles.discard().size(), 3U);
}

TEST_F(FightLanguage, AHintThatIsCutIntoFramesIsTheSameHint) {
  Open("ui_asks");
  const Content& content = *Shown().content;
  CombatManager fight(content, content.scenarios[content.scenarios.Find("ui_asks")].setup, 1);
  const auto advice_in_frames = [&fight] {
    combat::Adviser adviser(fight);
    for (int frames = 1;; ++frames) {
      const auto advice = adviser.Think({});
      if (!advice) continue;
      EXPECT_GT(frames, 5);
      return *advice;
    }
  };
  EXPECT_THAT(advice_in_frames(), ElementsAre(bots::Hint(fight)));

  fight.Play(Command::Play(0));
  ASSERT_TRUE(fight.asking());
  const std::vector<Command> answers = advice_in_frames();
  ASSERT_EQ(answers.size(), 2U);
  for (const Command answer : answers) {
    EXPECT_EQ(answer, bots::Hint(fight));
    fight.Begin(answer);
  }
}

TEST_F(FightLanguage, APlanWaitsAtAQuestionAndFollowsItsCardsAfterIt) {
  Open("ui_asks");
  ClickEach(window, {"Sift", "Fork"}, true);
  ClickEach(window, {"Play the plan", "Answer: Shed", "Answer: Seek", "Confirm", "Play the plan"});
  EXPECT_NE(window.Find("Answer: Hide"), nullptr);
}

TEST_F(FightLanguage, AFightIsRewoundAndReloadedAtAnOpenQuestion) {
  screen = &test::OpenOnBench(window, "ui_asks", BenchScreen::Mode::kSandbox);
  PressEach(window, {Key{'x'}, Key{'x'}});
  EXPECT_TRUE(Shows("Chosen"));
  PressEach(window, {Key{'x'}, Key{'x'}, Key{'x'}});
  EXPECT_EQ(TotalBlock(Shown().player()), 6);
  PressEach(window, {Key{'z'}});
  ClickEach(window, {"Answer: Hit"});
  window.app().SetGame(test::FightGame({"statuses.ui_might.modifiers.strength=2"}));
  window.Settle();
  EXPECT_TRUE(Shows("Deal 12"));
  ClickEach(window, {"Answer: Hit", "Confirm"});
  EXPECT_EQ(Shown().actors[1].hp, 18);
}

TEST_F(FightLanguage, ALessonTakesItsAnswersInAnyOrderAndNoOthers) {
  screen = &window.Open<GuidedFight>(Session(window.app().game(), {.scenario = "ui_lesson"}));
  window.Settle();
  ClickEach(window, {"Sift", "Sift", "Answer: Fork", "Answer: Seek", "Confirm"});
  EXPECT_EQ(screen->session().position(), 1);
  EXPECT_TRUE(Shows("Answer: Single Out, Seek."));
  window.RightClick();
  ClickEach(window, {"Answer: Seek", "Answer: Single Out", "Confirm"});
  EXPECT_TRUE(Shows("Well sifted."));
}

TEST_F(FightLanguage, TheSandboxHandsOutItems) {
  window.app().SetGame(test::PicturedFightGame());
  OpenSandbox(window.app());
  window.Settle();
  ClickEach(window, {"Pick ui_brute", "Items", "Pick ui_flask", "Pick ui_salve", "Remove ui_flask",
                     "Fight"});
  EXPECT_NE(window.Find("Item: Salve"), nullptr);
  EXPECT_EQ(window.Find("Item: Flask"), nullptr);
}

TEST_F(FightLanguage, AReloadKeepsItemsAndCosts) {
  Open("ui_time");
  ClickEach(window, {"Item: Flask", "Archer", "Charge", "Cost 5", "Brute"});
  window.app().SetGame(test::FightGame({"enemies.ui_archer.hp=20"}));
  window.Settle();
  EXPECT_EQ(Shown().tick, 5);
  EXPECT_EQ(Shown().actors[2].hp, 12);
  EXPECT_EQ(screen->session().DescribeChoice(1), "Charge for 5 ticks at Brute");
}

TEST_F(FightLanguage, ARecordMadeAtAnOpenQuestionPassesAsATest) {
  const std::string record = window.data().Path("fight.yaml");
  Open("ui_asks", record);
  ClickEach(window, {"Shed", "Shed", "Answer: Sift", "Confirm", "Fork", "Brute"});
  const auto game =
      test::GameOf(io::Load({.base_folder = test::PinnedBasePack(),
                             .packs = {test::FightPack(), test::LanguagePack(), record}}));
  const ScenarioDef& recorded = game->content.scenarios[game->content.scenarios.Find("recorded")];
  EXPECT_TRUE(io::RunScenario(game->content, recorded).empty());
  Session replayed(game, {.scenario = "recorded"}, true);
  replayed.GoTo(replayed.length());
  EXPECT_TRUE(replayed.fight().asking());
  EXPECT_EQ(Fingerprint(replayed.fight().state()), Fingerprint(Shown()));
}

TEST_F(FightLanguage, ACostStartsWhereItClashesAndIsChangedByAnyHand) {
  const auto played_for = [&](const std::function<void()>& choose) {
    Open("ui_time");
    choose();
    return screen->session().position() == 1 ? Shown().tick : 0;
  };
  EXPECT_EQ(played_for([&] { ClickEach(window, {"Charge", "Brute"}); }), 10);
  EXPECT_EQ(played_for([&] { ClickEach(window, {"Charge", "Cost 4", "More ticks", "Brute"}); }), 5);
  EXPECT_EQ(
      played_for([&] { PressEach(window, {Key{'1'}, Key::kUp, Key::kUp, Key::kUp, Key::kEnter}); }),
      12);
  EXPECT_EQ(played_for([&] { PressEach(window, {Key::kPadA, Key::kPadDown, Key::kPadA}); }), 9);
  Open("ui_time");
  ClickEach(window, {"Charge"});
  EXPECT_TRUE(Shows("CLASH 20 vs 12"));
  PointAt(window, "Cost 8");
  EXPECT_TRUE(Shows("2 ticks early"));
}

TEST_F(FightLanguage, ItemsAreUsedByAnyHandAndCanBePlanned) {
  Open("ui_time");
  PointAt(window, "Item: Flask");
  EXPECT_TRUE(Shows("Deal 8"));
  ClickEach(window, {"Item: Flask", "Archer"});
  EXPECT_EQ(Shown().actors[2].hp, 6);
  EXPECT_THAT(Names(Shown().items.span()), ElementsAre("Salve"));
  for (const auto& [next, confirm] :
       {std::pair{Key{'u'}, Key::kEnter}, {Key::kPadLookLeft, Key::kPadA}}) {
    Open("ui_time");
    PressEach(window, {next, next, confirm});
    EXPECT_EQ(Shown().player().hp, 55);
  }
  Open("ui_time");
  ClickEach(window, {"Item: Flask", "Item: Salve", "Bomb"}, true);
  ClickEach(window, {"Play the plan"});
  EXPECT_EQ(Shown().tick, 3);
  EXPECT_TRUE(Shown().items.empty());
}

TEST_F(FightLanguage, CountersAndTraitsShowOnTheirCopyAndCountsOnIcons) {
  Open("ui_time");
  EXPECT_TRUE(Shows("Heat 0"));
  EXPECT_TRUE(Shows("×1"));
  EXPECT_THAT(RulesOf("Charge"), testing::Not(HasSubstr("Retain")));
  ClickEach(window, {"Forge", "Brute", "Bind", "Bind"});
  EXPECT_TRUE(Shows("Heat 5"));
  EXPECT_THAT(RulesOf("Forge"), HasSubstr("9"));
  EXPECT_TRUE(Shows("2/3"));
  EXPECT_THAT(RulesOf("Charge"), HasSubstr("Retain"));
}

TEST_F(FightLanguage, TheTimescaleShowsWindUpsPulsesRecoveryAndLaterEffects) {
  Open("ui_time");
  ClickEach(window, {"Bomb", "Brute"});
  PointAt(window, "Later: You");
  EXPECT_TRUE(Shows("Happens in 12 ticks"));
  EXPECT_TRUE(Shows("Deal 20"));
  ClickEach(window, {"Beam"}, true);
  EXPECT_EQ(std::ranges::count(window.app().widgets(), "Pulse: You", &WidgetInfo::label), 2);
  PointAt(window, "Wind-up: You");
  EXPECT_TRUE(Shows("Gain 8"));
  PointAt(window, "Move: You, Recovering");
  EXPECT_TRUE(Shows("until 13 ticks from now"));
}

TEST_F(FightLanguage, NumbersCountAnActionsOwnEarlierEffects) {
  Open("ui_shown");
  EXPECT_TRUE(Shows("15 in 9"));
  PointAt(window, "Sunder");
  EXPECT_FALSE(window.Shows("A hit on an armor shield"));
  ClickEach(window, {"Sunder", "Ox"});
  EXPECT_THAT(RulesOf("Expose"), HasSubstr("15"));
  EXPECT_THAT(RulesOf("Bash"), testing::ContainsRegex("Deal.*10"));
  ClickEach(window, {"Daze", "Ox"});
  PointAt(window, "Move: Ox, Dazed");
  EXPECT_TRUE(Shows("Does nothing until 5 ticks from now."));
}

TEST_F(FightLanguage, AMoveAfterFailedMoraleShowsItsSlowerCost) {
  window.app().SetGame(test::FightGame({"enemies.ui_ox.morale=1"}));
  Open("ui_shown");
  for (int skips = 0; skips < 8 && !Shown().actors[1].turn.shaken; ++skips)
    ClickEach(window, {"Skip", "Skip"});
  const Actor& ox = Shown().actors[1];
  ASSERT_TRUE(ox.turn.shaken);
  ASSERT_GT(ox.due - ox.begun, 9);
  PointAt(window, "Move: Ox");
  EXPECT_TRUE(Shows("Takes " + std::to_string(ox.due - ox.begun) + " ticks"));
}

}  // namespace
}  // namespace tickclash::ui
