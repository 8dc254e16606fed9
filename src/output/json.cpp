#include "output/json.hpp"

#include <nlohmann/json.hpp>

namespace tickclash {

std::string Pretty(const Json& value) {
  return value.dump(2, ' ', false, Json::error_handler_t::replace);
}

void SetSeed(Json& object, std::uint64_t seed) {
  object["seed"] = seed;
  object["seed_text"] = std::to_string(seed);
}

}  // namespace tickclash
