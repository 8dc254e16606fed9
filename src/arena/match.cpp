#include "arena/match.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "arena/logic.hpp"

namespace tickclash::arena {
namespace {

constexpr std::array<Cell, kDirectionCount> kHeadings = {
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// Two steps of one tick cross if they have the same midpoint: a swap, or the two diagonals of a
/// square.
bool Crossed(const Bot& a, const Bot& b) {
  return a.cell != b.cell && a.Stepped() && b.Stepped() &&
         a.previous_cell + a.cell == b.previous_cell + b.cell;
}

Collision::Outcome Judge(const Bot& first, const Bot& second) {
  if (Apply(first.def->op, first.value, second.value)) return Collision::Outcome::kFirstWins;
  if (Apply(second.def->op, second.value, first.value)) return Collision::Outcome::kSecondWins;
  return Collision::Outcome::kTie;
}

}  // namespace

BotDef Tampered(BotDef bot, const TamperDef& tamper) {
  bot.speed = std::max(1, bot.speed + tamper.speed);
  bot.op = tamper.op.value_or(bot.op);
  if (tamper.value) bot.value = tamper.value;
  return bot;
}

BotDef BotOf(const ArenaDef& arena, const Bout& bout, int place) {
  const BotDef& bot = arena.bots[bout.lineup[place]];
  if (!bout.tampering || bout.tampering->bot != place) return bot;
  return Tampered(bot, arena.wager.tampers[bout.tampering->tamper]);
}

Bout SeriesBout(const ArenaDef& arena, Seed seed, std::uint64_t number) {
  Bout bout{std::vector<int>(arena.bots.size()), DeriveSeed(seed, number)};
  std::iota(bout.lineup.begin(), bout.lineup.end(), 0);
  return bout;
}

Match::Match(const ArenaDef& arena, const Bout& bout)
    : arena_(&arena), random_(bout.seed), ticks_to_reroll_(arena.reroll_ticks) {
  for (const int entry : bout.lineup) {
    bots_.push_back({.def = &arena.bots[entry], .ticks_to_step = arena.bots[entry].speed});
  }
  if (bout.tampering) {
    tampered_ = std::make_shared<const BotDef>(BotOf(arena, bout, bout.tampering->bot));
    bots_[bout.tampering->bot] = {.def = tampered_.get(), .ticks_to_step = tampered_->speed};
  }
  PlaceBots(/*as_written=*/true);
}

void Match::Tick() {
  events_.clear();
  if (winner_) return;
  ++tick_;
  --ticks_to_reroll_;
  MoveBots();
  SettleCollisions();
  FindCollisions();
  BeginCollisions();
  RerollIfStale();
}

void Match::PlayToEnd() {
  while (!winner_) Tick();
}

bool Match::IsPaused(int bot) const {
  return std::any_of(collisions_.begin(), collisions_.end(),
                     [bot](const Collision& collision) { return collision.Involves(bot); });
}

void Match::PlaceBots(bool as_written) {
  std::vector<Cell> free_cells;
  free_cells.reserve(static_cast<std::size_t>(arena_->width) * arena_->height);
  for (int y = 0; y < arena_->height; ++y) {
    for (int x = 0; x < arena_->width; ++x) free_cells.push_back({x, y});
  }
  for (const Bot& bot : bots_) {
    if (as_written && bot.def->cell) std::erase(free_cells, *bot.def->cell);
  }
  const auto take_free_cell = [&] {
    const int pick = random_.Below(static_cast<int>(free_cells.size()));
    const Cell cell = std::exchange(free_cells[pick], free_cells.back());
    free_cells.pop_back();
    return cell;
  };
  for (Bot& bot : bots_) {
    if (!bot.alive) continue;
    const BotDef& def = *bot.def;
    bot.value = as_written && def.value ? *def.value : random_.Below(2) == 1;
    bot.heading = kHeadings[as_written && def.direction ? static_cast<int>(*def.direction)
                                                        : random_.Below(kDirectionCount)];
    bot.cell = bot.previous_cell = as_written && def.cell ? *def.cell : take_free_cell();
  }
}

void Match::MoveBots() {
  for (int index = 0; index < std::ssize(bots_); ++index) {
    Bot& bot = bots_[index];
    bot.previous_cell = bot.cell;
    if (bot.alive && !IsPaused(index) && --bot.ticks_to_step == 0) Step(index);
  }
}

void Match::Step(int index) {
  Bot& bot = bots_[index];
  const Cell ahead = bot.cell + bot.heading;
  Cell wall;
  if (ahead.x < 0 || ahead.x >= arena_->width)
    wall.x = std::exchange(bot.heading.x, -bot.heading.x);
  if (ahead.y < 0 || ahead.y >= arena_->height)
    wall.y = std::exchange(bot.heading.y, -bot.heading.y);
  if (wall != Cell{}) events_.emplace_back(Bounced{index, bot.cell, wall});
  bot.cell = bot.cell + bot.heading;
  bot.ticks_to_step = bot.def->speed;
}

void Match::SettleCollisions() {
  for (Collision& collision : collisions_) {
    if (!collision.begun || --collision.ticks_left > 0) continue;
    events_.emplace_back(CollisionSettled{collision});
    if (collision.outcome == Collision::Outcome::kTie) {
      tied_.emplace_back(std::minmax(collision.first, collision.second));
    } else {
      Eliminate(collision);
    }
  }
  std::erase_if(collisions_, [this](const Collision& collision) {
    return collision.ticks_left == 0 || !bots_[collision.first].alive ||
           !bots_[collision.second].alive;
  });
}

void Match::Eliminate(const Collision& collision) {
  ++bots_[collision.winner()].wins;
  bots_[collision.loser()].alive = false;
  ticks_to_reroll_ = arena_->reroll_ticks;
  if (std::count_if(bots_.begin(), bots_.end(), [](const Bot& bot) { return bot.alive; }) == 1) {
    winner_ = collision.winner();
  }
}

void Match::FindCollisions() {
  const auto meet = [this](int a, int b) {
    return bots_[a].cell == bots_[b].cell || Crossed(bots_[a], bots_[b]);
  };
  std::erase_if(tied_, [&](Pair pair) {
    return (bots_[pair.first].Stepped() || bots_[pair.second].Stepped()) &&
           !meet(pair.first, pair.second);
  });

  std::vector<Pair> met;
  for (int mover = 0; mover < std::ssize(bots_); ++mover) {
    if (!bots_[mover].Stepped()) continue;
    for (int other = 0; other < std::ssize(bots_); ++other) {
      const bool seen_from_other = other <= mover && bots_[other].Stepped();
      if (!bots_[other].alive || seen_from_other || !meet(mover, other)) continue;
      const Pair pair = std::minmax(mover, other);
      if (std::find(tied_.begin(), tied_.end(), pair) == tied_.end()) met.push_back(pair);
    }
  }
  if (!met.empty()) QueueCollisions(std::move(met));
}

void Match::QueueCollisions(std::vector<Pair> pairs) {
  // One roll orders all equals, so that it agrees with itself in a crowded cell.
  std::vector<int> roll(bots_.size());
  std::iota(roll.begin(), roll.end(), 0);
  random_.Shuffle(std::span(roll));
  const auto rank = [&](int bot) { return Pair(bots_[bot].def->speed, roll[bot]); };

  for (Pair& pair : pairs) {
    if (rank(pair.second) < rank(pair.first)) std::swap(pair.first, pair.second);
  }
  std::sort(pairs.begin(), pairs.end(), [&](Pair a, Pair b) {
    return a.first != b.first ? rank(a.first) < rank(b.first) : rank(a.second) < rank(b.second);
  });
  for (const auto& [first, second] : pairs) {
    collisions_.push_back({.first = first,
                           .second = second,
                           .first_value = bots_[first].value,
                           .second_value = bots_[second].value,
                           .outcome = Judge(bots_[first], bots_[second]),
                           .crossed = Crossed(bots_[first], bots_[second]),
                           .ticks_left = arena_->pause_ticks});
  }
}

void Match::BeginCollisions() {
  for (auto next = collisions_.begin(); next != collisions_.end(); ++next) {
    const auto holds_it_up = [&](const Collision& earlier) {
      return earlier.Involves(next->first) || earlier.Involves(next->second);
    };
    if (next->begun || std::any_of(collisions_.begin(), next, holds_it_up)) continue;
    next->begun = true;
    events_.emplace_back(CollisionBegan{*next});
  }
}

void Match::RerollIfStale() {
  if (ticks_to_reroll_ > 0) return;
  ticks_to_reroll_ = 0;
  // Waiting for ties too could be waiting for ever.
  const auto will_eliminate = [](const Collision& collision) {
    return collision.begun && collision.outcome != Collision::Outcome::kTie;
  };
  if (std::any_of(collisions_.begin(), collisions_.end(), will_eliminate)) return;

  // Each bot keeps its count to the next step, so it moves however short the time between rolls.
  collisions_.clear();
  tied_.clear();
  PlaceBots(/*as_written=*/false);
  ticks_to_reroll_ = arena_->reroll_ticks;
  events_.emplace_back(Rerolled{});
}

}  // namespace tickclash::arena
