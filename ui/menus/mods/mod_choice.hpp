#pragma once

#include <string>
#include <vector>

#include "io/pack/mods_folder.hpp"

namespace tickclash::ui {

/// The mods as the player is arranging them, and what loading them that way gives.
class ModChoice {
 public:
  ModChoice(io::LoadRequest given, std::string data_dir);

  /// The enabled ones are in the order in which they load.
  const std::vector<io::Mod>& mods() const { return mods_; }
  const io::LoadRequest& request() const { return request_; }
  const io::LoadResult& result() const { return result_; }

  /// Looks in the folder again, and keeps what has been chosen.
  void Refresh();
  /// Turning one on also turns on those that it needs.
  void Toggle(std::size_t index);
  /// Swaps it with the row above (-1) or below (1). False if a manifest rules that out.
  bool Move(std::size_t index, int by);

  /// Those in its own files, errors first. With null, those that lie in no mod's.
  std::vector<io::Diagnostic> ProblemsOf(const io::Mod* mod) const;

 private:
  void Enable(io::Mod& mod);
  void Load();

  io::LoadRequest given_;
  std::string data_dir_;
  io::Diagnostics list_problems_;
  std::vector<io::Mod> mods_;
  io::LoadRequest request_;
  io::LoadResult result_;
};

}  // namespace tickclash::ui
