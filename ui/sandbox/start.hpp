#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/random.hpp"
#include "ui/app/app.hpp"

namespace tickclash::ui {

/// A fight that the command line asks for: a scenario or an encounter.
struct FightRequest {
  std::string scenario;
  std::string encounter;
  std::string build;  ///< The player's, in an encounter.
  std::optional<Seed> seed;
  std::string record;  ///< A file to keep written as a scenario.
  bool replay = false;
  bool sandbox = false;
};

/// Throws std::invalid_argument if the content lacks what it names.
std::unique_ptr<Screen> MakeFightScreen(App& app, const FightRequest& request);

}  // namespace tickclash::ui
