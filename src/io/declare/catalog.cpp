#include "io/declare/catalog.hpp"

namespace tickclash::io {

const std::vector<CatalogEntry>& Catalog::Entries(std::string_view noun) const {
  static const std::vector<CatalogEntry> none;
  const auto found = spaces.find(noun);
  return found != spaces.end() ? found->second.entries : none;
}

}  // namespace tickclash::io
