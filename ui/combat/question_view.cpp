#include "ui/combat/question_view.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "combat/option_preview.hpp"
#include "combat/queries.hpp"
#include "ui/cards/card_text.hpp"
#include "ui/combat/tag.hpp"
#include "ui/combat/wording.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/prompts.hpp"

namespace tickclash::ui::combat {
namespace {

constexpr Vec2 kOfferedCard{130, 182};
constexpr double kLeastCardPitch = 96;
constexpr double kOfferGap = 16;
constexpr double kTrayHeading = 30;
/// Past so many letters a tooltip repeats an option, which its plate may have to cut.
constexpr std::size_t kRoomyOption = 70;

/// Who asks, and for what.
RichText HeadingOf(const FightState& fight, const Palette& colors) {
  const Question& question = fight.question;
  const Actor& asker = fight.At(question.asker.slot());
  std::string who =
      NameOfSource(*fight.content, asker, question.action, question.card, question.status);
  if (!asker.IsPlayer())
    who = DisplayName(*fight.content, asker.name) + (who.empty() ? "" : "'s " + who);
  return {{who.empty() ? "" : who + ":  ", colors.keyword, true}, {DescribeQuestion(fight)}};
}

void DrawOfferPlate(const FightFrame& frame, std::string_view title, const RichText& text,
                    const std::string& art, Rect cell, Color edge) {
  Plate(frame.canvas, cell, edge);
  Rect inside = cell.Inset(10, 8);
  frame.canvas.Text(title, inside.CutTop(30, 2).Inset(10, 0),
                    {.size = 22,
                     .font = Font::kTitle,
                     .color = frame.colors.focus,
                     .align = Align::kCenter,
                     .min_size = 12,
                     .may_cut = true});
  if (!art.empty()) {
    frame.canvas.Picture(art, inside.CutTop(inside.h - 26),
                         {.fallback = "art/fallback/figure.svg"});
  }
  frame.canvas.Text(
      text, inside,
      {.size = 17, .align = Align::kCenter, .wrap = true, .min_size = 12, .may_cut = true});
}

}  // namespace

void QuestionView::Follow(const FightState& fight, int version, const Palette& colors) {
  if (version == version_) return;
  *this = {};
  version_ = version;
  fresh_ = true;
  const Question& question = fight.question;
  heading_ = HeadingOf(fight, colors);
  for (const Card card : question.cards) {
    const CardFace face = MakeCardFace(fight, card, colors, PreviewCard(fight, card));
    offers_.push_back({.title = face.name, .tips = face.tips, .face = face});
  }
  for (int answer = 0; answer < question.options.size(); ++answer) {
    const Option<Effect>& option = question.effect->flow.options[question.options[answer]];
    const RulesText text =
        DescribeEffects(*fight.content, option.effects,
                        SourceOf(fight, fight.At(question.asker.slot()), question.action,
                                 question.card, question.status),
                        PreviewOption(fight, answer));
    Offer offer{
        .title = option.label, .text = Styled(text, colors, " "), .tips = GlossaryTips(text)};
    if (PlainText(text).size() > kRoomyOption)
      offer.tips.insert(offer.tips.begin(), {offer.title, offer.text});
    offers_.push_back(std::move(offer));
  }
  for (const ActorId id : question.actors) {
    const Actor& actor = fight.At(id.slot());
    const std::string art = actor.def ? fight.content->actors[actor.def].art : IconPath("heart");
    offers_.push_back(
        {.title = DisplayName(*fight.content, actor.name),
         .text = {{fmt::format("{}/{}", actor.hp, actor.max_hp), {}, true, IconPath("heart")}},
         .actor = id,
         .art = art.empty() ? "art/fallback/figure.svg" : art});
  }
  std::map<std::string, int> copies;
  for (Offer& offer : offers_) {
    const int copy = ++copies[offer.title];
    offer.label = "Answer: " + offer.title + (copy > 1 ? fmt::format(" ({})", copy) : "");
  }
}

std::vector<Command> QuestionView::Intended(const Question& question, Pointing pointed) const {
  Answers tried = answers_;
  int offer = pointed.offer;
  for (int at = 0; at < std::ssize(offers_) && pointed.actor; ++at) {
    if (offers_[at].actor == pointed.actor) offer = at;
  }
  if (offer >= question.picked && offer < question.size() && tried.NumberOf(offer) == 0) {
    tried.Toggle(question, offer);
  }
  return tried.Commands(question);
}

std::string QuestionView::Prompt(const Ui& ui, const Question& question) const {
  const bool full = answers_.IsFull(question);
  if (!ui.keyboard_mode() && ui.input().touched)
    return full ? "Tap again to confirm  ·  two fingers undo" : "Tap to choose";
  if (!ui.keyboard_mode())
    return full ? "Click again to confirm  ·  right-click undoes" : "Click to choose";
  const std::string confirm = ui.LabelOf(Control::kConfirm);
  return full ? fmt::format("{} again confirms  ·  {} undoes", confirm, ui.LabelOf(Control::kBack))
              : confirm + " chooses";
}

void QuestionView::Hint(Ui& ui, const Question& question, std::span<const Command> advice) {
  answers_.Follow(question, advice);
  aside_ = false;
  const bool full = answers_.IsFull(question);
  ui.Focus(full ? offers_[answers_.ticked().back()].label
                : (answers_.ticked().empty() ? "None" : "Confirm"));
  ui.Play(Sound::kCardSelect);
}

void QuestionView::Choose(const FightFrame& frame, int index) {
  const Question& question = frame.fight.question;
  if (!frame.choosing || index < question.picked) return;
  given_ = answers_.NumberOf(index) > 0 && answers_.IsFull(question);
  if (given_) return;
  answers_.Toggle(question, index);
  frame.ui.Focus(offers_[index].label);
  frame.ui.Play(Sound::kCardSelect);
}

void QuestionView::DrawOffer(const FightFrame& frame, int index, Rect cell, double seen) {
  Ui& ui = frame.ui;
  const Offer& offer = offers_[index];
  const Question& question = frame.fight.question;
  const bool open = index >= question.picked;
  const int number = answers_.NumberOf(index);
  // A digit only ticks: as with a card, a second press must not be final.
  if (ui.Take(ChoiceControl(index)) && open && frame.choosing) {
    if (number > 0) answers_.Toggle(question, index);
    if (number == 0) Choose(frame, index);
  }
  const Response response = ui.Interact(offer.label, Rect(cell).CutLeft(seen),
                                        {.enabled = open, .silent = true, .prompted = false});
  if (response.clicked) Choose(frame, index);
  if (response.hot) frame.pointing = {.actor = offer.actor, .offer = index};
  if (response.hot) ui.keyboard_mode() ? ui.OfferTips(offer.tips) : ui.Tooltip(cell, offer.tips);
  if (frame.canvas.Placed(cell).Intersect(frame.canvas.ClipRect()).Empty()) return;
  if (response.hot && offer.face) {
    lifted_ = {index, cell};
  } else {
    PaintOffer(frame, index, cell, response.hot, seen);
  }
}

void QuestionView::PaintOffer(const FightFrame& frame, int index, Rect cell, bool hot,
                              double seen) const {
  const Offer& offer = offers_[index];
  const Question& question = frame.fight.question;
  const bool open = index >= question.picked;
  const int number = answers_.NumberOf(index);
  const Color lit = number > 0 ? frame.colors.ice : frame.colors.focus.Alpha(hot ? 0.55 : 0);
  if (offer.face) {
    DrawCard(frame.canvas, *offer.face, cell,
             {.halo = lit, .dimmed = !open, .strip = StripFor(kCardSize.x * seen / cell.w)});
  } else {
    frame.canvas.Shadow(cell, lit, 6, 8);
    DrawOfferPlate(frame, offer.title, offer.text, offer.art, cell,
                   number > 0 ? frame.colors.ice : frame.colors.brass.Darker(0.3));
  }
  const bool keyed = frame.ui.keyboard_mode();
  if (hot && keyed) FocusRing(frame.canvas, cell);
  const Canvas::Scope above = frame.canvas.Layer();
  if (keyed && open) DrawHotkey(frame.ui, ChoiceControl(index), {cell.x + seen - 14, cell.y + 4});
  if (number == 0 && open) return;
  const std::string mark = open && question.left > 1 ? fmt::format("Chosen {}", number) : "Chosen";
  DrawTag(frame.canvas, {{mark, frame.colors.ink}},
          {cell.x + (seen / 2), offer.face ? cell.y + (cell.h * 0.4) : cell.Bottom() - 8},
          {.size = 14, .edge = frame.colors.ink, .fill = frame.colors.ice, .max_width = seen});
}

// The tray is never taller than one row of cards. Many cards overlap, as in a hand, and more
// scroll.
void QuestionView::DrawTray(const FightFrame& frame, Rect fan) {
  const int count = static_cast<int>(offers_.size());
  const bool cards = frame.fight.question.kind == QuestionKind::kCards;
  const double width = fan.w - 24 - ScrollArea::kBarWidth;
  const int fitting = cards ? 1 + static_cast<int>((width - kOfferedCard.x) / kLeastCardPitch)
                            : static_cast<int>(width / (136 + kOfferGap));
  const int rows = (count + fitting - 1) / fitting;
  const int columns = (count + rows - 1) / rows;
  const Vec2 size =
      cards ? kOfferedCard
            : Vec2{std::min(280.0, (width / columns) - kOfferGap), rows > 1 ? 118.0 : 146.0};
  const double pitch =
      std::min(size.x + kOfferGap, (width - size.x) / std::max(1.0, columns - 1.0));
  const double height = (rows * (size.y + kOfferGap)) + 2;
  Rect tray = fan.CutBottom(std::min(height, kOfferedCard.y + kOfferGap + 2) + kTrayHeading + 2);
  RichText heading = heading_;
  if (rows > 1) heading.push_back({fmt::format("  {} in all: scroll.", count), frame.colors.muted});
  frame.canvas.Shadow(Rect(tray).CutTop(20), kBlack.Alpha(0.6), 8, 12);
  frame.canvas.Box({tray.x, tray.y, tray.w, tray.h + 10}, {.fill = frame.colors.night,
                                                           .fill_bottom = frame.colors.ink,
                                                           .radius = 10,
                                                           .border = frame.colors.clash,
                                                           .border_width = 2});
  // It keeps the pointer from what lies beneath.
  frame.ui.Interact("Question", tray, {.focusable = false, .silent = true});
  frame.landmarks["question"] = tray;
  frame.canvas.Text(heading, tray.CutTop(kTrayHeading + 2).Inset(14, 2),
                    {.size = 18, .align = Align::kCenter, .min_size = 12, .may_cut = true});
  scroll_.Show(frame.ui, tray.Inset(4, 0), height, [&](Rect page) {
    for (int index = 0; index < count; ++index) {
      const int row = index / columns;
      const int column = index % columns;
      const double across = ((columns - 1) * pitch) + size.x;
      const double left = page.Center().x + (((rows > 1 ? 0 : ScrollArea::kBarWidth) - across) / 2);
      const bool last = column + 1 == columns || index + 1 == count;
      DrawOffer(
          frame, index,
          {left + (column * pitch), page.y + 11 + (row * (size.y + kOfferGap)), size.x, size.y},
          last ? size.x : std::min(size.x, pitch));
    }
  });
  if (const auto lifted = std::exchange(lifted_, std::nullopt)) {
    Rect grown = Rect::Around(lifted->second.Center(), kOfferedCard * 1.12);
    grown.y = tray.y + 3;
    const Canvas::Scope window = frame.canvas.Clip(frame.ui.Bounds(), true);
    const Canvas::Scope above = frame.canvas.Layer();
    PaintOffer(frame, lifted->first, grown, true, grown.w);
  }
}

void QuestionView::DrawButtons(const FightFrame& frame, const HudLayout& layout) {
  const Question& question = frame.fight.question;
  const bool none = question.optional && answers_.ticked().empty();
  const bool ready = answers_.MayGive(question);
  const std::string_view tip =
      none ? "Choose nothing." : (ready ? "Give this answer." : "Choose first.");
  if (Button(frame.ui, none ? "None" : "Confirm", layout.skip,
             {.kind = none ? ButtonKind::kNormal : ButtonKind::kPrimary,
              .enabled = ready && frame.choosing,
              .hotkey = Control::kSkip,
              .tip = tip})) {
    given_ = true;
  }
  if (Button(frame.ui, aside_ ? "Back to the choice" : "See my hand", layout.play_plan,
             {.kind = aside_ ? ButtonKind::kPrimary : ButtonKind::kNormal,
              .hotkey = Control::kPlan,
              .tip = "Puts the choice aside for a look, or brings it back.",
              .text_size = 16})) {
    aside_ = !aside_;
    fresh_ = !aside_;
    frame.ui.KeepAnimating();
  }
}

std::vector<Command> QuestionView::Draw(const FightFrame& frame, const HudLayout& layout) {
  Ui& ui = frame.ui;
  const Question& question = frame.fight.question;
  const std::vector<int> before = answers_.ticked();
  if ((aside_ || !before.empty()) && (ui.Take(Control::kBack) || ui.TakeRightClick())) {
    fresh_ = std::exchange(aside_, false);
    if (!fresh_) answers_.Clear();
  }
  for (int index = 0; index < std::ssize(offers_) && frame.pointing.clicked; ++index) {
    if (offers_[index].actor && offers_[index].actor == frame.pointing.actor) Choose(frame, index);
  }
  if (!aside_) {
    const Canvas::Scope above = frame.canvas.Layer();
    DrawTray(frame, layout.fan);
    if (frame.choosing && std::exchange(fresh_, false)) ui.Focus(offers_[question.picked].label);
  }
  DrawButtons(frame, layout);
  if (answers_.ticked() != before) ui.KeepAnimating();
  return std::exchange(given_, false) ? answers_.Commands(question) : std::vector<Command>{};
}

}  // namespace tickclash::ui::combat
