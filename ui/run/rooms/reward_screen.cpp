#include <fmt/format.h>

#include <algorithm>

#include "io/save/data_folder.hpp"
#include "run/queries.hpp"
#include "text/sentence.hpp"
#include "ui/app/dialog.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/motion.hpp"
#include "ui/run/parts/deck_views.hpp"
#include "ui/run/parts/plaque.hpp"
#include "ui/run/parts/sheet.hpp"
#include "ui/run/parts/words.hpp"
#include "ui/run/rooms/rooms.hpp"

namespace tickclash::ui::runs {
namespace {

/// The offers of one kind, of which one is on show.
struct OfferShelf {
  std::vector<int> offers;
  int shown = 0;

  int offer() const { return offers[shown]; }
};

class RewardScreen final : public RunScreen {
 public:
  using RunScreen::RunScreen;
  std::string Name() const override { return IsTreasure() ? "treasure" : "reward"; }

 private:
  bool IsSpoils() const { return state().room.stage == Stage::kSpoils; }
  bool IsTreasure() const { return IsSpoils() && state().room.kind == RoomKind::kTreasure; }
  bool IsBare() const {
    const auto& room = state().room;
    return IsSpoils() && state().offers.empty() && room.gold_found == 0 && room.xp_found == 0;
  }

  std::string_view Title() const {
    if (state().room.fled) return "You got away";
    if (IsTreasure()) return "Treasure";
    if (IsBare()) return "The way is clear";
    return IsSpoils() ? "Spoils" : "Take your pick";
  }

  std::string_view WhyEmptyHanded() const {
    if (!state().room.fled) return "There is nothing here to take.";
    return state().room.kind == RoomKind::kBoss ? "But the only way up leads past the boss."
                                                : "The spoils stay behind.";
  }

  void Refresh() override {
    for (int index = 0; index < std::ssize(state().offers); ++index) {
      const Offer& offer = state().offers[index];
      OfferShelf& trinkets = offer.items.empty() ? relic_shelf_ : item_shelf_;
      (offer.cards.empty() ? trinkets : card_shelf_).offers.push_back(index);
      faces_.emplace_back();
      for (const CardId card : offer.cards)
        faces_.back().push_back(describe().OfferedFace(state(), card));
      plaques_.emplace_back();
      for (const RelicId relic : offer.relics)
        plaques_.back().push_back(RelicPlaque(describe(), relic));
      for (const ItemId item : offer.items) {
        plaques_.back().push_back(ItemPlaque(describe(), item));
        if (!HasRoomForItem(game(), state()))
          plaques_.back().back().barred = "No room. Discard an item from the top bar.";
      }
    }
  }

  void DrawRoom(Ui& ui, Rect area) override {
    Canvas& canvas = ui.canvas();
    Backdrop(canvas, SceneryOf(game(), state()), 0.55);
    const bool cards = !card_shelf_.offers.empty();
    const bool relics = !relic_shelf_.offers.empty() || !item_shelf_.offers.empty();
    const double height = 100 + (cards ? 350 : 0) +
                          (relics ? (cards ? 130 : (IsTreasure() ? 262 : 290)) : 0) +
                          (IsTreasure() && !cards ? 190 : 0);
    Rect above_exit = area.Inset(28, 8);
    above_exit.CutBottom(72);
    Rect page = CenteredIn(above_exit, {1224, height});
    ui.KeepClear(Rect::Around({page.Center().x, page.y + 44}, {400, 88}));
    DrawTitle(canvas, Title(), page.CutTop(50), 38);
    DrawFindings(ui, page.CutTop(38, 10));
    if (IsTreasure() && !cards) DrawChest(ui, page.CutTop(180, 10));
    // Narrow plaques need more lines, and a boss relic's price is in its last.
    const double shelf = Shown(relic_shelf_) + Shown(item_shelf_) > 2 ? 162 : 124;
    if (relics) DrawTrinkets(ui, cards ? page.CutTop(shelf, 8) : page, !cards);
    if (cards) DrawCards(ui, page, !relics);
    DrawExit(ui, Rect::Around({area.Center().x, area.Bottom() - 46}, {220, 48}));
  }

