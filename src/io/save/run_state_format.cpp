#include "io/save/run_state_format.hpp"

#include "defs/run/vocabulary.hpp"
#include "io/save/script_format.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io::save {
namespace {

void AsStage(Archive& archive, Stage& stage) {
  constexpr std::array<std::string_view, 6> kWords = {"done",   "open",  "told",
                                                      "muster", "fight", "spoils"};
  AsWordOf(archive, stage, kWords);
}

void AsRolls(Archive& archive, std::array<int, kRunStreamCount>& rolls) {
  constexpr std::array<std::string_view, kRunStreamCount> kStreams = {
      "map",  "encounters", "fights",  "gold",    "cards", "relics",
      "shop", "events",     "chances", "effects", "arena", "items"};
  for (std::size_t at = 0; at < rolls.size(); ++at)
    archive.Optional(kStreams[at], rolls[at], AsNumber());
}

void AsGainedStats(Archive& archive, Stats& stats) {
  for (const Keyword<Stat>& stat : Keywords<Stat>()) {
    archive.Optional(stat.name, stats[stat.value], AsNumber(-kMaxValue));
  }
}

void AsTraits(Archive& archive, TraitSet& set) {
  std::vector<Trait> traits;
  for (const Keyword<Trait>& trait : Keywords<Trait>()) {
    if ((set & Bit(trait.value)) != 0) traits.push_back(trait.value);
  }
  archive.List(traits, AsKeyword<Trait>);
  for (const Trait trait : traits) set |= Bit(trait);
}

void AsMapNode(Archive& archive, MapNode& node) {
  archive.Key("room", node.kind, AsKeyword<RoomKind>);
  archive.Key("column", node.column, AsNumber(0, kMaxMapWidth - 1));
  archive.Key("level", node.level, AsNumber(1));
  archive.Optional("over_levelled", node.over_levelled, AsFlag);
  archive.Optional("next", node.next, AsList(AsNumber()));
}

void AsWager(Archive& archive, Wager& wager) {
  archive.Key("bot", wager.bot, AsNumber());
  archive.Key("stake", wager.stake, AsNumber());
  archive.Key("winnings", wager.winnings, AsNumber());
}

/// The position of the item with that name, or -1.
template <class Item>
void AsNameIn(Archive& archive, int& position, const std::vector<Item>& items,
              std::string Item::* name, std::string_view noun) {
  std::string written = archive.reading() ? "" : items[position].*name;
  archive.Text(written);
  const auto found = std::find_if(items.begin(), items.end(),
                                  [&](const Item& item) { return item.*name == written; });
  position = found == items.end() ? -1 : static_cast<int>(found - items.begin());
  if (position < 0) archive.Missing(noun, written);
}

/// The codec of every part of a run that names content.
class ContentCodec {
 public:
  explicit ContentCodec(const Game& game) : game_(game) {}

  void operator()(Archive& archive, CardId& id) const {
    AsId(game_.content.cards, "card")(archive, id);
  }
  void operator()(Archive& archive, RelicId& id) const {
    AsId(game_.run.relics, "relic")(archive, id);
  }
  void operator()(Archive& archive, EncounterId& id) const {
    AsId(game_.content.encounters, "encounter")(archive, id);
  }
  void operator()(Archive& archive, ActorDefId& id) const {
    AsId(game_.content.actors, "actor")(archive, id);
  }

  void operator()(Archive& archive, ItemId& id) const {
    AsId(game_.content.items, "item")(archive, id);
  }
  void operator()(Archive& archive, const RunEffect*& effect) const {
    AsRunEffect(archive, game_, effect);
  }
  void operator()(Archive& archive, RunScript& script) const { AsScript(archive, game_, script); }

  void operator()(Archive& archive, CardMark& mark) const {
    archive.Key("place", mark.place, AsNumber(0, kMaxDeck - 1));
    archive.Optional("given", mark.given, AsTraits);
    archive.Optional("taken", mark.taken, AsTraits);
    archive.Optional("counter", mark.counter, AsId(game_.content.counters, "counter"));
    archive.Optional("amount", mark.amount, AsNumber(-kMaxValue));
  }

  void operator()(Archive& archive, TriggerCount& count) const {
    archive.Key("status", count.status, AsId(game_.content.statuses, "status"));
    archive.Key("trigger", count.trigger, AsNumber(0, UINT16_MAX));
    archive.Key("count", count.count, AsNumber());
  }

  void operator()(Archive& archive, RunTriggerCount& count) const {
    archive.Optional("relic", count.relic, *this);
    archive.Key("trigger", count.trigger, AsNumber());
    archive.Key("count", count.count, AsNumber());
  }

  void operator()(Archive& archive, OpenChoice& choice) const {
    archive.Key("effect", choice.effect, *this);
    archive.Optional("rest", choice.rest, *this);
    archive.Optional("left_out", choice.left_out, AsList(AsNumber()));
  }

