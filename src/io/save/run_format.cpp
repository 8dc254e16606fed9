#include <fmt/format.h>

#include "combat/queries.hpp"
#include "io/save/run_state_format.hpp"
#include "io/scenario/steps.hpp"
#include "run/invariants.hpp"

namespace tickclash::io {
namespace save {
namespace {

/// A command in a scenario's words. They stay text, since a name that has gone only restarts the
/// fight.
struct SavedCommand {
  std::string play;  ///< Empty for Skip.
  int copy = 1;
  std::string target;
  std::string choose;
  int choose_copy = 1;

  friend bool operator==(const SavedCommand&, const SavedCommand&) = default;
};

/// The commands so far, and where they led.
struct SavedFight {
  std::vector<SavedCommand> commands;
  int tick = 0;
  int hp = 0;

  friend bool operator==(const SavedFight&, const SavedFight&) = default;
};

struct SavedRun {
  std::uint64_t key = 0;
  RunState state;
  SavedFight fight;
  std::vector<PackStamp> packs;
};

void AsCommand(Archive& archive, SavedCommand& command) {
  if (archive.Marker("skip", command.play.empty())) return;
  archive.Key("play", command.play, AsText);
  archive.Optional("copy", command.copy, AsNumber(1), 1);
  archive.Optional("target", command.target, AsText);
  archive.Optional("choose", command.choose, AsText);
  archive.Optional("choose_copy", command.choose_copy, AsNumber(1), 1);
}

void AsSavedRun(Archive& archive, const Game& game, SavedRun& saved) {
  archive.Key("key", saved.key, AsCount);
  archive.Optional("packs", saved.packs, AsList(AsPackStamp));
  AsRunState(archive, game, saved.state);
  archive.Optional("fight", saved.fight, [](Archive& part, SavedFight& fight) {
    part.Key("commands", fight.commands, AsList(AsCommand));
    part.Key("tick", fight.tick, AsNumber());
    part.Key("hp", fight.hp, AsNumber());
  });
}

SavedFight NameCommands(const Content& content, const RunFight& fight) {
  SavedFight saved{.tick = fight.combat.state().tick, .hp = fight.combat.state().player().hp};
  CombatManager replay(content, fight.setup, fight.seed);
  const auto id_of = [&](CardId card) { return card ? content.cards[card].id : ""; };
  for (const Command command : fight.commands) {
    const Step step = StepOfCommand(replay.state(), command);
    saved.commands.push_back({id_of(step.card.card), step.card.copy,
                              step.target ? ScenarioName(content, *step.target) : "",
                              id_of(step.chosen.card), step.chosen.copy});
    replay.Play(command);
  }
  return saved;
}

std::optional<Command> FindCommand(const FightState& fight, const SavedCommand& saved) {
  const Content& content = *fight.content;
  Step step{.kind = saved.play.empty() ? StepKind::kSkip : StepKind::kPlay,
            .card = {content.cards.Find(saved.play), saved.copy},
            .chosen = {content.cards.Find(saved.choose), saved.choose_copy}};
  for (const Actor* actor : LivingActors(fight)) {
    if (!step.target && ScenarioName(content, actor->name) == saved.target)
      step.target = actor->name;
  }
  const auto [command, refusal] = CommandOfStep(fight, step);
  const bool found = saved.target.empty() != step.target.has_value() && refusal == Refusal::kNone;
  return found ? std::optional(command) : std::nullopt;
}

/// Plays the commands again, up to one that is not legal or would end the fight. Returns whether
/// they lead to the same moment.
bool ReplayFight(RunManager& run, const SavedFight& saved) {
  if (run.phase() != Phase::kFight) return false;
  for (const SavedCommand& named : saved.commands) {
    CombatManager trial = run.fight()->combat;
    const std::optional<Command> command = FindCommand(trial.state(), named);
    if (!command) return false;
    trial.Play(*command);
    if (trial.over()) return false;
    run.Apply(RunCommand::Fight(*command));
  }
  const FightState& now = run.fight()->combat.state();
  return now.tick == saved.tick && now.player().hp == saved.hp;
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
  if (save::ReplayFight(replay, saved.fight) || changed == ChangedFight::kReplay) {
    opened.run = std::move(replay);
  } else {
    opened.fight_restarted = true;
  }
  return opened;
}

}  // namespace tickclash::io
