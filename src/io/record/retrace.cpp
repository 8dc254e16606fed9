#include "io/record/retrace.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "io/record/subject.hpp"
#include "io/save/run_state_format.hpp"
#include "io/yaml/text.hpp"
#include "run/build.hpp"
#include "run/queries.hpp"

namespace tickclash::io {
namespace {

template <class Def>
std::vector<std::string> IdsInRecord(const Table<Def>& table, const std::vector<Id<Def>>& entries) {
  std::vector<std::string> ids;
  for (const Id<Def> entry : entries) ids.push_back(table[entry].id);
  return ids;
}

template <class Def>
std::vector<Id<Def>> EntriesOfRecord(const Table<Def>& table, const std::vector<std::string>& ids,
                                     std::string_view noun) {
  std::vector<Id<Def>> entries;
  for (const std::string& id : ids) {
    if (!entries.emplace_back(table.Find(id)))
      throw std::invalid_argument(fmt::format("there is no {} {}", noun, Quoted(id)));
  }
  return entries;
}

/// Throws std::invalid_argument.
RunManager StartOfRecord(const Game& game, const RecordedRun& record, RunLog& opening) {
  if (record.IsPartial()) {
    const OpenedRun opened = ReadRun(game, "from", record.from);
    if (!opened.run) throw std::invalid_argument(opened.problem->message);
    // A fight's commands belong among the choices.
    return RunManager::Resume(game, opened.run->state());
  }
  return {game,
          {ParseBuild(game, record.build), record.seed, record.difficulty,
           EntriesOfRecord(game.run.unlocks, record.locked, "unlock"),
           EntriesOfRecord(game.run.custom_modifiers, record.modifiers, "custom modifier"),
           record.daily},
          &opening};
}

/// Throws std::invalid_argument.
RunCommand CommandOfChoice(const RunManager& run, const RecordedChoice& choice) {
  if (choice.kind == RunCommand::Kind::kFight) {
    if (run.phase() != Phase::kFight) throw std::invalid_argument("no fight is under way");
    const auto command = save::FindCommand(run.fight()->combat.state(), choice.play);
    if (!command) throw std::invalid_argument("it is not a legal play");
    return RunCommand::Fight(*command);
  }
  const RunCommand command{choice.kind, choice.index, choice.item};
  if (const RunRefusal refusal = run.Check(command); refusal != RunRefusal::kNone)
    throw std::invalid_argument(std::string(Explain(refusal)));
  const RecordedChoice found = NameChoice(run, command);
  if (!SameWord(found.id, choice.id)) {
    throw std::invalid_argument(
        fmt::format("{} is there, not {}", Quoted(found.id), Quoted(choice.id)));
  }
  if (found.hp != choice.hp)
    throw std::invalid_argument(fmt::format("health is {}, not {}", found.hp, choice.hp));
  return command;
}

/// Without what a record does not retrace.
RunState RulesPartOf(RunState state) {
  state.setup.chronicled = false;
  state.chronicle = {};
  state.assists = {};
  return state;
}

void AddFightSoFar(RecordedRun& record, const RunManager& run) {
  if (run.phase() != Phase::kFight) return;
  for (save::SavedCommand& play : save::NameCommands(run.game().content, *run.fight()).commands)
    record.choices.push_back({.play = std::move(play)});
}

/// The record's choices up to where the run stands, or to the start of its fight.
std::optional<std::vector<RecordedChoice>> ChoicesUpTo(const RecordedRun& record,
                                                       const RunManager& run) {
  const RetracedRun retraced = Retrace(run.game(), record);
  if (!retraced.start) return std::nullopt;
  const RunState wanted = RulesPartOf(run.state());
  const auto is_there = [&](const RunManager& other) {
    return (other.phase() != Phase::kFight || other.fight()->commands.empty()) &&
           other.state().tally == wanted.tally && RulesPartOf(other.state()) == wanted;
  };
  std::vector<RecordedChoice> choices;
  RunManager again = *retraced.start;
  for (const RunCommand command : retraced.commands) {
    if (is_there(again)) return choices;
    choices.push_back(record.choices[choices.size()]);
    again.Apply(command);
  }
  if (is_there(again)) return choices;
  // An undo reached the record, but not the save.
  for (const RunCommand command : again.LegalCommands()) {
    RunManager after = again;
    after.Apply(command);
    if (!is_there(after)) continue;
    choices.push_back(NameChoice(again, command));
    return choices;
  }
  return std::nullopt;
}

}  // namespace

RecordedRun BeginRecord(const RunManager& run, std::uint64_t key) {
  const Game& game = run.game();
  const RunSetup& setup = run.state().setup;
  RecordedRun record{.key = key,
                     .packs = game.content.packs,
                     .build = BuildId(game, setup.build),
                     .seed = setup.seed,
                     .difficulty = setup.difficulty,
                     .locked = IdsInRecord(game.run.unlocks, setup.locked),
                     .modifiers = IdsInRecord(game.run.custom_modifiers, setup.modifiers),
                     .daily = setup.daily,
                     .assists = run.state().assists,
                     .reached = ReachedBy(run)};
  for (PackStamp& pack : record.packs) pack.path.clear();
  return record;
}

RecordedRun BeginPartialRecord(const RunManager& run, std::uint64_t key) {
  RecordedRun record = BeginRecord(run, key);
  RunState state = RulesPartOf(run.state());
  // A save, but for its packs with their paths, and its fight.
  record.from = save::WriteDocument(SaveFile::kRun, [&](save::Archive& archive) {
    archive.Key("key", key, save::AsCount);
    save::AsRunState(archive, run.game(), state);
  });
  AddFightSoFar(record, run);
  return record;
}

RecordedRun RecordOfBot(const Game& game, const RunSetup& setup, std::string bot,
                        std::span<const RunCommand> commands) {
  RunManager run(game, setup);
  RecordedRun record = BeginRecord(run, 0);
  record.bot = std::move(bot);
  for (const RunCommand command : commands.first(std::min(commands.size(), kMaxRecordChoices))) {
    record.choices.push_back(NameChoice(run, command));
    run.Apply(command);
  }
  record.reached = ReachedBy(run);
  record.key = HashText(WriteRecord(record));
  return record;
}

RecordedChoice NameChoice(const RunManager& run, RunCommand command) {
  if (command.kind == RunCommand::Kind::kFight)
    return {.play = save::NameCommand(run.fight()->combat.state(), command.fight)};
  return {.kind = command.kind,
          .id = SubjectOf(run, command).id,
          .index = command.index,
          .item = command.item,
          .hp = command.kind == RunCommand::Kind::kTravel ? run.state().hp : 0};
}

Reached ReachedBy(const RunManager& run) {
  const RunState& state = run.state();
  return {state.outcome, ActNumber(run.game(), state), state.floor(), state.tally.floors, state.hp,
          state.gold};
}

RunManager RetracedRun::After(std::size_t count) const {
  RunManager run = *start;
  for (const RunCommand command : std::span(commands).first(count)) run.Apply(command);
  return run;
}

RetracedRun Retrace(const Game& game, const RecordedRun& record) {
  RetracedRun retraced;
  try {
    retraced.start = StartOfRecord(game, record, retraced.opening);
    RunManager run = *retraced.start;
    for (const RecordedChoice& choice : record.choices)
      run.Apply(retraced.commands.emplace_back(CommandOfChoice(run, choice)));
    if (record.reached.outcome == RunOutcome::kAbandoned) run.Abandon();
    if (ReachedBy(run) != record.reached)
      retraced.fault = "its choices do not lead to what it says it 'reached'";
  } catch (const std::invalid_argument& error) {
    retraced.fault = retraced.start ? fmt::format("choice {} does not fit: {}",
                                                  retraced.commands.size() + 1, error.what())
                                    : fmt::format("it cannot be begun: {}", error.what());
  }
  return retraced;
}

std::string OtherContentNote(const Game& game, const RecordedRun& record) {
  if (IsSameContent(record.packs, game.content.packs)) return {};
  return fmt::format("It was played with {}, and what is loaded is {}.", NameContent(record.packs),
                     NameContent(game.content.packs));
}

bool CatchUp(RecordedRun& record, const RunManager& run) {
  if (!IsSameContent(record.packs, run.game().content.packs)) return false;
  std::optional<std::vector<RecordedChoice>> choices = ChoicesUpTo(record, run);
  if (!choices) return false;
  record.choices = std::move(*choices);
  AddFightSoFar(record, run);
  record.reached = ReachedBy(run);
  return true;
}

}  // namespace tickclash::io
