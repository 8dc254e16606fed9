#include "ui/app/touch.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace tickclash::ui {
namespace {

using testing::ElementsAre;

std::vector<std::string> StepsOf(Touch& touch) {
  std::vector<std::string> steps;
  for (Input input; touch.Take(input);) {
    EXPECT_TRUE(input.touched);
    std::string step = input.held ? "drag" : "point";
    if (input.pressed) step = "press";
    if (input.released) step = "release";
    if (input.right_clicked) step = "right";
    if (input.wheel != 0) step = fmt::format("scroll {:.0f} at", input.wheel * kWheelStep);
    steps.push_back(fmt::format("{} {:.0f},{:.0f}", step, input.pointer.x, input.pointer.y));
  }
  return steps;
}

TEST(Fingers, AnUnsteadyTapClicksWhereItBegan) {
  Touch touch;
  touch.Down(1, {50, 50}, 0);
  touch.Move(1, {55, 52}, 0.05);
  touch.Up(1, 0.1);
  EXPECT_THAT(StepsOf(touch), ElementsAre("point 50,50", "press 50,50", "release 50,50"));
}

TEST(Fingers, OneThatRestsOnlyPoints) {
  Touch touch;
  touch.Down(1, {50, 50}, 0);
  touch.Up(1, 1);
  EXPECT_THAT(StepsOf(touch), ElementsAre("point 50,50"));
  touch.Down(1, {50, 50}, 2);
  touch.Move(1, {200, 50}, 3);
  touch.Up(1, 3.1);
  EXPECT_THAT(StepsOf(touch), ElementsAre("point 200,50"));
}

TEST(Fingers, OneThatSetsOffDragsOrScrolls) {
  Touch touch;
  const auto swipe = [&](Vec2 to) {
    touch.Down(1, {50, 300}, 0);
    touch.Move(1, (Vec2{50, 300} + to) * 0.5, 0.1);
    touch.Move(1, to, 0.9);
    touch.Up(1, 1);
    return StepsOf(touch);
  };
  EXPECT_THAT(swipe({50, 100}),
              ElementsAre("point 50,300", "press 50,300", "drag 50,100", "release 50,100"));
  touch.SetScrollable(true);
  EXPECT_THAT(swipe({50, 100}), ElementsAre("point 50,300", "scroll -200 at 50,300"));
  EXPECT_THAT(swipe({250, 300}), testing::Contains("drag 250,300"));
}

TEST(Fingers, ASecondIsTheRightButtonAndNeitherClicks) {
  Touch touch;
  touch.Down(1, {50, 50}, 0);
  touch.Down(2, {90, 50}, 0.02);
  touch.Move(2, {150, 50}, 0.05);
  touch.Up(2, 0.1);
  touch.Up(1, 0.1);
  EXPECT_THAT(StepsOf(touch), ElementsAre("point 50,50", "right 50,50"));
}

}  // namespace
}  // namespace tickclash::ui
