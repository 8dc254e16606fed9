#include "lab/learn/loadout.hpp"

#include <algorithm>

#include "bots/appraisal.hpp"
#include "run/build.hpp"
#include "run/queries.hpp"
#include "run/run_manager.hpp"

namespace tickclash::lab {

Loadout Loadout::Of(const RunState& run) {
  return {{run.setup.build, run.setup.difficulty, *run.room.battle, run.act, run.hp, run.max_hp,
           run.level, run.gained_stats},
          run.deck,
          run.relics,
          run.items,
          run.blessings,
          run.roster,
          run.marks};
}

RunState Loadout::Restore(const Game& game) const {
  RunState run = RunManager(game, {facts.build, kDefaultSeed, facts.difficulty}).state();
  run.map = {};
  run.room = {.kind = RoomKind::kFight, .stage = Stage::kMuster, .battle = facts.battle};
  run.act = facts.act;
  run.hp = facts.hp;
  run.max_hp = facts.max_hp;
  run.level = facts.level;
  run.gained_stats = facts.gained_stats;
  run.deck = deck;
  run.relics = relics;
  run.items = items;
  run.blessings = blessings;
  run.roster = roster;
  run.marks = marks;
  return run;
}

std::vector<Thing> AllThings(const Game& game) {
  std::vector<Thing> things;
  for (const CardId card : game.content.cards.ids()) {
    if (!game.content.cards[card].upgrade_of) things.push_back({card});
  }
  for (const ItemDef& item : game.content.items) things.push_back({item.card});
  for (const RelicId relic : game.run.relics.ids()) things.push_back({.relic = relic});
  return things;
}

const Entry& EntryOf(const Game& game, Thing thing) {
  if (thing.relic) return game.run.relics[thing.relic];
  const CardDef& card = game.content.cards[thing.card];
  if (card.item) return game.content.items[card.item];
  return card;
}

std::string SubjectOf(const Game& game, Thing thing) {
  return thing.relic ? "relic " + EntryOf(game, thing).id
                     : bots::SubjectOf(game.content, thing.card);
}

bool IsLoot(const Game& game, Thing thing) {
  if (thing.relic) return game.run.relics[thing.relic].rarity >= RelicRarity::kCommon;
  const CardDef& card = game.content.cards[thing.card];
  return card.rarity >= Rarity::kCommon && !IsAffliction(card.action.type);
}

bool Suits(const Game& game, Thing thing, Build build) {
  if (thing.relic) return CanBeFound(game, thing.relic, build);
  const CardDef& card = game.content.cards[thing.card];
  return card.item || card.rarity < Rarity::kCommon || IsAffliction(card.action.type) ||
         CanBeOffered(game, thing.card, build);
}

void Give(const Game& game, RunState& run, Thing thing) {
  if (thing.relic) {
    if (!HasRelic(run, thing.relic)) run.relics.push_back(thing.relic);
  } else if (const ItemId item = game.content.cards[thing.card].item) {
    if (run.items.size() < kMaxItems) run.items.push_back(item);
  } else if (run.deck.size() < kMaxDeck) {
    run.deck.push_back(thing.card);
  }
}

void RemoveCardAt(RunState& run, int place) {
  run.deck.erase(run.deck.begin() + place);
  std::erase_if(run.marks, [&](const CardMark& mark) { return mark.place == place; });
  for (CardMark& mark : run.marks) mark.place -= mark.place > place ? 1 : 0;
}

void TakeAway(const Game& game, RunState& run, Thing thing) {
  std::erase(run.relics, thing.relic);
  if (!thing.card) return;
  std::erase(run.items, game.content.cards[thing.card].item);
  for (int place = static_cast<int>(run.deck.size()) - 1; place >= 0; --place) {
    const CardId held = run.deck[place];
    if (held == thing.card || game.content.cards[held].upgrade_of == thing.card)
      RemoveCardAt(run, place);
  }
}

}  // namespace tickclash::lab
