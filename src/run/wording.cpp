#include "run/wording.hpp"

#include <fmt/format.h>

#include "defs/run/vocabulary.hpp"
#include "text/sentence.hpp"

namespace tickclash::wording {
namespace {

RunField FieldOf(const Variable& variable) { return static_cast<RunField>(variable.run_field); }

std::string VariableWords(const Game& game, const Variable& variable) {
  const RunContent& run = game.run;
  const std::uint16_t id = variable.argument;
  switch (FieldOf(variable)) {
    case RunField::kCard: return game.content.cards[{id}].name;
    case RunField::kRelic: return run.relics[{id}].name;
    case RunField::kCompanion: return game.content.actors[{id}].name;
    case RunField::kClass: return run.classes[{id}].name;
    case RunField::kPrimary: return run.classes[{id}].name + " as primary class";
    case RunField::kSpecialization: return run.specializations[{id}].name;
    case RunField::kFlag: return text::Spaced(run.flags[{id}].id);
    default: return std::string(HelpOf(FieldOf(variable)));
  }
}

/// "30% of max health + 2".
std::string ExpressionWords(const Game& game, const Expression& expression) {
  std::string words;
  const auto add = [&words](Decimal sign, const std::string& part) {
    if (sign < Decimal{}) words += words.empty() ? "-" : " - ";
    if (sign >= Decimal{} && !words.empty()) words += " + ";
    words += part;
  };
  for (const Term& term : expression.terms) {
    const Variable& variable = term.variable;
    const Decimal factor = term.factor;
    const Decimal size{std::abs(factor.hundredths)};
    const std::string times = size < kOne ? ToPercent(size) + " of " : ToString(size) + " × ";
    add(factor, (size == kOne ? "" : times) + VariableWords(game, variable));
  }
  if (words.empty() || expression.constant != Decimal{}) {
    add(expression.constant, ToString(Decimal{std::abs(expression.constant.hundredths)}));
  }
  return words;
}

std::string ComparisonWords(const Game& game, const Comparison& comparison) {
  // By `Relation`.
  constexpr std::array kRelations = {"less than",  "at most",  "exactly",
                                     "other than", "at least", "more than"};
  const char* relation = kRelations[static_cast<int>(comparison.relation)];
  const Expression& left = comparison.left;
  std::string what = ExpressionWords(game, left);
  const std::string bound = ExpressionWords(game, comparison.right);
  const bool plain = left.terms.size() == 1 && left.terms[0].factor == kOne &&
                     left.constant == Decimal{} && comparison.right.IsConstant();
  if (!plain) return fmt::format("{} {} {}", what, relation, bound);

  const RunField field = FieldOf(left.terms[0].variable);
  const auto holds_at = [&](int value) {
    return Related(Decimal::Whole(value).hundredths, comparison.relation,
                   comparison.right.constant.hundredths);
  };
  const bool is_name = field >= RunField::kCard && field <= RunField::kFlag;
  const bool is_count = field >= RunField::kCurses && field <= RunField::kStaggers;
  if ((is_name || is_count) && holds_at(0) && !holds_at(1) && !holds_at(2)) return "no " + what;
  if (!holds_at(0) && holds_at(1) && (is_name || (is_count && holds_at(2)))) return what;
  const bool is_rank =
      field == RunField::kLevel || (field >= RunField::kAct && field <= RunField::kDifficulty);
  return is_rank ? fmt::format("{} {} {}", relation, what, bound)
                 : fmt::format("{} {} {}", relation, bound, what);
}

/// "a rare card", "2 random curses".
std::string Things(const std::string& count, const std::string& noun) {
  if (count != "1") return fmt::format("{} {}s", count, noun);
  return (noun.find_first_of("aeiou") == 0 ? "an " : "a ") + noun;
}

std::string CardNoun(const Game& game, const RunEffect& effect) {
  const CardFilter& filter = effect.cards;
  std::string noun = effect.upgraded ? "upgraded " : "";
  if (filter.card) return noun + game.content.cards[filter.card].name;
  if (filter.rarity) noun += fmt::format("{} ", NameOf(*filter.rarity));
  if (filter.tag) noun += text::Spaced(game.content.tags[filter.tag].id) + " ";
  return noun + std::string(filter.type ? NameOf(*filter.type) : "card");
}

std::string CardEffectWords(const Game& game, const RunEffect& effect, const std::string& count) {
  const std::string noun = CardNoun(game, effect);
  if (ChangesDeckCard(effect.verb)) {
    const std::string_view verb = DeckVerbWord(effect.verb);
    if (effect.pick == DeckPickMode::kAll) return fmt::format("{} every {}", verb, noun);
    const char* random =
        effect.pick == DeckPickMode::kRandom && !effect.cards.card ? "random " : "";
    return fmt::format("{} {}", verb, Things(count == "0" ? "1" : count, random + noun));
  }
  if (effect.verb == RunVerb::kOfferCards) {
    return count == "1" ? "you may take " + Things(count, noun)
                        : "choose 1 of " + Things(count, noun);
  }
  if (!effect.cards.card)
    return fmt::format("add {} to your deck", Things(count, "random " + noun));
  return fmt::format("add {}{} to your deck", count == "1" ? "" : count + " × ", noun);
}

std::string RelicEffectWords(const Game& game, const RunEffect& effect, const std::string& count) {
  const std::string noun =
      effect.relic_rarity ? fmt::format("{} relic", NameOf(*effect.relic_rarity)) : "relic";
  const bool one = count == "1" || count == "0";
  if (effect.verb == RunVerb::kOfferRelics && !one && !effect.relic)
    return "choose 1 of " + Things(count, noun);
  const char* verb = effect.verb == RunVerb::kLoseRelic ? "lose " : "gain ";
  return (effect.verb == RunVerb::kOfferRelics ? "you may take " : verb) +
         (effect.relic ? game.run.relics[effect.relic].name
                       : Things(one ? "1" : count, "random " + noun));
}

std::string HealthEffectWords(const Game& game, const RunEffect& effect, const std::string& amount,
                              bool summed) {
  const bool of_max = effect.verb == RunVerb::kGainMaxHp || effect.verb == RunVerb::kLoseMaxHp;
  const bool loss = effect.verb == RunVerb::kLoseHp || effect.verb == RunVerb::kLoseMaxHp;
  const bool is_number = summed || effect.value.IsConstant();
  const char* what = of_max ? "max health" : "health";
  // A sum over several is health that comes back, not what each is healed for.
  const bool shared = summed && effect.aim != RunAim::kPlayer;
  std::string words = shared ? "regain " + amount + " health" : "heal " + amount;
  if (effect.verb != RunVerb::kHeal) {
    words = fmt::format(
        "{} {}", loss ? "lose" : "gain",
        is_number ? amount + " " + what
                  : fmt::format("{} equal to {}", what, ExpressionWords(game, effect.value)));
  }
  if (effect.aim == RunAim::kPlayer) return words;
  return effect.aim == RunAim::kParty
             ? fmt::format("you and your companions {}{}", words, shared ? " between you" : "")
             : fmt::format("your companions {}{}", words, shared ? " between them" : "");
}

std::string BlessingWords(const Game& game, const RunEffect& effect, const std::string& stacks) {
  const std::string fights =
      effect.fights == 1 ? "your next fight" : fmt::format("your next {} fights", effect.fights);
  return fmt::format("start {} with {} {}", effect.fights == 0 ? "every fight" : fights, stacks,
                     game.content.statuses[effect.status].name);
}

std::string BareEffectWords(const Game& game, const RunEffect& effect, std::optional<int> amount) {
  const std::string value = amount ? std::to_string(*amount) : ExpressionWords(game, effect.value);
  const auto so_much = [&](std::string_view what) {
    return amount || effect.value.IsConstant() ? fmt::format("{} {}", value, what)
                                               : fmt::format("{} equal to {}", what, value);
  };
  switch (effect.verb) {
    case RunVerb::kHeal:
    case RunVerb::kLoseHp:
    case RunVerb::kGainMaxHp:
    case RunVerb::kLoseMaxHp: return HealthEffectWords(game, effect, value, amount.has_value());
    case RunVerb::kGainGold: return "gain " + so_much("gold");
    case RunVerb::kLoseGold: return "lose " + so_much("gold");
    case RunVerb::kGainXp: return "gain " + so_much("experience");
    case RunVerb::kGainStat:
      return value.starts_with('-')
                 ? fmt::format("lose {} {}", value.substr(1), NameOf(effect.stat))
                 : "gain " + so_much(NameOf(effect.stat));
    case RunVerb::kApply: return BlessingWords(game, effect, value);
    case RunVerb::kGainRelic:
    case RunVerb::kOfferRelics:
    case RunVerb::kLoseRelic: return RelicEffectWords(game, effect, value);
    case RunVerb::kRecruit:
      return "recruit " + (effect.companion ? game.content.actors[effect.companion].name
                                            : Things(value == "0" ? "1" : value, "companion"));
    case RunVerb::kSetFlag:
    case RunVerb::kAddFlag: return {};
    default: return CardEffectWords(game, effect, value);
  }
}

}  // namespace

std::string Counted(int count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, std::abs(count) == 1 ? "" : "s");
}

