#pragma once

#include <vector>

#include "text/voice.hpp"

namespace tickclash::text {

/// What one copy of a card has of its own.
struct CardCopy {
  TraitSet traits = 0;
  std::vector<CounterStart> counters;  ///< As they stand.
};

/// The text of a card or an item, whose glossary has no meanings yet for statuses and cards.
RulesText CardText(const Content& content, const CardDef& card, const CardCopy& copy,
                   const ActionPreview* live);

/// Writes a card's or a move's cost, wind-up, pulse, effects and recovery.
void SayAction(const Voice& voice, const Action& action);

}  // namespace tickclash::text
