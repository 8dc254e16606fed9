#include "io/load/actions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "defs/game.hpp"
#include "io/declare/catalog.hpp"
#include "io/load/words.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

bool ListsKey(std::string_view keys, std::string_view key) {
  const std::vector<std::string> words = Split(keys, ' ');
  return std::find(words.begin(), words.end(), key) != words.end();
}

/// The verbs that take an extra key, for messages and the reference.
std::vector<std::string> VerbsTaking(std::string_view key) {
  std::vector<std::string> verbs;
  for (const Keyword<Verb>& verb : Keywords<Verb>()) {
    const VerbKeys keys = ExtraKeys(verb.value);
    if (ListsKey(keys.required, key) || ListsKey(keys.optional, key)) verbs.emplace_back(verb.name);
  }
  return verbs;
}

void CheckExtraKeys(const Effect& effect, const Node& node, Reader& reader) {
  const VerbKeys keys = ExtraKeys(effect.verb);
  const std::string_view verb = NameOf(effect.verb);
  for (const std::string& key : Split(keys.required, ' ')) {
    if (key.empty() || node.Find(key) != nullptr) continue;
    reader.Error(node.At("action"), fmt::format("the action '{}' needs '{}'", verb, key),
                 fmt::format("add '{}: ID' to this effect", key));
  }
  for (const MapEntry& entry : node.entries()) {
    const std::string key = Fold(entry.key.text());
    if (key == "action" || key == "value" || key == "target" || ListsKey(keys.required, key) ||
        ListsKey(keys.optional, key)) {
      continue;
    }
    if (const std::vector<std::string> verbs = VerbsTaking(key); !verbs.empty()) {
      reader.Warning(entry.key, fmt::format("'{}' has no effect on the action '{}'", key, verb),
                     "remove it; it belongs to " + Join(verbs, ", "));
    }
  }
}

