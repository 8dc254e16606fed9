#include <fmt/format.h>

#include <algorithm>

#include "io/load/actions.hpp"
#include "io/load/combat_sections.hpp"
#include "io/load/formulas.hpp"
#include "io/load/futility.hpp"
#include "io/load/words.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

Type<int> LocalId(std::string noun) {
  return Convert<int>(Position(std::move(noun)),
                      [](std::size_t at) { return static_cast<int>(at); });
}

/// A mapping from ids to parts of an actor, such as its moves.
template <class Part>
Type<std::vector<Part>> Parts(const Record<Part>& record, int most) {
  const std::string noun = record.core().shape().name;
  const auto map = MapOf(Unread(TextShape(noun + " name")), record);
  return {map.shape,
          [read = map.read, noun, most](const Node& node, std::vector<Part>& out, Reader& reader) {
            std::vector<std::pair<Node, Part>> pairs;
            const bool sound = read(node, pairs, reader);
            for (auto& [id, part] : pairs) {
              part.id = id.text();
              part.place = id.place();
              out.push_back(std::move(part));
            }
            if (!sound || (!out.empty() && std::ssize(out) <= most)) return sound;
            return reader.Error(node, fmt::format("an actor has from 1 to {} {}s", most, noun),
                                "something that never acts belongs under 'props'");
          }};
}

Record<MoveDef> MoveRecord() {
  return Record<MoveDef>("move", "What an enemy or a companion can do.")
      .Key("name", &MoveDef::name, Text(), "What the player sees it called.")
      .Default("the id")
      .Include(&MoveDef::action, ActionKeys(Scope::Where::kActor));
}

Record<Transition> TransitionRecord() {
  return Record<Transition>("transition", "A way into a state, read at the start of a turn.")
      .Key("condition", &Transition::condition, ConditionType({Scope::Where::kActor}),
           "It is taken only if this holds.")
      .Default("always")
      .Key("chance", kWhole, ChanceType<Transition>({Scope::Where::kActor}),
           "Rolled if the condition holds.")
      .Default("certain")
      .Key("state", &Transition::state, LocalId("state"), "Where it leads.")
      .Required()
      .Shorthand()
      .Key("once", &Transition::once, Flag(), "In `transitions`: taken at most once in a fight.")
      .Check([](Transition& transition, const Node& node, Reader&) {
        transition.place = node.place();
      });
}

void CheckTransitionOrder(const std::vector<Transition>& transitions, const Node& list,
                          Reader& reader) {
  for (std::size_t at = 0; at + 1 < transitions.size(); ++at) {
    const Transition& transition = transitions[at];
    if (transition.condition.IsAlways() && transition.chance.value_or(kOne) == kOne &&
        !transition.once) {
      reader.Warning(list.items()[at + 1],
                     "this transition is unreachable: the one before always wins",
                     "give that one a 'condition' or a 'chance', or put it last");
      return;
    }
  }
}

void CheckState(StateDef& state, const Node& node, Reader& reader) {
  const Node* next = node.Find("next");
  if (next == nullptr) return;
  for (const Node& item : next->IsList() ? next->items() : std::span(next, 1)) {
    WarnOfIdleKeys(item, {"once"}, "in 'next', only in the actor's 'transitions'", reader);
  }
  for (Transition& transition : state.next) transition.once = false;
  CheckTransitionOrder(state.next, *next, reader);
}

Record<StateDef> StateRecord() {
  return Record<StateDef>("state", "A sequence of moves. One pass through it is a turn.")
      .Key("sequence", &StateDef::sequence, OneOrMore(LocalId("move"), 1, kMaxSequence),
           "Its moves, in order.")
      .Required()
      .Key("next", &StateDef::next, OneOrMore(TransitionRecord()),
           "The state of the next turn: an id, or a list in which the first that passes wins.")
      .Default("it repeats")
      .Key(
          "on_enter", [](StateDef& state) -> auto& { return state.on_enter.effects; },
          EffectsType(Scope::Where::kActor), "Effects that run on entering it.")
      .Slip("condition", "put it on the transition that leads here, under 'next' or 'transitions'")
      .Check(CheckState);
}

