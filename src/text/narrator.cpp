#include "text/narrator.hpp"

#include <fmt/format.h>

#include "combat/queries.hpp"
#include "defs/run/effect.hpp"
#include "text/action_text.hpp"
#include "text/filter_text.hpp"
#include "text/run_effect_text.hpp"
#include "text/sentence.hpp"

namespace tickclash {
namespace {

using text::TickWords;

/// One event's words. Each line is "SUBJECT: what happened", which reads alike for "You" and for
/// any enemy.
class EventWords {
 public:
  EventWords(const Event& event, const FightState& fight, const std::vector<ActorName>& names,
             bool by_id)
      : event_(event), fight_(fight), content_(*fight.content), names_(names), by_id_(by_id) {}

  /// Empty for an event that is not worth a line.
  std::string Line() const {
    std::string what = OfActions();
    if (what.empty()) what = OfHealth();
    if (what.empty()) what = OfStanding();
    if (what.empty()) what = OfCards();
    if (what.empty()) what = OfTime();
    return what.empty() || !event_.actor ? what : Who(event_.actor) + ": " + what;
  }

 private:
  template <class Def>
  std::string Called(const Def& def) const {
    return by_id_ ? def.id : text::ShownName(def);
  }

  std::string Who(ActorId id) const {
    const auto entry = static_cast<std::size_t>(id.entry());
    if (entry >= names_.size()) return "someone";
    const ActorName name = names_[entry];
    if (by_id_) return ScenarioName(content_, name);
    const std::string shown = DisplayName(content_, name);
    const bool is_nameless =
        name.kind && content_.actors[name.kind].name == content_.actors[name.kind].id;
    return is_nameless ? text::Titled(shown) : shown;
  }

  /// " by goblin", or nothing without another party.
  std::string Other(std::string_view word) const {
    if (!event_.other || event_.other == event_.actor) return {};
    return fmt::format(" {} {}", word, Who(event_.other));
  }

  const Actor& Subject() const { return fight_.actors[event_.actor.slot()]; }
  std::string CardName() const { return Called(content_.cards[event_.card.def]); }
  std::string StatusName() const { return Called(content_.statuses[event_.status]); }

  std::string VerbName() const {
    const auto verb = static_cast<Verb>(event_.detail);
    return by_id_ ? std::string(NameOf(verb)) : text::VerbNoun(verb);
  }

  /// " (draw_top)", or " to the top of your draw pile".
  std::string Destination() const {
    const auto pile = static_cast<Pile>(event_.detail);
    return by_id_ ? fmt::format(" ({})", NameOf(pile))
                  : fmt::format(" to {}", text::PileWords(pile));
  }

  std::string RunEffectLine() const {
    text::Page page(content_);
    Effect done = *event_.effect;
    done.value = Expression::Of(event_.amount - done.run->value.constant.Floor());
    return text::RunEffectWords(text::VoiceOfCard(page, nullptr), done).Plain();
  }

  std::string ActionName() const {
    if (event_.action == nullptr) return "Skip";
    if (event_.actor == kPlayerId) return CardName();
    const MoveDef* move = FindMove(content_.actors[Subject().def], event_.action);
    return move != nullptr ? Called(*move) : "its change of state";
  }

  /// What the effects are written on.
  std::string SourceName() const {
    return event_.status ? StatusName() : event_.card.def ? CardName() : ActionName();
  }

  std::string OfActions() const {
    switch (event_.kind) {
      case EventKind::kActionBegun:
        if (event_.amount == 0) return {};
        return fmt::format("{} begun, due on tick {}", ActionName(), Subject().due);
      case EventKind::kActionResolving: return ActionName() + " lands" + Other("on");
      case EventKind::kStateEntered:
        if (!by_id_) return {};
        return "enters state " + content_.actors[Subject().def].states[event_.amount].id;
      case EventKind::kClash:
        return fmt::format("CLASH, {} negated by {} (power {} against {})", ActionName(),
                           CardName(), event_.amount, event_.detail);
      case EventKind::kClashTooWeak:
        return fmt::format("no Clash, {} is too weak for {} (power {} against {})", CardName(),
                           ActionName(), event_.amount, event_.detail);
      case EventKind::kPoiseLost: return fmt::format("poise down to {}", Subject().poise);
      case EventKind::kStaggered: return "staggered for " + TickWords(event_.amount);
      case EventKind::kDazed: return "dazed for " + TickWords(event_.amount);
      case EventKind::kRecovered: return "recovers";
      case EventKind::kMoraleFailed: return "fails a morale check";
      case EventKind::kRescheduled:
        return fmt::format("{} to tick {}", event_.amount > 0 ? "delayed" : "hastened",
                           Subject().due);
      case EventKind::kFizzled: return "an effect fizzles, its target gone or out of reach";
      default: return {};
    }
  }

