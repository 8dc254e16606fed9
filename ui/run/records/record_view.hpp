#pragma once

#include <memory>
#include <string>
#include <vector>

#include "run/profile.hpp"
#include "ui/run/parts/deck_views.hpp"
#include "ui/run/parts/plaque.hpp"

namespace tickclash::ui::runs {

/// A record's build as the present content knows it, or else by its ids.
struct RecordedBuild {
  std::string name;
  std::string full_name;
  std::string emblem;
};
RecordedBuild BuildOfRecord(const Game& game, const RunRecord& record);

/// What sets a run apart from an unaided standard one: "Daily", "Custom", "Hint", "Undo".
std::vector<Tip> MarksOfRecord(const Game& game, const RunRecord& record);

/// All that is known of a finished run: its score, figures, health, relics, deck and seed.
class RecordView {
 public:
  RecordView(std::shared_ptr<const Game> game, const Palette& colors, RunRecord record);

  void Show(Ui& ui, Rect rect);
  const RunRecord& record() const { return record_; }

 private:
  void DrawKeepsakes(Ui& ui, Rect rect) const;
  void DrawClimbOrDeck(Ui& ui, Rect rect);

  std::shared_ptr<const Game> game_;
  RunRecord record_;
  RecordedBuild build_;
  std::vector<Fact> facts_;
  std::vector<Plaque> keepsakes_;  ///< Relics and companions.
  std::vector<CardId> cards_;      ///< Those that the content still has.
  DeckList deck_;
  int tab_ = 0;
};

/// An unlock, with how it is earned and what it gives.
Plaque UnlockPlaque(const Describer& describe, const UnlockDef& unlock, bool earned);

}  // namespace tickclash::ui::runs
