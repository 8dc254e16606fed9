#include "io/load/flow.hpp"

#include <fmt/format.h>

#include "io/yaml/text.hpp"

namespace tickclash::io {

Type<std::vector<NamedValue>> NamedValuesType(const Scope& scope) {
  const auto map = MapOf(Ref<Var>("variable"), ExpressionType(scope));
  return Convert<std::vector<NamedValue>>(map, [](std::vector<std::pair<VarId, Expression>> pairs) {
    std::vector<NamedValue> values;
    for (auto& [var, value] : pairs) values.push_back({var, std::move(value)});
    return values;
  });
}

void CheckLabels(const std::vector<std::string>& labels, const Node& list, Reader& reader) {
  Names known;
  for (std::size_t at = 0; at < labels.size(); ++at) {
    if (known.Add(labels[at]) == at) continue;
    reader.Error(list.items()[at].At("label"),
                 fmt::format("two options have the label {}", Quoted(labels[at])),
                 "give each its own");
    return;
  }
}

}  // namespace tickclash::io