void FillInActor(ActorDef& actor, const Node& node, Role role, Reader& reader) {
  const Content& content = reader.game().content;
  actor.role = role;
  if (node.Find("poise") == nullptr)
    actor.poise = content.rules.poise[static_cast<int>(actor.rank)];
  if (node.Find("distance") == nullptr && role != Role::kCompanion) {
    actor.distance = content.rules.reach.melee;
  }
  for (MoveDef& move : actor.moves) {
    if (move.name.empty()) move.name = move.id;
  }
  for (StateDef& state : actor.states) state.name = content.state_names.Find(Fold(Trim(state.id)));
  CheckTransitionOrder(actor.transitions, node.At("transitions"), reader);
  if (role != Role::kProp) return;
  WarnOfIdleKeys(node, {"rank", "poise", "stagger_ticks", "morale", "factions"}, "on a prop",
                 reader);
  actor.poise = 0;
  actor.traits.factions = {};
  actor.traits.stats[Stat::kMorale] = 0;
}

void CheckActorId(const ActorDef& actor, const Node& node, Reader& reader) {
  if (SameWord(actor.id, "player")) {
    reader.Error(node, "the id 'player' is kept for the player", "choose another id");
  }
}

}  // namespace

Record<ActorDef> ActorRecord(Role role) {
  const bool prop = role == Role::kProp;
  auto actor =
      EntryRecord<ActorDef>(prop ? "prop" : "character",
                            prop ? "Something that stands in a fight and can be broken."
                                 : "An enemy or a companion: stats, moves and a state machine.")
          .Key("size", &ActorDef::size, Number(Decimal::Percent(10), Decimal::Whole(5)),
               "How large it is drawn.")
          .Key("rank", &ActorDef::rank, Vocabulary<Rank>("rank"), "Sets its default poise.")
          .Include(&ActorDef::traits, TraitKeys(role))
          .Key("poise", &ActorDef::poise, Integer(1), "Clashes that it takes to stagger it.")
          .Default("by rank")
          .Key("stagger_ticks", &ActorDef::stagger_ticks, Integer(1), "How long a stagger lasts.")
          .Default("one turn")
          .Key("distance", &ActorDef::distance, Number({}, kMaxDecimal), "Metres from the player.")
          .Default("melee reach; companions 0")
          .Key("immune", &ActorDef::immune, ImmunityType(), "What does not work on it.");
  if (!prop) {
    actor.Key("moves", &ActorDef::moves, Parts(MoveRecord(), kMaxListLength), "What it can do.")
        .Required()
        .DefinesIds("move")
        .Key("start", &ActorDef::start, LocalId("state"), "The state of its first turn.")
        .Default("the first")
        .Key("states", &ActorDef::states, Parts(StateRecord(), kMaxStates), "Its state machine.")
        .Required()
        .DefinesIds("state")
        .Key("transitions", &ActorDef::transitions, ListOf(TransitionRecord(), 0, kMaxTransitions),
             "Read before `next`, in every state.");
  }
  return actor.Check([role](ActorDef& read, const Node& node, Reader& reader) {
    FillInActor(read, node, role, reader);
    WarnOfFutility(read, node, reader);
  });
}

Section ActorsSection(Role role) {
  const char* name = role == Role::kEnemy  ? "enemies"
                     : role == Role::kProp ? "props"
                                           : "companions";
  Section section = TableSection(
      name, ActorRecord(role), [](Game& game) -> auto& { return game.content.actors; },
      CheckActorId);
  section.noun = "actor";
  if (role == Role::kEnemy) {
    section.prepare = [](Reader& reader) {
      reader.AfterLinking([&reader] { CheckStateMachines(reader); });
    };
  }
  return section;
}

}  // namespace tickclash::io
