#pragma once

#include "run/flow/context.hpp"

namespace tickclash {

// Every change to what the player has goes through these, which keep it within bounds and tell it.
// A null `who` is the player.

int HpOf(const RunState& run, const Companion* who);
int MaxHpOf(const RunState& run, const Companion* who);
IntRange MaxHpRange(const Game& game, const RunState& run, const Companion* who);

void EndRun(RunState& run, RunOutcome outcome);

// These are for costs and for what a fight leaves, and no trigger hears them.

void ChangeHp(RunContext& context, Companion* who, int change);
/// A gain heals by as much.
void ChangeMaxHp(RunContext& context, Companion* who, int change);
/// Likewise, but health stays as it is, even above the new maximum. Returns the real change.
int MoveMaxHp(RunContext& context, Companion* who, int change);
void ChangeGold(RunContext& context, int change);

// Triggers hear these, and may change them. Each returns how much really happened.

int Heal(RunContext& context, Companion* who, int amount);
int Hurt(RunContext& context, Companion* who, int amount);
int GainGold(RunContext& context, int amount);
int GainXp(RunContext& context, int xp);
int GainRelic(RunContext& context, RelicId relic);
/// One that has no room is offered instead.
int GainItem(RunContext& context, ItemId item);

void GainStat(RunContext& context, Stat stat, int change);
void Bless(RunContext& context, Blessing blessing);

void LoseItem(RunContext& context, int place);
void LoseRelic(RunContext& context, RelicId relic);

bool IsRosterFull(const Game& game, const RunState& run);
bool CanRecruit(const Game& game, const RunState& run, ActorDefId companion);
void Recruit(RunContext& context, ActorDefId companion);

}  // namespace tickclash
