#pragma once

#include "text/template.hpp"

namespace tickclash::text {

/// "upgraded attack", "cards costing at least 9", "debuff". `thing` is what it is without a filter.
Words FilterNoun(const Voice& voice, const Filter& only, bool singular,
                 std::string_view thing = "card");

/// {card}, {cards}, {action}, {item}, {status}; {damage} "from attacks", {damage with} them.
std::optional<Words> FilterGap(const Voice& voice, const Filter& only, std::string_view gap,
                               Grammar& grammar);

/// "fire damage", "attacks", "fire damage from attacks": what a filter leaves of damage and deeds.
Words FilterPlural(const Voice& voice, const Filter& only);

/// How many cards an effect takes, in words.
struct CardCount {
  Words number;
  bool is_one = true;
  bool is_unlimited = false;
};

struct Selection {
  Words words;
  bool singular = true;
};

/// The cards that an effect's selector picks: "a random attack from your discard pile". With
/// `names_hand`, the hand does not go without saying. `among` is empty without that key.
Selection SelectionOf(const Voice& voice, const Effect& effect, const CardCount& count,
                      const Words& among, bool names_hand);

/// "your draw pile".
std::string_view ZoneWords(Zone zone);
/// "the top of your draw pile".
std::string_view PileWords(Pile pile);

}  // namespace tickclash::text
