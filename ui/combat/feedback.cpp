#include "ui/combat/feedback.hpp"

#include <fmt/format.h>

#include "combat/queries.hpp"
#include "text/sentence.hpp"
#include "ui/app/app.hpp"
#include "ui/combat/wording.hpp"

namespace tickclash::ui::combat {
namespace {

/// One event, and the place on the screen of the actor that it happened to.
class Reaction {
 public:
  Reaction(const Event& event, const FightFrame& frame, Stage& stage, Effects& effects, Rect player)
      : event_(event), frame_(frame), colors_(frame.colors), stage_(stage), effects_(effects) {
    const Rect figure = stage.FigureOf(event.actor);
    height_ = figure.Empty() ? 140 : figure.h;
    chest_ = figure.Empty() ? Vec2{player.Center().x, player.y - 28} : figure.Center();
    // A summon has no figure yet, and is announced where its summoner stands.
    if (event.kind == EventKind::kEntered && !stage.FigureOf(event.other).Empty()) {
      chest_ = stage.FigureOf(event.other).Center();
    }
  }

  void Show() {
    switch (event_.kind) {
      case EventKind::kActionResolving: return Act();
      case EventKind::kClash: return Clash();
      case EventKind::kClashTooWeak: return Say("Too weak to Clash", colors_.bad, Sound::kBlocked);
      case EventKind::kPoiseLost: return effects_.Shatter(stage_.PoiseOf(event_.actor));
      case EventKind::kStaggered: return Reel("STAGGERED");
      case EventKind::kDazed: return Reel("DAZED");
      case EventKind::kRecovered: return Say("Recovers", colors_.silver, Sound::kBuff);
      case EventKind::kMoraleFailed:
        return Say("Shaken", colors_.keyword, Sound::kDebuff, IconPath("morale"));
      case EventKind::kMissed:
        stage_.Perform(event_.actor, Gesture::kDodge);
        effects_.Float({{"MISS", colors_.silver}}, chest_, 32);
        return frame_.ui.Play(Sound::kMiss);
      case EventKind::kShieldSpent:
        effects_.Sparks(chest_, colors_.silver, 12, 420);
        return Say("−1", colors_.silver, Sound::kBlocked, IconPath("shield"));
      case EventKind::kHit: return Hit();
      case EventKind::kHealthLost: return Wound(colors_.violet.Lighter(0.5));
      case EventKind::kHealed: return Gain("heart", colors_.good, Sound::kHeal);
      case EventKind::kBlockGained: return Gain("block", colors_.ice, Sound::kBlock);
      case EventKind::kShieldsChanged: return Gain("shield", colors_.silver, Sound::kBlock);
      case EventKind::kStatusChanged: return Status();
      case EventKind::kRescheduled:
        return Say(
            text::TickWords(std::abs(event_.amount)) + (event_.amount > 0 ? " later" : " sooner"),
            colors_.ice, Sound::kDebuff, IconPath("intent_delay"));
      case EventKind::kWalked: return Say("Approaches", colors_.silver, Sound::kStep);
      case EventKind::kFactionsChanged:
        return Say("Changes sides", colors_.keyword, Sound::kBuff, IconPath("faction"));
      case EventKind::kResisted: return Say("Resists", colors_.silver, Sound::kBlocked);
      case EventKind::kFizzled: return Say("No target", colors_.silver, Sound::kMiss);
      case EventKind::kEntered:
        effects_.Ripple(chest_, height_ * 0.6, colors_.verdigris);
        return frame_.ui.Play(Sound::kSummon);
      case EventKind::kDied:
        effects_.Sparks(chest_, colors_.steel, 18, 330);
        return frame_.ui.Play(Sound::kDeath);
      case EventKind::kCardDrawn: return frame_.ui.Play(Sound::kCardDraw);
      case EventKind::kCardCreated:
        return Say("+ " + frame_.content.cards[event_.card.def].name, colors_.keyword,
                   Sound::kCardDraw, IconPath("deck"));
      case EventKind::kReshuffled: return frame_.ui.Play(Sound::kShuffle);
      default: return ShowOfTimeAndCards();
    }
  }

