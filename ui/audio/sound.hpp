#pragma once

namespace tickclash::ui {

/// Each is a file in content/sounds.
enum class Sound {
  kTick,
  kTock,  ///< Alternate it with kTick.
  kCardDraw,
  kCardSelect,
  kCardPlay,
  kShuffle,
  kHit,
  kHeavyHit,
  kHurt,     ///< The player loses health.
  kBlock,    ///< Block is gained.
  kBlocked,  ///< Block or an armor shield stops a hit.
  kMiss,
  kCrit,
  kClash,
  kStagger,
  kDeath,
  kHeal,
  kBuff,
  kDebuff,
  kSummon,
  kBossEntrance,
  kBossPhase,
  kBossDeath,
  kAct,  ///< An act begins.
  kVictory,
  kDefeat,
  kGold,
  kReward,  ///< A card, relic, upgrade or unlock is gained.
  kStep,    ///< A move on the map.
  kHover,
  kClick,
  kRefuse,
};

}  // namespace tickclash::ui
