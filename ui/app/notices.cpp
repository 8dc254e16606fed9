#include "ui/app/notices.hpp"

#include <utility>

#include "ui/kit/decor.hpp"

namespace tickclash::ui {
namespace {

constexpr double kNoticeFade = 0.4;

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

void Notices::Draw(Canvas& canvas) const {
  constexpr TextStyle kStyle{.wrap = true, .may_cut = true};
  constexpr double kIconRoom = 46;
  const Palette& colors = canvas.colors();
  double top = 52;
  for (const Notice& notice : notices_) {
    const Canvas::Scope layer = canvas.Layer();
    const Canvas::Scope fade = canvas.Fade(notice.seconds_left / kNoticeFade);
    const Vec2 words = canvas.Measure(notice.message, kStyle, 680);
    const double width = words.x + kIconRoom + 18;
    Rect box{(canvas.Bounds().w - width) / 2, top, width, std::min(words.y, 110.0) + 22};
    top = box.Bottom() + 8;
    const bool problem = notice.kind == NoticeKind::kProblem;
    canvas.Shadow(box.Moved({0, 4}), kBlack.Alpha(0.7), 6, 12);
    Plate(canvas, box, problem ? colors.bad : colors.accent);
    const Vec2 sign = box.CutLeft(kIconRoom).Center();
    if (problem) {
      canvas.Diamond(sign, 14, colors.bad);
      canvas.Line(sign + Vec2{0, -6.5}, sign + Vec2{0, 1}, colors.ink, 3.2);
      canvas.Circle(sign + Vec2{0, 6}, 1.9, colors.ink);
    } else {
      canvas.Icon("hint", Rect::Around(sign, {26, 26}));
    }
    box.w -= 17;
    canvas.Text(notice.message, box.Inset(0, 11), kStyle);
  }
}

}  // namespace tickclash::ui
