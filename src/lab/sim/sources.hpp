#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "combat/event.hpp"
#include "defs/game.hpp"

namespace tickclash::lab {

/// What takes health.
struct Source {
  /// `kOutside` is all that does so between fights.
  enum class Kind : std::uint16_t { kOutside, kCard, kStatus, kRelic, kActor };

  Kind kind = Kind::kOutside;
  std::uint16_t index = 0;  ///< In the table of its kind. A card stands for its upgrade too.

  friend auto operator<=>(Source, Source) = default;
};

struct SourceWords {
  std::string_view kind;  ///< "card", "item", "status", "relic", "enemy", "companion", ...
  std::string id;
  std::string name;
};
SourceWords WordsFor(const Game& game, Source source);

/// The health that one source took.
struct Harm {
  Source source;
  std::int64_t taken = 0;  ///< From the player.
  std::int64_t dealt = 0;  ///< From the player's enemies.
};

/// Adds up who takes health from whom. A character's moves and own statuses count as that
/// character, and a status that hurts its bearer as that status.
class HarmWatch final : public EventSink {
 public:
  explicit HarmWatch(const Game& game);

  void OnEvent(const Event& event, const FightState& fight) override;
  Harm& Of(Source source);
  const std::vector<Harm>& all() const { return harms_; }

 private:
  Source SourceOf(const Event& event, const FightState& fight) const;

  const Game& game_;
  /// Where each effect is written. Those of a keyword go to the first that uses it.
  std::unordered_map<const Effect*, Source> owners_;
  std::vector<Harm> harms_;
};

}  // namespace tickclash::lab
