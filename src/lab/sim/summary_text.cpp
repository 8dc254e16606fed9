#include <fmt/format.h>
#include <fmt/ranges.h>

#include "bots/bot.hpp"
#include "combat/limits_met.hpp"
#include "defs/run/vocabulary.hpp"
#include "lab/sim/run_tables.hpp"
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
    text += fmt::format(", {} met a limit ({})", fights.bounded(),
                        fmt::join(tickclash::ExplainLimits(fights.limits_met()), "; "));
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
  for (std::size_t at = 0; const DangerCurve::OfAct& act : tally.danger.acts) {
    std::string floors;
    for (std::size_t floor = 0; floor < act.floors.size(); ++floor) {
      if (act.floors[floor].defeats == 0) continue;
      floors += fmt::format("{}{}: {}", floors.empty() ? "" : ", ", FloorName(act, floor),
                            act.floors[floor].defeats);
    }
    const Estimate lost =
        RateOf(static_cast<double>(act.all.defeats), static_cast<double>(act.all.reached));
    table.AddRow({tally.game->run.acts[tally.game->run.act_order[at++]].id,
                  std::to_string(act.all.reached), std::to_string(act.all.defeats),
                  Figure(lost.mean, kRateUnit), floors});
  }
  return table.ToString();
}

std::string EncountersText(const RunsTally& tally) {
  TextTable table({{"Encounter", kLeft},
                   {"Fights"},
                   {"Lost"},
                   {"Of defeats"},
                   {"Health lost"},
                   {"95% interval"},
                   {"Ticks"},
                   {"Decisions"},
                   {"Clashes"}});
  const auto add = [&](std::string name, const FightMeasures& fights) {
    if (fights.timeouts() > 0) name += fmt::format(" ({})", Counted(fights.timeouts(), "timeout"));
    if (fights.fled() > 0) name += fmt::format(" ({} fled)", fights.fled());
    table.AddRow({std::move(name), std::to_string(fights.fights()),
                  std::to_string(fights.defeats()),
                  Figure(tally.danger.DefeatShare(fights.defeats()).mean, kRateUnit),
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
      "{}\n\n{}\n{}\n{}\n{}\n{}\n{}{} won, {}, {} lost outside fights. Signature {:016x}.\n",
      Caption(trials.spec(), tally.count()), BuildsText(trials, tally), ActsText(tally),
      DangerText(tally, false), EncountersText(tally), MeasuresTable(tally, " a fight").ToString(),
      LimitsNote(ExplainLimits(*tally.game, 0, tally.run_limits_met)), tally.wins.amount(),
      Unfinished(tally.all), tally.lost_outside_fights, tally.signature);
}

std::string CardsText(const RunsTally& tally) {
  TextTable table({{"Card", kLeft},
                   {"Rarity", kLeft},
                   {"Offered"},
                   {"Picked"},
                   {"Held"},
                   {"Plays a fight"},
                   {"Picked at best"},
                   {"Upgraded"},
                   {"Removed"}});
  for (const CardId id : tally.game->content.cards.ids()) {
    const CardDef& card = tally.game->content.cards[id];
    const RunsTally::OfItem& item = tally.cards[id.index];
    if (item.picks.count() + item.plays.count() == 0) continue;
    table.AddRow({card.id, std::string(NameOf(card.rarity)), std::to_string(item.picks.count()),
                  Figure(item.picks.Mean().mean, kRateUnit), std::to_string(item.plays.count()),
                  Figure(item.plays.Mean().mean), Figure(tally.BestFor(id).rate.mean, kRateUnit),
                  std::to_string(item.upgraded), std::to_string(item.removed)});
  }
  return table.ToString();
}

std::string Verdict(const Changes& changes, std::int64_t pairs) {
  if (pairs == 0) return "Nothing was played.";
  if (changes.differing() == 0) return "The change made no difference on any seed.";
  const std::string wins = JudgeChange(Measure::kWinRate, changes.Of(Measure::kWinRate));
  const Estimate lost = changes.Of(Measure::kHpLost);
  if (!changes.HealthLostMisleads()) return wins + " " + JudgeChange(Measure::kHpLost, lost);
  const Estimate entry = changes.EntryHealth();
  const bool more = lost.mean > 0;
  if (entry.Covers(0) || (entry.mean > 0) != more) {
    return fmt::format("{} Health lost is no guide here: the variant lives to fight {}.", wins,
                       more ? "longer" : "less");
  }
  return fmt::format(
      "{} Health lost is no guide here: the variant has {} to lose, {} as a fight begins.", wins,
      more ? "more" : "less", Figure(entry.mean, {.change = true}));
}

}  // namespace tickclash::lab
