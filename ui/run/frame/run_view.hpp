#pragma once

#include <memory>

#include "run/run_manager.hpp"
#include "ui/run/parts/words.hpp"

namespace tickclash::ui::runs {

/// The run as a screen shows it. It is a copy, so that neither a command given halfway through a
/// frame nor reloaded content can change what is being drawn.
struct RunView {
  std::shared_ptr<const Game> game;
  RunManager run;
  Palette colors;

  const RunState& state() const { return run.state(); }
  Describer describe() const { return {*game, colors}; }
  const ActDef& act() const { return game->run.acts[state().act]; }
  const SpecializationDef& specialization() const {
    return game->run.specializations[state().setup.build.specialization];
  }
  bool Allows(RunCommand command) const { return run.Check(command) == RunRefusal::kNone; }
};

}  // namespace tickclash::ui::runs
