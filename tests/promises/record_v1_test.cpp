// Records of version 1. Never edit those in records_v1/.
#include <gmock/gmock.h>

#include "io/record/retrace.hpp"
#include "support/packs.hpp"

namespace tickclash::test {
namespace {

/// Reads the record, and expects its choices to lead where it says.
io::RecordedRun RetracedV1(const std::string& name, const std::string& pack) {
  const auto game = GameOf(io::Load({.base_folder = PinnedBasePack(),
                                     .packs = {SourcePath("tests/promises/v1/pack.yaml"),
                                               SourcePath("tests/promises/v2/" + pack)}}));
  const io::OpenedRecord opened =
      io::ReadRecordFile(SourcePath("tests/promises/records_v1/" + name));
  if (!opened.record) throw std::runtime_error(opened.problem);
  EXPECT_EQ(io::Retrace(*game, *opened.record).fault, "");
  return *opened.record;
}

TEST(PromisesOfRecords, ABotsWinIsPlayedAgain) {
  const io::RecordedRun record = RetracedV1("won.yaml", "pack.yaml");
  EXPECT_EQ(record.bot, "random");
  EXPECT_EQ(record.reached.outcome, RunOutcome::kWon);
}

TEST(PromisesOfRecords, AnAssistedDailyRunKeepsItsMarks) {
  const io::RecordedRun record = RetracedV1("daily_abandoned.yaml", "pack_custom.yaml");
  EXPECT_EQ(record.daily, "2031-04-05");
  EXPECT_EQ(record.assists, (Assists{true, true}));
  EXPECT_EQ(record.reached.outcome, RunOutcome::kAbandoned);
}

TEST(PromisesOfRecords, APartialRecordGoesOnFromItsSave) {
  const io::RecordedRun record = RetracedV1("partial.yaml", "pack.yaml");
  EXPECT_TRUE(record.IsPartial());
  EXPECT_EQ(record.reached.outcome, RunOutcome::kOngoing);
}

}  // namespace
}  // namespace tickclash::test
