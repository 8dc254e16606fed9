#pragma once

#include <span>
#include <string>

#include "text/narrator.hpp"
#include "ui/combat/fight_frame.hpp"
#include "ui/kit/widgets.hpp"

namespace tickclash::ui::combat {

/// Shows a pile over the fight. With `hidden_order` it is sorted, and so tells nothing of the draw.
/// `key` closes it again.
void OpenPile(const FightFrame& frame, std::string title, std::span<const Card> cards,
              bool hidden_order, Control key);

/// The combat log, which keeps its newest line in view.
class LogView {
 public:
  void Show(Ui& ui, Rect view, std::span<const LogLine> lines);

 private:
  ScrollArea scroll_;
  std::size_t seen_ = 0;
};

void OpenLog(App& app, std::vector<LogLine> lines);

}  // namespace tickclash::ui::combat
