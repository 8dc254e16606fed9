#include "io/describe/origins.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/utf8.hpp"
#include "io/pack/setting.hpp"
#include "io/yaml/text.hpp"
#include "io/yaml/writer.hpp"

namespace tickclash::io {
namespace {

using OriginRow = std::array<std::string, 4>;

void GatherWriters(const Node& node, const Catalog& catalog, std::set<std::size_t>& packs) {
  // A list is placed at the last `add` or `remove` that changed it.
  if (node.entries().empty()) packs.insert(catalog.PackOf(node));
  for (const Node& item : node.items()) GatherWriters(item, catalog, packs);
  for (const MapEntry& entry : node.entries()) GatherWriters(entry.value, catalog, packs);
}

const Node& FirstValueIn(const Node& node) {
  if (!node.items().empty()) return FirstValueIn(node.items().front());
  return node.entries().empty() ? node : FirstValueIn(node.entries().front().value);
}

std::string BriefValue(const Node& node) {
  constexpr int kMostLetters = 36;
  std::string whole = WriteInline(node);
  if (CountLetters(whole) <= kMostLetters) return whole;
  std::string brief;
  while (CountLetters(brief) < kMostLetters - 3) {
    brief += FirstLetter(std::string_view(whole).substr(brief.size()));
  }
  return brief + "...";
}

void AddOriginRows(const std::string& path, const Node& node, const Catalog& catalog,
                   std::vector<OriginRow>& rows) {
  std::set<std::size_t> packs;
  GatherWriters(node, catalog, packs);
  const auto add = [&](std::string value, const Node& at) {
    const std::size_t pack = catalog.PackOf(at);
    const bool set = pack >= catalog.packs.size();
    rows.push_back({path, std::move(value), set ? kSettingFileName : catalog.packs[pack].id,
                    set ? "" : FormatPlace(at.place())});
  };
  if (packs.size() == 1 && !path.empty()) return add(BriefValue(node), FirstValueIn(node));
  if (node.IsList()) add("(" + Counted(std::ssize(node.items()), "item") + ")", node);
  const std::string stem = path.empty() ? "" : path + ".";
  for (std::size_t at = 0; at < node.items().size(); ++at) {
    AddOriginRows(stem + std::to_string(at), node.items()[at], catalog, rows);
  }
  for (const auto& [key, value] : node.entries())
    AddOriginRows(stem + key.text(), value, catalog, rows);
}

}  // namespace

std::string DescribeOrigins(const Node& body, const Catalog& catalog) {
  std::vector<OriginRow> rows = {{"key", "value", "pack", "place"}};
  AddOriginRows("", body, catalog, rows);
  std::array<int, 3> widths{};
  for (const OriginRow& row : rows) {
    for (std::size_t at = 0; at < widths.size(); ++at) {
      widths[at] = std::max(widths[at], CountLetters(row[at]));
    }
  }
  std::string table;
  for (const OriginRow& row : rows) {
    table += fmt::format("{:{}}  {:{}}  {:{}}  {}\n", row[0], widths[0], row[1], widths[1], row[2],
                         widths[2], row[3]);
  }
  return table;
}

}  // namespace tickclash::io