  std::string OfHealth() const {
    switch (event_.kind) {
      case EventKind::kMissed: return "missed" + Other("by");
      case EventKind::kShieldSpent: return "an armor shield takes the hit";
      case EventKind::kHit:
        return fmt::format("{}{} for {}{}, health {}", event_.crit ? "CRIT" : "hit", Other("by"),
                           event_.amount + event_.detail,
                           event_.detail > 0 ? fmt::format(" ({} blocked)", event_.detail) : "",
                           Subject().hp);
      case EventKind::kHealthLost:
        return fmt::format("{} health lost, health {}", event_.amount, Subject().hp);
      case EventKind::kHealed:
        return fmt::format("healed {}, health {}", event_.amount, Subject().hp);
      case EventKind::kBlockGained: return fmt::format("{} block gained", event_.amount);
      case EventKind::kBlockBroken: return fmt::format("{} block broken", event_.amount);
      case EventKind::kMaxHpChanged: return fmt::format("max health {}", Subject().max_hp);
      case EventKind::kBlockExpired: return fmt::format("{} block runs out", event_.amount);
      case EventKind::kShieldsChanged: return fmt::format("armor shields {}", Subject().shields);
      case EventKind::kDied: return event_.other ? "killed" + Other("by") : "dead";
      default: return {};
    }
  }

  std::string OfStanding() const {
    if (event_.status && !by_id_ && content_.statuses[event_.status].kind == StatusKind::kHidden) {
      return {};
    }
    switch (event_.kind) {
      case EventKind::kEntered:
        return event_.other ? "summoned" + Other("by") : fmt::format("health {}", Subject().hp);
      case EventKind::kStatusChanged:
        return fmt::format("{} {:+}, now {}", StatusName(), event_.amount, event_.detail);
      case EventKind::kStatusExpired: return StatusName() + " runs out";
      case EventKind::kTriggered: return SourceName() + " triggers";
      case EventKind::kCancelled: return SourceName() + " prevents it";
      case EventKind::kLimitMet:
        return "A limit is met, and the rest is left out: " +
               Explain(static_cast<Limit>(event_.detail));
      case EventKind::kFled: return "flees";
      case EventKind::kTriggersDropped: return "Too many triggers at once: the rest are dropped";
      case EventKind::kMoved: return fmt::format("now at {} m", ToString(Decimal{event_.amount}));
      case EventKind::kWalked:
        return fmt::format("out of reach, walks to {} m", ToString(Decimal{event_.amount}));
      case EventKind::kFactionsChanged: return "changes sides";
      case EventKind::kResisted: return "resists " + (event_.status ? StatusName() : VerbName());
      case EventKind::kFightEnded:
        if (fight_.outcome == Outcome::kWon) return "The fight is won";
        if (fight_.outcome == Outcome::kFled) return "The fight is fled";
        return fight_.outcome == Outcome::kLost ? "The fight is lost" : "The fight times out";
      default: return {};
    }
  }

  std::string OfCards() const {
    switch (event_.kind) {
      case EventKind::kCardDrawn: return CardName() + " drawn";
      case EventKind::kCardDiscarded:
        return event_.detail == kNoCard ? "" : CardName() + " discarded";
      case EventKind::kCardExhausted: return CardName() + " exhausted";
      case EventKind::kCardCreated: return CardName() + " added" + Destination();
      case EventKind::kCardChanged:
        return fmt::format("a card is now {}, {}", CardName(),
                           TickWords(CostOf(fight_, event_.card)));
      case EventKind::kReshuffled: return "The discard pile becomes the draw pile";
      case EventKind::kCardMoved: return CardName() + " moved" + Destination();
      case EventKind::kCardPlayed: return CardName() + " played at once" + Other("on");
      case EventKind::kItemSpent: return CardName() + " is used up";
      default: return {};
    }
  }

  std::string OfTime() const {
    switch (event_.kind) {
      case EventKind::kAsked: return by_id_ ? "asks: " + DescribeQuestion(fight_) : "";
      case EventKind::kWindUp: return ActionName() + " winds up";
      case EventKind::kPulsed: return ActionName() + " pulses";
      case EventKind::kLaterSet:
        return fmt::format("{} will act on tick {}", SourceName(), event_.amount);
      case EventKind::kLaterRun: return SourceName() + " acts";
      case EventKind::kRecoveryBegun: return fmt::format("busy until tick {}", Subject().due);
      case EventKind::kInterrupted: return ActionName() + " interrupted" + Other("by");
      case EventKind::kFrozen: return "frozen for " + TickWords(event_.amount);
      case EventKind::kRedirected: return "its attack is turned on " + Who(event_.other);
      case EventKind::kRunEffect: return RunEffectLine();
      default: return {};
    }
  }

  const Event& event_;
  const FightState& fight_;
  const Content& content_;
  const std::vector<ActorName>& names_;
  bool by_id_;
};

}  // namespace

void Narrator::OnEvent(const Event& event, const FightState& fight) {
  // Every slot, since one who has just died is no longer among the living.
  for (const Actor& actor : fight.actors) {
    if (!actor.id) continue;
    const auto entry = static_cast<std::size_t>(actor.id.entry());
    if (names_.size() <= entry) names_.resize(entry + 1);
    names_[entry] = actor.name;
  }
  std::string line = EventWords(event, fight, names_, reader_ == Reader::kDesigner).Line();
  if (!line.empty()) lines_.push_back({event.tick, std::move(line)});
}

}  // namespace tickclash
