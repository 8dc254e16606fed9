#pragma once

#include "combat/engine/block.hpp"
#include "combat/engine/effects.hpp"
#include "combat/engine/health.hpp"
#include "combat/engine/triggers.hpp"

namespace tickclash::engine::block_action {

inline constexpr VerbInfo kInfo{
    .name = "block",
    .help = "Absorbs damage for a while. Each gain runs out on its own.",
    .keys = {.optional = "duration"},
    .verb = Verb::kBlock,
};

inline int Perform(const Act& act) {
  Engine& engine = act.engine;
  const int duration =
      DurationOf(act.fight(), act.scope, act.effect).value_or(engine.rules().block_ticks);
  if (!IsHeard(engine, Bit(Moment::kBeforeBlockGained) | Bit(Moment::kBlockGained))) {
    return GainBlock(engine, act.target, act.value, duration);
  }
  Cause cause = CauseOf(act);
  if (!PermitBoth(engine, {}, act.target_id, Moment::kBeforeBlockGained, cause)) return 0;
  cause.amount = GainBlock(engine, act.target, cause.amount, duration);
  if (cause.amount > 0) Fire(engine, {act.target_id, Bit(Moment::kBlockGained)}, cause);
  return cause.amount;
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{who} [gains|gain] {amount} <block> {and} {for duration}; noun: the block gained";
}

}  // namespace tickclash::engine::block_action
