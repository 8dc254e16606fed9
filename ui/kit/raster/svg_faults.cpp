#include "ui/kit/raster/svg_faults.hpp"

#include <expat.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "io/yaml/text.hpp"
#include "ui/kit/raster/image_file.hpp"
#include "ui/kit/raster/sdl_handles.hpp"

namespace tickclash::ui {
namespace {

using SvgAttributes = std::map<std::string, std::string, std::less<>>;

/// With those that `style` sets.
SvgAttributes ReadAttributes(const XML_Char** pairs) {
  SvgAttributes attributes;
  for (; *pairs != nullptr; pairs += 2) attributes[pairs[0]] = io::Trim(pairs[1]);
  for (const std::string& rule : io::Split(attributes["style"], ';')) {
    const std::vector<std::string> sides = io::Split(rule, ':');
    if (sides.size() == 2) attributes[std::string(io::Trim(sides[0]))] = io::Trim(sides[1]);
  }
  return attributes;
}

/// Which colours are known differs between versions of SDL_image, so it is asked. It draws an
/// unknown one grey.
bool IsKnownColour(const std::string& colour) {
  if (colour.starts_with('#')) return colour.size() == 4 || colour.size() == 7;
  if (colour == "gray" || colour == "grey") return true;
  // These would end the attribute below.
  if (colour.find_first_of("\"<>") != std::string::npos) return false;
  const PictureFile swatch{
      fmt::format(R"(<svg width="1" height="1"><rect width="1" height="1" fill="{}"/></svg>)",
                  colour),
      true};
  const Bitmap drawn = DecodePicture(swatch, 1, 1, Fit::kContain);
  constexpr Pixel kGrey = 0xFF808080;
  return !drawn.pixels.empty() && (drawn.pixels[0] != kGrey || colour.starts_with("rgb("));
}

class SvgInspector {
 public:
  std::vector<SvgFault> Inspect(std::string_view svg) {
    XML_SetUserData(parser_.get(), this);
    XML_SetStartElementHandler(
        parser_.get(), [](void* self, const XML_Char* name, const XML_Char** pairs) {
          static_cast<SvgInspector*>(self)->OnElement(name, ReadAttributes(pairs));
        });
    if (XML_Parse(parser_.get(), svg.data(), static_cast<int>(svg.size()), XML_TRUE) !=
        XML_STATUS_OK) {
      Note(
          "xml",
          fmt::format("it is not valid XML ({})", XML_ErrorString(XML_GetErrorCode(parser_.get()))),
          "export it again as plain SVG");
    }
    return std::move(faults_);
  }

 private:
  void Note(std::string_view kind, std::string cause, std::string remedy) {
    if (!kinds_.emplace(kind).second) return;
    faults_.push_back({static_cast<int>(XML_GetCurrentLineNumber(parser_.get())), std::move(cause),
                       std::move(remedy)});
  }

  void OnElement(std::string_view name, SvgAttributes attributes) {
    constexpr std::array kUndrawn{"text", "use", "image", "foreignObject"};
    if (std::ranges::count(kUndrawn, name) > 0) {
      Note(name, fmt::format("<{}> is not drawn", name), "turn it into paths, or use a PNG");
    }
    if (name == "linearGradient" || name == "radialGradient") OnGradient(attributes);
    constexpr std::array<std::string_view, 6> kIgnored{"clip-path",    "mask",       "filter",
                                                       "marker-start", "marker-mid", "marker-end"};
    for (const auto& [key, value] : attributes) {
      if (value.empty() || value == "none") continue;
      if (key == "fill" || key == "stroke" || key == "stop-color") OnPaint(value);
      if (std::ranges::count(kIgnored, key) > 0) {
        Note(key, fmt::format("'{}' is ignored", key), "draw its effect with paths, or use a PNG");
      }
    }
  }

  void OnGradient(SvgAttributes& attributes) {
    gradients_.insert("url(#" + attributes["id"] + ")");
    if (attributes["gradientUnits"] == "userSpaceOnUse") return;
    for (const char* key : {"x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy"}) {
      const std::string& value = attributes[key];
      if (value.ends_with('%') || value.find_first_not_of("0.") == std::string::npos) continue;
      Note("fraction", fmt::format("a gradient with {}={} comes out flat", key, io::Quoted(value)),
           "give its coordinates in percent: 100% for 1");
    }
  }

  void OnPaint(const std::string& paint) {
    if (!paints_.insert(paint).second) return;
    if (!paint.starts_with("url(")) {
      if (IsKnownColour(paint)) return;
      Note("colour", fmt::format("the colour {} is not understood", io::Quoted(paint)),
           "write it as #rrggbb, with fill-opacity or stroke-opacity to see through it");
    } else if (!gradients_.contains(paint)) {
      Note("order",
           fmt::format("{} names no gradient above it, so its shape is invisible",
                       io::Quoted(paint)),
           "put the gradient's <defs> before the shapes, and write url(#id) with no quotes");
    }
  }

  Handle<XML_ParserStruct, XML_ParserFree> parser_{XML_ParserCreate(nullptr)};
  std::set<std::string> gradients_;
  std::set<std::string> paints_;
  std::set<std::string, std::less<>> kinds_;
  std::vector<SvgFault> faults_;
};

}  // namespace

std::vector<SvgFault> FindSvgFaults(std::string_view svg) { return SvgInspector().Inspect(svg); }

}  // namespace tickclash::ui
