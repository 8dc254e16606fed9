#pragma once

namespace tickclash {

// What a fight has room for. Content or rules beyond these are errors at load time, and a fight
// that meets one reports it as a `Limit`.

inline constexpr int kMaxActors = 8;  ///< Living, the player and props included.
inline constexpr int kMaxHand = 12;
inline constexpr int kMaxDeck = 160;
inline constexpr int kMaxCardsInFight = 512;  ///< The deck, and cards that effects create.
inline constexpr int kMaxItems = 8;
inline constexpr int kMaxActorStatuses = 160;
inline constexpr int kMaxPlayerStatuses = kMaxActorStatuses;
inline constexpr int kMaxBlockExpiries = 8;
inline constexpr int kMaxActorKinds = 128;  ///< Different actor ids that enter one fight.
inline constexpr int kMaxLaters = 96;       ///< `after` groups that are waiting.
inline constexpr int kMaxNotes = 640;       ///< Counters, counts and kept variables.
inline constexpr int kMaxDeeds = 64;        ///< Different `run` effects that have happened.

// What ends a loop.

inline constexpr int kMaxTickLimit = 60'000;
inline constexpr int kMaxTriggerLimit = 2'000;
inline constexpr int kMaxNesting = kMaxTriggerLimit + 48;  ///< Of effects; it bounds the stack.
inline constexpr int kMaxSteps = 20'000;                   ///< Effects and hits in one action.
inline constexpr int kMaxRepeats = 1'000;                  ///< Of one `repeat` or `hits`.
inline constexpr int kMaxNestedPlays = 16;                 ///< `play_card` within `play_card`.
inline constexpr int kMaxQuestions = 200;                  ///< Answers between two commands.
inline constexpr int kMaxInstants = 200;                   ///< On one tick, whatever the rules say.

// What content has room for.

inline constexpr int kMaxTerms = 64;         ///< Variables in one expression.
inline constexpr int kMaxVars = 24;          ///< Set by one action.
inline constexpr int kMaxCounts = 256;       ///< Different `count.` and `total.` variables.
inline constexpr int kMaxOptions = 12;       ///< Of one `choose`.
inline constexpr int kMaxChosenTicks = 200;  ///< The top of a range of costs.
inline constexpr int kMaxKeywordSize = 500;  ///< Effects, with those of the keywords that it uses.
inline constexpr int kMaxTransitions = 32;   ///< An actor's every-state `transitions`.
inline constexpr int kMaxStates = 255;       ///< Of one actor.
inline constexpr int kMaxSequence = 255;     ///< Moves in one state's sequence.

inline constexpr int kMaxEntries = 65'000;  ///< In one table.
inline constexpr int kMaxStatusDefs = 4'095;
inline constexpr int kMaxFactions = 64;
inline constexpr int kMaxTags = 64;

}  // namespace tickclash
