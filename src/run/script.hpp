#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "defs/run/effect.hpp"

namespace tickclash {

inline constexpr int kNoPlace = -1;

/// What set a run trigger off.
struct RunHappening {
  int amount = 0;
  CardId card;           ///< A card, or the one that stands for an item.
  int place = kNoPlace;  ///< Where that card is in the deck.

  friend bool operator==(const RunHappening&, const RunHappening&) = default;
};

/// One thing that a script has left to do.
struct RunTask {
  enum class Kind : std::uint8_t {
    kJudge,    ///< Judge the effect's condition and chance.
    kPerform,  ///< Do it `number` times.
    kCount,    ///< Set its `as` to what has been done beyond `number`.
  };

  const RunEffect* effect = nullptr;
  Kind kind = Kind::kJudge;
  int number = 0;
  int bonus = 0;  ///< What a fight adds to its value.

  friend bool operator==(const RunTask&, const RunTask&) = default;
};

/// Run effects under way. It is a value, so it can wait in the state for the player's answer.
struct RunScript {
  std::vector<RunTask> tasks;  ///< The next one is last.
  std::vector<std::pair<VarId, int>> vars;
  int done = 0;  ///< The sum of what its effects really did.
  RunHappening event;

  /// These come next.
  void Push(const std::vector<RunEffect>& effects) {
    for (auto effect = effects.rbegin(); effect != effects.rend(); ++effect)
      tasks.push_back({&*effect});
  }

  int Get(VarId var) const {
    for (const auto& [known, value] : vars) {
      if (known == var) return value;
    }
    return 0;
  }

  void Set(VarId var, int value) {
    std::erase_if(vars, [var](const auto& known) { return known.first == var; });
    vars.emplace_back(var, value);
  }

  /// A copy that takes over all that is left to do.
  RunScript Suspend() {
    return {std::exchange(tasks, {}), vars, done, {event.amount, {}, event.place}};
  }

  friend bool operator==(const RunScript&, const RunScript&) = default;
};

}  // namespace tickclash
