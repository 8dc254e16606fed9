#include "bots/profiles.hpp"

#include <memory>

#include "combat/combat_manager.hpp"
#include "combat/preview.hpp"

namespace tickclash::bots {
namespace {

constexpr int kProbeStat = 20;

/// A plain player facing this actor.
std::unique_ptr<FightState> StageProbe(const Content& content, ActorDefId actor) {
  FightSetup setup{.player = {.traits = DefaultPlayerTraits(content)}};
  setup.player.traits.hp = setup.player.traits.max_hp = 100;
  if (actor) setup.lineup.push_back({actor});
  auto fight = std::make_unique<FightState>(CombatManager(content, setup, kDefaultSeed).state());
  fight->outcome = fight->ending = Outcome::kOngoing;
  return fight;
}

float ShownDamage(const ActionPreview& preview) {
  float damage = 0;
  for (const EffectPreview& effect : preview.effects) {
    const LiveValue& live = effect.live;
    if (live.effect->verb != Verb::kDamage || live.effect->aim == Aim::kSelf) continue;
    if (live.condition_holds)
      damage += Real(live.value) * Real(live.hits * std::max(1, effect.runs));
  }
  return damage;
}

/// `preview` is of something that `user` does.
Blow MeasureBlow(Actor& user, const auto& preview) {
  const auto damage_at = [&](int strength, int arcane) {
    user.limited = 0;
    user.stats[Stat::kDamageDealt] = 0;
    user.stats[Stat::kStrength] = strength;
    user.stats[Stat::kArcane] = arcane;
    return ShownDamage(preview());
  };
  const float base = damage_at(0, 0);
  if (base == 0) return {};
  return {base, (damage_at(kProbeStat, 0) - base) / kProbeStat,
          (damage_at(0, kProbeStat) - base) / kProbeStat};
}

int CertainNext(const StateDef& state, int own) {
  if (state.next.empty()) return own;
  const Transition& first = state.next.front();
  return first.condition.IsAlways() && !first.chance ? first.state : -1;
}

ActorProfile ProfileActor(const Content& content, ActorDefId id) {
  const ActorDef& def = content.actors[id];
  ActorProfile profile;
  if (def.moves.empty()) return profile;
  const auto fight = StageProbe(content, id);
  Actor* actor = fight->Find(ActorId::InLineup(0));
  for (const MoveDef& move : def.moves) {
    const auto preview = [&] { return PreviewMove(*fight, *actor, move.action); };
    profile.moves.push_back(actor != nullptr ? MeasureBlow(*actor, preview) : Blow{});
  }
  Blow all;
  float ticks = 0;
  for (const StateDef& state : def.states) {
    profile.certain_next.push_back(
        CertainNext(state, static_cast<int>(profile.certain_next.size())));
    for (const int move : state.sequence) all.Add(profile.moves[move]);
    ticks += Real(std::max(1, state.turn_ticks));
  }
  if (ticks == 0) return profile;
  profile.each_tick.Add(all, 1 / ticks);
  profile.turn_ticks = ticks / Real(def.states.size());
  return profile;
}

}  // namespace

std::vector<CardProfile> ProfileCards(const Content& content) {
  const auto is_enemy = [](const ActorDef& actor) { return actor.role == Role::kEnemy; };
  const auto enemy = std::ranges::find_if(content.actors, is_enemy);
  const auto fight =
      StageProbe(content, enemy == content.actors.end() ? ActorDefId{} : enemy->kind);
  std::vector<CardProfile> profiles;
  for (const CardDef& def : content.cards) {
    CardProfile& profile = profiles.emplace_back(CardProfile{.ticks = 1});
    if (def.unplayable) continue;
    const Card card{CardId::At(profiles.size() - 1)};
    profile.blow = MeasureBlow(fight->player(), [&] {
      ActionPreview preview = PreviewCard(*fight, card);
      profile.ticks = Real(preview.ticks + preview.recovery);
      return preview;
    });
  }
  return profiles;
}

std::vector<ActorProfile> ProfileActors(const Content& content) {
  std::vector<ActorProfile> profiles;
  for (std::size_t at = 0; at < content.actors.size(); ++at) {
    profiles.push_back(ProfileActor(content, ActorDefId::At(at)));
  }
  return profiles;
}

}  // namespace tickclash::bots
