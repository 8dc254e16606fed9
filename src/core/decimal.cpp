#include "core/decimal.hpp"

#include <fmt/format.h>

namespace tickclash {

std::string FormatHundredths(std::int64_t hundredths) {
  const std::int64_t size = hundredths < 0 ? -hundredths : hundredths;
  std::string text = fmt::format("{}{}.{:02}", hundredths < 0 ? "-" : "", size / Decimal::kScale,
                                 size % Decimal::kScale);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text;
}

std::string ToString(Decimal value) { return FormatHundredths(value.hundredths); }

std::string ToPercent(Decimal value) { return fmt::format("{}%", value.hundredths); }

}  // namespace tickclash
