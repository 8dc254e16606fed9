#include "ui/run/parts/deck_views.hpp"

#include <fmt/format.h>
#include <numeric>

#include <array>

#include "io/save/data_folder.hpp"
#include "run/queries.hpp"
#include "ui/cards/card_changes.hpp"
#include "ui/kit/decor.hpp"
#include "ui/run/parts/plaque.hpp"
#include "ui/run/parts/sheet.hpp"
#include "ui/run/parts/words.hpp"

namespace tickclash::ui::runs {
namespace {

class DeckViewer final : public Sheet {
 public:
  DeckViewer(std::shared_ptr<const Game> game, const std::string& title, std::vector<CardId> cards,
             std::vector<CardMark> marks)
      : Sheet("deck", title + ": " + CountOf(static_cast<int>(cards.size()), "card"),
              Control::kDeck),
        game_(std::move(game)),
        run_{.deck = std::move(cards), .marks = std::move(marks)} {}

 private:
  enum Order : std::uint8_t { kByTicks, kByName, kByType, kAsGained };

  void Arrange(const Palette& colors) {
    const Table<CardDef>& defs = game_->content.cards;
    std::vector<int> places(run_.deck.size());
    std::iota(places.begin(), places.end(), 0);
    const auto key = [&](int place) {
      const CardDef& held = defs[run_.deck[place]];
      const CardDef& def = upgraded_ && held.upgrade ? defs[held.upgrade] : held;
      const int ticks = def.unplayable ? kMaxValue : def.action.ticks;
      const int first =
          order_ == kByTicks ? ticks : (order_ == kByType ? static_cast<int>(def.action.type) : 0);
      return std::pair<int, std::string_view>(first, def.name);
    };
    if (order_ != kAsGained) std::ranges::stable_sort(places, {}, key);
    faces_.clear();
    const Describer describe{*game_, colors};
    for (const int place : places) {
      const CardFace held = describe.DeckFace(run_, place);
      faces_.push_back(
          upgraded_ ? WithChangesMarked(held, describe.DeckFace(run_, place, true), colors) : held);
    }
  }

  void DrawBody(Ui& ui, Rect body, Rect footer) override {
    if (faces_.empty()) Arrange(ui.colors());
    Well(ui.canvas(), body);
    grid_.Show(ui, body.Inset(2), faces_, {.card_width = 162});
    const std::array<std::string, 4> orders = {"By ticks", "By name", "By type", "As gained"};
    const bool sorted = Tabs(ui, orders, footer.CutLeft(520, 40), order_);
    if (Toggle(ui, "Show upgrades", footer.CutLeft(290), upgraded_,
               "See each card as it would be once upgraded.") ||
        sorted) {
      Arrange(ui.colors());
    }
  }

  std::shared_ptr<const Game> game_;
  RunState run_;  ///< Only its deck and marks.
  std::vector<CardFace> faces_;
  int order_ = kByTicks;
  bool upgraded_ = false;
  CardGrid grid_;
};

class PickerSheet final : public Sheet {
 public:
  PickerSheet(const RunView& view, const DeckPick& pick, std::string note,
              std::function<void(App&, int)> picked)
      : Sheet("card picker", PickTitle(pick), Control::kNone, "Cancel"),
        picker_(view, pick),
        game_(view.game),
        note_(std::move(note)),
        picked_(std::move(picked)) {}

 private:
  void DrawBody(Ui& ui, Rect body, Rect footer) override {
    ui.canvas().Text(note_, footer, {.color = ui.colors().muted, .may_cut = true});
    const std::optional<int> place = picker_.Show(ui, body);
    // Reloaded content may offer other choices in the same places.
    const bool reloaded = ui.active() && ui.app().saves().game() != game_;
    if (place || reloaded) ui.app().Pop();
    if (place && !reloaded) picked_(ui.app(), *place);
  }

