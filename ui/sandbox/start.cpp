#include "ui/sandbox/start.hpp"

#include "ui/sandbox/bench_screen.hpp"
#include "ui/sandbox/guided_fight.hpp"

namespace tickclash::ui {

std::unique_ptr<Screen> MakeFightScreen(App& app, const FightRequest& request) {
  const Table<ScenarioDef>& scenarios = app.game()->content.scenarios;
  const ScenarioId scenario = scenarios.Find(request.scenario);
  const bool guided = scenario && IsGuided(scenarios[scenario]);
  // A scenario is a puzzle or a test, so it plays as `tickclash test` would run it.
  const FightRecipe recipe{.scenario = request.scenario,
                           .build = request.build,
                           .encounter = request.encounter,
                           .seed = request.seed,
                           .spare_seed = scenario ? kDefaultSeed : app.NewSeed()};
  const bool on_bench = request.replay || request.sandbox;
  Session session(app.game(), recipe, on_bench);
  if (on_bench) {
    const auto mode = request.replay ? BenchScreen::Mode::kReplay : BenchScreen::Mode::kPlay;
    return std::make_unique<BenchScreen>(std::move(session), mode, request.record);
  }
  if (guided) return std::make_unique<GuidedFight>(std::move(session), request.record);
  return std::make_unique<SessionScreen>(std::move(session), request.record);
}

}  // namespace tickclash::ui
