#include "bots/ledger.hpp"

#include <string>

namespace tickclash::bots {
namespace {

// What is believed before any learning.
constexpr std::array<double, kPerilCount> kFirstTolls{-1.7, -1.4, -1.0, -0.8, -0.6};
constexpr double kFirstTollPerAct = 0.45;
constexpr std::array<double, kRoomKindCount> kFirstGains{0.04, 0.11, 0.03, 0.02,
                                                         0.06, 0.03, 0,    0.15};
constexpr std::array<double, kRoomKindCount> kFirstHeals{0, 0, 0, 0, 0, 0.3, 0, 0.4};

}  // namespace

Peril PerilOf(const ActDef& act, RewardKind rewards, int floor) {
  switch (rewards) {
    case RewardKind::kElite: return Peril::kElite;
    case RewardKind::kOverLevelled: return Peril::kOverLevelled;
    case RewardKind::kBoss: return Peril::kBoss;
    default: return floor <= act.easy_fights + 1 ? Peril::kFirstFights : Peril::kFight;
  }
}

template <class Self, class Visit>
void Ledger::EachNumber(Self& self, const Game& game, const Visit& visit) {
  const auto numbered = [](const std::string& name, std::size_t at) {
    return name + " " + std::to_string(at);
  };
  for (int order = 0; const ActId act : game.run.act_order) {
    for (int peril = 0; peril < kPerilCount; ++peril) {
      visit(numbered("toll act " + game.run.acts[act].id, peril), self.tolls[act.index][peril],
            kFirstTolls[peril] + (order * kFirstTollPerAct));
    }
    ++order;
  }
  for (std::size_t at = 0; const EncounterDef& encounter : game.content.encounters) {
    visit("toll encounter " + encounter.id, self.boss_tolls[at++], 0);
  }
  for (std::size_t at = 0; at < self.difficulties.size(); ++at) {
    visit(numbered("toll difficulty", at + 1), self.difficulties[at], 0);
  }
  for (int peril = 0; peril < kPerilCount; ++peril) {
    visit(numbered("toll spread", peril), self.spreads[peril], 0.4);
  }
  for (int room = 0; room < kRoomKindCount; ++room) {
    visit(numbered("room gain", room), self.gains[room], kFirstGains[room]);
    visit(numbered("room heal", room), self.heals[room], kFirstHeals[room]);
  }
  visit("room gain", self.floor_gain, 0.04);
  visit("gold", self.gold, 0.0003);
  for (std::size_t at = 0; const RelicDef& relic : game.run.relics) {
    visit("drift relic " + relic.id, self.drifts[at++], 0);
  }
}

Ledger::Ledger(const Game& game, const Lore& lore)
    : tolls(game.run.acts.size()),
      boss_tolls(game.content.encounters.size()),
      difficulties(game.run.TopDifficulty()),
      drifts(game.run.relics.size()) {
  EachNumber(*this, game, [&](const std::string& name, double& number, double first_belief) {
    number = first_belief + Recall(lore, name);
  });
}

void Ledger::Save(const Game& game, Lore& lore) const {
  EachNumber(*this, game, [&](const std::string& name, double number, double first_belief) {
    Note(lore, name, number - first_belief);
  });
}

}  // namespace tickclash::bots
