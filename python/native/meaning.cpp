#include "native/meaning.hpp"

#include <algorithm>

#include "combat/legality.hpp"
#include "combat/preview.hpp"
#include "combat/queries.hpp"
#include "run/options.hpp"
#include "run/queries.hpp"

namespace tickclash::python {
namespace {

int ShownPower(std::int64_t power) {
  return static_cast<int>(std::clamp<std::int64_t>(power, 0, kMaxValue));
}

Meaning OfAnswer(const Question& question, int index) {
  Meaning meaning{.kind = ChoiceKind::kAnswer, .place = index};
  if (question.kind == QuestionKind::kCards) meaning.card = question.cards[index].def;
  if (question.kind == QuestionKind::kActor) meaning.target = question.actors[index];
  if (question.kind == QuestionKind::kOption) meaning.place = question.options[index];
  return meaning;
}

Meaning OfTaking(const Game& game, const RunState& run, RunCommand command) {
  const Offer& offer = run.offers[command.index];
  Meaning meaning{.kind = ChoiceKind::kTake, .place = command.index};
  if (!offer.cards.empty()) meaning.card = offer.cards[command.item];
  if (!offer.relics.empty()) meaning.relic = offer.relics[command.item];
  if (!offer.items.empty()) meaning.card = game.content.items[offer.items[command.item]].card;
  return meaning;
}

Meaning OfBuying(const Game& game, const RunState& run, int place) {
  const Ware& ware = run.room.wares[place];
  Meaning meaning{.kind = ChoiceKind::kBuy,
                  .place = place,
                  .card = ware.item ? game.content.items[ware.item].card : ware.card,
                  .relic = ware.relic,
                  .gold = PriceOf(game, run, ware)};
  if (ware.companion) meaning.companions = {ware.companion};
  return meaning;
}

Meaning OfChoosing(const Game& game, const RunState& run, int index) {
  Meaning meaning{.kind = ChoiceKind::kChoose, .place = index};
  if (PhaseOf(run) == Phase::kChoose) return meaning;
  for (const OptionView& option : ViewOptions(game, run)) {
    if (option.index != index) continue;
    meaning.gold = option.gold_cost;
    meaning.hp = option.hp_cost;
  }
  return meaning;
}

Meaning OfDeploying(const RunState& run, int mask) {
  Meaning meaning{.kind = ChoiceKind::kDeploy, .place = mask};
  for (int place = 0; place < std::ssize(run.roster); ++place) {
    if (((mask >> place) & 1) != 0) meaning.companions.push_back(run.roster[place].actor);
  }
  return meaning;
}

}  // namespace

Meaning MeaningOf(const FightState& fight, Command command) {
  if (command.kind == Command::Kind::kDone) return {.kind = ChoiceKind::kDone};
  if (command.IsAnswer()) return OfAnswer(fight.question, command.index);
  if (command.IsSkip()) return {.kind = ChoiceKind::kSkip};
  const Card card = CardOf(fight, command);
  return {.kind = command.IsUse() ? ChoiceKind::kUse : ChoiceKind::kPlay,
          .place = command.IsUse() ? command.index : command.card,
          .card = card.def,
          .chosen = command.chosen == kNoCard ? CardId() : fight.hand[command.chosen].def,
          .target = command.target,
          .ticks = command.ticks > 0 ? command.ticks : CostsOf(fight, card, command.target).low,
          .power = PowerOf(fight, card, command.target, command.ticks)};
}

Meaning MeaningOf(const RunManager& run, RunCommand command) {
  using Kind = RunCommand::Kind;
  const Game& game = run.game();
  const RunState& state = run.state();
  const int place = command.index;
  const arena::WagerDef& wager = game.arena.wager;
  switch (command.kind) {
    case Kind::kContinue: break;
    case Kind::kFight: return MeaningOf(run.fight()->combat.state(), command.fight);
    case Kind::kTravel:
      return {.kind = ChoiceKind::kTravel,
              .place = place,
              .room = state.map.floors[state.floor()][place].kind};
    case Kind::kDeploy: return OfDeploying(state, place);
    case Kind::kTake: return OfTaking(game, state, command);
    case Kind::kPickCard: return {ChoiceKind::kPick, place, state.deck[place]};
    case Kind::kChoose: return OfChoosing(game, state, place);
    case Kind::kBuy: return OfBuying(game, state, place);
    case Kind::kBuyRemoval:
      return {.kind = ChoiceKind::kRemove,
              .place = place,
              .card = state.deck[place],
              .gold = RemovalPrice(game, state)};
    case Kind::kBet:
      return {.kind = ChoiceKind::kBet, .place = place, .gold = wager.stakes[command.item]};
    case Kind::kWatch: return {.kind = ChoiceKind::kWatch};
    case Kind::kDiscardItem:
      return {ChoiceKind::kDiscard, place, game.content.items[state.items[place]].card};
    case Kind::kTamper:
      return {
          .kind = ChoiceKind::kTamper, .place = place, .gold = wager.tampers[command.item].cost};
  }
  return {};
}

int PowerOf(const FightState& fight, Card card, ActorId target, int ticks) {
  if (!fight.content->cards[card.def].action.is_attack) return 0;
  const Actor* foe = fight.Find(target);
  if (foe == nullptr) foe = NearestHostile(fight, fight.player());
  return foe == nullptr ? 0 : ShownPower(CardPower(fight, card, *foe, ticks));
}

int PowerOf(const FightState& fight, const Actor& actor) {
  if (actor.IsPlayer() || !actor.IsAttacking()) return 0;
  return ShownPower(MovePower(fight, actor, *actor.action));
}

EncounterId EncounterAhead(const RunState& run) {
  const Phase phase = PhaseOf(run);
  const bool is_near = phase == Phase::kDeploy || phase == Phase::kFight;
  return is_near ? run.room.battle->encounter : EncounterId();
}

bool IsShown(const Game& game, StatusId status) {
  const StatusDef& def = game.content.statuses[status];
  return def.kind != StatusKind::kHidden || static_cast<bool>(game.run.relics.Find(def.id));
}

}  // namespace tickclash::python
