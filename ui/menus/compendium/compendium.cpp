#include <fmt/format.h>

#include <array>

#include "io/save/data_folder.hpp"
#include "io/yaml/text.hpp"
#include "ui/kit/decor.hpp"
#include "ui/menus/compendium/articles.hpp"
#include "ui/menus/compendium/rhythm_view.hpp"
#include "ui/menus/menus.hpp"
#include "ui/run/parts/plaque.hpp"
#include "ui/run/parts/sheet.hpp"

namespace tickclash::ui::compendium {
namespace {

PictureStyle ArticlePicture(const Palette& colors, const Article& article) {
  return {.flash = article.met ? Color{} : colors.slate, .fallback = runs::kUnknownFigure};
}

/// All of it but its heading and its rhythm.
RichText ArticleText(const Palette& colors, const Article& article) {
  if (!article.met) return {{"Meet it in a run, and it is written down here.", colors.muted}};
  RichText words = article.rules;
  if (!article.flavour.empty()) words.push_back({"\n" + article.flavour, colors.muted});
  for (const Tip& term : article.terms) {
    words.push_back({&term == article.terms.data() && !article.enemy ? "\n\n" : "\n"});
    words.push_back(
        {(term.icon.empty() ? "" : " ") + term.title + ": ", colors.keyword, true, term.icon});
    words.insert(words.end(), term.body.begin(), term.body.end());
  }
  return words;
}

class Compendium final : public Screen {
 public:
  std::string Name() const override { return "compendium"; }

  void Frame(Ui& ui) override {
    if (game_ != ui.app().game()) OpenShelf(ui);
    Canvas& canvas = ui.canvas();
    Backdrop(canvas, "art/rooms/orrery.svg", 0.5);
    const Rect panel = runs::CenteredIn(ui.Bounds().Inset(24, 20), {1232, 760});
    Panel(canvas, panel);
    Rect inner = panel.Inset(26, 18);
    Rect top = inner.CutTop(44, 12);
    Heading(canvas, "Compendium", runs::CenteredIn(top, {260, top.h}), 32);
    if (TextField(ui, "Search", top.CutRight(280).Inset(0, 3), search_)) Search(ui.colors());
    const std::array<std::string, 4> tabs = {"Relics", "Items", "Keywords", "Enemies"};
    if (Tabs(ui, tabs, top.CutLeft(450), shelf_)) OpenShelf(ui);
    Rect footer = inner.CutBottom(44, 12);
    if (shown_.empty()) {
      runs::DrawEmptyNote(
          canvas, inner, "hint", "Nothing here",
          search_.empty() ? "This game has none." : "Nothing that you have met matches.");
    } else {
      const Rect list = inner.CutLeft(470, 24);
      // The page comes first, so that it is what the keys that scroll move.
      DrawArticle(ui, inner);
      DrawList(ui, list);
    }
    if (Button(ui, "Back", footer.CutRight(170, 20))) ui.app().Pop();
    canvas.Text(fmt::format("Known: {} of {}", std::ranges::count(articles_, true, &Article::met),
                            articles_.size()),
                footer, {.size = 15, .color = ui.colors().muted});
  }

 private:
  void OpenShelf(Ui& ui) {
    game_ = ui.app().game();
    const io::DataFolder& saves = ui.app().saves();
    const ThingsMet met = AllMet(*saves.game(), saves.profile(),
                                 saves.CanContinue() ? &saves.run()->state() : nullptr);
    articles_ = ArticlesOf(static_cast<Shelf>(shelf_), {*game_, ui.colors()},
                           ui.app().settings().unlock_everything ? nullptr : &met);
    Search(ui.colors());
  }

  void Search(const Palette& colors) {
    const std::string wanted = io::Fold(io::Trim(search_));
    shown_.clear();
    for (const Article& article : articles_) {
      std::string words = article.name + ' ' + article.kind + ' ';
      for (const TextRun& run : article.rules) words += run.text;
      if (wanted.empty() || (article.met && io::Fold(words).find(wanted) != std::string::npos))
        shown_.push_back(&article);
    }
    std::ranges::stable_partition(shown_, &Article::met);
    list_scroll_ = {};
    Select(shown_.empty() ? nullptr : shown_.front(), colors);
  }

  void Select(const Article* article, const Palette& colors) {
    selected_ = article;
    page_scroll_ = {};
    rhythm_.reset();
    if (article != nullptr && article->met && article->enemy)
      rhythm_.emplace(game_->content, game_->content.actors[article->enemy], colors);
  }

  void DrawList(Ui& ui, Rect rect) {
    Canvas& canvas = ui.canvas();
    Well(canvas, rect);
    runs::PlaqueGrid(
        ui, list_scroll_, rect.Inset(2), {static_cast<int>(shown_.size()), 2, 46, 6},
        [&](int index, Rect cell) {
          const Article& article = *shown_[index];
          const std::string name = article.met ? article.name : "Not met yet";
          const Response response = runs::PlaqueBody(
              ui,
              {.title = fmt::format("{} ({})", name, index + 1), .selected = &article == selected_},
              cell, {.prompted = false});
          if ((response.clicked || response.focused) && &article != selected_) {
            Select(&article, ui.colors());
            ui.KeepAnimating();
          }
          if (cell.Intersect(rect).Empty()) return;
          cell = cell.Inset(5, 4);
          canvas.Picture(article.picture, cell.CutLeft(cell.h, 8),
                         ArticlePicture(ui.colors(), article));
          canvas.Text(name, cell,
                      {.size = 15,
                       .color = article.met ? ui.colors().text : ui.colors().steel,
                       .min_size = 12,
                       .may_cut = true});
        });
  }

  void DrawArticle(Ui& ui, Rect rect) {
    Canvas& canvas = ui.canvas();
    const Palette& colors = ui.colors();
    const Article& article = *selected_;
    Rect head = rect.CutTop(110, 10);
    const Rect picture = head.CutLeft(110, 18);
    canvas.Glow(picture.Center(), 80, colors.amber.Alpha(0.2));
    canvas.Picture(article.picture, picture, ArticlePicture(colors, article));
    head = head.Inset(0, 16);
    canvas.Text(
        article.met ? article.name : "Not met yet", head.CutTop(48),
        {.size = 34, .font = Font::kTitle, .color = colors.focus, .min_size = 16, .may_cut = true});
    canvas.Text(article.kind, head, {.size = 17, .color = colors.muted, .may_cut = true});
    const TextStyle style{
        .size = article.enemy ? 16.0 : 19.0, .valign = VAlign::kTop, .wrap = true};
    const RichText words = ArticleText(colors, article);
    const double width = rect.w - ScrollArea::kBarWidth;
    const double height = canvas.Measure(words, style, width).y + 12;
    page_scroll_.Show(ui, rect, height + (rhythm_ ? rhythm_->Height(canvas, width) : 0),
                      [&](Rect page) {
                        canvas.Text(words, page.CutTop(height), style);
                        if (rhythm_) rhythm_->Draw(canvas, page);
                      });
  }

  std::shared_ptr<const Game> game_;
  int shelf_ = 0;
  std::string search_;
  std::vector<Article> articles_;
  std::vector<const Article*> shown_;  ///< Those met come first.
  const Article* selected_ = nullptr;
  std::optional<RhythmView> rhythm_;
  ScrollArea list_scroll_;
  ScrollArea page_scroll_;
};

}  // namespace
}  // namespace tickclash::ui::compendium

namespace tickclash::ui {

void OpenCompendium(App& app) { app.Open<compendium::Compendium>(); }

}  // namespace tickclash::ui
