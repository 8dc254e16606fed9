#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

namespace tickclash {

/// An index into the table of `Def`s. Ids of different tables do not mix.
template <class Def>
struct Id {
  static constexpr std::uint16_t kNone = 0xFFFF;

  std::uint16_t index = kNone;

  static constexpr Id At(std::size_t position) { return {static_cast<std::uint16_t>(position)}; }
  constexpr explicit operator bool() const { return index != kNone; }
  friend constexpr auto operator<=>(Id, Id) = default;
};

}  // namespace tickclash
