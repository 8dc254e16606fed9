#include "bindings/positions.hpp"
#include "cli/study.hpp"
#include "defs/run/vocabulary.hpp"
#include "run/build.hpp"
#include "run/text.hpp"

namespace tickclash::python {
namespace {

using Paths = std::vector<nb::bytes>;

Value TextOrNone(const std::string& text) { return text.empty() ? Value() : Value(text); }

nb::object DiagnosticOf(const io::Diagnostic& problem) {
  return Make("Diagnostic",
              {{"severity", problem.severity == io::Severity::kError ? "error" : "warning"},
               {"file", problem.place.file},
               {"line", problem.place.line},
               {"column", problem.place.column},
               {"message", problem.message},
               {"remedy", problem.remedy}});
}

nb::tuple LoadWorld(const nb::bytes& base, const Paths& packs, const Paths& settings) {
  io::LoadRequest request{Raw(base)};
  for (const nb::bytes& pack : packs) request.packs.push_back(Raw(pack));
  for (const nb::bytes& setting : settings) request.settings.push_back(Raw(setting));
  io::LoadResult loaded;
  {
    const WithoutGil released;
    loaded = io::Load(request);
  }
  const nb::object problems = TupleOf(loaded.diagnostics.all(), DiagnosticOf);
  const Value text = io::Render(loaded.diagnostics);
  std::optional<WorldHandle> handle;
  if (loaded.game) handle = {std::make_shared<const World>(request, std::move(loaded))};
  return nb::make_tuple(handle, problems, text.object);
}

nb::object CardDefOf(const Content& content, const CardDef& card) {
  std::vector<TagId> tags = content.tags.ids();
  std::erase_if(tags, [&](TagId tag) { return !card.action.tags.Has(tag); });
  return Make("Card", {{"id", card.id},
                       {"name", card.name},
                       {"type", NameOf(card.action.type)},
                       {"rarity", NameOf(card.rarity)},
                       {"ticks", card.action.ticks},
                       {"text", PlainText(DescribeCard(content, card))},
                       {"traits", TraitNames(card.traits)},
                       {"tags", IdsOf(content.tags, tags)},
                       {"class_id", TextOrNone(card.class_id)},
                       {"specialization", TextOrNone(card.specialization_id)},
                       {"upgrade", IdOf(content.cards, card.upgrade)},
                       {"upgrade_of", IdOf(content.cards, card.upgrade_of)}});
}

nb::object CardDefs(const WorldHandle& handle) {
  const Content& content = handle.world->game().content;
  return TupleOf(content.cards.ids(),
                 [&](CardId card) { return CardDefOf(content, content.cards[card]); });
}

nb::object ItemDefs(const WorldHandle& handle) {
  const Content& content = handle.world->game().content;
  return TupleOf(content.items,
                 [&](const ItemDef& item) { return CardDefOf(content, content.cards[item.card]); });
}

nb::object RelicDefs(const WorldHandle& handle) {
  const Game& game = handle.world->game();
  return TupleOf(game.run.relics, [&](const RelicDef& relic) {
    return Make("Relic", {{"id", relic.id},
                          {"name", relic.name},
                          {"rarity", NameOf(relic.rarity)},
                          {"text", PlainText(DescribeRelic(game, relic))}});
  });
}

/// Each table's ids by their places, so unlisted entries too.
nb::dict Ids(const WorldHandle& handle) {
  const Game& game = handle.world->game();
  const auto id_of = [](const Entry& entry) { return entry.id; };
  const nb::dict ids;
  ids["card"] = TupleOf(game.content.cards, id_of);
  ids["status"] = TupleOf(game.content.statuses, id_of);
  ids["actor"] = TupleOf(game.content.actors, id_of);
  ids["encounter"] = TupleOf(game.content.encounters, id_of);
  ids["scenario"] = TupleOf(game.content.scenarios, id_of);
  ids["relic"] = TupleOf(game.run.relics, id_of);
  ids["event"] = TupleOf(game.run.events, id_of);
  ids["build"] = TupleOf(game.run.builds, [&](Build build) { return BuildId(game, build); });
  const auto name_of = [](const auto& keyword) { return keyword.name; };
  ids["type"] = TupleOf(Keywords<ActionType>(), name_of);
  ids["room"] = TupleOf(Keywords<RoomKind>(), name_of);
  ids["pick"] = TupleOf(Keywords<RunVerb>(), name_of);
  return ids;
}

nb::object FirstEncounters(const WorldHandle& handle) {
  const Game& game = handle.world->game();
  if (game.run.act_order.empty()) return nb::tuple();
  const ActDef& act = game.run.acts[game.run.act_order.front()];
  return IdsOf(game.content.encounters, act.easy.empty() ? act.hard : act.easy);
}

}  // namespace

nb::object TraitNames(TraitSet traits) {
  nb::list names;
  for (const Keyword<Trait>& trait : Keywords<Trait>()) {
    if ((traits & Bit(trait.value)) != 0) names.append(Value(trait.name).object);
  }
  return ToTuple(names);
}

void BindWorld(nb::module_& module) {
  nb::class_<WorldHandle>(module, "World", nb::is_final())
      .def("cards", CardDefs)
      .def("items", ItemDefs)
      .def("relics", RelicDefs)
      .def("ids", Ids)
      .def("first_encounters", FirstEncounters)
      .def("top_difficulty",
           [](const WorldHandle& handle) { return handle.world->game().run.TopDifficulty(); })
      .def("content_hash", [](const WorldHandle& handle) {
        return cli::ContentHash(*handle.world->loaded().catalog);
      });
  module.def("load", LoadWorld);
}

}  // namespace tickclash::python
