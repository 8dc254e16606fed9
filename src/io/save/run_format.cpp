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

/// Plays the commands again. False, with the run as it was, unless they lead to the same moment.
bool ReplayFight(RunManager& run, const SavedFight& saved) {
  if (saved.commands.empty()) return true;
  if (run.phase() != Phase::kFight) return false;
  RunManager replay = run;
  for (const SavedCommand& named : saved.commands) {
    const std::optional<Command> command = FindCommand(replay.fight()->combat.state(), named);
    if (!command) return false;
    replay.Apply(RunCommand::Fight(*command));
    if (replay.fight()->combat.over()) return false;
  }
  const FightState& now = replay.fight()->combat.state();
  if (now.tick != saved.tick || now.player().hp != saved.hp) return false;
  run = std::move(replay);
  return true;
}

/// Brings a state within limits that may have been retuned since it was saved.
void FitToContent(const Game& game, RunState& run) {
  const IntRange range = game.run.classes[run.setup.build.primary].max_hp_range;
  run.max_hp = std::clamp(run.max_hp, range.low, range.high);
  run.hp = std::min(run.hp, run.max_hp);
  run.setup.difficulty = std::min(run.setup.difficulty, game.run.TopDifficulty());
}

}  // namespace
}  // namespace save

std::string WriteRun(const RunManager& run, std::uint64_t key) {
  save::SavedRun saved{key, run.state()};
  if (run.phase() == Phase::kFight)
    saved.fight = save::NameCommands(run.game().content, *run.fight());
  return save::WriteDocument(SaveFile::kRun, [&](save::Archive& archive) {
    save::AsSavedRun(archive, run.game(), saved);
  });
}

OpenedRun ReadRun(const Game& game, const std::string& name, std::string_view bytes) {
  save::SavedRun saved;
  OpenedRun opened;
  opened.problem = save::ReadDocument(SaveFile::kRun, name, bytes, [&](save::Archive& archive) {
    save::AsSavedRun(archive, game, saved);
  });
  if (opened.problem) return opened;
  save::FitToContent(game, saved.state);
  if (const std::string fault = StateFault(game, saved.state); !fault.empty()) {
    opened.problem = save::Damaged(SaveFile::kRun, name + ": " + fault);
    return opened;
  }
  opened.key = saved.key;
  opened.run = RunManager::Resume(game, std::move(saved.state));
  opened.fight_restarted = !save::ReplayFight(*opened.run, saved.fight);
  return opened;
}

}  // namespace tickclash::io