  void DrawFindings(Ui& ui, Rect row) const {
    if (state().room.fled || IsBare()) {
      ui.canvas().Text(WhyEmptyHanded(), row,
                       {.size = 19, .align = Align::kCenter, .outline = ui.colors().ink});
    }
    std::vector<std::pair<std::string, std::string>> found;
    if (IsSpoils() && state().room.gold_found > 0)
      found.emplace_back("gold", fmt::format("+{} gold", state().room.gold_found));
    if (IsSpoils() && state().room.xp_found > 0)
      found.emplace_back("level", fmt::format("+{} experience", state().room.xp_found));
    for (int index = 0; index < std::ssize(found); ++index) {
      const Rect chip = CenteredCell(row, index, static_cast<int>(found.size()), 190, 14);
      Well(ui.canvas(), chip);
      ui.canvas().Text(
          RichText{{.text = " " + found[index].second, .icon = IconPath(found[index].first)}},
          chip.Inset(8, 0),
          {.size = 18,
           .font = Font::kBold,
           .color = ui.colors().amber,
           .align = Align::kCenter,
           .min_size = 11});
    }
  }

  static void DrawChest(Ui& ui, Rect rect) {
    const double scale = 0.6 + 0.4 * EaseOutBack(ui.Entrance(0, 0.5));
    ui.canvas().Glow(rect.Center(), 200,
                     ui.colors().amber.Alpha(0.4 + 0.08 * Wave(ui.Ambient(), 3)));
    ui.canvas().Blob(Rect::Around({rect.Center().x, rect.Bottom() - 16}, {230, 44}),
                     kBlack.Alpha(0.6));
    ui.canvas().Icon("node_treasure", rect, {.scale = {scale, scale}, .pivot = {0.5, 0.9}});
  }

  /// After a tag that all its cards share, if there is one.
  std::string TabName(const Offer& offer, std::string_view noun) const {
    const Content& content = view().run.game().content;
    for (const TagId tag : content.tags.ids()) {
      const auto has_tag = [&](CardId card) { return content.cards[card].action.tags.Has(tag); };
      if (offer.cards.size() > 1 && std::ranges::all_of(offer.cards, has_tag))
        return text::Titled(content.tags[tag].id);
    }
    return fmt::format("{}s", noun);
  }

  /// Says what may be taken, or with several such offers lets the player switch among them.
  void DrawShelfTitle(Ui& ui, Rect rect, OfferShelf& shelf, std::string_view noun) const {
    ui.KeepClear(CenteredIn(rect, {200, rect.h}));
    if (shelf.offers.size() == 1) {
      const bool single = state().offers[shelf.offer()].size() == 1;
      const int left = state().offers[shelf.offer()].left;
      ui.canvas().Text(
          left > 1 && !single ? "Choose " + CountOf(left, noun)
                              : fmt::format("{} {}", single ? "Take the" : "Choose one", noun),
          rect,
          {.size = 21, .font = Font::kTitle, .align = Align::kCenter, .outline = ui.colors().ink});
      return;
    }
    std::vector<std::string> labels;
    for (const int offer : shelf.offers)
      labels.push_back(
          fmt::format("Pick {}: {}", labels.size() + 1, TabName(state().offers[offer], noun)));
    Tabs(ui, labels, CenteredIn(rect, {200.0 * static_cast<double>(labels.size()), rect.h}),
         shelf.shown);
  }

  int Shown(const OfferShelf& shelf) const {
    return shelf.offers.empty() ? 0 : state().offers[shelf.offer()].size();
  }

  /// Relics and items share a row.
  void DrawTrinkets(Ui& ui, Rect rect, bool alone) {
    const int relics = Shown(relic_shelf_);
    const int items = Shown(item_shelf_);
    if (relics > 0 && items > 0)
      rect = CenteredIn(rect, {(alone ? 300.0 : 412.0) * (relics + items), rect.h});
    if (items > 0)
      DrawShelf(ui, rect.CutRight(rect.w * items / (relics + items), 12), item_shelf_, alone,
                relics);
    if (relics > 0) DrawShelf(ui, rect, relic_shelf_, alone, 0);
  }

  void DrawShelf(Ui& ui, Rect rect, OfferShelf& shelf, bool alone, int first_key) {
    DrawShelfTitle(ui, rect.CutTop(30, 6), shelf, &shelf == &item_shelf_ ? "item" : "relic");
    const std::vector<Plaque>& plaques = plaques_[shelf.offer()];
    const int count = static_cast<int>(plaques.size());
    for (int index = 0; index < count; ++index) {
      const Canvas::Scope fade = ui.canvas().Fade(ui.Entrance(0.06 * index));
      const WidgetOptions options{
          .preferred = true, .hotkey = alone ? ChoiceControl(first_key + index) : Control::kNone};
      const Response response =
          alone ? PlaqueTile(ui, plaques[index], CenteredCell(rect, index, count, 280, 18), 96,
                             options)
                : PlaqueRow(ui, plaques[index], CenteredCell(rect, index, count, 400, 12), options);
      if (response.clicked) Take(ui, shelf.offer(), index);
    }
  }

