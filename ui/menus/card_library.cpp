#include <utility>

#include "defs/game.hpp"
#include "defs/vocabulary.hpp"
#include "io/save/data_folder.hpp"
#include "io/yaml/text.hpp"
#include "run/profile.hpp"
#include "text/sentence.hpp"
#include "ui/cards/card_grid.hpp"
#include "ui/cards/card_text.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/tooltip.hpp"
#include "ui/menus/menus.hpp"
#include "ui/sandbox/guided_fight.hpp"

namespace tickclash::ui {
namespace {

constexpr std::string_view kLibraryRoom = "art/rooms/orrery.svg";
constexpr double kLibraryDim = 0.45;

/// One card, large, beside its upgrade.
class CardCloseUp final : public Screen {
 public:
  CardCloseUp(std::vector<CardFace> faces, std::string kind)
      : faces_(std::move(faces)), kind_(std::move(kind)) {}

  std::string Name() const override { return "card"; }

  void Frame(Ui& ui) override {
    constexpr Vec2 kLarge = kCardSize * 1.6;
    constexpr double kGap = 76;
    Canvas& canvas = ui.canvas();
    Backdrop(canvas, kLibraryRoom, kLibraryDim);
    const Vec2 center = ui.Bounds().Center();
    Heading(canvas, kind_, Rect::Around(center - Vec2{0, 295}, {900, 44}), 28);
    const std::vector<Tip>& tips = faces_.back().tips;
    const double tips_width = tips.empty() ? 0 : 310 * canvas.text_scale();
    const double cards_width = static_cast<double>(faces_.size()) * (kLarge.x + kGap) - kGap;
    Rect row = Rect::Around(center - Vec2{0, 10}, {cards_width + tips_width, kLarge.y});
    if (!tips.empty()) DrawTooltip(canvas, {row.x, row.y, cards_width + 20, row.h}, tips);
    DrawCard(canvas, faces_.front(), row.CutLeft(kLarge.x));
    if (faces_.size() > 1) {
      canvas.Icon("upgrade", Rect::Around(row.CutLeft(kGap).Center() - Vec2{0, 30}, {44, 44}));
      DrawCard(canvas, faces_.back(), row.CutLeft(kLarge.x));
    }
    if (Button(ui, "Close", Rect::Around(center + Vec2{0, 285}, {180, 46}), {.preferred = true}) ||
        ui.ClickedNothing() || ui.TakeRightClick()) {
      ui.app().Pop();
    }
  }

 private:
  std::vector<CardFace> faces_;
  std::string kind_;
};

std::string PlainWords(const CardFace& face) {
  std::string words = face.name + ' ' + face.type + ' ' + face.rarity + ' ';
  if (face.locked) words += "locked ";
  for (const TextRun& run : face.text) words += run.text;
  return words;
}

/// A guided fight has cards of its own, which no run can hold.
std::vector<CardId> CardsOfRuns(const Content& content) {
  std::vector<CardId> cards = CardsInOrder(content);
  for (const ScenarioDef& scenario : content.scenarios) {
    if (!IsGuided(scenario)) continue;
    for (const CardId card : scenario.setup.player.deck) {
      const CardDef& def = content.cards[card];
      if (def.rarity == Rarity::kSpecial && def.pack == 0 && !def.unplayable)
        std::erase(cards, card);
    }
  }
  return cards;
}

class CardLibrary final : public Screen {
 public:
  std::string Name() const override { return "library"; }

  void Frame(Ui& ui) override {
    if (game_ != ui.app().game()) Reload(ui);
    Canvas& canvas = ui.canvas();
    Backdrop(canvas, kLibraryRoom, kLibraryDim);
    const Rect all = ui.Bounds();
    Rect page = Rect::Around(all.Center(), {std::min(all.w - 32, 1660.0), all.h - 28});
    Rect header = page.CutTop(46, 8);
    Heading(canvas, "Card library", Rect::Around(header.Center(), {600, header.h}));
    if (Button(ui, "Back", header.CutLeft(130))) ui.app().Pop();
    bool changed = TextField(ui, "Search", header.CutRight(280).Inset(0, 3), search_);

    Rect filters = page.CutTop(42, 8);
    const Rect upgrades = filters.CutRight(280, 10);
    canvas.Text(std::to_string(faces_.size()) + (faces_.size() == 1 ? " card" : " cards"),
                filters.CutRight(110, 10), {.color = ui.colors().muted, .align = Align::kRight});
    changed = Tabs(ui, shelves_, filters, shelf_) || changed;
    changed = Toggle(ui, "Show upgrades", upgrades, upgraded_) || changed;
    if (changed) Select(ui.colors());

    Well(canvas, page);
    if (faces_.empty()) {
      canvas.Text("No card matches.", page,
                  {.size = 20, .color = ui.colors().muted, .align = Align::kCenter});
    }
    if (const auto clicked = grid_.Show(ui, page.Inset(2), faces_, {.card_width = 178})) {
      OpenCloseUp(ui, cards_[*clicked]);
    }
  }

