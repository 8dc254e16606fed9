#pragma once

#include <bit>
#include <cstdint>
#include <span>

#include "core/random.hpp"
#include "core/static_vector.hpp"
#include "defs/ids.hpp"
#include "defs/limits.hpp"

namespace tickclash {

/// One copy of a card in a fight.
struct alignas(4) Card {
  CardId def;
  std::int16_t cost_change = 0;

  friend auto operator<=>(Card, Card) = default;
  friend bool operator==(Card a, Card b) {
    return std::bit_cast<std::uint32_t>(a) == std::bit_cast<std::uint32_t>(b);
  }
  /// As one word, which g++ would move in halves.
  friend void swap(Card& a, Card& b) noexcept {
    const auto word = std::bit_cast<std::uint32_t>(a);
    a = b;
    b = std::bit_cast<Card>(word);
  }
};

using Hand = StaticVector<Card, kMaxHand>;

/// The cards outside the hand. They share one array, to keep a fight cheap to copy:
/// exhausted, then discarded, then a gap, then the draw pile from its top down.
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

  /// The draw pile must not be empty.
  Card TakeTop() { return cards[draw_top_++]; }
  void PutOnTop(Card card) { cards[--draw_top_] = card; }
  /// Puts a card under `depth` others.
  void PutInDraw(Card card, int depth);
  void Discard(Card card) { cards[discard_end_++] = card; }
  void Exhaust(Card card);
  /// Makes room by forgetting the card that was exhausted first.
  void ForgetExhausted();

  /// Makes the discard pile the draw pile, which must be empty, first discarded on top.
  void Recycle();
  void ShuffleDraw(Random& random);
  void SortDraw();

  friend bool operator==(const Piles& a, const Piles& b);

 private:
  union {
    Card cards[kMaxCardsInFight];
  };
  int exhausted_ = 0;
  int discard_end_ = 0;
  int draw_top_ = kMaxCardsInFight;
};

}  // namespace tickclash
