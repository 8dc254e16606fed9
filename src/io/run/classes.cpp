#include <fmt/format.h>

#include "io/load/combat_sections.hpp"
#include "io/run/parts.hpp"
#include "io/run/run_sections.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

/// Three shares make a starter deck, which must fit in a fight.
constexpr int kMaxDeckShare = kMaxDeck / 3;

Type<std::vector<CardId>> DeckShareType(int least) {
  return ListOf(Ref<CardDef>("card"), least, kMaxDeckShare);
}

Record<Stats> SecondaryStatsRecord() {
  Record<Stats> record("set of secondary stats", "What a class adds as the secondary class.");
  for (const Stat stat :
       {Stat::kStrength, Stat::kArcane, Stat::kDefense, Stat::kAccuracy, Stat::kSpeed}) {
    record.Key(
        std::string(NameOf(stat)), [stat](Stats& stats) -> auto& { return stats[stat]; },
        IsShare(stat) ? ShareType(-100, 100) : Integer(-kMaxValue), std::string(HelpOf(stat)));
  }
  return record;
}

void CheckHealthRange(ClassDef& def, const Node& node, Reader& reader) {
  if (node.Find("max_hp_range") == nullptr) def.max_hp_range = {1, kMaxValue};
  const int max_hp = def.traits.max_hp;
  if (max_hp >= def.max_hp_range.low && max_hp <= def.max_hp_range.high) return;
  reader.Warning(
      node.At("max_hp_range"),
      fmt::format("the class's maximum health of {} lies outside this range, and is clamped",
                  max_hp),
      "widen the range, or change 'hp'");
}

void CheckHasSpecialization(const ClassDef& def, const Node& node, Reader& reader) {
  if (!def.specializations.empty() || reader.diagnostics().HasErrors()) return;
  reader.Warning(
      node,
      fmt::format("the class {} has no specialization, so it cannot be primary", Quoted(def.id)),
      fmt::format("add one under 'specializations', with 'class: {}'", def.id));
}

/// Spells a card's `class` and `specialization` as their entries do. Packs without classes are for
/// single fights, where the two keys mean nothing.
void LinkCardsToClasses(Reader& reader) {
  const RunContent& run = reader.game().run;
  if (run.classes.empty()) return;
  for (std::size_t at = 0; const CatalogEntry& entry : reader.catalog().Entries("card")) {
    CardDef& card = reader.game().content.cards[CardId::At(at++)];
    const auto resolve = [&](const char* noun, std::string& id) {
      const auto position =
          id.empty() ? std::nullopt : reader.Resolve(noun, id, entry.body.At(noun));
      if (position) id = reader.Ids(noun).all()[*position];
    };
    resolve("class", card.class_id);
    resolve("specialization", card.specialization_id);
    const SpecializationId specialization = run.specializations.Find(card.specialization_id);
    const ClassId owner = specialization ? run.specializations[specialization].class_id : ClassId{};
    if (!owner) continue;
    if (const ClassId written = run.classes.Find(card.class_id); written && written != owner) {
      reader.Error(
          entry.body.At("specialization"),
          fmt::format("{} belongs to the class {}, not to {}", Quoted(card.specialization_id),
                      Quoted(run.classes[owner].id), Quoted(card.class_id)),
          "change 'class' or 'specialization'");
    }
    card.class_id = run.classes[owner].id;
  }
}

}  // namespace

Section ClassesSection() {
  const auto record =
      EntryRecord<ClassDef>("class", "A primary or secondary class of the player's.")
          .Include(&ClassDef::traits, TraitKeys(Role::kPlayer))
          .Key("max_hp_range", &ClassDef::max_hp_range, RangeType(1),
               "Maximum health stays within it.")
          .Default("any")
          .Key("deck", &ClassDef::deck, DeckShareType(1), "Its starter cards as the primary class.")
          .Required()
          .Key("secondary_deck", &ClassDef::secondary_deck, DeckShareType(0),
               "Its starter cards as the secondary class.")
          .Key("secondary_stats", &ClassDef::secondary_stats, SecondaryStatsRecord(),
               "What it adds as the secondary class.")
          .Check(CheckHealthRange);
  Section section = TableSection(
      "classes", record, [](Game& game) -> auto& { return game.run.classes; },
      CheckHasSpecialization);
  // Registered before any entry is read, so that every entry's link check sees finished content.
  section.prepare = [](Reader& reader) {
    reader.AfterLinking([&reader] {
      LinkCardsToClasses(reader);
      Finish(reader.game().run, reader.game().content);
    });
  };
  return section;
}

Section SpecializationsSection() {
  const auto record =
      EntryRecord<SpecializationDef>("specialization", "One way of playing a primary class.")
          .Key("class", &SpecializationDef::class_id, Ref<ClassDef>("class"), "Whose it is.")
          .Required()
          .Key("passive", &SpecializationDef::passive, Ref<RelicDef>("relic"),
               "A relic that is never lost.")
          .Key("deck", &SpecializationDef::deck, DeckShareType(0), "Added to the starter deck.");
  return TableSection("specializations", record,
                      [](Game& game) -> auto& { return game.run.specializations; });
}

}  // namespace tickclash::io
