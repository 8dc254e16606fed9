#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace tickclash::io {

/// Ids in the order of their table, found in any letter case.
class Names {
 public:
  /// The position of `id`, which is added unless it is there.
  std::size_t Add(const std::string& id);
  std::optional<std::size_t> Find(std::string_view id) const;

  const std::vector<std::string>& all() const { return ids_; }

 private:
  std::vector<std::string> ids_;
  std::unordered_map<std::string, std::size_t> positions_;
};

}  // namespace tickclash::io
