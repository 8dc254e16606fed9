#include <fmt/format.h>

#include "io/load/actions.hpp"
#include "io/load/combat_sections.hpp"
#include "io/load/futility.hpp"
#include "io/load/words.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

void CheckCardKeys(CardDef& card, const Node& node, Reader& reader) {
  if (card.unplayable) {
    WarnOfIdleKeys(node, {"requires", "exhaust"}, "on an unplayable card", reader);
  } else {
    WarnOfFutility(card, node, reader);
  }
}

Record<CardDef> CardKeys(std::string name, std::string help) {
  return EntryRecord<CardDef>(std::move(name), std::move(help))
      .Include(&CardDef::action, ActionKeys(Scope::Where::kCard))
      .Key("exhaust", &CardDef::exhaust, Flag(), "Once played, it is out of the fight.")
      .Key("unplayable", &CardDef::unplayable, Flag(), "It only takes up room in the hand.")
      .Key("retain", &CardDef::retain, Flag(), "Skip leaves it in the hand.")
      .Key("innate", &CardDef::innate, Flag(), "It starts on top of the deck.")
      .Key("requires", &CardDef::requirement, ConditionType({Scope::Where::kCard}),
           "It can be played only while this holds.")
      .Key("rarity", &CardDef::rarity, Vocabulary<Rarity>("rarity"), "How often it is offered.")
      .Key("class", &CardDef::class_id, Word("class id"), "The class whose builds are offered it.")
      .Default("any")
      .Key("specialization", &CardDef::specialization_id, Word("specialization id"),
           "The only specialization that is offered it.")
      .Check(CheckCardKeys);
}

/// The keys under `upgrade` are read as part of the entry that DeriveUpgrades makes.
Type<CardId> UpgradeType() {
  const Type<CardDef> keys =
      CardKeys("upgrade", "The keys of a card that its upgrade replaces. The result is `ID+`.");
  Shape shape = *keys.shape;
  for (KeyShape& key : shape.keys) key.required = false;
  return {Share(std::move(shape)), [](const Node& node, CardId& /*upgrade*/, Reader& reader) {
            return ExpectMap(node, reader);
          }};
}

void DeriveUpgrades(IdSpace& cards, Diagnostics& diagnostics) {
  const std::size_t written = cards.entries.size();
  for (std::size_t at = 0; at < written; ++at) {
    CatalogEntry card = cards.entries[at];
    const Node changes = card.body.At("upgrade");
    if (card.body.Find("upgrade") == nullptr || !changes.IsMap()) continue;
    if (const MapEntry* again = changes.FindEntry("upgrade")) {
      diagnostics.Error(again->key, "a card has only one upgrade", "remove this one");
    }
    const Node* name = card.body.Find("name");
    const Node plus = Node::Text((name != nullptr ? *name : card.id).text() + "+", card.id.mark());
    card.inherited = WithoutKey(card.body, "upgrade");
    card.body = Overlay(Overlay(card.inherited, Node::Map({{"name", plus}})), changes);
    card.body = WithoutKey(card.body, "upgrade").PlacedAt(card.id.mark());
    card.id = Node::Text(card.id.text() + "+", card.id.mark());
    if (const std::optional<std::size_t> taken = cards.names.Find(card.id.text())) {
      diagnostics.Error(cards.entries[*taken].id,
                        fmt::format("{} is the id of another card's upgrade", Describe(card.id)),
                        "choose another id, or change that card's 'upgrade'");
      continue;
    }
    card.derived = true;
    cards.names.Add(card.id.text());
    cards.entries.push_back(std::move(card));
  }
}

void LinkUpgrade(CardDef& card, const Node& node, Reader& reader) {
  if (node.Find("upgrade") == nullptr) return;
  Table<CardDef>& cards = reader.game().content.cards;
  card.upgrade = CardId::At(*reader.Ids("card").Find(card.id + "+"));
  cards[card.upgrade].upgrade_of = cards.Find(card.id);
}

}  // namespace

Section CardsSection() {
  const Record<CardDef> card =
      CardKeys("card", "What the player can do: a cost in ticks, and effects.")
          .Key("upgrade", &CardDef::upgrade, UpgradeType(), "What changes when it is upgraded.")
          .Check(LinkUpgrade);
  Section section =
      TableSection("cards", card, [](Game& game) -> auto& { return game.content.cards; });
  section.derive = DeriveUpgrades;
  section.prepare = CollectNames;
  return section;
}

}  // namespace tickclash::io
