#pragma once

#include <string>
#include <vector>

#include "ui/kit/ui.hpp"

namespace tickclash::ui {

/// A card's proportions. Text is comfortable from about 150 units of width.
inline constexpr Vec2 kCardSize{200, 280};

/// All that is printed on a card. `MakeCardFace` (card_text.hpp) fills it from the content.
struct CardFace {
  std::string name;
  std::string art;     ///< A picture's path.
  std::string frame;   ///< The class: the name of a picture in art/frames.
  std::string rarity;  ///< "starter", "common", "uncommon" or "rare".
  std::string type;    ///< Such as "Attack".
  int ticks = 0;
  int printed_ticks = 0;      ///< The dial shows by colour and an arrow if `ticks` differs.
  std::string ticks_note;     ///< Under the dial: a range of costs, or that the cost varies.
  int power = 0;              ///< Hidden if 0.
  bool power_varies = false;  ///< Outside a fight, `power` is only the fixed part.
  std::string reach;          ///< Such as "2 m"; hidden if empty.
  bool upgraded = false;
  bool playable = true;  ///< An unplayable card has no cost.
  bool locked = false;   ///< Not yet earned: a padlock hangs on its picture.
  RichText text;
  std::vector<std::string> counters;  ///< Of this copy, such as "Heat 5".
  std::vector<Tip> tips;              ///< One for each keyword and status that it names.
};

/// "8"; "8*" or "*" if it varies; empty if the card has no power.
std::string PowerLabel(const CardFace& face);

struct CardLook {
  double angle = 0;  ///< Degrees clockwise about the centre.
  double scale = 1;  ///< Animate this, not the rectangle's size.
  double alpha = 1;
  Color halo;           ///< A glow round the card: selected, or about to Clash.
  bool dimmed = false;  ///< Cannot be played or afforded now.
  /// If another card covers its right side, the width left in sight, in the units of `kCardSize`.
  /// Its name and rules then keep within that strip.
  double strip = 0;
};

/// The strip for a card's words when `seen` of its width shows. There are few sizes, since a change
/// of size draws a whole hand afresh.
double StripFor(double seen);

/// Draws a card, with its shadow, into a rectangle of `kCardSize`'s proportions.
void DrawCard(Canvas& canvas, const CardFace& face, Rect rect, const CardLook& look = {});

/// A card that grows and shows its tooltips when pointed at, labelled by its name.
Response CardButton(Ui& ui, const CardFace& face, Rect rect, CardLook look = {},
                    const WidgetOptions& options = {});

/// The clock face that shows a cost in ticks.
void DrawTickDial(Canvas& canvas, Vec2 center, double radius, int ticks, Color number = {});

}  // namespace tickclash::ui
