#include "combat/engine/selector.hpp"

#include "combat/engine/cards.hpp"
#include "combat/engine/pool.hpp"
#include "combat/engine/questions.hpp"
#include "combat/queries.hpp"

namespace tickclash::engine {
namespace {

/// The cards that one effect may take, oldest first.
class Candidates {
 public:
  explicit Candidates(const Act& act) : act_(act), effect_(act.effect), fight_(act.fight()) {}

  int size() const { return handles_.size(); }
  bool empty() const { return handles_.empty(); }

  /// As it is now; without a `def` if it has gone.
  Card operator[](int index) const {
    if (IsPool()) return {CardId{handles_[index]}};
    const Whereabouts where = Locate(fight_, handles_[index]);
    return where.zone == Zone::kGone ? Card{} : CardAt(fight_, where);
  }

  Card Remove(int index) {
    const Card card = (*this)[index];
    handles_.erase(index);
    return card;
  }

  void Add(Card card) {
    if (!handles_.full()) handles_.push_back(IsPool() ? card.def.index : card.serial);
  }

  void AddIfFit(Card card) {
    if (card.def && CanAffect(fight_, act_.scope, effect_, card)) Add(card);
  }

  void AddCopy(Serial serial) {
    const Whereabouts where = Locate(fight_, serial);
    if (where.zone <= Zone::kExhaust || where.zone == Zone::kPlay) AddIfFit(CardAt(fight_, where));
  }

  /// Those of the zone, or of its top `among`.
  void AddZone(Zone zone) {
    const std::span<const Card> cards = CardsIn(fight_, zone);
    const auto size = static_cast<int>(cards.size());
    const int among = std::clamp(EvaluateOr(fight_, act_.scope, effect_.among, size), 0, size);
    for (int age = among - 1; age >= 0; --age) {
      AddIfFit(cards[zone == Zone::kDraw ? age : size - 1 - age]);
    }
  }

  void AddZones() {
    if (effect_.from != Zone::kAny) return AddZone(effect_.from);
    for (const Zone zone : {Zone::kExhaust, Zone::kDiscard, Zone::kDraw, Zone::kHand})
      AddZone(zone);
  }

  void AddPool(int count) {
    RollFromPool(act_.engine, act_.scope, effect_.only, count, {}, handles_);
  }

  void Drop(const Candidates& others) {
    handles_.erase_if([&](std::uint16_t handle) { return others.handles_.contains(handle); });
  }

  void Clear() { handles_.clear(); }

 private:
  bool IsPool() const { return effect_.from == Zone::kPool && !IsReference(effect_.pick); }

  const Act& act_;
  const Effect& effect_;
  FightState& fight_;
  Handles handles_;
};

/// `chosen` is asked for when the card was not played by a command.
Pick PickOf(const Act& act) {
  if (act.effect.pick != Pick::kChosen) return act.effect.pick;
  return act.scope.own.serial == act.fight().in_play.card.serial ? Pick::kChosen : Pick::kAsked;
}

int CountWanted(const Act& act) {
  const Effect& effect = act.effect;
  if (effect.pick == Pick::kAll || IsReference(effect.pick)) return kMaxCardsInFight;
  if (effect.pick == Pick::kChosen) return 1;
  const bool value_counts = DefOf(effect.verb).object == Object::kCards;
  return value_counts ? act.value : EvaluateOr(act.fight(), act.scope, effect.cards, 1);
}

void AddReferred(const Act& act, Pick pick, Candidates& cards) {
  const FightState& fight = act.fight();
  switch (pick) {
    case Pick::kThis: return cards.AddCopy(act.scope.own.serial);
    case Pick::kEvent: return cards.AddCopy(act.scope.card.serial);
    case Pick::kPrevious: return cards.AddCopy(fight.previous.serial);
    case Pick::kSame:
      for (const Serial serial : act.scope.same) cards.AddCopy(serial);
      return;
    default:
      if (fight.in_play.chosen != kNoCard) cards.AddIfFit(fight.hand[fight.in_play.chosen]);
  }
}

int PlacePicked(Engine& engine, Pick pick, int count) {
  if (pick == Pick::kRandom) return engine.Pick(count);
  return pick == Pick::kNewest || pick == Pick::kTop ? count - 1 : 0;
}

/// Fills the question with the cards, in an order that gives nothing away.
void Offer(const Act& act, const Candidates& cards, Question& question) {
  const Effect& effect = act.effect;
  const bool shows_top = effect.from == Zone::kDraw && effect.among;
  for (int index = 0; index < cards.size(); ++index) {
    const Card card = cards[shows_top ? cards.size() - 1 - index : index];
    question.cards.push_back(card);
    if (shows_top) CardAt(act.fight(), Locate(act.fight(), card.serial)).Mark(Card::kSeen, true);
  }
  if (!shows_top && (effect.from == Zone::kDraw || effect.from == Zone::kAny)) {
    SortCards(question.cards.span());
  }
}

bool IsRealChoice(const FightState& fight, const Question& question) {
  if (question.cards.empty() || question.left < 1) return false;
  return question.optional ||
         (question.cards.size() > question.left &&
          !std::all_of(question.cards.begin(), question.cards.end(),
                       [&](Card card) { return AreAlike(fight, card, question.cards[0]); }));
}

/// Leaves the cards that the player picks, in the order picked.
void AskWhich(const Act& act, int count, Candidates& cards) {
  Question& question = Pose(act.engine, act.scope, act.effect);
  Offer(act, cards, question);
  question.optional = act.effect.optional;
  question.left = std::min(count, question.cards.size());
  const bool asks = IsRealChoice(act.fight(), question);
  cards.Clear();
  for (; question.left > 0; --question.left, ++question.picked) {
    const int answer = asks ? Ask(act.engine, QuestionKind::kCards) : question.picked;
    if (answer == Reply::kDone) break;
    Card* const offered = question.cards.begin();
    std::rotate(offered + question.picked, offered + answer, offered + answer + 1);
    cards.Add(offered[question.picked]);
  }
}

/// Does the action, and keeps what came of it.
class Results {
 public:
  Results(const Act& act, CardAction action) : act_(act), action_(action) {}

