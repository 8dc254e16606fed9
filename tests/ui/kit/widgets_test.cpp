#include "ui/kit/widgets.hpp"

#include <gmock/gmock.h>

#include "ui/sketch.hpp"

namespace tickclash::ui {
namespace {

using test::Sketch;
using testing::ElementsAre;
using testing::IsEmpty;

/// Buttons A and B over C and D, of which D is disabled.
class FourButtons : public testing::Test {
 protected:
  std::vector<std::string> clicks;
  Sketch sketch{[this](Ui& ui) {
    const auto add = [&](const char* label, Vec2 corner, const ButtonStyle& style) {
      if (Button(ui, label, {corner.x, corner.y, 100, 40}, style)) clicks.emplace_back(label);
    };
    add("A", {100, 100}, {.preferred = true});
    add("B", {300, 100}, {.hotkey = Control::kMap});
    add("C", {100, 200}, {});
    add("D", {300, 200}, {.enabled = false, .tip = "Not enough gold"});
  }};
};

TEST_F(FourButtons, AClickMustBeginAndEndOnTheButton) {
  sketch.Drag({150, 120}, {350, 120});
  sketch.Drag({10, 10}, {350, 120});
  sketch.Click("C");
  EXPECT_THAT(clicks, ElementsAre("C"));
}

TEST_F(FourButtons, ArrowsMoveByPlaceAndGoRound) {
  for (const Key key : {Key::kEnter, Key::kDown, Key::kSpace, Key::kDown, Key::kRight, Key::kEnter,
                        Key::kRight, Key::kEnter, Key{'m'}}) {
    sketch.Press(key);
  }
  EXPECT_THAT(clicks, ElementsAre("A", "C", "B", "A", "B"));
}

TEST_F(FourButtons, ADisabledButtonRefusesAndSaysWhyToMouseAndKeyboard) {
  sketch.Press(Key::kTab, true);
  EXPECT_TRUE(sketch.Shows("Not enough gold"));
  sketch.Press(Key::kEnter);
  sketch.Hover("A");
  EXPECT_FALSE(sketch.Shows("Not enough gold"));
  sketch.Click("D");
  EXPECT_TRUE(sketch.Shows("Not enough gold"));
  EXPECT_THAT(clicks, IsEmpty());
  EXPECT_EQ(sketch.sounds().back(), Sound::kRefuse);
}

TEST(Widgets, TheLastOfOverlappingWidgetsTakesTheClickUnlessItIsPassive) {
  std::vector<std::string> clicks;
  Sketch sketch([&](Ui& ui) {
    if (ui.Interact("under", {0, 0, 100, 100}).clicked) clicks.emplace_back("under");
    if (ui.Interact("over", {40, 0, 100, 100}).clicked) clicks.emplace_back("over");
    TipArea(ui, "tip", {0, 0, 200, 20}, {{"A tip"}});
    if (ui.ClickedNothing()) clicks.emplace_back("nothing");
  });
  for (const Vec2 point : {Vec2{50, 50}, Vec2{10, 10}, Vec2{190, 10}}) sketch.ClickAt(point);
  sketch.Click("under");
  EXPECT_THAT(clicks, ElementsAre("over", "under", "nothing", "under"));
}

TEST(Widgets, FocusPassesToANeighbourWhenItsWidgetGoes) {
  std::vector<std::string> items{"one", "two", "three"};
  Sketch sketch([&](Ui& ui) {
    for (int index = 0; index < std::ssize(items); ++index) {
      if (Button(ui, items[index], {0, 50.0 * index, 100, 40})) items.erase(items.begin() + index);
    }
  });
  for (const Key key : {Key::kTab, Key::kTab, Key::kEnter, Key::kEnter}) sketch.Press(key);
  EXPECT_THAT(items, ElementsAre("one"));
}

TEST(Widgets, ASliderFollowsDragsAndArrowsWithinItsRange) {
  int value = 50;
  Sketch sketch([&](Ui& ui) { Slider(ui, "Level", {0, 0, 500, 44}, value); });
  sketch.ClickAt({20, 20});
  EXPECT_EQ(value, 50);
  sketch.Drag({300, 20}, {1200, 400});
  EXPECT_EQ(value, 100);
  for (const Key key : {Key::kTab, Key::kRight, Key::kLeft}) sketch.Press(key);
  EXPECT_EQ(value, 95);
}

TEST(Widgets, ATextFieldEditsWholeLettersAndKeepsHotkeysOut) {
  std::string text;
  int hotkeys = 0;
  Sketch sketch([&](Ui& ui) {
    TextField(ui, "Name", {0, 0, 200, 40}, text, 4);
    hotkeys += Button(ui, "Deck", {0, 100, 100, 40}, {.hotkey = Control::kDeck}) ? 1 : 0;
  });
  sketch.Type("lost");
  sketch.Click("Name");
  sketch.Press(Key{'d'});
  sketch.Type("d\né時計台");
  sketch.Press(Key::kBackspace);
  EXPECT_EQ(text, "dé時");
  EXPECT_EQ(hotkeys, 0);
  sketch.ClickAt({600, 600});
  sketch.Press(Key{'d'});
  EXPECT_EQ(hotkeys, 1);
}

class LongList : public testing::Test {
 protected:
  bool InView(const std::string& label) {
    sketch.Settle();
    return sketch.Find(label)->visible.h > 39;
  }

  ScrollArea scroll;
  Sketch sketch{[this](Ui& ui) {
    Button(ui, "Above", {100, 40, 300, 40});
    scroll.Show(ui, {100, 100, 300, 200}, 30 * 50, [&](Rect content) {
      for (int row = 0; row < 30; ++row) {
        Button(ui, "Row " + std::to_string(row), content.CutTop(40, 10));
      }
    });
    Button(ui, "Below", {100, 305, 300, 40});
  }};
};

TEST_F(LongList, FollowsTheWheelOnlyUnderThePointer) {
  sketch.MoveTo({800, 200});
  sketch.Wheel(-100);
  EXPECT_TRUE(InView("Row 0"));
  sketch.MoveTo({200, 200});
  sketch.Wheel(-100);
  EXPECT_TRUE(InView("Row 29"));
}

TEST_F(LongList, FollowsItsBarAndPageKeys) {
  sketch.Drag({392, 110}, {392, 400});
  EXPECT_TRUE(InView("Row 29"));
  sketch.Press(Key::kPageUp);
  EXPECT_TRUE(InView("Row 24"));
}

TEST_F(LongList, ArrowsWalkEveryRowAndKeepItInView) {
  sketch.Press(Key::kTab);
  for (int row = 0; row < 30; ++row) {
    sketch.Press(Key::kDown);
    ASSERT_TRUE(InView("Row " + std::to_string(row))) << row;
  }
}

TEST(Tooltips, StayInTheWindowHoweverMany) {
  const std::vector<Tip> tips(14,
                              {"Title", {{"A few words that take two lines of a tooltip box."}}});
  Sketch sketch([&](Ui& ui) { TipArea(ui, "corner", {1260, 700, 20, 20}, tips); });
  sketch.Hover("corner");
  EXPECT_EQ(sketch.app().canvas().texts().size(), 2 * tips.size());
  EXPECT_THAT(sketch.LayoutProblems(), IsEmpty());
}

}  // namespace
}  // namespace tickclash::ui
