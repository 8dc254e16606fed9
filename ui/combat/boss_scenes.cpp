#include "ui/combat/boss_scenes.hpp"

#include <array>
#include <utility>

#include "combat/queries.hpp"
#include "text/sentence.hpp"
#include "ui/combat/phases.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/motion.hpp"

namespace tickclash::ui::combat {
namespace {

/// When the boss steps into the light, as its sound has it.
constexpr double kRevealSeconds = 0.7;

bool IsHostileBoss(const FightState& fight, const Actor& actor) {
  return !actor.IsPlayer() && fight.content->actors[actor.def].rank == Rank::kBoss &&
         AreHostile(actor, fight.player());
}

/// Beams that turn slowly about a point.
void DrawBeams(Canvas& canvas, Vec2 center, double length, double turn, Color color) {
  constexpr int kBeams = 9;
  for (int beam = 0; beam < kBeams; ++beam) {
    const double angle = turn + (beam * 360.0 / kBeams);
    const double reach = length * (beam % 2 == 0 ? 1 : 0.72);
    canvas.Polygon(
        std::array{center, center + OnDial(angle - 7, reach * 0.4), center + OnDial(angle, reach),
                   center + OnDial(angle + 7, reach * 0.4)},
        color);
  }
}

}  // namespace

BossScenes::BossScenes(const FightState& fight, bool entrance) {
  for (const Actor* actor : LivingActors(fight)) {
    if (!entrance || !IsHostileBoss(fight, *actor)) continue;
    const ActorDef& def = fight.content->actors[actor->def];
    if (scene_) {
      scene_->title += " and " + def.name;
    } else {
      scene_ = Scene{Kind::kEntrance, actor->id, def.name, def.text};
    }
  }
}

double BossScenes::Length() const {
  if (scene_->kind == Kind::kEntrance) {
    constexpr double kLettersPerSecond = 30;
    return 2.2 + std::min(6.0, static_cast<double>(scene_->line.size()) / kLettersPerSecond);
  }
  return scene_->kind == Kind::kPhase ? 1.7 : kBossFallSeconds + 0.3;
}

double BossScenes::Shadow() const {
  return entering() ? 1 - Progress(scene_->age, kRevealSeconds, 0.25) : 0;
}

void BossScenes::Follow(const FightFrame& frame, Stage& stage, Effects& effects) {
  for (const Actor* actor : LivingActors(frame.fight)) {
    if (!IsHostileBoss(frame.fight, *actor) ||
        std::ranges::count(bosses_, actor->id, &Boss::id) > 0)
      continue;
    Boss& boss = bosses_.emplace_back(Boss{actor->id, actor->def, actor->turn.state});
    // A fight that is taken up half-way may be past a change already.
    const ActorDef& def = frame.content.actors[boss.def];
    if (IsChangeOfPhase(def, def.start, boss.state)) boss.phases.push_back(boss.state);
  }
  for (Boss& boss : bosses_) Watch(frame, boss);
  std::erase_if(bosses_, [&](const Boss& boss) { return HasLeft(frame.fight, boss.id); });
  if (!scene_) return;
  Perform(frame, stage, effects);
  frame.ui.KeepAnimating();
  if (scene_->age >= Length()) scene_.reset();
}

void BossScenes::Watch(const FightFrame& frame, Boss& boss) {
  const ActorDef& def = frame.content.actors[boss.def];
  const Actor* actor = frame.fight.Find(boss.id);
  if (actor == nullptr) {
    if (HasLeft(frame.fight, boss.id) && HealthOnFleeing(frame.fight, boss.id) <= 0)
      scene_ = Scene{Kind::kDeath, boss.id, def.name + " falls"};
    return;
  }
  const int before = std::exchange(boss.state, actor->turn.state);
  if (!IsChangeOfPhase(def, before, boss.state) || std::ranges::count(boss.phases, boss.state) > 0)
    return;
  boss.phases.push_back(boss.state);
  scene_ = Scene{Kind::kPhase, boss.id, text::Capitalized(text::Spaced(def.states[boss.state].id)),
                 def.name + " takes up a new rhythm"};
}

void BossScenes::Perform(const FightFrame& frame, Stage& stage, Effects& effects) {
  Scene& scene = *scene_;
  const double before = std::exchange(scene.age, scene.age + frame.dt);
  const auto reached = [&](double moment) { return before <= moment && moment < scene.age; };
  const Rect figure = stage.FigureOf(scene.boss);
  const auto blast = [&](Color color) {
    effects.Shake(16);
    effects.Ripple(figure.Center(), figure.h * 1.1, color);
    effects.Ripple(figure.Center(), figure.h * 0.7, color.Lighter(0.5));
    effects.Sparks(figure.Center(), color, 50, 1000);
    stage.Perform(scene.boss, Gesture::kCast);
  };
  switch (scene.kind) {
    case Kind::kEntrance:
      if (reached(0)) frame.ui.Play(Sound::kBossEntrance);
      if (reached(kRevealSeconds)) blast(frame.colors.amber);
      break;
    case Kind::kPhase:
      if (reached(0)) frame.ui.Play(Sound::kBossPhase);
      if (reached(0)) blast(frame.colors.ember);
      break;
    case Kind::kDeath:
      if (reached(0)) frame.ui.Play(Sound::kBossDeath);
      for (int crack = 0; crack < 6; ++crack) {
        if (!reached(0.22 * crack)) continue;
        effects.Sparks(figure.Center() + OnDial(crack * 137, figure.h / 4), frame.colors.amber, 14,
                       520);
        effects.Shake(4 + crack);
      }
      if (reached(kBossBurstSeconds)) blast(frame.colors.amber);
      break;
  }
}

void BossScenes::DrawBehindFigures(const FightFrame& frame, const Stage& stage) const {
  Canvas& canvas = frame.canvas;
  for (const Boss& boss : bosses_) {
    if (boss.phases.empty()) continue;
    // A dial of fire stays behind it, with a ring for each phase.
    const Rect figure = stage.FigureOf(boss.id);
    canvas.Glow(figure.Center(), figure.h * 0.9, frame.colors.ember.Alpha(0.7));
    for (int ring = 0; ring < std::min<int>(3, static_cast<int>(boss.phases.size())); ++ring) {
      const double radius = figure.h * (0.55 + (0.08 * ring));
      const double turn = frame.ui.Ambient() * (ring % 2 == 0 ? 9 : -9);
      canvas.Ring(figure.Center(), radius, frame.colors.ember.Alpha(0.85), 4);
      for (int hour = 0; hour < 12; ++hour)
        canvas.Diamond(figure.Center() + OnDial(turn + (hour * 30), radius), 8, frame.colors.amber);
    }
  }
  if (!scene_) return;
  const double age = scene_->age;
  const double shown = 1 - Progress(age, Length() - 0.5, 0.5);
  const Rect figure = stage.FigureOf(scene_->boss);
  const double lit = shown * EaseOut(Progress(age, 0, entering() ? kRevealSeconds : 0.3));
  canvas.Fill(frame.ui.Bounds(), frame.colors.ink.Alpha(0.6 * (entering() ? shown : lit)));
  if (figure.Empty()) return;
  const Color light = scene_->kind == Kind::kDeath ? frame.colors.amber : frame.colors.ember;
  canvas.Glow(figure.Center(), figure.h * 1.2, light.Alpha(0.7 * lit));
  DrawBeams(canvas, figure.Center(), figure.h * 1.5, frame.ui.reduced_motion() ? 0 : age * 12,
            light.Alpha(0.22 * lit));
}

void BossScenes::DrawWords(const FightFrame& frame) const {
  if (!scene_) return;
  Canvas& canvas = frame.canvas;
  const double delay =
      entering() ? kRevealSeconds : (scene_->kind == Kind::kDeath ? kBossBurstSeconds - 0.6 : 0);
  const double shown =
      Progress(scene_->age, delay, 0.2) * (1 - Progress(scene_->age, Length() - 0.3, 0.3));
  const Rect all = frame.ui.Bounds();
  const double size = entering() ? 62 : 42;
  const TextStyle line{
      .size = entering() ? 20.0 : 17.0, .align = Align::kCenter, .wrap = true, .may_cut = true};
  const double below =
      scene_->line.empty() ? 0 : std::min(90.0, canvas.Measure(scene_->line, line, 1000).y + 10);
  const Rect band = Rect::Around({all.w / 2, all.h - 118}, {all.w, (size * 1.35) + below + 20});
  const Canvas::Scope above = canvas.Layer();
  const Canvas::Scope faded = canvas.Fade(shown);
  canvas.Fill(band, frame.colors.ink.Alpha(0.92));
  for (const double edge : {band.y, band.Bottom()}) Divider(canvas, {0, edge, band.w, 0});
  Rect words = Rect::Around(band.Center(), {1000, band.h - 20});
  canvas.Text(
      scene_->title, words.CutTop(size * 1.35),
      {.size = size,
       .font = Font::kTitle,
       .color = scene_->kind == Kind::kPhase ? frame.colors.ember.Lighter(0.3) : frame.colors.focus,
       .align = Align::kCenter,
       .min_size = 22,
       .may_cut = true});
  if (below > 0) canvas.Text(scene_->line, words, line);
}

}  // namespace tickclash::ui::combat