 private:
  void ShowOfTimeAndCards() {
    switch (event_.kind) {
      case EventKind::kAsked:
        if (frame_.fight.question.picked == 0) frame_.ui.Play(Sound::kCardSelect);
        return;
      case EventKind::kWindUp:
      case EventKind::kPulsed:
        stage_.Perform(event_.actor, Gesture::kCast);
        return effects_.Ripple(chest_, height_ * 0.4, colors_.amber);
      case EventKind::kLaterSet:
        return Say("In " + text::TickWords(event_.amount - event_.tick), colors_.ice, Sound::kTock,
                   IconPath("later"));
      case EventKind::kLaterRun:
        return Say(Source("Now"), colors_.ice, Sound::kTick, IconPath("later"));
      case EventKind::kRecoveryBegun:
        return Say("Recovers for " + text::TickWords(event_.amount), colors_.silver, Sound::kStep,
                   IconPath("tick"));
      case EventKind::kInterrupted:
        stage_.Perform(event_.actor, Gesture::kFlinch);
        return Reel("INTERRUPTED");
      case EventKind::kFrozen:
        effects_.Ripple(chest_, height_ * 0.6, colors_.ice);
        return Say("Frozen", colors_.ice, Sound::kDebuff, IconPath("pause"));
      case EventKind::kRedirected:
        return Say(
            "Turns on " + DisplayName(frame_.content, frame_.fight.At(event_.other.slot()).name),
            colors_.keyword, Sound::kDebuff, IconPath("intent_move"));
      case EventKind::kFled: return Say("Flees", colors_.silver, Sound::kStep, IconPath("speed"));
      case EventKind::kCancelled:
        return Say(Source("Something") + " prevents it", colors_.keyword, Sound::kBlocked);
      case EventKind::kBlockBroken:
        effects_.Sparks(chest_, colors_.block, 12, 420);
        return Say(fmt::format("−{}", event_.amount), colors_.ice, Sound::kBlocked,
                   IconPath("block"));
      case EventKind::kMaxHpChanged:
        return Say(fmt::format("{:+} max", event_.amount),
                   event_.amount > 0 ? colors_.good : colors_.bad,
                   event_.amount > 0 ? Sound::kHeal : Sound::kDebuff, IconPath("heart"));
      case EventKind::kTriggered:
        if (event_.card.def) Say(Source(""), colors_.keyword, Sound::kCardSelect);
        return;
      case EventKind::kCardMoved: return CardMoved();
      case EventKind::kCardPlayed:
        return Say(Source(""), colors_.keyword, Sound::kCardPlay, IconPath("play"));
      case EventKind::kCardChanged:
        return Say(Source(""), colors_.keyword, Sound::kBuff, IconPath("upgrade"));
      case EventKind::kItemSpent:
        return Say(Source("") + " is used up", colors_.silver, Sound::kBlocked, IconPath("item"));
      case EventKind::kRunEffect:
        return Say("After the fight", colors_.keyword, Sound::kReward, IconPath("map"));
      case EventKind::kLimitMet:
        return frame_.ui.app().Notify("A limit was met, and the rest left out: " +
                                          Explain(static_cast<Limit>(event_.detail)) + ".",
                                      NoticeKind::kProblem);
      default: return;
    }
  }

  std::string Source(std::string_view otherwise) const {
    const std::string name = NameOfSource(frame_.content, frame_.fight.At(event_.actor.slot()),
                                          event_.action, event_.card, event_.status);
    return name.empty() ? std::string(otherwise) : name;
  }

  /// A card that moves within the draw pile is not named, which would give its order away.
  void CardMoved() {
    const Zone went = ZoneOf(static_cast<Pile>(event_.detail));
    const auto left = static_cast<Zone>(event_.amount);
    if (went == Zone::kHand || left == Zone::kHand || went == left)
      return frame_.ui.Play(Sound::kCardDraw);
    const std::string_view pile =
        went == Zone::kDraw ? "deck" : (went == Zone::kDiscard ? "discard" : "exhaust");
    Say(Source(""), colors_.keyword, Sound::kCardDraw, IconPath(pile));
  }

