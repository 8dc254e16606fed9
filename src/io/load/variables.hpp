#pragma once

#include <optional>
#include <string_view>

#include "io/load/expression_parser.hpp"
#include "io/load/expressions.hpp"

namespace tickclash::io {

/// A VariableFinder for this scope and the reader's ids.
std::optional<Variable> FindVariable(std::string_view name, const Scope& scope, Reader& reader,
                                     ExpressionError* error);

/// `player`, `goblin` or `goblin_2`.
std::optional<ActorName> FindActorName(std::string_view name, const Names& actors);
/// `goblin_2` as the second goblin, even if that is an actor's id too.
std::optional<ActorName> FindNumberedActor(std::string_view name, const Names& actors);

}  // namespace tickclash::io
