#pragma once

#include <cstdint>
#include <vector>

#include "lab/sim/tallies.hpp"

namespace tickclash::lab {

/// Winning decks that are like each other.
struct DeckShape {
  struct Mark {
    CardId card;
    double share = 0;  ///< Of the shape's decks, how many hold it.
  };

  std::int64_t decks = 0;
  std::vector<std::int64_t> by_build;  ///< As `SpecializationShapes::builds`.
  double size = 0;                     ///< Cards in a deck.
  std::vector<Mark> marks;             ///< What sets it apart, the most telling first.
};

struct SpecializationShapes {
  SpecializationId specialization;
  std::vector<Build> builds;
  std::int64_t decks = 0;
  std::vector<DeckShape> shapes;  ///< The commonest first.
};

/// For each specialization that was played. Only cards that all of its builds can be offered and
/// none starts with are looked at, or each secondary class would pass for a shape.
std::vector<SpecializationShapes> FindShapes(const RunsTally& tally);

}  // namespace tickclash::lab
