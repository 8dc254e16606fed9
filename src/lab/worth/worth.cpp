#include "lab/worth/worth.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "combat/preview.hpp"
#include "defs/run/vocabulary.hpp"
#include "lab/sim/wording.hpp"
#include "output/table.hpp"
#include "run/build.hpp"

namespace tickclash::lab {
namespace {

/// The fight without any addition is shared by all, so it is played on several seeds.
constexpr int kSeedsPerFight = 4;
/// A player who dies early hides how much more the fight would have cost.
constexpr int kLeastHealthPercent = 75;

/// One item's sums over the fight taken from one run.
struct Reading {
  int item = 0;
  double saved = 0;
  int fights = 0;
  int drawn = 0;
  int played = 0;
};

/// A card that does nothing still passes time, and so is played now and then.
bool DoesSomething(const Event& act, const FightState& fight) {
  const CardDef& card = fight.content->cards[act.card.def];
  const ActionPreview preview = PreviewCard(fight, act.card, act.other);
  const auto runs = [](const EffectPreview& one) {
    return one.runs > 0 && one.live.condition_holds;
  };
  // The preview runs only what lands.
  const auto holds = [&](const Effect& effect) {
    const EffectPreview* one = preview.Of(effect);
    return one != nullptr && one->live.condition_holds;
  };
  return !card.triggers.empty() || std::ranges::any_of(preview.effects, runs) ||
         std::ranges::any_of(card.action.on_start, holds) ||
         std::ranges::any_of(card.action.during.effects, holds);
}

/// Notices whether a card is drawn, and played to some effect.
class PlayWatch final : public EventSink {
 public:
  explicit PlayWatch(CardId card) : card_(card) {}

  void OnEvent(const Event& event, const FightState& fight) override {
    if (!event.card.def) return;
    if (event.card.def != card_ && fight.content->cards[event.card.def].upgrade_of != card_) return;
    drawn = true;
    const bool acts = event.kind == EventKind::kActionResolving ||
                      event.kind == EventKind::kWindUp || event.kind == EventKind::kPulsed;
    played = played || (acts && DoesSomething(event, fight));
  }

  bool drawn = false;
  bool played = false;

 private:
  CardId card_;
};

bool SamePeers(const Worth& a, const Worth& b) {
  return static_cast<bool>(a.card) == static_cast<bool>(b.card) && a.rarity == b.rarity &&
         a.in_fights == b.in_fights;
}

std::vector<Worth> ListItems(const Game& game, const std::vector<std::string>& only) {
  std::vector<Worth> items;
  for (const PoolCard& entry : game.run.card_pool) {
    const CardDef& card = game.content.cards[entry.card];
    if (card.rarity < Rarity::kCommon) continue;
    items.push_back({entry.card, {}, card.id, card.name, std::string(NameOf(card.rarity))});
  }
  for (const RelicId id : game.run.relics.ids()) {
    const RelicDef& relic = game.run.relics[id];
    if (relic.rarity < RelicRarity::kCommon) continue;
    items.push_back({{},
                     id,
                     relic.id,
                     relic.name,
                     std::string(NameOf(relic.rarity)),
                     !relic.perk.statuses.empty()});
  }
  if (only.empty()) return items;

  std::vector<Worth> named;
  for (const std::string& id : only) {
    const std::size_t before = named.size();
    std::vector<std::string> known;
    for (const Worth& item : items) {
      known.push_back(item.id);
      if (item.id == id) named.push_back(item);
    }
    if (named.size() == before) {
      throw std::invalid_argument(NoSuch("card or relic on offer", id, known));
    }
  }
  std::erase_if(items, [&](const Worth& item) {
    return std::none_of(named.begin(), named.end(),
                        [&](const Worth& one) { return SamePeers(one, item); });
  });
  return items;
}

class WorthStudy {
 public:
  WorthStudy(const Game& game, const WorthSpec& spec, const std::vector<Worth>& items)
      : game_(game), items_(items), trials_(game, {.bot = kQuickBot, .seed = spec.seed}) {
    for (const Worth& item : items) {
      const auto builds = std::count_if(game.run.builds.begin(), game.run.builds.end(),
                                        [&](Build build) { return Suits(item, build); });
      // What few builds can have is met in few runs, and so is played more often in each.
      const auto repeats = std::ssize(game.run.builds) / std::max<std::int64_t>(1, 2 * builds);
      repeats_.push_back(static_cast<int>(std::clamp<std::int64_t>(repeats, 1, kSeedsPerFight)));
    }
  }

