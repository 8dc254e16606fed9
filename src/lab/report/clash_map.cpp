#include "lab/report/clash_map.hpp"

#include <algorithm>

#include "combat/combat_manager.hpp"
#include "combat/preview.hpp"
#include "combat/queries.hpp"
#include "io/load/summons.hpp"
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

void AddWithSummons(const Content& content, ActorDefId variant, std::vector<ActorDefId>& met) {
  const auto add = [&](ActorDefId actor) {
    if (std::count(met.begin(), met.end(), actor) == 0) met.push_back(actor);
  };
  const ActorDefId kind = content.actors[variant].kind;
  add(kind);
  for (const ActorDefId summon : io::PossibleSummons(content, {.lineup = {{kind}}})) add(summon);
}

/// Those that the acts bring, in their order, and then all of further packs or without runs.
std::vector<ActorDefId> ActorsToMap(const Game& game) {
  const Content& content = game.content;
  std::vector<ActorDefId> met;
  for (const ActId id : game.run.act_order) {
    const ActDef& act = game.run.acts[id];
    for (const auto* pool : {&act.easy, &act.hard, &act.elites, &act.bosses}) {
      for (const EncounterId encounter : *pool) {
        for (const Placement& placed : content.encounters[encounter].lineup) {
          AddWithSummons(content, placed.actor, met);
        }
      }
    }
  }
  for (const ActorDefId actor : content.actors.ids()) {
    if (content.actors[actor].pack > 0 || !game.run.CanPlayRuns())
      AddWithSummons(content, actor, met);
  }
  return met;
}

/// The base pack's cards with neither rarity nor class serve its tutorial and scenarios.
bool IsCardToMap(const Game& game, const CardDef& card) {
  const Action& action = card.action;
  if (!action.is_attack || !action.clashable || action.ticks == 0) return false;
  if (card.unplayable || card.upgrade_of) return false;
  return card.rarity != Rarity::kSpecial || !card.class_id.empty() || card.pack > 0 ||
         !game.run.CanPlayRuns();
}

}  // namespace

ClashMap MapClashes(const Game& game) {
  const Content& content = game.content;
  ClashMap map;
  const PlayerSetup anyone = HolderOf(game, {});
  for (const ActorDefId enemy : ActorsToMap(game)) {
    if (content.actors[enemy].role != Role::kEnemy) continue;
    for (const MoveDef& move : content.actors[enemy].moves) {
      if (!move.action.is_attack) continue;
      map.rows.push_back({enemy, &move, Meeting(content, anyone, enemy).PowerOf(move.action)});
    }
  }
  if (map.rows.empty()) return map;

  for (const CardId card : content.cards.ids()) {
    const CardDef& def = content.cards[card];
    if (!IsCardToMap(game, def)) continue;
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
