#include "ui/watch/floor_list.hpp"

#include <fmt/format.h>

#include "run/queries.hpp"
#include "ui/kit/decor.hpp"
#include "ui/run/map/map_words.hpp"
#include "ui/run/parts/plaque.hpp"
#include "ui/run/parts/sheet.hpp"

namespace tickclash::ui {
namespace {

runs::Plaque PlaqueOfFloor(const RunManager& run) {
  const Game& game = run.game();
  const RunState& state = run.state();
  std::string name = runs::RoomName(state.room.kind);
  if (state.room.battle) name = runs::EncounterName(game, state.room.battle->encounter);
  if (state.room.event) name = game.run.events[state.room.event].name;
  return {.title = state.floor() > 0 ? name : "The start",
          .picture = IconPath(state.floor() > 0 ? runs::RoomIcon(state.room.kind) : "map"),
          .body = {{fmt::format("Act {}, floor {}  ·  {} health", ActNumber(game, state),
                                state.floor(), state.hp)}}};
}

class FloorList final : public runs::Sheet {
 public:
  FloorList(const WatchedRun& run, int position, std::function<void(int)> go)
      : Sheet("floors", "Go to a floor", Control::kInspect), go_(std::move(go)) {
    RunManager again = *run.retraced.start;
    floors_.emplace_back(0, PlaqueOfFloor(again));
    for (int made = 1; const RunCommand command : run.retraced.commands) {
      again.Apply(command);
      if (command.kind == RunCommand::Kind::kTravel) {
        if (made <= position) present_ = static_cast<int>(floors_.size());
        floors_.emplace_back(made, PlaqueOfFloor(again));
      }
      ++made;
    }
    floors_[present_].second.selected = true;
    scroll_.ScrollTo(std::max(0, (present_ / kColumns) - 3) * (kRow + 8));
  }

 private:
  static constexpr int kColumns = 4;
  static constexpr double kRow = 62;

  void DrawBody(Ui& ui, Rect body, Rect /*footer*/) override {
    Well(ui.canvas(), body);
    runs::PlaqueGrid(
        ui, scroll_, body.Inset(2), {static_cast<int>(floors_.size()), kColumns, kRow},
        [&](int index, Rect cell) {
          const auto& [made, plaque] = floors_[index];
          if (!runs::PlaqueRow(ui, plaque, cell, {.preferred = index == present_}).clicked) return;
          go_(made);
          ui.app().Pop();
        });
  }

  std::function<void(int)> go_;
  std::vector<std::pair<int, runs::Plaque>> floors_;
  int present_ = 0;
  ScrollArea scroll_;
};

}  // namespace

void OpenFloorList(App& app, const WatchedRun& run, int position, std::function<void(int)> go) {
  app.Open<FloorList>(run, position, std::move(go));
}

}  // namespace tickclash::ui
