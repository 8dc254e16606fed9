#pragma once

#include <optional>
#include <string>

#include "io/record/record_shelf.hpp"
#include "run/profile.hpp"
#include "ui/app/app.hpp"

namespace tickclash::ui {

/// Replay, Review and Export, for History.
class RecordButtons {
 public:
  explicit RecordButtons(App& app) : shelf_(app.data_dir()), any_(!shelf_.Paths().empty()) {}

  /// `run` is the one that is selected, if any.
  void Show(Ui& ui, Rect rect, const RunRecord* run);

 private:
  void Export(App& app) const;

  io::RecordShelf shelf_;
  bool any_;
  std::optional<std::uint64_t> key_;  ///< Of the run that `path_` was looked up for.
  std::optional<std::string> path_;
};

}  // namespace tickclash::ui
