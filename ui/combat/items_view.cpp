#include "ui/combat/items_view.hpp"

#include <fmt/format.h>

#include "combat/queries.hpp"
#include "text/sentence.hpp"
#include "ui/cards/card_text.hpp"
#include "ui/combat/tag.hpp"
#include "ui/combat/tips.hpp"
#include "ui/combat/wording.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/prompts.hpp"

namespace tickclash::ui::combat {
namespace {

std::vector<Tip> ItemTips(const FightFrame& frame, Card item, Command command) {
  const ActionPreview preview = PreviewCard(frame.fight, item, command.target, command.ticks);
  const CardFace face = MakeCardFace(frame.fight, item, frame.colors, preview);
  Tip tip{face.name, face.text};
  if (face.power > 0) tip.body.push_back({" Power " + PowerLabel(face) + "."});
  for (const std::string& counter : face.counters)
    tip.body.push_back({"\n" + counter, frame.colors.ice});
  const std::string cost = preview.ticks == 0 ? "no time" : text::TickWords(preview.ticks);
  tip.body.push_back(
      {"\n" + (face.playable ? WithKey(frame.ui, fmt::format("Takes {}, and is then gone.", cost),
                                       Control::kItems)
                             : "It works by itself."),
       frame.colors.muted});
  std::vector<Tip> tips = DamageTips(frame, preview, false);
  tips.insert(tips.begin(), std::move(tip));
  for (const Tip& term : face.tips) {
    if (!term.term.empty() && !frame.chooser.held()) tips.push_back(term);
  }
  return tips;
}

void DrawItem(const FightFrame& frame, int index, Rect slot) {
  const int place = kFirstItem + index;
  const Card item = frame.fight.items[index];
  const CardDef& def = frame.content.cards[item.def];
  const Response response = frame.ui.Interact("Item: " + def.name, slot, {.silent = true});
  if (response.hot || response.clicked)
    frame.pointing = {.card = place, .clicked = response.clicked};
  frame.landmarks.emplace("item." + def.id, slot);
  const bool held = frame.chooser.Holds(place);
  const int planned = frame.chooser.PlanNumber(place);
  const CardProspect prospect = frame.paused ? frame.outlook.prospects()[place] : CardProspect{};
  if (held || planned > 0 || prospect.clashes) {
    frame.canvas.Shadow(slot, held || planned > 0 ? frame.colors.ice : frame.colors.clash, 6, 9);
  }
  Plate(frame.canvas, slot,
        held ? frame.colors.ice
             : frame.colors.brass.Darker(0.3).Toward(frame.colors.amber, response.glow));
  const bool barred =
      prospect.refusal != Refusal::kNone && !Has(frame.content, item, Trait::kUnplayable);
  frame.canvas.Picture(def.art, slot.Inset(3),
                       {.alpha = barred ? 0.5 : 1, .fallback = "art/icons/item.svg"});
  if (response.focused) FocusRing(frame.canvas, slot);
  if (planned > 0) {
    const Canvas::Scope above = frame.canvas.Layer();
    DrawTag(frame.canvas, {{std::to_string(planned), frame.colors.ink}},
            {slot.Center().x, slot.y - 2},
            {.size = 11, .edge = frame.colors.ink, .fill = frame.colors.ice});
  }
  // Unlike a card, an item has no face to read, so it is explained while it is selected too.
  if (held || frame.Explains(response)) {
    frame.ui.Tooltip(slot, ItemTips(frame, item, held ? *frame.chooser.held() : prospect.command));
  }
}

}  // namespace

Rect ItemSlot(Rect row, int slots, int index) {
  constexpr double kGap = 3;
  const double side = std::min(row.h, ((row.w + kGap) / slots) - kGap);
  return {row.x + (index * (side + kGap)), row.y, side, row.h};
}

void DrawItems(const FightFrame& frame, Rect row, int slots) {
  for (int index = 0; index < slots; ++index) {
    const Rect slot = ItemSlot(row, slots, index);
    if (index < frame.fight.items.size()) {
      DrawItem(frame, index, slot);
      continue;
    }
    frame.canvas.Box(
        slot, {.fill = frame.colors.ink.Alpha(0.7), .radius = 6, .border = frame.colors.slate});
    frame.canvas.Icon("item", slot.Inset(7), {.alpha = 0.5, .flash = frame.colors.slate});
  }
}

}  // namespace tickclash::ui::combat
