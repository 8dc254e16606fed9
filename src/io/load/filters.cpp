#include "io/load/filters.hpp"

#include <array>

#include "io/declare/record.hpp"
#include "io/load/words.hpp"

namespace tickclash::io {

Type<Filter> MakeFilterType(const Scope& scope, const Callback<const Type<Filter>&()>& self) {
  const Type<Filter> inner = Recursive<Filter>("filter", self);
  return Record<Filter>(
             "filter",
             "Limits something to certain cards, moves, statuses or damage. All given must match.")
      .Key("type", &Filter::type, Vocabulary<ActionType>("type"), "Only those of this type.")
      .Key("tag", &Filter::tag, TagType(), "Only those with this tag.")
      .Key("damage_type", &Filter::damage_type, Ref<DamageType>("damage type"),
           "For modifiers and triggers: only damage of this type.")
      .Key("card", &Filter::card, Ref<CardDef>("card"), "Only this card, or its upgrade.")
      .Key("class", &Filter::class_id, Word("class id"), "Only cards of this class.")
      .Key("rarity", &Filter::rarity, Vocabulary<Rarity>("rarity"), "Only cards of this rarity.")
      .Key("upgraded", &Filter::upgraded, Flag(), "Only upgraded cards, or only the others.")
      .Key("trait", &Filter::trait, Vocabulary<Trait>("trait"), "Only copies with this trait.")
      .Key("status", &Filter::status, Ref<StatusDef>("status"),
           "Only this status, or what it does.")
      .Key("kind", &Filter::kind, Vocabulary<StatusKind>("status kind"),
           "Only statuses of this kind.")
      .Key("condition", &Filter::condition, ConditionType(scope),
           "Only where this holds; `card.` is the card in question.")
      .Key("not", &Filter::none, OneOrMore(inner, 1), "Only what this does not match.")
      .Key("any", &Filter::any, ListOf(inner, 1), "Only what at least one of these matches.");
}

const Type<Filter>& FilterType(Scope::Where where) {
  static const auto types = ForEachWhere([](Scope::Where each) {
    return MakeFilterType({.where = each, .has_card = true},
                          [each]() -> auto& { return FilterType(each); });
  });
  return types.at(static_cast<std::size_t>(where));
}

Type<Zone> ZoneType(bool with_pool) {
  std::vector<WordHelp> choices;
  for (const Keyword<Zone>& zone : Keywords<Zone>()) {
    if (zone.value != Zone::kPool || with_pool)
      choices.push_back({std::string(zone.name), std::string(zone.help)});
  }
  return EnumOf<Zone>(with_pool ? "source of cards" : "place of a card", std::move(choices));
}

}  // namespace tickclash::io
