#include "io/load/futility.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "combat/variables.hpp"
#include "combat/verbs.hpp"
#include "defs/aims.hpp"
#include "defs/game.hpp"
#include "defs/moments.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

/// What is known of the place where effects and expressions are written.
struct Surroundings {
  /// Where and why `clashed` is 0; null if it need not be.
  const char* no_clash = nullptr;
  bool has_target = true;
  bool self_is_player = false;
  /// The user's own action is resolving, and so is no longer under way.
  bool resolving = false;
  /// Who `self` is, if that is an enemy or a companion.
  const ActorDef* actor = nullptr;
  /// In a trigger.
  const MomentInfo* moment = nullptr;
  /// `self` has just died.
  bool dead = false;
};

bool ChoosesSomeone(const Content& content, const Action& action) {
  const Aims aims = AimsOf(content, action);
  return aims.enemy != nullptr || aims.ally != nullptr;
}

const char* WhyCardCannotClash(const Content& content, const Action& action) {
  if (action.ticks == 0) return "on an instant, which cannot Clash";
  if (!action.clashable) return "on a card that is not clashable";
  const Action aimed{.damage_aims = AimsOf(content, action.effects).damage_aims};
  return HasAimedDamage(aimed) ? nullptr : "on a card with no damage to 'enemy' or 'all_enemies'";
}

bool IsMany(Aim aim) {
  return aim == Aim::kAllEnemies || aim == Aim::kOtherEnemies || aim == Aim::kAllAllies ||
         aim == Aim::kOtherAllies || aim == Aim::kMinions || aim == Aim::kNearby;
}

bool IsAmount(const Variable& variable) {
  return variable.subject == Subject::kFight && InfoOf(variable.field).name.ends_with("amount");
}

class FutilityCheck {
 public:
  FutilityCheck(const Surroundings& here, Reader& reader) : here_(here), reader_(reader) {}

  void OfEffects(const std::vector<Effect>& effects, const Node& list) const {
    for (std::size_t at = 0; at < effects.size(); ++at) {
      const Effect& effect = effects[at];
      Surroundings inner = here_;
      inner.has_target = here_.has_target || effect.aim != Aim::kSelf;
      FutilityCheck(inner, reader_).OfEffect(effect, list.IsList() ? list.items()[at] : list);
    }
  }

  /// The three lists of a card or a move.
  void OfAction(const Action& action, const Node& node) const {
    OfEffects(action.effects, node.At("effects"));
    Surroundings under_way = here_;
    under_way.resolving = false;
    if (under_way.no_clash == nullptr) under_way.no_clash = "before a Clash is decided";
    FutilityCheck(under_way, reader_).OfEffects(action.on_start, node.At("on_start"));
    FutilityCheck(under_way, reader_)
        .OfEffects(action.during.effects, node.At("during").At("effects"));
  }

  void OfTransitions(const std::vector<Transition>& transitions, const Node& written) const {
    for (std::size_t at = 0; at < transitions.size(); ++at) {
      const Node& transition = written.IsList() ? written.items()[at] : written;
      OfKey(transitions[at].condition, transition, "condition");
    }
  }

  void OfKey(const Condition& condition, const Node& map, std::string_view key) const {
    for (const Clause& clause : condition.all) {
      for (const Comparison& comparison : clause.any) {
        OfKey(comparison.left, map, key);
        OfKey(comparison.right, map, key);
      }
    }
  }

  void OfKey(const Expression& expression, const Node& map, std::string_view key) const {
    AnyVariable(expression, [&](const Variable& variable) {
      OfVariable(variable, map.At(key));
      return false;
    });
  }

  void OfKey(const std::optional<Expression>& value, const Node& map, std::string_view key) const {
    if (value) OfKey(*value, map, key);
  }

