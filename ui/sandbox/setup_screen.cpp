#include "ui/sandbox/setup_screen.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <stdexcept>

#include "run/build.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/sandbox/bench_screen.hpp"
#include "ui/sandbox/shelf.hpp"

namespace tickclash::ui {
namespace {

constexpr double kShelfRow = 44;

Response ShelfRow(Ui& ui, const std::string& label, const ShelfItem& item, Rect row) {
  const Response response = ui.Interact(label, row);
  Canvas& canvas = ui.canvas();
  if (canvas.Placed(row).Intersect(canvas.ClipRect()).Empty()) return response;
  Plate(canvas, row, ui.colors().slate.Toward(ui.colors().amber, response.glow));
  if (response.focused) FocusRing(canvas, row);
  Rect inside = row.Inset(5, 3);
  canvas.Picture(item.art, inside.CutLeft(inside.h, 8),
                 {.fit = Fit::kCover, .fallback = "art/fallback/card.svg"});
  canvas.Text(
      item.detail,
      inside.CutRight(std::min(inside.w * 0.5, canvas.Measure(item.detail, {.size = 13}).x + 4), 6),
      {.size = 13,
       .color = ui.colors().muted,
       .align = Align::kRight,
       .min_size = 12,
       .may_cut = true});
  canvas.Text(item.name, inside, {.size = 16, .font = Font::kBold, .may_cut = true});
  return response;
}

class SandboxSetup final : public Screen {
 public:
  std::string Name() const override { return "sandbox"; }

  void Frame(Ui& ui) override {
    if (game_ != ui.app().game()) Adopt(ui.app());
    Backdrop(ui.canvas(), "art/rooms/gearworks.svg", 0.55);
    Rect page = Rect::Around(ui.Bounds().Center(), {1248, ui.Bounds().h - 28});
    Panel(ui.canvas(), page);
    page = page.Inset(24, 18);
    Heading(ui.canvas(), "Sandbox", page.CutTop(44, 8));
    const Rect footer = page.CutBottom(46, 12);
    DrawShelf(ui, page.CutLeft(540, 16));
    const Rect closer = page.CutLeft(264, 16);
    if (!items_.empty()) {
      DrawShelfItem(ui.canvas(), *game_, static_cast<Shelf>(shelf_),
                    items_[std::min(looked_at_, items_.size() - 1)], closer);
    }
    DrawLineup(ui, page.CutBottom(126, 8));
    DrawDeck(ui, page);
    DrawFooter(ui, footer);
  }

 private:
  /// Takes up new content, forgetting the picks that it no longer has.
  void Adopt(App& app) {
    game_ = app.game();
    const Content& content = game_->content;
    if (recipe_.deck)
      std::erase_if(*recipe_.deck, [&](const std::string& id) { return !content.cards.Find(id); });
    std::erase_if(recipe_.items, [&](const std::string& id) { return !content.items.Find(id); });
    std::erase_if(recipe_.added, [&](const std::string& id) { return !content.actors.Find(id); });
    if (!content.encounters.Find(recipe_.encounter)) SetEncounter("");
    const std::vector<Build>& builds = game_->run.builds;
    if (std::none_of(builds.begin(), builds.end(),
                     [&](Build build) { return BuildId(*game_, build) == recipe_.build; })) {
      recipe_.build = builds.empty() ? "" : BuildId(*game_, builds.front());
    }
    Relist();
    Rebuild();
  }

  void Relist() { items_ = ListShelf(*game_, static_cast<Shelf>(shelf_), search_); }

  void Rebuild() {
    try {
      setup_ = SetUpFight(*game_, recipe_);
      obstacle_ = setup_.lineup.empty() ? "Pick enemies or an encounter first." : "";
    } catch (const std::invalid_argument& error) {
      setup_ = {};
      obstacle_ = fmt::format("No fight can be set up: {}.", error.what());
    }
  }

