#include "io/declare/catalog.hpp"

#include <fmt/format.h>

namespace tickclash::io {

bool CopyBudget::Spend(const Node& copied, const Node& at, Diagnostics& diagnostics) {
  if (spent_ > kMaxValues) return false;
  spent_ += copied.weight();
  if (spent_ <= kMaxValues) return true;
  diagnostics.Error(at,
                    fmt::format("copies of entries expand past the limit of {} values", kMaxValues),
                    "start from smaller entries in 'extends' and in lineups with overrides");
  return false;
}

std::size_t Catalog::PackOf(const Node& node) const {
  const auto found = pack_of_source.find(node.mark().source);
  return found != pack_of_source.end() ? found->second : asset_folders.size();
}

const std::vector<CatalogEntry>& Catalog::Entries(std::string_view noun) const {
  static const std::vector<CatalogEntry> none;
  const auto found = spaces.find(noun);
  return found != spaces.end() ? found->second.entries : none;
}

}  // namespace tickclash::io
