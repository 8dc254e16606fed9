#include "lab/hunt/grounds.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <stdexcept>

#include "lab/sim/wording.hpp"
#include "run/build.hpp"

namespace tickclash::lab {
namespace {

/// The enemies that the acts' encounters begin with.
std::set<ActorDefId> EnemiesOfActs(const Game& game) {
  std::set<ActorDefId> kinds;
  for (const ActDef& act : game.run.acts) {
    for (const auto* pool : {&act.easy, &act.hard, &act.elites, &act.bosses}) {
      for (const EncounterId encounter : *pool) {
        for (const Placement& placement : game.content.encounters[encounter].lineup) {
          kinds.insert(game.content.actors[placement.actor].kind);
        }
      }
    }
  }
  return kinds;
}

template <class T>
int AnyOf(const std::vector<T>& items, Random& random) {
  return random.Below(static_cast<int>(items.size()));
}

}  // namespace

Grounds::Grounds(const Game& game, const HuntSpec& spec) : game_(game), cards_(spec.cards) {
  AddStarts(spec);
  AddFoes(spec);
  if (foes_.empty()) throw std::invalid_argument("the content has no enemy to hunt against");
}

void Grounds::AddStart(std::string name, PlayerSetup player, std::optional<Build> build) {
  Start start{std::move(name), std::move(player)};
  for (const CardId card : game_.content.cards.ids()) {
    const CardDef& def = game_.content.cards[card];
    const CardId plain = def.upgrade_of ? def.upgrade_of : card;
    // A further pack's cards are tried even if nothing offers them yet.
    const bool on_trial = def.pack > 0 && def.rarity == Rarity::kSpecial;
    if (def.unplayable || (build && !on_trial && !CanBeOffered(game_, plain, *build))) continue;
    start.pool.push_back(card);
    for (int scheme = 0; scheme < kSchemeCount; ++scheme) {
      start.bearings[scheme].push_back(Bearing(game_.content, card, static_cast<Scheme>(scheme)));
    }
  }
  starts_.push_back(std::move(start));
}

void Grounds::AddStarts(const HuntSpec& spec) {
  const Table<ScenarioDef>& scenarios = game_.content.scenarios;
  if (!spec.scenario.empty()) {
    const ScenarioDef& scenario = scenarios[FindOrThrow(scenarios, "scenario", spec.scenario)];
    return AddStart(scenario.id, scenario.setup.player, std::nullopt);
  }
  for (const Build build :
       spec.build.empty() ? game_.run.builds : std::vector{ParseBuild(game_, spec.build)}) {
    AddStart(BuildId(game_, build), StartingPlayer(game_, build), build);
  }
  if (!starts_.empty()) return;
  for (const ScenarioDef& scenario : scenarios) {
    AddStart(scenario.id, scenario.setup.player, std::nullopt);
  }
  if (starts_.empty()) {
    throw std::invalid_argument(
        "a hunt starts from the decks of `classes` or `scenarios`, and the content has neither");
  }
}

void Grounds::AddFoes(const HuntSpec& spec) {
  const Content& content = game_.content;
  if (!spec.enemy.empty()) {
    foes_.push_back({spec.enemy, {{FindOrThrow(content.actors, "enemy", spec.enemy)}}});
  } else if (!spec.scenario.empty()) {
    foes_.push_back(
        {spec.scenario, content.scenarios[content.scenarios.Find(spec.scenario)].setup.lineup});
  } else {
    // A player can kill all of a group but one, so each is met alone.
    const std::set<ActorDefId> met = EnemiesOfActs(game_);
    for (const ActorDefId id : content.actors.ids()) {
      const ActorDef& actor = content.actors[id];
      const bool in_play = met.empty() || met.contains(id) || actor.pack > 0;
      if (actor.role == Role::kEnemy && in_play) foes_.push_back({actor.id, {{id}}});
    }
  }
}

std::vector<Lead> Grounds::ObviousLeads(Random& random) const {
  std::vector<int> order(starts_.size());
  std::iota(order.begin(), order.end(), 0);
  std::vector<std::pair<int, Lead>> leads;
  for (int scheme = 0; scheme < kSchemeCount; ++scheme) {
    random.Shuffle(std::span(order));
    std::set<CardId> seen;
    for (const int index : order) {
      const Start& start = starts_[index];
      for (std::size_t at = 0; at < start.pool.size(); ++at) {
        const int bearing = start.bearings[scheme][at];
        if (bearing == 1 || !seen.insert(start.pool[at]).second) continue;
        Lead lead{static_cast<Scheme>(scheme), index, AnyOf(foes_, random)};
        while (lead.added.size() < cards_) lead.added.push_back(start.pool[at]);
        leads.emplace_back(bearing, lead);
      }
    }
  }
  std::stable_sort(leads.begin(), leads.end(), [](auto& a, auto& b) { return a.first > b.first; });
  std::vector<Lead> sorted;
  sorted.reserve(leads.size());
  for (const auto& [bearing, lead] : leads) sorted.push_back(lead);
  return sorted;
}

CardId Grounds::RandomCard(const Lead& lead, Random& random) const {
  const Start& start = starts_[lead.start];
  const std::vector<int>& bearings = start.bearings[static_cast<int>(lead.scheme)];
  int roll = random.Below(std::accumulate(bearings.begin(), bearings.end(), 0));
  std::size_t at = 0;
  while ((roll -= bearings[at]) >= 0) ++at;
  return start.pool[at];
}

Lead Grounds::RandomLead(Random& random) const {
  // Locks depend most on which enemy and which cards meet.
  constexpr std::array kSchemes{Scheme::kLock, Scheme::kLock, Scheme::kLoop, Scheme::kHeal};
  Lead lead{kSchemes[random.Below(kSchemes.size())], AnyOf(starts_, random), AnyOf(foes_, random)};
  while (lead.added.size() < cards_ && !starts_[lead.start].pool.empty()) {
    lead.added.push_back(RandomCard(lead, random));
  }
  return lead;
}

Lead Grounds::Vary(Lead lead, Random& random) const {
  const int count = lead.added.size();
  const int place = random.Below(count + 1);
  if (place == count) {
    lead.foe = AnyOf(foes_, random);
  } else {
    const bool copy = random.Below(3) == 0;
    lead.added[place] = copy ? lead.added[random.Below(count)] : RandomCard(lead, random);
  }
  return lead;
}

FightSetup Grounds::SetUp(const Lead& lead) const {
  FightSetup setup{starts_[lead.start].player, foes_[lead.foe].lineup};
  setup.player.deck.insert(setup.player.deck.end(), lead.added.begin(), lead.added.end());
  return Stage(std::move(setup), lead.scheme);
}

}  // namespace tickclash::lab
