#include <gmock/gmock.h>

#include "ui/combat/fights.hpp"
#include "ui/kit/focus.hpp"

namespace tickclash::ui {
namespace {

/// At one of each kind of thing that few fights have.
void PointAtWhatIsRare(Harness& window) {
  const std::vector<WidgetInfo> widgets = window.app().widgets();
  for (const char* kind :
       {"Answer", "Item", "Later", "Pulse", "Wind-up", "Card's timer", "Badge"}) {
    const auto widget = std::ranges::find_if(
        widgets, [&](const WidgetInfo& its) { return its.label.starts_with(kind); });
    if (widget == widgets.end()) continue;
    if (const std::optional<Vec2> point = ExposedPoint(widgets, *widget)) window.MoveTo(*point);
    EXPECT_THAT(window.LayoutProblems(), testing::IsEmpty()) << widget->label;
  }
}

class EveryScenarioOf : public testing::TestWithParam<const char*> {};

TEST_P(EveryScenarioOf, PlaysOutOnScreenAsItDoesInTheEngine) {
  constexpr int kMostChoices = 8;
  test::TestApp window(test::LoadTestPack(std::string("tests/scenarios/") + GetParam()));
  window.app().SetSettings(
      {.speed = kSpeedRange.high, .reduced_motion = true, .fast_forward = true});
  for (const ScenarioDef& scenario : window.app().game()->content.scenarios) {
    SCOPED_TRACE(scenario.id);
    const BenchScreen& bench = test::OpenOnBench(window, scenario.id, BenchScreen::Mode::kSandbox);
    window.Press(Key{'i'});
    while (bench.session().position() < std::min(kMostChoices, bench.session().length())) {
      PointAtWhatIsRare(window);
      // Begins the next choice with the clock held, and lets the clock go.
      window.Press(Key{'t'});
      window.Press(Key{'c'});
      for (int frame = 0; frame < 1000 && !bench.view().resting(); ++frame) window.Step(0.1);
      ASSERT_TRUE(bench.view().shown() == bench.session().fight().state());
    }
    window.app().Pop();
  }
}

INSTANTIATE_TEST_SUITE_P(Language, EveryScenarioOf, testing::Values("designs", "language"));

}  // namespace
}  // namespace tickclash::ui
