#pragma once

#include <span>
#include <vector>

#include "combat/preview.hpp"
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
/// The card as it stands in a fight (see `PreviewCard`).
CardFace MakeCardFace(const Content& content, const CardDef& card, const Palette& colors,
                      const ActionPreview& live);

/// The listed cards that are not upgrades, by class, rarity and name.
std::vector<CardId> CardsInOrder(const Content& content);

}  // namespace tickclash::ui
