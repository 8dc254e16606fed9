#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "io/declare/shape.hpp"
#include "io/yaml/diagnostics.hpp"
#include "io/yaml/node.hpp"

namespace tickclash::io {

/// The file name under which problems in a `--set` are reported.
inline constexpr const char* kSettingFileName = "--set";

/// `cards.strike.effects.0.value=8`: a path of keys and list positions, and a YAML value.
struct Setting {
  std::vector<Node> path;
  Node value;
};

std::optional<Setting> ParseSetting(const std::string& text, Diagnostics& diagnostics);

/// In a mapping of free names a slip would only add a name that nothing uses. Reports `key` if it
/// is close to one of `map`, whose shape is of the kind kMap.
bool IsSlip(const Node& map, const Shape& shape, const Node& key, Diagnostics& diagnostics);

/// `node`, which looks like `shape`, with `value` put at `path`. Keys are added where they are
/// missing, for the reader to judge. If the path leads nowhere, an error and `node` as it was.
Node ApplySetting(const Node& node, const Shape* shape, std::span<const Node> path,
                  const Node& value, Diagnostics& diagnostics);

}  // namespace tickclash::io
