#include "ui/app/display.hpp"

#include <SDL.h>

#include <array>
#include <stdexcept>
#include <string>
#include <unordered_map>

#include "platform/page.hpp"
#include "ui/kit/raster/sdl_handles.hpp"

namespace tickclash::ui {
namespace {

using RendererHandle = Handle<SDL_Renderer, SDL_DestroyRenderer>;
using TextureHandle = Handle<SDL_Texture, SDL_DestroyTexture>;

SDL_Rect ToSdl(PixelRect rect) { return {rect.x, rect.y, rect.w, rect.h}; }

SDL_BlendMode PremultipliedBlend(bool light) {
  const SDL_BlendFactor rest =
      light ? SDL_BLENDFACTOR_ONE_MINUS_SRC_COLOR : SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
  return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, rest, SDL_BLENDOPERATION_ADD,
                                    SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                    SDL_BLENDOPERATION_ADD);
}

/// OpenGL that runs on the processor is slower and far larger than our own software path.
bool IsEmulated(SDL_Renderer* renderer) {
  constexpr unsigned kGlRenderer = 0x1F01;
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer, &info);
  if (!std::string_view(info.name).starts_with("opengl")) return false;
  const auto get_string =
      reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
  const char* name = get_string != nullptr ? get_string(kGlRenderer) : nullptr;
  return name != nullptr &&
         (SDL_strstr(name, "llvmpipe") != nullptr || SDL_strstr(name, "softpipe") != nullptr);
}

class RendererDisplay : public Display {
 public:
  explicit RendererDisplay(RendererHandle renderer) : renderer_(std::move(renderer)) {}

  Vec2 Pixels() const final {
    const PixelRect area = Area();
    return {static_cast<double>(area.w), static_cast<double>(area.h)};
  }

 protected:
  SDL_Renderer* renderer() const { return renderer_.get(); }
  PixelRect Area() const {
    PixelRect area;
    SDL_GetRendererOutputSize(renderer(), &area.w, &area.h);
    return {0, 0, std::max(1, area.w), std::max(1, area.h)};
  }

 private:
  RendererHandle renderer_;
};

class SoftwareDisplay final : public RendererDisplay {
 public:
  using RendererDisplay::RendererDisplay;

  bool Accelerated() const override { return false; }

  Surface& BeginFrame() override {
    const PixelRect area = Area();
    if (area.w != surface_.bitmap().w || area.h != surface_.bitmap().h) {
      surface_ = SoftwareSurface(area.w, area.h);
      texture_.reset(SDL_CreateTexture(renderer(), SDL_PIXELFORMAT_RGB888,
                                       SDL_TEXTUREACCESS_STREAMING, area.w, area.h));
    }
    return surface_;
  }

  void Present() override {
    const Bitmap& frame = surface_.bitmap();
    SDL_UpdateTexture(texture_.get(), nullptr, frame.pixels.data(), frame.w * 4);
    SDL_RenderCopy(renderer(), texture_.get(), nullptr, nullptr);
    SDL_RenderPresent(renderer());
  }

 private:
  SoftwareSurface surface_{0, 0};
  TextureHandle texture_;
};

#ifdef __EMSCRIPTEN__
/// A page's canvas without WebGL. SDL's own way to it is slower, and knows nothing of high DPI.
class CanvasDisplay final : public Display {
 public:
  explicit CanvasDisplay(SDL_Window* window) : window_(window) {}

  bool Accelerated() const override { return false; }

  Vec2 Pixels() const override {
    const PixelRect area = Area();
    return {static_cast<double>(area.w), static_cast<double>(area.h)};
  }

  Surface& BeginFrame() override {
    const PixelRect area = Area();
    if (area.w != surface_.bitmap().w || area.h != surface_.bitmap().h)
      surface_ = SoftwareSurface(area.w, area.h);
    return surface_;
  }

  void Present() override {
    platform::page::ShowPixels(surface_.bitmap().pixels, surface_.bitmap().w);
  }

 private:
  PixelRect Area() const {
    PixelRect area;
    SDL_GetWindowSizeInPixels(window_, &area.w, &area.h);
    return {0, 0, std::max(1, area.w), std::max(1, area.h)};
  }

  SDL_Window* window_;
  SoftwareSurface surface_{0, 0};
};
#endif

/// Keeps a texture for each bitmap, for as long as the bitmap lives.
class AcceleratedDisplay final : public RendererDisplay, public Surface {
 public:
  using RendererDisplay::RendererDisplay;

  bool Accelerated() const override { return true; }
  void Present() override { SDL_RenderPresent(renderer()); }

  Surface& BeginFrame() override {
    std::erase_if(textures_, [](const auto& entry) { return entry.second.bitmap.expired(); });
    SDL_RenderClear(renderer());
    return *this;
  }

