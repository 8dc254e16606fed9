#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "io/load.hpp"

namespace tickclash::lab {

/// A number of the content that may move. All its values are in hundredths.
struct Dial {
  std::string key;  ///< As for `--set`.
  std::int64_t low = 0;
  std::int64_t high = 0;
  std::int64_t step = 0;
  std::int64_t now = 0;  ///< As the content has it; it may lie outside the range.
  bool percent = false;

  /// "8", "0.5", "25%".
  std::string Spell(std::int64_t value) const;
  /// The values in the range that lie this way from `now`, the nearest first.
  std::vector<std::int64_t> Toward(int direction) const;
};

/// Reads KEY=LOW..HIGH or KEY=LOW..HIGH:STEP. Throws std::invalid_argument if it is malformed, or
/// the content has no plain number written at KEY.
Dial ReadDial(const std::string& text, const io::Catalog& catalog);

/// A pack that sets each dial to its value, and changes nothing else, so that it adds up with other
/// mods. Empty if all are as they are now.
std::string WriteTunedPack(const io::Catalog& catalog, std::span<const Dial> dials,
                           std::span<const std::int64_t> values);

}  // namespace tickclash::lab
