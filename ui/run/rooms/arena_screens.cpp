#include <fmt/format.h>

#include <array>

#include "arena/logic.hpp"
#include "arena/wager.hpp"
#include "io/save/data_folder.hpp"
#include "ui/arena/bot_token.hpp"
#include "ui/arena/match_view.hpp"
#include "ui/kit/decor.hpp"
#include "ui/run/parts/plaque.hpp"
#include "ui/run/parts/sheet.hpp"
#include "ui/run/parts/words.hpp"
#include "ui/run/rooms/rooms.hpp"

namespace tickclash::ui::runs {
namespace {

constexpr int kOddsColumns = 6;
using OddsRow = std::array<std::string, kOddsColumns>;

void DrawOddsRow(Canvas& canvas, Rect row, const OddsRow& cells, TextStyle style) {
  constexpr std::array<double, kOddsColumns> kShares = {0.22, 0.13, 0.17, 0.24, 0.12, 0.12};
  row.CutLeft(66);
  row.CutRight(18);
  const double width = row.w;
  style.min_size = 11;
  style.may_cut = true;
  for (int column = 0; column < kOddsColumns; ++column) {
    if (column == kOddsColumns - 2) style.align = Align::kRight;
    canvas.Text(cells[column], row.CutLeft(width * kShares[column]), style);
  }
}

class WagerScreen final : public RunScreen {
 public:
  WagerScreen(App& app, SessionPtr session)
      : RunScreen(app, std::move(session)),
        odds_(arena::ComputeOdds(game().arena, state().room.bout)),
        leaderboard_(app.saves().Leaderboard()) {}
  std::string Name() const override { return "wager"; }

 private:
  const arena::BotDef& BotAt(int place) const {
    return game().arena.bots[state().room.bout.lineup[place]];
  }

  std::string RecordOf(const std::string& name) const {
    const std::vector<arena::Standing>& standings = leaderboard_.standings();
    for (std::size_t rank = 0; rank < standings.size(); ++rank) {
      if (standings[rank].name != name) continue;
      return fmt::format("No. {}, {}", rank + 1,
                         CountOf(static_cast<int>(standings[rank].titles), "title"));
    }
    return "Unranked";
  }

  void DrawRoom(Ui& ui, Rect area) override {
    Canvas& canvas = ui.canvas();
    Backdrop(canvas, "art/rooms/arena.svg", 0.2);
    const int count = static_cast<int>(odds_.size());
    const Rect panel = CenteredIn(area.Inset(24, 20), {980, 300.0 + 60 * count});
    Panel(canvas, panel);
    Rect inner = panel.Inset(28, 22);
    DrawTitle(canvas, "The Arena", inner.CutTop(44));
    canvas.Text("Clockwork bots collide until one is left. Back the winner.", inner.CutTop(26, 6),
                {.color = ui.colors().muted, .align = Align::kCenter});
    const Rect actions = inner.CutBottom(48, 14);
    const Rect stakes = inner.CutBottom(44, 10);
    Rect header = inner.CutTop(24).Inset(8, 0);
    header.CutRight(ScrollArea::kBarWidth);
    DrawOddsRow(canvas, header, {"Bot", "Operator", "Steps every", "Leaderboard", "Chance", "Pays"},
                {.size = 14, .color = ui.colors().muted});
    PlaqueGrid(ui, scroll_, inner, {count, 1, 52},
               [&](int place, Rect row) { DrawBot(ui, place, row); });
    DrawStakes(ui, stakes.Inset(8, 0));
    DrawActions(ui, actions.Inset(8, 0));
  }

  void DrawBot(Ui& ui, int place, Rect row) {
    const arena::BotDef& bot = BotAt(place);
    const arena::Odds& odds = odds_[place];
    const Color color = BotColor(ui.colors(), state().room.bout.lineup[place]);
    const Response response =
        PlaqueBody(ui, {.title = "Back " + bot.name, .selected = backed_ == place}, row,
                   {.preferred = place == 0 && !backed_, .hotkey = ChoiceControl(place)});
    DrawBotToken(ui.canvas(), {row.x + 33, row.Center().y}, 20,
                 {.color = color, .value = bot.value});
    DrawOddsRow(
        ui.canvas(), row,
        {bot.name, std::string(arena::OperatorName(bot.op)), CountOf(bot.speed, "tick"),
         RecordOf(bot.name),
         fmt::format("{}%", (100 * odds.titles + odds.trials / 2) / std::max(1, odds.trials)),
         "×" + ToString(odds.payout)},
        {.size = 17,
         .font = Font::kBold,
         .color = backed_ == place ? ui.colors().focus : ui.colors().text});
    // Only the token has a tooltip, so that the odds can be compared without one in the way.
    TipArea(ui, "About " + bot.name, Rect(row).CutLeft(62),
            {BotTip(bot),
             {"Chance",
              {{fmt::format("It won {} of {} trial matches with this line-up.", odds.titles,
                            odds.trials)}}}});
    if (response.clicked) backed_ = place;
  }