std::string Signed(int value) { return fmt::format("{:+}", value); }

std::string ConditionWords(const Game& game, const Condition& condition) {
  std::string words;
  for (const Clause& clause : condition.all) {
    for (const Comparison& comparison : clause.any) {
      if (!words.empty()) words += &comparison == clause.any.data() ? " and " : " or ";
      words += ComparisonWords(game, comparison);
    }
  }
  return words;
}

std::string_view DeckVerbWord(RunVerb verb) {
  const std::string_view name = NameOf(verb);
  return name.substr(0, name.find('_'));
}

std::string EffectWords(const Game& game, const RunEffect& effect, std::optional<int> amount) {
  std::string words = BareEffectWords(game, effect, amount);
  if (!words.empty() && effect.chance)
    words += fmt::format(" ({} chance)", ToPercent(*effect.chance));
  return words;
}

std::string EffectListWords(const Game& game, const std::vector<RunEffect>& effects) {
  std::string all;
  for (const RunEffect& effect : effects) {
    const std::string words = EffectWords(game, effect, {});
    if (words.empty()) continue;
    all += (all.empty() ? "" : "; ") + words;
    if (!effect.condition.IsAlways()) all += ", with " + ConditionWords(game, effect.condition);
  }
  return all;
}

Tone ToneOf(const Game& game, const RunEffect& effect, int amount) {
  if (amount == 0) return Tone::kNeutral;
  const CardFilter& cards = effect.cards;
  switch (effect.verb) {
    case RunVerb::kLoseHp:
    case RunVerb::kLoseMaxHp:
    case RunVerb::kLoseGold:
    case RunVerb::kLoseRelic: return Tone::kBad;
    case RunVerb::kTransformCard: return Tone::kNeutral;
    case RunVerb::kApply:
      return game.content.statuses[effect.status].kind == StatusKind::kDebuff ? Tone::kBad
                                                                              : Tone::kGood;
    case RunVerb::kAddCard: {
      const std::optional<ActionType> type =
          cards.card ? game.content.cards[cards.card].action.type : cards.type;
      return type && IsAffliction(*type) ? Tone::kBad : Tone::kGood;
    }
    default: return amount > 0 ? Tone::kGood : Tone::kBad;
  }
}

}  // namespace tickclash::wording
