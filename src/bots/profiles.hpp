#pragma once

#include <algorithm>
#include <vector>

#include "bots/numbers.hpp"
#include "defs/content.hpp"

namespace tickclash::bots {

/// The damage that the face of a card or a move shows, and how that follows its user's stats. It is
/// found by asking the engine for the face at several stats.
struct Blow {
  float base = 0;
  float per_strength = 0;
  float per_arcane = 0;

  float With(const Stats& stats) const {
    const float scaled = base + (per_strength * Real(stats[Stat::kStrength])) +
                         (per_arcane * Real(stats[Stat::kArcane]));
    return scaled * std::max(0.0F, 1 + (Real(stats[Stat::kDamageDealt]) * 0.01F));
  }
  void Add(const Blow& other, float weight = 1) {
    base += other.base * weight;
    per_strength += other.per_strength * weight;
    per_arcane += other.per_arcane * weight;
  }
};

struct CardProfile {
  Blow blow;
  float ticks = 0;  ///< With its recovery; 1 if it cannot be played, as it still fills a draw.
};

struct ActorProfile {
  std::vector<Blow> moves;
  Blow each_tick;                 ///< On average over its states.
  float turn_ticks = 1;           ///< Likewise.
  std::vector<int> certain_next;  ///< By state: the state that always follows it, or -1.
};

std::vector<CardProfile> ProfileCards(const Content& content);
std::vector<ActorProfile> ProfileActors(const Content& content);

}  // namespace tickclash::bots
