#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "core/random.hpp"
#include "defs/arena.hpp"

namespace tickclash::arena {

struct Tampering {
  int bot = 0;     ///< A place in the line-up.
  int tamper = 0;  ///< An index into WagerDef::tampers.

  friend bool operator==(const Tampering&, const Tampering&) = default;
};

/// Who meets, and the seed that decides everything else.
struct Bout {
  std::vector<int> lineup;  ///< Two or more different indices into ArenaDef::bots.
  Seed seed = 0;
  std::optional<Tampering> tampering = {};

  friend bool operator==(const Bout&, const Bout&) = default;
};

BotDef Tampered(BotDef bot, const TamperDef& tamper);
/// The bot at that place of the line-up, as it will fight.
BotDef BotOf(const ArenaDef& arena, const Bout& bout, int place);

/// Match `number` (from 0) of a series between all the bots.
Bout SeriesBout(const ArenaDef& arena, Seed seed, std::uint64_t number);

/// A bot in a match. Everything here names one by its place in the line-up.
struct Bot {
  const BotDef* def = nullptr;
  bool alive = true;
  bool value = false;
  Cell cell;
  Cell heading;  ///< One step in its direction.
  int ticks_to_step = 0;
  int wins = 0;
  Cell previous_cell;  ///< Where it was a tick ago.

  bool Stepped() const { return cell != previous_cell; }
};

/// Two bots that have met. They stand still until it is settled.
struct Collision {
  enum class Outcome { kFirstWins, kSecondWins, kTie };

  int first = 0;  ///< Applies its operator first.
  int second = 0;
  bool first_value = false;
  bool second_value = false;
  Outcome outcome = Outcome::kTie;
  bool crossed = false;  ///< They crossed paths, and are not in one cell.
  bool begun = false;    ///< Not while an earlier collision holds either bot.
  int ticks_left = 0;

  bool Involves(int bot) const { return first == bot || second == bot; }
  int winner() const { return outcome == Outcome::kFirstWins ? first : second; }
  int loser() const { return outcome == Outcome::kFirstWins ? second : first; }
};

struct Bounced {
  int bot = 0;
  Cell cell;  ///< The cell that it leaves.
  Cell wall;  ///< The way to the wall from there; at a corner, diagonal.
};
struct CollisionBegan {
  Collision collision;
};
struct CollisionSettled {
  Collision collision;
};
struct Rerolled {};
using MatchEvent = std::variant<Bounced, CollisionBegan, CollisionSettled, Rerolled>;

/// One match, as docs/arena.md describes it. A copyable value that refers to its ArenaDef.
class Match {
 public:
  Match(const ArenaDef& arena, const Bout& bout);

  /// Does nothing once there is a winner.
  void Tick();
  void PlayToEnd();

  const ArenaDef& arena() const { return *arena_; }
  int tick() const { return tick_; }
  int ticks_to_reroll() const { return ticks_to_reroll_; }
  const std::vector<Bot>& bots() const { return bots_; }
  /// Those not settled yet, in the order in which they will be.
  const std::vector<Collision>& collisions() const { return collisions_; }
  /// What happened in the last tick.
  const std::vector<MatchEvent>& events() const { return events_; }
  std::optional<int> winner() const { return winner_; }

  bool IsPaused(int bot) const;

 private:
  using Pair = std::pair<int, int>;

  void PlaceBots(bool as_written);
  void MoveBots();
  void Step(int index);
  void SettleCollisions();
  void Eliminate(const Collision& collision);
  void FindCollisions();
  void QueueCollisions(std::vector<Pair> pairs);
  void BeginCollisions();
  void RerollIfStale();

  const ArenaDef* arena_;
  Random random_;
  int tick_ = 0;
  int ticks_to_reroll_;
  std::vector<Bot> bots_;
  std::vector<Collision> collisions_;
  std::vector<Pair> tied_;  ///< Pairs that have not parted since their tie, lower index first.
  std::vector<MatchEvent> events_;
  std::optional<int> winner_;
  std::shared_ptr<const BotDef> tampered_;  ///< Shared, since copies of `bots_` point to it.
};

}  // namespace tickclash::arena
