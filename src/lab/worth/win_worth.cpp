#include "lab/worth/win_worth.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "defs/plain_card.hpp"
#include "defs/run/vocabulary.hpp"
#include "lab/learn/bookkeeping.hpp"
#include "lab/sim/wording.hpp"
#include "output/table.hpp"
#include "run/build.hpp"

namespace tickclash::lab {
namespace {

/// The upgrade's card, or else the thing itself.
Thing PlainOf(const Game& game, Thing thing) {
  return thing.card ? Thing{PlainCard(game.content, thing.card)} : thing;
}

bool IsAskedAbout(const Game& game, Thing thing) {
  if (IsLoot(game, thing) || EntryOf(game, thing).pack > 0) return true;
  if (thing.relic) return false;
  const CardDef& card = game.content.cards[thing.card];
  return card.rarity == Rarity::kStarter || card.action.type == ActionType::kCurse;
}

/// Turns what a thing adds to a run's strength into wins.
class Assessor {
 public:
  explicit Assessor(const Inquiry& inquiry)
      : inquiry_(inquiry),
        game_(inquiry.game()),
        drifts_(FitDrifts(game_, inquiry.outings())),
        pickups_(game_.run.relics.size()) {
    for (const Outing& outing : inquiry.outings()) {
      for (const GiftNote& gift : outing.gifts) pickups_[gift.relic.index].Add({gift.gain});
    }
  }

  /// Over the junctures of this build, or without one, of all that the thing suits.
  Estimate Assess(const StrengthFit& fit, Thing thing, std::optional<Build> build) const {
    StrengthFit::Contrast contrast;
    double gained = 0;
    double slopes = 0;
    double floors = 0;
    double count = 0;
    for (const Juncture& juncture : inquiry_.junctures()) {
      const Build own = juncture.run.setup.build;
      if (build.value_or(own) != own || !Suits(game_, PlainOf(game_, thing), own)) continue;
      const auto [without, with] = TermsAround(juncture, thing);
      const double before = inquiry_.fit().strength().Of(without) - juncture.strength;
      const double later = juncture.floors_left * bots::kLaterGain;
      const double gain =
          fit.strength().Of(with) - fit.strength().Of(without) + BetweenFights(thing, later);
      const double slope = inquiry_.SlopeAt(juncture, before + gain);
      gained += inquiry_.ChanceAt(juncture, before + gain) - inquiry_.ChanceAt(juncture, before);
      fit.AddTo(contrast, with, slope);
      fit.AddTo(contrast, without, -slope);
      slopes += slope;
      floors += slope * later;
      ++count;
    }
    if (count == 0 || inquiry_.experiments().empty()) return Ratio().Mean();
    double variance = fit.Variance(contrast);
    if (thing.relic) {
      const Ratio& pickups = pickups_[thing.relic.index];
      variance += drifts_[thing.relic.index].variance * floors * floors;
      variance += pickups.samples() > 1 ? pickups.Variance() * slopes * slopes : 0;
    }
    return EstimateOf(gained / count, variance / (count * count));
  }

 private:
  std::pair<bots::Terms, bots::Terms> TermsAround(const Juncture& juncture, Thing thing) const {
    const bots::Strength& strength = inquiry_.fit().strength();
    const Thing plain = PlainOf(game_, thing);
    RunState run = juncture.run;
    const bool is_starter =
        plain.card && game_.content.cards[plain.card].rarity == Rarity::kStarter;
    if (!is_starter) TakeAway(game_, run, plain);
    if (plain != thing && std::ranges::count(run.deck, plain.card) == 0) Give(game_, run, plain);
    bots::Terms without = TermsAt(strength, run, juncture.floors_left);
    if (const auto held = std::ranges::find(run.deck, plain.card);
        plain != thing && held != run.deck.end()) {
      *held = thing.card;
    } else {
      Give(game_, run, thing);
    }
    return {std::move(without), TermsAt(strength, run, juncture.floors_left)};
  }

  double BetweenFights(Thing thing, double floors) const {
    if (!thing.relic) return 0;
    const Ratio& pickups = pickups_[thing.relic.index];
    return (drifts_[thing.relic.index].mean * floors) +
           (pickups.samples() > 0 ? pickups.Mean().mean : 0);
  }

