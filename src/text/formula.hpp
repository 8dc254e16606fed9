#pragma once

#include <cstdint>
#include <optional>

#include "text/sentence.hpp"

namespace tickclash::text {

/// Whose action a text describes, which decides between "your" and "its".
enum class Owner : std::uint8_t { kPlayer, kOther, kBearer };

struct Voice {
  Owner owner = Owner::kPlayer;
  StatusId status;  ///< The status whose trigger this is.
  int stacks = 1;   ///< What its `stacks` stands for.
};

/// The value, if nothing but `stacks` is in it.
std::optional<int> KnownValue(const Expression& expression, const Voice& voice);

bool ReadsTarget(const Expression& expression);
bool ReadsTarget(const Condition& condition);
/// Whether it reads what the action itself brings about, which is not known before it lands.
bool ReadsOutcome(const Expression& expression);

/// "4 + 3 × the target's poise".
void WriteExpression(Sentence& out, const Expression& expression, const Voice& voice);

/// "your health is at most half your max health".
void WriteCondition(Sentence& out, const Condition& condition, const Voice& voice);

}  // namespace tickclash::text
