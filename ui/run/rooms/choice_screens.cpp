#include "run/queries.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/motion.hpp"
#include "ui/run/parts/deck_views.hpp"
#include "ui/run/parts/peril.hpp"
#include "ui/run/parts/plaque.hpp"
#include "ui/run/parts/roster.hpp"
#include "ui/run/parts/sheet.hpp"
#include "ui/run/parts/words.hpp"
#include "ui/run/rooms/rooms.hpp"

namespace tickclash::ui::runs {
namespace {

/// What events and rests share: choices, and afterwards what came of one.
class ChoiceScreen : public RunScreen {
 public:
  using RunScreen::RunScreen;

 protected:
  struct Option {
    OptionView view;
    Plaque plaque;
    std::optional<CardFace> card;  ///< One that it names.
  };

  void Refresh() override {
    news_ = session()->news.TakeOver();
    for (OptionView& option : ViewOptions(game(), state())) {
      const std::vector<Phrase> phrases = DescribeOption(game(), option);
      Plaque plaque{.title = option.def->label,
                    .body = describe().PhraseText(phrases),
                    .tips = describe().PhraseTips(phrases),
                    .barred = DescribeRefusal(game(), option)};
      WarnOfDeath(plaque, RunCommand::Choose(option.index));
      const auto named = std::find_if(phrases.begin(), phrases.end(),
                                      [](const Phrase& phrase) { return phrase.card; });
      options_.push_back({std::move(option), std::move(plaque)});
      if (named != phrases.end())
        options_.back().card = describe().OfferedFace(state(), named->card);
    }
  }

  void Choose(Ui& ui, const Option& option) {
    const RunCommand choose = RunCommand::Choose(option.view.index);
    RunView trial = view();
    if (option.view.can_back_out) trial.run.Apply(choose);
    if (trial.run.phase() != Phase::kPickCard) return Send(ui, choose);
    OpenCardPicker(ui.app(), trial, trial.state().picks.front(),
                   "Nothing is spent until you confirm.",
                   [choose, session = session()](App& app, int place) {
                     session->Apply(app, choose);
                     session->ApplyWithLast(app, RunCommand::PickCard(place));
                   });
  }

  const std::vector<Option>& options() const { return options_; }
  const std::vector<NewsItem>& news() const { return news_; }

 private:
  void WarnOfDeath(Plaque& plaque, RunCommand choice) const {
    const Peril peril = PerilOf(view().run, choice);
    if (peril == Peril::kNone) return;
    if (!plaque.body.empty()) plaque.body.push_back({" "});
    plaque.body.push_back(
        {peril == Peril::kCertain ? "This will kill you." : "This could kill you.",
         describe().colors.bad, true, IconPath("skull")});
  }

  std::vector<Option> options_;
  std::vector<NewsItem> news_;
};

class EventScreen final : public ChoiceScreen {
 public:
  using ChoiceScreen::ChoiceScreen;
  std::string Name() const override { return "event"; }

 private:
  static constexpr TextStyle kStory{.size = 18, .valign = VAlign::kTop, .wrap = true};
  static constexpr double kGap = 8;

  const EventDef& event() const { return game().run.events[state().room.event]; }

  std::string Story() const {
    const EventPage* page = OpenPage(game(), state());
    std::string story = state().room.story;
    if (page != nullptr) story += (story.empty() || page->text.empty() ? "" : "\n\n") + page->text;
    // News is not saved, so a run that is taken up here may have nothing else to show.
    return story.empty() && news().empty() && page == nullptr ? "Your choice is made." : story;
  }

