#include <fmt/format.h>

#include <algorithm>

#include "io/load/flow.hpp"
#include "io/run/parts.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

bool IsAboutRelics(RunVerb verb) {
  return verb >= RunVerb::kGainRelic && verb <= RunVerb::kLoseRelic;
}

/// Finds which of `action`, `effects`, `choose` and `let` it has.
bool SettleVerb(RunEffect& effect, const Node& node, Reader& reader) {
  int kinds = node.Find("action") != nullptr ? 1 : 0;
  for (const RunVerb verb : {RunVerb::kGroup, RunVerb::kLet, RunVerb::kChoose}) {
    if (node.Find(NameOf(verb)) == nullptr) continue;
    effect.verb = verb;
    ++kinds;
  }
  if (kinds == 0)
    return reader.Error(node, "this run effect needs 'action'",
                        "add it, or else 'effects', 'choose' or 'let'");
  return kinds == 1 ||
         reader.Error(node, "a run effect has only one of 'action', 'effects', 'choose' and 'let'",
                      "begin each effect with its own '- '");
}

void CheckKeysOfVerb(const RunEffect& effect, const Node& node, Reader& reader) {
  const VerbKeys keys = ExtraKeys(effect.verb);
  const std::string_view verb = NameOf(effect.verb);
  if (!keys.required.empty() && node.Find(keys.required) == nullptr) {
    reader.Error(node.At("action"), fmt::format("the action '{}' needs '{}'", verb, keys.required),
                 fmt::format("add '{}: ID' to this effect", keys.required));
  }
  const std::vector<std::string> taken =
      Split(fmt::format("condition chance else repeat as {} {} {}",
                        effect.verb >= RunVerb::kGroup ? verb : "action value min max",
                        keys.required, keys.optional),
            ' ');
  for (const MapEntry& entry : node.entries()) {
    if (std::count(taken.begin(), taken.end(), Fold(entry.key.text())) > 0) continue;
    reader.Error(entry.key, fmt::format("the action '{}' takes no {}", verb, Describe(entry.key)),
                 "remove it");
  }
}

/// `rarity` is read as a relic's, whose words include all of a card's.
void SettleRarity(RunEffect& effect, const Node& node, Reader& reader) {
  if (!effect.relic_rarity || IsAboutRelics(effect.verb)) return;
  if (effect.relic_rarity == RelicRarity::kBoss) {
    reader.Error(node.At("rarity"), "only relics have the rarity 'boss'", "did you mean 'rare'?");
    return;
  }
  static_assert(static_cast<int>(Rarity::kRare) == static_cast<int>(RelicRarity::kRare));
  effect.cards.rarity = static_cast<Rarity>(*std::exchange(effect.relic_rarity, {}));
}

void CheckSelector(RunEffect& effect, const Node& node, Reader& reader) {
  if (effect.verb == RunVerb::kChoose) return;
  const bool of_pool = effect.verb == RunVerb::kAddCard || effect.verb == RunVerb::kOfferCards;
  if (const Node* from = node.Find("from");
      from != nullptr && SameWord(Trim(from->text()), "pool") != of_pool) {
    reader.Error(*from,
                 fmt::format("'{}' takes its cards from the {}", NameOf(effect.verb),
                             of_pool ? "pool" : "deck"),
                 of_pool ? "for one more of a card in the deck, write 'copy_card'"
                         : "for a card from the pool, write 'add_card'");
  }
  for (const char* key : {"card", "rarity", "type", "tag"}) {
    if (node.Find(key) == nullptr || node.Find("only") == nullptr ||
        node.At("only").Find(key) == nullptr)
      continue;
    reader.Error(node.At(key), fmt::format("'{}' is written both here and in 'only'", key),
                 "remove one of them");
  }
  if (of_pool && node.Find("pick") != nullptr) {
    if (effect.pick == DeckPickMode::kChosen) effect.pick = DeckPickMode::kAsked;
    if (effect.pick != DeckPickMode::kAsked && effect.pick != DeckPickMode::kRandom) {
      reader.Error(node.At("pick"), "the pool has no order, and no end to take all of",
                   "write 'pick: random' or 'pick: asked'");
    } else if (effect.pick == DeckPickMode::kAsked && !effect.among && !effect.cards.card &&
               !effect.only.card) {
      reader.Error(node.At("pick"), "picking from the pool needs 'among'", "add, say, 'among: 3'");
    }
  }
  const bool by_player =
      OffersCards(effect) ||
      (!of_pool && (effect.pick == DeckPickMode::kAsked || effect.pick == DeckPickMode::kChosen));
  if (by_player) return;
  WarnOfIdleKeys(node, {"optional"}, "unless the player picks", reader);
  effect.optional = false;
  if (of_pool) WarnOfIdleKeys(node, {"among"}, "unless the player picks", reader);
}

