#include "ui/sandbox/trace.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "combat/queries.hpp"
#include "io/scenario/steps.hpp"

namespace tickclash::ui {
namespace {

/// What events do not tell, such as the health that an actor starts with.
std::string StandingOf(const FightState& fight) {
  std::string standing;
  for (const Actor* actor : LivingActors(fight)) {
    standing += fmt::format("{} {} {} {} {} {} {} {};", ScenarioName(*fight.content, actor->name),
                            actor->hp, actor->max_hp, TotalBlock(*actor), actor->shields,
                            actor->poise, actor->distance.hundredths, TicksLeft(fight, *actor));
  }
  for (const Card card : fight.hand) standing += fight.content->cards[card.def].id + ' ';
  for (const std::string& offer : io::NamesOfAnswers(fight))
    standing += fight.IsAsking() ? offer + '?' : "";
  return standing;
}

}  // namespace

FightTrace TraceFight(const Content& content, const FightSetup& setup, Seed seed,
                      std::span<const Command> commands) {
  Narrator narrator;
  CombatManager fight(content, setup, seed, &narrator);
  FightTrace trace;
  std::size_t told = 0;
  const auto note = [&] {
    for (; told < narrator.lines().size(); ++told) trace.push_back(narrator.lines()[told]);
    trace.push_back({fight.state().tick, StandingOf(fight.state())});
  };
  note();
  for (const Command command : commands) {
    if (fight.Begin(command, &narrator) != Refusal::kNone) break;
    for (note(); !fight.paused() && !fight.over(); note()) fight.Tick(&narrator);
  }
  return trace;
}

std::string DescribeReload(const FightTrace& before, const FightTrace& after) {
  const auto [old_line, new_line] = std::mismatch(
      before.begin(), before.end(), after.begin(), after.end(),
      [](const LogLine& a, const LogLine& b) { return a.tick == b.tick && a.text == b.text; });
  if (old_line == before.end() && new_line == after.end()) {
    return "Reloaded. The fight so far is the same.";
  }
  int tick = old_line != before.end() ? old_line->tick : new_line->tick;
  if (new_line != after.end()) tick = std::min(tick, new_line->tick);
  return fmt::format("Reloaded. The fight differs from tick {}.", tick);
}

}  // namespace tickclash::ui
