#include <gmock/gmock.h>

#include <sstream>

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

TEST(Program, AWrongCallGetsItsCauseAndStatus2) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> calls = {
      {{"--matches", "0"}, "--matches: '0' is not a whole number from 1 to"},
      {{"--matches", "-5"}, "--matches: '-5' is not"},
      {{"--matches", "1e3"}, "--matches: '1e3' is not"},
      {{"--matches", "0x10"}, "--matches: '0x10' is not"},
      {{"--matches", "10.5"}, "--matches: '10.5' is not"},
      {{"--matches", ""}, "--matches"},
      {{"--matches"}, "--matches: a value is missing"},
      {{"--matches", "--json"}, "--matches: "},
      {{"--matches", "1", "--matches", "2"}, "--matches: it is given more than once"},
      {{"--seed", "-1"}, "--seed: '-1' is not"},
      {{"--seed", "18446744073709551616"}, "is not a whole number from 0 to 18446744073709551615"},
      {{"--threads", "0"}, "--threads: '0' is not"},
      {{"--set", "ticks"}, "--set: 'ticks' is not KEY=VALUE"},
      {{"--pack", "one", "two"}, "unexpected argument 'two'"},
      {{"--mathces", "1"}, "unknown option '--mathces'; did you mean '--matches'?"},
      {{"--json"}, "--json needs --matches"}};
  for (auto [arguments, cause] : calls) {
    arguments.insert(arguments.begin(), "arena");
    const ProcessResult result = RunTickclash(arguments);
    EXPECT_EQ(result.status, 2) << cause;
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, testing::HasSubstr(cause));
  }
}

TEST(Program, EachCommandHasHelpWithExamples) {
  const std::string overview = RunTickclash({"--help"}).out;
  const std::string heading = "Commands:\n";
  std::istringstream lines(overview.substr(overview.find(heading) + heading.size()));
  int commands = 0;
  for (std::string line; std::getline(lines, line) && !line.empty(); ++commands) {
    const std::string name = line.substr(2, line.find(' ', 2) - 2);
    const ProcessResult help = RunTickclash({name, "--help"});
    EXPECT_EQ(help.status, 0) << name;
    EXPECT_THAT(help.out, testing::HasSubstr("Examples:\n  tickclash")) << name;
  }
  EXPECT_GT(commands, 0);
}

TEST(Program, FailsIfItsOutputCannotBeWritten) {
  const ProcessResult result = RunTickclash({"--help"}, {.out_path = "/dev/full"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, testing::HasSubstr("standard output: error: No space left"));
}

}  // namespace
}  // namespace tickclash::test
