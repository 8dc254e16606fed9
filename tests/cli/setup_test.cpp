#include <gmock/gmock.h>

#include <filesystem>

#include "support/paths.hpp"
#include "support/process.hpp"

namespace tickclash::test {
namespace {

TEST(SetupScript, AProgramThatDpkgDoesNotKnowIsNotInstalledAgain) {
  const TempFolder folder;
  const auto program = [&](const std::string& name, const std::string& body) {
    std::filesystem::permissions(folder.Write(name, "#!/bin/sh\n" + body + "\n"),
                                 std::filesystem::perms::owner_all);
  };
  program("dpkg-query", R"(case "$*" in *chromium | *python3-yaml) ;; *) echo installed ;; esac)");
  program("apt-get", "");
  program("sudo", "");
  program("chromium", "");
  const ProcessResult result =
      Process({SourcePath("scripts/setup"), "test"},
              {.environment = {"PATH=" + folder.Path() + ":/usr/bin:/bin"}})
          .Wait();
  EXPECT_EQ(result.err, "setup: installing python3-yaml\n");
}

}  // namespace
}  // namespace tickclash::test