  void Copy(const SharedBitmap& bitmap, PixelRect source, PixelRect target,
            const Paint& paint) override {
    if (target.Empty()) return;
    // A repeated pixel is sampled at its centre, so that its neighbours do not bleed in.
    const Rect part{source.x + (source.w == 1 ? 0.5 : 0), source.y + (source.h == 1 ? 0.5 : 0),
                    source.w == 1 ? 0.0 : source.w, source.h == 1 ? 0.0 : source.h};
    DrawQuad(bitmap,
             {part.x / bitmap->w, part.y / bitmap->h, part.w / bitmap->w, part.h / bitmap->h},
             {{1.0 * target.x, 1.0 * target.y}, {1.0 * target.w, 0}, {0, 1.0 * target.h}}, paint);
  }

  void Warp(const SharedBitmap& bitmap, const Quad& placement, const Paint& paint) override {
    DrawQuad(bitmap, {0, 0, 1, 1},
             {placement.origin, placement.across * bitmap->w, placement.down * bitmap->h}, paint);
  }

  Bitmap Snapshot() override {
    Bitmap frame(Area().w, Area().h);
    SDL_RenderReadPixels(renderer(), nullptr, SDL_PIXELFORMAT_ARGB8888, frame.pixels.data(),
                         frame.w * 4);
    for (Pixel& pixel : frame.pixels) pixel |= Premultiply(kBlack);
    return frame;
  }

 private:
  struct Upload {
    std::weak_ptr<const Bitmap> bitmap;
    TextureHandle texture;
  };

  SDL_Texture* TextureOf(const SharedBitmap& bitmap) {
    Upload& upload = textures_[bitmap.get()];
    if (upload.bitmap.expired()) {
      upload = {bitmap,
                TextureHandle(SDL_CreateTexture(renderer(), SDL_PIXELFORMAT_ARGB8888,
                                                SDL_TEXTUREACCESS_STATIC, bitmap->w, bitmap->h))};
      SDL_UpdateTexture(upload.texture.get(), nullptr, bitmap->pixels.data(), bitmap->w * 4);
      SDL_SetTextureScaleMode(upload.texture.get(), SDL_ScaleModeLinear);
    }
    return upload.texture.get();
  }

  /// `part` is in shares of the bitmap, and `quad` spans the whole of it.
  void DrawQuad(const SharedBitmap& bitmap, Rect part, const Quad& quad, const Paint& paint) {
    SDL_Texture* texture = TextureOf(bitmap);
    if (texture == nullptr || paint.clip.Empty()) return;
    const Pixel tint = Premultiply(paint.tint);
    const auto byte = [tint](unsigned shift) { return static_cast<Uint8>(tint >> shift); };
    const auto point = [](Vec2 v) {
      return SDL_FPoint{static_cast<float>(v.x), static_cast<float>(v.y)};
    };
    const auto corner = [&](double x, double y) {
      return SDL_Vertex{point(quad.origin + quad.across * x + quad.down * y),
                        {byte(16), byte(8), byte(0), byte(24)},
                        point({part.x + part.w * x, part.y + part.h * y})};
    };
    const std::array corners{corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)};
    constexpr std::array kTriangles{0, 1, 2, 0, 2, 3};
    const SDL_Rect clip = ToSdl(paint.clip);
    SDL_RenderSetClipRect(renderer(), &clip);
    SDL_SetTextureBlendMode(texture, PremultipliedBlend(paint.light));
    SDL_RenderGeometry(renderer(), texture, corners.data(), corners.size(), kTriangles.data(),
                       kTriangles.size());
  }

  std::unordered_map<const Bitmap*, Upload> textures_;
};

}  // namespace

std::unique_ptr<Display> OpenDisplay(SDL_Window* window) {
  const bool chosen = SDL_GetHint(SDL_HINT_RENDER_DRIVER) != nullptr;
#ifdef __EMSCRIPTEN__
  if (!chosen && !platform::page::HasGraphicsCard()) return std::make_unique<CanvasDisplay>(window);
#endif
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  // Without this, SDL would show software frames through the emulated OpenGL after all.
  if (std::string_view(SDL_GetCurrentVideoDriver()) == "x11") {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  }
  RendererHandle renderer(SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC));
  if (renderer && SDL_SetRenderDrawBlendMode(renderer.get(), PremultipliedBlend(true)) == 0 &&
      (chosen || !IsEmulated(renderer.get()))) {
    return std::make_unique<AcceleratedDisplay>(std::move(renderer));
  }
  renderer.reset();
  renderer.reset(SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE));
  if (!renderer) throw std::runtime_error(std::string("cannot draw the window: ") + SDL_GetError());
  return std::make_unique<SoftwareDisplay>(std::move(renderer));
}

}  // namespace tickclash::ui
