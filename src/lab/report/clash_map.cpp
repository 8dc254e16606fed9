#include "lab/report/clash_map.hpp"

#include <algorithm>

#include "combat/combat_manager.hpp"
#include "combat/preview.hpp"
#include "combat/queries.hpp"
#include "run/build.hpp"

namespace tickclash::lab {
namespace {

PlayerSetup HolderOf(const Game& game, const CardDef& card) {
  for (const Build build : game.run.builds) {
    const bool own_class =
        card.class_id.empty() || game.run.classes[build.primary].id == card.class_id;
    const bool own_specialization =
        card.specialization_id.empty() ||
        game.run.specializations[build.specialization].id == card.specialization_id;
    if (own_class && own_specialization) return StartingPlayer(game, build);
  }
  PlayerSetup player{.traits = DefaultPlayerTraits(game.content)};
  player.traits.hp = player.traits.max_hp = 100;
  return player;
}

/// A fight's first tick, with the enemy within reach of any card.
class Meeting {
 public:
  Meeting(const Content& content, const PlayerSetup& player, ActorDefId enemy)
      : fight_(CombatManager(content, {player, {{enemy}}}, kDefaultSeed).state()) {
    foe().distance = {};
  }

  std::int64_t PowerOf(CardId card) { return CardPower(fight_, {card}, foe()); }
  std::int64_t PowerOf(const Action& move) { return MovePower(fight_, foe(), move); }

  Answer AnswerOf(CardId card, const Action& move) {
    const auto enough = [&](CardId one) {
      return PowerOf(one) >= std::max<std::int64_t>(1, PowerOf(move));
    };
    if (!move.clashable) return Answer::kNo;
    if (enough(card))
      return CostOf(fight_, {card}) == move.ticks ? Answer::kOnTheBeat : Answer::kYes;
    const CardId upgrade = fight_.content->cards[card].upgrade;
    return upgrade && enough(upgrade) ? Answer::kUpgraded : Answer::kNo;
  }

 private:
  Actor& foe() { return fight_.actors[ActorId::InLineup(0).slot()]; }

  FightState fight_;
};

}  // namespace

ClashMap MapClashes(const Game& game) {
  const Content& content = game.content;
  ClashMap map;
  const PlayerSetup anyone = HolderOf(game, {});
  for (const ActorDefId enemy : content.actors.ids()) {
    if (content.actors[enemy].role != Role::kEnemy) continue;
    for (const MoveDef& move : content.actors[enemy].moves) {
      if (!move.action.is_attack) continue;
      map.rows.push_back({enemy, &move, Meeting(content, anyone, enemy).PowerOf(move.action)});
    }
  }
  if (map.rows.empty()) return map;

  for (const CardId card : content.cards.ids()) {
    const CardDef& def = content.cards[card];
    const bool can_clash = def.action.is_attack && def.action.clashable && def.action.ticks > 0;
    if (!can_clash || def.unplayable || def.upgrade_of) continue;
    map.columns.push_back(
        {card, Meeting(content, HolderOf(game, def), map.rows[0].enemy).PowerOf(card)});
  }
  std::stable_sort(map.columns.begin(), map.columns.end(),
                   [](auto& a, auto& b) { return a.power < b.power; });
  for (const ClashMap::Column& column : map.columns) {
    const PlayerSetup holder = HolderOf(game, content.cards[column.card]);
    for (ClashMap::Row& row : map.rows) {
      row.answers.push_back(
          Meeting(content, holder, row.enemy).AnswerOf(column.card, row.move->action));
    }
  }
  return map;
}

}  // namespace tickclash::lab
