#pragma once

#include <vector>

#include "support/packs.hpp"

namespace tickclash::test {

/// The game's own content, loaded once.
inline const io::LoadResult& BasePackResult() {
  static const io::LoadResult kResult = io::Load({.base_folder = SourcePath()});
  return kResult;
}

inline const Game& BasePack() { return *GameOf(BasePackResult()); }

/// Copies of the listed entries of a table that pass a test.
template <class Def, class Test>
std::vector<Def> EntriesWhere(const Table<Def>& table, Test test) {
  std::vector<Def> found;
  for (const Id<Def> id : table.ids()) {
    if (test(table[id])) found.push_back(table[id]);
  }
  return found;
}

inline bool IsClutter(const CardDef& card) {
  return card.action.type == ActionType::kWound || card.action.type == ActionType::kCurse;
}

/// Whether only the guided fight uses it.
inline bool IsTutorials(const Entry& entry) { return entry.id.starts_with("tutorial_"); }

/// The cards that a player would want, without their upgrades.
inline std::vector<CardDef> BaseCards() {
  return EntriesWhere(BasePack().content.cards, [](const CardDef& card) {
    return !card.upgrade_of && !IsClutter(card) && !IsTutorials(card);
  });
}

}  // namespace tickclash::test
