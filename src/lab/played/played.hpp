#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "lab/played/collection.hpp"
#include "lab/sim/series.hpp"
#include "output/json.hpp"

/// Recorded runs, beside what the bots make of the same seeds.
namespace tickclash::lab {

/// One player's side of the comparison.
struct PlayedSide {
  explicit PlayedSide(const Trials& trials) : finished(trials), all(trials) {}

  /// Of the seeds whose recorded run was won or lost: for wins and deaths.
  RunsTally finished;
  /// Of every seed: for fights and picks, which count however a run ended.
  RunsTally all;
};

/// Runs that are counted together: see `GroupOf`.
struct PlayedGroup {
  PlayedGroup(std::string its_name, bool is_partial, const Trials& trials)
      : name(std::move(its_name)), partial(is_partial), own(trials), planner(trials) {}

  std::string name;
  bool partial;  ///< Its runs lack their beginnings, so they are counted and nothing more.
  Endings endings;
  PlayedSide own;
  PlayedSide planner;
  std::array<Ratio, kBotNames.size()> bot_wins;      ///< By `BotKind`, on the finished seeds.
  PairedRatio lead;                                  ///< Own wins less the planner's.
  std::map<int, std::array<Ratio, 2>> difficulties;  ///< Own wins, and the planner's.
  std::map<int, std::int64_t> abandoned;             ///< By the act's number.

  /// The win rate if abandoned runs count as lost.
  Estimate HarshWinRate() const {
    return RateOf(static_cast<double>(endings.won),
                  static_cast<double>(endings.runs() - endings.unfinished));
  }
};

struct PlayedReport {
  const Game* game = nullptr;
  Collection collection;
  std::vector<PlayedGroup> groups;  ///< People first.
  bool complete = true;             ///< Not cut short by an interruption.
};

PlayedReport GatherPlayed(Runner& runner, const Game& game, const std::vector<std::string>& files);

/// How often something was taken when it was offered, on both sides.
struct PickRow {
  std::string id;
  std::string name;
  std::string place;  ///< For an option.
  Ratio own;
  Ratio planner;
};
// Those that the recorded runs were offered, the most often offered first.
std::vector<PickRow> CardPicks(const PlayedGroup& group);
std::vector<PickRow> RelicPicks(const PlayedGroup& group);
std::vector<PickRow> OptionPicks(const PlayedGroup& group);

struct EncounterRow {
  const EncounterDef* encounter = nullptr;
  int act = 1;
  RoomKind room = RoomKind::kFight;
  FightMeasures own;
  FightMeasures planner;
};
/// Those that the recorded runs met, the deadliest first.
std::vector<EncounterRow> EncountersMet(const PlayedGroup& group);

/// Of the finished runs that reached an act, those that ended there.
inline Estimate DeathRate(const Danger& danger) {
  return RateOf(static_cast<double>(danger.defeats), static_cast<double>(danger.reached));
}

std::string ToText(const PlayedReport& report);
Json ToJson(const PlayedReport& report);
/// One page that needs no other file and no network.
std::string ToHtml(const PlayedReport& report);

}  // namespace tickclash::lab
