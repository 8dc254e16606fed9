#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/run/frame/run_view.hpp"
#include "ui/run/map/map_sheet.hpp"
#include "ui/run/parts/plaque.hpp"

namespace tickclash::ui {

/// A recorded choice outside a fight: all that was on offer, with what was chosen picked out.
class RoomReplay {
 public:
  /// Without a command it shows `ending`.
  RoomReplay(const runs::RunView& view, std::optional<RunCommand> command, std::string ending);

  /// `share` of the time for which it is shown has passed.
  void Show(Ui& ui, Rect area, const runs::RunView& view, double share);
  /// How long a viewer needs for it.
  double seconds() const;

 private:
  struct Card {
    CardFace face;
    std::optional<int> price;
    bool chosen = false;
  };

  void Add(const runs::RunView& view, RunCommand command, bool chosen);
  void DrawCards(Ui& ui, Rect row) const;

  std::optional<RunCommand> command_;
  std::string title_;
  std::string story_;
  std::vector<Card> cards_;
  std::vector<runs::Plaque> plaques_;
  runs::MapSheet map_;
  bool walked_ = false;
  ScrollArea scroll_;
};

}  // namespace tickclash::ui
