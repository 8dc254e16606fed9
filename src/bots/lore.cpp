#include "bots/lore.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/hash.hpp"

namespace tickclash::bots {
namespace {

/// Raise it when a number of the lore comes to mean something else.
constexpr int kLoreVersion = 2;
constexpr const char* kCheckName = "check";
constexpr double kMillion = 1e6;

std::vector<int> CheckOf(const Lore& lore) {
  std::uint64_t hash = 0;
  for (const auto& [name, numbers] : lore) {
    hash = Combine(hash, HashText(name));
    for (const int number : numbers) hash = Combine(hash, static_cast<std::uint64_t>(number));
  }
  return {kLoreVersion, static_cast<int>(hash >> 33U)};
}

}  // namespace

Lore ReadLore(std::string_view json) {
  Lore lore;
  try {
    nlohmann::json::parse(json).get_to(lore);
  } catch (const nlohmann::json::exception&) {
    return {};
  }
  const auto check = lore.extract(kCheckName);
  return check && check.mapped() == CheckOf(lore) ? lore : Lore{};
}

std::string WriteLore(const Lore& lore) {
  const auto line = [](const std::string& name, const std::vector<int>& numbers) {
    return nlohmann::json(name).dump() + ":" + nlohmann::json(numbers).dump();
  };
  std::string json = "{\n" + line(kCheckName, CheckOf(lore));
  for (const auto& [name, numbers] : lore) json += ",\n" + line(name, numbers);
  return json + "\n}\n";
}

void Note(Lore& lore, const std::string& name, double value) {
  const auto millionths = static_cast<int>(std::round(std::clamp(value, -2e3, 2e3) * kMillion));
  if (millionths != 0) {
    lore[name] = {millionths};
  } else {
    lore.erase(name);
  }
}

double Recall(const Lore& lore, std::string_view name, double otherwise) {
  const auto found = lore.find(name);
  return found == lore.end() || found->second.empty() ? otherwise : found->second[0] / kMillion;
}

}  // namespace tickclash::bots
