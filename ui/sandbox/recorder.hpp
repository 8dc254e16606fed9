#pragma once

#include <span>
#include <string>

#include "combat/command.hpp"
#include "defs/content.hpp"
#include "ui/app/app.hpp"

namespace tickclash::ui {

/// Keeps a fight written to a file as the scenario `recorded`. A lasting fault is told once.
class Recorder {
 public:
  /// With no path it does nothing.
  explicit Recorder(std::string path) : path_(std::move(path)) {}

  void Write(App& app, const Content& content, const FightSetup& setup, Seed seed,
             std::span<const Command> commands);

 private:
  std::string path_;
  bool failed_ = false;
};

}  // namespace tickclash::ui
