#include "run/profile.hpp"

#include "run/build.hpp"
#include "run/flow/context.hpp"

namespace tickclash {
namespace {

RunRecord MakeRecord(const Game& game, const RunState& run) {
  RunRecord record{.build = BuildId(game, run.setup.build),
                   .seed = run.setup.seed,
                   .difficulty = run.setup.difficulty,
                   .outcome = run.outcome,
                   .cause = DescribeEnding(game, run),
                   .act = ActNumber(game, run),
                   .floor = run.floor(),
                   .level = run.level,
                   .max_hp = run.max_hp,
                   .gold = run.gold,
                   .tally = run.tally,
                   .score = ScoreLines(game, run),
                   .health = HealthOverRun(game, run),
                   .assists = run.assists,
                   .daily = run.setup.daily};
  for (const auto& [card, work] : BestCards(run, kBestCardsKept))
    record.best_cards.push_back({game.content.cards[card].id, work});
  for (const CustomModifierId id : run.setup.modifiers)
    record.modifiers.push_back(game.run.custom_modifiers[id].id);
  for (const CardId card : run.deck) record.deck.push_back(game.content.cards[card].id);
  for (const RelicId relic : run.relics) record.relics.push_back(game.run.relics[relic].id);
  for (const Companion& companion : run.roster) {
    (companion.IsFallen() ? record.fallen : record.companions)
        .push_back(game.content.actors[companion.actor].id);
  }
  return record;
}

std::vector<BuildBest> BestOfEachBuild(const Profile& profile) {
  std::vector<BuildBest> bests = profile.best_won;
  for (const RunRecord& record : profile.history) {
    if (record.outcome != RunOutcome::kWon || !record.modifiers.empty() || !record.daily.empty())
      continue;
    auto best = std::ranges::find(bests, record.build, &BuildBest::build);
    if (best == bests.end()) best = bests.insert(best, {record.build});
    best->difficulty = std::max(best->difficulty, record.difficulty);
  }
  return bests;
}

void AddToTotals(ProfileTotals& totals, const RunState& run) {
  AddCapped(totals.runs, 1);
  AddCapped(totals.wins, run.outcome == RunOutcome::kWon ? 1 : 0);
  AddCapped(totals.floors, run.tally.floors);
  AddCapped(totals.elites, run.tally.elites);
  AddCapped(totals.bosses, run.tally.bosses);
  AddCapped(totals.clashes, run.tally.clashes);
  AddCapped(totals.staggers, run.tally.staggers);
}

bool IsEarned(const Game& game, const UnlockDef& unlock, const RunState& run,
              const ProfileTotals& totals) {
  return Holds(unlock.condition, [&](const Variable& variable) {
    switch (static_cast<RunField>(variable.run_field)) {
      case RunField::kTotalRuns: return Decimal::Whole(totals.runs);
      case RunField::kTotalWins: return Decimal::Whole(totals.wins);
      case RunField::kTotalFloors: return Decimal::Whole(totals.floors);
      case RunField::kTotalElites: return Decimal::Whole(totals.elites);
      case RunField::kTotalBosses: return Decimal::Whole(totals.bosses);
      case RunField::kTotalClashes: return Decimal::Whole(totals.clashes);
      case RunField::kTotalStaggers: return Decimal::Whole(totals.staggers);
      default: return ReadRunVariable(game, run, variable);
    }
  });
}

template <class Def>
UnlockId FindLock(const Game& game, const std::vector<UnlockId>& locked,
                  std::vector<Id<Def>> UnlockDef::* held_back, Id<Def> id) {
  for (const UnlockId unlock : locked) {
    if (Contains(game.run.unlocks[unlock].*held_back, id)) return unlock;
  }
  return {};
}

}  // namespace

bool HasRecorded(const Profile& profile, std::uint64_t key) {
  return std::any_of(profile.history.begin(), profile.history.end(),
                     [&](const RunRecord& record) { return record.key == key; });
}

Earnings RecordRun(Profile& profile, const Game& game, const RunState& run, std::uint64_t key,
                   std::string date) {
  return RecordRun(profile, game, run, key, std::move(date), game.content.packs);
}

Earnings RecordRun(Profile& profile, const Game& game, const RunState& run, std::uint64_t key,
                   std::string date, std::vector<PackStamp> packs) {
  Earnings earnings;
  if (HasRecorded(profile, key)) return earnings;
  RunRecord& record = profile.history.emplace_back(MakeRecord(game, run));
  record.key = key;
  record.date = std::move(date);
  record.packs = std::move(packs);
  for (PackStamp& pack : record.packs) pack.path.clear();
  profile.best_won = BestOfEachBuild(profile);
  profile.met = AllMet(game, profile, &run);
  if (std::ssize(profile.history) > kHistoryLength) {
    profile.history.erase(profile.history.begin(), profile.history.end() - kHistoryLength);
  }
  AddToTotals(profile.totals, run);
  for (const arena::Standing& standing : run.arena_results.standings()) {
    profile.leaderboard.Add(standing);
  }
  for (const UnlockId id : AccessOf(game, profile, false).locked) {
    if (!IsEarned(game, game.run.unlocks[id], run, profile.totals)) continue;
    profile.unlocks.push_back(game.run.unlocks[id].id);
    earnings.unlocks.push_back(id);
  }
  const int difficulty = run.setup.difficulty;
  if (run.outcome == RunOutcome::kWon && run.setup.IsStandard() &&
      difficulty > profile.difficulty_won) {
    profile.difficulty_won = difficulty;
    if (difficulty < game.run.TopDifficulty()) earnings.difficulty = difficulty + 1;
  }
  return earnings;
}

int BestDifficultyWon(const Game& game, const Profile& profile, Build build) {
  const std::vector<BuildBest> bests = BestOfEachBuild(profile);
  const auto best = std::ranges::find(bests, BuildId(game, build), &BuildBest::build);
  return best == bests.end() ? 0 : best->difficulty;
}

ThingsMet AllMet(const Game& game, const Profile& profile, const RunState* under_way) {
  ThingsMet met = profile.met;
  for (const RunRecord& record : profile.history)
    met.relics.insert(met.relics.end(), record.relics.begin(), record.relics.end());
  if (under_way != nullptr) {
    const RunChronicle& seen = under_way->chronicle;
    for (const RelicId id : seen.relics) met.relics.push_back(game.run.relics[id].id);
    for (const ItemId id : seen.items) met.items.push_back(game.content.items[id].id);
    for (const ActorDefId id : seen.enemies) met.enemies.push_back(game.content.actors[id].id);
  }
  for (std::vector<std::string>* ids : {&met.relics, &met.items, &met.enemies}) {
    std::ranges::sort(*ids);
    ids->erase(std::unique(ids->begin(), ids->end()), ids->end());
  }
  return met;
}

const RunRecord* BestDaily(const Profile& profile, const std::string& date) {
  const RunRecord* best = nullptr;
  for (const RunRecord& record : profile.history) {
    if (record.daily == date &&
        (best == nullptr || TotalScore(record.score) > TotalScore(best->score)))
      best = &record;
  }
  return best;
}

Access AccessOf(const Game& game, const Profile& profile, bool unlock_everything) {
  const int top = game.run.TopDifficulty();
  if (unlock_everything) return {{}, top};
  Access access{game.run.unlocks.ids(), std::min(top, profile.difficulty_won + 1)};
  std::erase_if(access.locked,
                [&](UnlockId id) { return Contains(profile.unlocks, game.run.unlocks[id].id); });
  return access;
}

UnlockId LockOn(const Game& game, const std::vector<UnlockId>& locked, CardId card) {
  const CardId plain = game.content.cards[card].upgrade_of;
  return FindLock(game, locked, &UnlockDef::cards, plain ? plain : card);
}

UnlockId LockOn(const Game& game, const std::vector<UnlockId>& locked, RelicId relic) {
  return FindLock(game, locked, &UnlockDef::relics, relic);
}

UnlockId LockOn(const Game& game, const std::vector<UnlockId>& locked, EventId event) {
  return FindLock(game, locked, &UnlockDef::events, event);
}

UnlockId LockOn(const Game& game, const std::vector<UnlockId>& locked, SpecializationId id) {
  return FindLock(game, locked, &UnlockDef::specializations, id);
}

}  // namespace tickclash
