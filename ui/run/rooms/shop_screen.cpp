#include <fmt/format.h>

#include "run/queries.hpp"
#include "ui/kit/decor.hpp"
#include "ui/run/parts/deck_views.hpp"
#include "ui/run/parts/plaque.hpp"
#include "ui/run/parts/sheet.hpp"
#include "ui/run/parts/words.hpp"
#include "ui/run/rooms/rooms.hpp"

namespace tickclash::ui::runs {
namespace {

constexpr double kShelfRow = 96;
constexpr double kLowestShelfRow = 62;

void DrawSoldOut(Canvas& canvas, Rect rect) {
  Well(canvas, rect);
  canvas.Text(
      "Sold", rect,
      {.size = 24, .font = Font::kTitle, .color = canvas.colors().steel, .align = Align::kCenter});
}

class ShopScreen final : public RunScreen {
 public:
  using RunScreen::RunScreen;
  std::string Name() const override { return "shop"; }

 private:
  struct Item {
    int ware = 0;
    Plaque plaque;
    CardFace face;
  };

  bool CanShow(const RunState& /*next*/) const override { return true; }
  const Ware& WareOf(const Item& item) const { return state().room.wares[item.ware]; }

  void Refresh() override {
    cards_ = goods_ = {};
    for (int index = 0; index < std::ssize(state().room.wares); ++index) {
      const Ware& ware = state().room.wares[index];
      Item item{.ware = index};
      if (ware.card) item.face = describe().OfferedFace(state(), ware.card);
      if (ware.relic) item.plaque = RelicPlaque(describe(), ware.relic);
      if (ware.item) item.plaque = ItemPlaque(describe(), ware.item);
      if (ware.companion) item.plaque = HirePlaque(ware.companion);
      item.plaque.price = PriceOf(game(), state(), ware);
      item.plaque.barred = RefusalText(view().run.Check(RunCommand::Buy(index)));
      (ware.card ? cards_ : goods_).push_back(std::move(item));
    }
    const auto relic = [this](const Item& item) { return static_cast<bool>(WareOf(item).relic); };
    relics_ = static_cast<int>(std::stable_partition(goods_.begin(), goods_.end(), relic) -
                               goods_.begin());
  }

  Plaque HirePlaque(ActorDefId companion) const {
    const ActorDef& actor = game().content.actors[companion];
    return {.title = actor.name,
            .picture = actor.art.empty() ? IconPath("companion") : actor.art,
            .body = {{fmt::format("Hire a companion with {} health, to fight beside you.",
                                  AsRecruit(game(), state(), companion).max_hp)}},
            .tips = {describe().CompanionTip(companion)}};
  }

  void DrawRoom(Ui& ui, Rect area) override {
    Canvas& canvas = ui.canvas();
    Backdrop(canvas, "art/rooms/shop.svg", 0.12);
    canvas.Gradient(Rect(area).CutBottom(320), ui.colors().ink.Alpha(0),
                    ui.colors().ink.Alpha(0.7));
    const Rect exit = ExitRect(area);
    Rect page{area.w - exit.Right(), area.y + 10, 2 * exit.Right() - area.w, area.h - 20};
    const Rect counter = page.CutBottom(276, 10);
    DrawCards(ui, cards_.size() > 4 ? Rect{counter.x, counter.y, counter.w - exit.w - 16, counter.h}
                                    : counter.Inset(exit.w + 16, 0));
    DrawShelves(ui, page);
    if (Button(ui, "Leave", exit,
               {.kind = ButtonKind::kPrimary,
                .hotkey = Control::kLeave,
                .tip = "You cannot come back."})) {
      Send(ui, RunCommand::Continue());
    }
  }

