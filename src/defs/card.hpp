#pragma once

#include <optional>
#include <string>
#include <vector>

#include "defs/trigger.hpp"

namespace tickclash {

/// An item of a card's `counters`.
struct CounterStart {
  CounterId counter;
  int value = 0;
};

/// An entry of `cards`. `upgrade: {keys...}` makes a second entry, ID+ and NAME+, as if by
/// `extends`.
struct CardDef : Entry {
  Action action;
  bool exhaust = false;              ///< `exhaust`
  bool unplayable = false;           ///< `unplayable`; such a card needs no `ticks` or `effects`
  bool retain = false;               ///< `retain`: Skip leaves it in the hand
  bool innate = false;               ///< `innate`: starts on top of the deck
  Condition requirement;             ///< `requires`: playable only while this holds
  Rarity rarity = Rarity::kSpecial;  ///< `rarity`
  std::string class_id;              ///< `class`; empty for a card of any class
  std::string specialization_id;     ///< `specialization`
  CardId upgrade;                    ///< What it becomes, if it has an `upgrade`.
  CardId upgrade_of;                 ///< Set on the upgraded card.

  /// A timed card that is legal whenever its target is, with the player's own reach, nothing else
  /// to choose, and no `retain`. Worked out by `Finish`.
  bool is_plain = false;

  bool fleeting = false;               ///< `fleeting`: Skip exhausts it
  std::vector<CounterStart> counters;  ///< `counters`
  std::vector<Trigger> triggers;       ///< `triggers`
  std::optional<Filter> forbids;       ///< `forbids`, while it is in the hand
  std::string rules_text;              ///< `rules_text`
  ItemId item;                         ///< Set on the unlisted card that stands for an item.

  // Worked out by `Finish`.
  TraitSet traits = 0;
  MomentSet moments = 0;
  MomentSet overheard = 0;  ///< Those that it hears of others.

  const CounterStart* FindCounter(CounterId counter) const {
    for (const CounterStart& start : counters) {
      if (start.counter == counter) return &start;
    }
    return nullptr;
  }
};

/// An entry of `items`. All that it does is in an unlisted card, so the engine plays it as one.
struct ItemDef : Entry {
  CardId card;
  std::optional<int> price;  ///< `price`; by rarity without one
};

/// What one card of a deck carries from fight to fight.
struct CardMark {
  int place = 0;  ///< In the deck.
  TraitSet given = 0;
  TraitSet taken = 0;
  CounterId counter;  ///< Each counter has a mark of its own.
  int amount = 0;     ///< Added to where the counter starts.

  friend bool operator==(const CardMark&, const CardMark&) = default;
};

}  // namespace tickclash
