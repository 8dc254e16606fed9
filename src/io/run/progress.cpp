#include <fmt/format.h>

#include <algorithm>

#include "io/load/combat_sections.hpp"
#include "io/run/parts.hpp"
#include "io/run/run_sections.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

/// Reports the first level that is out of step; all after it would be too.
void CheckLevel(const DifficultyDef& difficulty, const Node& node, Reader& reader) {
  const RunContent& run = reader.game().run;
  for (int level = 1; const DifficultyId id : run.difficulty_order) {
    const DifficultyDef& other = run.difficulties[id];
    if (other.level == level++) continue;
    if (&other != &difficulty) return;
    reader.Error(node.At("level"),
                 fmt::format("levels must count 1, 2, 3 and so on, but {} stands where {} should",
                             other.level, level - 1),
                 "give each difficulty its own level, and leave none out");
    return;
  }
}

void CheckUnlock(const UnlockDef& unlock, const Node& node, Reader& reader) {
  if (unlock.cards.empty() && unlock.relics.empty() && unlock.events.empty() &&
      unlock.specializations.empty()) {
    reader.Warning(node, "this unlock holds nothing back",
                   "list its cards, relics, events or specializations");
  }
  const RunContent& run = reader.game().run;
  const auto is_locked = [&](SpecializationId id) {
    return std::any_of(run.unlocks.begin(), run.unlocks.end(), [id](const UnlockDef& any) {
      return std::count(any.specializations.begin(), any.specializations.end(), id) > 0;
    });
  };
  const std::vector<SpecializationId> all = run.specializations.ids();
  if (!unlock.specializations.empty() && std::all_of(all.begin(), all.end(), is_locked)) {
    reader.Error(node.At("specializations"), "every specialization is locked, so no run can begin",
                 "leave at least one out of all unlocks");
  }
}

constexpr int kLargestBoost = 10'000;

Record<EnemyBoost> EnemyBoostRecord() {
  return Record<EnemyBoost>(
             "enemy boost",
             "What a difficulty or a custom modifier adds to the enemies of a lineup.")
      .Key("rank", &EnemyBoost::rank, Vocabulary<Rank>("rank"), "Whom it applies to.")
      .Default("all")
      .Key("hp", &EnemyBoost::hp, Percentage(-100, kLargestBoost), "A share more health.")
      .Key("levels", &EnemyBoost::levels, Integer(-kMaxRunLevel, kMaxRunLevel), "More levels.")
      .Key("statuses", &EnemyBoost::statuses, StatusStacksType(kMaxActorStatuses),
           "Stacks that they start with.");
}

}  // namespace

Section DifficultiesSection() {
  const auto difficulty = EntryRecord<DifficultyDef>(
                              "difficulty", "A level of difficulty, which adds to those below it.")
                              .Key("level", &DifficultyDef::level, Integer(1),
                                   "1 for the base game, then 2, 3 and so on.")
                              .Required()
                              .Key("enemies", &DifficultyDef::enemies,
                                   OneOrMore(EnemyBoostRecord()), "How enemies are tougher.")
                              .Include(&DifficultyDef::perk, PerkKeys());
  return TableSection(
      "difficulties", difficulty, [](Game& game) -> auto& { return game.run.difficulties; },
      CheckLevel);
}

Section CustomModifiersSection() {
  using Def = CustomModifierDef;
  const auto modifier =
      EntryRecord<Def>("custom modifier", "A rule that a custom or daily run may be played under.")
          .Key("score", &Def::score, Percentage(-100, kLargestBoost),
               "A share more score: above 0 for one that makes the run harder.")
          .Key("excludes", &Def::excludes, OneOrMore(Ref<Def>("custom modifier")),
               "Those that it cannot be played with.")
          .Key("daily", &Def::daily, Flag(), "A daily run may draw it.")
          .Key("enemies", &Def::enemies, OneOrMore(EnemyBoostRecord()), "How enemies change.")
          .Include(&Def::perk, PerkKeys());
  return TableSection("custom_modifiers", modifier,
                      [](Game& game) -> auto& { return game.run.custom_modifiers; });
}

Section UnlocksSection() {
  const auto unlock =
      EntryRecord<UnlockDef>("unlock", "Content earned by play. Its `text` says how.")
          .Key("condition", &UnlockDef::condition, ConditionType(RunScope(true)),
               "Read when a run ends.")
          .Required()
          .Key("cards", &UnlockDef::cards, OneOrMore(Ref<CardDef>("card")),
               "Not offered until then.")
          .Key("relics", &UnlockDef::relics, OneOrMore(Ref<RelicDef>("relic")),
               "Not found until then.")
          .Key("events", &UnlockDef::events, OneOrMore(Ref<EventDef>("event")),
               "Not met until then.")
          .Key("specializations", &UnlockDef::specializations,
               OneOrMore(Ref<SpecializationDef>("specialization")), "Not playable until then.");
  return TableSection(
      "unlocks", unlock, [](Game& game) -> auto& { return game.run.unlocks; }, CheckUnlock);
}

}  // namespace tickclash::io
