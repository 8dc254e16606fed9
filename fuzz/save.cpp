// Any file is either refused with a message, or is a run, profile or record that can be used and
// saved again.
#include "io/record/retrace.hpp"
#include "io/save/formats.hpp"
#include "random_run.hpp"
#include "support/packs.hpp"
#include "target.hpp"

namespace tickclash::test {
namespace {

const Game& FuzzedGame() {
  static const auto game =
      GameOf(io::Load({.base_folder = SourcePath("tests/packs/small_run"),
                       .packs = {SourcePath("tests/packs/run_language.yaml")}}));
  return *game;
}

void FuzzRun(std::string_view bytes) {
  constexpr int kSteps = 20;
  io::OpenedRun opened = io::ReadRun(FuzzedGame(), "run.yaml", bytes);
  Require(opened.run.has_value() != opened.problem.has_value(), "a run opens or has a problem");
  if (!opened.run) return;

  RunManager& run = *opened.run;
  PlayAtRandom(run, kSteps);
  const io::OpenedRun again =
      io::ReadRun(FuzzedGame(), "again.yaml", io::WriteRun(run, opened.key));
  Require(again.run.has_value(),
          "it opens again: " + (again.problem ? again.problem->message : ""));
}

void FuzzProfile(std::string_view bytes) {
  const io::OpenedProfile opened = io::ReadProfile("profile.yaml", bytes);
  if (opened.problem) return;
  const io::OpenedProfile again = io::ReadProfile("again.yaml", io::WriteProfile(opened.profile));
  Require(!again.problem && again.profile == opened.profile, "a profile survives being saved");
}

void FuzzRecord(std::string_view bytes) {
  const io::OpenedRecord opened = io::ReadRecord("record.yaml", bytes);
  Require(opened.record.has_value() == opened.problem.empty(), "a record opens or has a problem");
  if (!opened.record) return;
  const io::RetracedRun retraced = io::Retrace(FuzzedGame(), *opened.record);
  if (!retraced.fault.empty()) return;
  const io::OpenedRecord again = io::ReadRecord("again.yaml", io::WriteRecord(*opened.record));
  Require(again.record && io::Retrace(FuzzedGame(), *again.record).commands == retraced.commands,
          "a record survives being written: " + again.problem);
}

}  // namespace
}  // namespace tickclash::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  tickclash::test::FuzzRun(bytes);
  tickclash::test::FuzzProfile(bytes);
  tickclash::test::FuzzRecord(bytes);
  return 0;
}
