#pragma once

#include "run/flow/reading.hpp"

namespace tickclash {

// Every change to the deck goes through these, so that marks and waiting picks follow their cards.

bool IsDeckFull(const RunState& run);

/// Returns 1 if it joined the deck. `marks` are those of the card that it is a copy of.
int AddCard(RunContext& context, CardId card, std::vector<CardMark> marks = {});

/// Does what the pick is for to the card at that place. Returns 1 if that happened.
int ChangeDeckCard(RunContext& context, const DeckPick& pick, int place);

/// The places in the deck that can be picked.
std::vector<int> PickablePlaces(const Game& game, const RunState& run, const DeckPick& pick);

/// How many cards an effect on the deck would change now.
int DeckCardsToChange(const RunReading& reading, const RunEffect& effect, int value);
/// Picks and changes them, or leaves that to the player. `amount` is for a counter.
int ChangeDeckCards(RunContext& context, RunScript& script, const RunEffect& effect, int count,
                    int amount);

/// Leaves one mark for a card's traits and one for each counter that it has, in order.
void TidyMarks(const Game& game, RunState& run);

}  // namespace tickclash
