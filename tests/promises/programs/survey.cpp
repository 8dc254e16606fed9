// Frozen: written against the first release. It reads definitions, and plays runs and an Arena
// match, through the listed headers and the members of the types that they name.
// Usage: survey BASE_PACK
#include <cstring>
#include <iostream>
#include <tickclash/arena/match.hpp>
#include <tickclash/combat/combat_manager.hpp>
#include <tickclash/combat/forecast.hpp>
#include <tickclash/combat/legality.hpp>
#include <tickclash/combat/queries.hpp>
#include <tickclash/io/load.hpp>
#include <tickclash/run/run_manager.hpp>
#include <type_traits>
#include <vector>

using namespace tickclash;

static_assert(std::is_trivially_copyable_v<FightState>);
static_assert(std::is_trivially_copyable_v<CombatManager>);

namespace {

void PrintAction(const Action& action) {
  std::cout << ' ' << action.ticks << ' ' << NameOf(action.type) << ' ' << action.is_attack
            << HasAimedDamage(action);
  for (const Effect& effect : action.effects) {
    std::cout << " [" << NameOf(effect.verb) << ' ' << NameOf(effect.aim) << ' '
              << ToString(effect.value.constant) << ' ' << effect.value.terms.size() << ' '
              << effect.duration.value_or(-1) << ' ' << effect.condition.IsAlways() << ']';
  }
  std::cout << '\n';
}

void PrintDefinitions(const Content& content) {
  for (const CardId id : content.cards.ids()) {
    const CardDef& card = content.cards[id];
    std::cout << card.id << ' ' << NameOf(card.rarity) << ' ' << card.exhaust << card.retain;
    PrintAction(card.action);
  }
  for (const StatusDef& status : content.statuses) {
    std::cout << status.id << ' ' << NameOf(status.kind) << ' ' << status.modifiers[Stat::kStrength]
              << '\n';
    for (const Trigger& trigger : status.triggers) {
      std::cout << NameOf(trigger.when) << ' ' << trigger.every;
      PrintAction(trigger.action);
    }
  }
}

void PrintFight(const CombatManager& fight) {
  std::vector<CombatManager> copies(2, fight);
  std::memcpy(static_cast<void*>(copies.data()), &fight, sizeof fight);
  copies[1] = copies[0];
  const FightState state = copies[1].state();
  int health = 0;
  for (const Actor& actor : state.actors) health += actor.hp;
  std::cout << "fight " << (state == fight.state()) << ' ' << state.tick << ' ' << health << ' '
            << StatusesOf(state, state.player()).size() << ' '
            << StatOf(state, state.player(), Stat::kStrength) << ' '
            << state.more_player_statuses.size();
  for (const Card card : state.hand)
    std::cout << ' ' << (card == Card{card.def, card.cost_change}) << CostOf(state, card);
  const Command skip{kNoCard, kNoCard, {}};
  std::cout << ' ' << ForecastPlan(state, {&skip, 1}).end_tick.high << '\n';
}

void PlayRun(const Game& game, Seed seed) {
  RunManager run(game, {game.run.builds[seed % game.run.builds.size()], seed});
  for (Random random(seed); !run.over();) {
    if (run.phase() == Phase::kFight && run.fight()->commands.empty())
      PrintFight(run.fight()->combat);
    const std::vector<RunCommand> legal = run.LegalCommands();
    run.Apply(legal[random.Below(static_cast<int>(legal.size()))]);
  }
  const RunState& end = run.state();
  std::cout << "run " << static_cast<int>(end.outcome) << ' ' << end.tally.floors << ' ' << end.gold
            << ' ' << end.relics.size();
  for (const CardId card : end.deck) std::cout << ' ' << game.content.cards[card].id;
  std::cout << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const io::LoadResult loaded = io::Load({argv[1]});
  if (!loaded.game) return std::cerr << io::Render(loaded.diagnostics), 1;
  PrintDefinitions(loaded.game->content);
  for (Seed seed = 1; seed <= 12; ++seed) PlayRun(*loaded.game, seed);
  arena::Match match(loaded.game->arena, arena::SeriesBout(loaded.game->arena, 1, 0));
  match.PlayToEnd();
  std::cout << "arena " << match.tick() << ' ' << match.winner().value_or(-1) << '\n';
}
