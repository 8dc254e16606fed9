#include "lab/report/run_sections.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lab/sim/run_tables.hpp"
#include "lab/sim/shapes.hpp"
#include "run/build.hpp"

namespace tickclash::lab {
namespace {

constexpr std::size_t kSourcesOnPage = 40;

const std::string& NameOfAct(const RunsTally& tally, std::size_t at) {
  return tally.game->run.acts[tally.game->run.act_order[at]].name;
}

/// A dot at a share of the chart's height; nothing if it is not known.
Html Dot(const std::string& kind, const Ratio& share) {
  if (share.samples() == 0) return {};
  return Html::Tag("b", {{"class", kind}, {"style", fmt::format("--at:{:.2f}", share.Mean().mean)}},
                   "");
}

Html FloorChart(const DangerCurve::OfAct& act, std::int64_t most) {
  constexpr std::int64_t kTallestPixels = 54;
  Html columns;
  for (std::size_t floor = act.floors[0].defeats > 0 ? 0 : 1; floor < act.floors.size(); ++floor) {
    const Danger& danger = act.floors[floor];
    const std::int64_t height = ((kTallestPixels * danger.defeats) + most - 1) / most;
    columns += Html::Tag(
        "div", Html::Classed("span", "dots",
                             Dot("free", danger.free) + Dot("entry", danger.entry_health)) +
                   Html(danger.defeats > 0 ? std::to_string(danger.defeats) : "") +
                   Html::Tag("i", {{"style", fmt::format("height:{}px", height)}}) +
                   Html::Tag("small", FloorName(act, floor)));
  }
  return Html::Classed("div", "floors", columns);
}

Html DangerTable(const RunsTally& tally, bool by_floor) {
  HtmlTable table({"<Where", "Reached", "Defeats", "~Share of defeats", "Fights", "Begun at",
                   "Health lost", "Free", "Ordinary fights: free", "with overlapping threats"});
  double places = 0;
  for (const DangerCurve::OfAct& act : tally.danger.acts) {
    places += by_floor ? static_cast<double>(act.floors.size() - 1) : 1;
  }
  const auto add = [&](const std::string& name, const Danger& danger) {
    table.Row().Name(name).Count(danger.reached).Count(danger.defeats);
    table.Chart(tally.danger.DefeatShare(danger.defeats), kRateUnit, {0, 1, 1 / places});
    table.Count(danger.hp_lost.count());
    table.Number(EstimateOf(Measure::kEntryHealth, danger.entry_health), kRateUnit);
    table.Number(danger.hp_lost.Mean()).Number(danger.free.Rate(), kRateUnit);
    table.Number(danger.ordinary_free.Rate(), kRateUnit);
    table.Number(danger.ordinary_overlap.Rate(), kRateUnit);
  };
  for (std::size_t at = 0; const DangerCurve::OfAct& act : tally.danger.acts) {
    const std::string& name = NameOfAct(tally, at++);
    if (!by_floor) add(name, act.all);
    for (std::size_t floor = 0; by_floor && floor < act.floors.size(); ++floor) {
      const Danger& danger = act.floors[floor];
      if (danger.defeats + danger.hp_lost.count() == 0) continue;
      add(name + ", " + FloorName(act, floor), danger);
    }
  }
  if (!by_floor) add("The whole run", tally.danger.all);
  return table.ToHtml();
}

Html SourcesTable(const Game& game, const DamageTally& damage, const std::string& heading) {
  HtmlTable table({heading, "<Kind", "Share", "Health a run"});
  std::vector<Source> sources = damage.Ranked();
  sources.resize(std::min(sources.size(), kSourcesOnPage));
  for (const Source source : sources) {
    const SourceWords words = WordsFor(game, source);
    table.Row().Name(words.name).Text(words.kind);
    table.Number(damage.ShareOf(source).Rate(), kRateUnit).Number(damage.PerRun(source));
  }
  return table.ToHtml();
}

Html DeckChangesTable(const RunsTally& tally) {
  std::vector<CardId> cards = tally.game->content.cards.ids();
  const auto changes = [&](CardId card) {
    return tally.cards[card.index].upgraded + tally.cards[card.index].removed;
  };
  std::erase_if(cards, [&](CardId card) { return changes(card) == 0; });
  std::ranges::stable_sort(cards, std::greater(), changes);
  HtmlTable table({"<Card", "Upgraded", "Removed"});
  for (const CardId card : cards) {
    const RunsTally::OfItem& use = tally.cards[card.index];
    table.Row().Name(tally.game->content.cards[card].name).Count(use.upgraded).Count(use.removed);
  }
  return table.ToHtml();
}

}  // namespace

Html Tile(const std::string& title, const Estimate& estimate, Unit unit, const std::string& basis) {
  return Html::Classed("div", "tile",
                       Html::Tag("h3", title) + Html::Tag("b", Figure(estimate.mean, unit)) +
                           Html::Tag("small", Interval(estimate, unit) + ", " + basis));
}

Html DangerSection(const RunsTally& tally) {
  std::int64_t most = 1;
  for (const DangerCurve::OfAct& act : tally.danger.acts) {
    for (const Danger& floor : act.floors) most = std::max(most, floor.defeats);
  }
  Html acts;
  for (std::size_t at = 0; const DangerCurve::OfAct& act : tally.danger.acts) {
    const Estimate share =
        RateOf(static_cast<double>(act.all.defeats), static_cast<double>(act.all.reached));
    const std::string lost = fmt::format("{} of {} end here: {}", act.all.defeats,
                                         Counted(act.all.reached, "run"), Figure(share, kRateUnit));
    acts += Html::Classed(
        "div", "tile",
        Html::Tag("h3", NameOfAct(tally, at++)) + Html::Tag("small", lost) + FloorChart(act, most));
  }
  const auto key = [](const std::string& kind, const char* words) {
    return Html::Tag("span", Html::Classed("b", kind) + words);
  };
  return Html::Classed("p", "key",
                       key("entry", "health as a fight begins, 0 to 100%") +
                           key("free", "fights that cost nothing") + key("lost", "defeats")) +
         Html::Classed("div", "acts", acts) + DangerTable(tally, false) +
         Html::Tag("details", Html::Tag("summary", "Floor by floor") + DangerTable(tally, true));
}

Html DamageSection(const RunsTally& tally) {
  return Html::Classed("div", "pair",
                       SourcesTable(*tally.game, tally.taken, "<Taken from") +
                           SourcesTable(*tally.game, tally.dealt, "<Dealt by"));
}

Html DecksSection(const RunsTally& tally) {
  const Game& game = *tally.game;
  HtmlTable table({"<Specialization", "Wins", "<By secondary class", "Cards", "<Marked by"});
  for (const SpecializationShapes& found : FindShapes(tally)) {
    for (const DeckShape& shape : found.shapes) {
      std::string builds;
      for (std::size_t at = 0; const Build build : found.builds) {
        builds += fmt::format("{}{} {}", builds.empty() ? "" : ", ", shape.by_build[at++],
                              game.run.classes[build.secondary].name);
      }
      Html marks;
      for (const DeckShape::Mark& mark : shape.marks) {
        marks +=
            Html::Tag("span", Html(game.content.cards[mark.card].name + " ") +
                                  Html::Tag("small", fmt::format("{:.0f}%", 100 * mark.share)));
      }
      table.Row().Name(game.run.specializations[found.specialization].name).Count(shape.decks);
      table.Text(builds).Number(shape.size).Text(Html::Classed("div", "marks", marks));
    }
  }
  return table.ToHtml();
}

Html ChoicesSection(const RunsTally& tally) {
  Html tiles;
  for (const Measure measure : kPerRunMeasures) {
    tiles += Tile(std::string(Heading(measure)), tally.PerRun(measure).Mean(), {}, "in a run");
  }
  HtmlTable options({"<Where", "<Choice", "Offered", "Taken"});
  for (const auto& [key, taken] : tally.options) {
    options.Row().Name(PlaceOf(*tally.game, key)).Text(key.label).Count(taken.count());
    options.Number(taken.Rate(), kRateUnit);
  }
  return Html::Classed("div", "tiles", tiles) +
         Html::Classed("div", "pair", options.ToHtml() + DeckChangesTable(tally));
}

}  // namespace tickclash::lab
