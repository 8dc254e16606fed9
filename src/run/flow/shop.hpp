#pragma once

#include "run/flow/context.hpp"

namespace tickclash {

void StockShop(RunContext& context);

RunRefusal CheckPurchase(const Game& game, const RunState& run, int ware);
void Buy(RunContext& context, int ware);

RunRefusal CheckRemoval(const Game& game, const RunState& run, int card);
void BuyRemoval(RunContext& context, int card);

}  // namespace tickclash
