#pragma once

#include <span>
#include <vector>

#include "combat/preview.hpp"
#include "combat/queries.hpp"
#include "defs/content.hpp"
#include "text/rules_text.hpp"
#include "ui/cards/card_face.hpp"

namespace tickclash::ui {

/// Rules text in colour, a sentence to a line unless `separator` is " ". A number that a fight has
/// changed has an arrow too, and a sentence whose condition fails is in grey brackets.
RichText Styled(const RulesText& text, const Palette& colors, std::string_view separator = "\n");
/// A tooltip for each keyword and status that the text names.
std::vector<Tip> GlossaryTips(const RulesText& text);

/// The card as written.
CardFace MakeCardFace(const Content& content, const CardDef& card, const Palette& colors);
/// This copy as it stands in a fight, with its counters and traits (see `PreviewCard`).
CardFace MakeCardFace(const FightState& fight, Card copy, const Palette& colors,
                      const ActionPreview& live);

/// A card on offer, with the player's side of its numbers as `fight` has them. What would depend on
/// how a fight goes stays as written.
CardFace MakeOfferedFace(const FightState& fight, CardId card, const Palette& colors);

/// "2/3" on the way to a trigger's `nth`, "×1" for the uses left of its `limit`; else empty.
std::string ProgressLabel(const Trigger& trigger, const TriggerProgress& progress);

/// The listed cards that are not upgrades, by class, rarity and name.
std::vector<CardId> CardsInOrder(const Content& content);

}  // namespace tickclash::ui