 private:
  void OfEffect(const Effect& effect, const Node& node) const {
    OfAim(effect, node);
    OfKey(effect.condition, node, "condition");
    OfKey(effect.value, node, "value");
    OfKey(effect.min, node, "min");
    OfKey(effect.max, node, "max");
    OfKey(effect.hits, node, "hits");
    OfKey(effect.summon_hp, node, "hp");
    OfKey(effect.summon_level, node, "level");
    OfKey(effect.summon_distance, node, "distance");
    if (effect.verb == Verb::kSetState && effect.aim == Aim::kSelf) {
      OfOwnState(effect.state, node.At("state"));
    }
    OfKey(effect.flow.repeat, node, "repeat");
    for (const NamedValue& let : effect.flow.lets) OfKey(let.value, node, "let");
    OfEffects(effect.flow.otherwise, node.At("else"));
    for (std::size_t at = 0; at < effect.flow.options.size(); ++at) {
      OfEffects(effect.flow.options[at].effects, node.At("choose").items()[at].At("effects"));
    }
    Surroundings inside = here_;
    inside.resolving = here_.resolving && !effect.after;
    // An effect that was put into a group for its `after` or `repeat` shares the group's node.
    FutilityCheck(inside, reader_).OfEffects(effect.flow.effects, node.At("effects"));
    if (effect.after && here_.dead) {
      reader_.Warning(node.At("after"), "a later effect is dropped once its user has died",
                      "let another actor's trigger set it, with 'of'");
    }
  }

  void OfAim(const Effect& effect, const Node& node) const {
    const bool on_self =
        effect.aim == Aim::kSelf || (effect.aim == Aim::kPlayer && here_.self_is_player);
    const bool on_player = effect.aim == Aim::kPlayer || (on_self && here_.self_is_player);
    const VerbDef& verb = DefOf(effect.verb);
    if (on_self && here_.dead && verb.object < Object::kFight) {
      return reader_.Warning(node.At("action"),
                             fmt::format("'{}' has no effect on a bearer that has died", verb.name),
                             "to prevent the death, write 'before: death' with 'cancel: true'");
    }
    if (IsMany(effect.aim) && verb.object >= Object::kFight && verb.object != Object::kEffects &&
        effect.verb != Verb::kPlayCard) {
      return reader_.Warning(
          node.At("target"),
          fmt::format("'{}' is done to no actor, so this does it once for each of '{}'", verb.name,
                      NameOf(effect.aim)),
          "remove the target; if that is meant, put the target on a group around it");
    }
    const bool too_late = verb.object == Object::kUnderWay && on_self && here_.resolving;
    const bool not_for_player = on_player && verb.object == Object::kCharacter;
    if (!too_late && !not_for_player) return;
    const bool written = node.Find("target") != nullptr;
    reader_.Warning(node.At(written ? "target" : "action"),
                    fmt::format("'{}' has no effect on {}{}", NameOf(effect.verb),
                                too_late ? "its own user" : "the player",
                                written ? "" : ", who is the default target"),
                    written ? "aim it at someone else" : "add a target, as in 'target: enemy'");
  }

  void OfVariable(const Variable& variable, const Node& at) const {
    const bool of_self = variable.subject == Subject::kSelf;
    if (variable.subject == Subject::kTarget && !here_.has_target) {
      reader_.Warning(at, "'target.' variables are always 0 here, as the action chooses nobody",
                      "aim one of its effects at 'enemy' or 'ally', or write 'self.'");
    } else if (variable.field == Field::kClashed && here_.no_clash != nullptr) {
      reader_.Warning(at, fmt::format("'clashed' is always 0 {}", here_.no_clash),
                      "it counts the running card's Clashes; 'clashes' counts the fight's");
    } else if (IsAmount(variable) && here_.moment != nullptr && here_.moment->amount.empty()) {
      reader_.Warning(at, fmt::format("the amount is always 0 at '{}'", here_.moment->name),
                      "the reference says which moments have one");
    } else if (variable.field != Field::kState) {
      return;
    } else if (variable.subject == Subject::kPlayer || (of_self && here_.self_is_player)) {
      reader_.Warning(at, "the player has no states, so this one is always 0",
                      "for an enemy's state write target.state.ID");
    } else if (of_self) {
      OfOwnState(StateNameId{variable.argument}, at);
    }
  }

