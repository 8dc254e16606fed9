#pragma once

#include <string>
#include <vector>

#include "run/run_command.hpp"
#include "run/run_state.hpp"

namespace tickclash {

// Questions about a run as it stands.

Phase PhaseOf(const RunState& run);

/// Counted from 1.
int ActNumber(const Game& game, const RunState& run);

/// The places on the next floor that the player can travel to.
std::vector<int> NextPlaces(const RunState& run);

/// The sum over relics, difficulty levels and custom modifiers; shares in hundredths.
int RunStatOf(const Game& game, const RunState& run, RunStat stat);

bool HasRelic(const RunState& run, RelicId relic);
int LivingCompanions(const RunState& run);
/// What a companion would join with now, at the player's level.
Companion AsRecruit(const Game& game, const RunState& run, ActorDefId actor);
/// The least health with which this companion can enter a fight and, on dropping there, be carried
/// out alive; empty if the rules spare nobody.
std::optional<int> SafeHealth(const Game& game, const Companion& companion);
/// How many items can be carried.
int ItemSlots(const Game& game, const RunState& run);
bool HasRoomForItem(const Game& game, const RunState& run);

// Of the card at that place in the deck, with its marks.
TraitSet TraitsAt(const Game& game, const RunState& run, int place);
/// 0 for a card without that counter.
int CounterAt(const Game& game, const RunState& run, int place, CounterId counter);
std::vector<CardMark> MarksAt(const RunState& run, int place);
bool CanUpgrade(const Game& game, CardId card);

/// How often a relic's run trigger with `nth` or `limit` would have run.
int CountOfTrigger(const RunState& run, RelicId relic, int trigger);

/// With the secondary class and what was gained, but without statuses.
Stats PlayerStats(const Game& game, const RunState& run);
/// The player as the next fight would find them.
PlayerSetup PlayerOf(const Game& game, const RunState& run);
/// The fight as it would be set up now, with difficulty and the deployed companions.
FightSetup SetUpBattle(const Game& game, const RunState& run, const Battle& battle);
/// The picture of the room in which the present battle is fought; may be empty.
const std::string& BattleArt(const Game& game, const RunState& run);

/// How many companions may be deployed: in the coming battle if there is one, else at most.
int DeployLimit(const Game& game, const RunState& run);
/// The `Deploy` mask of those deployed last, as far as they live and fit.
int UsualDeployment(const Game& game, const RunState& run);

/// How a node's enemies compare with the player as they are now.
struct Threat {
  int level = 1;
  /// 1 if they are `level_gap` or more above the player, -1 if as far below, else 0.
  int gap = 0;
};
Threat ThreatAt(const Game& game, const RunState& run, const MapNode& node);

/// The encounters that the next fight or elite room may hold, or the boss.
std::vector<EncounterId> PossibleEncounters(const Game& game, const RunState& run, RoomKind kind);

int PriceOf(const Game& game, const RunState& run, const Ware& ware);
int RemovalPrice(const Game& game, const RunState& run);

/// Whether the card at this place in the deck can be picked.
bool CanPick(const Game& game, const RunState& run, const DeckPick& pick, int card);

/// The run with only the card at that place changed by a pick that upgrades or marks it.
RunState PreviewPick(const Game& game, RunState run, const DeckPick& pick, int place);

/// The event's page that is open; null otherwise.
const EventPage* OpenPage(const Game& game, const RunState& run);

/// `target` is whom `target.hp` means; null for the player.
Decimal ReadRunVariable(const Game& game, const RunState& run, const Variable& variable,
                        const Companion* target = nullptr);
bool ConditionHolds(const Game& game, const RunState& run, const Condition& condition,
                    const Companion* target = nullptr);
int ValueOf(const Game& game, const RunState& run, const Expression& expression,
            const Companion* target = nullptr);

/// "Slain by Bell Warden", "Victory"; empty while the run goes on.
std::string DescribeEnding(const Game& game, const RunState& run);

}  // namespace tickclash