Type<RunVerb> RunActionType() {
  std::vector<WordHelp> words;
  for (const Keyword<RunVerb>& verb : Keywords<RunVerb>()) {
    if (verb.value < RunVerb::kGroup)
      words.push_back({std::string(verb.name), std::string(verb.help)});
  }
  return EnumOf<RunVerb>("run action", std::move(words));
}

/// The action settles it, so it is only checked.
Type<RunEffect> SourceType() {
  const auto word = OneOf("source between fights",
                          {{"deck", "The deck."}, {"pool", "The cards that could be offered."}});
  return {word.shape, [read = word.read](const Node& node, RunEffect& /*effect*/, Reader& reader) {
            std::size_t unused = 0;
            return read(node, unused, reader);
          }};
}

const Type<RunEffect>& PlainRunEffectType() {
  static const Type<RunEffect> type = RunEffectType(RunScope());
  return type;
}

void CheckRunValue(const RunEffect& effect, const Node& node, Reader& reader) {
  const bool is_signed = effect.verb == RunVerb::kGainStat || effect.verb == RunVerb::kSetFlag ||
                         effect.verb == RunVerb::kAddFlag || ChangesCounter(effect.verb);
  if (!is_signed && effect.value.IsConstant() && effect.value.constant < kOne) {
    reader.Warning(node.At("value"), "a value below 1 has no effect",
                   "for a share of something, multiply it: 'max_hp * 30%'");
  }
  if (effect.verb == RunVerb::kChoose && effect.among && effect.among->IsConstant() &&
      effect.among->constant < kOne) {
    reader.Warning(node.At("among"), "with 'among' below 1, no option is offered", "raise it");
  }
  if (effect.pick == DeckPickMode::kAll)
    WarnOfIdleKeys(node, {ChangesCounter(effect.verb) ? "cards" : "value"}, "with 'pick: all'",
                   reader);
}

Type<Stat> GainableStatType() {
  static constexpr std::array kGainable = {Stat::kStrength, Stat::kArcane, Stat::kAccuracy,
                                           Stat::kSpeed};
  std::vector<WordHelp> words;
  words.reserve(kGainable.size());
  for (const Stat stat : kGainable) {
    words.push_back({std::string(NameOf(stat)), std::string(HelpOf(stat))});
  }
  return Convert<Stat>(OneOf("lasting stat", std::move(words)),
                       [](std::size_t at) { return kGainable[at]; });
}

