#include "io/save/fight_format.hpp"

#include <fmt/format.h>

#include "combat/queries.hpp"
#include "io/scenario/steps.hpp"

namespace tickclash::io::save {
namespace {

/// Saves keep this for ever, so it is made of ids and plain numbers, and must not change.
std::uint64_t DigestOf(const FightState& fight) {
  const Content& content = *fight.content;
  std::string seen = std::to_string(fight.tick);
  for (const Actor* actor : LivingActors(fight)) {
    seen += fmt::format("\n{} {}/{} {} {}", ScenarioName(content, actor->name), actor->hp,
                        actor->max_hp, TotalBlock(*actor), TicksLeft(fight, *actor));
    for (const ActiveStatus& held : StatusesOf(fight, *actor))
      seen += fmt::format(" {}={}", content.statuses[held.id()].id, std::uint32_t{held.stacks});
  }
  for (const Zone zone : {Zone::kHand, Zone::kDraw, Zone::kDiscard, Zone::kExhaust, Zone::kItems}) {
    std::vector<std::string> cards;
    for (const Card card : CardsIn(fight, zone)) {
      std::string& words = cards.emplace_back(content.cards[card.def].id);
      for (const CounterStart& start : content.cards[card.def].counters)
        words += fmt::format(":{}", CounterOf(fight, card, start.counter));
    }
    // The order of the draw pile is not seen.
    std::ranges::sort(cards);
    seen += '\n';
    for (const std::string& card : cards) seen += " " + card;
  }
  if (fight.IsAsking()) {
    for (const std::string& answer : NamesOfAnswers(fight)) seen += "\n" + answer;
  }
  return HashText(seen);
}

/// Version 1 called the second imp `imp_2`, even where that is an id of its own.
std::string FormerName(const Content& content, ActorName name) {
  if (!name.kind) return "player";
  const std::string& id = content.actors[name.kind].id;
  return name.ordinal == 1 ? id : fmt::format("{}_{}", id, name.ordinal);
}

}  // namespace

void AsCommand(Archive& archive, SavedCommand& command) {
  if (archive.Marker("skip", command == SavedCommand{})) return;
  command.done = archive.Marker("done", command.done);
  if (command.done) return;
  archive.Optional("answer", command.answer, AsPresent(AsText));
  archive.Optional("use", command.use, AsText);
  if (!command.answer && command.use.empty()) archive.Key("play", command.play, AsText);
  archive.Optional("copy", command.copy, AsNumber(1), 1);
  archive.Optional("target", command.target, AsText);
  archive.Optional("choose", command.choose, AsText);
  archive.Optional("choose_copy", command.choose_copy, AsNumber(1), 1);
  archive.Optional("ticks", command.ticks, AsNumber(0, INT16_MAX));
}

SavedCommand NameCommand(const FightState& fight, Command command) {
  const Content& content = *fight.content;
  const auto id_of = [&](CardId card) { return card ? content.cards[card].id : ""; };
  const Step step = StepOfCommand(fight, command);
  SavedCommand saved{.copy = step.card.copy,
                     .target = step.target ? ScenarioName(content, *step.target) : "",
                     .choose = id_of(step.chosen.card),
                     .choose_copy = step.chosen.copy,
                     .ticks = step.ticks,
                     .done = command.kind == Command::Kind::kDone};
  (command.IsUse() ? saved.use : saved.play) = id_of(step.card.card);
  if (!step.answer.empty()) saved.answer = step.answer.front();
  return saved;
}

std::optional<Command> FindCommand(const FightState& fight, const SavedCommand& saved,
                                   bool former_names) {
  const Content& content = *fight.content;
  const ItemId item = content.items.Find(saved.use);
  Step step{.kind = saved.play.empty() && saved.use.empty() ? StepKind::kSkip : StepKind::kPlay,
            .card = {item ? content.items[item].card : content.cards.Find(saved.play), saved.copy},
            .chosen = {content.cards.Find(saved.choose), saved.choose_copy},
            .ticks = saved.ticks};
  if (saved.answer || saved.done) step.kind = StepKind::kAnswer;
  if (saved.answer) step.answer = {*saved.answer};
  for (const Actor* actor : LivingActors(fight)) {
    const std::string name =
        former_names ? FormerName(content, actor->name) : ScenarioName(content, actor->name);
    if (!step.target && name == saved.target) step.target = actor->name;
  }
  const auto [command, refusal] = CommandOfStep(fight, step);
  const bool found = saved.target.empty() != step.target.has_value() && refusal == Refusal::kNone;
  return found ? std::optional(command) : std::nullopt;
}

void AsFight(Archive& archive, SavedFight& fight) {
  archive.Key("commands", fight.commands, AsList(AsCommand));
  archive.Key("tick", fight.tick, AsNumber());
  archive.Key("hp", fight.hp, AsNumber());
  archive.Optional("digest", fight.digest, AsCount);
}

SavedFight NameCommands(const Content& content, const RunFight& fight) {
  const FightState& now = fight.combat.state();
  SavedFight saved{.tick = now.tick, .hp = now.player().hp, .digest = DigestOf(now)};
  CombatManager replay(content, fight.setup, fight.seed);
  for (const Command command : fight.commands) {
    saved.commands.push_back(NameCommand(replay.state(), command));
    replay.Play(command);
  }
  return saved;
}

bool ReplayFight(RunManager& run, const SavedFight& saved, bool retuned) {
  if (run.phase() != Phase::kFight) return false;
  for (const SavedCommand& named : saved.commands) {
    CombatManager trial = run.fight()->combat;
    const std::optional<Command> command = FindCommand(trial.state(), named, saved.digest == 0);
    if (!command) return false;
    trial.Play(*command);
    if (trial.over()) return false;
    run.Apply(RunCommand::Fight(*command));
  }
  const FightState& now = run.fight()->combat.state();
  return now.tick == saved.tick && now.player().hp == saved.hp &&
         (retuned || saved.digest == 0 || saved.digest == DigestOf(now));
}

}  // namespace tickclash::io::save
