#include "io/pack/entry_history.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/declare/reader.hpp"
#include "io/yaml/scalar.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {

bool EntryHistory::Version::AmendsEarlierVersion() const {
  return parent && SameWord(Trim(parent->text()), entry.id.text());
}

void EntryHistory::Add(CatalogEntry entry, const Shape* shape, Diagnostics& diagnostics) {
  const std::string& id = entry.id.text();
  if (id.empty() || Trim(id) != id ||
      std::any_of(id.begin(), id.end(), [](unsigned char byte) { return byte < ' '; })) {
    diagnostics.Error(entry.id, fmt::format("{} cannot be an id", Quoted(id)),
                      "use letters, digits and '_', and put what the player reads under 'name'");
    return;
  }
  const std::size_t position = names_.Add(id);
  versions_.resize(names_.all().size());
  std::vector<Version>& versions = versions_[position];
  if (!versions.empty() && versions.back().entry.pack == entry.pack) {
    diagnostics.Error(
        entry.id,
        fmt::format("duplicate id: the {} {} is defined twice in one pack, first at {}", noun_,
                    Quoted(id), FormatPlace(versions.back().entry.id.place())),
        "rename one of them; only a later pack can replace an entry");
    return;
  }
  Version version{.shape = shape};
  TakeEdits(entry.body, version.revision.edits, diagnostics);
  if (const Node* parent = entry.body.Find("extends")) version.parent = *parent;
  version.implies_parent = !version.parent && !version.revision.edits.steps.empty();
  if (version.implies_parent) version.parent = entry.id;
  // What is missing from an entry is best reported at its id.
  if (entry.body.IsMap()) entry.body = WithoutKey(entry.body, "extends").PlacedAt(entry.id.mark());
  version.entry = std::move(entry);
  version.revision.pack = version.entry.pack;
  version.revision.written = version.entry.body;
  version.revision.amends = version.AmendsEarlierVersion();
  versions.push_back(std::move(version));
}

void EntryHistory::AddSetting(const Setting& setting, const ShapePtr& shape,
                              Diagnostics& diagnostics) {
  const Node& id = setting.path[1];
  const std::optional<std::size_t> position = names_.Find(id.text());
  if (!position) {
    diagnostics.Error(id, fmt::format("unknown {} {}", noun_, Describe(id)),
                      id.text().ends_with('+')
                          ? "an upgrade is set as cards.ID.upgrade.KEY"
                          : RemedyForUnknown(noun_, id.text(), names_.all(), diagnostics));
    return;
  }
  Version& version = versions_[*position].back();
  if (!SameWord(version.entry.section, setting.path[0].text())) {
    diagnostics.Error(setting.path[0],
                      fmt::format("{} is not among the {}", Describe(id), setting.path[0].text()),
                      fmt::format("did you mean '{}'?", version.entry.section));
    return;
  }
  version.settings.emplace_back(setting, shape);
}

EntryHistory::Version* EntryHistory::FindParent(Version& child, const Catalog& catalog,
                                                Diagnostics& diagnostics) {
  const Node& written = *child.parent;
  if (!ExpectKind(written, Node::Kind::kScalar, "extends", "one id", diagnostics)) return nullptr;
  const std::string_view id = Trim(written.text());
  const std::optional<std::size_t> position = names_.Find(id);
  const bool unparsed = catalog.unparsed_keys.contains(Fold(id));
  if (!position) {
    if (unparsed) return nullptr;
    diagnostics.Error(written, fmt::format("unknown {} {} in 'extends'", noun_, Quoted(id)),
                      RemedyForUnknown(noun_, id, names_.all(), diagnostics));
    return nullptr;
  }
  std::vector<Version>& versions = versions_[*position];
  if (child.AmendsEarlierVersion()) {
    if (&child != versions.data()) return &child - 1;
    if (!unparsed) ReportNothingToAmend(child, diagnostics);
    return nullptr;
  }
  // The parent as the child's own pack saw it, with later packs' amendments. A later pack that
  // replaces it outright means something else by that id, and leaves the child alone.
  std::size_t at = 0;
  while (at + 1 < versions.size() && (versions[at + 1].entry.pack <= child.entry.pack ||
                                      versions[at + 1].AmendsEarlierVersion())) {
    ++at;
  }
  return &versions[at];
}

void EntryHistory::ReportNothingToAmend(const Version& version, Diagnostics& diagnostics) const {
  const std::string& id = version.entry.id.text();
  if (!version.implies_parent) {
    return diagnostics.Error(
        *version.parent,
        fmt::format("{} extends itself in a circle: no earlier pack has it", Quoted(id)),
        "name another entry, or remove 'extends'");
  }
  std::vector<std::string> others = names_.all();
  std::erase(others, id);
  diagnostics.Error(version.entry.id,
                    fmt::format("no earlier pack has a {} {} to change", noun_, Quoted(id)),
                    id.ends_with('+') ? "change an upgrade through its card, as in upgrade.ticks"
                                      : RemedyForUnknown(noun_, id, others, diagnostics));
}

void EntryHistory::ReportCircle(const std::vector<Version*>& chain, const Version& again,
                                Diagnostics& diagnostics) {
  constexpr std::size_t kMostNamed = 8;
  std::vector<std::string> ids;
  for (auto at = std::find(chain.begin(), chain.end(), &again); at != chain.end(); ++at) {
    if (ids.size() <= kMostNamed)
      ids.push_back(ids.size() < kMostNamed ? (*at)->entry.id.text() : "...");
  }
  ids.push_back(again.entry.id.text());
  diagnostics.Error(*chain.back()->parent, "'extends' goes in a circle: " + Join(ids, " -> "),
                    "remove one of these 'extends'");
}

