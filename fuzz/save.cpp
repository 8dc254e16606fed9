// Any file is either refused with a message, or is a run or profile that can be used and saved
// again.
#include "io/save/formats.hpp"
#include "random_run.hpp"
#include "support/packs.hpp"
#include "target.hpp"

namespace tickclash::test {
namespace {

void FuzzRun(std::string_view bytes) {
  constexpr int kSteps = 20;
  static const auto game =
      GameOf(io::Load({.base_folder = SourcePath("tests/packs/small_run"),
                       .packs = {SourcePath("tests/packs/run_language.yaml")}}));
  io::OpenedRun opened = io::ReadRun(*game, "run.yaml", bytes);
  Require(opened.run.has_value() != opened.problem.has_value(), "a run opens or has a problem");
  if (!opened.run) return;

  RunManager& run = *opened.run;
  PlayAtRandom(run, kSteps);
  const io::OpenedRun again = io::ReadRun(*game, "again.yaml", io::WriteRun(run, opened.key));
  Require(again.run.has_value(),
          "it opens again: " + (again.problem ? again.problem->message : ""));
}

void FuzzProfile(std::string_view bytes) {
  const io::OpenedProfile opened = io::ReadProfile("profile.yaml", bytes);
  if (opened.problem) return;
  const io::OpenedProfile again = io::ReadProfile("again.yaml", io::WriteProfile(opened.profile));
  Require(!again.problem && again.profile == opened.profile, "a profile survives being saved");
}

}  // namespace
}  // namespace tickclash::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  tickclash::test::FuzzRun(bytes);
  tickclash::test::FuzzProfile(bytes);
  return 0;
}
