#include <algorithm>
#include <limits>

#include "defs/plain_card.hpp"
#include "defs/run/vocabulary.hpp"
#include "lab/sim/run_tables.hpp"
#include "lab/sim/shapes.hpp"
#include "lab/stats/clusters.hpp"
#include "lab/targets/run_rows.hpp"
#include "run/build.hpp"

namespace tickclash::lab {
namespace {

class ChoiceRows {
 public:
  ChoiceRows(const RunsTally& tally, TargetResult& result)
      : tally_(tally), game_(*tally.game), target_(*result.target), rows_(result.rows) {}

  void Fill() {
    switch (target_.measure) {
      case Measure::kChoiceRate: return Options();
      case Measure::kDamageTakenShare: return Damage(tally_.taken);
      case Measure::kDamageDealtShare: return Damage(tally_.dealt);
      case Measure::kDeckShapes: return Shapes();
      default: return target_.card || target_.each == Grouping::kCard ? CardPicks() : RelicPicks();
    }
  }

 private:
  /// Cards and relics name their rarities alike.
  bool IsWanted(std::string_view rarity) const {
    return target_.rarities.empty() ||
           std::ranges::any_of(target_.rarities, [&](Rarity one) { return NameOf(one) == rarity; });
  }

  template <class Test>
  bool AnyBuild(const Test& test) const {
    return std::ranges::any_of(tally_.builds, test, &RunsTally::OfBuild::build);
  }

  template <class Def>
  void AddPicks(const std::string& subject, Id<Def> id, const Ratio& overall) {
    if (target_.measure == Measure::kPickRate) {
      rows_.push_back({subject, overall.Rate(), {}, Counted(overall.count(), "offer")});
    } else {
      const RunsTally::BestPicks best = tally_.BestFor(id);
      rows_.push_back({subject, best.rate, {}, Counted(best.offered, "offer")});
    }
  }

  void CardPicks() {
    if (target_.card) {
      const CardId card = PlainCard(game_.content, target_.card);
      return AddPicks("", card, tally_.cards[card.index].picks);
    }
    for (const PoolCard& entry : game_.run.card_pool) {
      const CardDef& card = game_.content.cards[entry.card];
      const auto offers = [&](Build build) { return CanBeOffered(game_, entry.card, build); };
      if (card.rarity < Rarity::kCommon || !IsWanted(NameOf(card.rarity)) || !AnyBuild(offers)) {
        continue;
      }
      AddPicks(card.id, entry.card, tally_.cards[entry.card.index].picks);
    }
  }

  void RelicPicks() {
    if (target_.relic) return AddPicks("", target_.relic, tally_.relics[target_.relic.index].picks);
    for (const RelicId id : game_.run.relics.ids()) {
      const RelicDef& relic = game_.run.relics[id];
      const auto finds = [&](Build build) { return CanBeFound(game_, id, build); };
      if (relic.rarity >= RelicRarity::kCommon && IsWanted(NameOf(relic.rarity)) &&
          AnyBuild(finds)) {
        AddPicks(relic.id, id, tally_.relics[id.index].picks);
      }
    }
  }

  void Options() {
    for (const auto& [key, taken] : tally_.options) {
      rows_.push_back({PlaceOf(game_, key) + ": " + key.label,
                       taken.Rate(),
                       {},
                       Counted(taken.count(), "offer")});
    }
  }

  void Damage(const DamageTally& damage) {
    if (target_.card || target_.relic) {
      const Source source =
          target_.card ? Source{Source::Kind::kCard, PlainCard(game_.content, target_.card).index}
                       : Source{Source::Kind::kRelic, target_.relic.index};
      return rows_.push_back({"", damage.ShareOf(source).Rate()});
    }
    for (const Source source : damage.Ranked()) {
      rows_.push_back({WordsFor(game_, source).id, damage.ShareOf(source).Rate()});
    }
  }

  void Shapes() {
    for (const SpecializationShapes& found : FindShapes(tally_)) {
      const auto count = static_cast<double>(found.shapes.size());
      const Estimate at_least{count, count, std::numeric_limits<double>::infinity()};
      rows_.push_back({game_.run.specializations[found.specialization].id,
                       found.decks < kLeastSetsToSplit ? Ratio().Mean() : at_least,
                       {},
                       Counted(found.decks, "win")});
    }
  }

  const RunsTally& tally_;
  const Game& game_;
  const TargetDef& target_;
  std::vector<TargetRow>& rows_;
};

}  // namespace

void MeasureChoices(Evidence& evidence, const Effort& effort, TargetResult& result) {
  const TrialSpec spec = SeriesOf(evidence, *result.target);
  const RunsTally tally = evidence.TallyOf(spec, effort.SeriesSize(spec, result.target->samples));
  result.basis = Counted(tally.count(), "run");
  ChoiceRows(tally, result).Fill();
}

}  // namespace tickclash::lab
