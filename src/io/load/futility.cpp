#include "io/load/futility.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "defs/game.hpp"
#include "defs/vocabulary.hpp"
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
};

bool ChoosesSomeone(const Action& action) {
  return std::any_of(action.effects.begin(), action.effects.end(), [](const Effect& effect) {
    return effect.aim == Aim::kEnemy || effect.aim == Aim::kAlly;
  });
}

const char* WhyCardCannotClash(const Action& action) {
  if (action.ticks == 0) return "on an instant, which cannot Clash";
  if (!action.clashable) return "on a card that is not clashable";
  return HasAimedDamage(action) ? nullptr : "on a card with no damage to 'enemy' or 'all_enemies'";
}

bool PassesOverPlayer(Verb verb) {
  return verb == Verb::kDaze || verb == Verb::kBreakPoise || verb == Verb::kPush ||
         verb == Verb::kPull || verb == Verb::kSetState;
}

class FutilityCheck {
 public:
  FutilityCheck(const Surroundings& here, Reader& reader) : here_(here), reader_(reader) {}

  void OfEffects(const Action& action, const Node& list) const {
    for (std::size_t at = 0; at < action.effects.size(); ++at) {
      const Effect& effect = action.effects[at];
      Surroundings inner = here_;
      inner.has_target = here_.has_target || effect.aim != Aim::kSelf;
      FutilityCheck(inner, reader_).OfEffect(effect, list.items()[at]);
    }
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
    for (const Term& term : expression.terms) OfVariable(term.variable, map.At(key));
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
  }

  void OfAim(const Effect& effect, const Node& node) const {
    const bool on_self =
        effect.aim == Aim::kSelf || (effect.aim == Aim::kPlayer && here_.self_is_player);
    const bool on_player = effect.aim == Aim::kPlayer || (on_self && here_.self_is_player);
    const bool retimes = effect.verb == Verb::kDelay || effect.verb == Verb::kHasten;
    const bool too_late = retimes && on_self && here_.resolving;
    if (!too_late && !(on_player && PassesOverPlayer(effect.verb))) return;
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

}  // namespace

void WarnOfFutility(const CardDef& card, const Node& node, Reader& reader) {
  Surroundings here{.no_clash = WhyCardCannotClash(card.action),
                    .has_target = ChoosesSomeone(card.action),
                    .self_is_player = true,
                    .resolving = true};
  FutilityCheck(here, reader).OfEffects(card.action, node.At("effects"));
  here.no_clash = "before a Clash is decided";
  FutilityCheck(here, reader).OfKey(card.requirement, node, "requires");
  here.has_target = true;
  FutilityCheck(here, reader).OfKey(card.action.power, node, "power");
}

void WarnOfFutility(const ActorDef& actor, const Node& node, Reader& reader) {
  const Surroundings own{.no_clash = "for an enemy or a companion", .actor = &actor};
  const FutilityCheck check(own, reader);
  const auto check_effects = [&](const Action& action, const Node& list, bool resolving) {
    Surroundings here = own;
    here.has_target = ChoosesSomeone(action);
    here.resolving = resolving;
    FutilityCheck(here, reader).OfEffects(action, list);
  };
  for (std::size_t at = 0; at < actor.moves.size(); ++at) {
    const Node& move = node.At("moves").entries()[at].value;
    check_effects(actor.moves[at].action, move.At("effects"), true);
    check.OfKey(actor.moves[at].action.power, move, "power");
  }
  for (std::size_t at = 0; at < actor.states.size(); ++at) {
    const Node& state = node.At("states").entries()[at].value;
    check_effects(actor.states[at].on_enter, state.At("on_enter"), false);
    check.OfTransitions(actor.states[at].next, state.At("next"));
  }
  check.OfTransitions(actor.transitions, node.At("transitions"));
}

void WarnOfFutility(const Trigger& trigger, const Node& node, Reader& reader) {
  const bool cardless = trigger.when == Moment::kInterval || trigger.when == Moment::kFightStart ||
                        trigger.when == Moment::kSkip || trigger.when == Moment::kExpire;
  const FutilityCheck check({.no_clash = cardless ? "in a trigger that no card sets off" : nullptr},
                            reader);
  check.OfKey(trigger.condition, node, "condition");
  check.OfEffects(trigger.action, node.At("effects"));
}

void WarnOfFutility(const Step& step, const Node& node, Reader& reader) {
  FutilityCheck({.no_clash = "between cards"}, reader).OfKey(step.expectation, node, "expect");
}

}  // namespace tickclash::io
