#pragma once

#include <cmath>

// Bots use only operations that IEEE 754 rounds exactly, so that they choose alike everywhere. The
// C library's exp and log differ in their last bit between platforms, and so these stand in.
namespace tickclash::bots {

/// Compiles a function for AVX2 as well, where the loader can pick one. Its result must not depend
/// on the width of a vector.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) && \
    !defined(__SANITIZE_THREAD__)
#define TICKCLASH_WIDE [[gnu::target_clones("avx2", "default"), gnu::flatten]]
#else
#define TICKCLASH_WIDE
#endif

constexpr float Real(auto value) { return static_cast<float>(value); }

inline constexpr double kLogOfTwo = 0.6931471805599453;

/// Good to about 7 digits. `x` is above 0.
inline double Log(double x) {
  int exponent = 0;
  const double mantissa = std::frexp(x, &exponent);
  const double z = (mantissa - 1) / (mantissa + 1);
  double sum = 0;
  for (int odd = 13; odd > 0; odd -= 2) sum = (sum * z * z) + (1.0 / odd);
  return (2 * z * sum) + (exponent * kLogOfTwo);
}

/// Good to about 7 digits, from -50 to 50; beyond them it is as at them.
inline double Exp(double x) {
  x = x < -50 ? -50 : (x > 50 ? 50 : x);
  const double doublings = std::floor((x / kLogOfTwo) + 0.5);
  const double rest = x - (doublings * kLogOfTwo);
  double sum = 1;
  for (int term = 7; term > 0; --term) sum = 1 + (sum * rest / term);
  return std::ldexp(sum, static_cast<int>(doublings));
}

inline double Logistic(double x) { return 1 / (1 + Exp(-x)); }

}  // namespace tickclash::bots
