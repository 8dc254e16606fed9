#include "io/load/effect_checks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "combat/verbs.hpp"
#include "defs/game.hpp"
#include "io/declare/catalog.hpp"
#include "io/load/words.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

bool ListsKey(std::string_view keys, std::string_view key) {
  for (std::size_t at = keys.find(key); at != std::string_view::npos; at = keys.find(key, at + 1)) {
    const std::size_t end = at + key.size();
    if ((at == 0 || keys[at - 1] == ' ') && (end == keys.size() || keys[end] == ' ')) return true;
  }
  return false;
}

constexpr std::string_view kSelectorKeys = "from only among pick optional";

bool Takes(const VerbDef& verb, std::string_view key) {
  return ListsKey(verb.keys.required, key) || ListsKey(verb.keys.optional, key) ||
         (verb.own_key && verb.own_key->name == key) ||
         (verb.PicksCards() && ListsKey(kSelectorKeys, key)) ||
         (verb.object == Object::kCardsBy && key == "cards");
}

std::vector<std::string> VerbsTaking(std::string_view key) {
  std::vector<std::string> verbs;
  for (const VerbDef& verb : Verbs()) {
    if (Takes(verb, key)) verbs.emplace_back(verb.name);
  }
  return verbs;
}

/// Sets the verb of an effect that is written without `action`.
bool SettleForm(Effect& effect, const Node& node, Reader& reader) {
  const MapEntry* found = node.FindEntry("action");
  for (const VerbDef& verb : Verbs()) {
    const MapEntry* entry = verb.object == Object::kEffects ? node.FindEntry(verb.name) : nullptr;
    if (entry == nullptr) continue;
    if (found != nullptr) {
      return reader.Error(entry->key,
                          fmt::format("an effect has {} or {}, not both", Describe(found->key),
                                      Describe(entry->key)),
                          "begin each effect with its own '- '");
    }
    found = entry;
    effect.verb = *verb.verb;
  }
  return found != nullptr ||
         reader.Error(node, "this effect needs 'action'",
                      "add 'action', or one of effects, choose, let, use and run");
}

void CheckExtraKeys(const Effect& effect, const Node& node, Reader& reader) {
  const VerbDef& verb = DefOf(effect.verb);
  for (const std::string& key : Split(verb.keys.required, ' ')) {
    if (key.empty() || node.Find(key) != nullptr) continue;
    reader.Error(node.At("action"), fmt::format("the action '{}' needs '{}'", verb.name, key),
                 fmt::format("add '{}: ID' to this effect", key));
  }
  for (const MapEntry& entry : node.entries()) {
    const std::string key = Fold(entry.key.text());
    if (ListsKey("action value target condition", key) || Takes(verb, key)) continue;
    if (const std::vector<std::string> verbs = VerbsTaking(key); !verbs.empty()) {
      reader.Warning(entry.key,
                     fmt::format("'{}' has no effect on the action '{}'", key, verb.name),
                     "remove it; it belongs to " + Join(verbs, ", "));
    }
  }
  if (verb.object == Object::kEffects && effect.verb != Verb::kUse) {
    WarnOfIdleKeys(node, {"value", "min", "max"}, fmt::format("beside '{}'", verb.name), reader);
  }
  if (effect.condition.IsAlways() && !effect.chance) {
    WarnOfIdleKeys(node, {"else"}, "without a 'condition' or a 'chance'", reader);
  }
}

void CheckAim(const Effect& effect, const Node& node, Reader& reader) {
  const bool friendly = effect.aim == Aim::kSelf || effect.aim == Aim::kAlly ||
                        effect.aim == Aim::kAllAllies || effect.aim == Aim::kOtherAllies;
  if (effect.verb == Verb::kDamage && friendly) {
    const bool written = node.Find("target") != nullptr;
    reader.Error(node.At(written ? "target" : "action"),
                 fmt::format("'damage' cannot be aimed at '{}'{}", NameOf(effect.aim),
                             written ? "" : ", which is the default target"),
                 "write 'target: enemy', or use 'lose_hp' to take a friend's health");
  }
  if (effect.verb == Verb::kHeal && IsEnemyAim(effect.aim)) {
    reader.Error(node.At("target"),
                 fmt::format("'heal' cannot be aimed at '{}'", NameOf(effect.aim)),
                 "aim it at self, ally, all_allies or minions");
  }
}

void CheckCount(const Expression& count, const Node& node, std::string_view key, Reader& reader) {
  if (!count.IsConstant()) return;
  if (!count.constant.IsWhole()) {
    reader.Error(node.At(key), fmt::format("'{}' must be a whole number, not a fraction", key),
                 "round it");
  } else if (count.constant < kOne) {
    reader.Error(node.At(key), fmt::format("'{}' must be at least 1", key),
                 key == "hits" ? "remove it for a single hit" : "raise it, or remove it");
  } else if (count.constant.Floor() > kMaxRepeats && key == "repeat") {
    reader.Warning(node.At(key), fmt::format("'{}' stops at {}", key, kMaxRepeats), "lower it");
  }
}

