#pragma once

namespace tickclash {

// What a fight has room for. Content or rules beyond these are errors at load time.

inline constexpr int kMaxActors = 8;  ///< Living, the player and props included.
inline constexpr int kMaxHand = 12;
inline constexpr int kMaxDeck = 160;
inline constexpr int kMaxCardsInFight = 192;  ///< The deck, and cards that effects create.
inline constexpr int kMaxActorStatuses = 16;
inline constexpr int kMaxPlayerStatuses = 64;
inline constexpr int kMaxBlockExpiries = 8;
inline constexpr int kMaxActorKinds = 32;  ///< Different actor ids that enter one fight.

inline constexpr int kMaxTickLimit = 60'000;
inline constexpr int kMaxTriggerLimit = 2'000;  ///< Triggers nest, so this bounds the stack.
inline constexpr int kMaxTerms = 64;            ///< Variables in one expression.
inline constexpr int kMaxTransitions = 32;      ///< An actor's every-state `transitions`.
inline constexpr int kMaxStates = 255;          ///< Of one actor.
inline constexpr int kMaxSequence = 255;        ///< Moves in one state's sequence.

inline constexpr int kMaxEntries = 65'000;  ///< In one table.
inline constexpr int kMaxStatusDefs = 4'095;
inline constexpr int kMaxFactions = 64;
inline constexpr int kMaxTags = 64;

}  // namespace tickclash