  void Say(std::string text, Color color, Sound sound, std::string icon = {}) {
    effects_.Float({{std::move(text), color, true, std::move(icon)}}, chest_, 22);
    frame_.ui.Play(sound);
  }

  void Act() {
    if (event_.action == nullptr) return;
    stage_.Perform(event_.actor, event_.action->is_attack ? Gesture::kLunge : Gesture::kCast,
                   event_.other);
  }

  void Clash() {
    stage_.Perform(event_.actor, Gesture::kRepelled);
    effects_.Clash(colors_, chest_ + Vec2{height_ * 0.05, height_ * 0.1},
                   fmt::format("{} vs {}", event_.amount, event_.detail));
    frame_.ui.Play(Sound::kClash);
  }

  void Reel(std::string word) {
    effects_.Float({{std::move(word), colors_.clash, true, IconPath("intent_stagger")}}, chest_,
                   28);
    frame_.ui.Play(Sound::kStagger);
  }

  void Hit() {
    if (event_.detail > 0) {
      effects_.Ripple(chest_, height_ * 0.45, colors_.block);
      Say(fmt::format("{} blocked", event_.detail), colors_.ice, Sound::kBlocked,
          IconPath("block"));
    }
    if (event_.crit) {
      effects_.Float({{"CRIT", colors_.clash}}, chest_, 34);
      frame_.ui.Play(Sound::kCrit);
    }
    if (event_.actor != kPlayerId) {
      const bool magic = frame_.content.rules.damage_types[event_.damage_type].magic;
      effects_.Slash(chest_, height_ * 1.15, 125 + (frame_.version % 3 * 50),
                     magic ? colors_.ember : colors_.bone);
      effects_.Sparks(chest_, magic ? colors_.ember : colors_.bone, event_.crit ? 22 : 9, 480);
    }
    if (event_.amount > 0) Wound(event_.crit ? colors_.clash : kWhite);
  }

  void Wound(Color color) {
    const bool mine = event_.actor == kPlayerId;
    const bool heavy = event_.amount * 4 >= frame_.fight.actors[event_.actor.slot()].max_hp;
    effects_.Float({{fmt::format("−{}", event_.amount), mine ? colors_.bad : color}}, chest_,
                   heavy ? 48 : 38);
    effects_.Shake((mine ? 7 : 2) + (heavy ? 5 : 0));
    if (mine) effects_.Hurt();
    stage_.Perform(event_.actor, Gesture::kFlinch);
    frame_.ui.Play(mine ? Sound::kHurt : (heavy ? Sound::kHeavyHit : Sound::kHit));
  }

  void Gain(std::string_view icon, Color color, Sound sound) {
    if (event_.amount == 0) return;
    effects_.Ripple(chest_, height_ * 0.45, color);
    Say(fmt::format("{:+}", event_.amount), color, sound, IconPath(icon));
  }

  void Status() {
    const StatusDef& status = frame_.content.statuses[event_.status];
    if (status.kind == StatusKind::kHidden || event_.amount <= 0) return;
    const bool bad = status.kind == StatusKind::kDebuff;
    Say(status.max_stacks > 1 ? fmt::format("{} +{}", status.name, event_.amount) : status.name,
        bad ? colors_.violet.Lighter(0.5) : colors_.good, bad ? Sound::kDebuff : Sound::kBuff,
        status.art);
  }

  const Event& event_;
  const FightFrame& frame_;
  const Palette& colors_;
  Stage& stage_;
  Effects& effects_;
  Vec2 chest_;
  double height_ = 0;
};

}  // namespace

Sound SoundOf(Outcome outcome) {
  if (outcome == Outcome::kFled) return Sound::kStep;
  return outcome == Outcome::kWon ? Sound::kVictory : Sound::kDefeat;
}

void ShowEvent(const Event& event, const FightFrame& frame, Stage& stage, Effects& effects,
               Rect player) {
  Reaction(event, frame, stage, effects, player).Show();
}

}  // namespace tickclash::ui::combat