  /// False if no more can be done.
  bool Affect(Card card) {
    if (!act_.engine.StepThroughCards()) return false;
    const Card result = card.def ? action_(act_, card) : Card{};
    if (result.serial == 0) return true;
    ++count_;
    if (!same_.full()) same_.push_back(result.serial);
    return true;
  }

  int Finish() {
    act_.scope.same = same_;
    return count_;
  }

 private:
  const Act& act_;
  CardAction action_;
  Scope::Cards same_;
  int count_ = 0;
};

/// The next card from the hand, which triggers may have changed since the last.
[[gnu::noinline]] Card PickAfresh(const Act& act, Pick pick, const Candidates& taken) {
  Candidates cards(act);
  cards.AddZones();
  cards.Drop(taken);
  return cards.empty() ? Card{} : cards[PlacePicked(act.engine, pick, cards.size())];
}

void NoteWhatIsRead(const Act& act) {
  act.engine.NoteCardsRead();
  const bool reads_draw = act.effect.from == Zone::kDraw || act.effect.from == Zone::kAny;
  if (reads_draw && act.engine.dice != nullptr) act.engine.dice->NoteOrderRead();
}

}  // namespace

bool CanAffect(const FightState& fight, const Scope& scope, const Effect& effect, Card card) {
  const VerbDef& verb = DefOf(effect.verb);
  return !fight.content->cards[card.def].item &&
         (verb.suits == nullptr || verb.suits(fight, effect, card)) &&
         (effect.only.IsAny() || AdmitsCard(fight, scope, effect.only, card));
}

int AffectCards(const Act& act, CardAction action) {
  const Effect& effect = act.effect;
  const Piles& piles = act.fight().piles;
  if (!act.engine.StepThroughCards()) return 0;
  Pick pick = PickOf(act);
  int wanted = CountWanted(act);
  Candidates cards(act);
  if (IsReference(pick) || pick == Pick::kChosen) {
    AddReferred(act, pick, cards);
    pick = Pick::kOldest;
  } else if (effect.from == Zone::kPool) {
    cards.AddPool(EvaluateOr(act.fight(), act.scope, effect.among,
                             pick == Pick::kAsked ? kMaxCardsInFight : wanted));
    if (pick != Pick::kAsked) pick = Pick::kOldest;
  } else {
    const bool wants_next = effect.from == Zone::kDraw && (pick == Pick::kTop || effect.among);
    if (wants_next && piles.IsDrawEmpty() && !piles.discard().empty()) Reshuffle(act.engine);
    NoteWhatIsRead(act);
    cards.AddZones();
  }
  if (pick == Pick::kAsked) AskWhich(act, wanted, cards);
  wanted = std::min(wanted, cards.size());

  const bool afresh =
      pick == effect.pick && pick != Pick::kAsked && !effect.among && effect.from == Zone::kHand;
  if (afresh) cards.Clear();  // From here on, those taken.
  Results results(act, action);
  for (; wanted > 0; --wanted) {
    const Card card = afresh ? PickAfresh(act, pick, cards)
                             : cards.Remove(PlacePicked(act.engine, pick, cards.size()));
    if (afresh) cards.Add(card);
    if (!results.Affect(card)) break;
  }
  return results.Finish();
}

}  // namespace tickclash::engine
