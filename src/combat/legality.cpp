#include "combat/legality.hpp"

#include "combat/engine/card_effects.hpp"
#include "combat/engine/targeting.hpp"
#include "combat/queries.hpp"

namespace tickclash {
namespace {

const CardDef& DefAt(const FightState& fight, int card) {
  return fight.content->cards[fight.hand[card].def];
}

bool IsInHand(const FightState& fight, int card) { return card >= 0 && card < fight.hand.size(); }

Refusal CheckPaused(const FightState& fight) {
  if (fight.outcome != Outcome::kOngoing) return Refusal::kFightOver;
  return fight.player().activity == Activity::kIdle ? Refusal::kNone : Refusal::kNotPaused;
}

/// What does not depend on the target.
Refusal CheckPlayable(const FightState& fight, const CardDef& def) {
  if (def.unplayable) return Refusal::kUnplayable;
  if (def.action.ticks == 0 && fight.instants_played >= fight.rules().instants_per_tick) {
    return Refusal::kTooManyInstants;
  }
  return Refusal::kNone;
}

[[gnu::noinline]] bool RequirementHolds(const FightState& fight, int card, ActorId target) {
  const engine::Scope scope = engine::ScopeOfCardInHand(fight, fight.hand[card], target);
  return engine::Holds(fight, scope, DefAt(fight, card).requirement);
}

Refusal CheckRequirement(const FightState& fight, const CardDef& def, int card, ActorId target) {
  const bool met = def.requirement.IsAlways() || RequirementHolds(fight, card, target);
  return met ? Refusal::kNone : Refusal::kRequirementUnmet;
}

Refusal CheckAimAt(const FightState& fight, const CardDef& def, int card, const Actor& target) {
  const Refusal refusal = engine::CheckChoice(fight.player(), def.action, target);
  return refusal != Refusal::kNone ? refusal : CheckRequirement(fight, def, card, target.id);
}

Refusal CheckAim(const FightState& fight, const CardDef& def, int card, ActorId target) {
  if (def.action.choice == Choice::kNone) {
    return target ? Refusal::kTakesNoTarget : CheckRequirement(fight, def, card, {});
  }
  const Actor* actor = fight.Find(target);
  if (actor == nullptr) return target ? Refusal::kTargetGone : Refusal::kNeedsTarget;
  return CheckAimAt(fight, def, card, *actor);
}

int FirstChoice(const FightState& fight, int card) {
  for (int chosen = 0; chosen < fight.hand.size(); ++chosen) {
    if (CanChoose(fight, card, chosen)) return chosen;
  }
  return kNoCard;
}

/// Whether an equal card, other than the one at `except`, lies earlier in the hand.
bool IsLaterCopy(const Hand& hand, int place, int except = kNoCard) {
  for (int earlier = 0; earlier < place; ++earlier) {
    if (hand[earlier] == hand[place] && earlier != except) return true;
  }
  return false;
}

[[gnu::noinline]] void ListChoices(const FightState& fight, int card, ActorId target,
                                   CommandList& commands) {
  const int before = commands.size();
  for (int chosen = 0; chosen < fight.hand.size(); ++chosen) {
    if (CanChoose(fight, card, chosen) && !IsLaterCopy(fight.hand, chosen, card)) {
      commands.push_back(Command::Play(card, target, chosen));
    }
  }
  if (commands.size() == before) commands.push_back(Command::Play(card, target));
}

void ListPlays(const FightState& fight, int card, CommandList& commands) {
  const CardDef& def = DefAt(fight, card);
  if (CheckPlayable(fight, def) != Refusal::kNone) return;
  const auto add = [&](ActorId target) {
    if (def.action.card_choice >= 0) return ListChoices(fight, card, target, commands);
    commands.push_back(Command::Play(card, target));
  };
  if (def.action.choice == Choice::kNone) {
    if (CheckRequirement(fight, def, card, {}) == Refusal::kNone) add({});
    return;
  }
  // The player is first among the living, and nobody's own enemy.
  for (int index = def.action.choice == Choice::kEnemy ? 1 : 0; index < fight.living.size();
       ++index) {
    const Actor& target = fight.actors[fight.living[index]];
    if (CheckAimAt(fight, def, card, target) == Refusal::kNone) add(target.id);
  }
}

}  // namespace

std::string_view Explain(Refusal refusal) {
  switch (refusal) {
    case Refusal::kNone: return "legal";
    case Refusal::kFightOver: return "the fight is over";
    case Refusal::kNotPaused: return "an action is already under way";
    case Refusal::kNoSuchCard: return "that card is not in the hand";
    case Refusal::kUnplayable: return "this card cannot be played";
    case Refusal::kRequirementUnmet: return "the card's requirement is not met";
    case Refusal::kTooManyInstants: return "no more instants until time moves";
    case Refusal::kNeedsTarget: return "the card needs a target";
    case Refusal::kTakesNoTarget: return "the card takes no target";
    case Refusal::kTargetGone: return "the target is not in the fight";
    case Refusal::kNotAnEnemy: return "not an enemy";
    case Refusal::kNotAnAlly: return "not an ally";
    case Refusal::kOutOfReach: return "out of reach";
    case Refusal::kNeedsCardChoice: return "the card needs another card chosen";
    case Refusal::kBadCardChoice: return "that card cannot be chosen";
  }
  return {};
}

Refusal CheckCommand(const FightState& fight, Command command) {
  Refusal refusal = CheckPaused(fight);
  if (refusal != Refusal::kNone) return refusal;
  if (command.IsSkip()) return command == Command::Skip() ? refusal : Refusal::kTakesNoTarget;
  refusal = CheckTarget(fight, command.card, command.target);
  if (refusal != Refusal::kNone) return refusal;
  if (command.chosen != kNoCard) {
    return CanChoose(fight, command.card, command.chosen) ? refusal : Refusal::kBadCardChoice;
  }
  const bool must_choose = DefAt(fight, command.card).action.card_choice >= 0 &&
                           FirstChoice(fight, command.card) != kNoCard;
  return must_choose ? Refusal::kNeedsCardChoice : refusal;
}

Refusal CheckCard(const FightState& fight, int card) {
  if (const Refusal refusal = CheckPaused(fight); refusal != Refusal::kNone) return refusal;
  Refusal reason = CheckTarget(fight, card, {});
  if (reason != Refusal::kNeedsTarget) return reason;
  for (const int slot : fight.living) {
    const Refusal refusal = CheckTarget(fight, card, fight.actors[slot].id);
    if (refusal == Refusal::kNone) return refusal;
    if (refusal == Refusal::kOutOfReach || refusal == Refusal::kRequirementUnmet) reason = refusal;
  }
  return reason;
}

Refusal CheckTarget(const FightState& fight, int card, ActorId target) {
  if (!IsInHand(fight, card)) return Refusal::kNoSuchCard;
  const CardDef& def = DefAt(fight, card);
  const Refusal refusal = CheckPlayable(fight, def);
  return refusal != Refusal::kNone ? refusal : CheckAim(fight, def, card, target);
}

bool CanChoose(const FightState& fight, int card, int chosen) {
  if (card == chosen || !IsInHand(fight, card) || !IsInHand(fight, chosen)) return false;
  const Action& action = DefAt(fight, card).action;
  return action.card_choice >= 0 &&
         engine::CanAffect(*fight.content, action.effects[action.card_choice], fight.hand[chosen]);
}

void ListCommands(const FightState& fight, CommandList& commands) {
  commands.clear();
  if (CheckPaused(fight) != Refusal::kNone) return;
  for (int card = 0; card < fight.hand.size(); ++card) {
    if (!IsLaterCopy(fight.hand, card)) ListPlays(fight, card, commands);
  }
  commands.push_back(Command::Skip());
}

Command DefaultCommand(const FightState& fight, int card) {
  if (!IsInHand(fight, card)) return Command::Play(kMaxHand);
  ActorId target;
  const Choice choice = DefAt(fight, card).action.choice;
  if (choice == Choice::kAlly) target = kPlayerId;
  if (choice == Choice::kEnemy) {
    if (const Actor* nearest = NearestHostile(fight, fight.player())) target = nearest->id;
  }
  return Command::Play(card, target, FirstChoice(fight, card));
}

}  // namespace tickclash
