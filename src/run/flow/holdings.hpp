#pragma once

#include "run/flow/context.hpp"

namespace tickclash {

// Every change to what the player has goes through these, which keep it within bounds and tell it.
// A null `who` is the player.

int HpOf(const RunState& run, const Companion* who);
int MaxHpOf(const RunState& run, const Companion* who);
IntRange MaxHpRange(const Game& game, const RunState& run, const Companion* who);

void EndRun(RunState& run, RunOutcome outcome);

void ChangeHp(RunContext& context, Companion* who, int change);
/// A gain heals by as much.
void ChangeMaxHp(RunContext& context, Companion* who, int change);
void ChangeGold(RunContext& context, int change);
void GainXp(RunContext& context, int xp);
void GainStat(RunContext& context, Stat stat, int change);
void Bless(RunContext& context, Blessing blessing);

bool IsDeckFull(const RunState& run);
void AddCard(RunContext& context, CardId card);
/// Removes, upgrades, transforms or copies the card at that place in the deck.
void ChangeDeckCard(RunContext& context, RunVerb verb, int place);

void GainRelic(RunContext& context, RelicId relic);
void LoseRelic(RunContext& context, RelicId relic);

bool IsRosterFull(const Game& game, const RunState& run);
bool CanRecruit(const Game& game, const RunState& run, ActorDefId companion);
void Recruit(RunContext& context, ActorDefId companion);

}  // namespace tickclash