  void DrawRoom(Ui& ui, Rect area) override {
    Canvas& canvas = ui.canvas();
    Backdrop(canvas, ActArt(view().act()), 0.5);
    const Rect panel = CenteredIn(area.Inset(40, 24), {1140, 590});
    Panel(canvas, panel);
    Rect inner = panel.Inset(32, 24);
    const Rect title = inner.CutTop(50, 14);
    DrawTitle(canvas, event().name, title);
    ui.KeepClear(title);
    const Rect picture = Rect::Around(inner.CutLeft(420, 26).Center(), {420, 420});
    DrawPicture(canvas, picture);
    const CardFace* card = nullptr;
    const double width = inner.w - ScrollArea::kBarWidth - 2 * kGap;
    const std::string story = Story();
    const double words = story.empty() ? 0 : canvas.Measure(story, kStory, width).y + 16;
    const double choices = ChoicesHeight(canvas, width);
    const double height = words + NewsHeight(news()) + choices + 3 * kGap;
    if (height < picture.h) inner = inner.Inset(0, (inner.h - picture.h) / 2 - kGap);
    scroll_.Show(ui, inner, std::max(height, inner.h), [&](Rect content) {
      content = content.Inset(kGap);
      canvas.Text(story, content.CutTop(words), kStory);
      DrawNewsList(ui, news(), content.CutTop(NewsHeight(news())));
      card = DrawChoices(ui, content.CutBottom(choices));
    });
    if (card == nullptr) return;
    canvas.Fill(picture, ui.colors().ink.Alpha(0.6));
    const Rect face = Rect::Around(picture.Center(), kCardSize * 1.1);
    DrawCard(canvas, *card, face);
    ui.KeepClear(face);
  }

  void DrawPicture(Canvas& canvas, Rect rect) const {
    const EventPage* page = OpenPage(game(), state());
    canvas.Shadow(rect.Moved({0, 4}), kBlack.Alpha(0.6), 2, 12);
    canvas.Picture(page != nullptr && !page->art.empty() ? page->art : event().art, rect,
                   {.fit = Fit::kCover, .fallback = "art/fallback/event.svg"});
    canvas.Stroke(rect.Inset(-4), canvas.colors().ink, 5, 6);
    canvas.Stroke(rect.Inset(-2), canvas.colors().accent.Darker(0.3), 3, 2);
  }

  double ChoicesHeight(Canvas& canvas, double width) const {
    double height = view().Allows(RunCommand::Continue()) ? 48 + kGap : 0;
    for (const Option& option : options())
      height += PlaqueRowHeight(canvas, option.plaque, width) + kGap;
    return height - kGap;
  }

  /// Returns the card named by the choice that is pointed at.
  const CardFace* DrawChoices(Ui& ui, Rect rect) {
    const CardFace* card = nullptr;
    for (int index = 0; index < std::ssize(options()); ++index) {
      const Option& option = options()[index];
      const Canvas::Scope fade = ui.canvas().Fade(ui.Entrance(0.05 * index));
      const Rect row = rect.CutTop(PlaqueRowHeight(ui.canvas(), option.plaque, rect.w), kGap);
      const Response response =
          PlaqueRow(ui, option.plaque, row,
                    {.preferred = option.plaque.barred.empty(), .hotkey = ChoiceControl(index)});
      if (response.hot && option.card) card = &*option.card;
      if (response.clicked) Choose(ui, option);
    }
    const bool battle = state().room.battle.has_value();
    if (view().Allows(RunCommand::Continue()) &&
        Button(ui, battle ? "Fight" : "Continue", rect.CutRight(210),
               {.kind = ButtonKind::kPrimary,
                .icon = battle ? "node_fight" : "",
                .preferred = true})) {
      Send(ui, RunCommand::Continue());
    }
    return card;
  }

  ScrollArea scroll_;
};

std::string RestPicture(const OptionDef& option) {
  if (!option.art.empty()) return option.art;
  if (option.then.effects.empty()) return IconPath("node_rest");
  const RunEffect& effect = option.then.effects.front();
  if (effect.aim == RunAim::kCompanions) return IconPath("companion");
  switch (effect.verb) {
    case RunVerb::kHeal:
    case RunVerb::kGainMaxHp: return IconPath("heart");
    case RunVerb::kUpgradeCard: return IconPath("upgrade");
    case RunVerb::kRemoveCard: return IconPath("exhaust");
    case RunVerb::kGainRelic: return IconPath("node_treasure");
    case RunVerb::kGainItem: return IconPath("item");
    case RunVerb::kGainXp: return IconPath("level");
    default: return IconPath("intent_buff");
  }
}

class RestScreen final : public ChoiceScreen {
 public:
  using ChoiceScreen::ChoiceScreen;
  std::string Name() const override { return "rest"; }