  CardPicker picker_;
  std::shared_ptr<const Game> game_;
  std::string note_;
  std::function<void(App&, int)> picked_;
};

bool ShowsChange(RunVerb verb) { return verb == RunVerb::kUpgradeCard || MarksDeckCard(verb); }

struct PickWords {
  std::string_view button;
  std::string_view icon;
  std::string_view meaning;
};

PickWords WordsForPick(RunVerb verb) {
  switch (verb) {
    case RunVerb::kUpgradeCard:
      return {"Upgrade", "upgrade", "It stays upgraded for the rest of the run."};
    case RunVerb::kTransformCard:
      return {"Transform", "intent_unknown", "It becomes another card."};
    case RunVerb::kCopyCard: return {"Copy", "deck", "A copy of it joins your deck."};
    case RunVerb::kRemoveCard: return {"Remove", "exhaust", "It leaves your deck for good."};
    default: return {"Confirm", "upgrade", "It stays so for the rest of the run."};
  }
}

}  // namespace

std::string PickTitle(const DeckPick& pick) {
  std::string title = DescribePick(pick);
  if (title.ends_with('.')) title.pop_back();
  return title;
}

void OpenDeckViewer(App& app, std::shared_ptr<const Game> game, const std::string& title,
                    std::vector<CardId> cards, std::vector<CardMark> marks) {
  app.Open<DeckViewer>(std::move(game), title, std::move(cards), std::move(marks));
}

void OpenCardPicker(App& app, const RunView& view, const DeckPick& pick, std::string note,
                    std::function<void(App&, int)> picked) {
  app.Open<PickerSheet>(view, pick, std::move(note), std::move(picked));
}

void DeckList::Set(const Describer& describe, const std::vector<CardId>& cards) {
  lines_.clear();
  for (const CardId card : cards) {
    auto line = std::find_if(lines_.begin(), lines_.end(),
                             [&](const Line& other) { return other.card == card; });
    if (line == lines_.end()) line = lines_.insert(line, {card, 0, describe.Face(card)});
    ++line->copies;
  }
}

void DeckList::Show(Ui& ui, Rect view, int columns) {
  Canvas& canvas = ui.canvas();
  const Palette& colors = ui.colors();
  const Line* pointed = nullptr;
  Rect shown;
  Well(canvas, view);
  PlaqueGrid(
      ui, scroll_, view.Inset(1), {static_cast<int>(lines_.size()), columns, 28, 4},
      [&](int index, Rect row) {
        const Line& line = lines_[index];
        const Response response = ui.Interact("Card: " + line.face.name, row, {.passive = true});
        if (response.hot) {
          pointed = &line;
          shown = Rect::Around({row.x - kCardSize.x / 2 - 16, row.Center().y}, kCardSize);
        }
        canvas.Fill(row, colors.slate.Alpha(0.4 + 0.6 * response.glow), 5);
        if (response.focused) FocusRing(canvas, row.Inset(2));
        const Vec2 dial = row.CutLeft(30, 4).Center();
        if (line.face.playable) DrawTickDial(canvas, dial, 13, line.face.ticks);
        if (line.copies > 1) {
          canvas.Text(fmt::format("×{}", line.copies), row.CutRight(34, 2).Moved({-6, 0}),
                      {.size = 15,
                       .font = Font::kBold,
                       .color = colors.focus,
                       .align = Align::kRight,
                       .min_size = 10});
        }
        canvas.Text(
            line.face.name, row,
            {.size = 15, .color = line.face.upgraded ? colors.good : colors.text, .may_cut = true});
      });
  if (pointed == nullptr) return;
  const Canvas::Scope layer = canvas.Layer();
  shown.x = std::max(shown.x, 16.0);
  shown.y = std::clamp(shown.y, 16.0, ui.Bounds().h - shown.h - 16);
  DrawCard(canvas, pointed->face, shown);
}

CardPicker::CardPicker(const RunView& view, const DeckPick& pick) : verb_(pick.verb) {
  const Game& game = *view.game;
  const Describer describe = view.describe();
  const std::vector<CardId>& deck = view.state().deck;
  for (int place = 0; place < std::ssize(deck); ++place) {
    if (CanPick(game, view.state(), pick, place)) places_.push_back(place);
  }
  std::stable_sort(places_.begin(), places_.end(), [&](int a, int b) {
    return game.content.cards[deck[a]].name < game.content.cards[deck[b]].name;
  });
  for (const int place : places_) {
    faces_.push_back(describe.DeckFace(view.state(), place));
    // Tooltips in the grid would cover the preview, which explains the card instead.
    faces_.back().tips.clear();
    CardFace result = describe.DeckFace(
        ShowsChange(verb_) ? PreviewPick(game, view.state(), pick, place) : view.state(), place);
    results_.push_back(WithChangesMarked(faces_.back(), std::move(result), describe.colors));
  }
}

std::optional<int> CardPicker::Show(Ui& ui, Rect rect) {
  const Rect preview = rect.CutRight(432, 16);
  Well(ui.canvas(), rect);
  if (selected_ < 0 && ui.time() == 0 && !faces_.empty()) ui.Focus(faces_.front().name);
  const std::optional<int> clicked =
      grid_.Show(ui, rect.Inset(2), faces_, {.card_width = 146, .selected = selected_});
  // The keyboard confirms on the card itself, since the button may be many cards away.
  const bool again = clicked == selected_ && ui.keyboard_mode();
  if (clicked) selected_ = *clicked;
  if (ShowPreview(ui, preview) || again) return places_[selected_];
  return std::nullopt;
}

bool CardPicker::ShowPreview(Ui& ui, Rect rect) const {
  Canvas& canvas = ui.canvas();
  const Palette& colors = ui.colors();
  const PickWords words = WordsForPick(verb_);
  if (selected_ < 0) {
    DrawEmptyNote(canvas, rect, words.icon, "Select a card", "Nothing changes until you confirm.");
    return false;
  }
  Rect column = CenteredIn(rect, {rect.w, 420});
  const Rect cards = column.CutTop(kCardSize.y, 14);
  const auto show = [&](const CardFace& face, std::string_view label, Rect place, Color halo) {
    DrawCard(canvas, face, place, {.halo = halo});
    if (!face.tips.empty()) TipArea(ui, label, place, face.tips);
  };
  const CardFace& result = results_[selected_];
  if (ShowsChange(verb_)) {
    const Vec2 middle = cards.Center() - Vec2{18, 0};
    show(faces_[selected_], "Before", Rect::Around({cards.x + 88, middle.y}, kCardSize * 0.82), {});
    show(result, "After", Rect::Around({cards.Right() - 104, middle.y}, kCardSize), colors.good);
    canvas.Polygon(std::array{middle + Vec2{-9, -14}, middle + Vec2{11, 0}, middle + Vec2{-9, 14}},
                   colors.focus);
  } else {
    show(result, "Selected", Rect::Around(cards.Center(), kCardSize), {});
  }
  canvas.Text(
      std::string(words.meaning) +
          (ui.keyboard_mode() ? "\nPress " + ui.LabelOf(Control::kConfirm) + " again to confirm."
                              : ""),
      column.CutTop(54, 10), {.color = colors.muted, .align = Align::kCenter, .wrap = true});
  return Button(ui, words.button, Rect::Around(column.CutTop(50).Center(), {220, 50}),
                {.kind = verb_ == RunVerb::kRemoveCard ? ButtonKind::kDanger : ButtonKind::kPrimary,
                 .icon = words.icon});
}

}  // namespace tickclash::ui::runs
