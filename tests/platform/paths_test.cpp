#include "platform/paths.hpp"

#include <gtest/gtest.h>

#include <filesystem>

#include "platform/files.hpp"
#include "platform/stamp.hpp"
#include "support/temp_folder.hpp"

namespace tickclash::platform {
namespace {

TEST(Paths, AreMadeNormalAndAbsolute) {
  EXPECT_EQ(NormalPath("a//b/../c/./d"), "a/c/d");
  EXPECT_EQ(AbsolutePath("a/../b"), (std::filesystem::current_path() / "b").string());
  EXPECT_TRUE(IsAbsolutePath(AbsolutePath("b")));
  EXPECT_FALSE(IsAbsolutePath("b"));
}

TEST(Paths, TheRealOneFollowsLinksAndNeedsAFile) {
  const test::TempFolder folder;
  const std::string file = folder.Write("file", "");
  std::filesystem::create_symlink("file", folder.Path("link"));
  EXPECT_EQ(RealPath(folder.Path("link")), std::filesystem::canonical(file).string());
  EXPECT_EQ(RealPath(folder.Path("nothing")), std::nullopt);
}

TEST(StampOf, ChangesWhenAFileIsMadeOrReplacedByItsLike) {
  const test::TempFolder folder;
  const std::string file = folder.Path("file");
  const std::uint64_t missing = StampOf(file);
  ReplaceFile(file, "one");
  const std::uint64_t first = StampOf(file);
  EXPECT_NE(first, missing);
  EXPECT_EQ(StampOf(file), first);
  ReplaceFile(file, "two");
  EXPECT_NE(StampOf(file), first);
}

}  // namespace
}  // namespace tickclash::platform
