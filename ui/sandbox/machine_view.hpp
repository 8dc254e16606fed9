#pragma once

#include "combat/fight_state.hpp"
#include "ui/kit/widgets.hpp"

namespace tickclash::ui {

/// Every state machine of a fight: the present state and move, and which conditions hold now.
class MachineView {
 public:
  void Show(Ui& ui, Rect view, const FightState& fight);

 private:
  ScrollArea scroll_;
};

}  // namespace tickclash::ui
