#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ui/app/app.hpp"
#include "ui/cards/card_grid.hpp"
#include "ui/run/frame/run_view.hpp"

namespace tickclash::ui::runs {

/// Cards to look through, sorted as the player likes, with or without their upgrades.
void OpenDeckViewer(App& app, std::shared_ptr<const Game> game, const std::string& title,
                    std::vector<CardId> cards, std::vector<CardMark> marks = {});

/// Cards as a short list, a line for each different one. Pointing at a line shows its card.
class DeckList {
 public:
  void Set(const Describer& describe, const std::vector<CardId>& cards);
  /// The card is shown on the left of `view`.
  void Show(Ui& ui, Rect view, int columns);

 private:
  struct Line {
    CardId card;
    int copies = 0;
    CardFace face;
  };

  std::vector<Line> lines_;
  ScrollArea scroll_;
};

/// The cards of the deck that a pick allows, beside what will become of the selected one.
class CardPicker {
 public:
  CardPicker(const RunView& view, const DeckPick& pick);

  /// Returns the place in the deck of a card that the player has selected and then confirmed.
  std::optional<int> Show(Ui& ui, Rect rect);

 private:
  bool ShowPreview(Ui& ui, Rect rect) const;

  RunVerb verb_;

  std::vector<int> places_;
  std::vector<CardFace> faces_;
  std::vector<CardFace> results_;  ///< The card as it will be, or else as it is.
  int selected_ = -1;
  CardGrid grid_;
};

/// "Choose a card to upgrade".
std::string PickTitle(const DeckPick& pick);

/// A picker that the player can back out of. `picked` runs once it has closed.
void OpenCardPicker(App& app, const RunView& view, const DeckPick& pick, std::string note,
                    std::function<void(App&, int)> picked);

}  // namespace tickclash::ui::runs
