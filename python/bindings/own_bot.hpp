#pragma once

#include <exception>
#include <functional>

#include "bindings/positions.hpp"
#include "bots/policy.hpp"

namespace tickclash::python {

/// Lets a Python object decide, on copies with the hidden part resampled. What it leaves open goes
/// to the mind's own kind of bot, which then chooses just as it would alone.
class OwnPolicy final : public bots::Policy {
 public:
  /// Makes a call into Python with the GIL. It throws if the call does, or if the study is
  /// stopping.
  using Caller = std::function<void(const std::function<void()>&)>;

  /// `player` is a `tickclash._bots.Player`. It and `world` outlive this, and `world` is set before
  /// the first choice.
  OwnPolicy(nb::handle player, const SharedWorld& world, Caller call);

  Command ChooseInFight(const CombatManager& fight, bots::Mind& mind) const override;
  RunCommand ChooseInRun(const RunManager& run, bots::Mind& mind) const override;

 private:
  /// The place that the function answers with, if any.
  template <class Position>
  std::optional<std::size_t> Ask(nb::handle function, const Position& view, Seed seed,
                                 std::optional<int> offer = {}) const;
  RunCommand ChooseAtReward(const RunManager& run, bots::Mind& mind) const;

  // Each is null if the bot has no such method.
  nb::object fight_;
  nb::object draft_;
  nb::object between_fights_;
  const SharedWorld& world_;
  Caller call_;
};

}  // namespace tickclash::python
