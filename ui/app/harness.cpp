#include "ui/app/harness.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "ui/kit/focus.hpp"
#include "ui/kit/raster/image_file.hpp"
#include "ui/kit/raster/surface.hpp"

namespace tickclash::ui {
namespace {

constexpr double kHarnessStep = 1.0 / 30;
constexpr double kSmallestLegibleText = 10;

std::string Locate(const std::string& text, Rect rect) {
  return fmt::format("\"{}\" ({:.0f},{:.0f} {:.0f}x{:.0f})", text, rect.x, rect.y, rect.w, rect.h);
}

bool Collide(const DrawnText& a, const DrawnText& b) {
  const Rect shared = a.ink.Intersect(b.ink);
  return a.layer == b.layer && !a.floating && !b.floating && shared.w > 1 && shared.h > 1;
}

}  // namespace

Harness::Harness(AppOptions options, Vec2 pixels) : app_(std::move(options)), pixels_(pixels) {}
Harness::~Harness() = default;

void Harness::Run(const Input& input, double seconds, Surface* surface) {
  app_.Poll(seconds);
  const App::FrameResult result = app_.Frame(input, seconds, surface, pixels_);
  animating_ = result.animating;
  sounds_.insert(sounds_.end(), result.sounds.begin(), result.sounds.end());
}

// Further frames let what the action changed appear, as they would in a window.
void Harness::Send(const Input& input) {
  Run(input, 0, nullptr);
  resting_ = {.pointer = input.pointer, .held = input.held, .shift = input.shift && input.held};
  Step(0);
  if (input.released || input.key != Key::kNone) Step(0);
}

void Harness::Show(std::unique_ptr<Screen> screen) {
  app_.Push(std::move(screen));
  Send(resting_);
}

void Harness::Resize(Vec2 pixels) {
  pixels_ = pixels;
  surface_.reset();
  Send(resting_);
}

void Harness::Step(double seconds) { Run(resting_, seconds, nullptr); }

void Harness::Wait(double seconds) {
  for (; seconds > 1e-9; seconds -= kHarnessStep) Step(std::min(seconds, kHarnessStep));
}

bool Harness::Settle(double limit) {
  for (; limit > 0; limit -= kHarnessStep) {
    Step(kHarnessStep);
    if (!animating_) return true;
  }
  return false;
}

const WidgetInfo* Harness::Find(std::string_view label) const {
  for (const bool whole : {true, false}) {
    for (const WidgetInfo& widget : app_.widgets()) {
      if (whole ? widget.label == label : widget.label.starts_with(label)) return &widget;
    }
  }
  return nullptr;
}

Vec2 Harness::Reach(std::string_view label) {
  constexpr int kMostNotches = 500;
  for (int notch = 0; notch < kMostNotches; ++notch) {
    const WidgetInfo* widget = Find(label);
    if (widget == nullptr) break;
    if (const auto point = ExposedPoint(app_.widgets(), *widget)) return *point;
    if (!widget->visible.Empty()) break;
    const Vec2 view = widget->clip.Center();
    const double notches = widget->rect.y < view.y ? 1 : -1;
    MoveTo(view);
    Wheel(notches);
    Wait(0.2);
  }
  std::string labels;
  for (const WidgetInfo& widget : app_.widgets()) labels += " [" + widget.label + "]";
  throw std::runtime_error(fmt::format("cannot reach \"{}\" on the screen \"{}\", which has:{}",
                                       label, ScreenName(), labels));
}

void Harness::MoveTo(Vec2 point) { Send({.pointer = point, .moved = true, .held = resting_.held}); }
void Harness::Hover(std::string_view label) { MoveTo(Reach(label)); }
void Harness::Click(std::string_view label, bool shift) { ClickAt(Reach(label), shift); }
void Harness::RightClick() { Send({.pointer = resting_.pointer, .right_clicked = true}); }
void Harness::Wheel(double notches) { Send({.pointer = resting_.pointer, .wheel = notches}); }

void Harness::ClickAt(Vec2 point, bool shift) {
  MoveTo(point);
  Send({.pointer = point, .held = true, .pressed = true, .shift = shift});
  Send({.pointer = point, .released = true, .shift = shift});
}

void Harness::Drag(Vec2 from, Vec2 to) {
  MoveTo(from);
  Send({.pointer = from, .held = true, .pressed = true});
  MoveTo(to);
  Send({.pointer = to, .released = true});
}

void Harness::Press(Key key, bool shift) {
  Send({.pointer = resting_.pointer, .key = key, .shift = shift});
}

void Harness::Type(std::string_view text) {
  Send({.pointer = resting_.pointer, .text = std::string(text)});
}

std::string Harness::ScreenName() const {
  return app_.running() && app_.top() != nullptr ? app_.top()->Name() : "";
}

std::string Harness::AllText() const {
  std::string all;
  for (const DrawnText& text : app_.canvas().texts()) all += text.text + '\n';
  return all;
}

bool Harness::Shows(std::string_view text) const {
  return AllText().find(text) != std::string::npos;
}

std::vector<std::string> Harness::LayoutProblems() const {
  std::vector<std::string> problems;
  const std::vector<DrawnText>& texts = app_.canvas().texts();
  for (auto text = texts.begin(); text != texts.end(); ++text) {
    const auto report = [&](const std::string& fault) {
      problems.push_back(Locate(text->text, text->box) + " " + fault);
    };
    if (text->cut) report("does not fit");
    if (text->clipped) report("is clipped");
    if (text->size < kSmallestLegibleText * std::min(1.0, app_.canvas().text_scale())) {
      report("is too small");
    }
    for (auto other = texts.begin(); other != text; ++other) {
      if (Collide(*text, *other)) report("overlaps " + Locate(other->text, other->box));
    }
  }
  for (const WidgetInfo& widget : app_.widgets()) {
    if (widget.clip == app_.canvas().Bounds() && widget.visible.Empty() && !widget.rect.Empty()) {
      problems.push_back(Locate(widget.label, widget.rect) + " is outside the window");
    }
  }
  return problems;
}

void Harness::Render(double seconds) {
  if (!surface_) {
    surface_ =
        std::make_unique<SoftwareSurface>(static_cast<int>(pixels_.x), static_cast<int>(pixels_.y));
  }
  Run(resting_, seconds, surface_.get());
}

Color Harness::PixelAt(Vec2 point) const {
  const Vec2 place = point * app_.canvas().density();
  const Pixel pixel = surface_->bitmap().Row(static_cast<int>(place.y))[static_cast<int>(place.x)];
  const auto byte = [pixel](unsigned shift) { return static_cast<std::uint8_t>(pixel >> shift); };
  return {byte(16), byte(8), byte(0), 255};
}

void Harness::SavePng(const std::string& path) {
  Render();
  WritePng(surface_->bitmap(), path);
  // A drawn frame passes over the text in cached pictures, which tests may ask about next.
  Step(0);
}

}  // namespace tickclash::ui