  void DrawCards(Ui& ui, Rect rect, bool alone) {
    DrawShelfTitle(ui, rect.CutTop(30, 16), card_shelf_, "card");
    const std::vector<CardFace>& faces = faces_[card_shelf_.offer()];
    const int count = static_cast<int>(faces.size());
    for (int index = 0; index < count; ++index) {
      const Rect cell =
          CenteredCell(rect, index, count, rect.h * kCardSize.x / kCardSize.y, count > 5 ? 12 : 24);
      const double dealt = ui.Entrance(0.07 * index, 0.35);
      const Rect card = Rect::Around(cell.Center() + Vec2{0, 40 * (1 - dealt)},
                                     kCardSize * (cell.w / kCardSize.x));
      const Response response = CardButton(ui, faces[index], card, {.alpha = dealt},
                                           {.preferred = alone, .hotkey = ChoiceControl(index)});
      if (response.clicked) Take(ui, card_shelf_.offer(), index);
    }
  }

  void Take(Ui& ui, int offer, int item) {
    const RunCommand take = RunCommand::Take(offer, item);
    if (const RunRefusal refusal = view().run.Check(take); refusal != RunRefusal::kNone)
      ui.app().Notify(RefusalText(refusal));
    Send(ui, take);
    // With nothing left to choose, nobody wants one more screen.
    const RunManager& run = *ui.app().saves().run();
    if (run.phase() == Phase::kReward && run.state().offers.empty() && !run.state().room.fled &&
        Listening(ui))
      session()->ApplyWithLast(ui.app(), RunCommand::Continue());
  }

  void DrawExit(Ui& ui, Rect rect) {
    if (!view().Allows(RunCommand::Continue())) return;
    const bool empty = state().offers.empty();
    if (!Button(ui, empty ? "Continue" : "Skip", rect,
                {.kind = empty ? ButtonKind::kPrimary : ButtonKind::kNormal,
                 .preferred = empty,
                 .hotkey = Control::kSkip,
                 .tip = card_shelf_.offers.empty()
                            ? ""
                            : "Leave the rest. A lean deck draws its best cards more often."})) {
      return;
    }
    if (relic_shelf_.offers.empty()) return Send(ui, RunCommand::Continue());
    OpenDialog(ui.app(), "Leave the relic behind?",
               "It costs nothing, and you cannot come back for it.",
               {{"Leave it",
                 [session = session()](App& app) { session->Apply(app, RunCommand::Continue()); }},
                {"Go back"}});
  }

  OfferShelf card_shelf_;
  OfferShelf relic_shelf_;
  OfferShelf item_shelf_;
  // By offer.
  std::vector<std::vector<CardFace>> faces_;
  std::vector<std::vector<Plaque>> plaques_;
};

class PickScreen final : public RunScreen {
 public:
  PickScreen(App& app, SessionPtr session)
      : RunScreen(app, std::move(session)), picker_(view(), state().picks.front()) {}
  std::string Name() const override { return "pick card"; }

 private:
  void DrawRoom(Ui& ui, Rect area) override {
    Backdrop(ui.canvas(), SceneryOf(game(), state()), 0.55);
    const Rect panel = CenteredIn(area.Inset(24, 18), {1232, 740});
    Panel(ui.canvas(), panel);
    Rect body = panel.Inset(26, 20);
    Rect head = body.CutTop(44, 8);
    DrawTitle(ui.canvas(), PickTitle(state().picks.front()), head, 30);
    if (state().picks.front().IsOptional() &&
        Button(ui, "Done", head.CutRight(150), {.hotkey = Control::kSkip, .tip = "Pick no more."}))
      Send(ui, RunCommand::Continue());
    if (const auto place = picker_.Show(ui, body)) Send(ui, RunCommand::PickCard(*place));
  }

  CardPicker picker_;
};

}  // namespace

std::unique_ptr<Screen> MakeRewardScreen(App& app, const SessionPtr& session) {
  return std::make_unique<RewardScreen>(app, session);
}

std::unique_ptr<Screen> MakePickScreen(App& app, const SessionPtr& session) {
  return std::make_unique<PickScreen>(app, session);
}

}  // namespace tickclash::ui::runs
