#include "native/batch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace tickclash::python {

Batch::Batch(Course course, int size, std::int64_t most_steps)
    : course_(std::make_shared<const Course>(std::move(course))),
      observer_(*course_),
      most_steps_(most_steps) {
  constexpr int kMostEnvironments = 16'384;
  if (size < 1 || size > kMostEnvironments) {
    throw std::invalid_argument(fmt::format("num_envs must be from 1 to {}", kMostEnvironments));
  }
  // Built in place, since a copy would touch all the spare room of each fight.
  slots_.reserve(size);
  for (int index = 0; index < size; ++index) slots_.emplace_back(*course_);
  // A course that cannot be played is refused now, and not at the first reset.
  Episode(*course_).Begin();
}

void Batch::Begin(Slot& slot) {
  slot.episode.Begin();
  slot.steps = 0;
  slot.ended = false;
}

void Batch::Reset(int index, std::optional<Seed> seed) {
  Slot& slot = slots_.at(index);
  if (seed) slot.episode.Reseed(*seed);
  Begin(slot);
}

const Episode& Batch::EpisodeAt(int index) const {
  const Episode& episode = slots_.at(index).episode;
  if (episode.begun()) return episode;
  throw std::invalid_argument(fmt::format("environment {} has not been reset", index));
}

void Batch::ResampleHidden(int index, Seed seed) {
  EpisodeAt(index);
  slots_[index].episode.ResampleHidden(seed);
}

void Batch::Check(std::span<const std::int64_t> actions, bool strict) const {
  if (actions.size() != slots_.size()) {
    throw std::invalid_argument(
        fmt::format("{} actions are needed, not {}", slots_.size(), actions.size()));
  }
  for (int index = 0; index < size(); ++index) {
    const Mask& mask = EpisodeAt(index).mask();
    const std::int64_t action = actions[index];
    const auto refusal = [&](const std::string& cause) {
      const std::string place = size() > 1 ? fmt::format(" of environment {}", index) : "";
      return std::invalid_argument(fmt::format("action {}{} is {}", action, place, cause));
    };
    if (action < 0 || action >= kActionCount) {
      throw refusal(fmt::format("not from 0 to {}", kActionCount - 1));
    }
    if (strict && !slots_[index].ended && mask[action] == 0) throw refusal("masked");
  }
}

void Batch::Step(std::span<const std::int64_t> actions, bool strict, const Results& results) {
  Check(actions, strict);
  for (int index = 0; index < size(); ++index) {
    Slot& slot = slots_[index];
    const auto action = static_cast<int>(actions[index]);
    const bool anew = slot.ended;
    const bool masked = !anew && slot.episode.mask()[action] == 0;
    if (anew) {
      Begin(slot);
    } else {
      if (!masked) slot.episode.Act(action);
      ++slot.steps;
    }
    results.masked[index] = masked;
    results.rewards[index] = anew ? 0 : slot.episode.Reward();
    results.terminated[index] = !anew && slot.episode.over();
    results.truncated[index] = !anew && slot.steps == most_steps_;
    slot.ended = results.terminated[index] || results.truncated[index];
    // At once, while the fight is in the cache.
    Observe(index, results.sights);
  }
}

void Batch::Observe(const Sights& sights) const {
  for (int index = 0; index < size(); ++index) Observe(index, sights);
}

void Batch::Observe(int index, const Sights& sights) const {
  const Episode& episode = EpisodeAt(index);
  observer_.Write(episode, sights.cells + (std::ptrdiff_t{index} * observer_.size()));
  std::ranges::copy(episode.mask(), sights.masks + (std::ptrdiff_t{index} * kActionCount));
}

}  // namespace tickclash::python
