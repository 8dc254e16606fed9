#include "io/arena/arena_section.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "defs/game.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

using arena::ArenaDef;
using arena::BotDef;
using arena::WagerDef;

constexpr int kMaxGridSide = 16;
constexpr int kMaxArenaTicks = 1000;
constexpr int kMaxBotSpeed = 100;

Type<arena::Operator> BotOperator() {
  return EnumOf<arena::Operator>("operator", {{"and", "1 if both values are 1."},
                                              {"or", "1 if either value is 1."},
                                              {"xor", "1 if the values differ."},
                                              {"nand", "1 unless both values are 1."},
                                              {"nor", "1 if both values are 0."}});
}

Type<arena::Direction> BotDirection() {
  return EnumOf<arena::Direction>("direction", {{"north", "Up."},
                                                {"northeast", "Up and right."},
                                                {"east", "Right."},
                                                {"southeast", "Down and right."},
                                                {"south", "Down."},
                                                {"southwest", "Down and left."},
                                                {"west", "Left."},
                                                {"northwest", "Up and left."}});
}

Type<arena::Cell> GridCell() {
  return Convert<arena::Cell>(
      ListOf(Integer(1, kMaxGridSide), 2, 2),
      [](const std::vector<int>& at) { return arena::Cell{at[0] - 1, at[1] - 1}; });
}

Record<BotDef> BotRecord() {
  Record<BotDef> bot("bot", "A fighter in the Arena.");
  bot.Key("name", &BotDef::name, Text(), "Unique; the leaderboard is kept by name.").Required();
  bot.Key("operator", &BotDef::op, BotOperator(), "What it applies to the two values.").Required();
  bot.Key("speed", &BotDef::speed, Integer(1, kMaxBotSpeed), "Ticks per step: less is faster.")
      .Required();
  bot.Key("value", &BotDef::value, Integer(0, 1), "Its value at the start.").Default("rolled");
  bot.Key("direction", &BotDef::direction, BotDirection(), "Its direction at the start.")
      .Default("rolled");
  bot.Key("cell", &BotDef::cell, GridCell(), "Its column and row at the start; [1, 1] is top left.")
      .Default("rolled");
  return bot;
}

Record<arena::TamperDef> TamperRecord() {
  using arena::TamperDef;
  return Record<TamperDef>("tamper", "Something that the player may do to one bot before betting.")
      .Key("name", &TamperDef::name, Text(), "The words on its button; unique.")
      .Required()
      .Key("cost", &TamperDef::cost, Integer(0), "Gold.")
      .Key("speed", &TamperDef::speed, Integer(-kMaxBotSpeed, kMaxBotSpeed),
           "Added to the bot's ticks per step, which stay at least 1.")
      .Key("operator", &TamperDef::op, BotOperator(), "Replaces the bot's operator.")
      .Default("unchanged")
      .Key("value", &TamperDef::value, Integer(0, 1), "Replaces its value at the start.")
      .Default("unchanged")
      .Check([](TamperDef& tamper, const Node& node, Reader& reader) {
        if (Trim(tamper.name).empty()) reader.Error(node.At("name"), "a tamper's name is empty");
        if (tamper.speed == 0 && !tamper.op && !tamper.value)
          reader.Error(node, "this tamper changes nothing", "add 'speed', 'operator' or 'value'");
      });
}

void CheckTamperNames(const WagerDef& terms, const Node& node, Reader& reader) {
  for (std::size_t at = 0; at < terms.tampers.size(); ++at) {
    const std::string& name = terms.tampers[at].name;
    const auto is_namesake = [&](const arena::TamperDef& other) {
      return SameWord(other.name, name);
    };
    if (std::ranges::none_of(std::span(terms.tampers).first(at), is_namesake)) continue;
    reader.Error(node.At("tampers").items()[at].At("name"),
                 fmt::format("two tampers are called {}", Quoted(name)), "give each its own name");
  }
}

