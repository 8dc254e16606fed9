#include "combat/variables.hpp"

#include <array>

#include "combat/engine/power.hpp"
#include "combat/engine/readings.hpp"
#include "combat/queries.hpp"

namespace tickclash {
namespace {

using namespace engine::readings;
using R = const Reading&;

// Each of these adds one fact to a row.

constexpr VariableInfo OfActor(VariableInfo row) {
  row.of_actor = true;
  return row;
}
constexpr VariableInfo With(Argument argument, VariableInfo row) {
  row.argument = argument;
  return row;
}
constexpr VariableInfo As(Range range, VariableInfo row) {
  row.range = range;
  return row;
}
constexpr VariableInfo In(Availability availability, VariableInfo row) {
  row.availability = availability;
  return row;
}
constexpr VariableInfo Flag(VariableInfo row) { return As(Range::kFlag, row); }
constexpr VariableInfo OfTrigger(VariableInfo row) { return In(Availability::kTrigger, row); }
constexpr VariableInfo OfCard(VariableInfo row) { return In(Availability::kCardOrTrigger, row); }
constexpr VariableInfo Unwritten(VariableInfo row) { return In(Availability::kNowhere, row); }

template <Zone Where, Argument By>
constexpr VariableInfo Cards(std::string_view name, std::string_view words) {
  return {name,
          By == Argument::kActionType ? "Its cards of this type."
          : By == Argument::kTag      ? "Its cards with this tag."
                                      : "Its copies of this card, upgraded or not.",
          words,
          [](R r) { return CountCards(r, Where, By); },
          false,
          By,
          Range::kCount,
          Availability::kAlways,
          Where != Zone::kAny};
}

constexpr Argument kType = Argument::kActionType;
constexpr Argument kTag = Argument::kTag;
constexpr Argument kCard = Argument::kCard;

// clang-format off
constexpr auto kVariables = std::to_array<VariableInfo>({
    // The rows that `Field` names, in its order.
    {"tick", "The clock.", "the tick", [](R r) { return r.fight.tick; }},
    {"hand", "Cards in the hand.", "cards in your hand",
     [](R r) { return r.fight.hand.size() - r.scope.cards_leaving; }},
    {"draw_pile", "Cards in the draw pile.", "cards in your draw pile",
     [](R r) { return CountCards(r, Zone::kDraw); }},
    {"discard_pile", "Cards in the discard pile.", "cards in your discard pile",
     [](R r) { return CountCards(r, Zone::kDiscard); }},
    {"exhaust_pile", "Cards exhausted in this fight.", "cards exhausted",
     [](R r) { return CountCards(r, Zone::kExhaust); }},
    {"clashes", "Clashes so far.", "Clashes this fight", [](R r) { return r.fight.tally.clashes; }},
    {"clashed", "Enemies that the running card clashed.", "enemies clashed",
     [](R r) { return r.scope.clashed; }},
    Flag({"won", "1 once the fight is won.", "the fight is won",
          [](R r) { return Ended(r, Outcome::kWon); }}),
    Flag({"lost", "1 once the fight is lost or has timed out.", "the fight is lost",
          [](R r) { return Ended(r, Outcome::kLost) + Ended(r, Outcome::kTimeout); }}),
    {"dealt", "Health that this action has taken from others so far.", "the health taken",
     [](R r) { return r.scope.dealt; }},
    {"killed", "Actors that this action has killed so far.", "kills",
     [](R r) { return r.scope.killed; }},
    OfTrigger({"stacks", "Stacks of the status whose trigger this is.", "stacks", Stacks}),
    OfTrigger({"amount", "The same as `event.amount`.", "{amount}",
               [](R r) { return r.scope.amount; }}),
    OfCard({"card.ticks", "The cost of the card concerned.", "the card's cost",
            [](R r) { return r.scope.card_ticks; }}),
    OfCard(Flag(With(kType, {"card.type", "1 if the card concerned is of this type.", "it is {id}",
                             [](R r) { return CardIs(r, r.scope.card, kType); }}))),
    OfCard(Flag(With(kTag, {"card.tag", "1 if the card concerned has this tag.", "it is {id}",
                            [](R r) { return CardIs(r, r.scope.card, kTag); }}))),
    OfActor(Flag({"alive", "1 while it lives.", "alive", [](R r) { return Bit(r.actor->hp > 0); }})),
    OfActor({"hp", "Health.", "{whose} health", [](R r) { return r.actor->hp; }}),
    OfActor({"max_hp", "Maximum health.", "{whose} max health", [](R r) { return r.actor->max_hp; }}),
    OfActor({"block", "All of its block.", "{whose} block", [](R r) { return TotalBlock(*r.actor); }}),
    OfActor({"shields", "Armor shields.", "{whose} armor shields",
             [](R r) { return r.actor->shields; }}),
    OfActor({"poise", "Poise left.", "{whose} poise", [](R r) { return r.actor->poise; }}),
    OfActor(Flag({"staggered", "1 while it is staggered or dazed.", "staggered",
                  [](R r) { return Bit(r.actor->IsStaggered()); }})),
    OfActor(Flag({"attacking", "1 while it has an attack under way.", "attacking",
                  [](R r) { return Bit(r.actor->IsAttacking()); }})),
    OfActor({"ticks_left", "Ticks until its action lands, or its stagger or recovery ends.",
             "{whose} ticks left",
             [](R r) { return std::min(TicksLeft(r.fight, *r.actor), kMaxValue); }}),
    OfActor({"turn", "Turns begun.", "{whose} turn count", [](R r) { return r.actor->turn.count; }}),
    OfActor(As(Range::kDecimal, {"distance", "Metres from the player.", "{whose} distance",
                                 [](R r) { return r.actor->distance.hundredths; }})),
    OfActor({"minions", "Living characters that it summoned.", "{whose} minions", Minions}),
    OfActor({"allies", "Its living allies, itself not counted.", "{whose} allies",
             [](R r) { return CountRelated(r, AreAllies); }}),
    OfActor({"enemies", "Living characters hostile to it.", "{whose} enemies",
             [](R r) { return CountRelated(r, AreHostile); }}),
    OfActor(With(Argument::kStatus, {"status", "Stacks of this status.", "{whose} {id}",
        [](R r) { return StacksOf(r.fight, *r.actor, StatusId{r.variable.argument}); }})),
    OfActor(Flag(With(Argument::kState, {"state", "1 while it is in this state.", "in {id}", InState}))),
    OfActor(As(Range::kDecimal, {"reach", "Its own reach in metres.", "{whose} reach",
                                 [](R r) { return r.actor->reach.hundredths; }})),
    Unwritten(OfActor(As(Range::kDecimal, {"", "", "{whose} {id}", StatInHundredths}))),
    Unwritten(As(Range::kSigned, {"", "", "", [](R) { return 0; }})),
    Unwritten(As(Range::kSigned, {"roll", "", "", Roll})),
    As(Range::kSigned, With(Argument::kVar,
        {"var", "What `let` or `as` has set, or one of `numbers`.", "{id}", VarValue})),
    OfCard(As(Range::kSigned, With(Argument::kCounter,
        {"card.counter", "A counter of this copy, or else of the card concerned.", "its {id}",
         CounterValue}))),
    OfActor(With(Argument::kCount, {"count",
        "How often a moment has come, in the fight or its last N ticks: `count.hit`, "
        "`count.card_played.type.attack.within.10`. Written alone, it is the user's.",
        "{id}", Counted})),
    OfActor(With(Argument::kCount, {"total", "As `count`, but the sum of the moments' amounts.",
                                    "{id}", Counted})),

    // Any others, in any order.
    Flag({"asking", "1 while the fight waits for an answer.", "a question is open",
          [](R r) { return Bit(r.fight.IsAsking()); }}),
    Flag({"fled", "1 once the player has fled.", "you have fled",
          [](R r) { return Ended(r, Outcome::kFled); }}),
    {"items", "Items carried.", "items carried", [](R r) { return r.fight.items.size(); }},
    {"instants", "Instants played on this tick.", "instants played this tick",
     [](R r) { return r.fight.instants_played; }},
    {"all_cards", "Cards in the fight: in any pile, and in play.", "your cards",
     [](R r) { return CountCards(r, Zone::kAny); }},
    Cards<Zone::kHand, kType>("hand.type", "{id} in your hand"),
    Cards<Zone::kHand, kTag>("hand.tag", "{id} in your hand"),
    Cards<Zone::kHand, kCard>("hand.card", "{id} in your hand"),
    Cards<Zone::kDraw, kType>("draw_pile.type", "{id} in your draw pile"),
    Cards<Zone::kDraw, kTag>("draw_pile.tag", "{id} in your draw pile"),
    Cards<Zone::kDraw, kCard>("draw_pile.card", "{id} in your draw pile"),
    Cards<Zone::kDiscard, kType>("discard_pile.type", "{id} in your discard pile"),
    Cards<Zone::kDiscard, kTag>("discard_pile.tag", "{id} in your discard pile"),
    Cards<Zone::kDiscard, kCard>("discard_pile.card", "{id} in your discard pile"),
    Cards<Zone::kExhaust, kType>("exhaust_pile.type", "{id} exhausted"),
    Cards<Zone::kExhaust, kTag>("exhaust_pile.tag", "{id} exhausted"),
    Cards<Zone::kExhaust, kCard>("exhaust_pile.card", "{id} exhausted"),
    Cards<Zone::kAny, kType>("all_cards.type", "{id} you have"),
    Cards<Zone::kAny, kTag>("all_cards.tag", "{id} you have"),
    Cards<Zone::kAny, kCard>("all_cards.card", "{id} you have"),
    OfCard(Flag({"card.upgraded", "1 if the card concerned is upgraded.", "it is upgraded", Upgraded})),
    {"previous.ticks", "The cost of the card played before.", "the previous card's cost",
     [](R r) { return r.fight.previous_ticks; }},
    Flag(With(kType, {"previous.type", "1 if the card played before is of this type.",
                      "the previous card was {id}", [](R r) { return CardIs(r, r.fight.previous, kType); }})),
    Flag(With(kTag, {"previous.tag", "1 if the card played before has this tag.",
                     "the previous card was {id}", [](R r) { return CardIs(r, r.fight.previous, kTag); }})),
    OfCard(As(Range::kSigned, {"clash_margin",
        "The card's power less that of the attack that it met; below 0 if it was too weak.",
        "the spare power", ClashMargin})),
    OfTrigger({"event.amount", "How much: the reference says of what, for each moment.", "{amount}",
               [](R r) { return r.scope.amount; }}),
    OfTrigger({"event.blocked", "What block stopped of the hit.", "the damage blocked",
               [](R r) { return CauseOf(r).blocked; }}),
    OfTrigger(Flag({"event.hit", "1 if a hit did it, and not `lose_hp`.", "it is from a hit",
                    [](R r) { return Bit(CauseOf(r).is_hit); }})),
    OfTrigger(Flag({"event.by_self", "1 if the bearer did it.", "it is {whose} own doing",
                    [](R r) { return Bit(CauseOf(r).by == r.scope.user); }})),
    OfTrigger(Flag({"event.by_card", "1 if a card's effect or trigger did it.", "it is from a card",
                    [](R r) { return Bit(CauseOf(r).by_card); }})),
    OfActor(Flag(With(Argument::kRank, {"rank", "1 if it is of this rank.", "{id}", HasRank}))),
    OfActor(Flag({"summoned", "1 if it is a minion.", "a minion",
                  [](R r) { return Bit(static_cast<bool>(r.actor->summoner)); }})),
    OfActor(With(Argument::kStatusKind, {"statuses", "Different statuses of this kind that it has.",
                                         "{whose} {id}", StatusesOfKind})),
    OfActor({"attack_power", "The power of the attack that it has under way.",
             "the power of {whose} attack", AttackPower}),
    OfActor({"ticks_spent", "Ticks since it began what it is doing.", "{whose} ticks spent",
             [](R r) { return r.actor->activity == Activity::kIdle ? 0 : r.fight.tick - r.actor->begun; }}),
    OfActor({"frozen", "Ticks for which its clock still stands.", "{whose} ticks frozen",
             [](R r) { return std::max(r.actor->frozen_until - r.fight.tick, 0); }}),
    OfActor(Flag({"recovering", "1 while it recovers from an action.", "recovering",
                  [](R r) { return Bit(r.actor->activity == Activity::kRecovering); }})),
});
// clang-format on

constexpr std::string_view NameAt(Field field) { return kVariables[static_cast<int>(field)].name; }
static_assert(NameAt(Field::kAlive) == "alive" && NameAt(Field::kReach) == "reach" &&
              NameAt(Field::kRoll) == "roll" && NameAt(Field::kTotal) == "total");

}  // namespace

std::span<const VariableInfo> Variables() { return kVariables; }

}  // namespace tickclash
