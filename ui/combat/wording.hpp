#pragma once

#include <string>
#include <string_view>

#include "combat/timeline.hpp"
#include "text/rules_text.hpp"
#include "ui/kit/text.hpp"

// The few words and icons that stand for moves, forecasts and Clashes.

namespace tickclash::ui::combat {

/// What a span is at a glance.
struct Intent {
  std::string_view icon;
  Color color;
  std::string name;
  std::string amount;  ///< "4×2" for an attack; empty where no one number says it.
};
/// Red is kept for attacks that are not a `friendly` one's.
Intent IntentOf(const Content& content, const Palette& colors, const Span& span,
                bool friendly = false);

/// The same of effects that run apart from any landing. It has no name.
Intent IntentOfEffects(const Content& content, const Palette& colors,
                       const std::vector<Effect>& effects, const ActionPreview& preview,
                       bool friendly);
/// Whether, as things stand, the conditions of all its effects will fail.
bool IsIdle(const Content& content, const Mark& mark);
/// "Wind-up", "Pulse".
std::string_view NameOfMark(MarkKind kind);
/// The name of the card or status, or else of the actor's move; empty if it is none of them.
std::string NameOfSource(const Content& content, const Actor& actor, const Action* action,
                         Card card, StatusId status);

/// The same, as the rules text needs it.
EffectSource SourceOf(const FightState& fight, const Actor& user, const Action* action, Card card,
                      StatusId status);

/// Whom a move would hit, if that is worth saying because it is not the player.
const Actor* OtherVictim(const FightState& fight, const Span& span);

/// Whether it is a move that hits the whole of the other side.
bool StrikesAll(const Content& content, const Span& span);

/// An attack's power after a fist, or a lock if it cannot be Clashed. Empty for other spans.
RichText PowerText(const Palette& colors, const Span& span);

/// At most four characters: "999", "12k".
std::string ShortNumber(int number);

/// "50", or "44–50"; an estimate from samples is marked "~".
std::string SpreadText(Spread spread, bool exact);
/// The word alone if it is certain, else with its odds: "Dies 60%".
std::string OddsText(std::string_view word, Odds odds, bool exact);
/// "CLASH 16 vs 12", "1 tick late", "2 power short".
std::string NoteText(const ClashNote& note);

}  // namespace tickclash::ui::combat
