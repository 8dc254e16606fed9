#pragma once

#include "bots/deck_value.hpp"
#include "run/options.hpp"

namespace tickclash::bots {

/// What things are worth to a run as it stands, in health. A better deck is worth the health that
/// it will save in the fights to come.
class RunValue {
 public:
  RunValue(const Appraisal& appraisal, const Game& game, const RunState& run);

  float OfCard(CardId card) const { return deck_.OfSwap({}, card) * strength_; }
  float OfRelic(RelicId relic) const;
  float OfCompanion() const;
  float OfItem(ItemId item) const;
  float OfGold(int gold) const { return static_cast<float>(gold) * gold_; }
  /// Of doing this to the card at that place in the deck.
  float OfPick(const DeckPick& pick, int place) const;
  float OfEffects(const std::vector<EffectView>& effects) const;
  /// Of an event's or a rest's choice, with the pages that it leads to.
  float OfOption(const OptionView& option) const { return OfOption(option, kPagesAhead); }

 private:
  static constexpr int kPagesAhead = 2;

  float OfOption(const OptionView& option, int pages) const;
  float OfPage(int page, int pages) const;
  float OfBattle(const Battle& battle) const;
  float OfHealth(float change) const;
  /// Of effects that are not about to run, so that little is known of them.
  float OfWritten(const std::vector<RunEffect>& effects) const;
  float OfChange(const RunTrigger& trigger) const;
  float OfEffect(const RunEffect& effect, int amount) const;
  float OfNewCard(const RunEffect& effect) const;
  float OfDeckEffect(const RunEffect& effect, int amount) const;
  float OfTrigger(const RunTrigger& trigger) const;

  const Game& game_;
  const RunState& run_;
  DeckValue deck_;
  float fights_left_;
  float strength_;  ///< The worth of a deck that is 100% better.
  float gold_;
};

/// The health that an ordinary fight has been costing this run, as a share of the maximum.
float UsualLoss(const RunState& run);

/// The health that a fight of this kind costs, as a multiple of an ordinary one's.
float Danger(RewardKind kind);

}  // namespace tickclash::bots
