#include <fmt/format.h>

#include "io/record/recorded_run.hpp"
#include "io/save/fight_format.hpp"
#include "io/save/run_state_format.hpp"

#include "run/invariants.hpp"

namespace tickclash::io {
namespace save {
namespace {

struct SavedRun {
  std::uint64_t key = 0;
  RunState state;
  SavedFight fight;
  std::vector<PackStamp> packs;
};

void AsSavedRun(Archive& archive, const Game& game, SavedRun& saved) {
  archive.Key("key", saved.key, AsCount);
  archive.Optional("packs", saved.packs, AsList(AsPackStamp));
  AsRunState(archive, game, saved.state);
  archive.Optional("fight", saved.fight, AsFight);
}

/// Brings a state within limits that may have been retuned since it was saved.
void FitToContent(const Game& game, RunState& run, std::vector<std::string>& losses) {
  const auto fit = [&](std::string_view what, int& value, int low, int high) {
    const int was = std::exchange(value, std::clamp(value, low, high));
    if (was != value) losses.push_back(fmt::format("{} would go from {} to {}.", what, was, value));
  };
  const IntRange range = game.run.classes[run.setup.build.primary].max_hp_range;
  fit("Maximum health", run.max_hp, range.low, range.high);
  fit("Health", run.hp, 0, run.max_hp);
  fit("Difficulty", run.setup.difficulty, 1, game.run.TopDifficulty());
}

}  // namespace
}  // namespace save

std::string WriteRun(const RunManager& run, std::uint64_t key) {
  save::SavedRun saved{.key = key, .state = run.state(), .packs = run.game().content.packs};
  if (run.phase() == Phase::kFight)
    saved.fight = save::NameCommands(run.game().content, *run.fight());
  return save::WriteDocument(SaveFile::kRun, [&](save::Archive& archive) {
    save::AsSavedRun(archive, run.game(), saved);
  });
}

OpenedRun ReadRun(const Game& game, const std::string& name, std::string_view bytes,
                  ChangedFight changed) {
  save::SavedRun saved;
  OpenedRun opened;
  opened.problem = save::ReadDocument(SaveFile::kRun, name, bytes, [&](save::Archive& archive) {
    save::AsSavedRun(archive, game, saved);
    opened.losses = archive.findings().losses;
  });
  opened.packs = std::move(saved.packs);
  if (opened.problem) return opened;
  save::FitToContent(game, saved.state, opened.losses);
  if (const std::string fault = StateFault(game, saved.state); !fault.empty()) {
    opened.problem = save::Damaged(SaveFile::kRun, name + ": " + fault);
    return opened;
  }
  opened.key = saved.key;
  opened.run = RunManager::Resume(game, std::move(saved.state));
  if (saved.fight.commands.empty()) return opened;
  RunManager replay = *opened.run;
  if (save::ReplayFight(replay, saved.fight, !IsSameContent(opened.packs, game.content.packs)) ||
      changed == ChangedFight::kReplay) {
    opened.run = std::move(replay);
  } else {
    opened.fight_restarted = true;
  }
  return opened;
}

}  // namespace tickclash::io