void CheckValue(const Effect& effect, const Node& node, Reader& reader) {
  CheckCount(effect.hits, node, "hits", reader);
  if (effect.flow.repeat) CheckCount(*effect.flow.repeat, node, "repeat", reader);
  if (effect.after) CheckCount(*effect.after, node, "after", reader);
  if (effect.among) CheckCount(*effect.among, node, "among", reader);
  if (effect.cards) CheckCount(*effect.cards, node, "cards", reader);
  if (effect.chance == Decimal{}) {
    reader.Warning(node.At("chance"), "with a chance of 0 this effect never happens",
                   "raise the chance, or remove the effect");
  }
  if (!effect.value.IsConstant() || effect.min) return;
  const int value = effect.value.constant.Floor();
  const Values values = DefOf(effect.verb).values;
  if (values != Values::kAny && (value == 0 || (value < 0 && values == Values::kPositive))) {
    reader.Warning(node.At("value"), "a value below 1 has no effect",
                   "raise the value, or remove the effect");
  } else if (!effect.value.constant.IsWhole()) {
    reader.Warning(node.At("value"), fmt::format("values are floored, so this counts as {}", value),
                   "write a whole number");
  }
  const int limit = reader.game().content.rules.delay_limit;
  if (effect.verb == Verb::kDelay && value > limit && limit > 0 &&
      reader.catalog().PackOf(node) >=
          reader.catalog().PackOf(reader.catalog().settings.at("rules").At("delay_limit"))) {
    reader.Warning(node.At("value"),
                   fmt::format("a delay stops at {} ticks, by 'rules.delay_limit'", limit),
                   "lower it, or use 'freeze' or 'set_ticks', which have no limit");
  }
}

void LinkDamageType(Effect& effect, const Node& node, Reader& reader) {
  if (effect.verb != Verb::kDamage) return;
  const Table<DamageType>& types = reader.game().content.rules.damage_types;
  // Without `physical` the rules have an error of their own.
  if (!effect.damage_type) effect.damage_type = types.Find("physical");
  if (effect.damage_type.index < types.size() && types[effect.damage_type].magic) {
    WarnOfIdleKeys(node, {"penetration"}, "on magic damage, which passes armor anyway", reader);
  }
}

/// The status may not be read yet, so this asks its YAML.
void CheckDuration(Effect& effect, const Node& node, Reader& reader) {
  if (effect.verb != Verb::kApply || !effect.duration || !effect.status) return;
  const CatalogEntry& status = reader.catalog().Entries("status")[effect.status.index];
  if (status.broken || status.body.Find("duration") != nullptr) return;
  const Node& key = node.FindEntry("duration")->key;
  const std::string id = Quoted(status.id.text());
  if (reader.catalog().PackOf(key) >= status.pack) {
    reader.Error(key, fmt::format("the status {} is not timed, so 'apply' takes no 'duration'", id),
                 "remove it here, or give the status a 'duration' of its own");
    return;
  }
  effect.duration.reset();
  effect.duration_formula.reset();
  reader.Warning(status.id,
                 fmt::format("{} replaces a timed status, so the durations that earlier packs "
                             "give it have no effect",
                             id),
                 "give it a 'duration', or another id");
}

void CheckWhoMayPick(const Effect& effect, const Node& node, Scope::Where where, Reader& reader) {
  using Where = Scope::Where;
  const bool on_card =
      where == Where::kCard || where == Where::kCardTrigger || where == Where::kKeyword;
  if ((effect.pick == Pick::kChosen && where != Where::kCard) ||
      (effect.pick == Pick::kThis && !on_card)) {
    reader.Error(node.At("pick"), fmt::format("only a card can pick '{}'", NameOf(effect.pick)),
                 effect.pick == Pick::kChosen ? "pick asked, random, oldest, newest or all"
                                              : "pick event, asked, random, oldest, newest or all");
  } else if (effect.pick == Pick::kEvent && (where == Where::kCard || where == Where::kActor)) {
    reader.Error(node.At("pick"), "only a trigger can pick 'event'", "on a card, pick 'this'");
  } else if (effect.pick == Pick::kChosen && effect.from != Zone::kHand) {
    reader.Error(node.At("pick"), "a 'chosen' card is one in the hand", "pick 'asked'");
  }
}

void CheckCreation(Effect& effect, const Node& node, Reader& reader) {
  if (effect.card) {
    WarnOfIdleKeys(node, {"from", "only", "among", "pick", "optional"}, "beside 'card'", reader);
    effect.pick = Pick::kRandom;
    effect.from = Zone::kHand;
  } else if (effect.from != Zone::kPool) {
    reader.Error(node.At("action"), "the action 'create_card' needs 'card'",
                 "add 'card: ID' to this effect, or 'from: pool'");
  }
}