  void DrawStakes(Ui& ui, Rect row) {
    const std::vector<int>& stakes = game().arena.wager.stakes;
    const int count = static_cast<int>(stakes.size());
    ui.canvas().Text("Stake", row.CutLeft(70, 6), {.size = 21, .font = Font::kTitle});
    const Rect buttons = row.CutLeft(std::min(560.0, 112.0 * count), 18);
    for (int index = 0; index < count; ++index) {
      const std::string barred = RefusalText(view().run.Check(RunCommand::Bet(0, index)));
      if (Button(ui, std::to_string(stakes[index]), buttons.Column(index, count, 8),
                 {.icon = count > 5 ? "" : "gold",
                  .enabled = barred.empty(),
                  .selected = stake_ == index,
                  .tip = barred,
                  .text_size = 17})) {
        stake_ = index;
      }
    }
    if (!backed_ || !view().Allows(RunCommand::Bet(*backed_, stake_))) return;
    ui.canvas().Text(fmt::format("If {} wins, you get {} gold.", BotAt(*backed_).name,
                                 odds_[*backed_].Winnings(stakes[stake_])),
                     row,
                     {.size = 17,
                      .font = Font::kBold,
                      .color = ui.colors().good,
                      .align = Align::kRight,
                      .may_cut = true});
  }

  void DrawActions(Ui& ui, Rect row) {
    if (Button(ui, "Leave", row.CutLeft(160, 12))) Send(ui, RunCommand::Continue());
    if (Button(ui, "Just watch", row.CutLeft(180), {.tip = "See the match without a bet."}))
      Send(ui, RunCommand::Watch());
    const RunCommand bet = RunCommand::Bet(backed_.value_or(0), stake_);
    std::string barred = RefusalText(view().run.Check(bet));
    if (barred.empty() && !backed_) barred = "Choose a bot first.";
    if (Button(ui, "Place bet", row.CutRight(220),
               {.kind = ButtonKind::kPrimary,
                .enabled = barred.empty(),
                .preferred = backed_.has_value(),
                .tip = barred})) {
      Send(ui, bet);
    }
  }

  std::vector<arena::Odds> odds_;
  arena::Leaderboard leaderboard_;
  std::optional<int> backed_;
  int stake_ = 0;
  ScrollArea scroll_;
};

/// The match is settled and saved before it is shown, so it is taken off the leaderboard again.
MatchShow ShowOfWager(const RunView& view, arena::Leaderboard leaderboard) {
  const Room& room = view.state().room;
  const Wager& wager = *room.wager;
  arena::Match match(view.game->arena, room.bout);
  match.PlayToEnd();
  arena::Leaderboard results;
  results.Record(match);
  for (const arena::Standing& result : results.standings()) {
    leaderboard.Add({result.name, -result.wins, -result.losses, -result.titles});
  }
  MatchShow show{.bout = room.bout, .leaderboard = std::move(leaderboard), .caption = "The Arena"};
  if (wager.stake == 0) return show;
  show.caption = fmt::format("{} gold on {}", wager.stake,
                             view.game->arena.bots[room.bout.lineup[wager.bot]].name);
  show.backed = wager.bot;
  show.verdict = wager.winnings > 0 ? fmt::format("You win {} gold", wager.winnings)
                                    : fmt::format("You lose your {} gold", wager.stake);
  return show;
}

class RunMatchScreen final : public RunScreen {
 public:
  RunMatchScreen(App& app, SessionPtr session)
      : RunScreen(app, std::move(session)),
        match_(view().game, ShowOfWager(view(), app.saves().Leaderboard())) {}
  std::string Name() const override { return "match"; }

 private:
  // The gold in the bar would give the result away.
  bool HasBar() const override { return false; }

  void DrawRoom(Ui& ui, Rect /*area*/) override {
    if (match_.Frame(ui)) Send(ui, RunCommand::Continue());
  }

  MatchView match_;
};

}  // namespace

std::unique_ptr<Screen> MakeWagerScreen(App& app, const SessionPtr& session) {
  return std::make_unique<WagerScreen>(app, session);
}

std::unique_ptr<Screen> MakeMatchScreen(App& app, const SessionPtr& session) {
  return std::make_unique<RunMatchScreen>(app, session);
}

}  // namespace tickclash::ui::runs
