#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/app/app.hpp"
#include "ui/kit/widgets.hpp"

namespace tickclash::ui {

struct DialogChoice {
  std::string label;
  std::function<void(App&)> action;  ///< Runs once the dialog has closed. May be empty.
  ButtonKind kind = ButtonKind::kNormal;
};

/// Opens a modal message, known to tests as "dialog". The last choice is the safe one: it has the
/// focus, and Escape picks it.
void OpenDialog(App& app, std::string title, std::string message,
                std::vector<DialogChoice> choices = {{.label = "OK"}});

}  // namespace tickclash::ui
