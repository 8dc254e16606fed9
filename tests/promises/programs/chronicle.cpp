// Frozen: written against the first release. It plays fights, and prints a digest of all that can
// be seen of them: every event, the legal commands, the state at each pause, and some forecasts.
// Usage: chronicle BASE_PACK PACKS FIGHTS     So many random packs, and so many fights of each;
// with
//        no packs, so many fights of each of the base pack's encounters.
#include <iostream>
#include <string>
#include <tickclash/combat/combat_manager.hpp>
#include <tickclash/combat/forecast.hpp>
#include <tickclash/combat/legality.hpp>
#include <tickclash/combat/queries.hpp>
#include <tickclash/io/load.hpp>

#include "first_packs.hpp"

using namespace tickclash;

namespace {

// The first release held no more cards in a fight, and was silent about it.
constexpr std::size_t kFirstCardLimit = 192;

class Chronicle final : public EventSink {
 public:
  void OnEvent(const Event& event, const FightState& fight) override {
    const std::size_t cards = fight.hand.size() + fight.piles.draw().size() +
                              fight.piles.discard().size() + fight.piles.exhausted().size();
    full = full || cards + 2 >= kFirstCardLimit;
    if (full) return;
    ++events;
    Add(event.kind, event.tick, event.actor.entry(), event.other.entry(), event.amount,
        event.detail, event.action != nullptr ? event.action->ticks : -1, event.card.def.index,
        event.card.cost_change, event.status.index, event.damage_type.index, event.crit);
  }

  void AddPause(const FightState& fight, const CommandList& commands) {
    const Tally& tally = fight.tally;
    Add(Fingerprint(fight), tally.decisions, tally.attacks_due, tally.clashes, tally.staggers,
        tally.killer.index);
    for (const Command command : commands)
      Add(command.card, command.chosen, command.target.entry());
    for (int card = 0; card < fight.hand.size(); ++card) {
      Add(CheckCard(fight, card), CostOf(fight, fight.hand[card]));
    }
    for (const Card card : fight.piles.draw()) Add(card.def.index);
  }

  void AddForecast(const Forecast& forecast) {
    Add(forecast.exact, forecast.end_tick.low, forecast.end_tick.high);
    for (const ActorForecast& actor : forecast.actors)
      Add(actor.hp.low, actor.hp.high, actor.dies > 0);
  }

  template <class... Values>
  void Add(Values... values) {
    ((digest = Combine(digest, static_cast<std::uint64_t>(values))), ...);
  }

  std::uint64_t digest = 0;
  long events = 0;
  bool full = false;
};

void PlayFight(const Content& content, const FightSetup& setup, Seed seed, Chronicle& chronicle) {
  chronicle.full = false;
  CombatManager fight(content, setup, seed, &chronicle);
  Random random(seed);
  for (CommandList commands; !chronicle.full;) {
    ListCommands(fight.state(), commands);
    chronicle.AddPause(fight.state(), commands);
    if (fight.over()) return;
    if (random.Below(16) == 0) fight.ResampleHidden(random.Next());
    const Command command = random.Below(2) == 0 ? RandomCommand(fight.state(), random)
                                                 : commands[random.Below(commands.size())];
    const bool forecasts = seed % 8 == 0 && fight.state().tally.decisions == 1;
    const CombatManager before = fight;
    fight.Play(command, &chronicle);
    if (forecasts && !chronicle.full)
      chronicle.AddForecast(ForecastPlan(before.state(), {&command, 1}));
  }
}

/// Any cards and relics at all.
PlayerSetup AnyPlayer(const Game& game, Random& random) {
  PlayerSetup player{.traits = DefaultPlayerTraits(game.content)};
  player.traits.hp = player.traits.max_hp = 200;
  player.traits.stats[Stat::kAccuracy] = random.Between(0, 10);
  const auto any = [&](const auto& table) {
    return table.ids()[random.Below(static_cast<int>(table.ids().size()))];
  };
  for (int left = 16; left > 0; --left) player.deck.push_back(any(game.content.cards));
  for (int left = 5; left > 0; --left) {
    AddStacks(player.traits.statuses, game.run.relics[any(game.run.relics)].perk.statuses);
  }
  return player;
}

void Print(const std::string& name, const Chronicle& chronicle) {
  std::cout << name << ' ' << chronicle.events << ' ' << std::hex << chronicle.digest << std::dec
            << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) return 2;
  const Seed packs = std::stoull(argv[2]);
  const Seed fights = std::stoull(argv[3]);
  for (Seed pack = 0; pack < packs; ++pack) {
    const auto loaded =
        io::Load({.base_folder = argv[1],
                  .texts = {{"random.yaml", first_release::PackWriter(pack).Write()}}});
    if (!loaded.game) return std::cerr << io::Render(loaded.diagnostics), 1;
    const Content& content = loaded.game->content;
    Chronicle chronicle;
    for (Seed seed = 0; seed < fights; ++seed) {
      PlayFight(content, content.scenarios[content.scenarios.Find("test")].setup,
                (pack * fights) + seed, chronicle);
    }
    Print(std::to_string(pack), chronicle);
  }
  if (packs > 0) return 0;
  const auto game = io::Load({argv[1]}).game;
  Random random(1);
  for (const EncounterDef& encounter : game->content.encounters) {
    Chronicle chronicle;
    for (Seed seed = 0; seed < fights; ++seed) {
      PlayFight(game->content, {AnyPlayer(*game, random), encounter.lineup}, seed, chronicle);
    }
    Print(encounter.id, chronicle);
  }
}
