#include <fmt/format.h>
#include <fmt/ranges.h>

#include "bots/bot.hpp"
#include "defs/run/vocabulary.hpp"
#include "lab/sim/summary.hpp"
#include "lab/sim/wording.hpp"
#include "output/table.hpp"
#include "run/build.hpp"

namespace tickclash::lab {
namespace {

/// "0 timeouts", "1 timeout, 3 fled".
std::string Unfinished(const FightMeasures& fights) {
  std::string text = Counted(fights.timeouts(), "timeout");
  if (fights.fled() > 0) text += fmt::format(", {} fled", fights.fled());
  if (fights.bounded() > 0) {
    text +=
        fmt::format(", {} met a limit ({})", fights.bounded(), fmt::join(fights.BoundsMet(), "; "));
  }
  return text;
}

constexpr TextTable::Align kLeft = TextTable::Align::kLeft;

template <class Tally>
TextTable MeasuresTable(const Tally& tally, std::string_view each) {
  TextTable table({{"", kLeft}, {"Mean"}, {"95% interval"}});
  for (const Measure measure : {Measure::kWinRate, Measure::kHpLost, Measure::kTicks,
                                Measure::kDecisions, Measure::kClashRate}) {
    const Estimate estimate = tally.Of(measure);
    table.AddRow({fmt::format("{}{}", Heading(measure), IsRate(measure) ? "" : each),
                  Figure(estimate.mean, Unit::Of(measure)), Interval(estimate, Unit::Of(measure))});
  }
  return table;
}

std::string MeanOf(const FightMeasures& fights, Measure measure) {
  return Figure(fights[measure].Mean().mean, Unit::Of(measure));
}

std::string BuildsText(const Trials& trials, const RunsTally& tally) {
  TextTable table({{"Build", kLeft},
                   {"Runs"},
                   {"Won"},
                   {"95% interval"},
                   {"Floors"},
                   {"Health lost"},
                   {"Decisions"},
                   {"Clashes"}});
  for (std::size_t at = 0; const RunsTally::OfBuild& build : tally.builds) {
    const Estimate wins = build.wins.Rate();
    table.AddRow({BuildId(trials.game(), trials.builds()[at++]), std::to_string(build.wins.count()),
                  Figure(wins.mean, kRateUnit), Interval(wins, kRateUnit),
                  Figure(build.floors.Mean().mean), MeanOf(build.fights, Measure::kHpLost),
                  MeanOf(build.fights, Measure::kDecisions),
                  MeanOf(build.fights, Measure::kClashRate)});
  }
  return table.ToString();
}

std::string ActsText(const RunsTally& tally) {
  TextTable table({{"Act", kLeft}, {"Entered"}, {"Lost"}, {"Share"}, {"Losses by floor", kLeft}});
  for (std::size_t at = 0; const RunsTally::OfAct& act : tally.acts) {
    std::string floors;
    for (std::size_t floor = 0; floor < act.ended.size(); ++floor) {
      if (act.ended[floor] == 0) continue;
      const std::string name = floor + 1 == act.ended.size() ? "boss" : std::to_string(floor);
      floors += fmt::format("{}{}: {}", floors.empty() ? "" : ", ", name, act.ended[floor]);
    }
    const Estimate lost = RateOf(static_cast<double>(act.Lost()), static_cast<double>(act.entered));
    table.AddRow({tally.game->run.acts[tally.game->run.act_order[at++]].id,
                  std::to_string(act.entered), std::to_string(act.Lost()),
                  Figure(lost.mean, kRateUnit), floors});
  }
  return table.ToString();
}

std::string EncountersText(const RunsTally& tally) {
  TextTable table({{"Encounter", kLeft},
                   {"Fights"},
                   {"Lost"},
                   {"Health lost"},
                   {"95% interval"},
                   {"Ticks"},
                   {"Decisions"},
                   {"Clashes"}});
  const auto add = [&](std::string name, const FightMeasures& fights) {
    if (fights.timeouts() > 0) name += fmt::format(" ({})", Counted(fights.timeouts(), "timeout"));
    if (fights.fled() > 0) name += fmt::format(" ({} fled)", fights.fled());
    table.AddRow({std::move(name), std::to_string(fights.fights()),
                  std::to_string(fights.fights() - fights.wins() - fights.fled()),
                  MeanOf(fights, Measure::kHpLost), Interval(fights.Of(Measure::kHpLost)),
                  MeanOf(fights, Measure::kTicks), MeanOf(fights, Measure::kDecisions),
                  MeanOf(fights, Measure::kClashRate)});
  };
  for (const auto& [kind, all] : tally.rooms) {
    add(fmt::format("Act {}, every {}", kind.first, NameOf(kind.second)), all);
    for (const auto& [place, fights] : tally.encounters) {
      const auto [act, room, encounter] = place;
      if (std::pair(act, room) != kind) continue;
      add("  " + tally.game->content.encounters[encounter].id, fights);
    }
  }
  return table.ToString();
}

std::string JudgeChange(Measure measure, const Estimate& change) {
  const std::string figure = Figure(change, Unit::ChangeOf(measure));
  if (change.Covers(0)) return fmt::format("{}: {} could be chance.", Heading(measure), figure);
  return fmt::format("{}: {} is a real {}.", Heading(measure), figure,
                     change.mean > 0 ? "rise" : "fall");
}

}  // namespace

std::string Caption(const TrialSpec& spec, std::int64_t count) {
  std::string text = Counted(count, spec.IsRuns() ? "run" : "fight");
  if (!spec.IsRuns()) text += " of " + spec.scenario + spec.encounter;
  if (!spec.build.empty()) text += " as " + spec.build;
  if (!spec.encounter.empty())
    text += spec.build.empty() ? " with starter decks" : ", starter deck";
  if (spec.difficulty != 1) text += fmt::format(" at difficulty {}", spec.difficulty);
  return fmt::format("{}, played by {}, seed {}", text, bots::Describe(spec.bot), spec.seed);
}

std::string ToText(const Trials& trials, const FightTally& tally) {
  return fmt::format("{}\n\n{}\n{} won, {}. Signature {:016x}.\n",
                     Caption(trials.spec(), tally.count()), MeasuresTable(tally, "").ToString(),
                     tally.all.wins(), Unfinished(tally.all), tally.signature);
}

std::string ToText(const Trials& trials, const RunsTally& tally) {
  return fmt::format(
      "{}\n\n{}\n{}\n{}\n{}\n{} won, {}, {} lost outside fights. Signature {:016x}.\n",
      Caption(trials.spec(), tally.count()), BuildsText(trials, tally), ActsText(tally),
      EncountersText(tally), MeasuresTable(tally, " a fight").ToString(), tally.wins.amount(),
      Unfinished(tally.all), tally.lost_outside_fights, tally.signature);
}

std::string CardsText(const RunsTally& tally) {
  TextTable table(
      {{"Card", kLeft}, {"Rarity", kLeft}, {"Offered"}, {"Picked"}, {"Held"}, {"Plays a fight"}});
  for (std::size_t at = 0; const CardDef& card : tally.game->content.cards) {
    const RunsTally::OfItem& item = tally.cards[at++];
    if (item.picks.count() + item.plays.count() == 0) continue;
    table.AddRow({card.id, std::string(NameOf(card.rarity)), std::to_string(item.picks.count()),
                  Figure(item.picks.Mean().mean, kRateUnit), std::to_string(item.plays.count()),
                  Figure(item.plays.Mean().mean)});
  }
  return table.ToString();
}

std::string Verdict(const Changes& changes, std::int64_t pairs) {
  if (pairs == 0) return "Nothing was played.";
  if (changes.differing() == 0) return "The change made no difference on any seed.";
  return JudgeChange(Measure::kWinRate, changes.Of(Measure::kWinRate)) + " " +
         JudgeChange(Measure::kHpLost, changes.Of(Measure::kHpLost));
}

}  // namespace tickclash::lab
