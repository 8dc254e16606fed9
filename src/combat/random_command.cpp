#include "combat/engine/engine.hpp"
#include "combat/legality.hpp"
#include "combat/queries.hpp"

namespace tickclash {
namespace {

[[gnu::noinline]] Command PickFromList(const FightState& fight, Random& random) {
  CommandList commands;
  ListCommands(fight, commands);
  return PickEvenly(fight, commands, random);
}

bool IsFirstOfItsKind(const Hand& hand, int place) {
  const Card* first = hand.begin();
  while (first->def != hand[place].def) ++first;
  return first == &hand[place];
}

}  // namespace

Command PickEvenly(const FightState& fight, const CommandList& commands, Random& random) {
  while (true) {
    const Command pick = commands[random.Below(commands.size())];
    const CardId card = CardOf(fight, pick).def;
    if (!card) return pick;
    // A pair is listed once for each cost of its copies and each card that it may choose.
    const auto listings = std::count_if(commands.begin(), commands.end(), [&](Command other) {
      return other.target == pick.target && CardOf(fight, other).def == card;
    });
    if (listings == 1 || random.Below(static_cast<int>(listings)) == 0) return pick;
  }
}

// Which rolls this takes decides every recorded series of the random bot, so both ways stay.
Command RandomCommand(const FightState& fight, Random& random) {
  if (!fight.only_plain_cards || fight.has_bans || fight.IsAsking())
    return PickFromList(fight, random);
  const Actor& player = fight.player();
  const engine::ActorIds targets = engine::LivingWhere(fight, [&](const Actor& actor) {
    return actor.distance <= player.reach && (AreHostile(player, actor) || actor.IsProp());
  });
  if (targets.empty()) return PickFromList(fight, random);
  // Draws a cell from a grid of cards by targets, plus one for Skip, until it names a distinct
  // pair.
  const int cells = (fight.hand.size() * targets.size()) + 1;
  for (std::uint64_t bits = random.Next();; bits = Reroll(bits)) {
    const int cell = ScaleBelow(bits, cells);
    const int card = cell / targets.size();
    if (card == fight.hand.size()) return Command::Skip();
    if (!IsFirstOfItsKind(fight.hand, card)) continue;
    if (fight.content->cards[fight.hand[card].def].action.choice == Choice::kEnemy) {
      return Command::Play(card, targets[cell % targets.size()]);
    }
    if (cell % targets.size() == 0) return Command::Play(card);
  }
}

}  // namespace tickclash
