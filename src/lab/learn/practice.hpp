#pragma once

#include <array>
#include <vector>

#include "bots/appraisal.hpp"
#include "combat/combat_manager.hpp"
#include "defs/bot.hpp"
#include "lab/learn/yield_watch.hpp"
#include "run/run_state.hpp"

namespace tickclash::lab {

/// Many fights at a small budget tell more than a few at a large one.
inline constexpr BotSpec kPracticeBot{.budget = 20};
/// It tries each choice once, as `greedy` does, but sees which cards line up for a Clash.
inline constexpr BotSpec kQuickBot{.budget = 1};

/// Positions, and what the network should have made of each.
struct Experience {
  struct Sample {
    int begin = 0;  ///< In `inputs`.
    int parts = 0;
    std::array<std::int16_t, kMaxActors + 1> ends{};  ///< From `begin`.
    float target = 0;
    float weight = 0;
  };

  std::vector<bots::Input> inputs;
  std::vector<Sample> samples;
  std::vector<YieldTally> yields;

  void Fields(auto& visit) { visit(inputs, samples, yields); }
};

/// Who practises, and where what they meet is kept.
struct Pupil {
  const bots::Appraisal* appraisal;
  BotSpec bot = kPracticeBot;
  /// If set, a few choices are made at random, so that bad positions are learned too.
  Experience* experience = nullptr;
};

/// Plays a fight on to its end, or until it has dragged on too long to be worth more. Returns the
/// commands.
std::vector<Command> Practise(const Pupil& pupil, CombatManager& fight, Random& random);

/// What the fight cost, as `bots::kTollFloor` defines it. A defeat counts what winning would have.
double TollOf(const RunState& run, const FightState& begun, const FightState& ended);

}  // namespace tickclash::lab
