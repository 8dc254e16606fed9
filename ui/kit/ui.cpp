#include "ui/kit/ui.hpp"

#include <unordered_map>
#include <utility>

#include "ui/kit/focus.hpp"
#include "ui/kit/motion.hpp"
#include "ui/kit/prompts.hpp"
#include "ui/kit/raster/cache.hpp"
#include "ui/kit/tooltip.hpp"

namespace tickclash::ui {
namespace {

std::uint64_t WidgetId(std::string_view label, int occurrence) {
  return CacheKey(label, occurrence);
}

std::uint64_t IdOf(const WidgetInfo* widget) { return widget != nullptr ? widget->id : 0; }

}  // namespace

struct Ui::State {
  double Glide(std::uint64_t key, double start, double target, double rate);
  void KeepFocusOnScreen();
  void Navigate();

  Frame frame;
  Wishes wishes;
  double time = 0;
  std::vector<WidgetInfo> widgets;
  std::unordered_map<std::uint64_t, int> label_counts;
  std::unordered_map<std::uint64_t, double> glides;
  std::unordered_map<std::uint64_t, double> last_glides;

  // Widget ids, or 0. What the pointer is on is judged by the last frame's widgets.
  std::uint64_t hovered = 0;
  std::uint64_t clickable = 0;
  std::uint64_t pressed = 0;
  std::uint64_t focus = 0;
  std::uint64_t preferred = 0;
  bool pressed_nothing = false;
  bool was_keyboard_mode = false;
  bool focus_requested = false;
  Vec2 focus_place;
  std::optional<WidgetInfo> newly_focused;

