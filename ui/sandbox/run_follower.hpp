#pragma once

#include <memory>
#include <string>

#include "ui/app/screen.hpp"

namespace tickclash::ui {

/// Does for a run's fights what `SessionScreen` does for its own: keeps the latest written to
/// `record`, if that names a file, and says from which tick a reload changed it.
std::unique_ptr<Service> MakeRunFollower(std::string record);

}  // namespace tickclash::ui
