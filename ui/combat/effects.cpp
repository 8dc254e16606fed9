#include "ui/combat/effects.hpp"

#include <array>

#include "ui/kit/motion.hpp"

namespace tickclash::ui::combat {
namespace {

constexpr double kHitStop = 0.2;
constexpr std::size_t kMostParticles = 300;
constexpr Vec2 kGravity{0, 900};

/// A sliver that is widest in the middle: a blade's stroke, a ray or a spark.
void DrawSliver(Canvas& canvas, Vec2 from, Vec2 to, double width, Color color) {
  const Vec2 along = to - from;
  const Vec2 side = Vec2{-along.y, along.x} * (width / 2 / std::max(Length(along), 0.001));
  const Vec2 middle = Lerp(from, to, 0.6);
  canvas.Polygon(std::array{from, middle + side, to, middle - side}, color);
}

}  // namespace

void Effects::Float(RichText text, Vec2 at, double size) {
  for (Particle& other : particles_) {
    const bool in_the_way = other.kind == Kind::kWords && std::abs(other.at.x - at.x) < 60;
    if (in_the_way) other.at.y -= (size + other.size) / 2;
  }
  particles_.push_back({Kind::kWords, at, {0, -46}, size, 1.0, {}, std::move(text)});
}

void Effects::Sparks(Vec2 at, Color color, int count, double speed) {
  for (int spark = 0; spark < count && particles_.size() < kMostParticles; ++spark) {
    particles_.push_back(
        {.kind = Kind::kSpark,
         .at = at,
         .velocity = OnDial(Between(0, 360), speed * Between(0.35, 1)) - Vec2{0, 90},
         .size = Between(3, 6),
         .life = Between(0.3, 0.65),
         .color = color.Lighter(Between(0, 0.6)),
         .age = 0.07});
  }
}

void Effects::Slash(Vec2 at, double length, double angle, Color color) {
  particles_.push_back(
      {Kind::kSlash, at, OnDial(angle, length / 2), length / 13, 0.26, color, {}, 0.07});
}

void Effects::Ripple(Vec2 at, double radius, Color color) {
  particles_.push_back({Kind::kRipple, at, {}, radius, 0.4, color});
}

void Effects::Shatter(Vec2 at) {
  for (const double side : {-1.0, 1.0}) {
    particles_.push_back({Kind::kShard, at, {side * 95, -300}, 46, 0.8});
  }
}

void Effects::Clash(const Palette& colors, Vec2 at, std::string powers) {
  stop_ = kHitStop;
  flash_ = 1;
  Shake(15);
  particles_.push_back({Kind::kBurst, at, {}, 190, 0.45, colors.clash});
  Slash(at, 430, 48, colors.ice);
  Slash(at, 430, -48, colors.ember);
  Ripple(at, 170, colors.clash);
  Sparks(at, colors.clash, 46, 1050);
  particles_.push_back(
      {Kind::kWords, at + Vec2{0, 84}, {0, -14}, 70, 0.55, {}, {{"CLASH!", colors.clash}}, 0.06});
  particles_.push_back({Kind::kWords,
                        at + Vec2{0, 130},
                        {0, -14},
                        24,
                        0.55,
                        {},
                        {{std::move(powers), kWhite}},
                        0.06});
}

double Effects::Advance(Ui& ui, double seconds) {
  if (!particles_.empty() || stop_ > 0 || shake_ > 0 || hurt_ > 0 || flash_ > 0) ui.KeepAnimating();
  flash_ = std::max(0.0, flash_ - (seconds * 7));
  const double stopped = std::min(stop_, seconds);
  stop_ -= stopped;
  seconds -= stopped;
  time_ += seconds;
  shake_ = std::max(0.0, shake_ - (seconds * 45));
  hurt_ = std::max(0.0, hurt_ - (seconds * 2.2));
  for (Particle& particle : particles_) particle.age += seconds;
  std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
  return seconds;
}

Vec2 Effects::ShakeOffset(const Ui& ui) const {
  if (ui.reduced_motion() || shake_ <= 0) return {};
  return {shake_ * Wave(time_, 0.083), shake_ * 0.6 * Wave(time_, 0.061)};
}

void Effects::Draw(Ui& ui) const {
  Canvas& canvas = ui.canvas();
  const Rect bounds = ui.Bounds();
  const bool still = ui.reduced_motion();
  if (hurt_ > 0) {
    const Canvas::Scope faded = canvas.Fade(0.6 * hurt_);
    const Color blood = ui.colors().blood;
    canvas.GradientAcross({0, 0, 170, bounds.h}, blood, blood.Alpha(0));
    canvas.GradientAcross({bounds.w - 170, 0, 170, bounds.h}, blood.Alpha(0), blood);
  }
  if (flash_ > 0 && !still) canvas.Fill(bounds, ui.colors().amber.Lighter(0.6).Alpha(0.3 * flash_));
  const Canvas::Scope window = canvas.Clip(bounds, true);
  for (const Particle& particle : particles_) {
    if (particle.kind != Kind::kWords && !still)
      DrawShape(canvas, particle, particle.age / particle.life);
  }
  for (const Particle& particle : particles_) {
    if (particle.kind == Kind::kWords)
      DrawWords(canvas, particle, particle.age / particle.life, still);
  }
}

void Effects::DrawShape(Canvas& canvas, const Particle& particle, double t) {
  const double age = particle.age;
  const double fade = 1 - EaseIn(t);
  const Vec2 thrown = particle.at + (particle.velocity * age) + (kGravity * (age * age / 2));
  switch (particle.kind) {
    case Kind::kSpark:
      return DrawSliver(canvas, thrown - ((particle.velocity + (kGravity * age)) * 0.04), thrown,
                        particle.size, particle.color.Alpha(fade));
    case Kind::kSlash: {
      const Vec2 from = particle.at - (particle.velocity * (1 - (2 * EaseIn(t))));
      const Vec2 to = particle.at + particle.velocity;
      DrawSliver(canvas, from, to, particle.size * fade, particle.color);
      return DrawSliver(canvas, from, to, particle.size * fade * 0.45, kWhite);
    }
    case Kind::kRipple:
      return canvas.Ring(particle.at, particle.size * Lerp(0.3, 1.0, EaseOut(t)),
                         particle.color.Alpha(1 - t), Lerp(8.0, 2.0, t));
    case Kind::kShard: {
      const Rect pip = Rect::Around(thrown, {particle.size, particle.size});
      const Canvas::Scope half = canvas.Clip(pip.Column(particle.velocity.x < 0 ? 0 : 1, 2));
      return canvas.Icon("poise", pip, {.alpha = fade, .flash = kWhite.Alpha(1 - (4 * t))});
    }
    case Kind::kBurst:
      canvas.Glow(particle.at, particle.size * 1.2, particle.color.Alpha(0.55 * (1 - t)));
      return canvas.Icon("clash", Rect::Around(particle.at, {84, 84}),
                         {.alpha = 1 - EaseOut(t), .scale = Vec2{1, 1} * (1 + EaseOut(t))});
    case Kind::kWords: return;
  }
}

void Effects::DrawWords(Canvas& canvas, const Particle& particle, double t, bool still) {
  const Vec2 at = particle.at + (still ? Vec2{} : particle.velocity * EaseOut(t));
  const double pop = still ? 1 : Lerp(0.6, 1.0, EaseOutBack(Progress(particle.age, 0, 0.14)));
  const Canvas::Scope faded = canvas.Fade(1 - Progress(t, 0.7, 0.3));
  const Canvas::Scope popped = canvas.Transform({}, pop, at);
  canvas.Text(particle.text, Rect::Around(at, {520, particle.size * 1.7}),
              {.size = particle.size,
               .font = particle.size > 60 ? Font::kTitle : Font::kBold,
               .align = Align::kCenter,
               .outline = canvas.colors().ink,
               .may_cut = true,
               .floating = true});
}

double Effects::Between(double low, double high) {
  return Lerp(low, high, random_.Below(1001) / 1000.0);
}

}  // namespace tickclash::ui::combat
