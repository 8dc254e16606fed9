#include "io/pack/undoing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "io/pack/outline.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

using ValuePath = std::vector<std::string>;

/// An entry as its single values, each under a path of keys and item labels.
struct FlatEntry {
  struct Leaf {
    Node node;
    std::string meaning;
  };

  FlatEntry(const Node& body, const Shape* shape) {
    ValuePath path;
    Gather(body, shape, path);
  }

  void Gather(const Node& written, const Shape* shape, ValuePath& path) {
    const Node node = Mapped(Listed(written, shape), shape);
    if (node.IsScalar()) {
      const Shape* scalar = ShapeAs(shape, Node::Kind::kScalar);
      const bool prose = scalar != nullptr && scalar->name == "text";
      leaves[path] = {node, prose ? node.text() : Canonical(node)};
      marks.emplace(node.mark().source.get(), node.mark().offset);
    }
    for (const MapEntry& entry : node.entries()) {
      path.push_back(Canonical(entry.key));
      Gather(entry.value, ShapeOfKey(shape, entry.key.text()), path);
      path.pop_back();
    }
    if (!node.IsList()) return;
    const std::vector<std::string>& labels = orders[path] = ItemLabels(node, ShapeOfItem(shape));
    for (std::size_t at = 0; at < labels.size(); ++at) {
      path.push_back(labels[at]);
      Gather(node.items()[at], ShapeOfItem(shape), path);
      path.pop_back();
    }
  }

  bool StillHas(const Node& node) const {
    return marks.contains({node.mark().source.get(), node.mark().offset});
  }

  std::map<ValuePath, Leaf> leaves;
  std::map<ValuePath, std::vector<std::string>> orders;
  std::set<std::pair<const Source*, std::size_t>> marks;
};

std::vector<std::string> LabelsAlsoIn(std::vector<std::string> labels,
                                      const std::vector<std::string>& others) {
  const std::set<std::string> shared(others.begin(), others.end());
  std::erase_if(labels, [&](const std::string& label) { return !shared.contains(label); });
  return labels;
}

/// Each value that came, went or changed, as it now is, and each list that was put in another
/// order.
std::map<ValuePath, Node> ChangesBetween(const FlatEntry& before, const FlatEntry& after) {
  std::map<ValuePath, Node> changes;
  for (const auto& [path, leaf] : after.leaves) {
    const auto old = before.leaves.find(path);
    if (old == before.leaves.end() || old->second.meaning != leaf.meaning)
      changes[path] = leaf.node;
  }
  for (const auto& [path, leaf] : before.leaves) {
    if (!after.leaves.contains(path)) changes[path] = {};
  }
  for (const auto& [path, labels] : after.orders) {
    const auto old = before.orders.find(path);
    if (old == before.orders.end()) continue;
    if (LabelsAlsoIn(labels, old->second) != LabelsAlsoIn(old->second, labels)) changes[path] = {};
  }
  return changes;
}

/// Who last changed a value.
struct Owner {
  const Revision* revision = nullptr;
  Node value;  ///< Empty if they took it away.
  bool is_origin = false;
};

Owner OwnerOf(const Revision& revision, const Node& value, const Catalog& catalog) {
  const bool written = !value.IsEmpty() && catalog.PackOf(value) == revision.pack;
  return {&revision, written ? value : Node()};
}

Node WhereChanged(const Owner& owner, const std::string& key) {
  if (!owner.value.IsEmpty()) return owner.value;
  if (const MapEntry* entry = owner.revision->written.FindEntry(key)) return entry->key;
  for (const MapEntry& step : owner.revision->edits.steps) {
    if (SameWord(step.key.text(), "add")) continue;
    for (const MapEntry& entry : step.value.entries()) {
      if (Fold(entry.key.text()).starts_with(key)) return entry.key;
    }
  }
  return owner.revision->written;
}

class UndoingFinder {
 public:
  UndoingFinder(const std::string& what, const Catalog& catalog, Diagnostics& diagnostics)
      : what_(what), catalog_(catalog), diagnostics_(diagnostics) {}

  /// A mod's own entry is there for others to amend, so only its replacement is told.
  void NoteOrigin(const Revision& origin, const FlatEntry& flat) {
    for (const auto& [path, leaf] : flat.leaves) owners_[path] = {&origin, leaf.node, true};
  }

  void NoteRevision(const Revision& revision, const FlatEntry& before, const FlatEntry& after) {
    std::set<std::pair<const Revision*, std::string>> told;
    for (const auto& [path, value] : ChangesBetween(before, after)) {
      const Owner mine = OwnerOf(revision, value, catalog_);
      const Owner theirs = std::exchange(owners_[path], mine);
      if (theirs.revision == nullptr || theirs.revision->pack == 0) continue;
      if (theirs.is_origin && revision.amends) continue;
      // It may only have moved up among items of the same name.
      if (!theirs.value.IsEmpty() && after.StillHas(theirs.value)) continue;
      if (MeansToOverride(revision, theirs.revision->pack, catalog_)) continue;
      if (told.emplace(theirs.revision, revision.amends ? path[0] : "").second) {
        Tell(path, mine, theirs);
      }
    }
  }

