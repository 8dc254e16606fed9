#include "ui/app/notices.hpp"

#include <utility>

#include "ui/kit/decor.hpp"
#include "ui/kit/free_room.hpp"

namespace tickclash::ui {
namespace {

constexpr double kNoticeFade = 0.4;
constexpr double kNoticeIconRoom = 46;
constexpr TextStyle kNoticeStyle{.wrap = true, .may_cut = true};

Rect NoticeBox(Canvas& canvas, const std::string& message, Vec2 top, double text_width) {
  const Vec2 words = canvas.Measure(message, kNoticeStyle, text_width);
  const double width = words.x + kNoticeIconRoom + 18;
  return {top.x - (width / 2), top.y, width, std::min(words.y, 300.0) + 22};
}

std::optional<Rect> FindNoticeRoom(Canvas& canvas, const std::string& message, Vec2 top,
                                   std::span<const Rect> taken) {
  for (const double width : {680.0, 400.0, 230.0}) {
    const Rect wanted = NoticeBox(canvas, message, top, width);
    if (const auto free = FindFreeRoom(canvas.Bounds().Inset(4), wanted, taken)) return free;
  }
  return std::nullopt;
}

}  // namespace

void Notices::Add(std::string message, NoticeKind kind) {
  constexpr std::size_t kMost = 4;
  constexpr double kLettersPerSecond = 18;
  std::erase_if(notices_, [&](const Notice& notice) { return notice.message == message; });
  if (notices_.size() == kMost) notices_.erase(notices_.begin());
  const double reading = std::min(12.0, static_cast<double>(message.size()) / kLettersPerSecond);
  notices_.push_back({std::move(message), kind, reading + (kind == NoticeKind::kProblem ? 5 : 2)});
  added_ = true;
}

bool Notices::Advance(double seconds) {
  bool changed = std::exchange(added_, false);
  for (Notice& notice : notices_) {
    // A slow frame must not use up the time that the player has for reading.
    notice.seconds_left -= std::min(seconds, 0.2);
    changed = changed || notice.seconds_left < kNoticeFade;
  }
  std::erase_if(notices_, [](const Notice& notice) { return notice.seconds_left <= 0; });
  return changed;
}

void Notices::Draw(Canvas& canvas, std::vector<Rect> taken, const std::vector<ShownTip>& tips) {
  const Palette& colors = canvas.colors();
  const double middle = canvas.Bounds().Center().x;
  double top = 1;
  for (Notice& notice : notices_) {
    const Canvas::Scope layer = canvas.Layer();
    const Canvas::Scope fade = canvas.Fade(notice.seconds_left / kNoticeFade);
    const Vec2 wanted = notice.place.value_or(Vec2{middle, 52});
    std::vector<Rect> with_tips = taken;
    for (const ShownTip& tip : tips) with_tips.push_back(tip.box);
    std::optional<Rect> free = FindNoticeRoom(canvas, notice.message, wanted, with_tips);
    if (!free) free = FindNoticeRoom(canvas, notice.message, wanted, taken);
    Rect box = free.value_or(NoticeBox(canvas, notice.message, {middle, top}, 1100));
    if (free) notice.place = {box.Center().x, box.y};
    if (!free) top = box.Bottom() + 4;
    taken.push_back(box);
    const bool problem = notice.kind == NoticeKind::kProblem;
    canvas.Shadow(box.Moved({0, 4}), kBlack.Alpha(0.7), 6, 12);
    Plate(canvas, box, problem ? colors.bad : colors.accent);
    const Vec2 sign = box.CutLeft(kNoticeIconRoom).Center();
    if (problem) {
      canvas.Diamond(sign, 14, colors.bad);
      canvas.Line(sign + Vec2{0, -6.5}, sign + Vec2{0, 1}, colors.ink, 3.2);
      canvas.Circle(sign + Vec2{0, 6}, 1.9, colors.ink);
    } else {
      canvas.Icon("hint", Rect::Around(sign, {26, 26}));
    }
    box.w -= 17;
    canvas.Text(notice.message, box.Inset(0, 11), kNoticeStyle);
  }
}

}  // namespace tickclash::ui
