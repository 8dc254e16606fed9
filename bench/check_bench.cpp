#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <string>

#include "io/load.hpp"
#include "support/packs.hpp"

namespace tickclash {
namespace {

/// Cards with upgrades, a quarter as many enemies, and a scenario for each enemy.
std::string PackOfSize(int cards) {
  std::string yaml = "statuses:\n  rot: {duration: 20, modifiers: {damage_taken: 25%}}\ncards:\n";
  for (int card = 0; card < cards; ++card) {
    yaml += fmt::format(R"(  card_{0}:
    name: Card {0}
    ticks: {1}
    effects:
      - {{action: damage, value: self.block * 0.5 + {1}, target: enemy}}
      - {{condition: self.hp * 2 <= self.max_hp, action: apply, status: rot, target: enemy}}
      - {{action: block, value: 4}}
    upgrade: {{ticks: 2}}
)",
                        card, 3 + card % 12);
  }
  std::string scenarios = "scenarios:\n";
  yaml += "enemies:\n";
  for (int enemy = 0; enemy < cards / 4; ++enemy) {
    yaml += fmt::format(R"(  enemy{0}:
    hp: 40
    moves:
      stab: {{ticks: 9, effects: [{{action: damage, value: 6, target: enemy}}]}}
      smash: {{ticks: 14, effects: [{{action: damage, value: 6, hits: 2, target: enemy}}]}}
      guard: {{ticks: 6, effects: [{{action: block, value: 8}}]}}
    states:
      bold: {{sequence: [stab, smash], next: [{{condition: self.hp < 20, state: wary}}]}}
      wary: {{sequence: [guard, stab], next: [{{chance: 30%, state: bold}}]}}
)",
                        enemy);
    scenarios += fmt::format(R"(  fight_{0}:
    player: {{hp: 50, deck: [card_{0}]}}
    lineup: [enemy{0}]
    steps: [{{play: card_{0}}}, {{expect: enemy{0}.hp < 40}}]
)",
                             enemy);
  }
  return yaml + scenarios;
}

/// All that `tickclash check` does, for a pack of this many cards.
void CheckPack(benchmark::State& state) {
  const std::string yaml = PackOfSize(static_cast<int>(state.range(0)));
  while (state.KeepRunning()) benchmark::DoNotOptimize(test::LoadGame(yaml));
  state.SetBytesProcessed(state.iterations() * std::ssize(yaml));
}
BENCHMARK(CheckPack)->Arg(200)->Arg(2000)->Arg(20000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace tickclash