  std::vector<Reading> Read(std::int64_t number, const Watcher* watcher) const {
    const RunSetup run = trials_.SetUpRun(number);
    Random random(DeriveSeed(run.seed, HashText("worth")));
    std::vector<Reading> readings;
    for (int item = 0; item < std::ssize(items_); ++item) {
      if (Suits(items_[item], run.build)) readings.push_back({item});
    }
    if (std::optional<FightSetup> fight = CostliestFight(number, watcher)) {
      StopIfAsked(watcher);
      Traits& player = fight->player.traits;
      player.hp = std::max(player.hp, player.max_hp * kLeastHealthPercent / 100);
      ReadFight(*fight, random.Next(), readings);
    }
    return readings;
  }

 private:
  /// Nothing can save health in a fight that costs none, as most do when they are played well.
  /// It is played again with other luck, so being picked does not flatter what is added.
  std::optional<FightSetup> CostliestFight(std::int64_t number, const Watcher* watcher) const {
    std::optional<FightSetup> costliest;
    int most = 0;
    const auto note = [&](const RunFight& fight) {
      const int cost = fight.setup.player.traits.hp - fight.combat.state().player().hp;
      if (costliest && cost <= most) return;
      costliest = fight.setup;
      most = cost;
    };
    trials_.PlayRun(number, note, watcher);
    return costliest;
  }

  bool Suits(const Worth& item, Build build) const {
    return item.card ? CanBeOffered(game_, item.card, build) : CanBeFound(game_, item.relic, build);
  }

  int HealthLost(const FightSetup& setup, Seed seed, EventSink* sink = nullptr) const {
    const FightRecord fight =
        PlayFight(trials_.knowledge().fights, setup, kQuickBot, seed, nullptr, sink);
    return fight.outcome == Outcome::kWon ? fight.hp_lost : setup.player.traits.hp;
  }

  /// Without the copies that the run already has; empty if it has none. Bots take a very strong
  /// card whenever they can, and one copy more would hide what it does.
  std::optional<FightSetup> Stripped(FightSetup setup, CardId card) const {
    const auto copies = std::erase_if(setup.player.deck, [&](CardId held) {
      return card && (held == card || game_.content.cards[held].upgrade_of == card);
    });
    return copies > 0 ? std::optional(std::move(setup)) : std::nullopt;
  }

  /// Empty if it cannot be added.
  std::optional<FightSetup> With(FightSetup setup, const Worth& item) const {
    if (item.card) {
      if (setup.player.deck.size() >= kMaxDeck) return std::nullopt;
      setup.player.deck.push_back(item.card);
      return setup;
    }
    const RelicDef& relic = game_.run.relics[item.relic];
    std::vector<StatusStacks>& held = setup.player.traits.statuses;
    const auto own = [&](StatusStacks status) { return status.status == relic.status; };
    if (std::any_of(held.begin(), held.end(), own)) return std::nullopt;
    held.insert(held.end(), relic.perk.statuses.begin(), relic.perk.statuses.end());
    return setup;
  }

  void ReadFight(const FightSetup& setup, Seed seed, std::vector<Reading>& readings) const {
    std::array<double, kSeedsPerFight> without{};
    double usual = 0;
    for (int index = 0; index < kSeedsPerFight; ++index) {
      without[index] = HealthLost(setup, DeriveSeed(seed, index));
      usual += without[index] / kSeedsPerFight;
    }
    for (Reading& reading : readings) {
      const Worth& item = items_[reading.item];
      const std::optional<FightSetup> stripped = Stripped(setup, item.card);
      const std::optional<FightSetup> with = With(stripped.value_or(setup), item);
      for (int repeat = 0; with && repeat < repeats_[reading.item]; ++repeat) {
        const auto index = (Combine(seed, HashText(item.id)) + repeat) % kSeedsPerFight;
        PlayWatch watch(item.card);
        const int lost = HealthLost(*with, DeriveSeed(seed, index), item.card ? &watch : nullptr);
        // One card more changes the whole shuffle, so no one seed is a closer match than the rest.
        const double shared = item.card ? usual : without[index];
        reading.saved +=
            (stripped ? HealthLost(*stripped, DeriveSeed(seed, index)) : shared) - lost;
        reading.drawn += watch.drawn ? 1 : 0;
        reading.played += watch.played ? 1 : 0;
        ++reading.fights;
      }
    }
  }

