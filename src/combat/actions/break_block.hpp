#pragma once

#include "combat/engine/block.hpp"
#include "combat/engine/effects.hpp"

namespace tickclash::engine::break_block_action {

inline constexpr VerbInfo kInfo{
    .name = "break_block",
    .help = "Takes away block, that which would end soonest first.",
};

inline int Perform(const Act& act) {
  const int broken = SpendBlock(act.target, act.value);
  if (broken > 0) {
    act.engine.Emit({.kind = EventKind::kBlockBroken, .actor = act.target.id, .amount = broken});
  }
  return broken;
}

inline std::string_view Sentence(const Effect& /*effect*/) {
  return "{who} [loses|lose] {amount} <block>";
}

}  // namespace tickclash::engine::break_block_action
