#include "run/map.hpp"

#include "run/flow/context.hpp"

namespace tickclash {
namespace {

/// For each floor and column, a bit for each column above that a path leads to.
using PathGrid = std::vector<std::array<unsigned, kMaxMapWidth>>;

constexpr unsigned ColumnBit(int column) { return 1U << static_cast<unsigned>(column); }

PathGrid WalkPaths(const MapPlan& plan, Random& random) {
  PathGrid grid(plan.floors);
  std::vector<int> starts;
  for (int column = 0; column < plan.width; ++column) starts.push_back(column);
  random.Shuffle(std::span(starts));
  for (int path = 0; path < plan.paths; ++path) {
    // The first few start apart, so that there is a choice on the first floor.
    int column = path < std::min(3, plan.width) ? starts[path] : random.Below(plan.width);
    for (auto& floor : grid) {
      std::vector<int> steps{column};
      for (const int to : {column - 1, column + 1}) {
        if (to >= 0 && to < plan.width && (floor[to] & ColumnBit(column)) == 0) steps.push_back(to);
      }
      const int to = PickEvenly(steps, random);
      floor[column] |= ColumnBit(to);
      column = to;
    }
  }
  return grid;
}

ActMap JoinPaths(const MapPlan& plan, const PathGrid& grid) {
  ActMap map{.width = plan.width};
  map.floors.resize(plan.floors + 1);
  map.floors.back().push_back({.kind = RoomKind::kBoss, .column = plan.width / 2});
  for (int floor = plan.floors - 1; floor >= 0; --floor) {
    const std::vector<MapNode>& above = map.floors[floor + 1];
    for (int column = 0; column < plan.width; ++column) {
      if (grid[floor][column] == 0) continue;
      MapNode node{.column = column};
      for (int place = 0; place < std::ssize(above); ++place) {
        const bool joined = (grid[floor][column] & ColumnBit(above[place].column)) != 0;
        if (joined || floor == plan.floors - 1) node.next.push_back(place);
      }
      map.floors[floor].push_back(std::move(node));
    }
  }
  return map;
}

/// Decides what each room of a joined map holds.
class Furnisher {
 public:
  Furnisher(const Game& game, const ActDef& act, ActMap& map, Random& random)
      : game_(game), act_(act), map_(map), random_(random) {}

  void Furnish(Decimal more_elites) {
    for (const auto& [floor, kind] : act_.map.fixed) {
      for (MapNode& node : map_.floors[floor - 1])
        node.kind = Exists(kind) ? kind : RoomKind::kEvent;
    }
    for (int floor = 0; floor < act_.map.floors; ++floor) {
      if (IsFixed(floor)) continue;
      for (int place = 0; place < std::ssize(map_.floors[floor]); ++place) {
        free_.push_back({floor, place});
      }
    }
    for (const Spot spot : free_) NodeAt(spot).kind = RollKind(spot, more_elites);
    random_.Shuffle(std::span(free_));
    for (int kind = 0; kind < kRoomKindCount; ++kind) TopUp(static_cast<RoomKind>(kind));
  }

 private:
  struct Spot {
    int floor;
    int place;
  };

  MapNode& NodeAt(Spot spot) const { return map_.floors[spot.floor][spot.place]; }

  static bool IsEveryday(RoomKind kind) {
    return kind == RoomKind::kFight || kind == RoomKind::kEvent;
  }

  bool Exists(RoomKind kind) const { return kind != RoomKind::kArena || !game_.arena.bots.empty(); }

  bool IsFixed(int floor) const {
    return std::any_of(act_.map.fixed.begin(), act_.map.fixed.end(),
                       [&](const auto& fixed) { return fixed.first == floor + 1; });
  }

  /// Whether a room of this kind is one step before or after, or is the other arm of a fork.
  bool Adjoins(Spot spot, RoomKind kind) const {
    const auto leads_to_kind = [&](const MapNode& node, int floor) {
      return std::any_of(node.next.begin(), node.next.end(),
                         [&](int place) { return NodeAt({floor, place}).kind == kind; });
    };
    if (leads_to_kind(NodeAt(spot), spot.floor + 1)) return true;
    if (spot.floor == 0) return false;
    const std::vector<MapNode>& below = map_.floors[spot.floor - 1];
    return std::any_of(below.begin(), below.end(), [&](const MapNode& node) {
      return Contains(node.next, spot.place) &&
             (node.kind == kind || leads_to_kind(node, spot.floor));
    });
  }

  /// Whether everybody who could step here could step into a room of another kind instead.
  bool HasWayRound(Spot spot, RoomKind kind) const {
    const auto is_other = [&](int place) {
      return place != spot.place && NodeAt({spot.floor, place}).kind != kind;
    };
    if (spot.floor == 0)
      return std::ranges::any_of(map_.floors[0], [&](const MapNode& node) {
        return &node != &NodeAt(spot) && node.kind != kind;
      });
    return std::ranges::all_of(map_.floors[spot.floor - 1], [&](const MapNode& node) {
      return !Contains(node.next, spot.place) || std::ranges::any_of(node.next, is_other);
    });
  }