  void DrawCards(Ui& ui, Rect row) {
    Canvas& canvas = ui.canvas();
    const int count = static_cast<int>(cards_.size());
    for (int index = 0; index < count; ++index) {
      const Item& item = cards_[index];
      Rect cell = CenteredCell(row, index, count, 170, count > 6 ? 8 : 22);
      const Rect tag = Rect::Around(cell.CutBottom(28, 8).Center(), {88, 28});
      const Rect card = cell.CutBottom(cell.w * kCardSize.y / kCardSize.x);
      if (WareOf(item).sold) {
        DrawSoldOut(canvas, card);
        continue;
      }
      const bool affordable = item.plaque.barred.empty();
      ui.KeepClear(tag);
      DrawPrice(canvas, tag, *item.plaque.price, affordable);
      if (WareOf(item).on_sale)
        DrawSaleFlag(canvas, {tag.Right() - 6, tag.y + 3, cell.w > 150 ? 50.0 : 36.0, 22});
      const Response response =
          CardButton(ui, item.face, card, {.dimmed = !affordable}, {.enabled = affordable});
      if (response.hot && !affordable) {
        std::vector<Tip> tips = item.face.tips;
        tips.insert(tips.begin(), {.body = {{item.plaque.barred, ui.colors().bad}}});
        ui.Tooltip(card.Inset(-12), std::move(tips));
      }
      if (response.clicked) Send(ui, RunCommand::Buy(item.ware));
    }
  }

  static void DrawSaleFlag(Canvas& canvas, Rect rect) {
    canvas.Box(rect, {.fill = canvas.colors().blood, .radius = 4, .border = canvas.colors().ink});
    canvas.Text("Sale", rect.Inset(1, 0),
                {.size = 14, .font = Font::kBold, .align = Align::kCenter, .min_size = 10});
  }

  /// Relics are on the left and the rest on the right, as far as that keeps all in sight.
  void DrawShelves(Ui& ui, Rect page) {
    const int count = static_cast<int>(goods_.size()) + 1;
    const int rows = std::max((count + 1) / 2, static_cast<int>((page.h - 8) / (kShelfRow + 8)));
    const int left = std::clamp(relics_, count - rows, rows);
    const double height =
        std::clamp(std::floor((page.h - 8) / rows) - 8, kLowestShelfRow, kShelfRow);
    DrawShelf(ui, page.CutLeft(430), left_scroll_, 0, {left, 1, height});
    DrawShelf(ui, page.CutRight(430).Moved({ScrollArea::kBarWidth, 0}), right_scroll_, left,
              {count - left, 1, height});
  }

  void DrawShelf(Ui& ui, Rect rect, ScrollArea& scroll, int first, GridShape shape) {
    rect = rect.CutBottom(std::min(rect.h, (shape.count * (shape.row_height + 8)) + 8));
    PlaqueGrid(ui, scroll, rect, shape, [&](int index, Rect row) {
      if (first + index == std::ssize(goods_)) return DrawRemoval(ui, row);
      const Item& item = goods_[first + index];
      if (WareOf(item).sold) return DrawSoldOut(ui.canvas(), row);
      if (PlaqueRow(ui, item.plaque, row).clicked) Send(ui, RunCommand::Buy(item.ware));
    });
  }

  void DrawRemoval(Ui& ui, Rect row) {
    if (state().room.removal_used) return DrawSoldOut(ui.canvas(), row);
    const int price = RemovalPrice(game(), state());
    const Plaque plaque{.title = "Remove a card",
                        .picture = IconPath("exhaust"),
                        .body = {{"Take one card out of your deck for good. Once in each shop."}},
                        .price = price,
                        .barred = RefusalText(view().run.Check(RunCommand::BuyRemoval(0)))};
    if (!PlaqueRow(ui, plaque, row).clicked) return;
    OpenCardPicker(ui.app(), view(), {.verb = RunVerb::kRemoveCard},
                   fmt::format("It costs {} gold once you confirm.", price),
                   [session = session()](App& app, int place) {
                     session->Apply(app, RunCommand::BuyRemoval(place));
                   });
  }

  std::vector<Item> cards_;
  std::vector<Item> goods_;  ///< Relics first.
  int relics_ = 0;
  ScrollArea left_scroll_;
  ScrollArea right_scroll_;
};

}  // namespace

std::unique_ptr<Screen> MakeShopScreen(App& app, const SessionPtr& session) {
  return std::make_unique<ShopScreen>(app, session);
}

}  // namespace tickclash::ui::runs
