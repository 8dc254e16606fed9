#pragma once

#include "run/flow/context.hpp"
#include "run/options.hpp"

namespace tickclash {

void TurnToPage(RunContext& context, int page);

void PayFor(RunContext& context, const OptionView& option);

/// Takes a legal choice of an event or a rest, by the very odds that its view shows.
void Choose(RunContext& context, const OptionView& option);

}  // namespace tickclash
