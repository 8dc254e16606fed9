#include <gmock/gmock.h>

#include "combat/queries.hpp"
#include "ui/combat/fights.hpp"
#include "ui/kit/focus.hpp"

namespace tickclash::ui {
namespace {

using test::ClickEach;
using test::PointAt;
using test::PressEach;

/// The timescale, and all below the top bar that can be clicked, that `box` lies on.
std::vector<std::string> CoveredBy(Rect box, Harness& window, const FightView& view) {
  std::vector<std::string> covered;
  if (!box.Intersect(view.Locate("timescale")).Empty()) covered.emplace_back("the timescale");
  for (const WidgetInfo& widget : window.app().widgets()) {
    if (widget.rect.y >= kFightBarHeight && !box.Intersect(widget.visible).Empty()) {
      covered.push_back(widget.label);
    }
  }
  return covered;
}

const DrawnText* FindText(Harness& window, std::string_view start) {
  for (const DrawnText& text : window.app().canvas().texts()) {
    if (text.text.starts_with(start)) return &text;
  }
  return nullptr;
}

TEST(FightLayout, NoExplanationCoversTheTimescaleATargetOrAChoice) {
  for (const std::string scenario : {"ui_pair", "ui_party", "ui_crowd", "ui_extremes", "ui_time"}) {
    test::TestApp window(test::PicturedFightGame(scenario == "ui_crowd"));
    window.app().SetSettings(
        {.text_size = scenario == "ui_party" ? 130 : 100, .reduced_motion = true});
    const FightView& view = test::OpenFight(window, scenario).view();
    const std::vector<WidgetInfo> widgets = window.app().widgets();
    int explained = 0;
    for (const WidgetInfo& widget : widgets) {
      const std::optional<Vec2> point = ExposedPoint(widgets, widget);
      if (!point) continue;
      window.MoveTo(*point);
      window.Settle();
      explained += window.app().shown_tips().empty() ? 0 : 1;
      for (const ShownTip& tip : window.app().shown_tips()) {
        EXPECT_THAT(CoveredBy(tip.box, window, view), testing::IsEmpty())
            << scenario << ", pointing at " << widget.label;
      }
    }
    EXPECT_GT(explained, std::ssize(widgets) / 2) << scenario;
  }
}

TEST(FightLayout, NoNoticeCoversAChoice) {
  for (const std::string scenario : {"ui_pair", "ui_crowd"}) {
    test::TestApp window(test::PicturedFightGame());
    const FightView& view = test::OpenFight(window, scenario).view();
    window.app().Notify("Reloaded. The fight differs from tick 3.");
    window.Step();
    ASSERT_NE(FindText(window, "Reloaded"), nullptr);
    EXPECT_THAT(CoveredBy(FindText(window, "Reloaded")->box, window, view), testing::IsEmpty());
  }
}

TEST(FightLayout, ATermIsTaughtWhenFirstMetAndBasicsStopUntilAskedFor) {
  test::TestApp window(test::FightGame());
  test::OpenFight(window, "ui_duel");
  EXPECT_TRUE(window.Shows("New: 3 ticks")) << window.AllText();
  for (int decision = 0; decision < kTimesToLearn; ++decision) {
    test::OpenFight(window, "ui_duel");
    PointAt(window, "Jab");
    EXPECT_TRUE(window.Shows("Power 3"));
    ClickEach(window, {"Jab", "Brute"});
  }
  std::vector<std::string> problems;
  EXPECT_EQ(LoadSettings(window.data().Path(), problems).explained["power"], kTimesToLearn);
  test::OpenFight(window, "ui_duel");
  EXPECT_FALSE(window.Shows("New: 3 ticks"));
  PointAt(window, "Jab");
  EXPECT_FALSE(window.Shows("Power 3"));
  PressEach(window, {Key::kF1});
  EXPECT_TRUE(window.Shows("Power 3"));
  PressEach(window, {Key::kF1});
  EXPECT_EQ(window.ScreenName(), "fight");
}

TEST(FightLayout, TheKeyboardsFocusOnACardOpensNothingUnasked) {
  test::TestApp window(test::FightGame());
  test::OpenFight(window, "ui_duel");
  PressEach(window, {Key::kRight, Key::kRight});
  EXPECT_FALSE(window.Shows("Power 16"));
  PressEach(window, {Key::kF1});
  EXPECT_TRUE(window.Shows("Power 16"));
}

TEST(FightLayout, TheKeyExplainsWhatThePointerIsOn) {
  test::TestApp window(test::FightGame());
  test::OpenFight(window, "ui_duel");
  PointAt(window, "Brute");
  PressEach(window, {Key::kF1});
  EXPECT_EQ(window.ScreenName(), "explanation");
  EXPECT_TRUE(window.Shows("Health 30 of 30"));
}

TEST(FightLayout, ARibbonLeavesTheCardsKeyInSight) {
  test::TestApp window(test::FightGame());
  test::OpenFight(window, "ui_duel");
  PressEach(window, {Key::kRight});
  const DrawnText* ribbon = FindText(window, "Clash");
  ASSERT_NE(ribbon, nullptr);
  EXPECT_TRUE(std::ranges::any_of(window.app().canvas().texts(), [&](const DrawnText& key) {
    return key.text == "3" && std::abs(key.box.Center().y - ribbon->box.Center().y) < 4 &&
           key.box.Intersect(ribbon->box).Empty();
  }));
}

TEST(FightLayout, AGiantsIntentKeepsOffItsFace) {
  test::TestApp window(test::PicturedFightGame());
  const Rect body = test::OpenFight(window, "ui_extremes").view().Locate("actor.ui_titan");
  const Rect face{body.Center().x - (body.w / 4), body.y - 40, body.w / 2, body.h / 2};
  EXPECT_TRUE(window.Find("Intent: The Most")->rect.Intersect(face).Empty());
}

TEST(FightLayout, TheShortestAttackShowsItsPower) {
  test::TestApp window(test::FightGame(
      {"enemies.ui_brute.moves.smash.ticks=1", "enemies.ui_brute.moves.smash.power=77"}));
  const Rect lane = test::OpenFight(window, "ui_duel").view().Locate("lane.ui_brute");
  const auto attacks =
      std::ranges::count(window.app().widgets(), "Move: Brute, Smash", &WidgetInfo::label);
  const auto powers = std::ranges::count_if(
      window.app().canvas().texts(),
      [&](const DrawnText& text) { return text.text == "77" && lane.Contains(text.box.Center()); });
  EXPECT_GT(attacks, 2);
  EXPECT_EQ(powers, attacks);
}

TEST(FightLayout, AHandOfTenShowsItsRulesLegibly) {
  test::TestApp window(test::PicturedFightGame(true));
  test::OpenFight(window, "ui_crowd");
  const DrawnText* rules = FindText(window, "Deal ");
  ASSERT_NE(rules, nullptr);
  // Text is recorded on the card at its lifted size, and shown at 0.7 of that.
  EXPECT_GE(rules->size * 0.7, 11);
}

TEST(FightLayout, ALiftedCardAndItsRibbonStayBelowTheEnemiesBars) {
  test::TestApp window(test::FightGame());
  const FightView& view = test::OpenFight(window, "ui_duel").view();
  PointAt(window, "Heavy Blow");
  const DrawnText* health = FindText(window, "30/30");
  ASSERT_NE(health, nullptr);
  ASSERT_LT(std::abs(view.Locate("card.ui_blow").Center().x - health->box.Center().x), 80);
  EXPECT_GE(view.Locate("card.ui_blow").y - 20, view.Locate("actor.ui_brute").Bottom() - 3);
}

TEST(FightLayout, AQuestionOfManyCardsLeavesTheRoomInSightAndAllWithinReach) {
  test::TestApp window(test::FightGame());
  const FightView& view = test::OpenFight(window, "ui_long_search").view();
  ClickEach(window, {"Seek", "Seek"});
  const Question question = view.shown().question;
  ASSERT_GT(question.cards.size(), 10);
  EXPECT_GE(view.Locate("question").y, view.Locate("actor.ui_brute").Bottom());
  window.MoveTo({});
  for (int step = 1; step < question.cards.size(); ++step) PressEach(window, {Key::kTab});
  const WidgetInfo focused = *std::ranges::find_if(window.app().widgets(), &WidgetInfo::focused);
  EXPECT_GT(focused.visible.h, focused.rect.h - 10);
  PressEach(window, {Key::kEnter, Key::kEnter});
  EXPECT_TRUE(std::ranges::count(view.shown().hand, question.cards.back().serial, &Card::serial) ==
              1)
      << focused.label;
}

TEST(FightLayout, LaterEffectsOfOneTickShareAFlagThatCountsThem) {
  test::TestApp window(test::FightGame());
  test::OpenFight(window, "ui_cluster");
  test::PressEach(window, {Key{'1'}, Key::kEnter});
  EXPECT_TRUE(window.Shows("7×3")) << window.AllText();
}

TEST(FightLayout, AnAttacksNumbersKeepOffTheFlagsOnItsBar) {
  for (int after = 5; after <= 10; ++after) {
    test::TestApp window(
        test::FightGame({"enemies.ui_brute.moves.smash.on_start=[{after: " + std::to_string(after) +
                         ", effects: [{action: block, value: 77}]}]"}));
    const Rect lane = test::OpenFight(window, "ui_duel").view().Locate("lane.ui_brute");
    const Rect flag = window.Find("Later: Brute")->rect;
    int numbers = 0;
    for (const DrawnText& text : window.app().canvas().texts()) {
      if (!text.text.starts_with("12") || !lane.Contains(text.box.Center())) continue;
      EXPECT_TRUE(text.box.Intersect(flag).Empty()) << after;
      numbers += text.box.x < flag.Right() + 200 ? 1 : 0;
    }
    EXPECT_EQ(numbers, 2) << "the power and the damage, with a flag at " << after;
  }
}

TEST(FightLayout, AFlagSaysIfItWillDoNothing) {
  test::TestApp window(test::FightGame());
  test::OpenFight(window, "ui_early");
  PressEach(window, {Key{'1'}, Key::kEnter});
  std::vector<bool> idle;
  for (const WidgetInfo& widget : std::vector(window.app().widgets())) {
    if (widget.label != "Later: You") continue;
    window.MoveTo(widget.rect.Center());
    window.Settle();
    idle.push_back(window.Shows("it will do nothing"));
  }
  EXPECT_THAT(idle, testing::ElementsAre(false, true));
}

TEST(FightLayout, TheOldestCardIsMarkedOnlyWhileThatMatters) {
  test::TestApp window(test::FightGame());
  test::OpenFight(window, "ui_duel");
  EXPECT_EQ(FindText(window, "Oldest"), nullptr);
  const Rect card = test::OpenFight(window, "ui_oldest").view().Locate("card.ui_guard");
  ASSERT_NE(FindText(window, "Oldest"), nullptr);
  EXPECT_NEAR(FindText(window, "Oldest")->box.Center().x, card.Center().x, 30);
}

TEST(FightLayout, TheOldestCardIsTheOldestThatCanBeTaken) {
  test::TestApp window(test::FightGame());
  const Rect card = test::OpenFight(window, "ui_oldest_attack").view().Locate("card.ui_jab");
  ASSERT_NE(FindText(window, "Oldest"), nullptr);
  EXPECT_NEAR(FindText(window, "Oldest")->box.Center().x, card.Center().x, 30);
}

TEST(FightLayout, AShortBarKeepsItsDamageAndSaysIfItHitsAll) {
  test::TestApp window(test::FightGame(
      {"enemies.ui_brute.moves.smash.ticks=2", "enemies.ui_brute.moves.smash.power=77"}));
  const Rect lane = test::OpenFight(window, "ui_duel").view().Locate("lane.ui_brute");
  EXPECT_TRUE(std::ranges::any_of(window.app().canvas().texts(), [&](const DrawnText& text) {
    return text.text == "12" && lane.Contains(text.box.Center());
  }));
  EXPECT_FALSE(window.Shows("→ all"));
  test::TestApp sweeping(
      test::FightGame({"enemies.ui_brute.moves.smash.effects.0.target=all_enemies"}));
  test::OpenFight(sweeping, "ui_duel");
  EXPECT_TRUE(sweeping.Shows("Smash → all")) << sweeping.AllText();
}

TEST(FightLayout, ABranchThatIsNotTakenDoesNotHitAll) {
  test::TestApp window(
      test::FightGame({"enemies.ui_brute.moves.smash.effects.0.target=all_enemies",
                       "enemies.ui_brute.moves.smash.effects.0.condition=self.hp < 0"}));
  test::OpenFight(window, "ui_duel");
  EXPECT_TRUE(window.Shows("Smash"));
  EXPECT_FALSE(window.Shows("→ all"));
}

TEST(FightLayout, AnIntentCountsToThePulseThatHurtsFirst) {
  test::TestApp window(test::FightGame(
      {"enemies.ui_brute.moves.smash.during={every: 4, effects: [{action: damage, value: 3, "
       "target: enemy}]}"}));
  test::OpenFight(window, "ui_duel");
  EXPECT_TRUE(window.Shows("3 in 4")) << window.AllText();
}

TEST(FightLayout, AClashThatMoraleMaySpoilIsMarkedAsInDoubt) {
  for (const std::string morale : {"10", "5"}) {
    test::TestApp window(test::FightGame({"enemies.ui_brute.morale=" + morale,
                                          "enemies.ui_brute.moves.smash.ticks=5",
                                          "enemies.ui_brute.states.fight.sequence=[smash]"}));
    test::OpenFight(window, "ui_duel");
    ASSERT_NE(FindText(window, "Clash"), nullptr);
    EXPECT_EQ(FindText(window, "Clash?") != nullptr, morale == "5");
  }
}

TEST(FightLayout, ACardsOwnTextGainsTheDamageThatItDoesNotSay) {
  test::TestApp window(test::FightGame({"cards.ui_jab.rules_text=Hit harder and harder.",
                                        "cards.ui_jab.effects.0.value=40 + hand"}));
  const FightView& view = test::OpenFight(window, "ui_duel").view();
  const std::string damage = std::to_string(39 + view.shown().hand.size());
  EXPECT_TRUE(window.Shows("Hit harder and harder. (now " + damage + ")")) << window.AllText();
}

TEST(FightLayout, ACardShowsTheDamageThatItWouldLandWith) {
  test::TestApp window(test::FightGame({"cards.ui_jab.effects.0.value=40 + tick"}));
  test::OpenFight(window, "ui_duel");
  EXPECT_TRUE(window.Shows("now 43")) << window.AllText();
}

TEST(FightLayout, AnEnemysBadgesKeepOffTheHand) {
  std::string statuses;
  for (char letter = 'a'; letter <= 'k'; ++letter)
    statuses += std::string("ui_") + letter + ": 1, ";
  test::TestApp window(test::FightGame({"enemies.ui_brute.statuses={" + statuses + "}"}));
  const Rect hand = test::OpenFight(window, "ui_duel").view().Locate("hand");
  ASSERT_NE(window.Find("Badge: more"), nullptr);
  EXPECT_LE(window.Find("Badge: more")->rect.Bottom(), hand.y);
}

TEST(FightLayout, ABodyAndALevelGapHaveIcons) {
  test::TestApp window(
      test::FightGame({"enemies.ui_brute.body=armored", "enemies.ui_brute.level=9"}));
  test::OpenFight(window, "ui_duel");
  PointAt(window, "Badge: Body");
  EXPECT_TRUE(window.Shows("× 0.5  physical")) << window.AllText();
  PointAt(window, "Badge: Level gap");
  EXPECT_TRUE(window.Shows("Level 9")) << window.AllText();
}

TEST(FightLayout, StatusesWithOnePictureAreToldApartByLetters) {
  test::TestApp window(test::FightGame(
      {"statuses.ui_a.art=art/statuses/might.svg", "statuses.ui_b.art=art/statuses/might.svg"}));
  test::OpenFight(window, "ui_crowd");
  EXPECT_THAT(window.AllText(),
              testing::AllOf(testing::HasSubstr("\nWa\n"), testing::HasSubstr("\nPo\n")));
}

}  // namespace
}  // namespace tickclash::ui