 private:
  std::string ShelfOf(const CardDef& card) const {
    if (const ClassId owner = game_->run.classes.Find(card.class_id)) {
      return game_->run.classes[owner].name;
    }
    if (!card.class_id.empty()) return text::Capitalized(card.class_id);
    return card.rarity == Rarity::kSpecial ? "Special" : "Neutral";
  }

  void Reload(Ui& ui) {
    game_ = ui.app().game();
    locked_ =
        AccessOf(*game_, ui.app().saves().profile(), ui.app().settings().unlock_everything).locked;
    shelves_ = {"All"};
    for (const CardId id : CardsOfRuns(game_->content)) {
      const std::string shelf = ShelfOf(game_->content.cards[id]);
      if (std::count(shelves_.begin(), shelves_.end(), shelf) == 0) shelves_.push_back(shelf);
    }
    if (shelf_ >= std::ssize(shelves_)) shelf_ = 0;
    Select(ui.colors());
  }

  CardFace FaceOf(CardId id, const Palette& colors) const {
    CardFace face = MakeCardFace(game_->content, game_->content.cards[id], colors);
    if (const UnlockId lock = LockOn(*game_, locked_, id)) {
      face.locked = true;
      face.tips.insert(face.tips.begin(),
                       {"Locked", {{game_->run.unlocks[lock].text}}, IconPath("lock")});
    }
    return face;
  }

  void Select(const Palette& colors) {
    const Content& content = game_->content;
    const std::string wanted = io::Fold(io::Trim(search_));
    const std::vector<CardId> before = std::exchange(cards_, {});
    faces_.clear();
    for (const CardId id : CardsOfRuns(content)) {
      const CardDef& card = content.cards[id];
      if (shelf_ > 0 && ShelfOf(card) != shelves_[shelf_]) continue;
      CardFace face = FaceOf(upgraded_ && card.upgrade ? card.upgrade : id, colors);
      if (io::Fold(PlainWords(face) + ' ' + KindOf(card)).find(wanted) == std::string::npos)
        continue;
      cards_.push_back(id);
      faces_.push_back(std::move(face));
    }
    if (cards_ != before) grid_.ScrollToTop();
  }

  /// Such as "Rare · Strength · Berserker".
  std::string KindOf(const CardDef& card) const {
    std::string kind = ShelfOf(card);
    if (card.rarity != Rarity::kSpecial)
      kind = text::Capitalized(NameOf(card.rarity)) + "  ·  " + kind;
    if (const SpecializationId id = game_->run.specializations.Find(card.specialization_id)) {
      kind += "  ·  " + game_->run.specializations[id].name;
    }
    return kind;
  }

  void OpenCloseUp(Ui& ui, CardId id) const {
    const CardDef& card = game_->content.cards[id];
    std::vector<CardFace> faces{FaceOf(id, ui.colors())};
    if (card.upgrade) faces.push_back(FaceOf(card.upgrade, ui.colors()));
    ui.app().Open<CardCloseUp>(std::move(faces), KindOf(card));
  }

  std::shared_ptr<const Game> game_;
  std::vector<UnlockId> locked_;
  std::vector<std::string> shelves_;
  int shelf_ = 0;
  std::string search_;
  bool upgraded_ = false;
  std::vector<CardId> cards_;
  std::vector<CardFace> faces_;
  CardGrid grid_;
};

}  // namespace

void OpenCardLibrary(App& app) { app.Open<CardLibrary>(); }

}  // namespace tickclash::ui
