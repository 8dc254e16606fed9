#include "ui/combat/hand_view.hpp"

#include <fmt/format.h>

#include "combat/legality.hpp"
#include "text/sentence.hpp"
#include "ui/cards/card_text.hpp"
#include "ui/combat/tag.hpp"
#include "ui/combat/tips.hpp"
#include "ui/combat/wording.hpp"
#include "ui/kit/decor.hpp"
#include "ui/kit/motion.hpp"
#include "ui/kit/prompts.hpp"

namespace tickclash::ui::combat {
namespace {

/// Cards are drawn at their lifted size and scaled down, so that the one being read is crisp.
constexpr Vec2 kLiftedCard{180, 252};

/// A card's tooltips wait until the pointer lingers.
constexpr double kDwellSeconds = 0.7;
constexpr double kRibbonRoom = 21;
constexpr double kPileScale = 0.16;
constexpr double kFlightSeconds = 0.34;

double RestingScale(std::size_t cards) { return cards > 6 ? 0.7 : 0.8; }

/// The card that stands out: the one that would be picked, the selected one, or the one pointed at.
bool IsLifted(const FightFrame& frame, int card) {
  if (frame.chooser.picking() && frame.chooser.held()->chosen == card) return true;
  return frame.chooser.Holds(card) || (frame.pointed.card == card && !frame.chooser.picking());
}

bool IsOpen(const FightFrame& frame, int card) {
  if (!frame.paused) return !frame.running && frame.fight.player().activity == Activity::kIdle;
  if (frame.asking) return true;
  if (frame.chooser.picking()) {
    return frame.chooser.Holds(card) || frame.chooser.MayPick(frame.fight, card);
  }
  return frame.outlook.prospects()[card].refusal == Refusal::kNone;
}

/// Whom a card's numbers are against, and at what cost.
Command CommandFor(const FightFrame& frame, int card) {
  if (frame.chooser.Holds(card)) return *frame.chooser.held();
  return frame.outlook.prospects()[card].command;
}

/// The card with its live numbers, and its chances to hit and crit where a roll decides.
CardFace LiveFace(const FightFrame& frame, Card card, const ActionPreview& preview) {
  CardFace face = MakeCardFace(frame.fight, card, frame.colors, preview);
  for (const EffectPreview& hit : preview.effects) {
    if (hit.live.effect->verb != Verb::kDamage) continue;
    std::string chances = hit.hit_chance < kOne ? ToPercent(hit.hit_chance) + " hit" : "";
    if (hit.crit_chance > Decimal{}) {
      chances += fmt::format("{}{} crit", chances.empty() ? "" : ", ", ToPercent(hit.crit_chance));
    }
    if (!chances.empty()) face.text.push_back({"\n" + chances, frame.colors.muted});
    break;
  }
  return face;
}

/// The few words above a card: its place in the plan, that it would Clash, why it is barred, or
/// that it is the oldest.
void DrawRibbon(const FightFrame& frame, int card, Vec2 anchor, double width) {
  const CardProspect& prospect = frame.outlook.prospects()[card];
  const Palette& colors = frame.colors;
  TagStyle style{.size = 13, .edge = colors.ink, .fill = colors.clash, .max_width = width};
  const Canvas::Scope above = frame.canvas.Layer();
  RichText text;
  if (frame.chooser.picking()) {
    if (frame.chooser.held()->chosen == card) text = {{"Pick", colors.ink}};
  } else if (const int number = frame.chooser.PlanNumber(card); number > 0) {
    text = {{fmt::format("Plan {}", number), colors.ink}};
    style.fill = colors.ice;
  } else if (prospect.clashes && !(frame.chooser.Holds(card) && frame.chooser.costing())) {
    const bool later = !frame.chooser.held() && !frame.chooser.plan().empty();
    const std::string word = later ? "Next" : "Clash";
    text = {{prospect.doubtful ? word + "?" : word, colors.ink, true, IconPath("clash")}};
  } else if (prospect.refusal != Refusal::kNone && !frame.asking && IsLifted(frame, card)) {
    text = {{text::Capitalized(Explain(prospect.refusal)), colors.bad}};
    style = {.size = 14, .edge = colors.bad};
  } else if (frame.outlook.MindsAsOldest(card)) {
    text = {{"Oldest", colors.ink}};
    style.fill = colors.bone;
  }
  const bool keyed =
      frame.ui.device() == Device::kKeyboard && !frame.ui.LabelOf(ChoiceControl(card)).empty();
  if (text.empty())
    return DrawHotkey(frame.ui, keyed ? ChoiceControl(card) : Control::kNone, anchor);
  // Where both do not fit side by side, the words go above the key.
  const double words = TagSize(frame.canvas, text, style).x;
  const bool beside = words + 26 <= width;
  if (keyed) {
    DrawHotkey(frame.ui, ChoiceControl(card), anchor - Vec2{beside ? (words / 2) + 2 : 0, 0});
    anchor = anchor + (beside ? Vec2{13, 0} : Vec2{0, -24});
  }
  frame.ui.KeepClear(DrawTag(frame.canvas, text, anchor, style));
}

}  // namespace

void HandView::OnEvent(const Event& event, const FightFrame& frame, Vec2 marker) {
  const bool begun = event.kind == EventKind::kActionBegun;
  const bool moved = event.kind == EventKind::kCardMoved;
  const Zone went = moved ? ZoneOf(static_cast<Pile>(event.detail)) : Zone::kDiscard;
  const bool rises = event.kind == EventKind::kCardExhausted ||
                     event.kind == EventKind::kCardPlayed || (begun && event.amount == 0);
  if (!begun && !moved && !rises && event.kind != EventKind::kCardDiscarded) return;
  const auto sprite = std::ranges::find(sprites_, event.card.serial,
                                        [](const Sprite& its) { return its.card.serial; });
  if (sprite == sprites_.end() || went == Zone::kHand) return;
  Flight flight{std::move(sprite->face),
                sprite->pose,
                {went == Zone::kDraw ? places_.draw : places_.discard, 40, kPileScale}};
  if (!begun) flight.strip = sprite->strip;
  sprites_.erase(sprite);
  if (begun) flight.to = {marker, 0, kPileScale};
  if (rises) flight.to = {flight.from.center - Vec2{0, 150}, 0, flight.from.scale};
  if (!frame.ui.reduced_motion()) flights_.push_back(std::move(flight));
}

void HandView::Match(const FightFrame& frame) {
  const Hand& hand = frame.fight.hand;
  const bool opening = sprites_.empty() && frame.version == 0;
  std::vector<Sprite> before = std::exchange(sprites_, std::vector<Sprite>(hand.size()));
  const double strip =
      StripFor(kCardSize.x * Pitch() / (kLiftedCard.x * RestingScale(sprites_.size())));
  for (int card = 0; card < hand.size(); ++card) {
    Sprite& sprite = sprites_[card];
    const auto known = std::ranges::find(before, hand[card].serial,
                                         [](const Sprite& its) { return its.card.serial; });
    if (known != before.end()) {
      sprite = std::move(*known);
    } else {
      sprite.pose = opening && !dealt_ ? RestingPose(card) : Pose{places_.draw, -50, kPileScale};
      sprite.wait = opening && dealt_ ? 0.15 + (0.07 * card) : 0;
    }
    sprite.strip = card + 1 < hand.size() && !IsLifted(frame, card) ? strip : 0;
    // While time runs a card keeps the target that it had.
    const Command command = frame.paused ? CommandFor(frame, card) : sprite.command;
    if (sprite.version == frame.version && sprite.command == command) continue;
    sprite.card = hand[card];
    sprite.version = frame.version;
    sprite.command = command;
    sprite.preview = PreviewCard(frame.fight, sprite.card, command.target, command.ticks);
    if (frame.paused) AdvanceToLanding(frame.fight, command, sprite.preview);
    sprite.face = LiveFace(frame, sprite.card, sprite.preview);
  }
}

double HandView::Pitch() const {
  const double width = kLiftedCard.x * RestingScale(sprites_.size());
  const double gaps = std::max(1.0, static_cast<double>(sprites_.size()) - 1);
  return std::min(width + 12, (places_.fan.w - width) / gaps);
}

HandView::Pose HandView::RestingPose(int card) const {
  const auto count = static_cast<double>(sprites_.size());
  const Vec2 size = kLiftedCard * RestingScale(sprites_.size());
  const double along = (card - ((count - 1) / 2)) * Pitch();
  // A wide fan curves less, or its outer cards' words would sink out of the window.
  const double bend = along / std::max(330.0, (count - 1) / 2 * Pitch());
  return {{places_.fan.Center().x + along,
           places_.fan.Bottom() - (size.y / 2) + 5 + (11 * bend * bend)},
          5 * bend,
          RestingScale(sprites_.size())};
}

HandView::Pose HandView::WantedPose(const FightFrame& frame, int card) const {
  Pose pose = RestingPose(card);
  if (dragging_ && frame.chooser.Holds(card) && !frame.chooser.aiming()) {
    return {frame.ui.input().pointer, 0, pose.scale};
  }
  if (IsLifted(frame, card)) {
    // A selected card sinks a little, out of the way of what it is aimed at.
    double scale = frame.chooser.Holds(card) && frame.pointed.card != card ? 0.88 : 1;
    double bottom = places_.fan.Bottom() - 2;
    for (const Rect bar : places_.bars) {
      const double room = places_.fan.Bottom() + 4 - bar.Bottom() - kRibbonRoom;
      const bool over = std::abs(bar.Center().x - pose.center.x) < (bar.w + kLiftedCard.x) / 2;
      if (!over || room - 6 >= kLiftedCard.y * scale) continue;
      scale = std::min(scale, std::max(room / kLiftedCard.y, pose.scale));
      bottom = places_.fan.Bottom() + 4;
    }
    return {{std::round(pose.center.x), bottom - (kLiftedCard.y * scale / 2)}, 0, scale};
  }
  if (frame.chooser.PlanNumber(card) > 0) pose.center.y -= 12;
  if (frame.running) pose.center.y += 34;
  if (frame.fight.outcome != Outcome::kOngoing) pose.center.y += 240;
  return pose;
}

void HandView::Glide(const FightFrame& frame, int card) {
  Sprite& sprite = sprites_[card];
  const Pose wanted = WantedPose(frame, card);
  const bool waited = sprite.wait > 0;
  sprite.wait -= frame.dt;
  if (waited && sprite.wait <= 0) frame.ui.Play(Sound::kCardDraw);
  const double off = Length(wanted.center - sprite.pose.center) +
                     (100 * std::abs(wanted.scale - sprite.pose.scale));
  if (sprite.wait > 0 || off > 0) frame.ui.KeepAnimating();
  if (sprite.wait > 0) return;
  const double rate = IsLifted(frame, card) ? 24 : 13;
  sprite.pose = off < 0.6 || frame.ui.reduced_motion()
                    ? wanted
                    : Pose{Approach(sprite.pose.center, wanted.center, rate, frame.dt),
                           Approach(sprite.pose.angle, wanted.angle, rate, frame.dt),
                           Approach(sprite.pose.scale, wanted.scale, rate, frame.dt)};
}

// Each card answers to a column of its own, whatever is drawn there, so that a lifted card never
// hides its neighbours from the pointer.
void HandView::Listen(const FightFrame& frame, int card) {
  const Sprite& sprite = sprites_[card];
  const Vec2 size = kLiftedCard * RestingScale(sprites_.size());
  Rect column = Rect::Around(RestingPose(card).center, size);
  if (card + 1 < static_cast<int>(sprites_.size())) {
    column.w = RestingPose(card + 1).center.x - RestingPose(card).center.x;
  }
  if (frame.pointed.card == card) column = column.Inset(0, size.y - kLiftedCard.y);
  column = column.Intersect(frame.ui.Bounds());
  const Response response = frame.ui.Interact(
      sprite.face.name, column,
      {.preferred = card == 0 && frame.choosing, .silent = true, .prompted = false});
  frame.landmarks.emplace("card." + frame.content.cards[sprite.card.def].id,
                          Rect::Around(sprite.pose.center, kLiftedCard * sprite.pose.scale)
                              .Intersect(frame.ui.Bounds()));
  if (response.hot || response.clicked)
    frame.pointing = {.card = card, .clicked = response.clicked};
  if (response.held) grabbed_ = card;
  ExplainCard(frame, card, response);
}

// The focus has to rest on some card, so by keyboard or gamepad that explains only on request.
void HandView::ExplainCard(const FightFrame& frame, int card, const Response& response) const {
  const bool held = frame.chooser.Holds(card);
  if (frame.chooser.picking() || (!held && !frame.Explains(response))) return;
  const Sprite& sprite = sprites_[card];
  std::vector<Tip> tips = DamageTips(frame, sprite.preview, false);
  const auto factors = std::ssize(tips);
  tips.insert(tips.end(), sprite.face.tips.begin(), sprite.face.tips.end());
  if (frame.ui.Pressed(Control::kExplain)) return frame.ui.OfferTips(tips);
  if (held) tips.erase(tips.begin() + factors, tips.end());
  if (!held && (frame.ui.keyboard_mode() || dwelt_for_ < kDwellSeconds)) return;
  const Pose lifted = WantedPose(frame, card);
  frame.ui.Tooltip(Rect::Around(lifted.center, kLiftedCard * lifted.scale), std::move(tips));
}

std::vector<Tip> HandView::Terms() const {
  std::vector<Tip> terms;
  for (const Sprite& sprite : sprites_)
    terms.insert(terms.end(), sprite.face.tips.begin(), sprite.face.tips.end());
  return terms;
}

void HandView::Paint(const FightFrame& frame, int card) const {
  const Sprite& sprite = sprites_[card];
  if (sprite.wait > 0) return;
  const Pose& pose = sprite.pose;
  Color halo;
  if (frame.paused && frame.outlook.prospects()[card].clashes) halo = frame.colors.clash;
  if (frame.chooser.Holds(card) || frame.chooser.PlanNumber(card) > 0) halo = frame.colors.ice;
  DrawCard(frame.canvas, sprite.face, Rect::Around(pose.center, kLiftedCard),
           {.angle = pose.angle,
            .scale = pose.scale,
            .halo = halo,
            .dimmed = !IsOpen(frame, card),
            .strip = sprite.strip});
  if (IsLifted(frame, card))
    frame.ui.KeepClear(Rect::Around(pose.center, kLiftedCard * pose.scale).Inset(-8));
  if (!frame.paused) return;
  const double pitch = Pitch();
  const double width = kLiftedCard.x * pose.scale;
  const bool covered =
      !IsLifted(frame, card) && pitch < width && card + 1 < static_cast<int>(sprites_.size());
  const Vec2 top = pose.center + OnDial(pose.angle, (kLiftedCard.y * pose.scale / 2) + 9) +
                   OnDial(pose.angle + 90, covered ? (pitch - width) / 2 : 0);
  DrawRibbon(frame, card, top, covered ? std::max(pitch, 70.0) : width);
}

void HandView::Fly(const FightFrame& frame) {
  std::erase_if(flights_, [](const Flight& flight) { return flight.age >= kFlightSeconds; });
  for (Flight& flight : flights_) {
    flight.age += frame.dt;
    const double t = Progress(flight.age, 0, kFlightSeconds);
    const Vec2 crest{Lerp(flight.from.center.x, flight.to.center.x, 0.2),
                     Lerp(flight.from.center.y, flight.to.center.y, 0.5) - 70};
    const Vec2 center = Bezier(flight.from.center, crest, flight.to.center, EaseInOut(t));
    DrawCard(frame.canvas, flight.face, Rect::Around(center, kLiftedCard),
             {.angle = Lerp(flight.from.angle, flight.to.angle, t),
              .scale = Lerp(flight.from.scale, flight.to.scale, EaseInOut(t)),
              .alpha = 1 - EaseIn(t),
              .strip = flight.strip});
    frame.ui.KeepAnimating();
  }
}

void HandView::Draw(const FightFrame& frame, const Places& places, bool dragging) {
  places_ = places;
  dragging_ = dragging;
  grabbed_ = kNoCard;
  Match(frame);
  const int count = static_cast<int>(sprites_.size());
  const bool ongoing = frame.fight.outcome == Outcome::kOngoing;
  frame.landmarks["hand"] = places.fan;
  const bool stayed = std::exchange(dwelt_on_, frame.pointed.card) == frame.pointed.card;
  dwelt_for_ = stayed && !frame.hushed ? dwelt_for_ + frame.ui.dt() : 0;
  if (dwelt_on_ != kNoCard && !frame.hushed && dwelt_for_ < kDwellSeconds) frame.ui.KeepAnimating();
  for (int card = 0; card < count; ++card) {
    Glide(frame, card);
    if (ongoing) Listen(frame, card);
  }
  // The fan hangs over the window's edge on purpose.
  const Canvas::Scope window = frame.canvas.Clip(frame.ui.Bounds(), true);
  for (const bool lifted : {false, true}) {
    for (int card = 0; card < count; ++card) {
      if (IsLifted(frame, card) == lifted) Paint(frame, card);
    }
  }
  Fly(frame);
}

Vec2 HandView::TopOf(int card) const {
  if (card >= std::ssize(sprites_)) return places_.fan.Center();
  const Pose& pose = sprites_[card].pose;
  return pose.center - Vec2{0, kLiftedCard.y * pose.scale / 2};
}

}  // namespace tickclash::ui::combat
