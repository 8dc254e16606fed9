#include <fmt/format.h>

#include <algorithm>

#include "io/run/parts.hpp"
#include "io/run/run_sections.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

void CheckMapPlan(MapPlan& plan, const Node& node, Reader& reader) {
  for (std::size_t at = 0; const auto& [floor, kind] : plan.fixed) {
    const MapEntry& written = node.At("fixed").entries()[at++];
    if (floor > plan.floors) {
      reader.Error(written.key,
                   fmt::format("there is no floor {}: the map has {}", floor, plan.floors),
                   "lower it, or raise 'floors'");
    }
    if (kind == RoomKind::kBoss) {
      reader.Error(written.value, "the boss always stands above the last floor",
                   "choose another room");
    }
    if (std::ranges::count(plan.avoidable, kind) > 0) {
      reader.Error(written.value, "nobody can walk around a whole floor of an 'avoidable' room",
                   "take it out of 'fixed' or of 'avoidable'");
    }
  }
  if (std::ranges::any_of(plan.avoidable, [](RoomKind kind) {
        return kind == RoomKind::kFight || kind == RoomKind::kBoss;
      })) {
    reader.Error(node.At("avoidable"), "fights and the boss cannot be made avoidable",
                 "a fight stands wherever no other room fits");
  }
}

Record<MapPlan> MapPlanRecord() {
  constexpr int kMostPaths = 30;
  const Type<std::array<int, kRoomKindCount>> per_room = NumberPerKeyword<RoomKind, kRoomKindCount>(
      "number per room", "A number for each kind of room.", RoomKind::kFight, RoomKind::kArena,
      Integer(0, kMaxWeight));
  return Record<MapPlan>("map", "How an act's map is rolled.")
      .Key("floors", &MapPlan::floors, Integer(1, kMaxMapFloors), "Floors below the boss.")
      .Required()
      .Key("width", &MapPlan::width, Integer(1, kMaxMapWidth), "Columns.")
      .Required()
      .Key("paths", &MapPlan::paths, Integer(1, kMostPaths),
           "Walks from bottom to top that make it.")
      .Required()
      .Key("rooms", &MapPlan::weights, per_room, "The weight of each kind of room.")
      .Required()
      .Key("earliest", &MapPlan::earliest, per_room, "The lowest floor of each kind.")
      .Key("at_least", &MapPlan::at_least, per_room, "The fewest of each kind, as far as they fit.")
      .Key("fixed", &MapPlan::fixed, MapOf(Integer(1, kMaxMapFloors), Vocabulary<RoomKind>("room")),
           "Floors whose rooms are all of one kind.")
      .Key("avoidable", &MapPlan::avoidable, OneOrMore(Vocabulary<RoomKind>("room")),
           "Kinds of room that stand only where there is a way around them.")
      .Check(CheckMapPlan);
}

bool MayHave(const MapPlan& plan, RoomKind kind) {
  const int at = static_cast<int>(kind);
  return plan.weights[at] > 0 || plan.at_least[at] > 0 ||
         std::any_of(plan.fixed.begin(), plan.fixed.end(),
                     [&](const auto& fixed) { return fixed.second == kind; });
}

void CheckPools(ActDef& act, const Node& node, Reader& reader) {
  if (act.elites.empty() && MayHave(act.map, RoomKind::kElite)) {
    reader.Error(node.At("map"), "this map has elites, but the act lists none",
                 "add 'elites: [ENCOUNTER, ...]'");
  }
  if (act.easy.empty()) WarnOfIdleKeys(node, {"easy_fights"}, "without 'easy'", reader);
  if (act.easy_fights == 0) WarnOfIdleKeys(node, {"easy"}, "without 'easy_fights'", reader);
}

void CheckAct(const ActDef& act, const Node& node, Reader& reader) {
  if (reader.catalog().settings.at("rules").Find("run") == nullptr) {
    reader.Error(node, "an act needs the run's numbers, but no pack has 'rules.run'",
                 "docs/run.md has a set to copy");
  }
  for (const ActDef& other : reader.game().run.acts) {
    if (&other == &act) break;
    if (other.number != act.number) continue;
    reader.Error(node.At("number"),
                 fmt::format("{} is act {} already", Quoted(other.id), act.number),
                 "give each act its own number");
  }
}

}  // namespace

Section ActsSection() {
  const auto pool = [](int least) { return OneOrMore(Ref<EncounterDef>("encounter"), least); };
  const auto act =
      EntryRecord<ActDef>("act", "A map that ends in a boss. Its `art` is the room of its fights.")
          .Key("number", &ActDef::number, Integer(1), "Acts are played in this order.")
          .Required()
          .Key("levels", &ActDef::levels, RangeType(1, kMaxRunLevel),
               "The enemies' level, from the first floor to the boss.")
          .Required()
          .Key("map", &ActDef::map, MapPlanRecord(), "Its shape and rooms.")
          .Required()
          .Key("easy_fights", &ActDef::easy_fights, Integer(0),
               "How many first fights are `easy` ones.")
          .Key("easy", &ActDef::easy, pool(0), "The encounters of its first fights.")
          .Key("hard", &ActDef::hard, pool(1), "The encounters of its other fights.")
          .Required()
          .Key("elites", &ActDef::elites, pool(0), "The encounters of its elite rooms.")
          .Key("bosses", &ActDef::bosses, pool(1), "One of these encounters ends it.")
          .Required()
          .Key("companions", &ActDef::companions, OneOrMore(CompanionType()),
               "Who may be hired or met.")
          .Key("upgraded_chance", &ActDef::upgraded_chance, Percentage(),
               "That a card in a reward or shop is upgraded.")
          .Key("on_start", &ActDef::on_start, RunEffectsType(), "Run as it begins.")
          .Key("opening", &ActDef::opening, Ref<EventDef>("event"),
               "An event before its first floor.")
          .Check(CheckPools);
  return TableSection("acts", act, [](Game& game) -> auto& { return game.run.acts; }, CheckAct);
}

}  // namespace tickclash::io