  bool Allows(Spot spot, RoomKind kind) const {
    if (Contains(act_.map.avoidable, kind) && !HasWayRound(spot, kind)) return false;
    return Exists(kind) && spot.floor + 1 >= act_.map.earliest[static_cast<int>(kind)] &&
           (IsEveryday(kind) || !Adjoins(spot, kind));
  }

  RoomKind RollKind(Spot spot, Decimal more_elites) {
    std::array<int, kRoomKindCount> weights{};
    for (int at = 0; at < kRoomKindCount; ++at) {
      const auto kind = static_cast<RoomKind>(at);
      const int share = kind == RoomKind::kElite ? more_elites.hundredths : 0;
      const int weight = act_.map.weights[at] * Decimal::kScale;
      if (weight > 0 && Allows(spot, kind)) weights[at] = ScaleByShare(weight, share);
    }
    return static_cast<RoomKind>(std::max(0, PickWeighted(weights, random_)));
  }

  int Shortfall(RoomKind kind) const {
    int missing = act_.map.at_least[static_cast<int>(kind)];
    for (const std::vector<MapNode>& floor : map_.floors) {
      for (const MapNode& node : floor) missing -= node.kind == kind ? 1 : 0;
    }
    return missing;
  }

  /// Turns rooms that can be spared into this kind, until there are enough or none fits.
  void TopUp(RoomKind kind) {
    for (const Spot spot : free_) {
      if (Shortfall(kind) <= 0) return;
      MapNode& node = NodeAt(spot);
      if (Shortfall(node.kind) < 0 && Allows(spot, kind)) node.kind = kind;
    }
  }

  const Game& game_;
  const ActDef& act_;
  ActMap& map_;
  Random& random_;
  std::vector<Spot> free_;
};

void SetLevels(const RunRules& rules, const ActDef& act, Decimal chance, ActMap& map,
               Random& random) {
  for (int floor = 0; floor < std::ssize(map.floors); ++floor) {
    for (MapNode& node : map.floors[floor]) {
      node.level = LevelOfFloor(act.levels, floor, map);
      if (node.kind != RoomKind::kElite) continue;
      node.over_levelled = random.Roll(chance);
      node.level += node.over_levelled ? rules.over_levelled.levels : rules.elite_levels;
    }
  }
}

std::string FloorFault(const ActMap& map, std::size_t floor) {
  const std::vector<MapNode>& above = map.floors[floor + 1];
  int reached = -1;
  int column = -1;
  for (const MapNode& node : map.floors[floor]) {
    if (node.column <= column || node.column >= map.width) return "rooms are out of order";
    column = node.column;
    if (node.kind == RoomKind::kBoss) return "a boss stands below the top";
    if (node.next.empty()) return "a room leads nowhere";
    for (int previous = -1; const int place : node.next) {
      if (place < 0 || place >= std::ssize(above)) return "a path leads to no room";
      if (place < reached || place == previous) return "paths cross";
      if (place > reached + 1) return "a room above cannot be reached";
      reached = previous = place;
    }
  }
  return reached + 1 == std::ssize(above) ? "" : "a room above cannot be reached";
}

}  // namespace

int LevelOfFloor(IntRange levels, int floor, const ActMap& map) {
  return levels.low +
         ((levels.high - levels.low) * floor / static_cast<int>(map.floors.size() - 1));
}

ActMap GenerateMap(const Game& game, const ActDef& act, Seed seed, MapModifiers modifiers) {
  const auto stream = [&](std::string_view purpose) {
    return Random(DeriveSeed(seed, HashText(purpose)));
  };
  Random paths = stream("paths");
  Random rooms = stream("rooms");
  Random levels = stream("levels");
  Random boss = stream("boss");
  ActMap map = JoinPaths(act.map, WalkPaths(act.map, paths));
  Furnisher(game, act, map, rooms).Furnish(modifiers.elites);
  const RunRules& rules = game.run.rules;
  SetLevels(rules, act, rules.over_levelled.chance + modifiers.over_levelled_chance, map, levels);
  map.boss = PickEvenly(act.bosses, boss);
  return map;
}

std::string MapFault(const ActMap& map) {
  if (map.floors.size() < 2 || map.floors.back().size() != 1 || !map.boss ||
      map.floors.back().front().kind != RoomKind::kBoss ||
      !map.floors.back().front().next.empty()) {
    return "the map does not end in one boss";
  }
  for (std::size_t floor = 0; floor + 1 < map.floors.size(); ++floor) {
    const std::string fault = map.floors[floor].empty() ? "it is empty" : FloorFault(map, floor);
    if (!fault.empty()) return "floor " + std::to_string(floor + 1) + ": " + fault;
  }
  return {};
}

}  // namespace tickclash
