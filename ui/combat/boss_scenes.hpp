#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/combat/effects.hpp"
#include "ui/combat/stage.hpp"

namespace tickclash::ui::combat {

/// A boss's entrance, its changes of phase and its death. It watches the fight and not its events,
/// so that a player who hurries past a tick still sees what came of it.
class BossScenes {
 public:
  /// Begins with the entrance if it is wanted and the fight has a boss.
  BossScenes(const FightState& fight, bool entrance);

  /// Call it in each frame, once the stage is arranged.
  void Follow(const FightFrame& frame, Stage& stage, Effects& effects);
  void Skip() { scene_.reset(); }
  /// The clock and the player's choice wait meanwhile.
  bool playing() const { return scene_.has_value(); }
  /// Nothing but the room is shown meanwhile.
  bool entering() const { return scene_ && scene_->kind == Kind::kEntrance; }
  /// How far the figures are still in shadow, from 1 to 0.
  double Shadow() const;

  void DrawBehindFigures(const FightFrame& frame, const Stage& stage) const;
  void DrawWords(const FightFrame& frame) const;

 private:
  enum class Kind : std::uint8_t { kEntrance, kPhase, kDeath };
  struct Scene {
    Kind kind = Kind::kEntrance;
    ActorId boss;
    std::string title;
    std::string line;
    double age = 0;
  };
  struct Boss {
    ActorId id;
    ActorDefId def;
    int state = 0;
    std::vector<int> phases;  ///< The states that have begun one.
  };

  void Watch(const FightFrame& frame, Boss& boss);
  void Perform(const FightFrame& frame, Stage& stage, Effects& effects);
  double Length() const;

  std::vector<Boss> bosses_;
  std::optional<Scene> scene_;
};

}  // namespace tickclash::ui::combat
