#include "combat/legality.hpp"

#include "combat/engine/selector.hpp"
#include "combat/engine/stats.hpp"
#include "combat/engine/targeting.hpp"
#include "combat/queries.hpp"
#include "defs/walk.hpp"

namespace tickclash {
namespace {

const CardDef& DefOfCard(const FightState& fight, Card card) {
  return fight.content->cards[card.def];
}

Refusal CheckPaused(const FightState& fight) {
  if (fight.outcome != Outcome::kOngoing) return Refusal::kFightOver;
  if (fight.IsAsking()) return Refusal::kNeedsAnswer;
  return fight.player().activity == Activity::kIdle ? Refusal::kNone : Refusal::kNotPaused;
}

Refusal CheckAnswer(const FightState& fight, Command command) {
  if (!fight.IsAsking()) {
    return fight.outcome != Outcome::kOngoing ? Refusal::kFightOver : Refusal::kNoQuestion;
  }
  const Question& question = fight.question;
  const bool legal = command.kind == Command::Kind::kDone
                         ? question.optional
                         : command.index >= question.picked && command.index < question.size();
  return legal ? Refusal::kNone : Refusal::kBadAnswer;
}

bool IsNamedBy(const FightState& fight, const std::optional<Filter>& filter, const Origin& origin,
               Card card) {
  return filter && engine::AdmitsCard(fight, engine::Scope(origin), *filter, card);
}

/// Whether the `forbids` or `allows` of a status of the player's names the card.
bool HasRuling(const FightState& fight, std::optional<Filter> StatusDef::* ruling, Card card) {
  const Actor& player = fight.player();
  return std::any_of(player.statuses.begin(), player.statuses.end(), [&](ActiveStatus status) {
    return IsNamedBy(fight, fight.content->statuses[status.id()].*ruling,
                     {.user = kPlayerId, .status = status.id()}, card) &&
           IsInForce(fight, player, status.id());
  });
}

[[gnu::noinline]] Refusal CheckRulings(const FightState& fight, Card card, bool unplayable) {
  if (unplayable && !HasRuling(fight, &StatusDef::allows, card)) return Refusal::kUnplayable;
  const bool by_card = std::any_of(fight.hand.begin(), fight.hand.end(), [&](Card held) {
    return held.serial != card.serial &&
           IsNamedBy(fight, DefOfCard(fight, held).forbids, {.user = kPlayerId, .own = held}, card);
  });
  return by_card || HasRuling(fight, &StatusDef::forbids, card) ? Refusal::kForbidden
                                                                : Refusal::kNone;
}

/// What does not depend on the target.
Refusal CheckPlayable(const FightState& fight, Card card) {
  const TraitSet traits = TraitsOf(*fight.content, card);
  const bool unplayable = (traits & Bit(Trait::kUnplayable)) != 0;
  if (fight.has_bans && !DefOfCard(fight, card).item) {
    if (const Refusal refusal = CheckRulings(fight, card, unplayable); refusal != Refusal::kNone)
      return refusal;
  } else if (unplayable) {
    return Refusal::kUnplayable;
  }
  const bool too_many = (traits & Bit(Trait::kInstant)) != 0 &&
                        fight.instants_played >= InstantsPerTick(fight.rules());
  return too_many ? Refusal::kTooManyInstants : Refusal::kNone;
}

Refusal CheckRequirement(const FightState& fight, Card card, ActorId target, int ticks) {
  const Condition& requirement = DefOfCard(fight, card).requirement;
  if (requirement.IsAlways()) return Refusal::kNone;
  const engine::Scope scope = engine::ScopeOfCardInHand(
      fight, card, target, ticks > 0 ? ticks : CostsOf(fight, card, target).low);
  return engine::Holds(fight, scope, requirement) ? Refusal::kNone : Refusal::kRequirementUnmet;
}

Refusal CheckAim(const FightState& fight, const Action& action, ActorId target) {
  if (action.choice == Choice::kNone) return target ? Refusal::kTakesNoTarget : Refusal::kNone;
  const Actor* actor = fight.Find(target);
  if (actor == nullptr) return target ? Refusal::kTargetGone : Refusal::kNeedsTarget;
  return engine::CheckChoice(fight.player(), action, *actor);
}

/// All but the card that it picks.
Refusal CheckPlay(const FightState& fight, Command command) {
  const Card card = CardOf(fight, command);
  if (!card.def) return command.IsUse() ? Refusal::kNoSuchItem : Refusal::kNoSuchCard;
  Refusal refusal = CheckPlayable(fight, card);
  if (refusal == Refusal::kNone)
    refusal = CheckAim(fight, DefOfCard(fight, card).action, command.target);
  if (refusal != Refusal::kNone) return refusal;
  if (command.ticks != 0) {
    const CostRange costs = CostsOf(fight, card, command.target);
    if (command.ticks < costs.low || command.ticks > costs.high) return Refusal::kBadCost;
  }
  return CheckRequirement(fight, card, command.target, command.ticks);
}

[[gnu::noinline]] bool MayPick(const FightState& fight, Command command, int chosen) {
  const Card card = CardOf(fight, command);
  if (!card.def || chosen == command.card || chosen < 0 || chosen >= fight.hand.size())
    return false;
  const Action& action = DefOfCard(fight, card).action;
  return action.card_choice >= 0 &&
         engine::CanAffect(fight, engine::ScopeOfCardInHand(fight, card, {}, CostOf(fight, card)),
                           *ChoosingEffect(*fight.content, action), fight.hand[chosen]);
}

int FirstPick(const FightState& fight, Command command) {
  if (DefOfCard(fight, CardOf(fight, command)).action.card_choice < 0) return kNoCard;
  for (int chosen = 0; chosen < fight.hand.size(); ++chosen) {
    if (MayPick(fight, command, chosen)) return chosen;
  }
  return kNoCard;
}

/// Whether a card like it, other than the one at `except`, lies earlier among them.
bool IsLaterCopy(const FightState& fight, std::span<const Card> cards, int place,
                 int except = kNoCard) {
  for (int earlier = 0; earlier < place; ++earlier) {
    if (cards[earlier].def == cards[place].def && earlier != except &&
        AreAlike(fight, cards[earlier], cards[place])) {
      return true;
    }
  }
  return false;
}

/// One place is kept for Skip.
void AddCommand(CommandList& commands, Command command) {
  if (commands.size() < CommandList::capacity() - 1) commands.push_back(command);
}

void ListPicks(const FightState& fight, const Action& action, Command command,
               CommandList& commands) {
  const int before = commands.size();
  for (int chosen = 0; action.card_choice >= 0 && chosen < fight.hand.size(); ++chosen) {
    if (!MayPick(fight, command, chosen) ||
        IsLaterCopy(fight, fight.hand.span(), chosen, command.card))
      continue;
    Command picking = command;
    picking.chosen = static_cast<std::int8_t>(chosen);
    AddCommand(commands, picking);
  }
  if (commands.size() == before) AddCommand(commands, command);
}

void ListCosts(const FightState& fight, Card card, Command command, CommandList& commands) {
  const Action& action = DefOfCard(fight, card).action;
  const CostRange costs =
      action.spare_ticks > 0 ? CostsOf(fight, card, command.target) : CostRange{};
  for (int ticks = costs.low; ticks <= costs.high; ++ticks) {
    const Command costed = costs.low < costs.high ? command.Costing(ticks) : command;
    if (CheckRequirement(fight, card, command.target, costed.ticks) == Refusal::kNone) {
      ListPicks(fight, action, costed, commands);
    }
  }
}

void ListPlays(const FightState& fight, Card card, Command command, CommandList& commands) {
  if (CheckPlayable(fight, card) != Refusal::kNone) return;
  const Action& action = DefOfCard(fight, card).action;
  if (action.choice == Choice::kNone) return ListCosts(fight, card, command, commands);
  for (const int slot : fight.living) {
    command.target = fight.At(slot).id;
    if (engine::CheckChoice(fight.player(), action, fight.At(slot)) == Refusal::kNone) {
      ListCosts(fight, card, command, commands);
    }
  }
}

void ListAnswers(const FightState& fight, CommandList& commands) {
  const Question& question = fight.question;
  const bool of_cards = question.kind == QuestionKind::kCards;
  for (int index = question.picked; index < question.size(); ++index) {
    if (of_cards &&
        IsLaterCopy(fight, question.cards.span().subspan(question.picked), index - question.picked))
      continue;
    commands.push_back(Command::Answer(index));
  }
  if (question.optional) commands.push_back(Command::Done());
}

/// Why a card or item has no legal command, if it has none.
Refusal CheckAnyPlay(const FightState& fight, Command command) {
  if (const Refusal refusal = CheckPaused(fight); refusal != Refusal::kNone) return refusal;
  Refusal reason = CheckPlay(fight, command);
  if (reason != Refusal::kNeedsTarget && reason != Refusal::kRequirementUnmet) return reason;
  CommandList commands;
  ListPlays(fight, CardOf(fight, command), command, commands);
  if (!commands.empty()) return Refusal::kNone;
  for (const int slot : fight.living) {
    command.target = fight.At(slot).id;
    const Refusal refusal = CheckPlay(fight, command);
    if (refusal == Refusal::kOutOfReach || refusal == Refusal::kRequirementUnmet) reason = refusal;
  }
  return reason;
}

Command WithDefaults(const FightState& fight, Command command) {
  const Card card = CardOf(fight, command);
  if (!card.def) return command;
  const Choice choice = DefOfCard(fight, card).action.choice;
  if (choice == Choice::kAlly) command.target = kPlayerId;
  if (choice == Choice::kEnemy) {
    if (const Actor* nearest = NearestHostile(fight, fight.player())) command.target = nearest->id;
  }
  command.chosen = static_cast<std::int8_t>(FirstPick(fight, command));
  return command;
}

}  // namespace

Card CardOf(const FightState& fight, Command command) {
  if (command.IsAnswer()) return {};
  const std::span<const Card> cards = command.IsUse() ? fight.items.span() : fight.hand.span();
  const int place = command.IsUse() ? command.index : command.card;
  return place >= 0 && place < std::ssize(cards) ? cards[place] : Card{};
}

Refusal CheckCommand(const FightState& fight, Command command) {
  if (command.IsAnswer()) return CheckAnswer(fight, command);
  if (const Refusal refusal = CheckPaused(fight); refusal != Refusal::kNone) return refusal;
  if (command.IsSkip()) {
    return command.target || command.chosen != kNoCard ? Refusal::kTakesNoTarget : Refusal::kNone;
  }
  if (command.IsUse() && command.card != kNoCard) return Refusal::kNoSuchItem;
  if (const Refusal refusal = CheckPlay(fight, command); refusal != Refusal::kNone) return refusal;
  if (command.chosen != kNoCard) {
    return MayPick(fight, command, command.chosen) ? Refusal::kNone : Refusal::kBadCardChoice;
  }
  return FirstPick(fight, command) != kNoCard ? Refusal::kNeedsCardChoice : Refusal::kNone;
}

Refusal CheckCard(const FightState& fight, int card) {
  return CheckAnyPlay(fight, Command::Play(card));
}

Refusal CheckItem(const FightState& fight, int item) {
  return CheckAnyPlay(fight, Command::Use(item));
}

Refusal CheckTarget(const FightState& fight, int card, ActorId target) {
  return CheckPlay(fight, Command::Play(card, target));
}

bool CanChoose(const FightState& fight, int card, int chosen) {
  return MayPick(fight, Command::Play(card), chosen);
}

void ListCommands(const FightState& fight, CommandList& commands) {
  commands.clear();
  if (fight.IsAsking()) return ListAnswers(fight, commands);
  if (CheckPaused(fight) != Refusal::kNone) return;
  for (int place = 0; place < fight.hand.size(); ++place) {
    if (IsLaterCopy(fight, fight.hand.span(), place)) continue;
    ListPlays(fight, fight.hand[place], Command::Play(place), commands);
  }
  for (int place = 0; place < fight.items.size(); ++place) {
    if (IsLaterCopy(fight, fight.items.span(), place)) continue;
    ListPlays(fight, fight.items[place], Command::Use(place), commands);
  }
  commands.push_back(Command::Skip());
}

Command DefaultCommand(const FightState& fight, int card) {
  const bool in_hand = card >= 0 && card < fight.hand.size();
  return WithDefaults(fight, Command::Play(in_hand ? card : kMaxHand));
}

Command DefaultUse(const FightState& fight, int item) {
  return WithDefaults(fight, Command::Use(item));
}

}  // namespace tickclash
