#include "text/extent.hpp"

#include <algorithm>

#include "combat/verbs.hpp"
#include "text/formula.hpp"

namespace tickclash::text {

bool TakesAll(const Effect& effect) {
  const Variable* lone = LoneVariable(effect.value);
  const Subject own = effect.aim == Aim::kSelf ? Subject::kSelf : Subject::kTarget;
  if (effect.max || lone == nullptr || lone->subject != own) return false;
  if (lone->field == Field::kBlock) return NameOf(effect.verb) == "break_block";
  return lone->field == Field::kHp && effect.verb == Verb::kLoseHp;
}

bool CoversAllCards(const Voice& voice, const Effect& effect, const Expression& count) {
  if (effect.max || effect.from == Zone::kPool) return false;
  const std::optional<int> known = KnownValue(voice, count);
  const Variable* lone = LoneVariable(count);
  if (effect.among) {
    const Variable* among = LoneVariable(*effect.among);
    if (known) return known > 1 && known >= KnownValue(voice, *effect.among).value_or(kMaxValue);
    return lone != nullptr && among != nullptr && *lone == *among;
  }
  if (effect.from != Zone::kHand) return known >= kMaxCardsInFight;
  return known >= voice.content().rules.hand_limit ||
         (lone != nullptr && lone->field == Field::kHand);
}

bool RemovesAllStacks(const Voice& voice, const Effect& effect) {
  if (effect.min) return false;
  const Expression loss = Negated(Folded(voice, effect.value, false));
  if (loss.IsConstant()) {
    return loss.constant.Floor() >= voice.content().statuses[effect.status].max_stacks;
  }
  const Variable* variable = LoneVariable(loss);
  if (variable == nullptr) return false;
  const bool on_self = effect.aim == Aim::kSelf;
  if (variable->field == Field::kStacks) return on_self && voice.status == effect.status;
  return variable->field == Field::kStatus && variable->argument == effect.status.index &&
         on_self != IsOfTarget(*variable);
}

bool CoversAnyCost(const Content& content, int ticks) {
  constexpr int kRoomForRaises = 30;
  return std::ranges::all_of(content.cards, [&](const CardDef& card) {
    return card.action.ticks + card.action.spare_ticks + kRoomForRaises <= ticks;
  });
}

}  // namespace tickclash::text
