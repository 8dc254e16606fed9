#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "io/load.hpp"
#include "lab/sim/trials.hpp"

namespace tickclash::cli {

/// Only `compare` has a variant.
enum class Side : std::uint8_t { kBase, kVariant };

/// A program that runs a study's command inside itself, as the Python module does. It stands in for
/// the terminal, Ctrl-C and mpirun, and has loaded the content already.
class Host : public lab::Watcher {
 public:
  /// What that side's content was loaded from.
  virtual io::LoadRequest RequestOf(Side side) const = 0;
  /// That side's content as it was when loaded, with the request's `learned` if it has one.
  virtual io::LoadResult Load(Side side, const io::LoadRequest& request) = 0;
  /// May put a bot of its own into the series.
  virtual void ChooseBot(Side side, lab::TrialSpec& spec) const = 0;

  /// What would go to standard output.
  virtual void Print(std::string_view text) = 0;
  /// A line that would go to standard error.
  virtual void Note(std::string_view text) = 0;
};

}  // namespace tickclash::cli
