#include "lab/sim/trials.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "bots/run_bot.hpp"
#include "lab/sim/wording.hpp"
#include "run/build.hpp"

namespace tickclash::lab {
namespace {

constexpr std::uint64_t kBotPurpose = HashText("bot");

/// Keeps a run's record as it is played.
class RunScribe {
 public:
  explicit RunScribe(const Game& game) : content_(game.content) {}

  void Before(const RunManager& run, RunCommand command) {
    const RunState& state = run.state();
    if (command.kind == RunCommand::Kind::kFight) {
      const Hand& hand = run.fight()->combat.state().hand;
      if (command.fight.card != kNoCard) ++UsageOf(hand[command.fight.card].def).played;
    } else if (command.kind == RunCommand::Kind::kTake) {
      const Offer& offer = state.offers[command.index];
      NoteOffer(offer);
      if (!offer.items.empty()) return;
      ++(offer.cards.empty() ? UsageOf(offer.relics[command.item])
                             : UsageOf(offer.cards[command.item]))
            .picked;
    } else if (run.phase() == Phase::kReward && command.kind == RunCommand::Kind::kContinue) {
      for (const Offer& offer : state.offers) NoteOffer(offer);
    }
  }

  void NoteFight(const RunFight& fight, const RunState& run) {
    FightRecord record = FightRecord::Of(fight.combat.state(), fight.setup.player.traits.hp);
    record.act = run.act;
    record.encounter = fight.battle.encounter;
    record.room = run.room.kind;
    record_.fights.push_back(record);
    for (const CardId card : fight.setup.player.deck) ++UsageOf(card).held;
  }

  RunRecord Finish(const RunState& state, int build) {
    record_.build = build;
    record_.outcome = state.outcome;
    record_.act = state.act;
    record_.floor = state.floor();
    record_.floors = state.tally.floors;
    record_.deck_size = static_cast<int>(state.deck.size());
    return std::move(record_);
  }

 private:
  static Usage& UsageAt(std::vector<Usage>& usages, std::uint16_t index) {
    const auto found = std::find_if(usages.begin(), usages.end(),
                                    [&](const Usage& usage) { return usage.index == index; });
    return found != usages.end() ? *found : usages.emplace_back(Usage{index});
  }
  Usage& UsageOf(CardId card) {
    const CardId plain = content_.cards[card].upgrade_of;
    return UsageAt(record_.cards, plain ? plain.index : card.index);
  }
  Usage& UsageOf(RelicId relic) { return UsageAt(record_.relics, relic.index); }

  void NoteOffer(const Offer& offer) {
    for (const CardId card : offer.cards) ++UsageOf(card).offered;
    for (const RelicId relic : offer.relics) ++UsageOf(relic).offered;
  }

  const Content& content_;
  RunRecord record_;
};

/// The fight as this command leaves it, if it ends there. The run cannot be asked afterwards, as
/// the same command may begin its next fight.
std::optional<RunFight> EndedBy(const RunFight& fight, Command command) {
  CombatManager after = fight.combat;
  after.Play(command);
  if (!after.over()) return std::nullopt;
  RunFight ended = fight;
  ended.combat = after;
  ended.commands.push_back(command);
  return ended;
}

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
                      const Watcher* watcher) {
  CombatManager fight(appraisal.content(), setup, seed, sink);
  bots::Bot player(appraisal, bot, DeriveSeed(seed, kBotPurpose));
  // Only the planner takes long enough over a fight to be worth the asking.
  if (bot.kind != BotKind::kPlanner) watcher = nullptr;
  while (!fight.over()) {
    StopIfAsked(watcher);
    const Command command = player.Choose(fight);
    if (commands != nullptr) commands->push_back(command);
    fight.Play(command, sink);
  }
  return FightRecord::Of(fight.state(), setup.player.traits.hp);
}

Trials::Trials(const Game& game, TrialSpec spec) : game_(game), spec_(std::move(spec)) {
  if (!spec_.scenario.empty()) {
    const Table<ScenarioDef>& scenarios = game.content.scenarios;
    setups_ = {scenarios[FindOrThrow(scenarios, "scenario", spec_.scenario)].setup};
    appraisals_.emplace_back(game.content, setups_[0].player.deck);
    return;
  }
  builds_ = spec_.build.empty() ? game.run.builds : std::vector{ParseBuild(game, spec_.build)};
  for (const Build build : builds_) {
    appraisals_.emplace_back(game.content, StartingPlayer(game, build).deck);
  }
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

const FightSetup& Trials::SetupOf(std::int64_t number) const {
  return setups_[number % std::ssize(setups_)];
}

const bots::Appraisal& Trials::AppraisalOf(std::int64_t number) const {
  return appraisals_[number % std::ssize(appraisals_)];
}

FightRecord Trials::PlayFight(std::int64_t number, const Watcher* watcher) const {
  return lab::PlayFight(AppraisalOf(number), SetupOf(number), spec_.bot,
                        DeriveSeed(spec_.seed, number), nullptr, nullptr, watcher);
}

RunSetup Trials::SetUpRun(std::int64_t number) const {
  const Build build = builds_[number % std::ssize(builds_)];
  const Seed series = DeriveSeed(spec_.seed, HashText(BuildId(game_, build)));
  return {build, DeriveSeed(series, number / std::ssize(builds_)), spec_.difficulty};
}

RunRecord Trials::PlayRun(std::int64_t number, const FightVisitor& visit,
                          const Watcher* watcher) const {
  RunManager run(game_, SetUpRun(number));
  bots::RunBot bot(AppraisalOf(number), spec_.bot, DeriveSeed(run.state().setup.seed, kBotPurpose));
  RunScribe scribe(game_);
  while (!run.over()) {
    StopIfAsked(watcher);
    const RunCommand command = bot.Choose(run);
    scribe.Before(run, command);
    if (command.kind == RunCommand::Kind::kFight) {
      if (const std::optional<RunFight> ended = EndedBy(*run.fight(), command.fight)) {
        scribe.NoteFight(*ended, run.state());
        if (visit) visit(*ended);
      }
    }
    if (run.Apply(command) != RunRefusal::kNone) throw std::logic_error("a bot broke the rules");
  }
  return scribe.Finish(run.state(), static_cast<int>(number % std::ssize(builds_)));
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
  lab::PlayFight(AppraisalOf(number), fight.setup, spec_.bot, fight.seed, &fight.commands);
  return fights;
}

}  // namespace tickclash::lab
