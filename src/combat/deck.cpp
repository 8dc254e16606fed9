#include "combat/deck.hpp"

#include <algorithm>

namespace tickclash {

void Piles::PutInDraw(Card card, int depth) {
  PutOnTop(card);
  Card* const top = cards + draw_top_;
  std::rotate(top, top + 1, top + 1 + depth);
}

void Piles::Exhaust(Card card) {
  Discard(card);
  std::rotate(cards + exhausted_, cards + discard_end_ - 1, cards + discard_end_);
  ++exhausted_;
}

void Piles::ForgetExhausted() {
  if (exhausted_ == 0) return;
  std::copy(cards + 1, cards + discard_end_, cards);
  --exhausted_;
  --discard_end_;
}

void Piles::Recycle() {
  draw_top_ -= discard_end_ - exhausted_;
  std::copy_backward(cards + exhausted_, cards + discard_end_, cards + kMaxCardsInFight);
  discard_end_ = exhausted_;
}

void Piles::ShuffleDraw(Random& random) {
  random.Shuffle(std::span<Card>(cards + draw_top_, cards + kMaxCardsInFight));
}

void Piles::SortDraw() { std::sort(cards + draw_top_, cards + kMaxCardsInFight); }

bool operator==(const Piles& a, const Piles& b) {
  const auto same = [](std::span<const Card> left, std::span<const Card> right) {
    return std::equal(left.begin(), left.end(), right.begin(), right.end());
  };
  return same(a.draw(), b.draw()) && same(a.discard(), b.discard()) &&
         same(a.exhausted(), b.exhausted());
}

}  // namespace tickclash