void CheckSelector(Effect& effect, const Node& node, Scope::Where where, Reader& reader) {
  const VerbDef& verb = DefOf(effect.verb);
  if (!verb.PicksCards()) {
    effect.pick = Pick::kRandom;
    effect.from = Zone::kHand;
    return;
  }
  if (effect.verb == Verb::kCreateCard) CheckCreation(effect, node, reader);
  if (effect.counter && node.Find("pick") == nullptr && Takes(verb, "counter"))
    effect.pick = Pick::kThis;
  CheckWhoMayPick(effect, node, where, reader);
  if (IsReference(effect.pick)) {
    WarnOfIdleKeys(node, {"from", "among", "cards"},
                   fmt::format("with 'pick: {}'", NameOf(effect.pick)), reader);
    effect.from = Zone::kHand;
  }
  if (effect.pick != Pick::kAsked)
    WarnOfIdleKeys(node, {"optional"}, "without 'pick: asked'", reader);
  if (node.Find("only") != nullptr) {
    WarnOfIdleKeys(node.At("only"), {"damage_type", "status", "kind"}, "on which cards are picked",
                   reader);
    effect.only.damage_type = {};
  }
  const bool changes_in_place = !Takes(verb, "pile") && effect.verb != Verb::kPlayCard &&
                                effect.verb != Verb::kDiscard && effect.verb != Verb::kExhaust;
  if (effect.from == Zone::kPool && changes_in_place) {
    reader.Warning(node.At("from"), fmt::format("'{}' changes no card of the pool", verb.name),
                   "create the card first, and then write 'pick: same'");
  }
  if (effect.pick == Pick::kChosen && verb.object == Object::kCards && !verb.own_key &&
      (!effect.value.IsConstant() || effect.value.constant.Floor() > 1)) {
    reader.Warning(node.At("value"), "only one card is ever 'chosen'",
                   "for several, write 'pick: asked'");
  }
}

void CheckLasting(const Effect& effect, const Node& node, Reader& reader) {
  const VerbDef& verb = DefOf(effect.verb);
  if (!Takes(verb, "lasts")) return;
  const bool is_cost = !Takes(verb, "counter") && !Takes(verb, "trait");
  if (effect.lasts == (is_cost ? Lasting::kRun : Lasting::kUntilPlayed)) {
    reader.Error(
        node.At("lasts"), fmt::format("'{}' cannot last '{}'", verb.name, NameOf(effect.lasts)),
        is_cost ? "for the run, keep a counter and read it in 'ticks'" : "write 'fight' or 'run'");
  }
}

/// `after` and `repeat` are a group's keys, so any other effect with them is put into one.
void WrapInGroup(Effect& effect) {
  if (effect.verb == Verb::kGroup || (!effect.after && !effect.flow.repeat)) return;
  Effect group{.verb = Verb::kGroup, .place = effect.place};
  group.after = std::exchange(effect.after, {});
  group.flow.repeat = std::exchange(effect.flow.repeat, {});
  if (!group.after) group.flow.as = std::exchange(effect.flow.as, {});
  group.flow.effects.push_back(std::move(effect));
  effect = std::move(group);
}

void CheckLater(const Effect& group, const Node& node, Reader& reader) {
  if (!group.after) return;
  bool chooses = false;
  ForEachWritten(group.flow.effects,
                 [&](const Effect& inner) { chooses |= inner.pick == Pick::kChosen; });
  if (chooses)
    reader.Error(node.At("after"), "a later effect cannot pick 'chosen'", "pick 'asked'");
}

}  // namespace

std::string TakersOf(std::string_view key) {
  if (ListsKey(kSelectorKeys, key) && key != "only") return "actions on cards";
  std::vector<std::string> verbs = VerbsTaking(key);
  if (key != "only") return "`" + Join(verbs, "`, `") + "`";
  std::erase_if(verbs, [](const std::string& name) { return DefOf(*FindVerb(name)).PicksCards(); });
  return "actions on cards" + (verbs.empty() ? "" : ", and `" + Join(verbs, "`, `") + "`");
}

void SettleEffect(Effect& effect, const Node& node, Scope::Where where, Reader& reader) {
  effect.place = node.place();
  if (!SettleForm(effect, node, reader)) return;
  CheckExtraKeys(effect, node, reader);
  CheckAim(effect, node, reader);
  CheckValue(effect, node, reader);
  LinkDamageType(effect, node, reader);
  CheckDuration(effect, node, reader);
  CheckSelector(effect, node, where, reader);
  CheckLasting(effect, node, reader);
  WrapInGroup(effect);
  CheckLater(effect, node, reader);
}

}  // namespace tickclash::io
