#pragma once

#include <optional>
#include <string>

#include "ui/kit/widgets.hpp"

namespace tickclash::ui {

/// Every control with its key and its button, each of which a click rebinds.
class ControlsList {
 public:
  /// Call before anything else takes input, since a key that is being bound must do nothing else.
  void Listen(Ui& ui, Bindings& bindings);
  void Show(Ui& ui, Rect area, const Bindings& bindings);

 private:
  struct Cell {
    Control control;
    Device device;

    friend bool operator==(Cell, Cell) = default;
  };

  void Bind(Ui& ui, Cell cell, Key key, Bindings& bindings);
  void DrawCell(Ui& ui, Cell cell, Rect rect, const Bindings& bindings);

  ScrollArea scroll_;
  std::optional<Cell> waiting_;  ///< The next key pressed goes here.
  std::string news_;
};

}  // namespace tickclash::ui
