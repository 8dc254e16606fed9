#include "io/save/archive.hpp"

namespace tickclash::io {
namespace save {
namespace {

void AsScoreLine(Archive& archive, ScoreLine& line) {
  archive.Key("label", line.label, AsText);
  archive.Key("points", line.points, AsNumber(-kMaxValue));
}

void AsCardRecord(Archive& archive, CardRecord& record) {
  archive.Key("card", record.card, AsText);
  AsCardWork(archive, record.work);
}

void AsBuildBest(Archive& archive, BuildBest& best) {
  archive.Key("build", best.build, AsText);
  archive.Key("difficulty", best.difficulty, AsNumber(1));
}

void AsThingsMet(Archive& archive, ThingsMet& met) {
  archive.Optional("relics", met.relics, AsList(AsText));
  archive.Optional("items", met.items, AsList(AsText));
  archive.Optional("enemies", met.enemies, AsList(AsText));
}

void AsRunRecord(Archive& archive, RunRecord& record) {
  archive.Key("key", record.key, AsCount);
  archive.Key("date", record.date, AsText);
  archive.Key("build", record.build, AsText);
  archive.Key("seed", record.seed, AsCount);
  archive.Key("difficulty", record.difficulty, AsNumber(1));
  archive.Key("outcome", record.outcome, AsOutcome);
  archive.Key("cause", record.cause, AsText);
  archive.Key("act", record.act, AsNumber(1));
  archive.Key("floor", record.floor, AsNumber());
  archive.Key("level", record.level, AsNumber(1));
  archive.Key("max_hp", record.max_hp, AsNumber());
  archive.Key("gold", record.gold, AsNumber());
  archive.Key("deck", record.deck, AsList(AsText));
  archive.Optional("relics", record.relics, AsList(AsText));
  archive.Optional("companions", record.companions, AsList(AsText));
  archive.Optional("fallen", record.fallen, AsList(AsText));
  archive.Key("tally", record.tally, AsTally);
  archive.Optional("packs", record.packs, AsList(AsPackStamp));
  archive.Optional("custom_modifiers", record.modifiers, AsList(AsText));
  archive.Optional("daily", record.daily, AsText);
  archive.Optional("assists", record.assists, AsAssists);
  archive.Optional("score", record.score, AsList(AsScoreLine));
  archive.Optional("best_cards", record.best_cards, AsList(AsCardRecord));
  archive.Optional("health", record.health, AsHealth);
}

void AsTotals(Archive& archive, ProfileTotals& totals) {
  archive.Key("runs", totals.runs, AsNumber());
  archive.Key("wins", totals.wins, AsNumber());
  archive.Key("floors", totals.floors, AsNumber());
  archive.Key("elites", totals.elites, AsNumber());
  archive.Key("bosses", totals.bosses, AsNumber());
  archive.Key("clashes", totals.clashes, AsNumber());
  archive.Key("staggers", totals.staggers, AsNumber());
}

void AsProfile(Archive& archive, Profile& profile) {
  archive.Key("tutorial_done", profile.tutorial_done, AsFlag);
  archive.Key("difficulty_won", profile.difficulty_won, AsNumber());
  archive.Key("unlocks", profile.unlocks, AsList(AsText));
  archive.Key("totals", profile.totals, AsTotals);
  archive.Key("leaderboard", profile.leaderboard, AsLeaderboard);
  archive.Optional("best_won", profile.best_won, AsList(AsBuildBest));
  archive.Optional("met", profile.met, AsThingsMet);
  archive.Key("history", profile.history, AsList(AsRunRecord));
}

}  // namespace
}  // namespace save

std::string WriteProfile(Profile profile) {
  return save::WriteDocument(SaveFile::kProfile,
                             [&](save::Archive& archive) { save::AsProfile(archive, profile); });
}

OpenedProfile ReadProfile(const std::string& name, std::string_view bytes) {
  OpenedProfile opened;
  opened.problem = save::ReadDocument(SaveFile::kProfile, name, bytes, [&](save::Archive& archive) {
    save::AsProfile(archive, opened.profile);
  });
  if (opened.problem) opened.profile = {};
  return opened;
}

}  // namespace tickclash::io
