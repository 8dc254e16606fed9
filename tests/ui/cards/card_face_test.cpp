#include <gmock/gmock.h>

#include "combat/combat_manager.hpp"
#include "io/save/data_folder.hpp"
#include "ui/cards/card_changes.hpp"
#include "ui/cards/card_text.hpp"
#include "ui/sketch.hpp"

namespace tickclash::ui {
namespace {

using testing::Contains;
using testing::Field;

class CrowdedCards : public testing::Test {
 protected:
  const CardDef& CardNamed(std::string_view id) const {
    return game->content.cards[game->content.cards.Find(id)];
  }
  CardFace FaceOf(std::string_view id) {
    return MakeCardFace(game->content, CardNamed(id), colors);
  }

  std::shared_ptr<const Game> game = test::LoadTestPack("tests/ui/cards/crowded_cards.yaml");
  test::TestApp harness{game};
  Palette colors = harness.app().canvas().colors();
};

TEST_F(CrowdedCards, AFaceShowsCostPowerReachAndExplainsItsStatus) {
  const CardFace face = FaceOf("barbed_cut");
  EXPECT_EQ(face.ticks, 6);
  EXPECT_EQ(face.power, 8);
  EXPECT_EQ(face.reach, "2 m");
  EXPECT_THAT(face.tips, Contains(Field(&Tip::title, "Bleed")));
  EXPECT_TRUE(FaceOf("barbed_cut+").upgraded);
  EXPECT_EQ(FaceOf("rust").frame, "curse");
}

TEST_F(CrowdedCards, PowerIsHiddenWhereItCannotClashAndMarkedWhereItVaries) {
  EXPECT_EQ(PowerLabel(FaceOf("russian")), "");
  EXPECT_EQ(PowerLabel(FaceOf("wordy")), "4*");
}

TEST_F(CrowdedCards, ALiveNumberDiffersByMoreThanColour) {
  FightSetup setup;
  setup.player.traits.stats[Stat::kStrength] = 5;
  setup.player.deck = {game->content.cards.Find("barbed_cut")};
  const CombatManager fight(game->content, setup, 1);
  const Card card{setup.player.deck.front()};
  const CardFace face = MakeCardFace(fight.state(), card, colors, PreviewCard(fight.state(), card));
  EXPECT_EQ(face.power, 12);
  EXPECT_EQ(face.printed_ticks, 6);
  EXPECT_THAT(face.text, Contains(Field(&TextRun::text, "6↑")));
}

TEST_F(CrowdedCards, ATooltipRepeatsWhatTheFaceCannotHold) {
  harness.Click("Card library");
  harness.Hover("Κλεψύδρα");
  EXPECT_EQ(FaceOf("wordy").tips.front().title, "Κλεψύδρα");
  EXPECT_EQ(FaceOf("long_name").tips.front().title, CardNamed("long_name").name);
  EXPECT_TRUE(harness.Shows("\nDraw 2 cards"));
}

TEST_F(CrowdedCards, TheLibraryFiltersShowsUpgradesAndFollowsAReload) {
  harness.Click("Card library");
  harness.Click("Special");
  EXPECT_TRUE(harness.Shows("1 card\n"));
  harness.Click("All");
  harness.Click("Search");
  harness.Type("BARBED");
  harness.Click("Show upgrades");
  harness.Click("Barbed Cut+");
  EXPECT_EQ(harness.ScreenName(), "card");
  harness.app().SetGame(test::LoadGame(""));
  harness.Press(Key::kEscape);
  EXPECT_TRUE(harness.Shows("No card matches."));
}

TEST(CardLibraryTest, ACardIsMarkedUntilItIsEarned) {
  test::TestApp window(test::LoadGame(R"(
cards: {open: {name: Open, ticks: 1, effects: []}, shut: {name: Shut, ticks: 1, effects: []}}
unlocks: {key: {text: Win a run., condition: total.wins >= 1, cards: [shut]}})"));
  const auto is_marked = [&](std::string_view card) {
    window.Click("Card library");
    window.Hover(card);
    const bool marked = window.Shows("Locked\nWin a run.");
    window.Click("Back");
    return marked;
  };
  EXPECT_TRUE(is_marked("Shut"));
  EXPECT_FALSE(is_marked("Open"));
  window.app().SetSettings({.unlock_everything = true});
  EXPECT_FALSE(is_marked("Shut"));
  window.app().SetSettings({});
  window.app().saves().UpdateProfile([](Profile& profile) { profile.unlocks = {"key"}; });
  EXPECT_FALSE(is_marked("Shut"));
}

TEST(CardLibraryTest, LeavesOutTheTutorialsOwnCards) {
  test::TestApp window(test::BaseGame());
  window.Click("Card library");
  const auto cards = CardsInOrder(test::BaseGame()->content);
  const auto of_runs = std::count_if(cards.begin(), cards.end(), [](CardId card) {
    return !test::BaseGame()->content.cards[card].id.starts_with("tutorial_");
  });
  EXPECT_LT(of_runs, std::ssize(cards));
  EXPECT_TRUE(window.Shows(std::to_string(of_runs) + " cards"));
}

TEST(CardFaces, ShowPowerFromNumbersCountersAndCostsAndTheTagsThatMatter) {
  const auto game = test::LoadGame(R"(
statuses: {keen: {modifiers: {power: 1}, only: {not: {tag: long_arrow}}}}
cards:
  named: {ticks: 3, tags: [idle, long_arrow], numbers: {bite: 4}, effects: [{action: damage, value: var.bite + 1, hits: 2, target: enemy}]}
  counted: {ticks: 3, counters: {heat: 6}, effects: [{action: damage, value: card.counter.heat, target: enemy}]}
  chosen: {ticks: {min: 4, max: 9}, effects: [{action: damage, value: card.ticks * 2, target: enemy}]}
)");
  const auto face = [&](std::string_view id) {
    return MakeCardFace(game->content, game->content.cards[game->content.cards.Find(id)], {});
  };
  EXPECT_EQ(PowerLabel(face("named")), "10");
  EXPECT_EQ(PowerLabel(face("counted")), "6*");
  EXPECT_EQ(PowerLabel(face("chosen")), "8*");
  EXPECT_EQ(face("named").type, "Attack · Long Arrow");
}

TEST(CardFaces, AnUpgradeLightsOnlyWhatChanges) {
  const auto game = test::LoadGame(R"(
cards:
  cut:
    ticks: 6
    effects: [{action: damage, value: 4, target: enemy}, {action: block, value: 4}]
    upgrade: {ticks: 5, effects: [{action: damage, value: 7, target: enemy}, {action: block, value: 4}, {action: draw}]}
)");
  const Palette colors{.good = {1, 2, 3, 255}};
  const auto face = [&](std::string_view id) {
    return MakeCardFace(game->content, game->content.cards[game->content.cards.Find(id)], colors);
  };
  const CardFace marked = WithChangesMarked(face("cut"), face("cut+"), colors);
  std::vector<std::string> lit;
  for (const TextRun& run : marked.text) {
    if (run.color == colors.good && run.text.find_first_not_of(" \n.") == 0)
      lit.push_back(run.text);
  }
  EXPECT_THAT(lit, testing::ElementsAre("7", "Draw", "1", "card"));
  EXPECT_EQ(marked.printed_ticks, 6);
}

TEST(BaseCards, NoneNeedsSmallPrint) {
  const Content& content = test::BaseGame()->content;
  test::Sketch sketch([&](Ui& ui) {
    for (const CardDef& card : content.cards) {
      DrawCard(ui.canvas(), MakeCardFace(content, card, ui.colors()), {50, 50, 200, 280});
    }
  });
  for (const DrawnText& text : sketch.app().canvas().texts()) {
    EXPECT_GE(text.size, 12) << text.text;
  }
  EXPECT_THAT(sketch.LayoutProblems(), testing::IsEmpty());
}

}  // namespace
}  // namespace tickclash::ui
