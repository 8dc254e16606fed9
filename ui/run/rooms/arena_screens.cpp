#include <fmt/format.h>

#include <array>
#include <cmath>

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

struct OddsCell {
  std::string text;
  Color color;
};
using OddsRow = std::array<OddsCell, kOddsColumns>;

int PercentWon(const arena::Odds& odds) {
  return ((100 * odds.titles) + (odds.trials / 2)) / std::max(1, odds.trials);
}

std::string WasAndIs(std::string_view was, std::string_view is) {
  return was == is ? std::string(is) : fmt::format("{} → {}", was, is);
}

void DrawTamper(Canvas& canvas, Rect rect, const arena::TamperDef& tamper, const std::string& words,
                bool lit) {
  const Palette& colors = canvas.colors();
  rect = rect.Inset(12, 7);
  Rect title = rect.CutTop(26);
  Rect price = title.CutRight(tamper.cost > 0 ? 52 : 36, 4);
  if (tamper.cost > 0) canvas.Icon("gold", Rect::Around(price.CutRight(22, 2).Center(), {20, 20}));
  canvas.Text(tamper.cost > 0 ? std::to_string(tamper.cost) : "Free", price,
              {.size = 15,
               .font = Font::kBold,
               .color = lit ? colors.amber : colors.muted,
               .align = Align::kRight,
               .min_size = 9,
               .may_cut = true});
  canvas.Text(tamper.name, title,
              {.size = 19,
               .font = Font::kTitle,
               .color = lit ? colors.focus : colors.muted,
               .min_size = 12,
               .may_cut = true});
  canvas.Text(
      words, rect,
      {.size = 14, .color = lit ? colors.text : colors.muted, .min_size = 10, .may_cut = true});
}

void DrawOddsRow(Canvas& canvas, Rect row, const OddsRow& cells, TextStyle style) {
  constexpr std::array<double, kOddsColumns> kShares = {0.17, 0.18, 0.17, 0.2, 0.17, 0.11};
  row.CutLeft(66);
  row.CutRight(18);
  const double width = row.w;
  style.min_size = 11;
  style.may_cut = true;
  for (int column = 0; column < kOddsColumns; ++column) {
    if (column == kOddsColumns - 2) style.align = Align::kRight;
    if (cells[column].color.a > 0) style.color = cells[column].color;
    canvas.Text(cells[column].text, row.CutLeft(width * kShares[column]), style);
  }
}

class WagerScreen final : public RunScreen {
 public:
  WagerScreen(App& app, SessionPtr session)
      : RunScreen(app, std::move(session)),
        house_odds_(arena::ComputeOdds(game().arena, {bout().lineup, bout().seed})),
        leaderboard_(app.saves().Leaderboard()) {}
  std::string Name() const override { return "wager"; }

 private:
  const arena::Bout& bout() const { return state().room.bout; }
  const arena::WagerDef& terms() const { return game().arena.wager; }
  arena::BotDef BotAt(int place) const { return arena::BotOf(game().arena, bout(), place); }

  bool CanShow(const RunState& next) const override { return !next.room.wager; }
  void Refresh() override {
    odds_ = bout().tampering ? arena::ComputeOdds(game().arena, bout()) : house_odds_;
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
    const double tampers = terms().tampers.empty() ? 0 : 96;
    const Rect panel = CenteredIn(area.Inset(24, 12), {980, 290 + tampers + (60 * count)});
    Panel(canvas, panel);
    Rect inner = panel.Inset(28, 22);
    DrawTitle(canvas, "The Arena", inner.CutTop(44));
    canvas.Text(Lead(), inner.CutTop(26, 6),
                {.color = ui.colors().muted, .align = Align::kCenter, .min_size = 12});
    const Rect actions = inner.CutBottom(48, 14);
    const Rect stakes = inner.CutBottom(44, 10);
    const Rect bench = tampers > 0 ? inner.CutBottom(tampers - 4, 4) : Rect{};
    Rect header = inner.CutTop(24).Inset(8, 0);
    header.CutRight(ScrollArea::kBarWidth);
    DrawOddsRow(canvas, header,
                {{{"Bot"}, {"Operator"}, {"Steps every"}, {"Leaderboard"}, {"Chance"}, {"Pays"}}},
                {.size = 14, .color = ui.colors().muted});
    PlaqueGrid(ui, scroll_, inner, {count, 1, 52},
               [&](int place, Rect row) { DrawBot(ui, place, row); });
    if (tampers > 0) DrawTampers(ui, bench.Inset(8, 0));
    DrawStakes(ui, stakes.Inset(8, 0));
    DrawActions(ui, actions.Inset(8, 0));
  }

