#pragma once

#include <memory>

#include "ui/app/app.hpp"

namespace tickclash::ui::runs {

/// Class, specialization and secondary class in turn, with the difficulty and the seed.
std::unique_ptr<Screen> MakeBuildScreen(App& app);

}  // namespace tickclash::ui::runs