void CheckAim(const Effect& effect, const Node& node, Reader& reader) {
  const bool friendly =
      effect.aim == Aim::kSelf || effect.aim == Aim::kAlly || effect.aim == Aim::kAllAllies;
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

void CheckValue(const Effect& effect, const Node& node, Reader& reader) {
  if (effect.hits.IsConstant() && !effect.hits.constant.IsWhole()) {
    reader.Error(node.At("hits"), "'hits' must be a whole number, not a fraction", "round it");
  } else if (effect.hits.IsConstant() && effect.hits.constant < kOne) {
    reader.Error(node.At("hits"), "'hits' must be at least 1", "remove it for a single hit");
  }
  if (effect.chance == Decimal{}) {
    reader.Warning(node.At("chance"), "with a chance of 0 this effect never happens",
                   "raise the chance, or remove the effect");
  }
  if (!effect.value.IsConstant() || effect.min) return;
  const int value = effect.value.constant.Floor();
  if (value == 0 || (value < 0 && effect.verb != Verb::kApply)) {
    reader.Warning(node.At("value"), "a value below 1 has no effect",
                   "raise the value, or remove the effect");
  } else if (!effect.value.constant.IsWhole()) {
    reader.Warning(node.At("value"), fmt::format("values are floored, so this counts as {}", value),
                   "write a whole number");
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
  reader.Warning(status.id,
                 fmt::format("{} replaces a timed status, so the durations that earlier packs "
                             "give it have no effect",
                             id),
                 "give it a 'duration', or another id");
}

void CheckPick(Effect& effect, const Node& node, Scope::Where where, Reader& reader) {
  if (!ListsKey(ExtraKeys(effect.verb).optional, "pick")) effect.pick = Pick::kRandom;
  if (where != Scope::Where::kCard &&
      (effect.pick == Pick::kChosen || effect.pick == Pick::kThis)) {
    reader.Error(node.At("pick"), fmt::format("only a card can pick '{}'", NameOf(effect.pick)),
                 "pick random, oldest, newest or all");
  }
  if (effect.only.damage_type) {
    WarnOfIdleKeys(node.At("only"), {"damage_type"}, "on which cards are picked", reader);
  }
}

/// Declares a key that only some verbs take, and says which in its help.
template <class Member, class Item>
Record<Effect>& ExtraKey(Record<Effect>& record, const std::string& key, Member member, Item item,
                         std::string_view help) {
  return record.Key(key, member, std::move(item),
                    fmt::format("For `{}`: {}", Join(VerbsTaking(key), "`, `"), help));
}

void DeclareExtraKeys(Record<Effect>& effect, const Type<Expression>& expression) {
  ExtraKey(effect, "type", &Effect::damage_type, Ref<DamageType>("damage type"),
           "an entry of `rules.damage_types`.")
      .Default("physical");
  ExtraKey(effect, "hits", &Effect::hits, expression, "how many separate hits.");
  ExtraKey(effect, "penetration", &Effect::penetration, Percentage(),
           "the share of a hit that gets past an armor shield.");
  ExtraKey(effect, "status", &Effect::status, Ref<StatusDef>("status"), "which status.");
  ExtraKey(effect, "duration", &Effect::duration, Integer(0), "ticks that it lasts.")
      .Default("`rules.block_ticks`, or the status's");
  ExtraKey(effect, "actor", &Effect::actor, Ref<ActorDef>("actor"), "who appears.");
  ExtraKey(effect, "independent", &Effect::independent, Flag(), "it outlives its summoner.");
  ExtraKey(effect, "hp", &Effect::summon_hp, expression, "its health and maximum health.");
  ExtraKey(effect, "level", &Effect::summon_level, expression, "its level.");
  ExtraKey(effect, "distance", &Effect::summon_distance, expression, "where it appears.");
  ExtraKey(effect, "faction", &Effect::faction, FactionType(), "which faction.");
  ExtraKey(effect, "state", &Effect::state, Ref<StateName>("state name"), "which state.");
  ExtraKey(effect, "card", &Effect::card, Ref<CardDef>("card"), "which card.");
  ExtraKey(effect, "pile", &Effect::pile, Vocabulary<Pile>("pile"), "where the cards go.");
  ExtraKey(effect, "pick", &Effect::pick, Vocabulary<Pick>("pick"), "which cards.");
  ExtraKey(effect, "only", &Effect::only, FilterType(), "limits the cards that can be picked.");
}

Record<Effect> EffectRecord(Scope::Where where) {
  const Type<Expression> expression = ExpressionType({where});
  auto effect =
      Record<Effect>("effect", "One thing that a card, a move or a trigger does.")
          .Key("condition", &Effect::condition, ConditionType({where}),
               "Checked for each target; the effect passes over those where it fails.")
          .Default("always")
          .Key("action", &Effect::verb, Vocabulary<Verb>("action"), "What it does.")
          .Required()
          .Key("value", &Effect::value, expression, "How much, floored.")
          .Key("target", &Effect::aim, Vocabulary<Aim>("target"), "To whom.")
          .Key("chance", &Effect::chance, Percentage(), "Rolled for each target.")
          .Default("certain")
          .Key("min", &Effect::min, expression, "A floor on the value.")
          .Key("max", &Effect::max, expression, "A cap on the value, which wins over `min`.");
  DeclareExtraKeys(effect, expression);
  return effect.Check([where](Effect& read, const Node& node, Reader& reader) {
    read.place = node.place();
    CheckExtraKeys(read, node, reader);
    CheckAim(read, node, reader);
    CheckValue(read, node, reader);
    LinkDamageType(read, node, reader);
    CheckDuration(read, node, reader);
    CheckPick(read, node, where, reader);
  });
}

void CheckAction(Action& action, const Node& node, Reader& reader) {
  const auto first = [&action](auto matches) {
    return std::find_if(action.effects.begin(), action.effects.end(), matches);
  };
  const auto enemy = first([](const Effect& effect) { return effect.aim == Aim::kEnemy; });
  const auto ally = first([](const Effect& effect) { return effect.aim == Aim::kAlly; });
  if (enemy != action.effects.end() && ally != action.effects.end()) {
    const Node& later = node.At("effects").items()[std::max(enemy, ally) - action.effects.begin()];
    reader.Error(later.At("target"), "one action chooses an 'enemy' or an 'ally', not both",
                 "aim one of them at self, all_allies, all_enemies or random_enemy");
  }
  if (first([](const Effect& effect) { return effect.verb == Verb::kDamage; }) ==
      action.effects.end()) {
    WarnOfIdleKeys(node, {"power", "clashable"}, "without a 'damage' effect", reader);
  } else if (action.ticks == 0) {
    WarnOfIdleKeys(node, {"power", "clashable"}, "on an instant, which cannot Clash", reader);
  }
  CheckReachIsUsed(action, node, reader);
}

}  // namespace

void CheckReachIsUsed(const Action& action, const Node& node, Reader& reader) {
  if (std::none_of(action.effects.begin(), action.effects.end(), [](const Effect& effect) {
        return IsEnemyAim(effect.aim) || effect.aim == Aim::kNearby;
      })) {
    WarnOfIdleKeys(node, {"reach"}, "without an enemy target", reader);
  }
}

Type<Filter> FilterType() {
  return Record<Filter>("filter",
                        "Limits something to certain cards and moves. All given must match.")
      .Key("type", &Filter::type, Vocabulary<ActionType>("type"), "Only those of this type.")
      .Key("tag", &Filter::tag, TagType(), "Only those with this tag.")
      .Key("damage_type", &Filter::damage_type, Ref<DamageType>("damage type"),
           "For a status's modifiers: only damage of this type.");
}

Type<std::vector<Effect>> EffectsType(Scope::Where where) { return ListOf(EffectRecord(where)); }

Record<Action> ActionKeys(Scope::Where where) {
  const bool card = where == Scope::Where::kCard;
  const char* unless = card ? "unplayable" : "";
  return Record<Action>("action", "")
      .Key("ticks", &Action::ticks, Integer(card ? 0 : 1),
           card ? "Its cost in time; 0 makes an instant." : "How long it takes to land.")
      .Required(unless)
      .Key("effects", &Action::effects, EffectsType(where),
           "What it does, in order; `[]` is nothing.")
      .Required(unless)
      .Key("reach", &Action::reach, ReachType(), "How far its enemy targets may be.")
      .Default("the user's")
      .Key("power", &Action::power, ExpressionType({where}), "Its power in a Clash.")
      .Default("the sum of its damage")
      .Key("clashable", &Action::clashable, Flag(), "Whether it can take part in a Clash.")
      .Key("type", &Action::written_type, Vocabulary<ActionType>("type"), "For filters and looks.")
      .Default("`attack` with damage, else `skill`")
      .Key("tags", &Action::tags, TagsType(), "Any labels, for filters and `card.tag.ID`.")
      .Check(CheckAction);
}

}  // namespace tickclash::io
