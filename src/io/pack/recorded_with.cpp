#include "io/pack/recorded_with.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "defs/game.hpp"
#include "io/declare/record.hpp"
#include "io/pack/pack.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::io {
namespace {

void WarnIfNotLoaded(const PackStamp& pack, const Node& node, Reader& reader) {
  const auto is_same = [&](const PackStamp& loaded) {
    return SameWord(loaded.id, pack.id) || (pack.hash != 0 && loaded.hash == pack.hash);
  };
  if (std::ranges::any_of(reader.game().content.packs, is_same)) return;
  reader.Warning(
      node.At("id"),
      fmt::format("this fight was recorded with {}, which is not loaded", Quoted(pack.id)),
      "load that too, or take it out of 'recorded_with'");
}

}  // namespace

void AddRecordedWith(std::span<const PackStamp> packs, std::vector<MapEntry>& scenario) {
  std::vector<Node> items;
  for (const PackStamp& pack : packs) {
    if (pack.id == kBasePackId) continue;
    std::vector<MapEntry> keys = {{"id", Node::Text(pack.id)}};
    if (!pack.version.empty()) keys.emplace_back("version", Node::Text(pack.version));
    keys.emplace_back("hash", Node::Plain(std::to_string(pack.hash)));
    items.push_back(Node::Map(std::move(keys)));
  }
  if (!items.empty()) scenario.emplace_back("recorded_with", Node::List(std::move(items)));
}

Type<std::vector<PackStamp>> RecordedWithType() {
  return ListOf(Record<PackStamp>("recorded pack", "A pack, or a `--set`, as it was.")
                    .Key("id", &PackStamp::id, Text(), "The pack's id.")
                    .Required()
                    .Key("version", &PackStamp::version, Text(), "Its version.")
                    .Key("hash", &PackStamp::hash, Unsigned(), "A hash of its content.")
                    .Check(WarnIfNotLoaded));
}

}  // namespace tickclash::io
