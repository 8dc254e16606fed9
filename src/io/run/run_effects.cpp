#include <fmt/format.h>

#include <algorithm>

#include "io/run/parts.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

bool IsAboutRelics(RunVerb verb) {
  return verb >= RunVerb::kGainRelic && verb <= RunVerb::kLoseRelic;
}

void CheckKeysOfVerb(const RunEffect& effect, const Node& node, Reader& reader) {
  const VerbKeys keys = ExtraKeys(effect.verb);
  const std::string_view verb = NameOf(effect.verb);
  if (!keys.required.empty() && node.Find(keys.required) == nullptr) {
    reader.Error(node.At("action"), fmt::format("the action '{}' needs '{}'", verb, keys.required),
                 fmt::format("add '{}: ID' to this effect", keys.required));
  }
  const std::vector<std::string> taken =
      Split(fmt::format("action condition chance value {} {}", keys.required, keys.optional), ' ');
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

void CheckRunValue(const RunEffect& effect, const Node& node, Reader& reader) {
  const bool is_signed = effect.verb == RunVerb::kGainStat || effect.verb == RunVerb::kSetFlag ||
                         effect.verb == RunVerb::kAddFlag;
  if (!is_signed && effect.value.IsConstant() && effect.value.constant < kOne) {
    reader.Warning(node.At("value"), "a value below 1 has no effect",
                   "for a share of something, multiply it: 'max_hp * 30%'");
  }
  if (effect.pick == DeckPickMode::kAll)
    WarnOfIdleKeys(node, {"value"}, "with 'pick: all'", reader);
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
  return Record<RunEffect>("run effect", "One thing that happens outside a fight.")
      .Key("action", &RunEffect::verb, Vocabulary<RunVerb>("run action"), "What it does.")
      .Required()
      .Key("condition", &RunEffect::condition, ConditionType(scope),
           "It happens only if this holds.")
      .Default("always")
      .Key("chance", &RunEffect::chance, Percentage(), "How likely it is.")
      .Default("100%")
      .Key("value", &RunEffect::value, ExpressionType(scope), "How much, or how many.")
      .Key("target", &RunEffect::aim, Vocabulary<RunAim>("run target"), "Whose health changes.")
      .Include(&RunEffect::cards, cards)
      .Key("rarity", &RunEffect::relic_rarity, Vocabulary<RelicRarity>("relic rarity"),
           "Only cards or relics of this rarity.")
      .Key("upgraded", &RunEffect::upgraded, Flag(), "The cards given or offered are upgraded.")
      .Key("pick", &RunEffect::pick, Vocabulary<DeckPickMode>("deck pick"), "Who picks the cards.")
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
        CheckKeysOfVerb(effect, node, reader);
        SettleRarity(effect, node, reader);
        CheckRunValue(effect, node, reader);
      });
}

}  // namespace

const Type<std::vector<RunEffect>>& RunEffectsType() {
  static const Type<std::vector<RunEffect>> type = OneOrMore(RunEffectRecord(RunScope()));
  return type;
}

Type<RunEffect> RunEffectType(const Scope& scope) { return RunEffectRecord(scope); }

}  // namespace tickclash::io
