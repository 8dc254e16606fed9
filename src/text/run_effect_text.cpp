#include "text/run_effect_text.hpp"

#include <algorithm>
#include <array>

#include "defs/run/vocabulary.hpp"
#include "text/action_text.hpp"
#include "text/filter_text.hpp"
#include "text/formula.hpp"

namespace tickclash::text {
namespace {

struct DeedWords {
  std::string_view action;
  std::string_view words;
};

// What the run does at once, or the player cannot tell from that, does not say when.
constexpr auto kDeeds = std::to_array<DeedWords>({
    {"heal", "after the fight, {party} [heals|heal] {amount} health"},
    {"lose_hp", "after the fight, {party} [loses|lose] {amount} health"},
    {"gain_max_hp", "{party} [gains|gain] {amount} max health for good"},
    {"lose_max_hp", "{party} [loses|lose] {amount} max health for good"},
    {"gain_gold", "{you} gain {amount} gold"},
    {"lose_gold", "{you} lose {amount} gold"},
    {"gain_xp", "{you} gain {amount} experience"},
    {"gain_stat", "after the fight, {you} gain {amount} {stat} for good"},
    {"apply", "{you} start {fights} with {amount} {status}"},
    {"add_card", "after the fight, {you} add {a value} {cards} to your deck"},
    {"offer_cards", "after the fight, {you} may take 1 of {value} {cards}"},
    {"remove_card", "after the fight, {you} remove {a value} {cards} from your deck"},
    {"upgrade_card", "after the fight, {you} upgrade {a value} {cards} in your deck"},
    {"transform_card", "after the fight, {you} transform {a value} {cards} in your deck"},
    {"copy_card", "after the fight, {you} copy {a value} {cards} in your deck"},
    {"gain_relic", "after the fight, {you} gain {a value} [relic|relics]"},
    {"offer_relics", "after the fight, {you} may take 1 of {value} [relic|relics]"},
    {"lose_relic", "after the fight, {you} lose {a value} [relic|relics]"},
    {"recruit", "after the fight, {you} recruit {a value} [companion|companions]"},
    {"set_flag", ""},
    {"add_flag", ""},
});

std::optional<Words> DeedName(const Voice& voice, const RunEffect& deed, std::string_view gap,
                              Grammar& grammar) {
  if (gap == "party") {
    grammar.singular = false;
    if (deed.aim == RunAim::kPlayer) return voice.Doer(You());
    return voice.Doer(
        Several(deed.aim == RunAim::kParty ? "you and your companions" : "your companions"));
  }
  if (gap == "stat") return Words(NameOf(deed.stat));
  if (gap == "status") return voice.page->Name(deed.status);
  if (gap == "fights") {
    if (deed.fights > 1) return Words("your next ") << Number(deed.fights) << " fights";
    return Words(deed.fights == 1 ? "your next fight" : "every later fight");
  }
  if (gap != "cards") return UserGap(voice, gap, grammar);
  const Filter only{.type = deed.cards.type,
                    .tag = deed.cards.tag,
                    .card = deed.cards.card,
                    .rarity = deed.cards.rarity};
  return FilterNoun(voice, only, grammar.singular);
}

}  // namespace

Words RunEffectWords(const Voice& voice, const Effect& effect) {
  const RunEffect& deed = *effect.run;
  const auto* known = std::ranges::find(kDeeds, NameOf(deed.verb), &DeedWords::action);
  if (known == kDeeds.end()) return Words("after the fight, ") << Spaced(NameOf(deed.verb));
  Amount amount{.value = effect.value, .letter = voice.page->Letter()};
  amount.value.constant = amount.value.constant + deed.value.constant;
  Words tail;
  Words words = Fill(voice, known->words, [&](std::string_view gap, Grammar& grammar) {
    if (gap != "amount" && gap != "value" && gap != "a value")
      return DeedName(voice, deed, gap, grammar);
    amount.can_be_left_out = gap == "amount";
    const Quantity quantity = QuantityOf(voice, amount);
    tail = quantity.tail;
    grammar.singular = quantity.is_one;
    return std::optional(gap == "a value" && quantity.is_one ? Words("a") : quantity.number);
  });
  return words << tail;
}

}  // namespace tickclash::text
