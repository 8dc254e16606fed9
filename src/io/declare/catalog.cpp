#include "io/declare/catalog.hpp"

namespace tickclash::io {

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
