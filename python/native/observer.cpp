#include "native/observer.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <stdexcept>

#include "combat/queries.hpp"
#include "native/meaning.hpp"
#include "run/queries.hpp"

namespace tickclash::python {
namespace {

constexpr int kMostCell = std::numeric_limits<Cell>::max();
constexpr int kStatusRows = 64;
constexpr int kLaterRows = 8;
constexpr int kPileCount = 3;
constexpr int kMapColumns = 4;
constexpr int kCardColumns = 6;
constexpr int kActorColumns = 22;

template <class Def>
int Number(Id<Def> id) {
  return id ? id.index + 1 : 0;
}

template <class Enum>
  requires std::is_enum_v<Enum>
int Number(Enum value) {
  return static_cast<int>(value) + 1;
}

int RowNumber(ActorId actor) { return actor ? actor.slot() + 1 : 0; }

/// Writes one row, and returns where the next begins.
Cell* Put(Cell* cells, auto... values) {
  ((*cells++ = static_cast<Cell>(std::clamp(static_cast<int>(values), -kMostCell, kMostCell))),
   ...);
  return cells;
}

void WriteActor(const FightState& fight, const Actor& actor, Cell* cells) {
  const ActorDef* def = actor.def ? &fight.content->actors[actor.def] : nullptr;
  const MoveDef* move = def != nullptr ? FindMove(*def, actor.action) : nullptr;
  const auto stat = [&](Stat which) { return StatOf(fight, actor, which); };
  Put(cells, Number(actor.role), Number(actor.name.kind), AreHostile(fight.player(), actor),
      actor.hp, actor.max_hp, TotalBlock(actor),
      actor.block.empty() ? 0 : actor.block[0].expiry - fight.tick, actor.shields, actor.poise,
      actor.distance.hundredths, stat(Stat::kLevel), stat(Stat::kStrength), stat(Stat::kArcane),
      stat(Stat::kDefense), stat(Stat::kSpeed), Number(actor.activity), TicksLeft(fight, actor),
      move == nullptr ? 0 : move - def->moves.data() + 1, actor.IsAttacking(),
      PowerOf(fight, actor), actor.turn.state, actor.turn.next_move);
}

void WriteCards(const FightState& fight, std::span<const Card> cards, Cell* cells) {
  const Content& content = *fight.content;
  for (const Card card : cards) {
    const Action& action = content.cards[card.def].action;
    const CostRange costs = CostsOf(fight, card);
    cells = Put(cells, Number(card.def), Number(action.type), costs.low, costs.high,
                PowerOf(fight, card, {}, costs.low), TraitsOf(content, card));
  }
}

}  // namespace

/// In the order of `parts`.
enum class Observer::Name : std::uint8_t {
  kFight,
  kActors,
  kHand,
  kItems,
  kStatuses,
  kLaters,
  kPiles,
  kMenu,
  kOptions,
  kRun,
  kDeck,
  kRelics,
  kCompanions,
  kMap,
};

Observer::Observer(const Course& course)
    : game_(course.world->game()), card_numbers_(static_cast<int>(game_.content.cards.size()) + 1) {
  const Content& content = game_.content;
  if (std::max({content.cards.size(), content.actors.size(), content.encounters.size(),
                game_.run.relics.size(), game_.run.events.size()}) >= kMostCell) {
    throw std::invalid_argument("an environment has room for 32766 ids of each kind");
  }
  for (std::size_t at = 0; at < content.statuses.size(); ++at) {
    shown_.push_back(IsShown(game_, StatusId::At(at)));
  }
  const std::vector<std::string> of_card{"card", "type", "ticks", "max_ticks", "power", "traits"};
  Add("fight", {}, {"under_way", "tick", "clashes", "instants", "next_draw"});
  Add("actors", {kMaxActors},
      {"role",        "actor",   "hostile", "hp",       "max_hp",     "block",
       "block_ticks", "shields", "poise",   "distance", "level",      "strength",
       "arcane",      "defense", "speed",   "activity", "ticks_left", "move",
       "attacking",   "power",   "state",   "next_move"});
  Add("hand", {kMaxHand}, of_card);
  Add("items", {kMaxItems}, of_card);
  Add("statuses", {kStatusRows}, {"row", "status", "stacks", "ticks_left"});
  Add("laters", {kLaterRows}, {"row", "ticks_left"});
  Add("piles", {kPileCount, card_numbers_}, {});
  Add("menu", {}, {"question", "picks_left", "card", "page", "pages"});
  Add("options", {kPageSize},
      {"kind", "place", "card", "chosen", "relic", "row", "actor", "ticks", "power", "gold", "hp",
       "room"});
  if (course.IsRuns()) AddRunParts();
}

void Observer::AddRunParts() {
  int floors = 0;
  for (const ActDef& act : game_.run.acts) {
    floors = std::max(floors, act.map.floors + 1);
    map_width_ = std::max(map_width_, act.map.width);
  }
  Add("run", {},
      {"phase", "build", "difficulty", "act", "floor", "floors", "place", "hp", "max_hp", "gold",
       "level", "xp", "boss", "room", "encounter", "event", "event_page", "pick"});
  Add("deck", {card_numbers_}, {});
  Add("relics", {static_cast<int>(game_.run.relics.size()) + 1}, {});
  Add("companions", {kMaxRecruits}, {"actor", "hp", "max_hp"});
  Add("map", {floors, map_width_}, {"room", "level", "over_levelled", "next"});
}

void Observer::Add(std::string name, std::vector<int> rows, std::vector<std::string> columns) {
  if (!columns.empty()) rows.push_back(static_cast<int>(columns.size()));
  const int begin = parts_.empty() ? 0 : size();
  const int end = begin + std::accumulate(rows.begin(), rows.end(), 1, std::multiplies());
  parts_.push_back({std::move(name), std::move(rows), std::move(columns), begin, end});
}

void Observer::Write(const Episode& episode, Cell* cells) const {
  std::fill_n(cells, size(), Cell{0});
  if (const CombatManager* fight = episode.fight()) {
    WriteFight(fight->state(), cells);
  } else {
    Cell* row = At(Name::kItems, cells);
    for (const ItemId item : episode.run()->state().items) {
      Put(row, Number(game_.content.items[item].card));
      row += kCardColumns;
    }
  }
  WriteMenu(episode, cells);
  if (episode.run() != nullptr) WriteRun(episode.run()->state(), cells);
}

void Observer::WriteFight(const FightState& fight, Cell* cells) const {
  const std::span<const Card> draw = fight.piles.draw();
  const bool knows_top = !draw.empty() && draw.front().Has(Card::kSeen);
  Put(At(Name::kFight, cells), fight.outcome == Outcome::kOngoing, fight.tick, fight.tally.clashes,
      fight.instants_played, knows_top ? Number(draw.front().def) : 0);
  WriteActor(fight, fight.player(), At(Name::kActors, cells));
  for (const std::ptrdiff_t slot : fight.living) {
    if (slot == 0) continue;
    WriteActor(fight, fight.actors[slot], At(Name::kActors, cells) + (slot * kActorColumns));
  }
  WriteCards(fight, fight.hand.span(), At(Name::kHand, cells));
  WriteCards(fight, fight.items.span(), At(Name::kItems, cells));
  WriteStatuses(fight, cells);
  Cell* row = At(Name::kLaters, cells);
  for (const Later& later : fight.laters.span().first(std::min(fight.laters.size(), kLaterRows))) {
    row = Put(row, RowNumber(later.origin.user), later.due - fight.tick);
  }
  row = At(Name::kPiles, cells);
  for (const auto pile : {draw, fight.piles.discard(), fight.piles.exhausted()}) {
    for (const Card card : pile) ++row[Number(card.def)];
    row += card_numbers_;
  }
}

void Observer::WriteStatuses(const FightState& fight, Cell* cells) const {
  Cell* row = At(Name::kStatuses, cells);
  int room = kStatusRows;
  // The newest come first, so that a player's many relics are what is left out.
  for (int at = fight.living.size() - 1; at >= 0; --at) {
    const Actor& actor = fight.At(fight.living[at]);
    for (int held = actor.statuses.size() - 1; held >= 0 && room > 0; --held) {
      const ActiveStatus status = actor.statuses[held];
      if (!shown_[status.index]) continue;
      --room;
      row = Put(row, RowNumber(actor.id), Number(status.id()), status.stacks,
                status.expiry == kNever ? -1 : status.expiry - fight.tick);
    }
  }
}

void Observer::WriteMenu(const Episode& episode, Cell* cells) const {
  constexpr int kHowToPlay = 4;
  constexpr int kBetweenFights = 5;
  if (episode.Pages() == 0) return;
  const FightState* fight = episode.fight() != nullptr ? &episode.fight()->state() : nullptr;
  Cell* row = At(Name::kMenu, cells);
  if (fight == nullptr) {
    const std::vector<DeckPick>& picks = episode.run()->state().picks;
    row = Put(row, kBetweenFights, picks.empty() ? 1 : picks.front().left, 0);
  } else if (episode.narrowing()) {
    row = Put(row, kHowToPlay, 1, Number(MeaningOf(*fight, episode.Options()[0].fight).card));
  } else {
    row = Put(row, fight->question.kind, fight->question.left, Number(fight->question.card.def));
  }
  Put(row, episode.page(), episode.Pages());

  row = At(Name::kOptions, cells);
  for (const RunCommand command : episode.Options()) {
    const Meaning it =
        fight != nullptr ? MeaningOf(*fight, command.fight) : MeaningOf(*episode.run(), command);
    row = Put(row, Number(it.kind), it.place.value_or(0), Number(it.card), Number(it.chosen),
              Number(it.relic), RowNumber(it.target),
              it.companions.empty() ? 0 : Number(it.companions.back()), it.ticks.value_or(0),
              it.power.value_or(0), it.gold, it.hp, it.room ? Number(*it.room) : 0);
  }
}

void Observer::WriteRun(const RunState& run, Cell* cells) const {
  const std::vector<Build>& builds = game_.run.builds;
  const Phase phase = PhaseOf(run);
  const bool in_event = phase == Phase::kEvent;
  Put(At(Name::kRun, cells), Number(phase),
      std::ranges::find(builds, run.setup.build) - builds.begin() + 1, run.setup.difficulty,
      ActNumber(game_, run), run.floor(), run.tally.floors, run.path.empty() ? 0 : run.path.back(),
      run.hp, run.max_hp, run.gold, run.level, run.xp, Number(run.map.boss),
      phase == Phase::kMap ? 0 : Number(run.room.kind), Number(EncounterAhead(run)),
      in_event ? Number(run.room.event) : 0,
      in_event && OpenPage(game_, run) != nullptr ? run.room.page + 1 : 0,
      run.picks.empty() ? 0 : Number(run.picks.front().verb));
  for (const CardId card : run.deck) ++At(Name::kDeck, cells)[Number(card)];
  for (const RelicId relic : run.relics) ++At(Name::kRelics, cells)[Number(relic)];
  Cell* row = At(Name::kCompanions, cells);
  for (const Companion& companion : run.roster) {
    row = Put(row, Number(companion.actor), companion.hp, companion.max_hp);
  }
  for (std::ptrdiff_t floor = 0; floor < std::ssize(run.map.floors); ++floor) {
    row = At(Name::kMap, cells) + (floor * map_width_ * kMapColumns);
    for (const MapNode& node : run.map.floors[floor]) {
      int next = 0;
      for (const int place : node.next) next |= 1 << place;
      row = Put(row, Number(node.kind), node.level, node.over_levelled, next);
    }
  }
}

}  // namespace tickclash::python
