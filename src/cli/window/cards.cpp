#include <fmt/format.h>

#include <stdexcept>

#include "cli/command_list.hpp"
#include "cli/content.hpp"
#include "cli/output_file.hpp"
#include "cli/window/look.hpp"
#include "ui/cards/card_sheet.hpp"
#include "ui/cards/card_text.hpp"

namespace tickclash::cli {
namespace {

class CardsCommand final : public Command {
 public:
  CommandInfo Info() const override {
    return {"cards",
            "Draw a sheet of card faces, without opening a window",
            {{"cards --out cards.png", "Every card"},
             {"cards --out mine.png --pack my_mod --changed", "The cards that a mod defines"},
             {"cards strike --upgrades --width 600 --out strike.png", "One card and its upgrade"}}};
  }

  void Declare(Options& options) override {
    options.List("ID", "ID", ids_, "The cards to draw; by default all");
    options.Text("--out", "FILE.png", out_, "Where to write the picture").Required();
    options.Flag("--changed", changed_, "Only cards that a --pack defines")
        .Needs("--pack")
        .Excludes("ID");
    options.Flag("--upgrades", upgrades_, "Follow each card with its upgrade");
    options.Integer("--columns", columns_, 1, 100, "Cards in a row (default 10)");
    options.Integer("--width", width_, 100, 2000, "Pixels across a card (default 240)");
    content_.Declare(options);
  }

  ExitStatus Run() override {
    const io::LoadResult loaded = LoadContent(content_);
    ExpectSafeOutput({"--out", out_}, loaded);
    const Content& content = loaded.game->content;
    const std::vector<CardId> cards = Chosen(content);
    if (cards.empty()) throw std::runtime_error("there are no cards to draw");
    std::vector<std::string> problems;
    ui::Canvas canvas(ui::LoadTheme(LookFolder(content_), "", problems), LookFolder(content_));
    std::vector<ui::CardFace> faces;
    for (const CardId id : cards) {
      const CardDef& card = content.cards[id];
      faces.push_back(ui::MakeCardFace(content, card, canvas.colors()));
      if (!upgrades_ || !card.upgrade) continue;
      faces.push_back(ui::MakeCardFace(content, content.cards[card.upgrade], canvas.colors()));
    }
    ui::WriteCardSheet(canvas, faces, columns_, width_, out_);
    fmt::print("Drew {} card{} to {}\n", faces.size(), faces.size() == 1 ? "" : "s", out_);
    return ExitStatus::kSuccess;
  }

 private:
  std::vector<CardId> Chosen(const Content& content) const {
    std::vector<CardId> cards;
    if (ids_.empty()) cards = ui::CardsInOrder(content);
    for (const std::string& id : ids_) cards.push_back(FindById(content.cards, id, "card"));
    std::erase_if(cards, [&](CardId id) { return changed_ && content.cards[id].pack == 0; });
    return cards;
  }

  std::vector<std::string> ids_;
  std::string out_;
  bool changed_ = false;
  bool upgrades_ = false;
  int columns_ = 10;
  int width_ = 240;
  ContentOptions content_;
};

}  // namespace

std::unique_ptr<Command> MakeCardsCommand() { return std::make_unique<CardsCommand>(); }

}  // namespace tickclash::cli