Record<RunEffect> RunEffectRecord(const Scope& scope) {
  const auto cards = Record<CardFilter>("card filter", "")
                         .Key("card", &CardFilter::card, Ref<CardDef>("card"),
                              "The card given, or the only one affected.")
                         .Key("type", &CardFilter::type, Vocabulary<ActionType>("type"),
                              "Only cards of this type.")
                         .Key("tag", &CardFilter::tag, TagType(), "Only cards with this tag.");
  return Record<RunEffect>("run effect",
                           "One thing that happens outside a fight. It has one of `action`, "
                           "`effects`, `choose` and `let`.")
      .Key("action", &RunEffect::verb, RunActionType(), "What it does.")
      .Default("")
      .Key("condition", &RunEffect::condition, ConditionType(scope),
           "It happens only if this holds.")
      .Default("always")
      .Key("chance", kWhole, ChanceType<RunEffect>(RunScope()), "How likely it is.")
      .Default("100%")
      .Key("value", &RunEffect::value, ExpressionType(scope), "How much, or how many.")
      .Key("min", &RunEffect::min, RunExpressionType(), "A floor on the value.")
      .Key("max", &RunEffect::max, RunExpressionType(),
           "A cap on the value, which wins over `min`.")
      .Include(&RunEffect::flow, FlowKeys(Recursive<RunEffect>("run effect", PlainRunEffectType),
                                          RunScope(), "run option"))
      .Key("target", &RunEffect::aim, Vocabulary<RunAim>("run target"), "Whose health changes.")
      .Include(&RunEffect::cards, cards)
      .Key("rarity", &RunEffect::relic_rarity, Vocabulary<RelicRarity>("relic rarity"),
           "Only cards or relics of this rarity.")
      .Key("upgraded", &RunEffect::upgraded, Flag(), "The cards given or offered are upgraded.")
      .Key("pick", &RunEffect::pick, Vocabulary<DeckPickMode>("deck pick"), "Which cards.")
      .Key("from", kWhole, SourceType(),
           "Where the cards are: the pool for `add_card` and `offer_cards`, and else the deck.")
      .Key("only", &RunEffect::only, RunFilterType(),
           "Limits the cards or items. `card`, `rarity`, `type` and `tag` are short for its keys.")
      .Key("among", &RunEffect::among, RunExpressionType(),
           "Only so many cards, rolled from the deck or the pool, or so many options of `choose`.")
      .Key("optional", &RunEffect::optional, Flag(), "The player may pick fewer.")
      .Key("into", &RunEffect::into, RunFilterType(),
           "For `transform_card`: limits what they become.")
      .Key("cards", &RunEffect::count, RunExpressionType(),
           "For `add_counter` and `set_counter`: how many cards.")
      .Key("trait", &RunEffect::trait, Vocabulary<Trait>("trait"),
           "For `add_trait` and `remove_trait`: which.")
      .Default("")
      .Key("counter", &RunEffect::counter, Ref<Counter>("counter"),
           "For `add_counter` and `set_counter`: which.")
      .Key("item", &RunEffect::item, Ref<ItemDef>("item"), "The item.")
      .Default("rolled")
      .Key("relic", &RunEffect::relic, Ref<RelicDef>("relic"), "The relic.")
      .Default("rolled")
      .Key("companion", &RunEffect::companion, CompanionType(), "For `recruit`: who joins.")
      .Default("one of the act's")
      .Key("stat", &RunEffect::stat, GainableStatType(), "For `gain_stat`: which.")
      .Key("status", &RunEffect::status, Ref<StatusDef>("status"), "For `apply`: which.")
      .Key("fights", &RunEffect::fights, Integer(1), "For `apply`: how many fights it lasts.")
      .Default("the whole run")
      .Key("flag", &RunEffect::flag, Ref<RunFlag>("flag"), "The counter; any name makes one.")
      .Check([](RunEffect& effect, const Node& node, Reader& reader) {
        effect.place = node.place();
        if (!SettleVerb(effect, node, reader)) return;
        CheckKeysOfVerb(effect, node, reader);
        SettleRarity(effect, node, reader);
        CheckSelector(effect, node, reader);
        CheckRunValue(effect, node, reader);
      });
}

}  // namespace

const Type<std::vector<RunEffect>>& RunEffectsType() {
  static const Type<std::vector<RunEffect>> type = OneOrMore(PlainRunEffectType());
  return type;
}

Type<RunEffect> RunEffectType(const Scope& scope) { return RunEffectRecord(scope); }

}  // namespace tickclash::io