  std::string_view Lead() const {
    if (terms().tampers.empty())
      return "Clockwork bots collide until one is left. Back the winner.";
    return bout().tampering ? "The house still pays its old odds. Back a bot whose chance has "
                              "risen, or walk away."
                            : "Bots collide until one is left. The odds are set, and nobody is "
                              "watching the bots.";
  }

  void DrawBot(Ui& ui, int place, Rect row) {
    const Palette& colors = ui.colors();
    const arena::BotDef bot = BotAt(place);
    const arena::BotDef& built = game().arena.bots[bout().lineup[place]];
    const arena::Odds& odds = odds_[place];
    const Response response =
        PlaqueBody(ui, {.title = "Back " + bot.name, .selected = backed_ == place}, row,
                   {.preferred = place == 0 && !backed_, .hotkey = ChoiceControl(place)});
    DrawBotToken(ui.canvas(), {row.x + 33, row.Center().y}, 20,
                 {.color = BotColor(colors, bout().lineup[place]), .value = bot.value});
    const Color plain = backed_ == place ? colors.focus : colors.text;
    const int rise = PercentWon(odds) - PercentWon(house_odds_[place]);
    const Color moved = rise > 0 ? colors.good : colors.bad;
    const std::string speed = CountOf(bot.speed, "tick");
    DrawOddsRow(ui.canvas(), row,
                {{{bot.name, plain},
                  {WasAndIs(arena::OperatorName(built.op), arena::OperatorName(bot.op)),
                   bot.op == built.op ? plain : colors.amber},
                  bot.speed == built.speed
                      ? OddsCell{speed, plain}
                      : OddsCell{WasAndIs(std::to_string(built.speed), speed), colors.amber},
                  {RecordOf(bot.name), plain},
                  {WasAndIs(fmt::format("{}%", PercentWon(house_odds_[place])),
                            fmt::format("{}%", PercentWon(odds))),
                   rise == 0 ? plain : moved},
                  {"×" + ToString(odds.payout), plain}}},
                {.size = 17, .font = Font::kBold});
    // Only the token has a tooltip, so that the odds can be compared without one in the way.
    TipArea(ui, "About " + bot.name, Rect(row).CutLeft(62),
            {BotTip(bot),
             {"Chance",
              {{fmt::format("It won {} of {} trial matches with this line-up.", odds.titles,
                            odds.trials)}}}});
    if (response.clicked) backed_ = place;
  }

  std::string TamperHeading() const {
    if (bout().tampering) return "You have tampered with " + BotAt(bout().tampering->bot).name;
    return backed_ ? "Tamper with " + BotAt(*backed_).name
                   : "Choose a bot, to tamper with it or to back it";
  }

  void DrawTampers(Ui& ui, Rect rect) {
    const std::optional<arena::Tampering> done = bout().tampering;
    Rect heading = rect.CutTop(28, 4);
    ui.canvas().Text("The faster of two bots applies its operator first, and wins on 1.",
                     heading.CutRight(heading.w / 2),
                     {.size = 14,
                      .color = ui.colors().muted,
                      .align = Align::kRight,
                      .min_size = 11,
                      .may_cut = true});
    ui.canvas().Text(TamperHeading(), heading,
                     {.size = 21, .font = Font::kTitle, .min_size = 14, .may_cut = true});
    const int count = static_cast<int>(terms().tampers.size());
    for (int index = 0; index < count; ++index) {
      const arena::TamperDef& tamper = terms().tampers[index];
      const RunCommand command = RunCommand::Tamper(backed_.value_or(0), index);
      const std::string barred =
          backed_ ? RefusalText(view().run.Check(command)) : "Choose a bot first.";
      const bool chosen = done && done->tamper == index;
      const Rect cell = rect.Column(index, count, 8);
      const Response response =
          PlaqueBody(ui, {.title = tamper.name, .barred = barred, .selected = chosen}, cell, {});
      const bool explains = backed_ && !done && !barred.empty();
      DrawTamper(ui.canvas(), cell, tamper, explains ? barred : DescribeTamper(tamper),
                 barred.empty() || chosen);
      if (response.clicked) Send(ui, command);
    }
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
    const arena::Odds& odds = odds_[*backed_];
    const int winnings = odds.Winnings(stakes[stake_]);
    const auto average = std::lround(1.0 * winnings * odds.titles / odds.trials) - stakes[stake_];
    ui.canvas().Text(fmt::format("If {} wins, you get {} gold. On average: {:+}.",
                                 BotAt(*backed_).name, winnings, average),
                     row,
                     {.size = 17,
                      .font = Font::kBold,
                      .color = average > 0 ? ui.colors().good : ui.colors().muted,
                      .align = Align::kRight,
                      .min_size = 12,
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

  std::vector<arena::Odds> house_odds_;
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
  MatchShow show{.bout = room.bout,
                 .leaderboard = std::move(leaderboard),
                 .caption = "The Arena",
                 .seconds = view.game->arena.wager.seconds};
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
