#include "combat/random_effects.hpp"

#include <stdexcept>

#include "io/yaml/text.hpp"

namespace tickclash::test {
namespace {

bool IsTrigger(Context context) {
  return context == Context::kTrigger || context == Context::kCardTrigger;
}

bool CanRead(const VariableInfo& info, Context context) {
  if (info.name == "stacks") return context == Context::kTrigger;
  switch (info.availability) {
    case Availability::kAlways: return true;
    case Availability::kTrigger: return IsTrigger(context);
    case Availability::kCardOrTrigger: return context != Context::kMove;
    default: return false;
  }
}

}  // namespace

void EffectWriter::ArgumentOf(const VariableInfo& info) {
  if (info.argument != Argument::kNone) Put(".");
  switch (info.argument) {
    case Argument::kNone: break;
    case Argument::kStatus: Numbered("s"); break;
    case Argument::kCard: Numbered("c"); break;
    case Argument::kState: Put("two"); break;
    case Argument::kTag: Put("mark"); break;
    case Argument::kActionType: Put(NameOf(Any<ActionType>())); break;
    case Argument::kStatusKind: Put(NameOf(Any<StatusKind>())); break;
    case Argument::kRank: Put(NameOf(Any<Rank>())); break;
    case Argument::kVar: Put(OneOf({"n", "value"})); break;
    case Argument::kCounter: Put("heat"); break;
    case Argument::kCount:
      Put(OneOf({"hit", "hp_lost", "card_played", "block_gained", "action_begun"}));
      Put(OneOf({"", ".within.5", ".type.attack"}));
      break;
  }
}

void EffectWriter::Variable(Context context) {
  if (Sometimes(8)) return void(Put(OneOf({"roll(0..3)", "tick mod 3", "hand div 2"})));
  const std::string_view subject = OneOf({"self.", "target.", "player."});
  if (Sometimes(8)) return void(Put(subject).Put(NameOf(Any<Stat>())));
  for (;;) {
    const VariableInfo& info = Variables()[random_.Below(static_cast<int>(Variables().size()))];
    if (!CanRead(info, context)) continue;
    Put(info.of_actor ? subject : "").Put(info.name);
    return ArgumentOf(info);
  }
}

void EffectWriter::Value(Context context) {
  if (Sometimes(70)) return Sometimes(2) ? void(Put("999999")) : Number("", 1, 9);
  Variable(context);
  Put(OneOf({" * 0.5", " * 2", " * -1", " * 0.25", "", "", "", " * 999999"}));
  Number(" + ", 0, 5);
}

void EffectWriter::Comparison(Context context) {
  Variable(context);
  Put(" ").Put(NameOf(Any<Relation>()));
  Number(" ", 0, 6);
}

void EffectWriter::Filter(Context context) {
  if (Sometimes(80)) {
    Put(OneOf({"{type: attack}", "{not: {type: attack}}", "{tag: mark}", "{upgraded: false}",
               "{any: [{card: c0}, {rarity: common}]}", "{not: {trait: retain}}",
               "{not: {kind: debuff}}"}));
    return;
  }
  Put("{condition: ").Comparison(context);
  Put("}");
}

Aim EffectWriter::AimFor(Verb verb) {
  for (;;) {
    const bool needs_nobody = DefOf(verb).object >= Object::kFight && Sometimes(70);
    const Aim aim = needs_nobody    ? Aim::kSelf
                    : Sometimes(40) ? (allied ? Aim::kAlly : Aim::kEnemy)
                                    : Any<Aim>();
    const bool friendly = aim == Aim::kSelf || aim == Aim::kAlly || aim == Aim::kAllAllies ||
                          aim == Aim::kOtherAllies;
    if (aim == (allied ? Aim::kEnemy : Aim::kAlly)) continue;
    const bool is_error = verb == Verb::kDamage ? friendly : verb == Verb::kHeal && IsEnemyAim(aim);
    if (!is_error) return aim;
  }
}

void EffectWriter::Selector(Verb verb, Context context) {
  Pick pick = Sometimes(30) ? Pick::kAsked : Any<Pick>();
  const bool on_card = context == Context::kCard || context == Context::kCardTrigger;
  const bool fits = pick == Pick::kChosen
                        ? context == Context::kCard && depth_ == 1 && verb != Verb::kCreateCard
                    : pick == Pick::kThis  ? on_card
                    : pick == Pick::kEvent ? IsTrigger(context)
                                           : true;
  if (!fits) pick = Pick::kTop;
  Put(", pick: ").Put(NameOf(pick));
  if (pick != Pick::kChosen)
    Put(", from: ").Put(NameOf(verb == Verb::kCreateCard ? Zone::kPool : Any<Zone>()));
  Maybe(20, ", among: ", 1, 4);
  if (Sometimes(30)) Put(", optional: true");
  if (Sometimes(20)) Put(", only: ").Filter(context);
}

void EffectWriter::Key(std::string_view key, bool required, const VerbDef& verb, Context context) {
  // Only timed statuses take a duration, and some keys are read by their values' names.
  if (key.empty() || (!required && Sometimes(50)) ||
      (key == "duration" && verb.verb == Verb::kApply))
    return;
  Put(", ").Put(key).Put(": ");
  if (key == "status") return Numbered("s");
  if (key == "card") return Numbered("c");
  if (key == "into" || key == "only") return Filter(context);
  if (key == "hits") return Sometimes(95) ? Number("", 1, 3) : void(Put("self.hp"));
  if (key == "duration" || key == "hp" || key == "level" || key == "distance")
    return Value(context);
  const std::string_view word = key == "type"          ? OneOf({"physical", "fire"})
                                : key == "penetration" ? "50%"
                                : key == "actor"       ? OneOf({"a1", "a2", "friend", "keg"})
                                : key == "independent" ? "true"
                                : key == "faction"     ? OneOf({"heroes", "monsters", "beasts"})
                                : key == "state"       ? OneOf({"one", "two"})
                                : key == "pile"        ? NameOf(Any<Pile>())
                                : key == "counter"     ? "heat"
                                : key == "trait"       ? NameOf(Any<Trait>())
                                : key == "lasts"
                                    ? (verb.keys.required.empty() ? "until_played" : "run")
                                    : "";
  if (word.empty()) throw std::logic_error("no random value for the key " + std::string(key));
  Put(word);
}

void EffectWriter::Form(Verb verb, Context context) {
  Put(", ").Put(NameOf(verb)).Put(": ");
  if (verb == Verb::kGroup) {
    List(context);
    if (Sometimes(40)) Number(", after: ", 1, 9);
    if (Sometimes(30)) Put(", repeat: ").Put(OneOf({"2", "3", "hand", "self.hp"}));
  } else if (verb == Verb::kChoose) {
    Put("[{label: A, effects: ").List(context);
    Put("}, {label: B, effects: []}, {label: C, condition: tick > 5, effects: ").List(context);
    Put("}]");
  } else if (verb == Verb::kLet) {
    Put("{n: ").Value(context);
    Put("}");
  } else if (verb == Verb::kUse) {
    Put("word, value: ").Value(context);
  } else {
    Put(OneOf({"{action: gain_max_hp, value: 2}", "{action: lose_max_hp}",
               "{action: gain_gold, value: dealt + 1}"}));
  }
}

void EffectWriter::Effect(Context context) {
  Verb verb = Sometimes(25) ? Verb::kDamage : Sometimes(12) ? Verb::kGroup : Any<Verb>();
  const bool nests = verb == Verb::kGroup || verb == Verb::kChoose;
  const bool is_idle_use = verb == Verb::kUse && (context == Context::kKeyword || allied);
  if ((nests && depth_ > 2) || is_idle_use) verb = Verb::kBlock;
  const VerbDef& def = DefOf(verb);
  Put("{target: ").Put(NameOf(AimFor(verb)));
  if (Sometimes(20)) Put(", condition: ").Comparison(context);
  if (Sometimes(12)) Put(", chance: ").Put(OneOf({"50%", "hand * 15%"}));
  if (Sometimes(6) && depth_ < 3) Put(", else: ").List(context);
  if (Sometimes(10)) Put(", as: n");
  if (def.object == Object::kEffects) {
    Form(verb, context);
  } else {
    Put(", action: ").Put(def.name).Put(", value: ").Value(context);
  }
  for (const std::string& key : io::Split(def.keys.required, ' ')) Key(key, true, def, context);
  for (const std::string& key : io::Split(def.keys.optional, ' ')) Key(key, false, def, context);
  if (def.own_key && Sometimes(70)) {
    const std::vector<std::string> words =
        io::Split(def.own_key->words.empty() ? "2" : def.own_key->words, ' ');
    Put(", ")
        .Put(def.own_key->name)
        .Put(": ")
        .Put(words[random_.Below(static_cast<int>(words.size()))]);
  }
  if (def.PicksCards()) Selector(verb, context);
  Put("}, ");
}

void EffectWriter::List(Context context) {
  ++depth_;
  Put("[");
  Repeat(1, depth_ == 1 ? 3 : 2, [&] { Effect(context); });
  Put("]");
  --depth_;
}

void EffectWriter::Effects(Context context) {
  allied = context != Context::kKeyword && Sometimes(15);
  List(context);
}

}  // namespace tickclash::test
