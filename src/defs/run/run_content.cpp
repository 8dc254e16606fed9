#include "defs/run/run_content.hpp"

#include <algorithm>

namespace tickclash {
namespace {

void ListBuilds(RunContent& run) {
  run.builds.clear();
  const std::vector<ClassId> classes = run.classes.ids();
  for (const ClassId primary : classes) {
    std::vector<SpecializationId>& own = run.classes[primary].specializations;
    own = run.specializations.ids();
    std::erase_if(own, [&](auto id) { return run.specializations[id].class_id != primary; });
    for (const SpecializationId specialization : own) {
      for (const ClassId secondary : classes) {
        if (secondary != primary || classes.size() == 1)
          run.builds.push_back({primary, specialization, secondary});
      }
    }
  }
}

void ListPoolCards(RunContent& run, const Content& content) {
  run.card_pool.clear();
  for (const CardId id : content.cards.ids()) {
    const CardDef& card = content.cards[id];
    const PoolCard pooled{id, card.rarity, run.classes.Find(card.class_id),
                          run.specializations.Find(card.specialization_id)};
    const bool belongs_elsewhere = (!card.class_id.empty() && !pooled.class_id) ||
                                   (!card.specialization_id.empty() && !pooled.specialization);
    if (!card.upgrade_of && !belongs_elsewhere) run.card_pool.push_back(pooled);
  }
  // By id, so that moving a card to another file does not change what a seed offers.
  std::sort(run.card_pool.begin(), run.card_pool.end(), [&](const PoolCard& a, const PoolCard& b) {
    return content.cards[a.card].id < content.cards[b.card].id;
  });
}

template <class Def>
std::vector<std::string> NamesIn(const Table<Def>& table) {
  std::vector<std::string> names;
  for (const Def& def : table) names.push_back(def.name);
  return names;
}

}  // namespace

void Finish(RunContent& run, const Content& content) {
  run.act_order = run.acts.ids();
  std::stable_sort(run.act_order.begin(), run.act_order.end(),
                   [&](ActId a, ActId b) { return run.acts[a].number < run.acts[b].number; });
  run.difficulty_order = run.difficulties.ids();
  std::stable_sort(run.difficulty_order.begin(), run.difficulty_order.end(), [&](auto a, auto b) {
    return run.difficulties[a].level < run.difficulties[b].level;
  });
  ListBuilds(run);
  ListPoolCards(run, content);
  run.item_pool = content.items.ids();
  std::ranges::sort(run.item_pool, {}, [&](ItemId id) { return content.items[id].id; });
  *run.names = {NamesIn(run.relics), NamesIn(run.classes), NamesIn(run.specializations)};
  for (const RunFlag& flag : run.flags) run.names->flags.push_back(flag.id);
}

}  // namespace tickclash
