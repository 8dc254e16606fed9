#pragma once
#include <cstdlib>
inline float Knob(const char* n, float v) {
  const char* e = std::getenv(n);
  return e ? std::strtof(e, nullptr) : v;
}
#define KNOB(n, v) const float n = Knob(#n, v)
