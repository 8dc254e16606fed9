#include "ui/sandbox/shelf.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "defs/vocabulary.hpp"
#include "run/build.hpp"
#include "text/rules_text.hpp"
#include "ui/cards/card_text.hpp"

namespace tickclash::ui {
namespace {

template <class Def, class Describe>
std::vector<ShelfItem> ShelveTable(const Table<Def>& table, Describe describe) {
  std::vector<Id<Def>> ids = table.ids();
  std::stable_sort(ids.begin(), ids.end(),
                   [&](Id<Def> a, Id<Def> b) { return table[a].pack > table[b].pack; });
  std::vector<ShelfItem> items;
  for (const Id<Def> id : ids) {
    ShelfItem& item =
        items.emplace_back(ShelfItem{table[id].id, table[id].name, "", table[id].art});
    describe(table[id], item);
  }
  return items;
}

void DescribeLineup(const Content& content, const std::vector<Placement>& lineup, ShelfItem& item) {
  for (const Placement& placement : lineup) {
    const ActorDef& actor = content.actors[placement.actor];
    if (item.detail.empty()) item.art = actor.art;
    item.detail += (item.detail.empty() ? "" : ", ") + actor.name;
  }
}

std::vector<ShelfItem> WholeShelf(const Game& game, Shelf shelf) {
  const Content& content = game.content;
  switch (shelf) {
    case Shelf::kCards:
      return ShelveTable(content.cards, [](const CardDef& card, ShelfItem& item) {
        item.detail = fmt::format("{} ticks, {} {}", card.action.ticks,
                                  card.class_id.empty() ? "neutral" : card.class_id,
                                  NameOf(card.action.type));
      });
    case Shelf::kItems:
      return ShelveTable(content.items, [&](const ItemDef& def, ShelfItem& item) {
        item.detail = PlainText(DescribeCard(content, content.cards[def.card]));
      });
    case Shelf::kActors:
      return ShelveTable(content.actors, [](const ActorDef& actor, ShelfItem& item) {
        const std::string_view role = actor.role == Role::kProp ? "prop" : "companion";
        item.detail = fmt::format("{} health, {}", actor.traits.hp,
                                  actor.role == Role::kEnemy ? NameOf(actor.rank) : role);
      });
    case Shelf::kEncounters:
      return ShelveTable(content.encounters, [&](const EncounterDef& encounter, ShelfItem& item) {
        DescribeLineup(content, encounter.lineup, item);
      });
    case Shelf::kScenarios:
      return ShelveTable(content.scenarios, [&](const ScenarioDef& scenario, ShelfItem& item) {
        DescribeLineup(content, scenario.setup.lineup, item);
      });
    case Shelf::kBuilds: break;
  }
  std::vector<ShelfItem> items;
  for (const Build build : game.run.builds) {
    const SpecializationDef& specialization = game.run.specializations[build.specialization];
    items.push_back(
        {BuildId(game, build), specialization.name, ClassNames(game, build), specialization.art});
  }
  return items;
}

bool MentionsInAnyCase(std::string_view text, std::string_view part) {
  return part.empty() || std::search(text.begin(), text.end(), part.begin(), part.end(),
                                     [](unsigned char a, unsigned char b) {
                                       return std::tolower(a) == std::tolower(b);
                                     }) != text.end();
}

RichText MoveList(const Palette& colors, const Content& content, const ActorDef& actor) {
  RichText text;
  for (const MoveDef& move : actor.moves) {
    text.push_back({fmt::format("\n{}, {} ticks: ", move.name, move.action.ticks), colors.keyword});
    text.push_back({PlainText(DescribeMove(content, move.action))});
  }
  return text;
}

}  // namespace

std::vector<ShelfItem> ListShelf(const Game& game, Shelf shelf, std::string_view search) {
  std::vector<ShelfItem> items = WholeShelf(game, shelf);
  std::erase_if(items, [&](const ShelfItem& item) {
    return !MentionsInAnyCase(item.id + '\n' + item.name + '\n' + item.detail, search);
  });
  return items;
}

void DrawShelfItem(Canvas& canvas, const Game& game, Shelf shelf, const ShelfItem& item,
                   Rect room) {
  const Palette& colors = canvas.colors();
  const TextStyle style{
      .size = 14, .align = Align::kCenter, .valign = VAlign::kTop, .wrap = true, .may_cut = true};
  if (shelf == Shelf::kCards) {
    const Rect face = Rect::Around(room.CutTop(350, 6).Center(), kCardSize * 1.2);
    DrawCard(
        canvas,
        MakeCardFace(game.content, game.content.cards[game.content.cards.Find(item.id)], colors),
        face);
    canvas.Text(RichText{{item.id, colors.muted}}, room, style);
    return;
  }
  canvas.Picture(item.art, room.CutTop(190, 6), {.fallback = "art/fallback/figure.svg"});
  canvas.Text(item.name, room.CutTop(34),
              {.size = 24, .font = Font::kTitle, .align = Align::kCenter, .may_cut = true});
  RichText text{{item.id + "\n", colors.muted}, {item.detail + "\n"}};
  if (shelf == Shelf::kActors) {
    const RichText moves =
        MoveList(colors, game.content, game.content.actors[game.content.actors.Find(item.id)]);
    text.insert(text.end(), moves.begin(), moves.end());
  }
  canvas.Text(text, room, style);
}

}  // namespace tickclash::ui