  /// The deck as the recipe's own list, ready to change.
  std::vector<std::string>& OwnDeck() {
    if (!recipe_.deck) {
      recipe_.deck.emplace();
      for (const CardId card : setup_.player.deck)
        recipe_.deck->push_back(game_->content.cards[card].id);
    }
    return *recipe_.deck;
  }

  void SetEncounter(std::string id) {
    recipe_.encounter = std::move(id);
    recipe_.removed.clear();
  }

  /// The encounter stays in the recipe, so that the others keep what it gives them.
  void RemoveFromLineup(int place) {
    const auto from_encounter = std::ssize(setup_.lineup) - std::ssize(recipe_.added);
    if (place >= from_encounter) {
      recipe_.added.erase(recipe_.added.begin() + (place - from_encounter));
    } else if (from_encounter == 1) {
      SetEncounter("");
    } else {
      recipe_.removed.push_back(place);
    }
    Rebuild();
  }

  void Take(App& app, const std::string& id) {
    switch (static_cast<Shelf>(shelf_)) {
      case Shelf::kCards:
        if (OwnDeck().size() >= kMaxDeck) return app.Notify("The deck is full.");
        OwnDeck().insert(OwnDeck().begin(), id);
        break;
      case Shelf::kItems:
        if (setup_.player.items.size() >= kMaxItems)
          return app.Notify("No more items can be carried.");
        recipe_.items.push_back(id);
        break;
      case Shelf::kActors:
        if (std::ssize(setup_.lineup) + 1 >= game_->content.rules.actor_limit) {
          return app.Notify("The battlefield is full.");
        }
        recipe_.added.push_back(id);
        break;
      case Shelf::kEncounters:
        SetEncounter(id);
        recipe_.added.clear();
        break;
      case Shelf::kBuilds:
        recipe_.build = id;
        recipe_.deck.reset();
        break;
      case Shelf::kScenarios: return OpenBench(app, {.scenario = id});
    }
    Rebuild();
  }

  void DrawShelf(Ui& ui, Rect room) {
    const std::array<std::string, 6> tabs{"Cards",      "Items",  "Enemies",
                                          "Encounters", "Builds", "Scenarios"};
    const bool turned = Tabs(ui, tabs, room.CutTop(40, 8), shelf_);
    if (turned) search_.clear();
    if (TextField(ui, "Search", room.CutTop(38, 8), search_) || turned) {
      Relist();
      looked_at_ = 0;
      shelf_scroll_.ScrollTo(0);
    }
    Well(ui.canvas(), room);
    if (items_.empty())
      ui.canvas().Text("Nothing matches.", room,
                       {.color = ui.colors().muted, .align = Align::kCenter});
    shelf_scroll_.Show(
        ui, room.Inset(6), kShelfRow * static_cast<double>(items_.size()), [&](Rect list) {
          for (std::size_t at = 0; at < items_.size(); ++at) {
            const Response response =
                ShelfRow(ui, "Pick " + items_[at].id, items_[at], list.CutTop(kShelfRow - 3, 3));
            if (response.hot) looked_at_ = at;
            if (response.clicked) Take(ui.app(), items_[at].id);
          }
        });
  }

