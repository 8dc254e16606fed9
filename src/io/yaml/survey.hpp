#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace tickclash::io {

/// A place at which a file is past `kMaxNesting`, `kMaxFileValues` or `kMaxAliasedValues`, or
/// a section past `kMaxEntries`.
struct Excess {
  enum class Of : std::uint8_t { kNesting, kValues, kAliases, kEntries };

  Of of = Of::kNesting;
  std::size_t offset = 0;
};

/// Measures decoded text many times faster than the parser reads it. It may count too little,
/// but never too much in valid YAML.
std::optional<Excess> FindExcess(std::string_view text);

}  // namespace tickclash::io
