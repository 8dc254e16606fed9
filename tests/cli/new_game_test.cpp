#include <gmock/gmock.h>

#include "support/process.hpp"
#include "support/temp_folder.hpp"

namespace tickclash::test {
namespace {

using testing::HasSubstr;

TEST(NewGame, IsWholeWithOneClass) {
  const TempFolder folder;
  ASSERT_EQ(RunTickclash({"new", "My Game", "--game"}, {folder.Path()}).status, 0);
  EXPECT_THAT(folder.Read("My Game/content/pack.yaml"), HasSubstr("id: my_game\n"));
  const auto call = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--base-pack", "My Game"});
    const ProcessResult result = RunTickclash(arguments, {folder.Path()});
    EXPECT_EQ(result.status, 0) << arguments[0] << result.out << result.err;
    return result.out;
  };
  EXPECT_THAT(call({"check"}), HasSubstr("0 errors, 0 warnings"));
  EXPECT_EQ(call({"test"}), "1 passed, 0 failed\n");
  EXPECT_THAT(call({"sim", "--runs", "4", "--build", "lamplighter/night_watch", "--json"}),
              HasSubstr("lamplighter/night_watch\""));
  call({"balance", "--check"});
  EXPECT_EQ(RunTickclash({"new", "My Game", "--game"}, {folder.Path()}).status, 1);
}

}  // namespace
}  // namespace tickclash::test
