#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "defs/run/effect.hpp"

namespace tickclash {

/// What a fight is worth: a key of `rules.run.rewards`.
enum class RewardKind : std::uint8_t { kNone, kFight, kElite, kOverLevelled, kBoss, kTreasure };
inline constexpr int kRewardKindCount = 6;

inline constexpr int kNoPage = -1;

/// What follows a choice, in this order: effects, text, a fight, another page.
struct Consequence {
  std::vector<RunEffect> effects;           ///< `effects`
  std::string text;                         ///< `text`: the story of what happened
  EncounterId fight;                        ///< `fight`
  int fight_levels = 0;                     ///< `levels`: the enemies' lead over the floor's level
  RewardKind rewards = RewardKind::kFight;  ///< `rewards`, for winning that fight
  int page = kNoPage;  ///< `goto`, as an index into the event's pages; without it the event ends
};

/// An item of `outcomes`, of which one happens. Its text, fight and page replace the choice's.
struct Branch {
  Condition condition;  ///< `condition`
  /// `chance`, 0 to 1, unfloored. Outcomes without one share evenly what the others leave.
  std::optional<Expression> chance;
  Consequence then;
};

/// `cost`. A choice that the player cannot pay for, or would die of, is not legal.
struct OptionCost {
  Expression gold;    ///< `gold`
  Expression hp;      ///< `hp`
  Expression max_hp;  ///< `max_hp`
};

/// An item of an event page's `choices`, or an entry of `rest_options`.
struct OptionDef {
  std::string label;             ///< `label`
  std::string art;               ///< `art`: an icon, for a rest option
  Condition condition;           ///< `condition`: it is shown only while this holds
  Condition requirement;         ///< `requires`: it is shown, but legal only while this holds
  OptionCost cost;               ///< `cost`
  std::string hint;              ///< `hint`: shown in place of the text made from its effects
  Consequence then;              ///< Its own `effects`, `text`, `fight` and `goto`.
  std::vector<Branch> outcomes;  ///< `outcomes`
  SourcePlace place;
  bool always = false;  ///< `always`: its page's `among` neither counts it nor leaves it out
};

/// An entry of an event's `pages`.
struct EventPage {
  std::string id;
  std::string text;                ///< `text`
  std::string art;                 ///< `art`; empty for the event's own
  std::vector<RunEffect> effects;  ///< `effects`: run on turning to this page
  std::vector<OptionDef> choices;  ///< `choices`
  int among = 0;                   ///< `among`: only so many of the choices, rolled; 0 for all
};

/// An entry of `events`.
struct EventDef : Entry {
  std::vector<ActId> acts;  ///< `acts`: where it may be met; empty for anywhere
  Condition condition;      ///< `condition`: it may be met only while this holds
  int weight = 1;           ///< `weight`; 0 for one that only an act's `opening` names
  bool repeats = false;     ///< `repeats`: it may be met again in the same run
  /// The first, with the id `start`, is the event's own `text` and `choices`; then its `pages`.
  std::vector<EventPage> pages;
};

}  // namespace tickclash
