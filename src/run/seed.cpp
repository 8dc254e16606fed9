#include "run/seed.hpp"

#include <charconv>
#include <string>

namespace tickclash {

Seed ShortSeed(std::uint64_t entropy) {
  constexpr Seed kShortSeeds = 1'000'000'000;
  return entropy % kShortSeeds;
}

Seed SeedFromText(std::string_view text) {
  std::string bare;
  for (const char letter : text) {
    if (std::string_view(" \t\r\n,-_").find(letter) != std::string_view::npos) continue;
    bare += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  Seed seed = 0;
  const char* const end = bare.data() + bare.size();
  const auto [stop, error] = std::from_chars(bare.data(), end, seed);
  return error == std::errc() && stop == end ? seed : ShortSeed(HashText(bare));
}

}  // namespace tickclash