  const Inquiry& inquiry_;
  const Game& game_;
  std::vector<Drift> drifts_;
  std::vector<Ratio> pickups_;
};

/// What the experiments of one build say, drawn toward what all of them do.
std::vector<Estimate> AssessInBuild(const Inquiry& inquiry, const Assessor& assessor,
                                    const std::vector<WinWorth>& items, Build build) {
  std::vector<const Experiment*> own = inquiry.experiments();
  std::erase_if(own, [&](const Experiment* experiment) { return experiment->build != build; });
  const StrengthFit fit(inquiry.fit().strength(), own, [](int) { return true; }, {});
  std::vector<Estimate> estimates;
  for (const WinWorth& item : items) estimates.push_back(assessor.Assess(fit, item.thing, build));
  return estimates;
}

}  // namespace

Estimate EstimateOf(double mean, double variance) {
  const double reach = kNormalReach * std::sqrt(std::max(0.0, variance));
  return {mean, mean - reach, mean + reach};
}

std::vector<WinWorth> ListWinWorth(const Game& game) {
  std::vector<WinWorth> items;
  const auto add = [&](Thing thing, const char* kind, std::string_view rarity) {
    const Entry& entry = EntryOf(game, thing);
    items.push_back({thing, kind, entry.id, entry.name, std::string(rarity), Ratio().Mean()});
  };
  for (const Thing thing : AllThings(game)) {
    if (!IsAskedAbout(game, thing)) continue;
    if (thing.relic) {
      add(thing, "relic", NameOf(game.run.relics[thing.relic].rarity));
      continue;
    }
    const CardDef& card = game.content.cards[thing.card];
    add(thing, card.item ? "item" : "card", NameOf(card.rarity));
    if (card.upgrade) add({card.upgrade}, "upgrade", NameOf(card.rarity));
  }
  return items;
}

std::vector<WinWorth> MeasureWinWorth(Runner& runner, const Inquiry& inquiry) {
  const std::vector<WinWorth> listed = ListWinWorth(inquiry.game());
  std::vector<WinWorth> items = listed;
  const Assessor assessor(inquiry);
  runner.Each(
      {"things to weigh", std::ssize(listed)},
      [&](std::int64_t at) { return assessor.Assess(inquiry.fit(), listed[at].thing, {}); },
      [&](std::int64_t at, Estimate estimate) { items[at].overall = estimate; });
  const std::vector<Build>& builds = inquiry.game().run.builds;
  runner.Each(
      {"builds to weigh them in", std::ssize(builds)},
      [&](std::int64_t at) { return AssessInBuild(inquiry, assessor, listed, builds[at]); },
      [&](std::int64_t build, const std::vector<Estimate>& estimates) {
        for (std::size_t at = 0; at < items.size(); ++at) {
          if (estimates[at].IsKnown()) items[at].builds.emplace_back(builds[build], estimates[at]);
        }
      });
  return items;
}

const WinWorth* FindWinWorth(const std::vector<WinWorth>& items, Thing thing) {
  const auto found = std::ranges::find(items, thing, &WinWorth::thing);
  return found == items.end() ? nullptr : &*found;
}

std::string ToText(const Game& game, std::vector<WinWorth> items) {
  std::ranges::stable_sort(items, {}, [](const WinWorth& item) {
    return std::pair(item.kind, item.overall.IsKnown() ? -item.overall.mean : 1);
  });
  constexpr TextTable::Align kText = TextTable::Align::kLeft;
  constexpr Unit kPoints{.rate = true, .change = true};
  TextTable table({{"Id", kText},
                   {"Rarity", kText},
                   {"Wins"},
                   {"95% interval"},
                   {"Best in", kText},
                   {"There"}});
  for (const WinWorth& item : items) {
    const auto best =
        std::ranges::max_element(item.builds, {}, [](const auto& in) { return in.second.mean; });
    const bool has_best = best != item.builds.end();
    table.AddRow({item.id, item.rarity + " " + item.kind, Figure(item.overall.mean, kPoints),
                  Interval(item.overall, kPoints), has_best ? BuildId(game, best->first) : "",
                  has_best ? Figure(best->second.mean, kPoints) : ""});
  }
  return table.ToString();
}

void AddTo(Json& json, const Game& game, const WinWorth& item) {
  json["win_worth"] = ToJson(item.overall);
  Json& builds = json["win_worth_by_build"] = Json::object();
  for (const auto& [build, estimate] : item.builds) builds[BuildId(game, build)] = ToJson(estimate);
}

Json ToJson(const Game& game, const std::vector<WinWorth>& items) {
  Json json = Json::array();
  for (const WinWorth& item : items) {
    json.push_back(Json::object({{item.kind, item.id}, {"rarity", item.rarity}}));
    AddTo(json.back(), game, item);
  }
  return json;
}

}  // namespace tickclash::lab
