#pragma once

#include <vector>

#include "bots/knowledge.hpp"
#include "lab/batch/watcher.hpp"
#include "lab/learn/loadout.hpp"
#include "lab/learn/practice.hpp"

namespace tickclash::lab {

/// The chance of winning that the bots saw, had the run been this much stronger.
struct Leeway {
  static constexpr double kLeast = -0.6;
  static constexpr double kStep = 0.2;
  std::array<double, 11> chances{};

  double At(double stronger) const;
};

struct FightNote {
  Loadout loadout;
  struct Facts {
    bots::Peril peril{};
    double toll = 0;
    double power = 0;
    bool lost = false;
    int floors_left = 0;
    Leeway leeway;  ///< After the room before it.
  } facts;

  void Fields(auto& visit) { visit(loadout, facts); }
};

/// What one room gave, beside its fights' costs.
struct RoomNote {
  struct Facts {
    RoomKind kind{};
    double gain = 0;
    double heal = 0;
    double health = 0;        ///< Before the healing.
    double health_worth = 0;  ///< Of all of one's health, in strength, just then.
    double gain_but_for_gold = 0;
    int gold_gained = 0;
  } facts;
  std::vector<RelicId> relics;  ///< Those held that act between fights.

  void Fields(auto& visit) { visit(facts, relics); }
};

/// What a relic that was given at random did at once, in strength.
struct GiftNote {
  RelicId relic;
  double gain = 0;
};

/// A run that is played to learn from. It goes on after a defeat, so that every act is seen.
struct Outing {
  std::vector<FightNote> fights;
  std::vector<RoomNote> rooms;
  std::vector<GiftNote> gifts;
  Experience experience;

  void Fields(auto& visit) { visit(fights, rooms, gifts, experience); }
};

struct OutingPlan {
  RunSetup setup;
  BotSpec bot = kPracticeBot;
  /// It keeps its experience, and makes some choices at random.
  bool learns = true;
  /// A few of these are given on random floors.
  std::span<const RelicId> gifts;
};

Outing GoOut(const bots::Knowledge& knowledge, const OutingPlan& plan, const Watcher* watcher);

bool ActsBetweenFights(const RelicDef& relic);

}  // namespace tickclash::lab
