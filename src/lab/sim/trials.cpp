#include "lab/sim/trials.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "bots/run_bot.hpp"
#include "lab/sim/scribe.hpp"
#include "lab/sim/wording.hpp"
#include "run/build.hpp"

namespace tickclash::lab {
namespace {

constexpr std::uint64_t kBotPurpose = HashText("bot");

}  // namespace

std::string Arguments(const TrialSpec& spec, std::int64_t count) {
  std::string words = fmt::format("--{} {}", spec.IsRuns() ? "runs" : "fights", count);
  if (!spec.scenario.empty()) words += " --scenario " + ShellWord(spec.scenario);
  if (!spec.encounter.empty()) words += " --encounter " + ShellWord(spec.encounter);
  if (!spec.build.empty()) words += " --build " + ShellWord(spec.build);
  if (spec.difficulty != 1) words += fmt::format(" --difficulty {}", spec.difficulty);
  return fmt::format("{} --bot {} --seed {}", words, bots::Describe(spec.bot), spec.seed);
}

FightRecord PlayFight(const bots::Appraisal& appraisal, const FightSetup& setup, const BotSpec& bot,
                      Seed seed, std::vector<Command>* commands, EventSink* sink,
                      const Watcher* watcher, const bots::Policy* own_policy) {
  CombatManager fight(appraisal.content(), setup, seed, sink);
  bots::Bot player(own_policy != nullptr ? *own_policy : bots::PolicyOf(bot.kind), appraisal, bot,
                   DeriveSeed(seed, kBotPurpose));
  // Only the planner takes long enough over a fight to be worth the asking.
  if (bot.kind != BotKind::kPlanner) watcher = nullptr;
  player.SetCheckIn([watcher] { StopIfAsked(watcher); });
  while (!fight.over()) {
    StopIfAsked(watcher);
    const Command command = player.Choose(fight);
    if (commands != nullptr) commands->push_back(command);
    fight.Play(command, sink);
  }
  return FightRecord::Of(fight.state(), setup.player.traits.hp);
}

Trials::Trials(const Game& game, TrialSpec spec)
    : game_(game), spec_(std::move(spec)), knowledge_(game) {
  if (!spec_.scenario.empty()) {
    const Table<ScenarioDef>& scenarios = game.content.scenarios;
    setups_ = {scenarios[FindOrThrow(scenarios, "scenario", spec_.scenario)].setup};
    return;
  }
  builds_ = spec_.build.empty() ? game.run.builds : std::vector{ParseBuild(game, spec_.build)};
  if (!spec_.IsRuns()) {
    SetUpEncounter();
  } else if (!game.run.CanPlayRuns()) {
    throw std::invalid_argument("runs need `classes`, `specializations` and `acts` in the content");
  } else if (spec_.difficulty > game.run.TopDifficulty()) {
    throw std::invalid_argument(fmt::format("there is no difficulty {}; the highest is {}",
                                            spec_.difficulty, game.run.TopDifficulty()));
  }
}

void Trials::SetUpEncounter() {
  const Table<EncounterDef>& encounters = game_.content.encounters;
  const EncounterDef& encounter = encounters[FindOrThrow(encounters, "encounter", spec_.encounter)];
  if (builds_.empty()) {
    throw std::invalid_argument(
        "an encounter is fought with starter decks, and the content has no `classes`; write a "
        "scenario with a `player` and use --scenario");
  }
  for (const Build build : builds_) {
    setups_.push_back({StartingPlayer(game_, build), encounter.lineup});
  }
}

int Trials::MostHealth() const {
  int most = 0;
  for (const FightSetup& setup : setups_) most = std::max(most, setup.player.traits.max_hp);
  for (const Build build : builds_) {
    most = std::max(most, StartingPlayer(game_, build).traits.max_hp);
  }
  return most;
}

const FightSetup& Trials::SetupOf(std::int64_t number) const {
  return setups_[number % std::ssize(setups_)];
}

FightRecord Trials::PlayFight(std::int64_t number, const Watcher* watcher) const {
  return lab::PlayFight(knowledge_.fights, SetupOf(number), spec_.bot,
                        DeriveSeed(spec_.seed, number), nullptr, nullptr, watcher,
                        spec_.own_policy);
}

RunSetup Trials::SetUpRun(std::int64_t number) const {
  const Build build = builds_[number % std::ssize(builds_)];
  const Seed series = DeriveSeed(spec_.seed, HashText(BuildId(game_, build)));
  return {build, DeriveSeed(series, number / std::ssize(builds_)), spec_.difficulty};
}

RunRecord Trials::PlayRun(std::int64_t number, const FightVisitor& visit,
                          const Watcher* watcher) const {
  return PlaySetup(SetUpRun(number), nullptr, visit, watcher);
}

RunRecord Trials::PlaySetup(const RunSetup& setup, std::vector<RunCommand>* commands,
                            const FightVisitor& visit, const Watcher* watcher) const {
  RunLog opening;
  RunManager run(game_, setup, &opening);
  bots::RunBot bot(spec_.Policy(), knowledge_, spec_.bot,
                   DeriveSeed(run.state().setup.seed, kBotPurpose));
  bot.SetCheckIn([watcher] { StopIfAsked(watcher); });
  RunScribe scribe(run, std::move(opening));
  while (!run.over()) {
    StopIfAsked(watcher);
    const RunCommand command = bot.Choose(run);
    if (commands != nullptr) commands->push_back(command);
    const RunFight* ended = scribe.Apply(command);
    if (ended != nullptr && visit) visit(*ended);
  }
  return scribe.Finish(static_cast<int>(std::ranges::find(builds_, setup.build) - builds_.begin()));
}

std::vector<io::RecordedFight> Trials::Record(std::int64_t number) const {
  const std::string text = fmt::format("From: tickclash sim {}", Arguments(spec_, number + 1));
  std::vector<io::RecordedFight> fights;
  if (spec_.IsRuns()) {
    PlayRun(number, [&](const RunFight& fight) {
      fights.push_back({fmt::format("run_{}_fight_{}", number + 1, fights.size() + 1), text,
                        fight.setup, fight.seed, fight.commands});
    });
    return fights;
  }
  io::RecordedFight& fight = fights.emplace_back(io::RecordedFight{
      fmt::format("fight_{}", number + 1), text, SetupOf(number), DeriveSeed(spec_.seed, number)});
  lab::PlayFight(knowledge_.fights, fight.setup, spec_.bot, fight.seed, &fight.commands, nullptr,
                 nullptr, spec_.own_policy);
  return fights;
}

}  // namespace tickclash::lab
