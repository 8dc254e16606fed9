#include "io/declare/names.hpp"

#include "io/yaml/text.hpp"

namespace tickclash::io {

std::size_t Names::Add(const std::string& id) {
  const auto [found, added] = positions_.emplace(Fold(id), ids_.size());
  if (added) ids_.push_back(id);
  return found->second;
}

std::optional<std::size_t> Names::Find(std::string_view id) const {
  const auto found = positions_.find(Fold(id));
  if (found == positions_.end()) return std::nullopt;
  return found->second;
}

}  // namespace tickclash::io
