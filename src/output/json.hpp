#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>

namespace tickclash {

/// Its objects keep their keys in the order given. A source file that makes or reads one includes
/// <nlohmann/json.hpp>, which is too slow to compile for a header.
using Json = nlohmann::ordered_json;

/// Indented by two spaces, with no last newline. Invalid UTF-8 becomes U+FFFD, and infinity and NaN
/// become null.
std::string Pretty(const Json& value);

/// Sets `seed`, and `seed_text` for JavaScript and others that would round so large a number.
void SetSeed(Json& object, std::uint64_t seed);

}  // namespace tickclash
