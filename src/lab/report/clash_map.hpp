#pragma once

#include <cstdint>
#include <vector>

#include "defs/game.hpp"

namespace tickclash::lab {

/// Whether a card has the power to Clash with a move.
enum class Answer : std::uint8_t {
  kNo,
  kUpgraded,  ///< Only once upgraded.
  kYes,
  kOnTheBeat,  ///< Yes, and it costs as many ticks as the move, so it needs no setting up.
};

/// Which cards can answer which enemy attacks, by the engine's own powers on a fight's first tick.
/// Each card is held by a starting player of its class.
struct ClashMap {
  struct Row {
    ActorDefId enemy;
    const MoveDef* move = nullptr;
    std::int64_t power = 0;
    std::vector<Answer> answers;  ///< By column; all `kNo` for a move that cannot be clashed.
  };
  struct Column {
    CardId card;
    std::int64_t power = 0;  ///< Against the first enemy.
  };

  std::vector<Column> columns;  ///< The weakest first.
  std::vector<Row> rows;
};

ClashMap MapClashes(const Game& game);

}  // namespace tickclash::lab