 private:
  void DrawRoom(Ui& ui, Rect area) override {
    Canvas& canvas = ui.canvas();
    Backdrop(canvas, "art/rooms/camp.svg", 0.05);
    const double scale = ui.Bounds().h / kMinCanvas.y;
    const Vec2 fire{area.Center().x, 450 * scale};
    canvas.Glow(fire, 190,
                ui.colors().ember.Alpha(0.14 + 0.03 * Wave(ui.Ambient(), 0.9) +
                                        0.03 * Wave(ui.Ambient(), 2.3)));
    DrawParty(ui, fire);
    const bool open = state().room.stage == Stage::kOpen;
    const Rect exit = ExitRect(area);
    Rect row{area.w - exit.x + 16, area.Bottom() - 196, 2 * exit.x - area.w - 32, 176};
    if (open) {
      DrawOptions(ui, row);
    } else {
      DrawOutcome(ui, CenteredIn(row, {520, row.h}));
    }
    if (Button(ui, open ? "Move on" : "Continue", exit,
               {.kind = open ? ButtonKind::kNormal : ButtonKind::kPrimary,
                .preferred = !open,
                .tip = open ? "Leave without using the fire." : ""})) {
      Send(ui, RunCommand::Continue());
    }
  }

  void DrawParty(Ui& ui, Vec2 fire) const {
    int seat = 0;
    for (const Companion& companion : state().roster) {
      if (companion.IsFallen()) continue;
      const int distance = seat / 2;
      const double side = seat++ % 2 == 0 ? 1 : -1;
      const Rect place = Rect::Around(fire + Vec2{side * (160 + 128 * distance), -42}, {124, 124});
      const ActorDef& actor = game().content.actors[companion.actor];
      DrawStanding(ui.canvas(), actor, place,
                   {.scale = {side, 1 + 0.012 * Wave(ui.Ambient() + seat, 3.2)}});
      DrawCompanionHealth(ui.canvas(), companion,
                          {place.x + 14, place.Bottom() + 2, place.w - 28, 18});
    }
  }

  void DrawOptions(Ui& ui, Rect row) {
    const int count = static_cast<int>(options().size());
    const Rect banner = Rect::Around({row.Center().x, 96}, {620, 50});
    ui.canvas().Shadow(banner.Inset(120, 8), ui.colors().ink.Alpha(0.8), 16, 26);
    DrawTitle(ui.canvas(), "Time for one thing", banner);
    // More than the middle can hold also take the room on its left.
    if (count > 4) row = {28, row.y, row.Right() - 28, row.h};
    for (int index = 0; index < count; ++index) {
      const Option& option = options()[index];
      Plaque plaque = option.plaque;
      plaque.picture = RestPicture(*option.view.def);
      const Canvas::Scope fade = ui.canvas().Fade(ui.Entrance(0.06 * index));
      if (PlaqueTile(ui, plaque, CenteredCell(row, index, count, 236, 14), 62,
                     {.preferred = plaque.barred.empty(), .hotkey = ChoiceControl(index)})
              .clicked) {
        Choose(ui, option);
      }
    }
  }

  void DrawOutcome(Ui& ui, Rect rect) {
    constexpr TextStyle kStory{.size = 17, .valign = VAlign::kTop, .wrap = true};
    const std::string story =
        state().room.story.empty() && news().empty() ? "The fire burns low." : state().room.story;
    const double words =
        story.empty()
            ? 0
            : ui.canvas().Measure(story, kStory, rect.w - 40 - ScrollArea::kBarWidth).y + 4;
    const double height = words + NewsHeight(news());
    rect = rect.CutBottom(std::min(rect.h, height + 24));
    Plate(ui.canvas(), rect, ui.colors().accent.Darker(0.4));
    scroll_.Show(ui, rect.Inset(20, 12), height - 0.5, [&](Rect content) {
      ui.canvas().Text(story, content.CutTop(words), kStory);
      DrawNewsList(ui, news(), content);
    });
  }

  ScrollArea scroll_;
};

}  // namespace

std::unique_ptr<Screen> MakeEventScreen(App& app, const SessionPtr& session) {
  return std::make_unique<EventScreen>(app, session);
}

std::unique_ptr<Screen> MakeRestScreen(App& app, const SessionPtr& session) {
  return std::make_unique<RestScreen>(app, session);
}

}  // namespace tickclash::ui::runs
