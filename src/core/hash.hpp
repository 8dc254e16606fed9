#pragma once

#include <cstdint>
#include <string_view>

namespace tickclash {

/// Scrambles 64 bits so that each input bit affects every output bit (the SplitMix64 finaliser).
constexpr std::uint64_t Mix(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9ULL;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBULL;
  return bits ^ (bits >> 31U);
}

inline constexpr std::uint64_t kGoldenGamma = 0x9E3779B97F4A7C15ULL;

/// Folds `value` into `hash`. Order matters, and the result is the same on every platform.
constexpr std::uint64_t Combine(std::uint64_t hash, std::uint64_t value) {
  return Mix(Mix(hash + kGoldenGamma) ^ value);
}

constexpr std::uint64_t HashText(std::string_view text) {
  std::uint64_t hash = text.size();
  for (const char letter : text) hash = Combine(hash, static_cast<unsigned char>(letter));
  return hash;
}

}  // namespace tickclash
