#include "review/remark.hpp"

#include <fmt/format.h>

#include "io/record/subject.hpp"
#include "run/queries.hpp"

namespace tickclash::review {
namespace {

std::string StakeOf(const Finding& finding) {
  constexpr double kTellingSurvival = 0.1;
  const Prospect& played = finding.as_played;
  const Prospect& planned = finding.as_planned;
  if (planned.survival - played.survival >= kTellingSurvival) {
    return fmt::format("That survived the fight in {:.0f}% of tries, against {:.0f}%.",
                       100 * planned.survival, 100 * played.survival);
  }
  if (planned.health - played.health >= 0.75 * finding.gain)
    return fmt::format("That keeps about {:.0f} more health.", planned.health - played.health);
  return fmt::format("That is worth about {:.0f} health, counting risk, companions and items.",
                     finding.gain);
}

}  // namespace

std::vector<Decision> DecisionsOf(const io::RetracedRun& run) {
  std::vector<Decision> decisions;
  RunManager again = *run.start;
  const Content* content = &again.game().content;
  // Each fight is kept once, and played again up to whichever choice is asked for.
  struct Course {
    FightSetup setup;
    Seed seed;
    std::vector<Command> commands;
  };
  std::shared_ptr<Course> course;
  for (int choice = 0, fights = 0; const RunCommand command : run.commands) {
    if (command.kind == RunCommand::Kind::kFight) {
      const RunFight& fight = *again.fight();
      if (!course || fight.commands.empty()) {
        course = std::make_shared<Course>(Course{fight.setup, fight.seed, fight.commands});
        ++fights;
      }
      const auto position = [content, course, count = course->commands.size()] {
        CombatManager combat(*content, course->setup, course->seed);
        for (const Command earlier : std::span(course->commands).first(count)) combat.Play(earlier);
        return combat;
      };
      if (again.LegalCommands().size() > 1)
        decisions.push_back({choice, fights, command.fight, position});
      course->commands.push_back(command.fight);
    }
    again.Apply(command);
    ++choice;
  }
  return decisions;
}

Remark RemarkOn(const io::RetracedRun& run, const Finding& finding) {
  const RunManager before = run.After(finding.choice);
  const FightState& fight = before.fight()->combat.state();
  const std::string played = io::DescribeCommand(fight, run.commands[finding.choice].fight);
  const std::string better = io::DescribeCommand(fight, finding.better);
  return {ActNumber(before.game(), before.state()),
          before.state().floor(),
          before.fight()->battle.encounter,
          fight.tick,
          played,
          better == played ? better + " (another copy)" : better,
          StakeOf(finding)};
}

}  // namespace tickclash::review