 private:
  void Tell(const ValuePath& path, const Owner& mine, const Owner& theirs) {
    const std::string& other = catalog_.packs[theirs.revision->pack].id;
    const std::string meant = fmt::format("if it is meant, add 'overrides: {}'", other);
    if (!mine.revision->amends) {
      return diagnostics_.Warning(
          mine.revision->written,
          fmt::format("this replaces {}, which the pack {} {} at {}", what_, Quoted(other),
                      theirs.revision->amends ? "changed" : "defined",
                      FormatPlace(theirs.revision->written.place())),
          "choose another id, or amend it with 'set', 'add' and 'remove'; " + meant);
    }
    const Node* whole = mine.revision->written.Find(path[0]);
    const bool restated = whole != nullptr && !whole->IsScalar();
    diagnostics_.Warning(
        WhereChanged(mine, path[0]),
        fmt::format("this undoes the change to {} of {} that the pack {} made at {}",
                    Quoted(Join(path, ".")), what_, Quoted(other),
                    FormatPlace(WhereChanged(theirs, path[0]).place())),
        (restated ? "to keep both, write only what changes, under 'set', 'add' or 'remove'; "
                  : "the later pack wins; ") +
            meant);
  }

  const std::string& what_;
  const Catalog& catalog_;
  Diagnostics& diagnostics_;
  std::map<ValuePath, Owner> owners_;
};

bool NamesPack(const std::vector<std::string>& ids, std::size_t pack, const Catalog& catalog) {
  return std::ranges::find(ids, catalog.packs[pack].id) != ids.end();
}

/// Every heir has a name and a picture of its own.
bool IsLook(const ValuePath& path) {
  return path.empty() || path[0] == "name" || path[0] == "text" || path[0] == "art";
}

}  // namespace

bool MeansToOverride(const Revision& revision, std::size_t pack, const Catalog& catalog) {
  return NamesPack(revision.edits.overrides, pack, catalog) ||
         NamesPack(catalog.packs[revision.pack].overrides, pack, catalog);
}

const Node& KnownResult(std::span<const Revision> earlier, const Revision& later,
                        const Catalog& catalog) {
  for (std::size_t at = earlier.size() - 1; at > 0; --at) {
    const std::size_t pack = earlier[at].pack;
    if (NamesPack(catalog.packs[later.pack].follows, pack, catalog) ||
        MeansToOverride(later, pack, catalog)) {
      return earlier[at].result;
    }
  }
  return earlier.front().result;
}

std::vector<Bequest> PassOn(std::vector<Bequest> bequests, const Node& parent,
                            const Revision& revision, std::span<const std::size_t> known,
                            const std::string& what, const Shape* shape, const Catalog& catalog,
                            Diagnostics& diagnostics) {
  const bool bequeaths = revision.amends && revision.pack > 0;
  if (catalog.packs.size() < 3 || (bequests.empty() && !bequeaths)) return {};
  const auto is_unaware_of = [&](std::size_t pack) {
    return revision.pack > 0 && pack != revision.pack && std::ranges::count(known, pack) == 0 &&
           !NamesPack(catalog.packs[revision.pack].follows, pack, catalog) &&
           !NamesPack(catalog.packs[pack].follows, revision.pack, catalog) &&
           !NamesPack(catalog.packs[pack].overrides, revision.pack, catalog) &&
           !MeansToOverride(revision, pack, catalog);
  };
  const auto changes = ChangesBetween({parent, shape}, {revision.result, shape});
  std::set<std::pair<std::size_t, std::string>> told;
  std::erase_if(bequests, [&](const Bequest& bequest) {
    const auto change = changes.find(bequest.path);
    if (change == changes.end()) return false;
    // `WarnOfUndoing` tells of two changes to one entry.
    if (bequest.what == what || !is_unaware_of(bequest.pack)) return true;
    if (!told.emplace(bequest.pack, bequest.path[0]).second) return true;
    const std::string& other = catalog.packs[bequest.pack].id;
    diagnostics.Warning(
        WhereChanged(OwnerOf(revision, change->second, catalog), bequest.path[0]),
        fmt::format("this keeps from {} the change to {} of {} that the pack {} made at {}", what,
                    Quoted(Join(bequest.path, ".")), bequest.what, Quoted(other),
                    FormatPlace(bequest.where.place())),
        fmt::format("an entry's own keys win over those it extends; if it is meant, add "
                    "'overrides: {}'",
                    other));
    return true;
  });
  for (const auto& [path, value] : changes) {
    if (!bequeaths || IsLook(path)) continue;
    bequests.push_back(
        {path, revision.pack, what, WhereChanged(OwnerOf(revision, value, catalog), path[0])});
  }
  return bequests;
}

void WarnOfUndoing(const std::string& what, std::span<const Revision> revisions, const Shape* shape,
                   const Catalog& catalog, Diagnostics& diagnostics) {
  if (std::ranges::count_if(revisions, [](const Revision& one) { return one.pack > 0; }) < 2)
    return;
  if (!std::ranges::all_of(revisions, [](const Revision& one) { return one.result.IsMap(); }))
    return;
  UndoingFinder finder(what, catalog, diagnostics);
  FlatEntry before(revisions[0].result, shape);
  finder.NoteOrigin(revisions[0], before);
  for (const Revision& revision : revisions.subspan(1)) {
    FlatEntry after(revision.result, shape);
    finder.NoteRevision(revision, before, after);
    before = std::move(after);
  }
}

}  // namespace tickclash::io
