#include "text/run_effect_text.hpp"

#include <algorithm>
#include <array>

#include "defs/run/vocabulary.hpp"
#include "text/condition_text.hpp"
#include "text/filter_text.hpp"
#include "text/formula.hpp"
#include "text/run_words.hpp"

namespace tickclash::text {
namespace {

struct DeedWords {
  std::string_view action;
  std::string_view words;
};

// {a cards}, {a relics} and {a companions} come with their number.
// Each happens once the fight is over, which is said only where the player could tell.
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
    {"add_card", "after the fight, {you} add {a cards} to your deck"},
    {"offer_cards", "after the fight, {you} may take 1 of {value} {cards}"},
    {"remove_card", "after the fight, {you} remove {a cards} from your deck"},
    {"upgrade_card", "after the fight, {you} upgrade {a cards} in your deck"},
    {"transform_card", "after the fight, {you} transform {a cards} in your deck"},
    {"copy_card", "after the fight, {you} copy {a cards} in your deck"},
    {"gain_relic", "after the fight, {you} gain {a relics}"},
    {"offer_relics", "after the fight, {you} may take 1 of {value} [relic|relics]"},
    {"lose_relic", "after the fight, {you} lose {a relics}"},
    {"recruit", "after the fight, {you} recruit {a companions}"},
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
  if (gap == "relics") return Words(grammar.singular ? "relic" : "relics");
  if (gap == "companions") {
    if (deed.companion) return Words(ShownName(voice.content().actors[deed.companion]));
    return Words(grammar.singular ? "companion" : "companions");
  }
  if (gap != "cards") return UserGap(voice, gap, grammar);
  const Filter only{.type = deed.cards.type,
                    .tag = deed.cards.tag,
                    .card = deed.cards.card,
                    .rarity = deed.cards.rarity};
  const bool is_random =
      !only.card && (deed.verb == RunVerb::kAddCard || deed.pick == DeckPickMode::kRandom);
  return Words(is_random ? "random " : "")
         << (deed.upgraded ? "upgraded " : "") << FilterNoun(voice, only, grammar.singular);
}

/// Whether it reads one relic, class or the like, whose name only the run's own words know.
bool NamesRunThing(const Variable& variable) {
  return variable.subject == Subject::kRun &&
         NameOf(static_cast<RunField>(variable.run_field)).ends_with(".ID");
}

/// Whether its template says all that there is to it.
bool IsSimpleDeed(const RunEffect& deed) {
  return !deed.chance_formula && !deed.min && !deed.max && !deed.flow.repeat &&
         deed.flow.otherwise.empty() && deed.only.IsAny() && deed.into.IsAny() && !deed.among &&
         !deed.optional && deed.pick <= DeckPickMode::kAll && !deed.relic &&
         !AnyVariable(deed.condition, NamesRunThing) && !AnyVariable(deed.value, NamesRunThing);
}

/// In the run's own words, with what it reads of the fight added to its value.
Words IntricateDeed(const Voice& voice, const RunEffect& deed, const Amount& amount) {
  std::optional<std::string> value;
  Words tail;
  if (!amount.value.IsConstant()) {
    const Quantity quantity = QuantityOf(voice, amount);
    value = quantity.number.Plain();
    tail = quantity.tail;
    if (!deed.value.IsConstant())
      *value +=
          " + " + RunFormulas(voice.content(), *deed.names).Of(Expression{{}, deed.value.terms});
  }
  const std::string words = WordsOfDeed(voice.content(), deed, value);
  if (words.empty()) return {};
  return Words("after the fight, " + words) << tail;
}

}  // namespace

Words RunEffectWords(const Voice& voice, const Effect& effect) {
  const RunEffect& deed = *effect.run;
  const auto known = std::ranges::find(kDeeds, NameOf(deed.verb), &DeedWords::action);

  Amount amount{.value = effect.value, .letter = voice.page->Letter()};
  amount.value.constant = amount.value.constant + deed.value.constant;
  if (known == kDeeds.end() || !IsSimpleDeed(deed)) return IntricateDeed(voice, deed, amount);
  amount.value.terms.insert(amount.value.terms.end(), deed.value.terms.begin(),
                            deed.value.terms.end());
  Words tail;
  const auto gaps = [&](std::string_view gap, Grammar& grammar) -> std::optional<Words> {
    if (!gap.starts_with("a ") && gap != "amount" && gap != "value")
      return DeedName(voice, deed, gap, grammar);
    const bool is_noun = gap.starts_with("a ");
    grammar.singular = false;
    if (is_noun && ChangesDeckCard(deed.verb) && deed.pick == DeckPickMode::kAll) {
      return Words("all ") << *DeedName(voice, deed, gap.substr(2), grammar);
    }
    amount.can_be_left_out = gap == "amount";
    Quantity quantity = QuantityOf(voice, amount);
    tail = quantity.tail;
    grammar.singular = quantity.is_one;
    if (!is_noun) return quantity.number;
    const Words noun = *DeedName(voice, deed, gap.substr(2), grammar);
    return quantity.is_one ? WithArticle(noun) : quantity.number << " " << noun;
  };
  Words words = Fill(voice, known->words, gaps);
  if (words.empty() || deed.condition.IsAlways()) return words << tail;
  return words << tail << " (if " << ConditionWords(voice, deed.condition) << ")";
}

std::string RunThingName(const Content& content, const Variable& variable) {
  const auto field = static_cast<RunField>(variable.run_field);
  if (field == RunField::kCard) return ShownName(content.cards[CardId{variable.argument}]);
  if (field == RunField::kItem) return ShownName(content.items[ItemId{variable.argument}]);
  if (field == RunField::kCompanion)
    return ShownName(content.actors[ActorDefId{variable.argument}]);
  for (const auto& [known, name] : content.run_variables) {
    if (known != variable) continue;
    // Of a relic, a fight knows only the status.
    const std::string id = name.substr(name.find('.') + 1);
    const StatusId status = field == RunField::kRelic ? content.statuses.Find(id) : StatusId{};
    return status ? ShownName(content.statuses[status]) : Titled(id);
  }
  return {};
}

std::string RunVariableWords(const Variable& variable) {
  const auto field = static_cast<RunField>(variable.run_field);
  if (field == RunField::kFlag) return "{run thing}; if: {run thing} is (|not )set";
  if (field >= RunField::kClass && field <= RunField::kSpecialization)
    return "if: your build (has|lacks) {run thing}";
  if (NamesRunThing(variable))
    return "each: {run thing} you have; test: you have {n} {run thing}; if: you (have|lack) {run "
           "thing}";
  std::string noun(HelpOf(field));
  if (field == RunField::kTargetHp || field == RunField::kTargetMaxHp) return noun;
  const bool is_rank =
      field == RunField::kLevel || (field >= RunField::kAct && field <= RunField::kDifficulty);
  return "your " + noun + (is_rank ? "" : "; test: you have {n} " + noun);
}

}  // namespace tickclash::text
