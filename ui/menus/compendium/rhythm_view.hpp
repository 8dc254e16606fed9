#pragma once

#include <string>
#include <vector>

#include "defs/content.hpp"
#include "ui/kit/canvas.hpp"

namespace tickclash::ui::compendium {

/// An enemy's states, each as a lane of the timescale, with its moves and what leads on from it.
class RhythmView {
 public:
  RhythmView(const Content& content, const ActorDef& enemy, const Palette& colors);

  double Height(Canvas& canvas, double width) const;
  void Draw(Canvas& canvas, Rect rect) const;

 private:
  struct Bar {
    std::string name;
    int ticks = 0;
    bool attack = false;
  };
  struct State {
    RichText title;
    std::vector<Bar> bars;
    RichText words;
  };

  void DrawLane(Canvas& canvas, Rect lane, const State& state) const;

  std::vector<State> states_;
  double longest_ = 1;  ///< All lanes share a scale.
};

}  // namespace tickclash::ui::compendium
