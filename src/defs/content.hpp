#pragma once

#include "defs/action.hpp"
#include "defs/actor.hpp"
#include "defs/limits.hpp"
#include "defs/pack.hpp"
#include "defs/rules.hpp"
#include "defs/scenario.hpp"
#include "defs/status.hpp"

namespace tickclash {

/// All that fights are made of, with every name resolved to an index. It does not change after
/// loading, and must outlive, at one address, the fights that refer to it.
struct Content {
  Rules rules;
  Table<CardDef> cards;
  Table<StatusDef> statuses;
  Table<ActorDef> actors;  ///< `enemies`, `companions` and `props`.
  Table<EncounterDef> encounters;
  Table<ScenarioDef> scenarios;
  Table<Body> bodies;
  Table<Faction> factions;
  Table<StateName> state_names;
  Table<Tag> tags;
  /// What it was made from, in order: the base pack, each pack that affects play, each `--set`.
  std::vector<PackStamp> packs;
  Table<ItemDef> items;
  Table<KeywordDef> keywords;
  Table<Counter> counters;
  Table<Var> vars;
  std::vector<CountDef> counts;  ///< All that some expression counts.

  // Worked out by `Finish`.
  MomentSet counted = 0;
  bool may_ask = false;    ///< Some effect can put a question to the player.
  bool uses_pool = false;  ///< Some effect in a fight takes cards from the pool.

  /// What the bots have learned of it, or of the base pack under it. No rule reads it.
  std::string learned;

  /// Each `run.NAME` that is written in a fight, with its NAME.
  std::vector<std::pair<Variable, std::string>> run_variables;
};

/// Works out the members that follow from others. The last step of building a Content.
void Finish(Content& content);

/// A player with the rules' defaults: level 1, `flesh`, melee reach, one of the `heroes`. Both
/// names must be in the content, as they are after loading.
Traits DefaultPlayerTraits(const Content& content);

}  // namespace tickclash