  Rect tip_anchor;
  std::vector<Tip> tips;
  TipNeed tip_need = TipNeed::kAlways;
  std::vector<Tip> offered;
  std::vector<ShownTip> shown_tips;
  std::vector<Rect> kept_clear;
  std::optional<Typing> typed;
};

double Ui::State::Glide(std::uint64_t key, double start, double target, double rate) {
  const auto last = last_glides.find(key);
  double value = Approach(last != last_glides.end() ? last->second : start, target, rate, frame.dt);
  if (frame.reduced_motion || std::abs(value - target) < 0.004) value = target;
  wishes.animating = wishes.animating || value != target;
  return glides[key] = value;
}

void Ui::State::KeepFocusOnScreen() {
  const auto first = std::find_if(widgets.begin(), widgets.end(), [](const WidgetInfo& widget) {
    return widget.options.preferred && widget.options.focusable;
  });
  const std::uint64_t now_preferred = first != widgets.end() ? first->id : 0;
  const bool lost = focus != 0 && WidgetWithId(widgets, focus) == nullptr;
  if (now_preferred != 0 && (focus == 0 || lost || now_preferred != preferred)) {
    focus = now_preferred;
  } else if (lost) {
    focus = frame.device != Device::kMouse ? IdOf(NearestFocusable(widgets, focus_place)) : 0;
  }
  preferred = now_preferred;
}

void Ui::State::Navigate() {
  const auto share = [this](Control control) {
    return frame.bindings.Means(frame.input.key, control) ? 1.0 : 0.0;
  };
  const Vec2 direction{share(Control::kRight) - share(Control::kLeft),
                       share(Control::kDown) - share(Control::kUp)};
  const double step =
      (share(Control::kNext) - share(Control::kPrevious)) * (frame.input.shift ? -1 : 1);
  if (step == 0 && direction == Vec2{}) return;
  const WidgetInfo* from = was_keyboard_mode ? nullptr : WidgetWithId(widgets, hovered);
  if (from == nullptr || !from->options.focusable) from = WidgetWithId(widgets, focus);
  const WidgetInfo* to = step != 0 || from == nullptr
                             ? NextFocusable(widgets, from, step < 0 ? -1 : 1)
                             : FocusableToward(widgets, *from, direction);
  if (to != nullptr) wishes.sounds.push_back(Sound::kHover);
  focus = IdOf(to != nullptr ? to : from);
  focus_requested = true;
}

Ui::Ui(App& app, Canvas& canvas) : app_(app), canvas_(canvas), state_(std::make_unique<State>()) {}
Ui::~Ui() = default;

const Input& Ui::input() const { return state_->frame.input; }
Device Ui::device() const { return state_->frame.device; }
PadMarks Ui::marks() const { return state_->frame.marks; }
Key Ui::KeyOf(Control control) const { return state_->frame.bindings.Of(control, device()); }
bool Ui::active() const { return state_->frame.active; }
double Ui::dt() const { return state_->frame.dt; }
double Ui::time() const { return state_->time; }
bool Ui::reduced_motion() const { return state_->frame.reduced_motion; }
const std::vector<WidgetInfo>& Ui::widgets() const { return state_->widgets; }
void Ui::KeepAnimating() { state_->wishes.animating = true; }
void Ui::Play(Sound sound) { state_->wishes.sounds.push_back(sound); }
bool Ui::ClickedNothing() const { return input().released && state_->pressed_nothing; }
bool Ui::TakeRightClick() { return std::exchange(state_->frame.input.right_clicked, false); }

const WidgetInfo* Ui::NewlyFocused() const {
  return state_->newly_focused ? &*state_->newly_focused : nullptr;
}

bool Ui::Pressed(Control control) const {
  return state_->frame.bindings.Means(input().key, control);
}

bool Ui::Take(Control control) { return Pressed(control) && TakeKey(input().key); }

bool Ui::TakeKey(Key key) {
  if (key == Key::kNone || input().key != key) return false;
  state_->frame.input.key = Key::kNone;
  return true;
}

double Ui::TakeWheel(Rect rect) {
  if (!canvas_.Placed(rect).Contains(input().pointer)) return 0;
  state_->wishes.scrollable = true;
  return std::exchange(state_->frame.input.wheel, 0);
}

void Ui::AskForKeypad(Typing typing) { state_->wishes.typing = std::move(typing); }
void Ui::HandBack(Typing typed) { state_->typed = std::move(typed); }

std::optional<std::string> Ui::TakeTyped(std::string_view label) {
  if (!state_->typed || state_->typed->label != label) return std::nullopt;
  return std::exchange(state_->typed, std::nullopt)->text;
}

double Ui::Ambient() {
  state_->wishes.ambient = !reduced_motion();
  return state_->frame.ambient;
}

double Ui::Ease(std::string_view key, double target, double rate) {
  return state_->Glide(CacheKey(key), target, target, rate);
}

double Ui::Entrance(double delay, double length) {
  if (reduced_motion() || !active() || time() >= delay + length) return 1;
  KeepAnimating();
  return EaseOut(Progress(time(), delay, length));
}

void Ui::Focus(std::string_view label) {
  state_->focus_requested = state_->focus_requested || state_->focus != WidgetId(label, 0);
  state_->focus = WidgetId(label, 0);
}

void Ui::Tooltip(Rect anchor, std::vector<Tip> tips, TipNeed need) {
  state_->tip_anchor = canvas_.Placed(anchor);
  state_->tips = std::move(tips);
  state_->tip_need = need;
}

bool Ui::has_tooltip() const { return !state_->tips.empty(); }
const std::vector<ShownTip>& Ui::shown_tips() const { return state_->shown_tips; }
void Ui::KeepClear(Rect rect) { state_->kept_clear.push_back(canvas_.Placed(rect)); }

void Ui::OfferTips(const std::vector<Tip>& tips) {
  if (!Pressed(Control::kExplain)) return;
  state_->offered.insert(state_->offered.end(), tips.begin(), tips.end());
}

std::vector<Tip> Ui::AllTips() const {
  std::vector<Tip> all = state_->tip_need == TipNeed::kAlways ? state_->tips : std::vector<Tip>{};
  all.insert(all.end(), state_->offered.begin(), state_->offered.end());
  return all;
}

std::vector<Rect> Ui::Taken() const {
  std::vector<Rect> taken = state_->kept_clear;
  for (const WidgetInfo& widget : state_->widgets) {
    const auto holds = [&](Rect rect) {
      const Rect shared = rect.Inset(-1).Intersect(widget.visible);
      return shared.w * shared.h >= (widget.visible.w * widget.visible.h) - 1;
    };
    if (!widget.options.passive && !widget.visible.Empty() && std::ranges::none_of(taken, holds)) {
      taken.push_back(widget.visible);
    }
  }
  return taken;
}

void Ui::DrawTips() {
  State& state = *state_;
  std::erase_if(state.tips,
                [&](const Tip& tip) { return tip.basic && state.frame.learned(tip.term); });
  state.shown_tips.clear();
  if (state.tips.empty()) return;
  if (state.kept_clear.empty()) {
    state.shown_tips = DrawTooltip(canvas_, state.tip_anchor, state.tips);
    return;
  }
  const std::string key = LabelOf(Control::kExplain);
  state.shown_tips = DrawTooltipAround(canvas_, state.tip_anchor, state.tips, Taken(),
                                       state.tip_need, key.empty() ? "" : key + " explains more");
}

Response Ui::Interact(std::string_view label, Rect rect, const WidgetOptions& options) {
  State& state = *state_;
  const std::uint64_t id = WidgetId(label, state.label_counts[CacheKey(label)]++);
  const Rect placed = canvas_.Placed(rect);
  const Rect clip = canvas_.ClipRect();
  state.widgets.push_back(
      {std::string(label), placed, placed.Intersect(clip), options, clip, id, state.focus == id});
  if (!active()) return {};

  Response response;
  response.has_focus = state.focus == id;
  response.focused = response.has_focus && keyboard_mode();
  response.hot = keyboard_mode() && state.focus != 0 ? response.has_focus : state.hovered == id;
  response.glow = state.Glide(id, 0, response.hot ? 1 : 0, 20);
  if (options.passive) return response;

  const bool pointed_at = state.clickable == id;
  response.held = options.enabled && state.pressed == id && input().held;
  response.right_clicked = pointed_at && input().right_clicked;
  const bool activated = (pointed_at && state.pressed == id && input().released) ||
                         (response.has_focus && TakeConfirm()) || Take(options.hotkey);
  response.clicked = activated && options.enabled;
  if (activated && !(response.clicked && options.silent)) {
    Play(options.enabled ? Sound::kClick : Sound::kRefuse);
  }
  return response;
}

void Ui::BeginFrame(Frame frame) {
  State& state = *state_;
  state.was_keyboard_mode = keyboard_mode();
  state.frame = std::move(frame);
  state.time += dt();
  state.wishes = {};
  state.tips.clear();
  state.offered.clear();
  state.kept_clear.clear();
  state.label_counts.clear();
  state.last_glides = std::exchange(state.glides, {});

  const WidgetInfo* clickable = WidgetAt(state.widgets, input().pointer, true);
  if (input().moved && clickable != nullptr && clickable->id != state.clickable &&
      clickable->options.enabled) {
    Play(Sound::kHover);
  }
  state.clickable = IdOf(clickable);
  state.hovered = IdOf(WidgetAt(state.widgets, input().pointer, false));
  if (input().pressed) {
    state.pressed = state.clickable;
    state.pressed_nothing = state.clickable == 0;
    if (state.focus != state.clickable) state.focus = 0;
  }
  state.widgets.clear();
}

Ui::Wishes Ui::EndFrame() {
  State& state = *state_;
  if (!active()) return {};
  const std::uint64_t focus_before = state.focus;
  // A requested widget may first appear in the next frame.
  if (!state.focus_requested) state.KeepFocusOnScreen();
  state.Navigate();
  state.newly_focused.reset();
  if (const WidgetInfo* focused = WidgetWithId(state.widgets, state.focus)) {
    state.focus_place = focused->rect.Center();
    if (state.focus_requested) state.newly_focused = *focused;
  }
  if (std::exchange(state.focus_requested, false) || state.focus != focus_before ||
      IdOf(WidgetAt(state.widgets, input().pointer, false)) != state.hovered) {
    KeepAnimating();
  }
  if (!input().held) {
    state.pressed = 0;
    state.pressed_nothing = false;
  }
  if (device() == Device::kGamepad) DrawButtonPrompts(*this);
  DrawTips();
  return std::move(state.wishes);
}

}  // namespace tickclash::ui
