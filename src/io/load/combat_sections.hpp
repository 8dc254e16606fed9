#pragma once

#include "defs/game.hpp"
#include "io/load/section.hpp"

/// The sections that fights are made of, and the parts of them that other sections use too.
namespace tickclash::io {

Section RulesSection();
Section KeywordsSection();
Section StatusesSection();
Section CardsSection();
Section ItemsSection();
/// `enemies`, `companions` or `props`.
Section ActorsSection(Role role);
Section EncountersSection();
Section ScenariosSection();

/// The keys of a status, from `kind` to `immune`, without those of every entry.
Record<StatusDef> StatusKeys();
Type<Immunity> ImmunityType();
/// `{ID: stacks}`, at most `most` of them.
Type<std::vector<StatusStacks>> StatusStacksType(int most);
/// The keys that the player shares with other actors. Defaults are filled in for that role.
Record<Traits> TraitKeys(Role role);
Record<ActorDef> ActorRecord(Role role);
/// Ids, or `{id: archer, distance: 8}` with any actor key overridden.
Type<std::vector<Placement>> LineupType();

/// Warns of states that no actor can reach and of moves that no state uses.
void CheckStateMachines(Reader& reader);

}  // namespace tickclash::io
