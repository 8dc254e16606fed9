#pragma once

#include "defs/content.hpp"

namespace tickclash {

/// The card as it is before any upgrade.
inline CardId PlainCard(const Content& content, CardId card) {
  const CardId plain = content.cards[card].upgrade_of;
  return plain ? plain : card;
}

}  // namespace tickclash
