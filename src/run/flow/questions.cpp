#include "run/flow/questions.hpp"

#include "run/flow/deck.hpp"
#include "run/flow/effects.hpp"
#include "run/flow/holdings.hpp"
#include "run/flow/triggers.hpp"

namespace tickclash {
namespace {

template <class Item>
Item TakeOut(std::vector<Item>& items, int place) {
  Item item = std::move(items[place]);
  items.erase(items.begin() + place);
  return item;
}

void SettleChoice(RunContext& context, std::optional<int> option) {
  OpenChoice choice = TakeOut(context.run.choices, 0);
  if (option) choice.rest.Push(choice.effect->flow.options[*option].effects);
  Perform(context, std::move(choice.rest));
}

}  // namespace

void PickDeckCard(RunContext& context, int place) {
  std::vector<DeckPick>& picks = context.run.picks;
  ++context.run.room.answers;
  if (picks.front().effect != nullptr) picks.front().barred.push_back(place);
  const DeckPick pick = picks.front();
  const int done = ChangeDeckCard(context, pick, place);
  if (context.over()) return;
  if (!picks.front().rest.tasks.empty()) AddCapped(picks.front().rest.done, done);
  if (--picks.front().left == 0) EndPick(context);
}

void EndPick(RunContext& context) { Perform(context, TakeOut(context.run.picks, 0).rest); }

void AnswerChoice(RunContext& context, int option) {
  ++context.run.room.answers;
  SettleChoice(context, option);
}

void TakeOffered(RunContext& context, int offer, int item) {
  std::vector<Offer>& offers = context.run.offers;
  ++context.run.room.answers;
  Offer taken = TakeOut(offers, offer);
  if (!taken.relics.empty()) {
    GainRelic(context, taken.relics[item]);
  } else if (!taken.items.empty()) {
    GainItem(context, taken.items[item]);
  } else {
    const FollowedPlaces followed(context, {&taken.rest.event.place, 1});
    AddCapped(taken.rest.done, AddCard(context, TakeOut(taken.cards, item)));
  }
  if (context.over()) return;
  if (--taken.left > 0 && !taken.cards.empty()) {
    offers.insert(offers.begin() + offer, std::move(taken));
  } else {
    Perform(context, std::move(taken.rest));
  }
}

void DeclineOffers(RunContext& context) {
  std::vector<Offer> declined = std::exchange(context.run.offers, {});
  if (!declined.empty()) ++context.run.room.answers;
  std::vector<int> places;
  places.reserve(declined.size());
  for (const Offer& offer : declined) places.push_back(offer.rest.event.place);
  const FollowedPlaces followed(context, places);
  for (std::size_t at = 0; Offer & offer : declined) {
    context.consoling = true;
    if (!offer.cards.empty() && !offer.consolation)
      FireTriggers(context, RunMoment::kCardsDeclined);
    context.consoling = false;
    offer.rest.event.place = places[at++];
    Perform(context, std::move(offer.rest));
  }
}

bool AwaitsAnswer(RunContext& context) {
  RunState& run = context.run;
  if (run.room.answers >= kMaxRoomAnswers &&
      !(run.picks.empty() && run.choices.empty() && run.offers.empty())) {
    context.Meet(RunLimit::kAnswers);
    run.picks.clear();
    run.choices.clear();
    run.offers.clear();
  }
  while (!context.over()) {
    if (!run.picks.empty()) {
      if (!PickablePlaces(context.game, run, run.picks.front()).empty()) return true;
      EndPick(context);
    } else if (!run.choices.empty()) {
      const OpenChoice& choice = run.choices.front();
      const std::vector<int> open =
          OpenOptions({context.game, run, &choice.rest}, *choice.effect, choice.left_out);
      if (open.size() > 1) return true;
      SettleChoice(context, open.empty() ? std::nullopt : std::optional(open.front()));
    } else {
      return !run.offers.empty();
    }
  }
  return false;
}

}  // namespace tickclash
