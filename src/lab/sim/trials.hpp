#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "bots/knowledge.hpp"
#include "bots/policy.hpp"
#include "io/scenario/writer.hpp"
#include "lab/batch/watcher.hpp"
#include "lab/sim/records.hpp"
#include "run/run_manager.hpp"

namespace tickclash::lab {

/// What to play. It names content by id, so that it can be asked of two versions of a game.
struct TrialSpec {
  std::string scenario;   ///< Fights of this, its steps ignored;
  std::string encounter;  ///< or of this, against starter decks; or else whole runs.
  std::string build;      ///< Empty for all in turn.
  int difficulty = 1;
  BotSpec bot;
  Seed seed = kDefaultSeed;
  /// A way of playing from outside the game, which leaves to `bot` whatever it does not decide.
  const bots::Policy* own_policy = nullptr;
  std::string own_name = {};

  const bots::Policy& Policy() const {
    return own_policy != nullptr ? *own_policy : bots::PolicyOf(bot.kind);
  }
  bool IsRuns() const { return scenario.empty() && encounter.empty(); }
  friend bool operator==(const TrialSpec&, const TrialSpec&) = default;
};

/// The command line's words for `count` of them: "--runs 90 --bot greedy --seed 1".
std::string Arguments(const TrialSpec& spec, std::int64_t count);

/// Plays a fight to its end. The bot's seed follows from the fight's. `commands` gets each choice.
FightRecord PlayFight(const bots::Appraisal& appraisal, const FightSetup& setup, const BotSpec& bot,
                      Seed seed, std::vector<Command>* commands = nullptr,
                      EventSink* sink = nullptr, const Watcher* watcher = nullptr,
                      const bots::Policy* own_policy = nullptr);

/// An endless series of fights or runs. Each depends on its number alone, and a build's runs are
/// the same whether it is played alone or among the others.
class Trials {
 public:
  /// Called with each fight of a run once it is over.
  using FightVisitor = std::function<void(const RunFight&)>;

  /// Throws std::invalid_argument if the game has no such thing to play.
  Trials(const Game& game, TrialSpec spec);

  const Game& game() const { return game_; }
  const TrialSpec& spec() const { return spec_; }
  /// Empty for a scenario.
  const std::vector<Build>& builds() const { return builds_; }
  /// The highest maximum that a player starts with.
  int MostHealth() const;

  /// Both throw `Abandoned` once the watcher wants a stop.
  FightRecord PlayFight(std::int64_t number, const Watcher* watcher = nullptr) const;
  RunRecord PlayRun(std::int64_t number, const FightVisitor& visit = {},
                    const Watcher* watcher = nullptr) const;
  /// A run of any setup whose build is among `builds`. `commands` gets each choice.
  RunRecord PlaySetup(const RunSetup& setup, std::vector<RunCommand>* commands,
                      const FightVisitor& visit = {}, const Watcher* watcher = nullptr) const;
  RunSetup SetUpRun(std::int64_t number) const;
  const bots::Knowledge& knowledge() const { return knowledge_; }

  /// The fight of this number, or every fight of that run, as they were played.
  std::vector<io::RecordedFight> Record(std::int64_t number) const;

 private:
  void SetUpEncounter();
  const FightSetup& SetupOf(std::int64_t number) const;

  const Game& game_;
  TrialSpec spec_;
  std::vector<Build> builds_;
  bots::Knowledge knowledge_;
  std::vector<FightSetup> setups_;
};

}  // namespace tickclash::lab
