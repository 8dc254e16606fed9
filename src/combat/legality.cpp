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
  // The search needs no bound, since it stops at the card itself.
  const Card* first = hand.begin();
  while (*first != hand[place] || (except != kNoCard && first == &hand[except])) ++first;
  return first != &hand[place];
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

[[gnu::noinline]] void ListPlays(const FightState& fight, int card, CommandList& commands) {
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
    const Actor& target = fight.At(fight.living[index]);
    if (CheckAimAt(fight, def, card, target) == Refusal::kNone) add(target.id);
  }
}

[[gnu::noinline]] Command PickFromList(const FightState& fight, Random& random) {
  CommandList commands;
  ListCommands(fight, commands);
  return PickEvenly(fight, commands, random);
}

/// Vouches for the commonest commands at little cost. False says nothing.
bool IsPlainlyLegal(const FightState& fight, Command command) {
  if (command.chosen != kNoCard) return false;
  if (!IsInHand(fight, command.card)) return command.IsSkip() && !command.target;
  const CardDef& def = DefAt(fight, command.card);
  if (!def.is_plain) return false;
  if (def.action.choice == Choice::kNone) return !command.target;
  for (const ActorId target : fight.within_reach) {
    if (target == command.target) return true;
  }
  return false;
}

[[gnu::noinline]] Refusal CheckInFull(const FightState& fight, Command command) {
  if (command.IsSkip()) return Refusal::kTakesNoTarget;
  const Refusal refusal = CheckTarget(fight, command.card, command.target);
  if (refusal != Refusal::kNone) return refusal;
  if (command.chosen != kNoCard) {
    return CanChoose(fight, command.card, command.chosen) ? refusal : Refusal::kBadCardChoice;
  }
  const bool must_choose = DefAt(fight, command.card).action.card_choice >= 0 &&
                           FirstChoice(fight, command.card) != kNoCard;
  return must_choose ? Refusal::kNeedsCardChoice : refusal;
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
  const Refusal refusal = CheckPaused(fight);
  if (refusal != Refusal::kNone || IsPlainlyLegal(fight, command)) return refusal;
  return CheckInFull(fight, command);
}

Refusal CheckCard(const FightState& fight, int card) {
  if (const Refusal refusal = CheckPaused(fight); refusal != Refusal::kNone) return refusal;
  Refusal reason = CheckTarget(fight, card, {});
  if (reason != Refusal::kNeedsTarget) return reason;
  for (const int slot : fight.living) {
    const Refusal refusal = CheckTarget(fight, card, fight.At(slot).id);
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
  for (int card = 0, count = fight.hand.size(); card < count; ++card) {
    if (IsLaterCopy(fight.hand, card)) continue;
    const CardDef& def = DefAt(fight, card);
    if (!def.is_plain) {
      ListPlays(fight, card, commands);
    } else if (def.action.choice == Choice::kNone) {
      commands.push_back(Command::Play(card));
    } else {
      for (const ActorId target : fight.within_reach)
        commands.push_back(Command::Play(card, target));
    }
  }
  commands.push_back(Command::Skip());
}

Command PickEvenly(const FightState& fight, const CommandList& commands, Random& random) {
  while (true) {
    const Command pick = commands[random.Below(commands.size())];
    if (pick.IsSkip()) return pick;
    // A pair is listed once for each cost of its copies and each card that it may choose.
    const auto listings = std::count_if(commands.begin(), commands.end() - 1, [&](Command other) {
      return other.target == pick.target && fight.hand[other.card].def == fight.hand[pick.card].def;
    });
    if (listings == 1 || random.Below(static_cast<int>(listings)) == 0) return pick;
  }
}

Command RandomCommand(const FightState& fight, Random& random) {
  const int targets = fight.within_reach.size();
  if (!fight.only_plain_cards || targets == 0) return PickFromList(fight, random);
  // Draws a cell from a grid of cards by targets, plus one for Skip, until it names a distinct
  // pair.
  const int cells = (fight.hand.size() * targets) + 1;
  for (std::uint64_t bits = random.Next();; bits = Reroll(bits)) {
    const int cell = ScaleBelow(bits, cells);
    const int card = cell / targets;
    if (card == fight.hand.size()) return Command::Skip();
    if (IsLaterCopy(fight.hand, card)) continue;
    if (DefAt(fight, card).action.choice == Choice::kEnemy) {
      return Command::Play(card, fight.within_reach[cell % targets]);
    }
    if (cell % targets == 0) return Command::Play(card);
  }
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
