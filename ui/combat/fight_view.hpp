#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "combat/combat_manager.hpp"
#include "ui/kit/ui.hpp"

namespace tickclash {
struct Game;
}  // namespace tickclash

namespace tickclash::ui {

/// The strip across the top that the fight leaves to its host, who draws it afterwards.
inline constexpr double kFightBarHeight = 44;

/// What the host knows about a fight's looks, and the engine does not.
struct FightLook {
  std::string room;            ///< A picture's path.
  std::string player_class;    ///< For the player's panel, such as "Duelist".
  std::string player_art;      ///< An emblem for the player's lane.
  std::vector<StatusId> worn;  ///< The player's statuses that the host shows itself: relics.
  /// The buttons under "Victory" or "Defeat". The first has the focus.
  std::vector<std::string> endings = {"Continue"};
  int item_slots = 0;          ///< There are at least as many as the fight has items.
  bool boss_entrance = false;  ///< A boss is announced before the hand is dealt.
};

/// How much of the fight a host leaves to the player in this frame.
struct FightControls {
  bool choosing = true;      ///< False lets the player look, but give no command.
  bool clock_held = false;   ///< Time passes only by `StepTick`.
  bool ending_shown = true;  ///< False holds back "Victory" and "Defeat".
  double pace = 1;           ///< Multiplies the speed setting.
  double covered_right = 0;  ///< The actors keep out of this much of the room's right side.
  bool teaching = true;      ///< False for a host that explains things itself.
  /// Returns why the host objects to a legal command, or nothing.
  std::function<std::string(Command)> objection;
};

struct FightReport {
  /// What the player has just chosen. The view is already playing it on its own copy of the fight.
  std::optional<Command> command;
  std::optional<int> ending;  ///< Which of `FightLook::endings` was clicked.
  bool hinted = false;        ///< The player asked for the hint.
};

/// A fight on screen: the room, the timescale, the actors and the hand. A screen holds one, calls
/// `Frame`, then draws its own bar. The view animates a copy of the fight, so the host can run its
/// own to the next pause at once. It takes the fight's controls; and those that confirm, cancel
/// and move only while they have something to do.
class FightView {
 public:
  FightView(std::shared_ptr<const Game> game, const CombatManager& fight, FightLook look);
  ~FightView();

  FightReport Frame(Ui& ui, const FightControls& controls = {});

  /// Jumps to another fight, or to another moment of this one.
  void Reset(std::shared_ptr<const Game> game, const CombatManager& fight);
  /// Fills the log with how the fight came to be where it is.
  void Recall(const FightSetup& setup, Seed seed, std::span<const Command> commands);
  /// Plays a command as if the player had given it.
  Refusal Play(Command command);
  /// Lets one tick pass while the clock is held.
  void StepTick();

  /// The fight as far as it has been shown: for a health figure that does not run ahead.
  const FightState& shown() const;
  /// Whether all has been shown, and the fight waits for a command or is over.
  bool resting() const;
  /// Where a part lay in the last frame, by the name that a `point` step gives it; empty if absent.
  Rect Locate(std::string_view part) const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace tickclash::ui
