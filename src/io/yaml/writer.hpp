#pragma once

#include <string>
#include <string_view>

#include "io/yaml/node.hpp"

namespace tickclash::io {

/// YAML that reads back as `node`, whatever its text holds. Short lists and mappings stay on one
/// line. Build the node with `Node::Map({{"seed", Node::Integer(1)}, {"name", Node::Text(name)}})`.
std::string WriteYaml(const Node& node);

/// The same on one line, with no line end.
std::string WriteInline(const Node& node);

/// `text` in double quotes with escapes, valid as both YAML and JSON.
std::string DoubleQuoted(std::string_view text);

}  // namespace tickclash::io
