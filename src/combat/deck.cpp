#include "combat/deck.hpp"

#include <algorithm>

namespace tickclash {

void SortCards(std::span<Card> cards) {
  std::sort(cards.begin(), cards.end(),
            [](Card a, Card b) { return a == b ? a.serial < b.serial : a < b; });
}

Card& Piles::At(Zone zone, int place) {
  return cards[place + (zone == Zone::kDraw ? draw_top_ : zone == Zone::kDiscard ? exhausted_ : 0)];
}

Card Piles::Take(Zone zone, int place) {
  Card* const at = &At(zone, place);
  const Card card = *at;
  if (zone == Zone::kDraw) {
    std::copy_backward(cards + draw_top_, at, at + 1);
    ++draw_top_;
  } else {
    std::copy(at + 1, cards + discard_end_, at);
    --discard_end_;
    if (zone == Zone::kExhaust) --exhausted_;
  }
  return card;
}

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
  if (exhausted_ > 0) Take(Zone::kExhaust, 0);
}

void Piles::Recycle() {
  const int count = discard_end_ - exhausted_;
  draw_top_ -= count;
  std::memmove(cards + draw_top_, cards + exhausted_, sizeof(Card) * count);
  discard_end_ = exhausted_;
}

void Piles::ShuffleDraw(Random& random) {
  random.Shuffle(std::span<Card>(cards + draw_top_, cards + kMaxCardsInFight));
}

void Piles::SortDraw() { SortCards({cards + draw_top_, cards + kMaxCardsInFight}); }

void Piles::ResampleDraw(Random& random) {
  const std::span<Card> pile(cards + draw_top_, cards + kMaxCardsInFight);
  StaticVector<Card, kMaxCardsInFight> unseen;
  for (const Card card : pile) {
    if (!card.Has(Card::kSeen)) unseen.push_back(card);
  }
  SortCards(unseen.span());
  random.Shuffle(unseen.span());
  const Card* next = unseen.begin();
  for (Card& card : pile) {
    if (!card.Has(Card::kSeen)) card = *next++;
  }
}

void Piles::assign(const Piles& other) {
  exhausted_ = other.exhausted_;
  discard_end_ = other.discard_end_;
  draw_top_ = other.draw_top_;
  std::copy_n(other.cards, discard_end_, cards);
  std::copy(other.cards + draw_top_, other.cards + kMaxCardsInFight, cards + draw_top_);
}

bool operator==(const Piles& a, const Piles& b) {
  return std::ranges::equal(a.draw(), b.draw()) && std::ranges::equal(a.discard(), b.discard()) &&
         std::ranges::equal(a.exhausted(), b.exhausted());
}

}  // namespace tickclash
