#include "combat/command.hpp"

namespace tickclash {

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
    case Refusal::kNeedsAnswer: return "a question is waiting for its answer";
    case Refusal::kNoQuestion: return "no question is open";
    case Refusal::kBadAnswer: return "that is no answer to the question";
    case Refusal::kNoSuchItem: return "that item is not carried";
    case Refusal::kBadCost: return "the card cannot have that cost";
    case Refusal::kForbidden: return "something forbids this card";
  }
  return {};
}

}  // namespace tickclash
