#include "ui/kit/raster/image_file.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include <stdexcept>

#include "platform/files.hpp"
#include "ui/kit/raster/sdl_handles.hpp"

namespace tickclash::ui {
namespace {

using SurfaceHandle = Handle<SDL_Surface, SDL_FreeSurface>;

/// Lends the bitmap's pixels to SDL.
SurfaceHandle ViewOf(const Bitmap& bitmap, Uint32 format = SDL_PIXELFORMAT_ARGB8888) {
  return SurfaceHandle(SDL_CreateRGBSurfaceWithFormatFrom(
      const_cast<Pixel*>(bitmap.pixels.data()), bitmap.w, bitmap.h, 32, bitmap.w * 4, format));
}

/// Shrinks by halves at most, so that linear filtering misses no pixel.
Bitmap Resampled(Bitmap bitmap, int width, int height) {
  while (bitmap.w != width || bitmap.h != height) {
    Bitmap next(std::max(width, bitmap.w / 2), std::max(height, bitmap.h / 2));
    SDL_SoftStretchLinear(ViewOf(bitmap).get(), nullptr, ViewOf(next).get(), nullptr);
    bitmap = std::move(next);
  }
  return bitmap;
}

/// Cropped or padded evenly.
Bitmap Centred(const Bitmap& bitmap, int width, int height) {
  Bitmap result(width, height);
  const PixelRect placed{(width - bitmap.w) / 2, (height - bitmap.h) / 2, bitmap.w, bitmap.h};
  const PixelRect area = placed.Intersect(result.Area());
  for (int y = area.y; y < area.y + area.h; ++y) {
    std::copy_n(bitmap.Row(y - placed.y) + area.x - placed.x, area.w, result.Row(y) + area.x);
  }
  return result;
}

Bitmap RenderSvg(SDL_RWops* file, int width, int height) {
  SDL_RWseek(file, 0, RW_SEEK_SET);
  return TakeSurface(IMG_LoadSizedSVG_RW(file, width, height));
}

/// The whole picture's size when it is fitted. A sliver is not allowed to grow without bound.
PixelRect FittedSize(const Bitmap& shape, int width, int height, Fit fit) {
  if (fit == Fit::kStretch) return {0, 0, width, height};
  constexpr double kMaxOverhang = 8;
  const double across = static_cast<double>(width) / shape.w;
  const double down = static_cast<double>(height) / shape.h;
  const double scale = fit == Fit::kCover ? std::max(across, down) : std::min(across, down);
  const auto side = [scale](int length, int room) {
    return static_cast<int>(std::clamp(std::round(length * scale), 1.0, kMaxOverhang * room));
  };
  return {0, 0, side(shape.w, width), side(shape.h, height)};
}

Bitmap LoadSvg(SDL_RWops* file, int width, int height, Fit fit) {
  if (fit == Fit::kContain) return RenderSvg(file, width, height);
  // SDL_image tells a drawing's proportions only by rendering it.
  constexpr int kThumbnail = 140;
  Bitmap thumbnail = RenderSvg(file, kThumbnail, kThumbnail);
  if (thumbnail.pixels.empty()) return thumbnail;
  // One pixel less makes up for the thumbnail's size having been rounded up.
  if (thumbnail.w != thumbnail.h) {
    int& side = thumbnail.w < thumbnail.h ? thumbnail.w : thumbnail.h;
    side = std::max(1, side - 1);
  }
  const PixelRect size = FittedSize(thumbnail, width, height, Fit::kCover);
  const bool tall = size.w == width;
  Bitmap picture = RenderSvg(file, tall ? width : size.w * 2, tall ? size.h * 2 : height);
  if (fit == Fit::kCover && picture.w >= width && picture.h >= height) return picture;
  return picture.pixels.empty() ? picture : Resampled(std::move(picture), width, height);
}

}  // namespace

Bitmap TakeSurface(SDL_Surface* surface) {
  const SurfaceHandle original(surface);
  if (!original) return {};
  const SurfaceHandle converted(SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0));
  if (!converted) return {};
  Bitmap bitmap(converted->w, converted->h);
  SDL_PremultiplyAlpha(bitmap.w, bitmap.h, SDL_PIXELFORMAT_ARGB8888, converted->pixels,
                       converted->pitch, SDL_PIXELFORMAT_ARGB8888, bitmap.pixels.data(),
                       bitmap.w * 4);
  return bitmap;
}

Bitmap LoadPicture(const std::string& path, int width, int height, Fit fit) {
  return DecodePicture(ReadPictureFile(path), width, height, fit);
}

Bitmap DecodePicture(const PictureFile& file, int width, int height, Fit fit) {
  if (!file.refusal.empty()) return {};
  const Handle<SDL_RWops, SDL_RWclose> stream(
      SDL_RWFromConstMem(file.bytes.data(), static_cast<int>(file.bytes.size())));
  if (!stream) return {};
  Bitmap picture = file.is_drawing ? LoadSvg(stream.get(), width, height, fit)
                                   : TakeSurface(IMG_Load_RW(stream.get(), 0));
  if (picture.pixels.empty()) return {};
  if (!file.is_drawing) {
    const PixelRect size = FittedSize(picture, width, height, fit);
    picture = Resampled(std::move(picture), size.w, size.h);
  }
  return Centred(picture, width, height);
}

void WritePng(const Bitmap& bitmap, const std::string& path) {
  const SurfaceHandle opaque(SDL_ConvertSurfaceFormat(ViewOf(bitmap, SDL_PIXELFORMAT_RGB888).get(),
                                                      SDL_PIXELFORMAT_RGB24, 0));
  // Encoded in memory, so that a full disk cannot leave half a picture.
  constexpr std::size_t kHeaderRoom = 4096;
  std::string bytes(bitmap.pixels.size() * sizeof(Pixel) + kHeaderRoom, '\0');
  const Handle<SDL_RWops, SDL_RWclose> stream(
      SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())));
  if (!opaque || IMG_SavePNG_RW(opaque.get(), stream.get(), 0) != 0) {
    throw platform::FileError(path, SDL_GetError());
  }
  bytes.resize(SDL_RWtell(stream.get()));
  platform::ReplaceFile(path, bytes);
}

}  // namespace tickclash::ui
