#include "ui/combat/playback.hpp"

#include <algorithm>

namespace tickclash::ui::combat {
namespace {

/// However many triggers feed each other, one tick's events are shown within this many seconds.
constexpr double kLongestTick = 3;
/// Each waiting event holds a copy of the fight. Any beyond these take effect unseen.
constexpr std::size_t kMostWaiting = 400;

/// Seconds before the next event may follow.
double TimeToSee(const Event& event) {
  switch (event.kind) {
    case EventKind::kClash: return 0.62;
    case EventKind::kDied: return 0.36;
    case EventKind::kStaggered:
    case EventKind::kDazed:
    case EventKind::kInterrupted:
    case EventKind::kCancelled:
    case EventKind::kFled:
    case EventKind::kCardPlayed:
    case EventKind::kMoraleFailed:
    case EventKind::kClashTooWeak: return 0.3;
    case EventKind::kActionResolving: return event.actor == kPlayerId ? 0.06 : 0.16;
    case EventKind::kHit:
    case EventKind::kMissed:
    case EventKind::kShieldSpent:
    case EventKind::kPoiseLost:
    case EventKind::kLaterRun:
    case EventKind::kFrozen:
    case EventKind::kRedirected:
    case EventKind::kItemSpent:
    case EventKind::kWalked:
    case EventKind::kEntered: return 0.2;
    case EventKind::kHealthLost:
    case EventKind::kWindUp:
    case EventKind::kPulsed:
    case EventKind::kLaterSet:
    case EventKind::kBlockBroken:
    case EventKind::kMaxHpChanged:
    case EventKind::kRunEffect:
    case EventKind::kHealed:
    case EventKind::kBlockGained:
    case EventKind::kResisted:
    case EventKind::kFizzled:
    case EventKind::kRescheduled:
    case EventKind::kReshuffled:
    case EventKind::kStatusChanged: return 0.12;
    case EventKind::kCardMoved:
    case EventKind::kCardDrawn:
    case EventKind::kCardCreated: return 0.06;
    case EventKind::kCardDiscarded:
    case EventKind::kCardExhausted: return 0.03;
    default: return 0;
  }
}

}  // namespace

Refusal Playback::Begin(Command command) {
  backlog_ = 0;
  const Refusal refusal = fight_.Begin(command, this);
  if (caught_up()) ShowFight();
  return refusal;
}

void Playback::Advance(double seconds, bool clock_held, Beat beat, const Listener& listener) {
  const double usual = std::max(1, shown_.rules().tick_ms) / 1000.0;
  while (true) {
    const double held = std::min(hold_, seconds);
    hold_ -= held;
    seconds -= held;
    if (hold_ > 0) return;
    if (!caught_up()) {
      ShowNext(listener);
      continue;
    }
    if (!Busy(clock_held)) return;
    if (phase_ == 0) tick_seconds_ = beat.Fit(usual, seconds);
    const double needed = (1 - phase_) * tick_seconds_;
    if (seconds < needed) {
      phase_ += seconds / tick_seconds_;
      return;
    }
    seconds -= needed;
    phase_ = 0;
    backlog_ = 0;
    tick_allowed_ = false;
    fight_.Tick(this);
    if (caught_up()) ShowFight();
  }
}

void Playback::Finish(EventSink& log) {
  for (const Waiting& next : waiting_) log.OnEvent(next.event, next.after);
  fight_.RunToPause(&log);
  waiting_.clear();
  hold_ = 0;
  phase_ = 0;
  tick_allowed_ = false;
  ShowFight();
}

bool Playback::Busy(bool clock_held) const {
  // A tick that has begun is finished, so that a held clock always stands on a whole tick.
  return !caught_up() || hold_ > 0 || (Ticking() && (!clock_held || tick_allowed_ || phase_ > 0));
}

void Playback::OnEvent(const Event& event, const FightState& fight) {
  if (waiting_.size() >= kMostWaiting) return;
  waiting_.push_back({event, fight});
  backlog_ += TimeToSee(event);
}

void Playback::ShowNext(const Listener& listener) {
  const Event event = waiting_.front().event;
  shown_ = waiting_.front().after;
  waiting_.pop_front();
  ++version_;
  hold_ = TimeToSee(event) * kLongestTick / std::max(backlog_, kLongestTick);
  listener(event, shown_);
  if (caught_up()) ShowFight();
}

void Playback::ShowFight() {
  shown_ = fight_.state();
  ++version_;
}

}  // namespace tickclash::ui::combat
