#pragma once

#include <memory>

#include "ui/kit/raster/bitmap.hpp"

struct SDL_Surface;

namespace tickclash::ui {

template <auto kFree>
struct FreeWith {
  void operator()(auto* handle) const { kFree(handle); }
};

/// Owns something that a C library frees with the function `kFree`.
template <class T, auto kFree>
using Handle = std::unique_ptr<T, FreeWith<kFree>>;

/// Converts the surface and frees it. Null gives an empty bitmap.
Bitmap TakeSurface(SDL_Surface* surface);

}  // namespace tickclash::ui
