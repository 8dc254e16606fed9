#include "io/pack/order.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

class PackSorter {
 public:
  PackSorter(std::span<const Pack> packs, Diagnostics& diagnostics)
      : packs_(packs), diagnostics_(diagnostics), placed_(packs.size()) {}

  std::vector<std::size_t> Sort() {
    for (std::size_t at = 0; at < packs_.size(); ++at) {
      CheckId(at);
      for (const PackMention& need : packs_[at].manifest.needs) CheckNeed(at, need);
      for (const PackMention& rival : packs_[at].manifest.conflicts) CheckConflict(at, rival);
    }
    for (std::size_t at = 0; at < packs_.size(); ++at) Place(at);
    return order_;
  }

 private:
  std::optional<std::size_t> Find(const std::string& id) const {
    const auto found = std::ranges::find(packs_, id, [](const Pack& one) { return one.stamp.id; });
    return found == packs_.end() ? std::nullopt : std::optional(found - packs_.begin());
  }

  std::string NameAt(std::size_t at) const { return Quoted(packs_[at].stamp.id); }

  /// Packs without a manifest may share a name, as files in two folders do.
  void CheckId(std::size_t at) {
    const Manifest& manifest = packs_[at].manifest;
    if (manifest.id.empty()) return;
    for (const Pack& earlier : packs_.first(at)) {
      if (earlier.manifest.id != manifest.id) continue;
      return diagnostics_.Error(manifest.at,
                                fmt::format("the pack {} is loaded twice, first from {}",
                                            NameAt(at), earlier.manifest.at.place().file),
                                "load only one of them, or give each its own id");
    }
  }

  void CheckNeed(std::size_t at, const PackMention& need) {
    const std::optional<std::size_t> found = Find(need.id);
    if (!found) {
      std::vector<std::string> ids;
      for (const Pack& pack : packs_) {
        if (&pack != &packs_[at]) ids.push_back(pack.stamp.id);
      }
      const std::string slip = Closest(need.id, ids);
      diagnostics_.Error(
          need.at,
          fmt::format("{} needs the pack {}, which is not loaded", NameAt(at), Quoted(need.id)),
          slip.empty() ? "enable it on the Mods screen, or add it with --pack"
                       : fmt::format("load it too; or did you mean {}?", Quoted(slip)));
    } else if (at == 0) {
      diagnostics_.Error(need.at, "a base pack loads first, so it can need no other",
                         "remove 'needs'");
    } else if (const std::string& version = packs_[*found].stamp.version;
               !need.at_least.empty() &&
               (version.empty() || IsEarlierVersion(version, need.at_least))) {
      diagnostics_.Error(need.at,
                         fmt::format("{} needs at least version {} of {}, but the one loaded {}",
                                     NameAt(at), need.at_least, NameAt(*found),
                                     version.empty() ? "has no version" : "is " + version),
                         "get a newer version of it");
    }
  }

  void CheckConflict(std::size_t at, const PackMention& rival) {
    const std::optional<std::size_t> found = Find(rival.id);
    if (!found) return;
    diagnostics_.Error(rival.at,
                       fmt::format("{} conflicts with the pack {}", NameAt(at), NameAt(*found)),
                       *found == at ? "name another pack" : "load only one of them");
  }

  void Place(std::size_t at) {
    if (placed_[at]) return;
    chain_.push_back(at);
    const Manifest& manifest = packs_[at].manifest;
    for (const auto* mentions : {&manifest.needs, &manifest.after, &manifest.overrides}) {
      for (const PackMention& mention : *mentions) {
        if (const auto found = Find(mention.id); found && at > 0) PlaceFirst(*found, mention);
      }
    }
    chain_.pop_back();
    placed_[at] = true;
    order_.push_back(at);
  }

  void PlaceFirst(std::size_t at, const PackMention& mention) {
    auto again = std::ranges::find(chain_, at);
    if (again == chain_.end()) return Place(at);
    std::vector<std::string> ids;
    for (; again != chain_.end(); ++again) ids.push_back(packs_[*again].stamp.id);
    ids.push_back(packs_[at].stamp.id);
    diagnostics_.Error(mention.at, "packs load after one another in a circle: " + Join(ids, " -> "),
                       "remove one of these from 'needs', 'after' or 'overrides'");
  }

  std::span<const Pack> packs_;
  Diagnostics& diagnostics_;
  std::vector<bool> placed_;
  std::vector<std::size_t> chain_;  ///< Each waits for the next.
  std::vector<std::size_t> order_;
};

}  // namespace

std::optional<std::vector<std::size_t>> LoadOrder(std::span<const Pack> packs,
                                                  Diagnostics& diagnostics) {
  const std::int64_t failures = diagnostics.failures();
  std::vector<std::size_t> order = PackSorter(packs, diagnostics).Sort();
  if (diagnostics.failures() != failures) return std::nullopt;
  return order;
}

}  // namespace tickclash::io
