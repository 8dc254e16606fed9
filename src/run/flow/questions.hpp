#pragma once

#include "run/flow/context.hpp"

namespace tickclash {

// Answers to what waits in `picks`, `choices` and `offers`. After each, the effects that were
// waiting for it go on.

void PickDeckCard(RunContext& context, int place);
/// Picks no more cards.
void EndPick(RunContext& context);
void AnswerChoice(RunContext& context, int option);
void TakeOffered(RunContext& context, int offer, int item);
void DeclineOffers(RunContext& context);

/// Settles those that leave nothing to choose, and returns whether any is left.
bool AwaitsAnswer(RunContext& context);

}  // namespace tickclash
