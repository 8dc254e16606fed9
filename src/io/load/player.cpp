#include "io/load/player.hpp"

#include "io/load/combat_sections.hpp"
#include "io/load/formulas.hpp"
#include "io/load/variables.hpp"
#include "io/load/words.hpp"
#include "io/run/run_sections.hpp"

namespace tickclash::io {
namespace {

struct DeckCard {
  CardId card;
  std::vector<std::pair<CounterId, int>> gained;
  std::vector<std::pair<Trait, bool>> traits;
};

Type<PlayerSetup> DeckType() {
  const auto card =
      Record<DeckCard>("card of a deck",
                       "A card by its id, with what it carries from earlier fights.")
          .Key("id", &DeckCard::card, Ref<CardDef>("card"), "`ID+` is an upgraded one.")
          .Required()
          .Shorthand()
          .Key("gained", &DeckCard::gained, MapOf(Ref<Counter>("counter"), Integer(-kMaxValue)),
               "What has been added to its counters.")
          .Key("traits", &DeckCard::traits, MapOf(Vocabulary<Trait>("trait"), Flag()),
               "Traits given (`true`) or taken.");
  const Type<std::vector<DeckCard>> list = ListOf(card, 0, kMaxDeck);
  return {list.shape, [read = list.read](const Node& node, PlayerSetup& player, Reader& reader) {
            std::vector<DeckCard> cards;
            const bool sound = read(node, cards, reader);
            for (const DeckCard& each : cards) {
              const auto place = static_cast<int>(player.deck.size());
              player.deck.push_back(each.card);
              for (const auto& [counter, amount] : each.gained) {
                player.marks.push_back({.place = place, .counter = counter, .amount = amount});
              }
              for (const auto& [trait, has] : each.traits) {
                CardMark& mark = player.marks.emplace_back(CardMark{.place = place});
                (has ? mark.given : mark.taken) = Bit(trait);
              }
            }
            return sound;
          }};
}

Record<TriggerCount> TriggerCountRecord() {
  return Record<TriggerCount>(
             "trigger count",
             "How often a trigger with `lasts: run` would have run in earlier fights.")
      .Key("status", &TriggerCount::status, Ref<StatusDef>("status"), "Whose trigger it is.")
      .Required()
      .Key("trigger", &TriggerCount::trigger,
           Convert<int>(Integer(1, kMaxListLength), [](int number) { return number - 1; }),
           "Which of its triggers, counted from 1.")
      .Default("1")
      .Key("count", &TriggerCount::count, Integer(0), "How often.");
}

Type<Variable> RunVariableType() {
  const Type<std::string> word = Word("run variable name");
  return {word.shape, [word](const Node& node, Variable& out, Reader& reader) {
            std::string name;
            if (!word.read(node, name, reader)) return false;
            ExpressionError error;
            const std::optional<Variable> found =
                FindVariable("run." + name, {Scope::Where::kCard}, reader, &error);
            if (!found)
              return !error.message.empty() && reader.Error(node, error.message, error.remedy);
            out = *found;
            return true;
          }};
}

}  // namespace

Record<PlayerSetup> PlayerRecord() {
  return Record<PlayerSetup>("player", "A scenario's player, who has only what is written here.")
      .Key("name", &PlayerSetup::name, Text(), "What the player is called.")
      .Include(&PlayerSetup::traits, TraitKeys(Role::kPlayer))
      .Key(
          "relics", [](PlayerSetup& player) -> auto& { return player.traits.statuses; },
          RelicStatusesType(), "What these relics give in a fight is added to `statuses`.")
      .Key("deck", kWhole, DeckType(), "The cards.")
      .Key("items", &PlayerSetup::items, OneOrMore(Ref<ItemDef>("item"), 0, kMaxItems),
           "The items carried.")
      .Key("pool", &PlayerSetup::pool, ListOf(Ref<CardDef>("card")),
           "The cards that could be offered.")
      .Default("every common, uncommon and rare card")
      .Key("trigger_counts", &PlayerSetup::trigger_counts,
           ListOf(TriggerCountRecord(), 0, kMaxPlayerStatuses),
           "Counts that earlier fights have left.")
      .Key("run", &PlayerSetup::run_values, MapOf(RunVariableType(), Integer(-kMaxValue)),
           "What each `run.NAME` reads, by NAME.")
      .Default("0 for each");
}

}  // namespace tickclash::io
