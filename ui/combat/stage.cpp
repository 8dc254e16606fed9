#include "ui/combat/stage.hpp"

#include <algorithm>

#include "combat/queries.hpp"
#include "ui/kit/motion.hpp"

namespace tickclash::ui::combat {
namespace {

// For a canvas of the least height; rooms are painted to these lines.
constexpr double kNearFeet = 458;
constexpr double kFarFeet = 388;
constexpr double kFigureHeight = 196;
constexpr double kIntentRoom = 36;
constexpr double kFallSeconds = kBossFallSeconds - kBossBurstSeconds;
constexpr double kGestureSeconds = 0.45;

/// 0 at melee reach, nearing 1 far away; a little below 0 beside the player.
double DepthOf(const Rules& rules, const Actor& actor) {
  const double beyond = (actor.distance - rules.reach.melee).hundredths / 100.0;
  return beyond < 0 ? std::max(-0.1, beyond * 0.05) : std::min(1.0, 1.35 * beyond / (beyond + 5));
}

struct Pose {
  Vec2 offset;
  Vec2 scale{1, 1};
  double angle = 0;
  double flash = 0;
};

/// Shoots out to 1 by `peak`, then eases back.
double Snap(double t, double peak) {
  return t < peak ? EaseOut(t / peak) : 1 - EaseInOut((t - peak) / (1 - peak));
}

Pose GesturePose(Gesture gesture, double t, Vec2 lunge) {
  switch (gesture) {
    case Gesture::kLunge: {
      const double out = Snap(t, 0.35);
      const double nearer = 1 + (out * (lunge.x == 0 ? 0.26 : 0.05));
      return {lunge * out, {nearer, nearer}, out * (lunge.x < 0 ? -8 : 6)};
    }
    case Gesture::kCast: {
      const double out = Snap(t, 0.35);
      return {{0, -14 * out}, {1 - (0.03 * out), 1 + (0.06 * out)}, 0, 0.25 * out};
    }
    case Gesture::kFlinch: {
      const double out = Snap(t, 0.12);
      return {{12 * out, -6 * out}, {1 + (0.04 * out), 1 - (0.07 * out)}, 6 * out, EaseIn(1 - t)};
    }
    case Gesture::kDodge: return {{-34 * Snap(t, 0.25), 0}, {1, 1}, -7 * Snap(t, 0.25)};
    case Gesture::kRepelled: {
      // It starts at the height of its lunge, where the Clash catches it.
      const double near = 1 - EaseOut(std::min(1.0, t * 3));
      const double back = ThereAndBack(t);
      const double size = 1 + (0.2 * near) - (0.1 * back);
      return {{0, (26 * near) - (22 * back)}, {size, size}, (5 * near) - (13 * back), 0.55 * near};
    }
    case Gesture::kNone: break;
  }
  return {};
}

}  // namespace

bool HasLeft(const FightState& fight, ActorId actor) {
  return std::ranges::count(LivingActors(fight), actor, &Actor::id) == 0;
}

void Stage::Cast(const FightFrame& frame) {
  for (Puppet& puppet : puppets_) {
    const Actor* actor = frame.fight.Find(puppet.actor.id);
    const bool boss = frame.content.actors[puppet.actor.def].rank == Rank::kBoss;
    puppet.dead = boss ? HasLeft(frame.fight, puppet.actor.id) : actor == nullptr;
    puppet.fled = puppet.dead && HealthOnFleeing(frame.fight, puppet.actor.id) > 0;
    if (actor != nullptr) puppet.actor = *actor;
    if (!puppet.dead) puppet.dead_for = 0;
    puppet.throes = boss && puppet.dead && !puppet.fled ? kBossBurstSeconds : 0;
  }
  std::erase_if(puppets_, [](const Puppet& puppet) {
    return puppet.dead_for >= puppet.throes + kFallSeconds;
  });
  for (const Actor* actor : LivingActors(frame.fight)) {
    if (actor->IsPlayer() || Find(actor->id) != nullptr || frame.fight.Find(actor->id) == nullptr)
      continue;
    puppets_.push_back(
        {.actor = *actor, .trailing_hp = 1.0 * actor->hp, .age = opened_ ? 0.0 : 1.0});
  }
  opened_ = true;
  std::stable_partition(puppets_.begin(), puppets_.end(), [&](const Puppet& puppet) {
    return AreAllies(puppet.actor, frame.fight.player());
  });
}

void Stage::Arrange(const FightFrame& frame, Rect room) {
  Cast(frame);
  const double stretch = frame.ui.Bounds().h / kMinCanvas.y;
  const double usual =
      std::min(kFigureHeight * stretch, 0.94 * ((kNearFeet * stretch) - room.y - kIntentRoom));
  const auto feet_y = [&](const Puppet& puppet) {
    return Lerp(kNearFeet, kFarFeet, DepthOf(frame.content.rules, puppet.actor)) * stretch;
  };
  double friends = 0;
  double total = 0;
  for (Puppet& puppet : puppets_) {
    const double size = frame.content.actors[puppet.actor.def].size.hundredths / 100.0;
    const double wanted = usual * size * Lerp(1.0, 0.6, DepthOf(frame.content.rules, puppet.actor));
    // A giant may reach up behind its own intent.
    const double headroom = feet_y(puppet) - room.y - (size > 1.4 ? -12 : kIntentRoom);
    puppet.settled_height = std::max(40.0, std::min(wanted, headroom));
    puppet.ceiling = room.y;
    puppet.floor = room.Bottom();
    puppet.column = std::max(204.0, puppet.settled_height * 1.05);
    total += puppet.column;
    if (AreAllies(puppet.actor, frame.fight.player())) friends += puppet.column;
  }
  const bool crowded = total > room.w;
  // The player's side keeps to the left edge; the rest stand as near to the middle as they can.
  const double gap = std::max(0.0, ((room.w - (total - friends)) / 2) - friends);
  double left = room.x;
  bool past_friends = false;
  for (Puppet& puppet : puppets_) {
    if (crowded) puppet.column = room.w / static_cast<double>(puppets_.size());
    puppet.settled_height = std::round(std::min(puppet.settled_height, puppet.column * 1.3));
    if (!crowded && !past_friends && !AreAllies(puppet.actor, frame.fight.player())) {
      left += gap;
      past_friends = true;
    }
    Animate(frame, puppet, {left + (puppet.column / 2), feet_y(puppet)});
    left += puppet.column;
  }
}

void Stage::Animate(const FightFrame& frame, Puppet& puppet, Vec2 place) {
  const Actor& actor = puppet.actor;
  const bool jumps = puppet.height == 0 || frame.ui.reduced_motion();
  const bool arrived =
      Length(place - puppet.feet) + std::abs(puppet.settled_height - puppet.height) < 0.5;
  puppet.feet = jumps || arrived ? place : Approach(puppet.feet, place, 9, frame.dt);
  puppet.height = jumps || arrived ? puppet.settled_height
                                   : Approach(puppet.height, puppet.settled_height, 9, frame.dt);
  const bool drained = puppet.trailing_hp - actor.hp < 0.004 * actor.max_hp;
  puppet.trailing_hp =
      drained ? actor.hp : Approach(puppet.trailing_hp, 1.0 * actor.hp, 5, frame.dt);
  const double windup = actor.IsAttacking() ? Progress(frame.clock, actor.due - 5, 5) : 0;
  const bool wound = std::abs(windup - puppet.windup) < 0.01;
  puppet.windup = wound ? windup : Approach(puppet.windup, windup, 18, frame.dt);
  puppet.age += frame.dt;
  puppet.gesture_age += frame.dt;
  if (puppet.gesture_age >= kGestureSeconds) puppet.gesture = Gesture::kNone;
  if (puppet.dead) puppet.dead_for += frame.dt;
  if (!arrived || !drained || !wound || puppet.dead || puppet.age < 1 ||
      puppet.gesture != Gesture::kNone) {
    frame.ui.KeepAnimating();
  }
}

void Stage::DrawFigures(const FightFrame& frame, double shadow) const {
  std::vector<const Puppet*> far_to_near;
  far_to_near.reserve(puppets_.size());
  for (const Puppet& puppet : puppets_) far_to_near.push_back(&puppet);
  const auto nearness = [](const Puppet* puppet) {
    return puppet->feet.y + (puppet->gesture == Gesture::kLunge ? 100 : 0);
  };
  std::stable_sort(far_to_near.begin(), far_to_near.end(),
                   [&](const Puppet* a, const Puppet* b) { return nearness(a) < nearness(b); });
  for (const Puppet* puppet : far_to_near) DrawFigure(frame, *puppet, shadow);
}

void Stage::DrawFigure(const FightFrame& frame, const Puppet& puppet, double shadow) {
  const Actor& actor = puppet.actor;
  const double gone = Progress(puppet.dead_for - puppet.throes, 0.1, kFallSeconds - 0.1);
  const double fallen = puppet.fled ? 0 : gone;
  const double risen = EaseOut(Progress(puppet.age, 0, 0.4));
  Pose pose =
      GesturePose(puppet.gesture, Progress(puppet.gesture_age, 0, kGestureSeconds), puppet.lunge);
  if (puppet.throes > 0) {
    pose.flash = EaseIn(Progress(puppet.dead_for, 0, puppet.throes));
    pose.offset.x += (3 + (7 * pose.flash)) * Wave(puppet.dead_for, 0.09) * (1 - gone);
  }
  if (frame.ui.reduced_motion()) {
    pose = {.flash = pose.flash * 0.4};
  } else {
    const double time = actor.IsProp() ? 0 : frame.ui.Ambient() + (actor.id.entry() * 0.83);
    const double breath = 0.013 * Wave(time, 2.8);
    pose.scale.x *= 1 - (breath / 2) + (0.04 * puppet.windup);
    pose.scale.y *=
        (1 + breath - (0.06 * puppet.windup)) * Lerp(0.3, 1.0, risen) * (1 - (0.3 * fallen));
    pose.angle += (-7 * puppet.windup) + (75 * EaseIn(fallen));
    if (puppet.fled) pose.offset = pose.offset + (Vec2{220, -30} * EaseIn(gone));
    if (actor.IsStaggered()) pose.angle += 7 + (4 * Wave(time, 1.7));
  }
  const double alpha = risen * (1 - EaseIn(gone));
  const double height = puppet.height;
  const Vec2 feet = puppet.feet + pose.offset;
  frame.canvas.Blob(Rect::Around({feet.x, puppet.feet.y - 6}, {height * 0.95, height * 0.2}),
                    kBlack.Alpha(0.65 * alpha));
  const Vec2 chest{feet.x, feet.y - (height / 2)};
  if (frame.IsLit(actor.id)) frame.canvas.Glow(chest, height * 0.75, frame.colors.amber.Alpha(0.5));
  if (puppet.windup > 0)
    frame.canvas.Glow(chest, height * 0.65, frame.colors.ember.Alpha(0.45 * puppet.windup));

  const bool barred = frame.chooser.aiming() &&
                      CheckAimedAt(frame.fight, *frame.chooser.held(), actor.id) != Refusal::kNone;
  const double haze = barred ? 0.75 : 0.35 * std::max(0.0, DepthOf(frame.content.rules, actor));
  const double size = puppet.settled_height;
  const bool mirrored = AreAllies(actor, frame.fight.player());
  frame.canvas.Picture(
      frame.content.actors[actor.def].art, {feet.x - (size / 2), feet.y - size, size, size},
      {.alpha = alpha,
       .tint = kWhite.Toward(frame.colors.slate, std::max(haze, fallen)),
       .flash = shadow > 0 ? frame.colors.ink.Alpha(shadow) : kWhite.Alpha(0.85 * pose.flash),
       .angle = pose.angle,
       .scale = Vec2{mirrored ? -pose.scale.x : pose.scale.x, pose.scale.y} * (height / size),
       .pivot = {0.5, 1},
       .fallback = actor.IsProp() ? "art/fallback/prop.svg" : "art/fallback/figure.svg"});
  if (!actor.IsStaggered() || puppet.dead) return;
  for (int star = 0; star < 3; ++star) {
    const Vec2 orbit = OnDial((frame.ui.Ambient() * 140) + (star * 120), height * 0.2);
    const Vec2 place{feet.x + (height * 0.1) + orbit.x, feet.y - (height * 0.88) + (orbit.y * 0.3)};
    frame.canvas.Glow(place, 14, frame.colors.amber.Alpha(0.7));
    frame.canvas.Diamond(place, 5, frame.colors.amber);
  }
}

void Stage::Perform(ActorId actor, Gesture gesture, ActorId toward) {
  for (Puppet& puppet : puppets_) {
    if (puppet.actor.id != actor) continue;
    const Puppet* other = toward == actor ? nullptr : Find(toward);
    puppet.gesture = gesture;
    puppet.gesture_age = 0;
    puppet.lunge = other != nullptr ? (other->feet - puppet.feet) * 0.45 : Vec2{0, 44};
  }
}

Rect Stage::FigureOf(ActorId actor) const {
  const Puppet* puppet = Find(actor);
  return puppet != nullptr ? puppet->Figure() : Rect{};
}

std::vector<ActorId> Stage::LeftToRight() const {
  std::vector<ActorId> order{kPlayerId};
  for (const Puppet& puppet : puppets_) {
    if (!puppet.dead) order.push_back(puppet.actor.id);
  }
  return order;
}

const Stage::Puppet* Stage::Find(ActorId actor) const {
  for (const Puppet& puppet : puppets_) {
    if (puppet.actor.id == actor) return &puppet;
  }
  return nullptr;
}

}  // namespace tickclash::ui::combat
