#include "run/flow/deck.hpp"

#include <map>

#include "run/flow/pools.hpp"
#include "run/flow/triggers.hpp"

namespace tickclash {
namespace {

using News = RunResult::Kind;

CounterId UpgradesCounterOf(const Game& game, CardId card) {
  for (const CounterStart& start : game.content.cards[card].counters) {
    if (game.content.counters[start.counter].id == kUpgradesCounter) return start.counter;
  }
  return {};
}

void EraseDeckCard(RunContext& context, int gone) {
  RunState& run = context.run;
  context.Tell({.kind = News::kCardRemoved, .card = run.deck[gone]});
  run.deck.erase(run.deck.begin() + gone);
  const auto follow = [gone](int& place) {
    place = place == gone ? kNoPlace : place - (place > gone ? 1 : 0);
  };
  std::erase_if(run.marks, [&](const CardMark& mark) { return mark.place == gone; });
  for (CardMark& mark : run.marks) follow(mark.place);
  for (const std::span<int> places : context.followed) std::ranges::for_each(places, follow);
  for (OpenChoice& choice : run.choices) follow(choice.rest.event.place);
  for (Offer& offer : run.offers) follow(offer.rest.event.place);
  for (DeckPick& pick : run.picks) {
    follow(pick.rest.event.place);
    std::erase(pick.barred, gone);
    std::ranges::for_each(pick.barred, follow);
  }
}

int RemoveDeckCard(RunContext& context, int place) {
  return Happen(context, RunMoment::kBeforeCardRemoved, RunMoment::kCardRemoved,
                {1, context.run.deck[place], place}, [&](RunHappening& event) {
                  EraseDeckCard(context, event.place);
                  return 1;
                });
}

int ReplaceDeckCard(RunContext& context, int place, CardId becomes) {
  if (!becomes) return 0;
  context.Tell({.kind = News::kCardChanged, .card = context.run.deck[place], .becomes = becomes});
  context.run.deck[place] = becomes;
  TidyMarks(context.game, context.run);
  return 1;
}

int AddToDeckCounter(RunContext& context, int place, CounterId counter, int amount) {
  if (!counter || amount == 0) return 0;
  context.run.marks.push_back({.place = place, .counter = counter, .amount = amount});
  TidyMarks(context.game, context.run);
  context.Tell({.kind = News::kCounterChanged,
                .amount = amount,
                .card = context.run.deck[place],
                .counter = counter});
  return 1;
}

int SetDeckTrait(RunContext& context, int place, Trait trait, bool has) {
  CardMark& mark = context.run.marks.emplace_back(CardMark{.place = place});
  (has ? mark.given : mark.taken) = Bit(trait);
  TidyMarks(context.game, context.run);
  context.Tell({.kind = News::kTraitChanged,
                .amount = has ? 1 : -1,
                .card = context.run.deck[place],
                .trait = trait});
  return 1;
}

int UpgradeDeckCard(RunContext& context, int place) {
  const CardId card = context.run.deck[place];
  ReplaceDeckCard(context, place, context.game.content.cards[card].upgrade);
  AddToDeckCounter(context, place, UpgradesCounterOf(context.game, card), 1);
  FireTriggers(context, RunMoment::kCardUpgraded, {1, context.run.deck[place], place});
  return 1;
}

CardId RollTransformation(RunContext& context, const DeckPick& pick, CardId card) {
  Filter into = pick.effect != nullptr ? pick.effect->into : Filter{};
  const bool upgraded = std::exchange(into.upgraded, {}).value_or(false);
  if (into.card) return upgraded ? Upgraded(context.game, into.card) : into.card;
  const CardId plain = context.game.content.cards[card].upgrade_of;
  const std::vector<CardId> rolled =
      RollCards(context, {.count = 1,
                          .rarities = context.rules().card_rarity,
                          .filter = std::move(into),
                          .upgraded_chance = upgraded ? kOne : Decimal{},
                          .except = plain ? plain : card,
                          .script = &pick.rest});
  return rolled.empty() ? CardId{} : rolled.front();
}

/// A pick that its shorthands describe in full does not point into the content, so that its save
/// outlives any edit.
DeckPick PickFor(const RunEffect& effect, const RunScript* script) {
  DeckPick pick{effect.verb, 1, effect.cards};
  if (MarksDeckCard(effect.verb) || !effect.only.IsAny() || !effect.into.IsAny() ||
      effect.optional || effect.pick == DeckPickMode::kAsked) {
    pick.effect = &effect;
    if (script != nullptr) pick.rest = {.vars = script->vars, .event = {script->event.amount}};
  }
  return pick;
}

std::vector<int> Candidates(const RunReading& reading, const RunEffect& effect) {
  std::vector<int> places =
      PickablePlaces(reading.game, reading.run, PickFor(effect, reading.script));
  if (effect.pick == DeckPickMode::kEvent || effect.pick == DeckPickMode::kThis) {
    std::erase_if(places, [&](int place) {
      return reading.script == nullptr || place != reading.script->event.place;
    });
  }
  return places;
}

/// Keeps so many of the places, rolled, and returns the others.
std::vector<int> KeepRolled(RunContext& context, std::vector<int>& places, int count) {
  context.NewStream(RunStream::kEffects).Shuffle(std::span(places));
  std::vector<int> others(places.begin() + std::clamp(count, 0, CountOf(places)), places.end());
  places.resize(places.size() - others.size());
  std::ranges::sort(places);
  return others;
}

}  // namespace

bool IsDeckFull(const RunState& run) { return std::ssize(run.deck) >= kMaxDeck; }

bool CanUpgrade(const Game& game, CardId card) {
  return game.content.cards[card].upgrade || UpgradesCounterOf(game, card);
}

std::vector<CardMark> MarksAt(const RunState& run, int place) {
  std::vector<CardMark> marks;
  for (CardMark mark : run.marks) {
    if (std::exchange(mark.place, 0) == place) marks.push_back(mark);
  }
  return marks;
}

TraitSet TraitsAt(const Game& game, const RunState& run, int place) {
  TraitSet traits = game.content.cards[run.deck[place]].traits;
  for (const CardMark& mark : run.marks) {
    if (mark.place == place) traits = static_cast<TraitSet>((traits | mark.given) & ~mark.taken);
  }
  return traits;
}

int CounterAt(const Game& game, const RunState& run, int place, CounterId counter) {
  const CounterStart* start = game.content.cards[run.deck[place]].FindCounter(counter);
  if (start == nullptr) return 0;
  int value = start->value;
  for (const CardMark& mark : MarksAt(run, place)) {
    if (mark.counter == counter) value = std::clamp(value + mark.amount, -kMaxValue, kMaxValue);
  }
  return value;
}

void TidyMarks(const Game& game, RunState& run) {
  std::map<std::pair<int, CounterId>, CardMark> merged;
  for (const CardMark& mark : run.marks) {
    CardMark& traits =
        merged.try_emplace({mark.place, {}}, CardMark{.place = mark.place}).first->second;
    traits.given = static_cast<TraitSet>((traits.given | mark.given) & ~mark.taken);
    traits.taken = static_cast<TraitSet>((traits.taken & ~mark.given) | mark.taken);
    if (game.content.cards[run.deck[mark.place]].FindCounter(mark.counter) == nullptr) continue;
    int& amount = merged
                      .try_emplace({mark.place, mark.counter},
                                   CardMark{.place = mark.place, .counter = mark.counter})
                      .first->second.amount;
    amount = std::clamp(amount + mark.amount, -kMaxValue, kMaxValue);
  }
  run.marks.clear();
  for (const auto& [key, mark] : merged) {
    if (mark.given != 0 || mark.taken != 0 || mark.amount != 0) run.marks.push_back(mark);
  }
}

int AddCard(RunContext& context, CardId card, std::vector<CardMark> marks) {
  RunState& run = context.run;
  if (IsDeckFull(run)) {
    context.Meet(RunLimit::kDeck);
    return 0;
  }
  return Happen(context, RunMoment::kBeforeCardGained, RunMoment::kCardGained, {1, card},
                [&](RunHappening& event) {
                  event.place = CountOf(run.deck);
                  run.deck.push_back(card);
                  for (CardMark& mark : marks) mark.place = event.place;
                  run.marks.insert(run.marks.end(), marks.begin(), marks.end());
                  context.Tell({.kind = News::kCardAdded, .card = card});
                  return 1;
                });
}

int ChangeDeckCard(RunContext& context, const DeckPick& pick, int place) {
  const CardId card = context.run.deck[place];
  switch (pick.verb) {
    case RunVerb::kRemoveCard: return RemoveDeckCard(context, place);
    case RunVerb::kUpgradeCard: return UpgradeDeckCard(context, place);
    case RunVerb::kTransformCard:
      return ReplaceDeckCard(context, place, RollTransformation(context, pick, card));
    case RunVerb::kAddTrait:
    case RunVerb::kRemoveTrait:
      return SetDeckTrait(context, place, pick.effect->trait, pick.verb == RunVerb::kAddTrait);
    case RunVerb::kAddCounter:
      return AddToDeckCounter(context, place, pick.effect->counter, pick.amount);
    case RunVerb::kSetCounter:
      return AddToDeckCounter(
          context, place, pick.effect->counter,
          pick.amount - CounterAt(context.game, context.run, place, pick.effect->counter));
    default: return AddCard(context, card, MarksAt(context.run, place));
  }
}

RunState PreviewPick(const Game& game, RunState run, const DeckPick& pick, int place) {
  RunContext context{.game = game, .run = run, .triggers_left = 0};
  ChangeDeckCard(context, pick, place);
  return run;
}

bool CanPick(const Game& game, const RunState& run, const DeckPick& pick, int card) {
  if (card < 0 || card >= std::ssize(run.deck) || Contains(pick.barred, card)) return false;
  const Filter filter =
      FilterOf(pick.filter, pick.effect != nullptr ? pick.effect->only : Filter{});
  if (!RunReading{game, run, &pick.rest}.Admits(filter, run.deck[card], card)) return false;
  if (MarksDeckCard(pick.verb) && pick.effect == nullptr) return false;
  switch (pick.verb) {
    case RunVerb::kRemoveCard: return run.deck.size() > 1;
    case RunVerb::kUpgradeCard: return CanUpgrade(game, run.deck[card]);
    case RunVerb::kCopyCard: return !IsDeckFull(run);
    case RunVerb::kAddTrait:
    case RunVerb::kRemoveTrait:
      return ((TraitsAt(game, run, card) & Bit(pick.effect->trait)) == 0) ==
             (pick.verb == RunVerb::kAddTrait);
    case RunVerb::kAddCounter:
    case RunVerb::kSetCounter:
      return game.content.cards[run.deck[card]].FindCounter(pick.effect->counter) != nullptr;
    default: return true;
  }
}

std::vector<int> PickablePlaces(const Game& game, const RunState& run, const DeckPick& pick) {
  std::vector<int> places;
  for (int place = 0; place < std::ssize(run.deck); ++place) {
    if (CanPick(game, run, pick, place)) places.push_back(place);
  }
  return places;
}

int DeckCardsToChange(const RunReading& reading, const RunEffect& effect, int value) {
  int most = CountOf(Candidates(reading, effect));
  if (effect.verb == RunVerb::kRemoveCard) most = std::min(most, CountOf(reading.run.deck) - 1);
  if (effect.verb == RunVerb::kCopyCard)
    most = std::min(most, kMaxDeck - CountOf(reading.run.deck));
  if (ChangesCounter(effect.verb)) value = std::max(0, reading.Value(effect.count));
  return effect.pick == DeckPickMode::kAll ? most : std::min(value, most);
}

int ChangeDeckCards(RunContext& context, RunScript& script, const RunEffect& effect, int count,
                    int amount) {
  const RunReading reading{context.game, context.run, &script, nullptr, &context};
  DeckPick pick = PickFor(effect, &script);
  std::vector<int> places = Candidates(reading, effect);
  if (ChangesCounter(effect.verb)) pick.amount = amount;
  if (effect.among) pick.barred = KeepRolled(context, places, reading.Value(*effect.among));
  pick.left = count = std::min(count, CountOf(places));
  const bool asks =
      effect.pick == DeckPickMode::kAsked && (effect.optional || count < CountOf(places));
  if (count > 0 && (asks || effect.pick == DeckPickMode::kChosen)) {
    if (asks) pick.rest = script.Suspend();
    context.run.picks.push_back(std::move(pick));
    return asks ? 0 : count;
  }
  if (effect.pick == DeckPickMode::kRandom || effect.pick == DeckPickMode::kAll)
    KeepRolled(context, places, count);
  if (effect.pick == DeckPickMode::kOldest) places.resize(count);
  std::ranges::reverse(places);
  places.resize(count);
  pick.barred.clear();
  // Triggers may change the deck meanwhile.
  const FollowedPlaces followed(context, places);
  int done = 0;
  for (const int& place : places) {
    if (!context.over() && CanPick(context.game, context.run, pick, place))
      done += ChangeDeckCard(context, pick, place);
  }
  return done;
}

}  // namespace tickclash
