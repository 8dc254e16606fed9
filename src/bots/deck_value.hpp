#pragma once

#include <span>

#include "bots/appraisal.hpp"

namespace tickclash::bots {

/// How well a player's deck fights, guessed as the points that it makes a tick. Each answer is a
/// share of that: 0.05 for a change that makes the deck 5% better.
class DeckValue {
 public:
  DeckValue(const Appraisal& appraisal, const PlayerSetup& player);

  /// Either card may be empty, for adding or removing one.
  float OfSwap(CardId out, CardId in) const;
  /// Of starting every fight with these.
  float OfStatuses(std::span<const StatusStacks> statuses) const;
  float OfStat(Stat stat, int amount) const;

 private:
  /// Sums over one pass through the deck.
  struct Totals {
    float offence = 0;
    float defence = 0;
    float utility = 0;
    float ticks = 0;

    float Rate() const;
  };

  void Count(Totals& totals, CardId card, float copies) const;
  bool IsSupplied(const Action& action) const;
  void NoteSupplies(const Action& action);

  const Appraisal& known_;
  float physical_factor_ = 1;
  float magic_factor_ = 1;
  float magic_share_ = 0;
  std::vector<bool> supplied_;  ///< By status: something that the player has can apply it.
  bool summons_ = false;
  Totals totals_;
};

}  // namespace tickclash::bots
