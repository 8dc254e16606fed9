#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "native/world.hpp"
#include "run/run_manager.hpp"

namespace tickclash::python {

// An environment's actions. A card or an item has one for each row of the actors, of which the
// player's also stands for no target. Every other decision is a pick from a page of options.
inline constexpr int kSkipAction = 0;
inline constexpr int kFirstPlay = 1;
inline constexpr int kFirstUse = kFirstPlay + (kMaxHand * kMaxActors);
inline constexpr int kFirstOption = kFirstUse + (kMaxItems * kMaxActors);
inline constexpr int kPageSize = 32;
inline constexpr int kTurnPage = kFirstOption + kPageSize;
inline constexpr int kActionCount = kTurnPage + 1;

using Mask = std::array<std::int8_t, kActionCount>;

/// What the episodes of an environment are drawn from.
struct Course {
  struct Fight {
    FightSetup setup;
    SharedWorld world;
  };

  SharedWorld world;
  std::vector<Fight> fights;  ///< Empty for runs.
  std::vector<Build> builds;
  int difficulty = 1;
  std::optional<BotSpec> fight_bot;  ///< Plays a run's fights, so that only the rest is asked.

  void Add(FightSetup setup);
  bool IsRuns() const { return fights.empty(); }
};

/// One fight or run after another, decided by numbered actions. The course outlives it.
class Episode {
 public:
  explicit Episode(const Course& course)
      : course_(&course), world_(&course.world), is_run_(course.IsRuns()) {}

  /// The episodes that follow depend on this alone.
  void Reseed(Seed seed) { seeds_ = Random(seed); }
  void Begin();
  /// The mask must allow it.
  void Act(int action);
  void ResampleHidden(Seed seed);

  bool begun() const { return begun_; }
  bool over() const { return is_run_ ? run_->over() : fight_->over(); }
  /// 1 once it is won, -1 once it is lost, and otherwise 0.
  int Reward() const;

  /// Never empty: when all is over, Skip is allowed and does nothing.
  const Mask& mask() const { return mask_; }
  /// The one that its fight or run refers to.
  const SharedWorld& world() const { return *world_; }
  /// Null between a run's fights.
  const CombatManager* fight() const;
  const RunManager* run() const { return is_run_ ? &*run_ : nullptr; }

  /// The options are the ways to play one card at one target, which differ in cost or chosen card.
  bool narrowing() const { return narrowing_; }
  /// Those of the present page.
  std::span<const RunCommand> Options() const;
  int page() const { return page_; }
  int Pages() const { return static_cast<int>((menu_.size() + kPageSize - 1) / kPageSize); }

  /// The action that leads toward this legal command.
  int ActionToward(RunCommand command) const;

 private:
  void Apply(RunCommand command);
  void PlayBotsFights();
  void ListLegal();
  void MaskMenu();

  const Course* course_;
  const SharedWorld* world_;
  // An optional's own flag lies beyond all the spare room of a fight, on a page that is not cached.
  bool is_run_;
  bool begun_ = false;
  Random seeds_;
  Random bot_seeds_;
  std::vector<Command> plays_;    ///< The legal commands that have actions of their own,
  std::vector<RunCommand> menu_;  ///< or else those that are options.
  int page_ = 0;
  bool narrowing_ = false;
  Mask mask_{};
  std::optional<RunManager> run_;
  std::optional<CombatManager> fight_;
};

}  // namespace tickclash::python
