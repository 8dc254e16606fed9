#include <fmt/format.h>

#include "io/load/actions.hpp"
#include "io/load/combat_sections.hpp"
#include "io/load/filters.hpp"
#include "io/load/futility.hpp"
#include "io/load/text_checks.hpp"
#include "io/load/triggers.hpp"
#include "io/load/words.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

void CheckCardKeys(CardDef& card, const Node& node, Reader& reader) {
  CheckGaps(card, node, reader);
  WarnOfUnsetVars(card, node, reader);
  if (!card.unplayable) return WarnOfFutility(card, node, reader);
  WarnOfIdleKeys(node, {"requires"}, "on an unplayable card", reader);
  if (!card.triggers.empty()) return;  // They may play it.
  WarnOfIdleKeys(node, {"exhaust"}, "on an unplayable card", reader);
  if (card.action.effects.empty()) return;
  reader.Warning(node.FindEntry("effects")->key,
                 "an unplayable card's effects run only if another card plays it",
                 "to act from the hand, give it 'triggers'");
}

Type<std::vector<CounterStart>> CountersType() {
  return Convert<std::vector<CounterStart>>(MapOf(Ref<Counter>("counter"), Integer(-kMaxValue)),
                                            [](const auto& pairs) {
                                              std::vector<CounterStart> starts;
                                              for (const auto& [counter, value] : pairs)
                                                starts.push_back({counter, value});
                                              return starts;
                                            });
}

Record<CardDef> CardKeys(std::string_view name, std::string_view help) {
  return EntryRecord<CardDef>(name, help)
      .Include(&CardDef::action, ActionKeys(Scope::Where::kCard))
      .Key("exhaust", &CardDef::exhaust, Flag(), "Once played, it is out of the fight.")
      .Key("unplayable", &CardDef::unplayable, Flag(), "It only takes up room in the hand.")
      .Key("retain", &CardDef::retain, Flag(), "Skip leaves it in the hand.")
      .Key("innate", &CardDef::innate, Flag(), "It starts on top of the deck.")
      .Key("fleeting", &CardDef::fleeting, Flag(), "Skip exhausts it.")
      .Key("counters", &CardDef::counters, CountersType(),
           "Numbers that each copy keeps, read as `card.counter.NAME`.")
      .Key("triggers", &CardDef::triggers, TriggersType(Scope::Where::kCardTrigger),
           "What each copy does by itself.")
      .Key("forbids", &CardDef::forbids, FilterType(Scope::Where::kCard),
           "Other cards that cannot be played while this is in the hand.")
      .Key("rules_text", &CardDef::rules_text, Text(),
           "Replaces the text made from what it does. `{var.NAME}` and `{card.counter.NAME}` are "
           "filled in.")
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
  const Type<CardDef> keys = CardKeys("upgrade",
                                      "The keys of a card that its upgrade replaces; `numbers` and "
                                      "`counters` merge key by key. The result is `ID+`.");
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
    const Node plus =
        Node::Text((name != nullptr ? *name : card.id).verbatim() + "+", card.id.mark());
    card.inherited = WithoutKey(card.body, "upgrade");
    card.body = Overlay(Overlay(card.inherited, Node::Map({{"name", plus}})), changes);
    for (const char* key : {"numbers", "counters"}) {
      const Node* before = card.inherited.Find(key);
      const MapEntry* after = changes.FindEntry(key);
      if (before == nullptr || after == nullptr || !before->IsMap() || !after->value.IsMap())
        continue;
      card.body = Overlay(card.body, Node::Map({{after->key, Overlay(*before, after->value)}}));
    }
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

struct ItemKeys : CardDef {
  std::optional<int> price;
};

Type<ItemKeys> ItemType() {
  Record<CardDef> card = CardKeys("item", "");
  for (const char* key :
       {"exhaust", "retain", "innate", "fleeting", "unplayable", "forbids", "specialization"})
    card.Without(key);
  const Type<ItemKeys> item =
      Record<ItemKeys>("item",
                       "Written like a card, carried between fights, and gone once used. One with "
                       "`triggers` works by itself.")
          .Include([](ItemKeys& keys) -> CardDef& { return keys; }, card)
          .Key("price", &ItemKeys::price, Integer(0), "Gold in a shop.")
          .Default("by rarity");
  Shape shape = *item.shape;
  for (KeyShape& key : shape.keys) key.required = false;
  // Without `effects` it cannot be used by hand, and without `ticks` it is an instant.
  return {
      Share(std::move(shape)), [read = item.read](const Node& node, ItemKeys& out, Reader& reader) {
        if (!node.IsMap()) return read(node, out, reader);
        const bool by_itself = node.Find("effects") == nullptr && node.Find("triggers") != nullptr;
        std::vector<MapEntry> defaults = {{"ticks", Node::Plain("0", node.mark())}};
        if (by_itself) defaults.emplace_back("effects", Node::List({}, node.mark()));
        const bool sound =
            read(Overlay(Node::Map(std::move(defaults)), node).PlacedAt(node.mark()), out, reader);
        out.unplayable = by_itself;
        return sound;
      }};
}

bool ReadItem(const Type<ItemKeys>& type, const Node& node, ItemId id, Reader& reader) {
  Content& content = reader.game().content;
  ItemDef& item = content.items[id];
  ItemKeys keys;
  static_cast<Entry&>(keys) = static_cast<const Entry&>(item);
  const bool sound = type.read(node, keys, reader);
  if (content.cards.size() >= kMaxEntries) {
    return reader.Error(node,
                        fmt::format("too many cards and items: the limit is {}", kMaxEntries));
  }
  static_cast<Entry&>(item) = static_cast<const Entry&>(keys);
  item.price = keys.price;
  keys.item = id;
  item.card = content.cards.AddUnlisted(std::move(static_cast<CardDef&>(keys)));
  return sound;
}

}  // namespace

Section ItemsSection() {
  const Type<ItemKeys> type = ItemType();
  Section section = TableSection("items", Record<ItemDef>("item", ""),
                                 [](Game& game) -> auto& { return game.content.items; });
  section.shape = type.shape;
  section.read = [type](const Node& node, std::size_t position, Reader& reader) {
    return ReadItem(type, node, ItemId::At(position), reader);
  };
  return section;
}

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
