#pragma once

#include <functional>
#include <map>
#include <span>
#include <vector>

#include "bots/knowledge.hpp"
#include "lab/learn/outing.hpp"

namespace tickclash::lab {

inline constexpr int kVariantsTried = 8;

/// One fight of a run, played several times with things given and taken at random. What its
/// variants share cancels out, so their differences are those things' doing.
struct Experiment {
  struct Variant {
    bots::Terms terms;
    double toll = 0;

    void Fields(auto& visit) { visit(terms, toll); }
  };

  Build build;
  std::vector<Variant> variants;
  Experience experience;

  void Fields(auto& visit) { visit(build, variants, experience); }
};

/// As fits take them.
std::vector<const Experiment*> Listed(std::span<const Experiment> experiments);

struct ExperimentPlan {
  /// Each group is tried together, with each of its things in half of the variants. An experiment
  /// takes as many groups as it has room for.
  std::span<const std::vector<Thing>> groups;
  BotSpec bot = kPracticeBot;
  bool learns = true;
  /// The deck is first cut down at random, and more is tried at once. Two cards then meet often
  /// enough to show what they do for each other. Otherwise all else is shaken up too, in a short
  /// lesson as in a whole course, so that what the two learn can be compared.
  bool crowds = false;
  /// Of each card that is tried. With two of each, the cards of a pair meet four times as often.
  int copies = 1;
};

/// Of a term that can pair.
inline Thing ThingOf(const bots::Knowledge& knowledge, int term) {
  return {knowledge.strength.CardOf(term), knowledge.strength.RelicOf(term)};
}

/// Draws fights from outings, the costly and deadly ones more often, and experiments on them.
class Experimenter {
 public:
  /// Both outlive it.
  Experimenter(const bots::Knowledge& knowledge, std::span<const Outing> outings);

  /// Keeps to the fights for which this holds, if there are any.
  void Prefer(const std::function<bool(const Loadout&)>& wanted);
  bool HasFights() const { return !fights_.empty(); }

  Experiment Run(const ExperimentPlan& plan, Seed seed) const;

 private:
  struct Stock {
    std::vector<Thing> cards;
    std::vector<Thing> relics;
    std::vector<Thing> items;
    std::vector<Thing> others;  ///< That are not loot: starters, curses and what events give.
  };

  const Loadout& Draw(std::span<const Thing> things, Random& random) const;
  void AddGroups(const ExperimentPlan& plan, Build build, std::vector<Thing>& tried,
                 Random& random) const;
  void Shake(RunState& run, Random& random) const;

  const bots::Knowledge& knowledge_;
  const Game& game_;
  std::vector<const Loadout*> fights_;  ///< Each as often as it should be drawn.
  std::map<Build, Stock> stocks_;
};

}  // namespace tickclash::lab
