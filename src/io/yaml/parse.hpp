#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/yaml/diagnostics.hpp"
#include "io/yaml/node.hpp"

namespace tickclash::io {

inline constexpr std::size_t kMaxFileBytes = std::size_t{16} << 20U;
/// The keys, scalars, aliases, lists and mappings written in one file.
inline constexpr std::size_t kMaxFileValues = 2'000'000;
/// Lists and mappings inside one another, through aliases too.
inline constexpr int kMaxNesting = 64;
/// The values that all the aliases of one file stand for, as `Node::weight` counts them.
inline constexpr std::size_t kMaxAliasedValues = 500'000;
/// Punctuation in one value, or in one `[...]` or `{...}` that begins a line or a list item, other
/// than a whole JSON file. yaml-cpp holds all of that in memory before it reports any of it.
inline constexpr std::size_t kMaxLookahead = 400'000;

/// The bytes of a file; nothing, with an error, if it cannot be read or is too large.
std::optional<std::string> ReadFileBytes(const std::string& path, Diagnostics& diagnostics);

struct Documents {
  /// Null if the bytes are not text.
  std::shared_ptr<const Source> source;
  /// One node for each document that holds something.
  std::vector<Node> roots;
  /// False if a syntax error or a limit stopped the reading. After lesser errors, such as a key
  /// twice, the rest is still here to be checked.
  bool complete = false;
};

/// Decodes and parses `bytes`. `name` is the file's name in messages.
Documents ParseDocuments(const std::string& name, std::string_view bytes, Diagnostics& diagnostics);

/// A file that is one mapping, such as a save or a theme: its documents joined, and an empty
/// mapping for an empty file. Nothing if there was any error.
std::optional<Node> ParseYaml(const std::string& name, std::string_view bytes,
                              Diagnostics& diagnostics);
std::optional<Node> ReadYamlFile(const std::string& path, Diagnostics& diagnostics);

}  // namespace tickclash::io
