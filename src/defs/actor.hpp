#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "defs/action.hpp"
#include "defs/status.hpp"

namespace tickclash {

/// Which section an actor comes from.
enum class Role : std::uint8_t { kPlayer, kEnemy, kCompanion, kProp };

enum class Rank : std::uint8_t { kStandard, kElite, kBoss };

/// The keys that the player shares with other actors, with every default filled in.
struct Traits {
  int hp = 1;      ///< `hp`
  int max_hp = 1;  ///< `max_hp`
  /// `strength`, `arcane`, `defense`, `level`, `accuracy`, `speed` and `morale`. An accuracy or
  /// morale of 0 is "none".
  Stats stats;
  BodyId body;                         ///< `body`
  int shields = 0;                     ///< `shields`
  Decimal reach;                       ///< `reach`, in metres
  FactionSet factions;                 ///< `factions`
  std::vector<StatusStacks> statuses;  ///< `statuses`
};

/// An entry of an actor's `moves`.
struct MoveDef {
  std::string id;
  std::string name;  ///< `name`; defaults to the id
  Action action;
  SourcePlace place;
};

/// An item of a state's `next` or of an actor's `transitions`.
struct Transition {
  Condition condition;            ///< `condition`
  std::optional<Decimal> chance;  ///< `chance`
  int state = 0;                  ///< `state`, as an index into the actor's states
  bool once = false;              ///< `once`; only in `transitions`
  SourcePlace place;
  std::optional<Expression> chance_formula;  ///< Replaces `chance`, which is then set too.
};

/// An entry of an actor's `states`.
struct StateDef {
  std::string id;
  StateNameId name;
  std::vector<int> sequence;     ///< `sequence`, as indices into the actor's moves; never empty
  std::vector<Transition> next;  ///< `next`
  Action on_enter;               ///< `on_enter`: a list of effects
  SourcePlace place;

  int turn_ticks = 0;  ///< The sequence's cost as written. Worked out by `Finish`.
};

/// An entry of `enemies`, `companions` or `props`.
struct ActorDef : Entry {
  Role role = Role::kEnemy;
  Rank rank = Rank::kStandard;  ///< `rank`
  Traits traits;
  int poise = 0;                     ///< `poise`, 1 or more; 0 for a prop
  std::optional<int> stagger_ticks;  ///< `stagger_ticks`, 1 or more
  Decimal distance;                  ///< `distance`
  Immunity immune;                   ///< `immune`
  std::vector<MoveDef> moves;        ///< `moves`
  std::vector<StateDef> states;      ///< `states`; empty only for a prop
  int start = 0;                     ///< `start`
  /// `transitions`: read before the state's own `next`, in every state.
  std::vector<Transition> transitions;
  Decimal size = kOne;  ///< `size`: how large it is drawn

  /// For an unlisted variant made by a lineup's overrides, the entry that it varies, whose `id` it
  /// shares. `Finish` makes any other entry its own kind.
  ActorDefId kind;
  /// A variant's overrides as (key, one-line YAML) pairs, so that a fight can be written out again.
  std::vector<std::pair<std::string, std::string>> overrides;
};

}  // namespace tickclash
