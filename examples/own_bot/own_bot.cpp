// Loads the packs named, and plays their scenario `duel` with a bot that looks one card ahead.
#include <algorithm>
#include <iostream>
#include <tickclash/combat/combat_manager.hpp>
#include <tickclash/combat/legality.hpp>
#include <tickclash/io/load.hpp>
using namespace tickclash;

int Worth(const CombatManager& fight, Command command) {
  CombatManager copy = fight;
  copy.ResampleHidden(1);  // No peeking at the draw pile or the dice.
  copy.Play(command);
  int worth = 3 * copy.state().player().hp;
  for (const Actor& actor : copy.state().actors) worth -= actor.role == Role::kEnemy ? actor.hp : 0;
  return worth;
}

int main(int argc, char** argv) {
  const auto loaded = io::Load({.base_folder = BASE_PACK, .packs = {argv + 1, argv + argc}});
  const auto duel = loaded.game ? loaded.game->content.scenarios.Find("duel") : ScenarioId{};
  std::cerr << io::Render(loaded.diagnostics) << (duel ? "" : "Usage: own_bot duel.yaml\n");
  if (!duel) return 1;
  CombatManager fight(loaded.game->content, loaded.game->content.scenarios[duel].setup, /*seed=*/1);
  const auto worse = [&](Command a, Command b) { return Worth(fight, a) < Worth(fight, b); };
  for (CommandList legal; !fight.over();) {
    ListCommands(fight.state(), legal);
    fight.Play(*std::max_element(legal.begin(), legal.end(), worse));
  }
  std::cout << (fight.outcome() == Outcome::kWon ? "Won\n" : "Lost\n");
}
