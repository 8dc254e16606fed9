#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include "defs/walk.hpp"
#include "io/load/combat_sections.hpp"
#include "io/load/satisfiable.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

/// Moves and states by where they are written. One may serve several actors, through `extends`, an
/// alias or a lineup's overrides, and is in use if any of them uses it.
using UsedPlaces = std::set<std::tuple<std::string, int, int>>;

UsedPlaces::key_type PlaceKey(const SourcePlace& place) {
  return {place.file, place.line, place.column};
}

std::vector<bool> ReachableStates(const ActorDef& actor, const std::set<StateNameId>& forced) {
  std::vector<bool> reached(actor.states.size());
  std::vector<int> pending;
  const auto reach = [&](int state) {
    if (!reached[state]) pending.push_back(state);
    reached[state] = true;
  };
  const auto follow = [&](const std::vector<Transition>& transitions) {
    for (const Transition& transition : transitions) {
      if (transition.chance != Decimal{} && MayHold(transition.condition)) reach(transition.state);
    }
  };
  reach(actor.start);
  follow(actor.transitions);
  for (int state = 0; state < std::ssize(actor.states); ++state) {
    if (forced.contains(actor.states[state].name)) reach(state);
  }
  while (!pending.empty()) {
    const int state = pending.back();
    pending.pop_back();
    follow(actor.states[state].next);
  }
  return reached;
}

void NoteUses(const ActorDef& actor, bool sound, const std::set<StateNameId>& forced,
              UsedPlaces& used) {
  // In an actor with errors, what seems unused may only be misspelt.
  const std::vector<bool> reached =
      sound ? ReachableStates(actor, forced) : std::vector<bool>(actor.states.size(), true);
  for (std::size_t state = 0; state < actor.states.size(); ++state) {
    if (reached[state]) used.insert(PlaceKey(actor.states[state].place));
    if (!sound) continue;
    for (const int move : actor.states[state].sequence)
      used.insert(PlaceKey(actor.moves[move].place));
  }
  if (sound) return;
  for (const MoveDef& move : actor.moves) used.insert(PlaceKey(move.place));
}

}  // namespace

void CheckStateMachines(Reader& reader) {
  const Content& content = reader.game().content;
  std::set<StateNameId> forced;
  ForEachEffect(content, [&](const Effect& effect) {
    if (effect.verb == Verb::kSetState) forced.insert(effect.state);
  });
  UsedPlaces used;
  for (const ActorDef& actor : content.actors) {
    // States get their names last, and only if all else was read.
    const bool sound = !actor.states.empty() && actor.states[0].name;
    NoteUses(actor, sound, forced, used);
  }
  const std::vector<CatalogEntry>& entries = reader.catalog().Entries("actor");
  for (std::size_t at = 0; at < entries.size(); ++at) {
    const ActorDef& actor = content.actors[ActorDefId::At(at)];
    for (std::size_t state = 0; state < actor.states.size(); ++state) {
      if (used.contains(PlaceKey(actor.states[state].place))) continue;
      reader.Warning(entries[at].body.At("states").entries()[state].key,
                     fmt::format("the state {} is unreachable", Quoted(actor.states[state].id)),
                     "name it in 'start', in a reachable state's 'next' or in 'transitions'");
    }
    for (std::size_t move = 0; move < actor.moves.size(); ++move) {
      if (used.contains(PlaceKey(actor.moves[move].place))) continue;
      reader.Warning(entries[at].body.At("moves").entries()[move].key,
                     fmt::format("the move {} is never used", Quoted(actor.moves[move].id)),
                     "put it in a state's 'sequence', or remove it");
    }
  }
}

}  // namespace tickclash::io
