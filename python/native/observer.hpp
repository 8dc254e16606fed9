#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "native/episode.hpp"

namespace tickclash::python {

using Cell = std::int16_t;

/// One array of an observation.
struct Part {
  std::string name;
  std::vector<int> shape;
  std::vector<std::string> columns;  ///< Of its last axis; empty where that goes by id.
  int begin = 0;                     ///< Among all the cells.
  int end = 0;
};

/// Writes what the player sees as numbers. An id is its place in its table plus 1, and 0 is none.
class Observer {
 public:
  /// Throws std::invalid_argument if the game has more ids than a cell can hold.
  explicit Observer(const Course& course);

  const std::vector<Part>& parts() const { return parts_; }
  int size() const { return parts_.back().end; }

  /// `cells` has room for `size()`.
  void Write(const Episode& episode, Cell* cells) const;

 private:
  enum class Name : std::uint8_t;

  void Add(std::string name, std::vector<int> rows, std::vector<std::string> columns);
  void AddRunParts();
  Cell* At(Name name, Cell* cells) const { return cells + parts_[static_cast<int>(name)].begin; }
  void WriteFight(const FightState& fight, Cell* cells) const;
  void WriteStatuses(const FightState& fight, Cell* cells) const;
  void WriteMenu(const Episode& episode, Cell* cells) const;
  void WriteRun(const RunState& run, Cell* cells) const;

  const Game& game_;
  int card_numbers_;
  int map_width_ = 0;
  std::vector<bool> shown_;  ///< By status.
  std::vector<Part> parts_;
};

}  // namespace tickclash::python
