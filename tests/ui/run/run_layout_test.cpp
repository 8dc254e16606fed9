#include <gmock/gmock.h>

#include "ui/kit/focus.hpp"
#include "ui/run/run_stage.hpp"
#include "ui/test_app.hpp"

namespace tickclash::ui {
namespace {

constexpr double kBarBottom = 44;

/// Three relics, three items, a hire and the removal: the fullest shop that must not scroll.
std::shared_ptr<const Game> StockedGame(RoomKind first) {
  const auto game = test::LoadRunGame(R"(
items:
  flask: {name: Flask, rarity: common, ticks: 0, effects: [{action: damage, value: 5, target: enemy}]}
  salve: {name: Salve, rarity: common, ticks: 0, effects: [{action: heal, value: 5}]}
  plate: {name: Plate, rarity: common, ticks: 0, effects: [{action: block, value: 5}]}
)");
  return test::Changed(*game, [first](Game& changed) {
    test::BeginWithRoom(changed, first);
    test::WeakenEnemies(changed);
    ShopRules& shop = changed.run.rules.shop;
    shop.relics = shop.items = 3;
    shop.cards = 5;
    shop.companion_chance = kOne;
    changed.run.rules.starting_gold = 900;
  });
}

std::vector<std::string> ChoicesUnder(Rect box, const App& app) {
  std::vector<std::string> covered;
  for (const WidgetInfo& widget : app.widgets()) {
    if (!widget.options.passive && widget.rect.y >= kBarBottom &&
        !box.Intersect(widget.visible).Empty())
      covered.push_back(widget.label);
  }
  return covered;
}

TEST(RunLayout, NoExplanationCoversAChoice) {
  for (const auto& [room, phase] : {std::pair{RoomKind::kFight, Phase::kMap},
                                    {RoomKind::kElite, Phase::kReward},
                                    {RoomKind::kShop, Phase::kShop},
                                    {RoomKind::kRest, Phase::kRest},
                                    {RoomKind::kEvent, Phase::kEvent}}) {
    test::TestApp window(StockedGame(room));
    window.app().SetSettings({.reduced_motion = true});
    test::ShowPhase(window, phase);
    const std::vector<WidgetInfo> widgets = window.app().widgets();
    std::size_t explained = 0;
    for (const WidgetInfo& widget : widgets) {
      if (const std::optional<Vec2> point = ExposedPoint(widgets, widget)) window.MoveTo(*point);
      explained += window.app().shown_tips().size();
      for (const ShownTip& tip : window.app().shown_tips()) {
        EXPECT_THAT(ChoicesUnder(tip.box, window.app()), testing::IsEmpty())
            << window.ScreenName() << ", pointing at " << widget.label;
      }
    }
    EXPECT_GT(explained, widgets.size() / 2) << window.ScreenName();
  }
}

TEST(RunLayout, NoExplanationCoversTheCardThatAnEventShows) {
  const auto game = test::LoadRunGame(R"(
cards:
  omen: {name: Omen, ticks: 2, effects: [{action: damage, value: 3, target: enemy}, {action: block}]}
events:
  gift: {weight: 0, choices: [{label: Take it, effects: [{action: add_card, card: omen}]}]}
)");
  test::TestApp window(game);
  test::ShowPhase(window, Phase::kEvent);
  window.Hover("Take it");
  const auto& texts = window.app().canvas().texts();
  const auto type_line = std::ranges::find(texts, "Attack", &DrawnText::text);
  ASSERT_NE(type_line, texts.end()) << window.AllText();
  ASSERT_FALSE(window.app().shown_tips().empty());
  for (const ShownTip& tip : window.app().shown_tips())
    EXPECT_TRUE(tip.box.Intersect(type_line->box).Empty()) << tip.term;
}

TEST(RunLayout, TheKeyboardsFocusOnAnOfferedCardOpensNothingUnasked) {
  test::TestApp window(StockedGame(RoomKind::kFight));
  test::ShowPhase(window, Phase::kReward);
  window.MoveTo({});
  for (int step = 0; step < 6; ++step) {
    window.Press(Key::kTab);
    window.Settle();
    EXPECT_FALSE(window.Shows("It takes effect this long after"));
  }
  window.MoveTo(
      window
          .Find(window.app()
                    .saves()
                    .game()
                    ->content.cards[window.app().saves().run()->state().offers[0].cards[0]]
                    .name)
          ->rect.Center());
  EXPECT_TRUE(window.Shows("It takes effect this long after"));
}

TEST(RunLayout, AFullShopDoesNotScrollAndNoNewsOrNoticeCoversAWare) {
  test::TestApp window(StockedGame(RoomKind::kShop));
  test::ShowPhase(window, Phase::kShop);
  ASSERT_EQ(window.app().saves().run()->state().room.wares.size(), 12);
  EXPECT_EQ(window.Find("Scroll bar"), nullptr);
  window.Click("Salve");
  window.app().Notify("The content was reloaded.");
  window.Wait(0.5);
  int found = 0;
  for (const DrawnText& text : window.app().canvas().texts()) {
    if (text.text != "Gained Salve." && text.text != "The content was reloaded.") continue;
    ++found;
    EXPECT_THAT(ChoicesUnder(text.box, window.app()), testing::IsEmpty()) << text.text;
  }
  EXPECT_EQ(found, 2);
}

}  // namespace
}  // namespace tickclash::ui
