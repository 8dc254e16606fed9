#include <fmt/format.h>

#include <algorithm>

#include "io/load/combat_sections.hpp"
#include "io/run/parts.hpp"
#include "io/run/run_sections.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

bool WritesStatus(const Node& relic) {
  return relic.Find("modifiers") != nullptr || relic.Find("triggers") != nullptr ||
         relic.Find("immune") != nullptr || relic.Find("forbids") != nullptr ||
         relic.Find("allows") != nullptr;
}

Node StatusOfRelic(const Node& relic, const Shape& status) {
  std::vector<MapEntry> keys;
  for (const MapEntry& entry : relic.entries()) {
    if (SameWord(entry.key.text(), "while")) {
      keys.emplace_back(Node::Plain("condition", entry.key.mark()), entry.value);
    } else if (status.FindKey(entry.key.text()) != nullptr &&
               !SameWord(entry.key.text(), "condition")) {
      keys.push_back(entry);
    }
  }
  for (const char* key : {"name", "art"}) {
    if (const MapEntry* entry = relic.FindEntry(key)) keys.push_back(*entry);
  }
  if (const Node* text = relic.Find("rules_text")) keys.emplace_back("text", *text);
  if (relic.Find("kind") == nullptr) keys.emplace_back("kind", Node::Plain("trait", relic.mark()));
  return Node::Map(std::move(keys), relic.mark());
}

/// Makes an entry of `statuses` for each relic that has a status's keys.
void DeriveStatuses(const Shape& status, Catalog& catalog, Diagnostics& diagnostics) {
  IdSpace& statuses = catalog.spaces["status"];
  for (const CatalogEntry& relic : catalog.spaces["relic"].entries) {
    if (!WritesStatus(relic.body)) continue;
    if (const std::optional<std::size_t> taken = statuses.names.Find(relic.id.text())) {
      // A later pack's status replaces the relic's, as it would any other.
      if (statuses.entries[*taken].pack > relic.pack) continue;
      diagnostics.Error(relic.id,
                        fmt::format("this relic is a status too, and {} is already a status's id",
                                    Describe(relic.id)),
                        "rename one of them");
      continue;
    }
    statuses.names.Add(relic.id.text());
    statuses.entries.push_back(
        {"statuses", relic.id, StatusOfRelic(relic.body, status), relic.pack, relic.broken});
  }
}

void LinkOwnStatus(RelicDef& relic, const Node& node, Reader& reader) {
  if (!WritesStatus(node)) {
    WarnOfIdleKeys(node, {"kind", "duration", "max_stacks", "only", "while"},
                   "without 'modifiers', 'triggers' or 'immune'", reader);
    return;
  }
  relic.status = StatusId::At(*reader.Ids("status").Find(relic.id));
  relic.perk.statuses.insert(relic.perk.statuses.begin(), {relic.status, 1});
}

}  // namespace

Section RelicsSection() {
  auto relic = EntryRecord<RelicDef>("relic", "A lasting boon, or a specialization's passive.")
                   .Key("rules_text", &RelicDef::rules_text, Text(),
                        "Replaces the text made from what it does.")
                   .Key("rarity", &RelicDef::rarity, Vocabulary<RelicRarity>("relic rarity"),
                        "How it is found.")
                   .Key("class", &RelicDef::class_id, Ref<ClassDef>("class"),
                        "Only builds with it find this.")
                   .Default("any")
                   .Key("condition", &RelicDef::condition, RunConditionType(),
                        "It is found only while this holds.")
                   .Default("always")
                   .Key("price", &RelicDef::price, Integer(0), "Gold in a shop.")
                   .Default("by rarity");
  // These are read as part of the entry that DeriveStatuses makes.
  const Shape status = StatusKeys().core().shape();
  for (const KeyShape& key : status.keys) {
    const Type<StatusId> unread{key.shape, [](const Node&, StatusId&, Reader&) { return true; }};
    // A relic has a `condition` and a `rules_text` of its own.
    if (key.name == "rules_text") continue;
    relic.Key(key.name == "condition" ? "while" : key.name, &RelicDef::status, unread,
              "As a status: " + key.help);
  }
  relic.Include(&RelicDef::perk, PerkKeys()).Check(LinkOwnStatus);
  Section section =
      TableSection("relics", relic, [](Game& game) -> auto& { return game.run.relics; });
  section.derive_elsewhere = [status](Catalog& catalog, Diagnostics& diagnostics) {
    DeriveStatuses(status, catalog, diagnostics);
  };
  return section;
}

Type<std::vector<StatusStacks>> RelicStatusesType() {
  const Type<std::vector<RelicId>> list = OneOrMore(Ref<RelicDef>("relic"));
  return {list.shape,
          [read = list.read](const Node& node, std::vector<StatusStacks>& out, Reader& reader) {
            std::vector<RelicId> relics;
            if (!read(node, relics, reader)) return false;
            for (const RelicId id : relics) {
              AddStacks(out, reader.game().run.relics[id].perk.statuses);
            }
            return std::ssize(out) <= kMaxPlayerStatuses ||
                   reader.Error(
                       node,
                       fmt::format("the limit here is {} different statuses", kMaxPlayerStatuses),
                       "give the player fewer relics");
          }};
}

}  // namespace tickclash::io
