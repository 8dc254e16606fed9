#include "bots/strength.hpp"

#include <algorithm>

#include "bots/appraisal.hpp"
#include "defs/plain_card.hpp"
#include "run/build.hpp"
#include "run/queries.hpp"

namespace tickclash::bots {
namespace {

/// Terms that many entries share, so that one of which little is known counts as usual for its
/// kind.
enum Shared : std::uint8_t {
  kMaxHp,
  kStrengthStat,
  kArcaneStat,
  kDefenseStat,
  kLevel,
  kDeckSize,
  kUpgrades,
  kAfflictions,
  kItems,
  kCompanions,
  kCardsOfRarity,
  kRelicsOfRarity = kCardsOfRarity + 5,
  kAccuracyStat = kRelicsOfRarity + kRelicRarityCount,
  kSpeedStat,
  kTraitsGiven,
  kSharedCount = kTraitsGiven + kTraitCount,
};

/// What each is taken to be before any learning.
constexpr std::array<double, kSharedCount> kFirstBeliefs{
    0.6, 0.04, 0.04, 0.01, 0.02, 0,   0.03, -0.1, 0.08, 0.1,  // Up to the companions.
    0,   0,    0.02, 0.03, 0.05,                              // Cards.
    0,   0,    0.04, 0.05, 0.06, 0.08};                       // Relics, and 0 for the rest.

constexpr std::string_view kPairPrefix = "pair ";
constexpr std::string_view kPairJoint = " and ";

/// How many cards of each tag that it holds a run will find, for each fight to come.
constexpr float kKinPerFight = 0.1F;

/// Each card comes up less often in a larger deck.
float ShareOfCard(const RunState& run) { return 24 / Real(run.deck.size() + 6); }

void Merge(Terms& terms) {
  // Equal terms add up alike in any order only if it is a fixed one.
  std::ranges::stable_sort(terms, {}, &Term::index);
  std::size_t kept = 0;
  for (const Term term : terms) {
    if (kept > 0 && terms[kept - 1].index == term.index) {
      terms[kept - 1].amount += term.amount;
    } else if (term.amount != 0) {
      terms[kept++] = term;
    }
  }
  terms.resize(kept);
}

}  // namespace

const Term* FindTerm(std::span<const Term> terms, int index) {
  const auto found = std::ranges::lower_bound(terms, index, {}, &Term::index);
  return found != terms.end() && found->index == index ? &*found : nullptr;
}

Strength::Strength(const Game& game, const Lore& lore) : game_(&game) {
  LayOutTerms();
  std::vector<double> weights;
  std::map<std::string_view, int> pairing;
  for (int term = 0; term < size(); ++term) {
    weights.push_back(
        Recall(lore, labels_[term].name, term < kSharedCount ? kFirstBeliefs[term] : 0));
    if (CanPair(term)) pairing[SubjectOf(term)] = term;
  }
  std::vector<Synergy> synergies;
  for (auto at = lore.lower_bound(kPairPrefix);
       at != lore.end() && at->first.starts_with(kPairPrefix); ++at) {
    const std::string_view both = std::string_view(at->first).substr(kPairPrefix.size());
    const std::size_t joint = both.rfind(kPairJoint);
    const auto a = pairing.find(both.substr(0, joint));
    const auto b = pairing.find(both.substr(joint + kPairJoint.size()));
    if (a == pairing.end() || b == pairing.end()) continue;
    synergies.push_back(
        {std::min(a->second, b->second), std::max(a->second, b->second), Recall(lore, at->first)});
  }
  Set(std::move(weights), std::move(synergies));
}

void Strength::LayOutTerms() {
  const Content& content = game_->content;
  const auto add = [&](const std::string& subject, const std::string& part, bool pairs = false) {
    labels_.push_back({subject, "strength " + subject + part, pairs, !part.empty()});
  };
  for (int term = 0; term < kSharedCount; ++term) add("", "shared " + std::to_string(term));
  first_card_ = size();
  for (std::size_t at = 0; const CardDef& card : content.cards) {
    add(bots::SubjectOf(content, CardId::At(at++)), card.upgrade_of ? " upgrade" : "",
        !card.upgrade_of && !card.item);
  }
  first_copies_ = size();
  for (std::size_t at = 0; const CardDef& card : content.cards) {
    add(bots::SubjectOf(content, CardId::At(at++)), card.upgrade_of ? " upgrades" : " copies");
  }
  first_relic_ = size();
  for (const RelicDef& relic : game_->run.relics) add("relic " + relic.id, "", true);
  first_status_ = size();
  for (const StatusDef& status : content.statuses) add("status " + status.id, "");
  first_actor_ = size();
  for (std::size_t at = 0; const ActorDef& actor : content.actors) {
    add("actor " + actor.id, actor.kind == ActorDefId::At(at++) ? "" : " variant");
  }
  first_kin_ = size();
  for (std::size_t at = 0; const CardDef& card : content.cards) {
    add(bots::SubjectOf(content, CardId::At(at++)), card.upgrade_of ? " upgrade kin" : " kin");
  }
  first_tag_ = size();
  for (const Tag& tag : content.tags) labels_.push_back({"", "strength tag " + tag.id});
}

void Strength::Set(std::vector<double> weights, std::vector<Synergy> synergies) {
  weights_ = std::move(weights);
  synergies_ = std::move(synergies);
  partners_.assign(labels_.size(), {});
  for (const Synergy& pair : synergies_) {
    partners_[pair.a].push_back({pair.b, Real(pair.weight)});
    partners_[pair.b].push_back({pair.a, Real(pair.weight)});
  }
}

void Strength::Save(Lore& lore) const {
  for (int term = 0; term < size(); ++term) Note(lore, labels_[term].name, weights_[term]);
  std::erase_if(lore, [](const auto& entry) { return entry.first.starts_with(kPairPrefix); });
  for (const Synergy& pair : synergies_) {
    Note(lore,
         std::string(kPairPrefix) + SubjectOf(pair.a) + std::string(kPairJoint) + SubjectOf(pair.b),
         pair.weight);
  }
}

void Strength::AddDeck(const RunState& run, Terms& terms) const {
  const float share = ShareOfCard(run);
  for (const CardId held : run.deck) {
    const CardDef& def = game_->content.cards[held];
    const CardId card = PlainCard(game_->content, held);
    if (def.upgrade_of) terms.insert(terms.end(), {{TermOf(held), share}, {kUpgrades, share}});
    if (std::ranges::count(terms, TermOf(card), &Term::index) > 0) {
      terms.push_back({first_copies_ + card.index, share});
    }
    const int kind = IsAffliction(def.action.type)
                         ? kAfflictions
                         : kCardsOfRarity + static_cast<int>(game_->content.cards[card].rarity);
    terms.insert(terms.end(), {{TermOf(card), share}, {kind, share}});
  }
  for (const CardMark& mark : run.marks) {
    for (int trait = 0; trait < kTraitCount; ++trait) {
      const TraitSet bit = Bit(static_cast<Trait>(trait));
      const int given = ((mark.given & bit) != 0 ? 1 : 0) - ((mark.taken & bit) != 0 ? 1 : 0);
      if (given != 0) terms.push_back({kTraitsGiven + trait, share * Real(given)});
    }
  }
  terms.push_back({kDeckSize, Real(Log(Real(run.deck.size() + 1) / 16))});
}

void Strength::AddKin(const RunState& run, int fights, Terms& terms) const {
  const Content& content = game_->content;
  TagSet held;
  for (const CardId card : run.deck) held.bits |= content.cards[card].action.tags.bits;
  for (std::size_t at = 0; at < content.tags.size(); ++at) {
    const TagId tag = TagId::At(at);
    if (!held.Has(tag)) continue;
    const auto has_tag = [&](CardId card) { return content.cards[card].action.tags.Has(tag); };
    const float kin =
        Real(std::ranges::count_if(run.deck, has_tag) - 1) + (kKinPerFight * Real(fights - 1));
    // Each further one adds less than the last.
    const float amount = ShareOfCard(run) * 2 * kin / (kin + 4);
    for (const CardId card : run.deck) {
      if (!has_tag(card)) continue;
      const CardId plain = PlainCard(content, card);
      terms.insert(terms.end(),
                   {{first_kin_ + plain.index, amount}, {first_tag_ + tag.index, amount}});
    }
  }
}

void Strength::AddCompany(const RunState& run, Terms& terms) const {
  int room = DeployLimit(*game_, run);
  for (const bool deployed : {true, false}) {
    for (const Companion& companion : run.roster) {
      if (companion.deployed != deployed || companion.IsFallen()) continue;
      // One in reserve takes a turn when another is hurt.
      const float share =
          (room-- > 0 ? 0.5F : 0.1F) * (1 + (Real(companion.hp) / Real(companion.max_hp)));
      terms.insert(terms.end(),
                   {{first_actor_ + companion.actor.index, share}, {kCompanions, share}});
    }
  }
}

Terms Strength::TermsOf(const RunState& run, int fights) const {
  Terms terms;
  terms.reserve((6 * run.deck.size()) + (2 * run.relics.size()) + 24);
  AddDeck(run, terms);
  AddKin(run, fights, terms);
  AddCompany(run, terms);
  for (const RelicId relic : run.relics) {
    const int kind = kRelicsOfRarity + static_cast<int>(game_->run.relics[relic].rarity);
    terms.insert(terms.end(), {{TermOf(relic), 1}, {kind, 1}});
  }
  // An item is kept for a fight that matters.
  const float item_share = 1 / Real(std::min(fights, 5));
  for (const ItemId item : run.items) {
    terms.insert(terms.end(),
                 {{TermOf(game_->content.items[item].card), item_share}, {kItems, item_share}});
  }
  for (const Blessing& blessing : run.blessings) {
    const int lasts = blessing.fights == 0 ? fights : std::min(blessing.fights, fights);
    terms.push_back({first_status_ + blessing.status.index,
                     std::sqrt(Real(blessing.stacks)) * Real(lasts) / Real(fights)});
  }
  // Each point of a stat adds a smaller share than the last.
  const Stats stats = PlayerStats(*game_, run);
  const auto points = [](int stat) { return Real(14 * Log(1 + (stat / 10.0))); };
  terms.insert(terms.end(), {{kMaxHp, Real(Log(std::max(1, run.max_hp) / 80.0))},
                             {kStrengthStat, points(stats[Stat::kStrength])},
                             {kArcaneStat, points(stats[Stat::kArcane])},
                             {kDefenseStat, Real(stats[Stat::kDefense])},
                             {kAccuracyStat, Real(stats[Stat::kAccuracy])},
                             {kSpeedStat, Real(stats[Stat::kSpeed])},
                             {kLevel, Real(run.level)}});
  Merge(terms);
  return terms;
}

double Strength::Of(const Terms& terms) const {
  double sum = 0;
  for (const Term term : terms) {
    double weight = weights_[term.index];
    for (const Term partner : partners_[term.index]) {
      const Term* held = partner.index > term.index ? FindTerm(terms, partner.index) : nullptr;
      if (held != nullptr) weight += partner.amount * held->amount;
    }
    sum += weight * term.amount;
  }
  return sum;
}

bool Strength::CanFind(int term, Build build) const {
  const CardId card = CardOf(term);
  return card && game_->content.cards[card].rarity >= Rarity::kCommon &&
         CanBeOffered(*game_, card, build);
}

double Strength::Prospects(const Terms& terms, Build build) const {
  double sum = 0;
  for (const Term term : terms) {
    for (const Term partner : partners_[term.index]) {
      if (partner.amount <= 0 || FindTerm(terms, partner.index) != nullptr) continue;
      if (CanFind(partner.index, build)) sum += partner.amount * term.amount;
    }
  }
  return sum;
}

double Strength::PerLevel() const { return weights_[kLevel] + (weights_[kStrengthStat] / 3); }

}  // namespace tickclash::bots
