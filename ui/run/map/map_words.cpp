#include "ui/run/map/map_words.hpp"

#include <fmt/format.h>

#include "defs/run/vocabulary.hpp"
#include "run/queries.hpp"
#include "text/sentence.hpp"
#include "ui/run/parts/words.hpp"

namespace tickclash::ui::runs {

std::string RoomName(RoomKind kind) { return text::Capitalized(NameOf(kind)); }
std::string RoomIcon(RoomKind kind) { return "node_" + std::string(NameOf(kind)); }

Tip RoomKindTip(RoomKind kind) {
  return {RoomName(kind), {{std::string(HelpOf(kind))}}, IconPath(RoomIcon(kind))};
}

Tip OverLevelledTip(const Game& game) {
  return {"Over-levelled elite",
          {{fmt::format("An elite {} above its floor, for a richer reward.",
                        CountOf(game.run.rules.over_levelled.levels, "level"))}},
          IconPath(RoomIcon(RoomKind::kElite))};
}

Tip RoomTip(const Palette& colors, const RunView& view, const MapNode& node) {
  const Game& game = *view.game;
  Tip tip = node.over_levelled ? OverLevelledTip(game) : RoomKindTip(node.kind);
  if (node.kind == RoomKind::kBoss) {
    const EncounterId boss = view.state().map.boss;
    tip.title = "Boss: " + EncounterName(game, boss);
    if (const ActorDef* figure = BossFigure(view); figure != nullptr && !figure->text.empty())
      tip.body = {{figure->text}};
  } else if (node.kind != RoomKind::kFight && node.kind != RoomKind::kElite) {
    return tip;
  }
  const Threat threat = ThreatAt(game, view.state(), node);
  tip.body.push_back(
      {.text = fmt::format("\nLevel {}; you are level {}.", threat.level, view.state().level),
       .bold = true});
  if (threat.gap != 0)
    tip.body.push_back(
        {"\n" + ThreatText(game, threat.gap), threat.gap > 0 ? colors.bad : colors.good});
  return tip;
}

const ActorDef* BossFigure(const RunView& view) {
  const Content& content = view.game->content;
  const ActorDef* greatest = nullptr;
  for (const Placement& placement : content.encounters[view.state().map.boss].lineup) {
    const ActorDef& actor = content.actors[placement.actor];
    if (actor.role == Role::kEnemy && (greatest == nullptr || actor.rank > greatest->rank))
      greatest = &actor;
  }
  return greatest;
}

}  // namespace tickclash::ui::runs
