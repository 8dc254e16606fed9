#pragma once

#include <optional>
#include <vector>

#include "ui/combat/fight_frame.hpp"

// The fight's tooltips.

namespace tickclash::ui::combat {

/// For each damage effect, the factors that make its figure. With `always` false, only for those
/// that something changes.
std::vector<Tip> DamageTips(const FightFrame& frame, const ActionPreview& preview, bool always);

/// What a span of the timescale does, when, and what it takes to Clash it.
std::vector<Tip> SpanTips(const FightFrame& frame, const Span& span);

/// What a wind-up, pulse or later effect does, and when.
std::vector<Tip> MarkTips(const FightFrame& frame, const Actor& owner, const Mark& mark);

Tip MarkTerm(MarkKind kind);

/// The actor's panel: class or rank, health, stats, factions and morale, then its present move.
std::vector<Tip> ActorTips(const FightFrame& frame, const Actor& actor);

Tip StatusTip(const FightFrame& frame, const Actor& bearer, ActiveStatus status);
Tip BlockTip(const FightFrame& frame, const Actor& actor);
Tip ShakenTip();
Tip BodyTip(const FightFrame& frame, const Actor& actor);
Tip StatTip(const FightFrame& frame, const Actor& actor, Stat stat);
/// Empty unless the gap between its level and the player's changes damage.
std::optional<Tip> LevelGapTip(const FightFrame& frame, const Actor& actor);
Tip ShieldTip(const Actor& actor);
Tip PoiseTip(const FightFrame& frame, const Actor& actor);

}  // namespace tickclash::ui::combat
