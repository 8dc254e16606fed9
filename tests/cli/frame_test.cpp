#include <gmock/gmock.h>

#include "support/process.hpp"

namespace tickclash::test {
namespace {

TEST(Program, PrintsItsVersion) {
  const ProcessResult result = RunTickclash({"--version"});
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.out, testing::MatchesRegex("tickclash [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST(Program, NamesAnUnknownCommand) {
  const ProcessResult result = RunTickclash({"fly"});
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(result.out, "");
  EXPECT_THAT(result.err, testing::HasSubstr("unknown command 'fly'"));
}

TEST(Program, FailsIfItsOutputCannotBeWritten) {
  const ProcessResult result = RunTickclash({"--help"}, {.out_path = "/dev/full"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, testing::HasSubstr("standard output: error: No space left"));
}

}  // namespace
}  // namespace tickclash::test
