#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "native/observer.hpp"

namespace tickclash::python {

/// Environments that step together. One that has ended begins anew on its next step.
class Batch {
 public:
  /// Room for what each environment shows.
  struct Sights {
    Cell* cells;
    std::int8_t* masks;
  };
  /// Where a step writes, with one entry for each environment.
  struct Results {
    Sights sights;
    double* rewards;
    bool* terminated;
    bool* truncated;
    bool* masked;
  };

  /// `most_steps` is 0 for episodes of any length. Throws std::invalid_argument.
  Batch(Course course, int size, std::int64_t most_steps);

  int size() const { return static_cast<int>(slots_.size()); }
  const Observer& observer() const { return observer_; }

  // These throw std::invalid_argument, having changed nothing, if asked for what cannot be done.

  void Reset(int index, std::optional<Seed> seed);
  /// An action that the mask forbids only uses up a step, or with `strict` is an error.
  void Step(std::span<const std::int64_t> actions, bool strict, const Results& results);
  void Observe(const Sights& sights) const;
  const Episode& EpisodeAt(int index) const;
  void ResampleHidden(int index, Seed seed);

 private:
  struct Slot {
    explicit Slot(const Course& course) : episode(course) {}

    std::int64_t steps = 0;
    bool ended = false;
    Episode episode;
  };

  void Check(std::span<const std::int64_t> actions, bool strict) const;
  void Observe(int index, const Sights& sights) const;
  static void Begin(Slot& slot);

  std::shared_ptr<const Course> course_;
  Observer observer_;
  std::int64_t most_steps_;
  std::vector<Slot> slots_;
};

}  // namespace tickclash::python
