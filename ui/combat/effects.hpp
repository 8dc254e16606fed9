#pragma once

#include <string>
#include <vector>

#include "core/random.hpp"
#include "ui/kit/ui.hpp"

namespace tickclash::ui::combat {

/// Words, sparks and flashes that pass over the fight and change nothing in it.
class Effects {
 public:
  /// Words that rise and fade. Several in one place make a column.
  void Float(RichText text, Vec2 at, double size);
  void Sparks(Vec2 at, Color color, int count, double speed);
  /// The stroke of a blade across a point, at an angle clockwise from upright.
  void Slash(Vec2 at, double length, double angle, Color color);
  void Ripple(Vec2 at, double radius, Color color);
  /// A poise pip that bursts in two.
  void Shatter(Vec2 at);
  /// Crossed blades, a flash and the word, with the world stopped for a moment.
  void Clash(const Palette& colors, Vec2 at, std::string powers);
  void Shake(double strength) { shake_ = std::max(shake_, strength); }
  /// Reddens the screen's edges.
  void Hurt() { hurt_ = 1; }

  /// Returns the seconds that pass for everything that hit-stop freezes.
  double Advance(Ui& ui, double seconds);
  Vec2 ShakeOffset(const Ui& ui) const;
  void Draw(Ui& ui) const;

 private:
  enum class Kind : std::uint8_t { kSpark, kSlash, kRipple, kShard, kBurst, kWords };
  struct Particle {
    Kind kind = Kind::kSpark;
    Vec2 at;
    Vec2 velocity;
    double size = 0;
    double life = 0;
    Color color;
    RichText text;
    double age = 0;
  };

  static void DrawShape(Canvas& canvas, const Particle& particle, double t);
  static void DrawWords(Canvas& canvas, const Particle& particle, double t, bool still);
  double Between(double low, double high);

  std::vector<Particle> particles_;
  Random random_;
  double stop_ = 0;
  double shake_ = 0;
  double hurt_ = 0;
  double flash_ = 0;
  double time_ = 0;
};

}  // namespace tickclash::ui::combat