  void operator()(Archive& archive, Build& build) const {
    archive.Key("class", build.primary, AsId(game_.run.classes, "class"));
    archive.Key("specialization", build.specialization,
                AsId(game_.run.specializations, "specialization"));
    archive.Key("secondary", build.secondary, AsId(game_.run.classes, "class"));
    if (!build.primary || !build.specialization) return;
    const SpecializationDef& specialization = game_.run.specializations[build.specialization];
    if (specialization.class_id == build.primary) return;
    archive.Missing(game_.run.classes[build.primary].id + " specialization", specialization.id);
  }

  void operator()(Archive& archive, Companion& companion) const {
    archive.Key("id", companion.actor, *this);
    archive.Key("hp", companion.hp, AsNumber());
    archive.Key("max_hp", companion.max_hp, AsNumber(1));
    archive.Optional("deployed", companion.deployed, AsFlag);
  }

  void operator()(Archive& archive, Blessing& blessing) const {
    archive.Key("status", blessing.status, AsId(game_.content.statuses, "status"));
    archive.Key("stacks", blessing.stacks, AsNumber(1));
    archive.Optional("fights", blessing.fights, AsNumber());
  }

  void operator()(Archive& archive, ActMap& map) const {
    archive.Key("boss", map.boss, *this);
    archive.Key("width", map.width, AsNumber(1, kMaxMapWidth));
    archive.Key("floors", map.floors, AsList(AsList(AsMapNode)));
  }

  void operator()(Archive& archive, Offer& offer) const {
    archive.Optional("cards", offer.cards, AsList(*this));
    archive.Optional("relics", offer.relics, AsList(*this));
    archive.Optional("items", offer.items, AsList(*this));
    archive.Optional("left", offer.left, AsNumber(1), 1);
    archive.Optional("required", offer.required, AsFlag);
    archive.Optional("consolation", offer.consolation, AsFlag);
    archive.Optional("rest", offer.rest, *this);
  }

  void operator()(Archive& archive, DeckPick& pick) const {
    archive.Key("action", pick.verb, AsKeyword<RunVerb>);
    archive.Key("left", pick.left, AsNumber(1));
    archive.Optional("card", pick.filter.card, *this);
    archive.Optional("rarity", pick.filter.rarity, AsPresent(AsKeyword<Rarity>));
    archive.Optional("type", pick.filter.type, AsPresent(AsKeyword<ActionType>));
    archive.Optional("tag", pick.filter.tag, AsId(game_.content.tags, "tag"));
    archive.Optional("effect", pick.effect, *this);
    archive.Optional("amount", pick.amount, AsNumber(-kMaxValue));
    archive.Optional("barred", pick.barred, AsList(AsNumber(0, kMaxDeck - 1)));
    archive.Optional("rest", pick.rest, *this);
  }

  void operator()(Archive& archive, Ware& ware) const {
    archive.Optional("card", ware.card, *this);
    archive.Optional("relic", ware.relic, *this);
    archive.Optional("companion", ware.companion, *this);
    archive.Optional("item", ware.item, *this);
    archive.Key("price", ware.list_price, AsNumber());
    archive.Optional("on_sale", ware.on_sale, AsFlag);
    archive.Optional("sold", ware.sold, AsFlag);
  }

  void operator()(Archive& archive, Battle& battle) const {
    archive.Key("encounter", battle.encounter, *this);
    archive.Key("level", battle.level, AsNumber(1));
    archive.Key("rewards", battle.rewards, AsKeyword<RewardKind>);
  }

  void operator()(Archive& archive, arena::Tampering& tampering) const {
    archive.Key("bot", tampering.bot, AsNumber());
    archive.Key("tamper", tampering.tamper, [this](Archive& value, int& tamper) {
      AsNameIn(value, tamper, game_.arena.wager.tampers, &arena::TamperDef::name, "Arena tamper");
    });
  }

  void operator()(Archive& archive, RunChronicle& chronicle) const {
    archive.Optional("health", chronicle.health, AsHealth);
    archive.Optional("cards", chronicle.cards, AsList([this](Archive& item, CardAtWork& card) {
                       item.Key("card", card.card, AsId(game_.content.cards, ""));
                       AsCardWork(item, card.work);
                     }));
    std::erase_if(chronicle.cards, [](const CardAtWork& card) { return !card.card; });
    archive.Optional("relics", chronicle.relics, AsPastIds(game_.run.relics));
    archive.Optional("items", chronicle.items, AsPastIds(game_.content.items));
    archive.Optional("enemies", chronicle.enemies, AsPastIds(game_.content.actors));
  }

  void operator()(Archive& archive, arena::Bout& bout) const {
    archive.Key("bots", bout.lineup, AsList([this](Archive& item, int& bot) {
                  AsNameIn(item, bot, game_.arena.bots, &arena::BotDef::name, "Arena bot");
                }));
    archive.Key("seed", bout.seed, AsCount);
    archive.Optional("tampering", bout.tampering, AsPresent(*this));
  }

