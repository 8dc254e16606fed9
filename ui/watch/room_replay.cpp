#include "ui/watch/room_replay.hpp"

#include "io/record/subject.hpp"
#include "run/queries.hpp"
#include "ui/kit/decor.hpp"
#include "ui/run/map/map_words.hpp"
#include "ui/run/parts/sheet.hpp"

namespace tickclash::ui {
namespace {

std::string TitleOfRoom(const runs::RunView& view) {
  const RunState& run = view.state();
  switch (view.run.phase()) {
    case Phase::kEvent: return view.game->run.events[run.room.event].name;
    case Phase::kReward: return "Rewards";
    case Phase::kDeploy: return "Who fights?";
    case Phase::kPickCard: return DescribePick(run.picks.front());
    case Phase::kChoose: return "A choice";
    case Phase::kMap: return view.act().name;
    default: return runs::RoomName(run.room.kind);
  }
}

std::vector<Phrase> PhrasesOfOption(const runs::RunView& view, int index) {
  const Game& game = *view.game;
  if (view.run.phase() == Phase::kChoose) {
    const std::vector<ChoiceView> options = ViewChoice(game, view.state());
    return DescribeChoice(game, *std::ranges::find(options, index, &ChoiceView::index));
  }
  const std::vector<OptionView> options = ViewOptions(game, view.state());
  return DescribeOption(game, *std::ranges::find(options, index, &OptionView::index));
}

}  // namespace

RoomReplay::RoomReplay(const runs::RunView& view, std::optional<RunCommand> command,
                       std::string ending)
    : command_(command), title_(command ? TitleOfRoom(view) : std::move(ending)) {
  if (!command || command->kind == RunCommand::Kind::kTravel) return;
  const RunState& run = view.state();
  if (view.run.phase() == Phase::kEvent || view.run.phase() == Phase::kRest) {
    const EventPage* page = OpenPage(*view.game, run);
    story_ = page != nullptr ? page->text : run.room.story;
  }
  std::vector<RunCommand> shown = io::Alternatives(view.run);
  const bool apart = std::ranges::count(shown, *command) == 0;
  if (apart && !io::SubjectOf(view.run, *command).kind.empty()) shown = {*command};
  for (const RunCommand other : shown) Add(view, other, other == command);
}

void RoomReplay::Add(const runs::RunView& view, RunCommand command, bool chosen) {
  const runs::Describer describe = view.describe();
  const io::ChoiceSubject subject = io::SubjectOf(view.run, command);
  if (subject.card)
    return cards_.push_back(
        {describe.OfferedFace(view.state(), subject.card), subject.price, chosen});
  runs::Plaque plaque{.title = subject.name};
  if (subject.relic) plaque = runs::RelicPlaque(describe, subject.relic);
  if (subject.item) plaque = runs::ItemPlaque(describe, subject.item);
  if (subject.kind == "bot") plaque.picture = IconPath("node_arena");
  if (subject.kind == "companion") {
    plaque.picture = subject.companion ? view.game->content.actors[subject.companion].art
                                       : IconPath("companion");
  }
  if (command.kind == RunCommand::Kind::kChoose) {
    const std::vector<Phrase> phrases = PhrasesOfOption(view, command.index);
    plaque.body = describe.PhraseText(phrases);
    plaque.tips = describe.PhraseTips(phrases);
  }
  plaque.price = subject.price;
  plaque.selected = chosen;
  plaques_.push_back(std::move(plaque));
}

double RoomReplay::seconds() const { return cards_.size() + plaques_.size() > 1 ? 2.4 : 1.4; }

void RoomReplay::DrawCards(Ui& ui, Rect row) const {
  const int count = static_cast<int>(cards_.size());
  for (int index = 0; index < count; ++index) {
    const Card& card = cards_[index];
    Rect cell = runs::CenteredCell(row, index, count, 200, 18);
    const Rect price = cell.CutBottom(28, 8);
    const double scale = std::min(cell.w / kCardSize.x, cell.h / kCardSize.y);
    const Rect face = Rect::Around(cell.Center(), kCardSize * scale);
    if (card.chosen) ui.canvas().Stroke(face.Inset(-6), ui.colors().focus, 12, 3);
    CardButton(ui, card.face, face, {.halo = card.chosen ? ui.colors().focus : Color{}},
               {.passive = true});
    if (card.price) {
      runs::DrawPrice(ui.canvas(), {price.Center().x - 40, face.Bottom() + 10, 80, price.h},
                      *card.price, true);
    }
  }
}

void RoomReplay::Show(Ui& ui, Rect area, const runs::RunView& view, double share) {
  Canvas& canvas = ui.canvas();
  if (command_ && command_->kind == RunCommand::Kind::kTravel) {
    Backdrop(canvas, runs::ActArt(view.act()), 0.35);
    if (share > 0.4 && !std::exchange(walked_, true)) map_.WalkTo(command_->index);
    map_.Show(ui, area, view, false);
    return;
  }
  Backdrop(canvas, runs::ActArt(view.act()), 0.6);
  constexpr double kRow = 84;
  constexpr TextStyle kStory{.size = 18, .align = Align::kCenter, .wrap = true, .may_cut = true};
  const int count = static_cast<int>(plaques_.size());
  const int columns = cards_.empty() && count <= 4 ? 1 : std::clamp(count, 1, 3);
  const int rows = (count + columns - 1) / columns;
  const double cards = cards_.empty() ? 0 : (rows > 1 ? 280 : 316);
  const double story =
      story_.empty() ? 0 : std::min(150.0, canvas.Measure(story_, kStory, 760).y + 16);
  Rect page = runs::CenteredIn(area.Inset(28, 10), {1224, 76 + story + cards + rows * (kRow + 8)});
  runs::DrawTitle(canvas, title_, page.CutTop(50, 14));
  if (story > 0) canvas.Text(story_, runs::CenteredIn(page.CutTop(story), {760, story}), kStory);
  DrawCards(ui, page.CutTop(cards));
  if (count == 0) return;
  runs::PlaqueGrid(ui, scroll_, runs::CenteredIn(page, {std::max(760.0, columns * 408.0), page.h}),
                   {count, columns, kRow}, [&](int index, Rect cell) {
                     runs::PlaqueRow(ui, plaques_[index], cell, {.passive = true});
                   });
}

}  // namespace tickclash::ui