Record<WagerDef> WagerRecord() {
  constexpr int kMaxTampers = 5;
  constexpr int kLongestShow = 600;
  constexpr int kMaxLineup = 8;
  constexpr int kMaxStakes = 5;
  Record<WagerDef> wager("wager", "The terms on which a run's Arena node offers a bet.");
  wager
      .Key("lineup_size", &WagerDef::lineup_size, Integer(2, kMaxLineup),
           "How many bots are drawn from the roster for the match.")
      .Required();
  wager
      .Key("stakes", &WagerDef::stakes, ListOf(Integer(1), 1, kMaxStakes),
           "The amounts of gold that can be bet.")
      .Required();
  wager
      .Key("trials", &WagerDef::trials, Integer(1, 10'000),
           "Matches simulated on other seeds to find the odds.")
      .Required();
  wager.Key("house_edge", &WagerDef::house_edge, Percentage(), "The share taken off a fair payout.")
      .Required();
  wager
      .Key("max_payout", &WagerDef::max_payout, Number(kOne, Decimal::Whole(1000)),
           "The most gold paid for each gold staked.")
      .Required();
  wager.Key("tampers", &WagerDef::tampers, ListOf(TamperRecord(), 0, kMaxTampers),
            "One may be done to one bot, after the odds are set.");
  wager
      .Key("seconds", &WagerDef::seconds, Integer(1, kLongestShow),
           "The window hurries the match so that it takes no longer.")
      .Default("no limit");
  return wager.Check([](WagerDef& terms, const Node& node, Reader& reader) {
    CheckTamperNames(terms, node, reader);
    std::sort(terms.stakes.begin(), terms.stakes.end());
    terms.stakes.erase(std::unique(terms.stakes.begin(), terms.stakes.end()), terms.stakes.end());
  });
}

void CheckBot(const ArenaDef& arena, std::size_t index, const Node& node, Reader& reader) {
  const BotDef& bot = arena.bots[index];
  if (Trim(bot.name).empty()) reader.Error(node.At("name"), "a bot's name is empty");
  if (bot.cell && (bot.cell->x >= arena.width || bot.cell->y >= arena.height)) {
    reader.Error(node.At("cell"),
                 fmt::format("this cell is outside the {}x{} grid", arena.width, arena.height),
                 "columns and rows count from 1");
  }
  for (const BotDef& earlier : std::span(arena.bots).first(index)) {
    if (SameWord(earlier.name, bot.name)) {
      reader.Error(node.At("name"), fmt::format("two bots are called {}", Quoted(bot.name)),
                   "the leaderboard needs a different name for each");
    }
    if (bot.cell && earlier.cell == bot.cell) {
      reader.Error(node.At("cell"), fmt::format("{} starts on this cell too", Quoted(earlier.name)),
                   "choose another cell, or leave `cell` out to have it rolled");
    }
  }
}

void CheckRoster(const ArenaDef& arena, const Node& node, Reader& reader) {
  const Node& bots = node.At("bots");
  if (arena.bots.size() < 2) {
    reader.Error(bots,
                 fmt::format("the arena needs at least two bots, but has {}", arena.bots.size()),
                 "list the whole roster: it replaces an earlier pack's");
  } else if (std::ssize(arena.bots) > arena.width * arena.height) {
    reader.Error(
        bots,
        fmt::format("{} bots do not fit on the {} cells of the {}x{} grid", arena.bots.size(),
                    arena.width * arena.height, arena.width, arena.height),
        "remove bots, or raise `width` or `height`");
  } else {
    for (std::size_t at = 0; at < arena.bots.size(); ++at) {
      CheckBot(arena, at, bots.items()[at], reader);
    }
  }
}

}  // namespace

Section ArenaSection() {
  Record<ArenaDef> arena("arena", "The Arena's grid, timings and roster.");
  arena.Key("width", &ArenaDef::width, Integer(2, kMaxGridSide), "Columns.").Required();
  arena.Key("height", &ArenaDef::height, Integer(2, kMaxGridSide), "Rows.").Required();
  arena
      .Key("pause_ticks", &ArenaDef::pause_ticks, Integer(1, kMaxArenaTicks),
           "For how long two bots stand still when they collide.")
      .Required();
  arena
      .Key("reroll_ticks", &ArenaDef::reroll_ticks, Integer(1, kMaxArenaTicks),
           "After this long with no elimination, values, directions and places are rolled again.")
      .Required();
  arena.Key("wager", &ArenaDef::wager, WagerRecord(), "Betting, in a run.").Required();
  arena
      .Key("bots", &ArenaDef::bots, ListOf(BotRecord()),
           "The roster: at least two, and no more than there are cells.")
      .Required();
  return SettingsSection("arena", arena.Check(CheckRoster),
                         [](Game& game) -> auto& { return game.arena; });
}

}  // namespace tickclash::io
