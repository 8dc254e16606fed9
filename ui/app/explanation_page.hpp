#pragma once

#include <vector>

#include "ui/app/app.hpp"

namespace tickclash::ui {

/// Opens a page, known to tests as "explanation", with each of these tips once and whole.
void OpenExplanation(App& app, const std::vector<Tip>& tips);

}  // namespace tickclash::ui
