#include "io/load/effects.hpp"

#include <fmt/format.h>

#include "combat/verbs.hpp"
#include "io/load/effect_checks.hpp"
#include "io/load/filters.hpp"
#include "io/load/flow.hpp"
#include "io/load/formulas.hpp"
#include "io/load/words.hpp"
#include "io/run/parts.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

const Type<Effect>& EffectType(Scope::Where where);

/// Declares a key that only some actions take, and says which in its help.
template <class Member, class Item>
Record<Effect>& ExtraKey(Record<Effect>& record, const std::string& key, Member member, Item item,
                         std::string_view help) {
  return record.Key(key, member, std::move(item), fmt::format("For {}: {}", TakersOf(key), help));
}

void DeclareExtraKeys(Record<Effect>& effect, const Scope& scope) {
  const Type<Expression> expression = ExpressionType(scope);
  ExtraKey(effect, "type", &Effect::damage_type, Ref<DamageType>("damage type"),
           "an entry of `rules.damage_types`.")
      .Default("physical");
  ExtraKey(effect, "hits", &Effect::hits, expression, "how many separate hits.");
  ExtraKey(effect, "penetration", &Effect::penetration, Percentage(),
           "the share of a hit that gets past an armor shield.");
  ExtraKey(effect, "status", &Effect::status, Ref<StatusDef>("status"), "which status.");
  ExtraKey(effect, "duration", kWhole, DurationType<Effect>(scope), "ticks that it lasts.")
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
  ExtraKey(effect, "into", &Effect::into, FilterType(scope.where),
           "limits what is rolled from the pool.");
  ExtraKey(effect, "counter", &Effect::counter, Ref<Counter>("counter"), "which counter.");
  ExtraKey(effect, "trait", &Effect::trait, Vocabulary<Trait>("trait"), "which trait.");
  ExtraKey(effect, "lasts", &Effect::lasts, Vocabulary<Lasting>("span"),
           "how long the change holds.");
}

void DeclareSelector(Record<Effect>& effect, const Scope& scope) {
  const Type<Expression> expression = ExpressionType(scope);
  ExtraKey(effect, "from", &Effect::from, ZoneType(true), "where the cards are.");
  ExtraKey(effect, "only", &Effect::only, FilterType(scope.where), "limits what can be picked.");
  ExtraKey(effect, "among", &Effect::among, expression,
           "only the top so many of the pile, or so many rolled from the pool.");
  ExtraKey(effect, "pick", &Effect::pick, Vocabulary<Pick>("pick"), "which cards.")
      .Default("`random`; `this` for a counter");
  ExtraKey(effect, "optional", &Effect::optional, Flag(),
           "with `pick: asked`, the player may pick fewer.");
  ExtraKey(effect, "cards", &Effect::cards, expression, "how many cards.").Default("1");
}

Type<Expression> OwnValueType(const OwnKey& key, const Scope& scope) {
  if (key.words.empty()) return ExpressionType(scope);
  std::vector<WordHelp> words;
  for (std::string& word : Split(key.words, ' ')) words.push_back({std::move(word), ""});
  return Convert<Expression>(OneOf(fmt::format("`{}` word", key.name), std::move(words)),
                             [](std::size_t at) { return Expression::Of(static_cast<int>(at)); });
}

void DeclareOwnKeys(Record<Effect>& effect, const Scope& scope) {
  for (const VerbDef& verb : Verbs()) {
    if (!verb.own_key || effect.core().shape().FindKey(verb.own_key->name) != nullptr) continue;
    const OwnKey key = *verb.own_key;
    const Type<Expression> value = OwnValueType(key, scope);
    const Type<Effect> own{
        value.shape, [key, read = value.read](const Node& node, Effect& out, Reader& reader) {
          return read(node, out.own_values.emplace_back(OwnValue{key.name}).value, reader);
        }};
    ExtraKey(effect, std::string(key.name), kWhole, own, key.help);
  }
}

Type<Effect> MakeEffectType(Scope::Where where) {
  const Scope scope{where};
  const Type<Expression> expression = ExpressionType(scope);
  const Type<Effect> inner =
      Recursive<Effect>("effect", [where]() -> auto& { return EffectType(where); });
  auto effect =
      Record<Effect>("effect",
                     "One thing that a card, a move or a trigger does. It has one of `action`, "
                     "`effects`, `choose`, `let`, `use` and `run`.")
          .Key("condition", &Effect::condition, ConditionType(scope),
               "Checked for each target; the effect passes over those where it fails.")
          .Default("always")
          .Key("action", &Effect::verb, VerbType(), "What it does.")
          .Default("")
          .Key("value", &Effect::value, expression, "How much, floored.")
          .Key("target", &Effect::aim, Vocabulary<Aim>("target"),
               "To whom. Inside a group, each of its targets is `enemy` and `ally`.")
          .Key("chance", kWhole, ChanceType<Effect>(scope), "Rolled for each target.")
          .Default("certain")
          .Key("min", &Effect::min, expression, "A floor on the value.")
          .Key("max", &Effect::max, expression, "A cap on the value, which wins over `min`.")
          .Include(&Effect::flow, FlowKeys(inner, scope, "option"))
          .Key("after", &Effect::after, expression,
               "It runs so many ticks later, at the same target and with the `var.` values of now.")
          .Key("use", &Effect::keyword, Ref<KeywordDef>("keyword"),
               "In place of `action`: runs a keyword.")
          .Key("run", kWhole, RunEffectInFightType(where),
               "In place of `action`: an effect on the run, which happens once the fight is over.");
  effect.NeedsOneOf({"action", "effects", "choose", "let", "use", "run"});
  DeclareExtraKeys(effect, scope);
  DeclareSelector(effect, scope);
  DeclareOwnKeys(effect, scope);
  return effect.Check([where](Effect& read, const Node& node, Reader& reader) {
    SettleEffect(read, node, where, reader);
  });
}

const Type<Effect>& EffectType(Scope::Where where) {
  static const auto types = ForEachWhere(MakeEffectType);
  return types.at(static_cast<std::size_t>(where));
}

}  // namespace

Type<std::vector<Effect>> EffectsType(Scope::Where where) { return ListOf(EffectType(where)); }

Type<Verb> VerbType() {
  std::vector<WordHelp> choices;
  for (const VerbDef& verb : Verbs()) {
    if (verb.object != Object::kEffects)
      choices.push_back({std::string(verb.name), std::string(verb.help)});
  }
  return Convert<Verb>(OneOf("action", choices),
                       [choices](std::size_t at) { return *FindVerb(choices[at].word); });
}

}  // namespace tickclash::io
