#include "text/run_words.hpp"

#include <fmt/format.h>

#include "defs/run/vocabulary.hpp"

namespace tickclash::text {

std::string RunEffectText::Amount::Of(std::string_view what) const {
  return is_number ? fmt::format("{} {}", words, what) : fmt::format("{} equal to {}", what, words);
}

std::string RunEffectText::Things(const Amount& count, const Filter& filter,
                                  const std::string& adjective, const std::string& plain) const {
  const std::string noun = adjective + formulas_.Noun(filter, !count.IsOne(), plain);
  return count.IsOne() ? RunFormulas::WithArticle(noun) : count.Of(noun);
}

std::string RunEffectText::Health(const RunEffect& effect, const Amount& amount) const {
  const bool of_max = effect.verb == RunVerb::kGainMaxHp || effect.verb == RunVerb::kLoseMaxHp;
  const bool loss = effect.verb == RunVerb::kLoseHp || effect.verb == RunVerb::kLoseMaxHp;
  // A sum over several is health that comes back, not what each is healed for.
  const bool shared = amount.settled && effect.aim != RunAim::kPlayer;
  std::string words = shared ? "regain " + amount.words + " health" : "heal " + amount.words;
  if (effect.verb != RunVerb::kHeal)
    words = (loss ? "lose " : "gain ") + amount.Of(of_max ? "max health" : "health");
  if (effect.aim == RunAim::kPlayer) return words;
  return effect.aim == RunAim::kParty
             ? fmt::format("you and your companions {}{}", words, shared ? " between you" : "")
             : fmt::format("your companions {}{}", words, shared ? " between them" : "");
}

std::string RunEffectText::NewCards(const RunEffect& effect, const Amount& amount) const {
  Filter filter = FilterOf(effect.cards, effect.only);
  if (effect.upgraded) filter.upgraded = true;
  if (effect.verb == RunVerb::kOfferCards)
    return (amount.IsOne() ? "you may take " : "choose 1 of ") + Things(amount, filter);
  if (OffersCards(effect) && !filter.card) {
    return fmt::format("{} {} of {}", effect.optional ? "take up to" : "take", amount.words,
                       Things({formulas_.Of(*effect.among)}, filter));
  }
  if (!filter.card)
    return fmt::format("add {} to your deck",
                       amount.words == "0" ? "0 cards" : Things(amount, filter, "random "));
  return fmt::format("{}add {}{} to your deck", effect.optional ? "you may " : "",
                     amount.words == "1" ? "" : amount.words + " × ", formulas_.Noun(filter));
}

std::string RunEffectText::Picked(const RunEffect& effect, const Amount& count) const {
  const Filter filter = FilterOf(effect.cards, effect.only);
  std::string words;
  switch (effect.pick) {
    case DeckPickMode::kEvent:
      return filter.IsAny() ? "it" : "it if it is " + Things({"1"}, filter);
    case DeckPickMode::kThis:
      return filter.IsAny() ? "this card" : "this card if it is " + Things({"1"}, filter);
    case DeckPickMode::kAll: words = "every " + formulas_.Noun(filter); break;
    case DeckPickMode::kRandom: words = Things(count, filter, filter.card ? "" : "random "); break;
    case DeckPickMode::kChosen:
    case DeckPickMode::kAsked:
      words = effect.optional && count.IsOne()
                  ? "up to 1 " + formulas_.Noun(filter)
                  : (effect.optional ? "up to " : "") + Things(count, filter);
      break;
    default: {
      const char* age = effect.pick == DeckPickMode::kOldest ? "oldest " : "newest ";
      words = "your " + (count.IsOne() ? age + formulas_.Noun(filter) : Things(count, filter, age));
    }
  }
  return effect.among
             ? fmt::format("{} out of {} picked at random", words, formulas_.Of(*effect.among))
             : words;
}

std::string RunEffectText::DeckCards(const RunEffect& effect, const Amount& amount) const {
  if (ChangesCounter(effect.verb)) {
    const std::string cards = Picked(
        effect,
        amount.settled ? amount : Amount{formulas_.Of(effect.count), effect.count.IsConstant()});
    const Amount value =
        amount.settled ? Amount{formulas_.Of(effect.value), effect.value.IsConstant()} : amount;
    const std::string counter = RunFormulas::Unslugged(content_.counters[effect.counter].id);
    if (effect.verb == RunVerb::kSetCounter)
      return fmt::format("set the {} of {} to {}", counter, cards, value.words);
    return value.is_number && value.words.starts_with('-')
               ? fmt::format("take {} {} from {}", value.words.substr(1), counter, cards)
               : fmt::format("add {} to {}", value.Of(counter), cards);
  }
  const std::string cards = Picked(effect, amount);
  std::string trait(NameOf(effect.trait));
  trait[0] = static_cast<char>(trait[0] - 'a' + 'A');
  if (effect.verb == RunVerb::kAddTrait) return fmt::format("give {} {}", cards, trait);
  if (effect.verb == RunVerb::kRemoveTrait) return fmt::format("take {} from {}", trait, cards);
  const std::string into =
      effect.into.IsAny()
          ? ""
          : " into " + Things({"1"}, effect.into, effect.into.card ? "" : "random ");
  return fmt::format("{} {}{}", DeckVerbWord(effect.verb), cards, into);
}

std::string RunEffectText::Relics(const RunEffect& effect, const Amount& amount) const {
  const std::string noun =
      effect.relic_rarity ? fmt::format("{} relic", NameOf(*effect.relic_rarity)) : "relic";
  const bool offers = effect.verb == RunVerb::kOfferRelics;
  if (offers && !amount.IsOne() && !effect.relic)
    return "choose 1 of " + Things(amount, {}, "", noun);
  const char* verb = effect.verb == RunVerb::kLoseRelic ? "lose " : "gain ";
  return (offers ? "you may take " : verb) + (effect.relic ? names_.relics.at(effect.relic.index)
                                                           : Things(amount, {}, "random ", noun));
}

std::string RunEffectText::Items(const RunEffect& effect, const Amount& amount) const {
  const Filter filter = FilterOf(effect.cards, effect.only);
  const bool offers = effect.verb == RunVerb::kOfferItems;
  if (offers && !amount.IsOne() && !effect.item)
    return "choose 1 of " + Things(amount, filter, "", "item");
  const std::string verb =
      offers ? "you may take " : (effect.verb == RunVerb::kLoseItem ? "lose " : "gain ");
  if (!effect.item) return verb + Things(amount, filter, "random ", "item");
  return verb + (offers || amount.IsOne() ? "" : amount.words + " × ") +
         content_.items[effect.item].name;
}

std::string RunEffectText::Shaping(const RunEffect& effect) {
  for (const NamedValue& named : effect.flow.lets)
    formulas_.Call(named.var, formulas_.Of(named.value));
  std::string words;
  for (const Option<RunEffect>& option : effect.flow.options) {
    const std::string does = Of(option.effects);
    const std::string condition = formulas_.Of(option.condition);
    if (words.empty() && effect.among) {
      words = fmt::format("choose one of {}, drawn from: ", formulas_.Of(*effect.among));
    } else {
      words += words.empty() ? "choose one: " : " or ";
    }
    words += does.empty() ? option.label
                          : fmt::format("{} ({}{}{})", option.label, does,
                                        condition.empty() ? "" : ", with ", condition);
  }
  for (const RunEffect& part : effect.flow.effects) {
    const std::string does = Of(part);
    if (!does.empty()) words += (words.empty() ? "" : " and ") + does;
  }
  return words;
}

std::string RunEffectText::Bare(const RunEffect& effect, const Amount& amount) {
  if (effect.verb >= RunVerb::kGroup) return Shaping(effect);
  if (effect.verb <= RunVerb::kLoseMaxHp) return Health(effect, amount);
  if (ChangesDeckCard(effect.verb)) return DeckCards(effect, amount);
  switch (effect.verb) {
    case RunVerb::kGainGold: return "gain " + amount.Of("gold");
    case RunVerb::kLoseGold: return "lose " + amount.Of("gold");
    case RunVerb::kGainXp: return "gain " + amount.Of("experience");
    case RunVerb::kGainStat:
      return amount.words.starts_with('-')
                 ? fmt::format("lose {} {}", amount.words.substr(1), NameOf(effect.stat))
                 : "gain " + amount.Of(NameOf(effect.stat));
    case RunVerb::kApply: {
      const std::string fights = effect.fights == 1
                                     ? "your next fight"
                                     : fmt::format("your next {} fights", effect.fights);
      return fmt::format("start {} with {} {}", effect.fights == 0 ? "every fight" : fights,
                         amount.words, content_.statuses[effect.status].name);
    }
    case RunVerb::kAddCard:
    case RunVerb::kOfferCards: return NewCards(effect, amount);
    case RunVerb::kGainRelic:
    case RunVerb::kOfferRelics:
    case RunVerb::kLoseRelic: return Relics(effect, amount);
    case RunVerb::kGainItem:
    case RunVerb::kOfferItems:
    case RunVerb::kLoseItem: return Items(effect, amount);
    case RunVerb::kRecruit:
      return "recruit " + (effect.companion ? content_.actors[effect.companion].name
                                            : Things(amount, {}, "", "companion"));
    default: return {};
  }
}

std::string RunEffectText::Doing(const RunEffect& effect, int amount) {
  if (effect.flow.as) formulas_.Call(effect.flow.as, "the amount");
  return Bare(effect, {std::to_string(amount), true, true});
}

std::string RunEffectText::Of(const RunEffect& effect, const std::optional<std::string>& value) {
  const std::string written = value.value_or(formulas_.Of(effect.value));
  const bool is_roll =
      effect.value.terms.size() == 1 && effect.value.terms[0].variable.field == Field::kRoll;
  std::string words =
      Bare(effect, {written, (is_roll && !value) ||
                                 written.find_first_not_of("-.0123456789") == std::string::npos});
  const bool told = !words.empty();
  if (told && effect.min) words += fmt::format(" (at least {})", formulas_.Of(*effect.min));
  if (told && effect.max) words += fmt::format(" (at most {})", formulas_.Of(*effect.max));
  if (told && effect.flow.repeat) {
    const std::string times = formulas_.Of(*effect.flow.repeat);
    words += effect.flow.repeat->IsConstant() ? fmt::format(", {} times", times)
                                              : ", as many times as " + times;
  }
  if (told && effect.chance) {
    words += effect.chance_formula
                 ? fmt::format(" (chance: {})", formulas_.Of(*effect.chance_formula))
                 : fmt::format(" ({} chance)", ToPercent(*effect.chance));
  }
  const std::string condition = formulas_.Of(effect.condition);
  if (told && !condition.empty()) words += ", with " + condition;
  if (const std::string otherwise = Of(effect.flow.otherwise); !otherwise.empty()) {
    words += told ? ", or else " + otherwise
                  : otherwise + (condition.empty() ? " (by chance)" : ", except with " + condition);
  }
  if (effect.flow.as) formulas_.Call(effect.flow.as, "the amount");
  return words;
}

std::string RunEffectText::Of(const std::vector<RunEffect>& effects) {
  std::string all;
  for (const RunEffect& effect : effects) {
    const std::string words = Of(effect);
    if (!words.empty()) all += (all.empty() ? "" : "; ") + words;
  }
  return all;
}

std::string WordsOfDeed(const Content& content, const RunEffect& effect,
                        const std::optional<std::string>& value) {
  const RunNames none;
  return RunEffectText(content, effect.names ? *effect.names : none).Of(effect, value);
}

std::string_view DeckVerbWord(RunVerb verb) {
  const std::string_view name = NameOf(verb);
  return MarksDeckCard(verb) ? "mark" : name.substr(0, name.find('_'));
}

}  // namespace tickclash::text
