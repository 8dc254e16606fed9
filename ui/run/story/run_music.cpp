#include "ui/run/story/story.hpp"

namespace tickclash::ui::runs {

const TrackDef& MusicOf(const RunView& view) {
  const MusicDef& music = view.game->music;
  if (view.run.phase() == Phase::kFight) {
    for (const auto& [encounter, track] : music.encounters) {
      if (encounter == view.run.fight()->battle.encounter) return track;
    }
    if (view.state().room.kind == RoomKind::kBoss && !music.boss.file.empty()) return music.boss;
  }
  const TrackDef* nearest = &music.title;
  int nearest_number = 0;
  for (const auto& [number, track] : music.acts) {
    if (number > view.act().number || number < nearest_number) continue;
    nearest = &track;
    nearest_number = number;
  }
  return *nearest;
}

}  // namespace tickclash::ui::runs
