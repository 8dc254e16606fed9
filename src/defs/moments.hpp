#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "defs/trigger.hpp"

namespace tickclash {

/// Who hears a moment.
enum class Audience : std::uint8_t {
  kSubject,      ///< The one to whom it happens, and others through `of`.
  kEveryone,     ///< Every bearer.
  kPlayersDeed,  ///< Every bearer; for the others, the player is the other party.
  kOwnCard,      ///< Only the copy of the card to which it happens.
};

struct MomentInfo {
  Moment moment;
  std::string_view name;
  std::string_view help;
  /// How rules text leads into the effects. `text/template.hpp` explains the gaps.
  std::string_view words;
  Audience audience = Audience::kSubject;
  /// What `event.amount` is; empty if it is always 0.
  std::string_view amount;
  bool before = false;
};

/// In the enum's order.
std::span<const MomentInfo> Moments();

inline const MomentInfo& InfoOf(Moment moment) { return Moments()[static_cast<int>(moment)]; }

}  // namespace tickclash