Node EntryHistory::WithoutRivalsOf(const Node& key, Node body) const {
  const auto is_key = [&key](const std::string& name) { return SameWord(name, key.text()); };
  if (std::none_of(rival_keys_.begin(), rival_keys_.end(), is_key)) return body;
  for (const std::string& rival : rival_keys_) {
    if (!is_key(rival)) body = WithoutKey(body, rival);
  }
  return body;
}

void EntryHistory::Inherit(Version& child, const Node& parent, const Catalog& catalog,
                           Diagnostics& diagnostics) {
  CatalogEntry& entry = child.entry;
  entry.inherited = parent;
  for (const MapEntry& own : entry.body.entries()) {
    entry.inherited = WithoutRivalsOf(own.key, std::move(entry.inherited));
  }
  entry.body = Overlay(entry.inherited, entry.body);
  const Revision& revision = child.revision;
  if (revision.edits.steps.empty()) return;
  Node known = entry.body;
  if (revision.amends) {
    std::vector<Revision> earlier;
    for (const Version& version : versions_[*names_.Find(entry.id.text())]) {
      if (&version == &child) break;
      earlier.push_back(version.revision);
    }
    known = Overlay(KnownResult(earlier, revision, catalog), revision.written);
  }
  entry.body =
      ApplyEdits(entry.body, known, child.shape, revision.edits, edit_budget_, diagnostics);
}

void EntryHistory::FollowChanges(Version& child, const Version* parent, const Catalog& catalog,
                                 Diagnostics& diagnostics) const {
  if (child.parent) {
    child.defined_by = parent->defined_by;
    child.bequests = PassOn(parent->bequests, parent->entry.body, child.revision, child.defined_by,
                            fmt::format("the {} {}", noun_, Quoted(Fold(child.entry.id.text()))),
                            child.shape, catalog, diagnostics);
  }
  if (!child.revision.amends && std::ranges::count(child.defined_by, child.entry.pack) == 0) {
    child.defined_by.push_back(child.entry.pack);
  }
}

// A loop, not recursion: a chain can be as long as a section.
void EntryHistory::ResolveChain(Version& last, const Catalog& catalog, Diagnostics& diagnostics) {
  std::vector<Version*> chain;
  Version* parent = &last;
  while (parent != nullptr && parent->state == Version::State::kWritten) {
    parent->state = Version::State::kResolving;
    chain.push_back(parent);
    parent = parent->parent ? FindParent(*parent, catalog, diagnostics) : nullptr;
  }
  if (parent != nullptr && parent->state == Version::State::kResolving) {
    ReportCircle(chain, *parent, diagnostics);
    parent = nullptr;
  }
  for (auto at = chain.rbegin(); at != chain.rend(); parent = *at++) {
    CatalogEntry& entry = (*at)->entry;
    if ((*at)->parent) {
      entry.broken = parent == nullptr || parent->entry.broken || !parent->entry.body.IsMap() ||
                     !budget_.Spend(parent->entry.body, *(*at)->parent, diagnostics);
      if (!entry.broken) Inherit(**at, parent->entry.body, catalog, diagnostics);
    }
    if (!entry.broken) {
      (*at)->revision.result = entry.body;
      FollowChanges(**at, parent, catalog, diagnostics);
    }
    for (const auto& [setting, shape] : (*at)->settings) {
      if (setting.path.size() == 3) entry.body = WithoutRivalsOf(setting.path[2], entry.body);
      entry.body = ApplySetting(entry.body, shape.get(), std::span(setting.path).subspan(2),
                                setting.value, diagnostics);
    }
    (*at)->state = Version::State::kResolved;
  }
}

IdSpace EntryHistory::Resolve(const Catalog& catalog, Diagnostics& diagnostics) {
  IdSpace space;
  for (std::vector<Version>& versions : versions_) {
    std::vector<Revision> revisions;
    for (Version& version : versions) {
      ResolveChain(version, catalog, diagnostics);
      if (versions.size() > 1) revisions.push_back(version.revision);
      if (&version != &versions.back()) space.replaced.push_back(version.entry.body);
    }
    if (!revisions.empty()) {
      WarnOfUndoing(fmt::format("the {} {}", noun_, Describe(versions.back().entry.id)), revisions,
                    versions.back().shape, catalog, diagnostics);
    }
    space.names.Add(versions.back().entry.id.text());
    space.entries.push_back(versions.back().entry);
  }
  return space;
}

void EntryHistory::ListReplacements(const Catalog& catalog,
                                    std::vector<Replacement>& replacements) const {
  for (const std::vector<Version>& versions : versions_) {
    const Version* defined = versions.data();
    for (const Version& version : std::span(versions).subspan(1)) {
      if (version.revision.amends) continue;
      const CatalogEntry& old = std::exchange(defined, &version)->entry;
      if (MeansToOverride(version.revision, old.pack, catalog)) continue;
      replacements.push_back({noun_, version.entry.id, version.entry.pack, old.id, old.pack});
    }
  }
}

bool EntryHistory::Overrides(std::string_view id, std::size_t pack, const Catalog& catalog) const {
  return MeansToOverride(versions_[*names_.Find(id)].back().revision, pack, catalog);
}

}  // namespace tickclash::io
