#pragma once

#include <bit>
#include <compare>
#include <cstdint>
#include <span>

#include "core/random.hpp"
#include "core/static_vector.hpp"
#include "defs/ids.hpp"
#include "defs/limits.hpp"
#include "defs/selector.hpp"

namespace tickclash {

/// Names one copy of a card for the length of a fight. The deck's count from 1, in its order.
using Serial = std::uint16_t;

/// One copy of a card in a fight. Its counters are among the fight's notes.
struct alignas(8) Card {
  CardId def;
  std::int16_t cost_change = 0;
  Serial serial = 0;  ///< 0 for a card that is not in the fight.
  std::uint16_t marks = 0;

  // `marks` holds the traits given, the traits taken, and these.
  static constexpr unsigned kCostResets = 1U << 14U;  ///< Playing it undoes its change of cost.
  static constexpr unsigned kSeen = 1U << 15U;        ///< The player knows where it lies.

  constexpr TraitSet given() const { return static_cast<TraitSet>(marks & kTraitMask); }
  constexpr TraitSet taken() const {
    return static_cast<TraitSet>((marks >> unsigned{kTraitCount}) & kTraitMask);
  }
  constexpr bool Has(unsigned mark) const { return (marks & mark) != 0; }
  constexpr void Mark(unsigned mark, bool on) {
    marks = static_cast<std::uint16_t>(on ? marks | mark : marks & ~mark);
  }
  constexpr void SetTraits(TraitSet traits, bool has) {
    Mark(traits, has);
    Mark(unsigned{traits} << unsigned{kTraitCount}, !has);
  }
  constexpr void ResetTraits(TraitSet traits) {
    Mark(traits | (unsigned{traits} << unsigned{kTraitCount}), false);
  }

  /// Copies are equal when they look alike, whatever their serials. `AreAlike` compares their
  /// counters too.
  friend constexpr bool operator==(Card a, Card b) {
    return a.def == b.def && a.cost_change == b.cost_change && a.Looks() == b.Looks();
  }
  friend constexpr std::strong_ordering operator<=>(Card a, Card b) {
    if (a.def != b.def) return a.def <=> b.def;
    return a.cost_change != b.cost_change ? a.cost_change <=> b.cost_change
                                          : a.Looks() <=> b.Looks();
  }

  /// As one word, which g++ would move in quarters.
  friend void swap(Card& a, Card& b) noexcept {
    const auto word = std::bit_cast<std::uint64_t>(a);
    a = b;
    b = std::bit_cast<Card>(word);
  }

 private:
  static constexpr unsigned kTraitMask = (1U << unsigned{kTraitCount}) - 1;
  constexpr unsigned Looks() const { return marks & ~kSeen; }
};

/// An order that gives nothing away of how the cards lay.
void SortCards(std::span<Card> cards);

using Hand = StaticVector<Card, kMaxHand>;

/// The cards outside the hand. They share one array: exhausted, then discarded, then a gap, then
/// the draw pile from its top down.
class Piles {
 public:
  Piles() {}

  /// Top first. The order is hidden from the player: sort it before showing it.
  std::span<const Card> draw() const { return {cards + draw_top_, cards + kMaxCardsInFight}; }
  /// In the order discarded.
  std::span<const Card> discard() const { return {cards + exhausted_, cards + discard_end_}; }
  std::span<const Card> exhausted() const { return {cards, cards + exhausted_}; }

  bool IsDrawEmpty() const { return draw_top_ == kMaxCardsInFight; }

  /// How many more cards fit.
  int room() const { return draw_top_ - discard_end_; }

  /// `zone` is one of the three piles.
  Card& At(Zone zone, int place);
  Card Take(Zone zone, int place);

  /// The draw pile must not be empty.
  Card TakeTop() { return cards[draw_top_++]; }
  void PutOnTop(Card card) { cards[--draw_top_] = card; }
  /// Puts a card under `depth` others.
  void PutInDraw(Card card, int depth);
  void Discard(Card card) { cards[discard_end_++] = card; }
  void Exhaust(Card card);
  /// Makes room by forgetting the card that was exhausted first.
  void ForgetExhausted();

  /// Puts the discard pile on the draw pile, first discarded on top.
  void Recycle();
  void ShuffleDraw(Random& random);
  void SortDraw();
  /// Gives the cards that the player has not seen an order that depends on `random` alone.
  void ResampleDraw(Random& random);

  /// As `=`, but copies only the cards.
  void assign(const Piles& other);

  friend bool operator==(const Piles& a, const Piles& b);

 private:
  int exhausted_ = 0;
  int discard_end_ = 0;
  int draw_top_ = kMaxCardsInFight;
  union {
    Card cards[kMaxCardsInFight];
  };
};

}  // namespace tickclash
