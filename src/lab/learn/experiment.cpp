#include "lab/learn/experiment.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "run/queries.hpp"

namespace tickclash::lab {
namespace {

/// A player who dies early hides how much more the fight would have cost.
constexpr int kLeastHealthShare = 70;
constexpr std::size_t kMostThingsTried = 6;
constexpr std::size_t kMostThingsInCrowd = 12;
constexpr int kDeckInCrowd = 10;
constexpr int kDrawTries = 200;

const auto& DrawOne(const auto& items, Random& random) {
  return items[random.Below(static_cast<int>(items.size()))];
}

bool Percent(Random& random, int percent) { return random.Below(100) < percent; }

/// How often a fight of each encounter is drawn.
std::map<EncounterId, int> StakesOf(std::span<const Outing> outings) {
  std::map<EncounterId, std::pair<double, double>> sums;
  for (const Outing& outing : outings) {
    for (const FightNote& fight : outing.fights) {
      auto& [stakes, count] = sums[fight.loadout.facts.battle.encounter];
      stakes +=
          (12 * (bots::Exp(fight.facts.toll) - bots::kTollFloor)) + (fight.facts.lost ? 12 : 0);
      ++count;
    }
  }
  std::map<EncounterId, int> stakes;
  for (const auto& [encounter, sum] : sums) {
    stakes[encounter] = std::clamp(static_cast<int>(1 + (sum.first / sum.second)), 1, 12);
  }
  return stakes;
}

/// Some of the cards that share a tag with one drawn at random.
std::vector<Thing> DrawKin(const Game& game, std::vector<Thing> cards, Random& random) {
  const auto tags_of = [&](Thing thing) { return game.content.cards[thing.card].action.tags; };
  std::erase_if(cards, [&](Thing thing) { return tags_of(thing) == TagSet{}; });
  if (cards.empty()) return cards;
  const TagSet tags = tags_of(DrawOne(cards, random));
  std::erase_if(cards, [&](Thing thing) { return !tags_of(thing).Overlaps(tags); });
  random.Shuffle(std::span(cards));
  cards.resize(std::min<std::size_t>(cards.size(), random.Between(2, 5)));
  return cards;
}

/// By variant. Each thing goes to half of them.
std::array<std::vector<Thing>, kVariantsTried> DealOut(std::span<const Thing> things,
                                                       Random& random) {
  std::array<std::vector<Thing>, kVariantsTried> gifts;
  std::array<int, kVariantsTried> variants{};
  std::iota(variants.begin(), variants.end(), 0);
  for (const Thing thing : things) {
    random.Shuffle(std::span<int>(variants));
    for (const int variant : std::span(variants).first(kVariantsTried / 2))
      gifts[variant].push_back(thing);
  }
  return gifts;
}

void ShakeDeck(const Game& game, RunState& run, Random& random) {
  for (int place = static_cast<int>(run.deck.size()) - 1; place >= 0; --place) {
    const CardDef& card = game.content.cards[run.deck[place]];
    if (Percent(random, 18) && run.deck.size() > 6) {
      RemoveCardAt(run, place);
    } else if (card.upgrade_of && Percent(random, 45)) {
      run.deck[place] = card.upgrade_of;
    } else if (card.upgrade && Percent(random, 22)) {
      run.deck[place] = card.upgrade;
    }
  }
}

void ShakeCompany(const Game& game, RunState& run, Random& random) {
  const std::vector<ActorDefId>& recruits = game.run.acts[run.act].companions;
  if (Percent(random, 12)) run.roster.clear();
  if (!run.roster.empty() || recruits.empty() || !Percent(random, 12)) return;
  const ActorDefId actor = DrawOne(recruits, random);
  run.roster.emplace_back(AsRecruit(game, run, actor)).deployed = true;
}

}  // namespace

std::vector<const Experiment*> Listed(std::span<const Experiment> experiments) {
  std::vector<const Experiment*> listed;
  for (const Experiment& experiment : experiments) listed.push_back(&experiment);
  return listed;
}

Experimenter::Experimenter(const bots::Knowledge& knowledge, std::span<const Outing> outings)
    : knowledge_(knowledge), game_(*knowledge.game) {
  const std::map<EncounterId, int> stakes = StakesOf(outings);
  for (const Outing& outing : outings) {
    for (const FightNote& fight : outing.fights) {
      fights_.insert(fights_.end(), stakes.at(fight.loadout.facts.battle.encounter),
                     &fight.loadout);
    }
  }
  for (const Thing thing : AllThings(game_)) {
    for (const Build build : game_.run.builds) {
      if (!Suits(game_, thing, build)) continue;
      Stock& stock = stocks_[build];
      const bool is_item = thing.card && game_.content.cards[thing.card].item;
      (is_item                 ? stock.items
       : !IsLoot(game_, thing) ? stock.others
       : thing.card            ? stock.cards
                               : stock.relics)
          .push_back(thing);
    }
  }
}

void Experimenter::Prefer(const std::function<bool(const Loadout&)>& wanted) {
  const auto is_unwanted = [&](const Loadout* fight) { return !wanted(*fight); };
  if (!std::ranges::all_of(fights_, is_unwanted)) std::erase_if(fights_, is_unwanted);
}

const Loadout& Experimenter::Draw(std::span<const Thing> things, Random& random) const {
  for (int tried = 1;; ++tried) {
    const Loadout& fight = *DrawOne(fights_, random);
    const auto suits = [&](Thing thing) { return Suits(game_, thing, fight.facts.build); };
    if (tried == kDrawTries || std::ranges::all_of(things, suits)) return fight;
  }
}

void Experimenter::Shake(RunState& run, Random& random) const {
  const auto give = [&](const std::vector<Thing>& things, int count) {
    for (; count > 0 && !things.empty(); --count) Give(game_, run, DrawOne(things, random));
  };
  std::erase_if(run.relics, [&](RelicId relic) {
    return game_.run.relics[relic].rarity != RelicRarity::kStarter && Percent(random, 25);
  });
  std::erase_if(run.items, [&](ItemId) { return Percent(random, 50); });
  std::erase_if(run.blessings, [&](const Blessing&) { return Percent(random, 40); });
  if (const auto stock = stocks_.find(run.setup.build); stock != stocks_.end()) {
    // Cards that were made for each other would hardly ever meet by chance.
    const std::vector<Thing> kin =
        Percent(random, 75) ? DrawKin(game_, stock->second.cards, random) : std::vector<Thing>();
    for (const Thing card : kin) Give(game_, run, card);
    give(stock->second.cards, kin.empty() ? random.Between(2, 6) : random.Between(1, 4));
    give(stock->second.relics, random.Between(0, 3));
    give(stock->second.items, random.Between(0, 1));
    give(stock->second.others, Percent(random, 25) ? 1 : 0);
  }
  ShakeDeck(game_, run, random);
  ShakeCompany(game_, run, random);
  std::erase_if(run.marks, [&](const CardMark&) { return Percent(random, 35); });
  for (const Stat stat : {Stat::kStrength, Stat::kArcane, Stat::kSpeed}) {
    run.gained_stats[stat] += random.Between(-1, 1);
  }
  run.gained_stats[Stat::kAccuracy] += Percent(random, 15) ? 1 : 0;
  run.level = std::max(1, run.level + random.Between(-1, 1));
  const int share = random.Between(88, 112);
  run.max_hp = std::max(1, run.max_hp * share / 100);
  run.hp = std::clamp(run.hp * share / 100, 1, run.max_hp);
}

void Experimenter::AddGroups(const ExperimentPlan& plan, Build build, std::vector<Thing>& tried,
                             Random& random) const {
  const std::size_t room = (plan.crowds ? kMostThingsInCrowd : kMostThingsTried) / plan.copies;
  for (int tries = plan.crowds ? kDrawTries : 24; tries > 0 && !plan.groups.empty(); --tries) {
    std::vector<Thing> group = DrawOne(plan.groups, random);
    std::erase_if(group, [&](Thing thing) { return std::ranges::count(tried, thing) > 0; });
    const auto suits = [&](Thing thing) { return Suits(game_, thing, build); };
    if (tried.size() + group.size() <= room && std::ranges::all_of(group, suits))
      tried.insert(tried.end(), group.begin(), group.end());
  }
}

Experiment Experimenter::Run(const ExperimentPlan& plan, Seed seed) const {
  Random random(seed);
  std::vector<Thing> tried;
  if (!plan.groups.empty()) tried = DrawOne(plan.groups, random);
  RunState start = Draw(tried, random).Restore(game_);
  start.hp = std::max(start.hp, start.max_hp * kLeastHealthShare / 100);
  AddGroups(plan, start.setup.build, tried, random);
  for (const Thing thing : tried) TakeAway(game_, start, thing);
  while (plan.crowds && std::ssize(start.deck) > kDeckInCrowd)
    RemoveCardAt(start, random.Below(static_cast<int>(start.deck.size())));

  const auto gifts = DealOut(tried, random);
  const Seed fight_seed = random.Next();
  Experiment experiment{start.setup.build};
  for (int variant = 0; variant < kVariantsTried; ++variant) {
    RunState run = start;
    if (!plan.crowds) Shake(run, random);
    for (int copy = 0; copy < plan.copies; ++copy) {
      for (const Thing thing : gifts[variant]) Give(game_, run, thing);
    }
    const CombatManager begun(game_.content, SetUpBattle(game_, run, *run.room.battle),
                              DeriveSeed(fight_seed, variant));
    CombatManager fight = begun;
    Practise({&knowledge_.fights, plan.bot, plan.learns ? &experiment.experience : nullptr}, fight,
             random);
    experiment.variants.push_back(
        {knowledge_.strength.TermsOf(run), TollOf(run, begun.state(), fight.state())});
  }
  return experiment;
}

}  // namespace tickclash::lab
