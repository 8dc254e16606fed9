#include "lab/hunt/grounds.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <stdexcept>

#include "defs/plain_card.hpp"
#include "lab/sim/wording.hpp"
#include "run/build.hpp"

namespace tickclash::lab {
namespace {

constexpr std::size_t kOpenFoes = 3;
constexpr std::size_t kThinnersTried = 6;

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

Grounds::Grounds(const Game& game, const HuntSpec& spec) : game_(game), spec_(spec) {
  AddStarts();
  AddFoes();
  if (foes_.empty()) throw std::invalid_argument("the content has no enemy to hunt against");
  FindOpenFoes();
  FindThinners();
}

void Grounds::AddStart(std::string name, PlayerSetup player, std::optional<Build> build) {
  Start start{std::move(name), std::move(player)};
  for (const CardId card : game_.content.cards.ids()) {
    const CardDef& def = game_.content.cards[card];
    const CardId plain = PlainCard(game_.content, card);
    // A further pack's cards are tried even if nothing offers them yet.
    const bool on_trial = def.pack > 0 && def.rarity == Rarity::kSpecial;
    const bool offered = !build || on_trial || CanBeOffered(game_, plain, *build);
    const bool wanted =
        spec_.rarities.empty() || std::ranges::count(spec_.rarities, def.rarity) > 0;
    const bool idle = def.unplayable && def.triggers.empty();
    if (offered && wanted && !idle && !def.item) start.pool.push_back(card);
  }
  starts_.push_back(std::move(start));
}

void Grounds::AddStarts() {
  const Table<ScenarioDef>& scenarios = game_.content.scenarios;
  if (!spec_.scenario.empty()) {
    const ScenarioDef& scenario = scenarios[FindOrThrow(scenarios, "scenario", spec_.scenario)];
    return AddStart(scenario.id, scenario.setup.player, std::nullopt);
  }
  for (const Build build :
       spec_.build.empty() ? game_.run.builds : std::vector{ParseBuild(game_, spec_.build)}) {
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

void Grounds::AddFoes() {
  const Content& content = game_.content;
  if (!spec_.enemy.empty()) {
    foes_.push_back({spec_.enemy, {{FindOrThrow(content.actors, "enemy", spec_.enemy)}}});
  } else if (!spec_.scenario.empty()) {
    foes_.push_back(
        {spec_.scenario, content.scenarios[content.scenarios.Find(spec_.scenario)].setup.lineup});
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

void Grounds::FindOpenFoes() {
  const auto damage = [&](int start, int foe) {
    return PlayAnyhow(game_.content, PlotOf({Scheme::kSpin, start, foe}).setup, spec_.seed).damage;
  };
  std::vector<int> taken;
  for (int foe = 0; foe < std::ssize(foes_); ++foe) {
    open_foes_.push_back(foe);
    // One that dies, though staged not to, does so by its own doing.
    taken.push_back(damage(0, foe) % kMaxValue);
  }
  std::ranges::stable_sort(open_foes_, std::greater(), [&](int foe) { return taken[foe]; });
  open_foes_.resize(std::min(open_foes_.size(), kOpenFoes));
  for (int start = 0; start < std::ssize(starts_); ++start) {
    starts_[start].usual_damage = damage(start, open_foes_.back());
  }
}

void Grounds::FindThinners() {
  std::map<CardId, int> shed;
  for (int at = 0; at < std::ssize(starts_); ++at) {
    Start& start = starts_[at];
    Lead lead{Scheme::kSpin, at, open_foes_.front()};
    const auto sheds = [&] {
      return PlayAnyhow(game_.content, PlotOf(lead).setup, spec_.seed).shed;
    };
    const int usual = sheds();
    for (const CardId card : start.pool) {
      lead.thinner = card;
      if (!shed.contains(card)) shed[card] = sheds() - usual;
      if (shed[card] > 0) start.thinners.push_back(card);
    }
    std::ranges::stable_sort(start.thinners, std::greater(),
                             [&](CardId card) { return shed[card]; });
    start.thinners.resize(std::min(start.thinners.size(), kThinnersTried));
    std::ranges::stable_partition(
        start.thinners, [&](CardId card) { return !game_.content.cards[card].upgrade_of; });
  }
}

int Grounds::SomeFoe(Scheme scheme, Random& random) const {
  return scheme == Scheme::kSpin ? open_foes_[AnyOf(open_foes_, random)] : AnyOf(foes_, random);
}

int Grounds::Spare(const Lead& lead) const {
  const auto size = std::ssize(StarterDeck(lead)) + lead.added.size();
  return static_cast<int>(size - lead.removed.count()) - game_.content.rules.hand_size;
}

void Grounds::Thin(Lead& lead, int most, Random& random) const {
  std::vector<int> places(StarterDeck(lead).size());
  std::iota(places.begin(), places.end(), 0);
  random.Shuffle(std::span(places));
  lead.removed.reset();
  for (const int place : places) {
    if (most-- > 0 && Spare(lead) > 0) lead.removed.set(place);
  }
}

Lead Grounds::Refilled(Lead lead) const {
  for (std::size_t place = 0; place < StarterDeck(lead).size() && Spare(lead) < 0; ++place) {
    lead.removed.reset(place);
  }
  return lead;
}

Lead Grounds::LeadWith(Scheme scheme, int start, CardId first, CardId second,
                       Random& random) const {
  Lead lead{scheme, start, SomeFoe(scheme, random)};
  while (lead.added.size() < spec_.cards) {
    lead.added.push_back(lead.added.size() % 2 == 0 ? first : second);
  }
  Thin(lead, kMaxDeck, random);
  return lead;
}

bool Grounds::IsOnTrial(const Lead& lead) const {
  return std::ranges::any_of(lead.added,
                             [&](CardId card) { return game_.content.cards[card].pack > 0; });
}

std::vector<Lead> Grounds::Singles(std::span<const Scheme> schemes, Random& random) const {
  std::map<CardId, std::vector<int>> holders;
  for (int start = 0; start < std::ssize(starts_) && spec_.cards > 0; ++start) {
    for (const CardId card : starts_[start].pool) holders[card].push_back(start);
  }
  std::vector<Lead> leads;
  for (const auto& [card, starts] : holders) {
    for (const Scheme scheme : schemes) {
      leads.push_back(LeadWith(scheme, starts[AnyOf(starts, random)], card, card, random));
    }
  }
  random.Shuffle(std::span(leads));
  std::ranges::stable_partition(leads, [&](const Lead& lead) { return IsOnTrial(lead); });
  return leads;
}

std::vector<Lead> Grounds::Pairs(std::size_t most, Random& random) const {
  const Table<CardDef>& cards = game_.content.cards;
  // Two plain cards, and both as far upgraded as they can be. Varying tries the mixtures.
  const auto alike = [&](CardId a, CardId b) {
    return (!cards[a].upgrade_of && !cards[b].upgrade_of) ||
           (!cards[a].upgrade && !cards[b].upgrade);
  };
  std::vector<std::pair<CardId, int>> firsts;
  for (int start = 0; start < std::ssize(starts_) && spec_.cards > 1; ++start) {
    for (const CardId card : starts_[start].pool) firsts.emplace_back(card, start);
  }
  random.Shuffle(std::span(firsts));
  std::ranges::stable_partition(firsts, [&](auto first) { return cards[first.first].pack > 0; });
  std::set<std::pair<CardId, CardId>> seen;
  std::vector<Lead> leads;
  for (const auto& [first, start] : firsts) {
    for (const CardId second : starts_[start].pool) {
      if (leads.size() >= most) return leads;
      if (first == second || !alike(first, second)) continue;
      if (!seen.insert(std::minmax(first, second)).second) continue;
      leads.push_back(LeadWith(Scheme::kSpin, start, first, second, random));
      leads.push_back(LeadWith(Scheme::kSpin, start, second, first, random));
    }
  }
  return leads;
}

Lead Grounds::RandomLead(Random& random) const {
  // Locks depend most on which enemy and which cards meet.
  constexpr std::array kSchemes{Scheme::kLock, Scheme::kLock, Scheme::kSpin, Scheme::kHeal};
  Lead lead{kSchemes[random.Below(kSchemes.size())], AnyOf(starts_, random), AnyOf(foes_, random)};
  const std::vector<CardId>& pool = starts_[lead.start].pool;
  while (lead.added.size() < spec_.cards && !pool.empty()) {
    lead.added.push_back(pool[AnyOf(pool, random)]);
  }
  // Some exploits feed on a large deck.
  Thin(lead, random.Below(4) == 0 ? 0 : spec_.removals.value_or(kMaxDeck), random);
  return lead;
}

Lead Grounds::Vary(Lead lead, Random& random) const {
  const std::vector<CardId>& pool = starts_[lead.start].pool;
  const int count = lead.added.size();
  const int place = random.Below(count + 2);
  if (place == count) {
    lead.foe = SomeFoe(lead.scheme, random);
  } else if (place > count) {
    Thin(lead, static_cast<int>(lead.removed.count()), random);
  } else {
    const bool copy = random.Below(3) == 0;
    lead.added[place] = copy ? lead.added[random.Below(count)] : pool[AnyOf(pool, random)];
  }
  return lead;
}

Plot Grounds::PlotOf(const Lead& lead) const {
  const Start& start = starts_[lead.start];
  Plot plot{lead.scheme, Stage({start.player, foes_[lead.foe].lineup}, lead.scheme),
            start.usual_damage, lead.thinner};
  plot.real_health = start.player.traits.max_hp;
  std::vector<CardId>& deck = plot.setup.player.deck;
  deck.clear();
  plot.setup.player.marks.clear();
  const auto add = [&](CardId card, bool wanted) {
    if (deck.size() < kMaxDeck) deck.push_back(card);
    if (lead.thinner && wanted) plot.wanted.push_back(card);
  };
  for (int place = 0; place < std::ssize(start.player.deck); ++place) {
    if (lead.removed[place]) continue;
    for (CardMark mark : start.player.marks) {
      if (std::exchange(mark.place, static_cast<int>(deck.size())) == place) {
        plot.setup.player.marks.push_back(mark);
      }
    }
    add(start.player.deck[place], !lead.shed[place]);
  }
  for (const CardId card : lead.added) add(card, true);
  // One that exhausts itself has to be free to go.
  if (lead.thinner) add(lead.thinner, !game_.content.cards[lead.thinner].exhaust);
  return plot;
}

}  // namespace tickclash::lab