  const Game& game_;
  const std::vector<Worth>& items_;
  Trials trials_;
  std::vector<int> repeats_;
};

void AddReadings(std::vector<Worth>& items, const std::vector<Reading>& readings) {
  for (const Reading& reading : readings) {
    Worth& item = items[reading.item];
    double peers = 0;
    double peers_saved = 0;
    for (const Reading& other : readings) {
      if (other.fights == 0 || !SamePeers(item, items[other.item])) continue;
      peers += 1;
      peers_saved += other.saved / other.fights;
    }
    if (reading.fights == 0) continue;
    const auto fights = static_cast<double>(reading.fights);
    item.saved.Add({reading.saved, fights});
    item.over_rarity.Add({reading.saved - (fights * peers_saved / peers), fights});
    item.played.Add({static_cast<double>(reading.played), static_cast<double>(reading.drawn)});
  }
}

bool ListsBefore(const Worth& a, const Worth& b) {
  const auto order = [](const Worth& item) {
    return std::pair(!item.card, item.saved.samples() == 0 ? 0 : -item.saved.Mean().mean);
  };
  return order(a) < order(b);
}

}  // namespace

Estimate Worth::Of(Measure measure) const {
  if (measure == Measure::kPlayRate) return played.Rate();
  return measure == Measure::kWorth ? saved.Mean() : over_rarity.Mean();
}

std::vector<Worth> MeasureWorth(Runner& runner, const Game& game, const WorthSpec& spec) {
  std::vector<Worth> items = ListItems(game, spec.only);
  const WorthStudy study(game, spec, items);
  std::vector<Worth> results = items;
  runner.Each(
      {"runs for worth", spec.runs},
      [&](std::int64_t number) { return study.Read(number, runner.watcher()); },
      [&](std::int64_t, const std::vector<Reading>& readings) { AddReadings(results, readings); });
  std::erase_if(results, [&](const Worth& item) {
    return !spec.only.empty() && std::count(spec.only.begin(), spec.only.end(), item.id) == 0;
  });
  return results;
}

std::string ToText(std::vector<Worth> items) {
  std::stable_sort(items.begin(), items.end(), ListsBefore);
  constexpr TextTable::Align kText = TextTable::Align::kLeft;
  constexpr Unit kChange{.change = true};
  TextTable table({{"Id", kText},
                   {"Rarity", kText},
                   {"Fights"},
                   {"Health saved"},
                   {"95% interval"},
                   {"Over rarity"},
                   {"95% interval"},
                   {"Played"}});
  for (const Worth& item : items) {
    const Estimate saved = item.saved.Mean();
    const Estimate lead = item.over_rarity.Mean();
    table.AddRow({item.id, item.rarity + (item.card ? " card" : " relic"),
                  std::to_string(item.saved.count()), Figure(saved.mean, kChange),
                  Interval(saved, kChange), Figure(lead.mean, kChange), Interval(lead, kChange),
                  Figure(item.played.Mean().mean, kRateUnit)});
  }
  return table.ToString();
}

Json ToJson(const Game& game, const std::vector<Worth>& items, const std::vector<WinWorth>& wins) {
  Json json = Json::array();
  for (const Worth& item : items) {
    Json entry = Json::object({{item.card ? "card" : "relic", item.id},
                               {"rarity", item.rarity},
                               {"fights", item.saved.count()},
                               {"worth", ToJson(item.Of(Measure::kWorth))},
                               {"worth_over_rarity", ToJson(item.Of(Measure::kWorthOverRarity))}});
    if (item.card) entry["play_rate"] = ToJson(item.Of(Measure::kPlayRate));
    if (const WinWorth* won = FindWinWorth(wins, {item.card, item.relic})) AddTo(entry, game, *won);
    json.push_back(std::move(entry));
  }
  return json;
}

}  // namespace tickclash::lab