  void operator()(Archive& archive, Room& room) const {
    const std::size_t missed = archive.reading() ? archive.findings().missing.size() : 0;
    archive.Key("kind", room.kind, AsKeyword<RoomKind>);
    archive.Key("stage", room.stage, AsStage);
    archive.Optional("rolls", room.rolls, AsRolls);
    archive.Optional("event", room.event, AsId(game_.run.events, "event"));
    const auto as_page = [&](Archive& value, int& page) {
      if (room.event)
        AsNameIn(value, page, game_.run.events[room.event].pages, &EventPage::id, "page");
    };
    archive.Optional("page", room.page, as_page, kNoPage);
    archive.Optional("choices_made", room.choices_made, AsNumber());
    archive.Optional("story", room.story, AsText);
    archive.Optional("battle", room.battle, AsPresent(*this));
    archive.Optional("gold_found", room.gold_found, AsNumber());
    archive.Optional("xp_found", room.xp_found, AsNumber());
    archive.Optional("wares", room.wares, AsList(*this));
    archive.Optional("removal_used", room.removal_used, AsFlag);
    archive.Optional("bout", room.bout, *this);
    archive.Optional("wager", room.wager, AsPresent(AsWager));
    archive.Optional("fled", room.fled, AsFlag);
    archive.Optional("answers", room.answers, AsNumber());
    archive.Optional("left_out", room.left_out, AsList(AsNumber()));
    // What was in a room that the player has left is no reason to refuse the save.
    if (archive.reading() && room.stage == Stage::kDone &&
        archive.findings().missing.size() > missed) {
      archive.findings().missing.resize(missed);
      room = {.kind = room.kind, .rolls = room.rolls};
    }
  }

 private:
  const Game& game_;
};

void AsFlags(Archive& archive, const Table<RunFlag>& names, std::vector<int>& values) {
  using Counter = std::pair<std::string, int>;
  std::vector<Counter> set;
  for (std::size_t at = 0; at < values.size(); ++at) {
    if (values[at] != 0) set.emplace_back(names[RunFlagId::At(at)].id, values[at]);
  }
  archive.Optional("flags", set, AsList([&](Archive& item, Counter& counter) {
                     item.Key("flag", counter.first, AsText);
                     item.Key("value", counter.second, AsNumber(-kMaxValue));
                   }));
  values.resize(names.size());
  for (const auto& [name, value] : set) {
    if (const RunFlagId flag = names.Find(name)) {
      values[flag.index] = value;
    } else {
      archive.Lose("It would forget " + Quoted(name) + ".");
    }
  }
}

}  // namespace

void AsRunState(Archive& archive, const Game& game, RunState& run) {
  const ContentCodec content(game);
  archive.Key("build", run.setup.build, content);
  archive.Key("seed", run.setup.seed, AsCount);
  archive.Key("difficulty", run.setup.difficulty, AsNumber(1));
  archive.Optional("locked", run.setup.locked, AsPastIds(game.run.unlocks));
  archive.Optional("custom_modifiers", run.setup.modifiers,
                   AsList(AsId(game.run.custom_modifiers, "custom modifier")));
  archive.Optional("daily", run.setup.daily, AsText);
  archive.Optional("chronicled", run.setup.chronicled, AsFlag);
  archive.Optional("assists", run.assists, AsAssists);
  archive.Optional("outcome", run.outcome, AsOutcome);
  archive.Optional("killer", run.killer, AsId(game.content.actors, ""));
  archive.Key("hp", run.hp, AsNumber());
  archive.Key("max_hp", run.max_hp, AsNumber(1));
  archive.Key("gold", run.gold, AsNumber());
  archive.Key("level", run.level, AsNumber(1, kMaxRunLevel));
  archive.Key("xp", run.xp, AsNumber());
  archive.Optional("gained_stats", run.gained_stats, AsGainedStats);
  archive.Key("deck", run.deck, AsList(content));
  archive.Key("relics", run.relics, AsList(content));
  archive.Optional("items", run.items, AsList(content));
  archive.Optional("marks", run.marks, AsList(content));
  archive.Optional("trigger_counts", run.trigger_counts, AsList(content));
  archive.Optional("run_trigger_counts", run.run_trigger_counts, AsList(content));
  archive.Optional("blessings", run.blessings, AsList(content));
  archive.Optional("roster", run.roster, AsList(content));
  AsFlags(archive, game.run.flags, run.flags);
  archive.Key("act", run.act, AsId(game.run.acts, "act"));
  archive.Key("path", run.path, AsList(AsNumber()));
  archive.Key("room", run.room, content);
  archive.Optional("picks", run.picks, AsList(content));
  archive.Optional("choices", run.choices, AsList(content));
  archive.Optional("offers", run.offers, AsList(content));
  archive.Optional("encounters_met", run.encounters_met, AsPastIds(game.content.encounters));
  archive.Optional("events_met", run.events_met, AsPastIds(game.run.events));
  archive.Optional("cards_offered", run.cards_offered, AsPastIds(game.content.cards));
  archive.Optional("relics_offered", run.relics_offered, AsPastIds(game.run.relics));
  archive.Optional("chronicle", run.chronicle, content);
  archive.Key("tally", run.tally, AsTally);
  archive.Optional("arena_results", run.arena_results, AsLeaderboard);
  archive.Key("map", run.map, content);
}

}  // namespace tickclash::io::save