  void DrawDeck(Ui& ui, Rect room) {
    const std::vector<CardId> deck = setup_.player.deck;
    Rect heading = room.CutTop(34, 4);
    if (Button(ui, "Empty", heading.CutRight(84, 6),
               {.enabled = !deck.empty(), .tip = "Removes every card.", .text_size = 16})) {
      OwnDeck().clear();
      Rebuild();
    }
    const std::string player =
        recipe_.build.empty() ? "Deck" : LookOf(*game_, recipe_).player_class;
    ui.canvas().Text(fmt::format("{}, {} cards", player, deck.size()), heading,
                     {.size = 21, .font = Font::kTitle, .may_cut = true});
    Well(ui.canvas(), room);
    const std::vector<std::string> carried = recipe_.items;
    deck_scroll_.Show(
        ui, room.Inset(6), 33 * static_cast<double>(deck.size() + carried.size()), [&](Rect list) {
          for (std::size_t at = 0; at < carried.size(); ++at) {
            const ItemDef& item = game_->content.items[game_->content.items.Find(carried[at])];
            if (!ShelfRow(ui, "Remove " + item.id, {item.id, item.name, "item", item.art},
                          list.CutTop(31, 2))
                     .clicked)
              continue;
            recipe_.items.erase(recipe_.items.begin() + static_cast<std::ptrdiff_t>(at));
            Rebuild();
          }
          for (std::size_t at = 0; at < deck.size(); ++at) {
            const CardDef& card = game_->content.cards[deck[at]];
            const ShelfItem item{card.id, card.name, fmt::format("{} ticks", card.action.ticks),
                                 card.art};
            if (!ShelfRow(ui, "Remove " + card.id, item, list.CutTop(31, 2)).clicked) continue;
            OwnDeck().erase(OwnDeck().begin() + static_cast<std::ptrdiff_t>(at));
            Rebuild();
          }
        });
  }

  void DrawLineup(Ui& ui, Rect room) {
    const std::vector<Placement> lineup = setup_.lineup;
    ui.canvas().Text("Against", room.CutTop(30, 2), {.size = 21, .font = Font::kTitle});
    Well(ui.canvas(), room);
    if (lineup.empty())
      ui.canvas().Text("Nobody yet.", room, {.color = ui.colors().muted, .align = Align::kCenter});
    const int count = static_cast<int>(lineup.size());
    for (int at = 0; at < count; ++at) {
      const ActorDef& actor = game_->content.actors[lineup[at].actor];
      const Rect cell = room.Inset(5).Column(at, std::max(count, 4), 2);
      const Response response = ui.Interact("Remove " + actor.id, cell);
      ui.canvas().Picture(
          actor.art, cell,
          {.alpha = 1 - (0.4 * response.glow), .fallback = "art/fallback/figure.svg"});
      if (response.focused) FocusRing(ui.canvas(), cell);
      if (response.hot) ui.Tooltip(cell, {{actor.name, {{"Click to remove it."}}}});
      if (response.clicked) RemoveFromLineup(at);
    }
  }

  void DrawFooter(Ui& ui, Rect footer) {
    if (Button(ui, "Back", footer.CutLeft(150, 16))) ui.app().Pop();
    const Rect fight = footer.CutRight(200, 16);
    bool shuffle = setup_.shuffle;
    if (Toggle(ui, "Shuffle", footer.CutRight(190, 16), shuffle,
               "Switch it off to draw the deck from the top, as listed.")) {
      recipe_.shuffle = shuffle;
      Rebuild();
    }
    TextField(ui, "Seed (any)", footer.CutRight(170, 16), seed_, 19);
    std::erase_if(seed_, [](char letter) { return letter < '0' || letter > '9'; });
    ui.canvas().Text("Click to add on the left, and to remove on the right.", footer,
                     {.size = 15, .color = ui.colors().muted, .wrap = true});
    if (!Button(ui, "Fight", fight,
                {.kind = ButtonKind::kPrimary, .enabled = obstacle_.empty(), .tip = obstacle_}))
      return;
    recipe_.spare_seed = ui.app().NewSeed();
    std::from_chars(seed_.data(), seed_.data() + seed_.size(), recipe_.spare_seed);
    OpenBench(ui.app(), recipe_);
  }

  std::shared_ptr<const Game> game_;
  FightRecipe recipe_;
  FightSetup setup_;
  std::string obstacle_;  ///< Why there can be no fight yet.
  int shelf_ = static_cast<int>(Shelf::kActors);
  std::vector<ShelfItem> items_;
  std::size_t looked_at_ = 0;
  std::string search_;
  std::string seed_;
  ScrollArea shelf_scroll_;
  ScrollArea deck_scroll_;
};

}  // namespace

void OpenSandbox(App& app) { app.Open<SandboxSetup>(); }

}  // namespace tickclash::ui