  /// One text may serve several actors, through `extends` or an alias, and is of use if any of
  /// them has the state.
  void OfOwnState(StateNameId name, const Node& at) const {
    if (here_.actor == nullptr) return;
    const std::string& id = reader_.game().content.state_names[name].id;
    const std::string mention = FormatPlace(at.place()) + id;
    const std::vector<StateDef>& states = here_.actor->states;
    if (std::any_of(states.begin(), states.end(),
                    [name](const StateDef& state) { return state.name == name; })) {
      reader_.Ids("useful mention of a state").Add(mention);
      return;
    }
    reader_.AfterLinking([&reader = reader_, at, id, mention] {
      if (reader.Ids("useful mention of a state").Find(mention)) return;
      reader.Warning(at, fmt::format("this actor has no state {}, so is never in it", Quoted(id)),
                     "name one of its own states, or add this one");
    });
  }

  Surroundings here_;
  Reader& reader_;
};

/// Every `pick: chosen` is the same card, which can leave the hand only once.
void WarnOfSecondChoice(const Action& action, const Node& node, Reader& reader) {
  bool has_left = false;
  for (std::size_t at = 0; at < action.effects.size(); ++at) {
    const Effect& effect = action.effects[at];
    if (effect.pick != Pick::kChosen) continue;
    if (has_left) {
      return reader.Warning(node.At("effects").items()[at].At("pick"),
                            "the chosen card has left the hand by now, and only one is ever chosen",
                            "write 'pick: asked' for another card, or 'pick: same' for that one");
    }
    const bool moves = effect.verb == Verb::kDiscard || effect.verb == Verb::kExhaust ||
                       effect.verb == Verb::kPlayCard || effect.verb == FindVerb("move_card");
    has_left = moves && effect.condition.IsAlways() && !effect.chance;
  }
}

}  // namespace

void WarnOfFutility(const CardDef& card, const Node& node, Reader& reader) {
  const Content& content = reader.game().content;
  Surroundings here{.no_clash = WhyCardCannotClash(content, card.action),
                    .has_target = ChoosesSomeone(content, card.action),
                    .self_is_player = true,
                    .resolving = true};
  FutilityCheck(here, reader).OfAction(card.action, node);
  WarnOfSecondChoice(card.action, node, reader);
  here.no_clash = "before a Clash is decided";
  FutilityCheck(here, reader).OfKey(card.requirement, node, "requires");
  here.has_target = true;
  FutilityCheck(here, reader).OfKey(card.action.power, node, "power");
}

void WarnOfFutility(const ActorDef& actor, const Node& node, Reader& reader) {
  const Surroundings own{.no_clash = "for an enemy or a companion", .actor = &actor};
  const FutilityCheck check(own, reader);
  const auto check_of = [&](const Action& action, bool resolving) {
    Surroundings here = own;
    here.has_target = ChoosesSomeone(reader.game().content, action);
    here.resolving = resolving;
    return FutilityCheck(here, reader);
  };
  for (std::size_t at = 0; at < actor.moves.size(); ++at) {
    const Node& move = node.At("moves").entries()[at].value;
    check_of(actor.moves[at].action, true).OfAction(actor.moves[at].action, move);
    check.OfKey(actor.moves[at].action.power, move, "power");
  }
  for (std::size_t at = 0; at < actor.states.size(); ++at) {
    const Node& state = node.At("states").entries()[at].value;
    const Action& on_enter = actor.states[at].on_enter;
    check_of(on_enter, false).OfEffects(on_enter.effects, state.At("on_enter"));
    check.OfTransitions(actor.states[at].next, state.At("next"));
  }
  check.OfTransitions(actor.transitions, node.At("transitions"));
}

void WarnOfFutility(const Trigger& trigger, const Node& node, Reader& reader) {
  const bool cardless = trigger.when == Moment::kInterval || trigger.when == Moment::kFightStart ||
                        trigger.when == Moment::kSkip || trigger.when == Moment::kExpire;
  const FutilityCheck check({.no_clash = cardless ? "in a trigger that no card sets off" : nullptr,
                             .moment = &InfoOf(trigger.when),
                             .dead = trigger.when == Moment::kDeath && trigger.of == Whose::kSelf},
                            reader);
  check.OfKey(trigger.condition, node, "condition");
  check.OfEffects(trigger.action.effects, node.At("effects"));
}

void WarnOfFutility(const Step& step, const Node& node, Reader& reader) {
  FutilityCheck({.no_clash = "between cards"}, reader).OfKey(step.expectation, node, "expect");
}

}  // namespace tickclash::io
