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
constexpr VariableInfo OfDrawn(VariableInfo row) {
  row.reads_cards = true;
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
    {"tick", "The clock.",
        "the ticks so far; test: {n} [tick has|ticks have] passed",
        [](R r) { return r.fight.tick; }},
    {"hand", "Cards in the hand.",
        "each: [card|cards] in your hand; "
        "test: you hold {n} [card|cards]; "
        "if: (you hold a card|your hand is empty)",
        [](R r) { return r.fight.hand.size() - r.scope.cards_leaving; }},
    {"draw_pile", "Cards in the draw pile.",
        "each: [card|cards] in your draw pile; if: your draw pile is (not |)empty",
        [](R r) { return CountCards(r, Zone::kDraw); }},
    {"discard_pile", "Cards in the discard pile.",
        "each: [card|cards] in your discard pile; if: your discard pile is (not |)empty",
        [](R r) { return CountCards(r, Zone::kDiscard); }},
    {"exhaust_pile", "Cards exhausted in this fight.",
        "each: exhausted [card|cards]",
        [](R r) { return CountCards(r, Zone::kExhaust); }},
    {"clashes", "Clashes so far.",
        "each: [Clash|Clashes] this fight; "
        "test: you have Clashed {n} [time|times] this fight; "
        "if: you have (|not )Clashed this fight",
        [](R r) { return r.fight.tally.clashes; }},
    {"clashed", "Enemies that the running card clashed.",
        "each: [enemy|enemies] Clashed; "
        "test: this Clashes with {n} [enemy|enemies]; "
        "if: this (Clashes|does not Clash)",
        [](R r) { return r.scope.clashed; }},
    Flag({"won", "1 once the fight is won.", "if: you have (|not )won",
        [](R r) { return Ended(r, Outcome::kWon); }}),
    Flag({"lost", "1 once the fight is lost or has timed out.", "if: you have (|not )lost",
        [](R r) { return Ended(r, Outcome::kLost) + Ended(r, Outcome::kTimeout); }}),
    {"dealt", "Health that this action has taken from others so far.",
        "the health taken; test: this takes {n} health; if: this takes (|no )health",
        [](R r) { return r.scope.dealt; }},
    {"killed", "Actors that this action has killed so far.",
        "each: [kill|kills]; test: this kills {n}; if: this (kills|does not kill)",
        [](R r) { return r.scope.killed; }},
    OfTrigger({"stacks", "Stacks of the status whose trigger this is.",
        "each: [stack|stacks]; test: {who} [has|have] {n} {own status}",
        Stacks}),
    OfTrigger({"amount", "The same as `event.amount`.", "{event amount}",
        [](R r) { return r.scope.amount; }}),
    OfCard({"card.ticks", "The cost of the card concerned.",
        "{card's} cost; "
        "each: [tick|ticks] {the card} costs; "
        "test: {the card} costs {n}; "
        "which: costing {n}",
        [](R r) { return r.scope.card_ticks; }}),
    OfCard(Flag(With(kType, {"card.type", "1 if the card concerned is of this type.",
        "if: {the card} is (|not ){a id}",
        [](R r) { return CardIs(r, r.scope.card, kType); }}))),
    OfCard(Flag(With(kTag, {"card.tag", "1 if the card concerned has this tag.",
        "if: {the card} is (|not ){a id}",
        [](R r) { return CardIs(r, r.scope.card, kTag); }}))),
    OfActor(Flag({"alive", "1 while it lives.",
        "if: {who} [is|are] (alive|dead)",
        [](R r) { return Bit(r.actor->hp > 0); }})),
    OfActor({"hp", "Health.",
        "{whose} health; test: {who} [has|have] {n} health",
        [](R r) { return r.actor->hp; }}),
    OfActor({"max_hp", "Maximum health.",
        "{whose} max health; test: {who} [has|have] {n} max health",
        [](R r) { return r.actor->max_hp; }}),
    OfActor({"block", "All of its block.",
        "{whose} block; test: {who} [has|have] {n} block; if: {who} [has|have] (|no )block",
        [](R r) { return TotalBlock(*r.actor); }}),
    OfActor({"shields", "Armor shields.",
        "each: armor [shield|shields] {who} [has|have]; "
        "test: {who} [has|have] {n} armor [shield|shields]",
        [](R r) { return r.actor->shields; }}),
    OfActor({"poise", "Poise left.",
        "{whose} poise; test: {who} [has|have] {n} poise",
        [](R r) { return r.actor->poise; }}),
    OfActor(Flag({"staggered", "1 while it is staggered or dazed.",
        "if: {who} [is|are] (|not )staggered",
        [](R r) { return Bit(r.actor->IsStaggered()); }})),
    OfActor(Flag({"attacking", "1 while it has an attack under way.",
        "if: {who} [is|are] (|not )attacking",
        [](R r) { return Bit(r.actor->IsAttacking()); }})),
    OfActor({"ticks_left", "Ticks until its action lands, or its stagger or recovery ends.",
        "{whose} ticks left; "
        "each: [tick|ticks] {who} [has|have] left; "
        "test: {who} [has|have] {n} [tick|ticks] left",
        [](R r) { return std::min(TicksLeft(r.fight, *r.actor), kMaxValue); }}),
    OfActor({"turn", "Turns begun.",
        "{whose} turn count; "
        "each: [turn|turns] {who} [has|have] begun; "
        "test: {who} [has|have] begun {n} [turn|turns]",
        [](R r) { return r.actor->turn.count; }}),
    OfActor(As(Range::kDecimal, {"distance", "Metres from the player.",
        "{whose} distance; test: {who} [is|are] {n} m away",
        [](R r) { return r.actor->distance.hundredths; }})),
    OfActor({"minions", "Living characters that it summoned.",
        "each: [minion|minions] {who} [has|have]; test: {who} [has|have] {n} [minion|minions]",
        Minions}),
    OfActor({"allies", "Its living allies, itself not counted.",
        "each: [ally|allies] {who} [has|have]; test: {who} [has|have] {n} [ally|allies]",
        [](R r) { return CountRelated(r, AreAllies); }}),
    OfActor({"enemies", "Living characters hostile to it.",
        "each: [enemy|enemies] {of whose}; test: {who} [faces|face] {n} [enemy|enemies]",
        [](R r) { return CountRelated(r, AreHostile); }}),
    OfActor(With(Argument::kStatus, {"status", "Stacks of this status.",
        "{whose} {id}; "
        "each: {id} {who} [has|have]; "
        "test: {who} [has|have] {n} {id}; "
        "if: {who} [has|have] (|no ){id}",
        [](R r) { return StacksOf(r.fight, *r.actor, StatusId{r.variable.argument}); }})),
    OfActor(Flag(With(Argument::kState, {"state", "1 while it is in this state.",
        "if: {who} [is|are] (|not )in {id}",
        InState}))),
    OfActor(As(Range::kDecimal, {"reach", "Its own reach in metres.", "{whose} reach",
        [](R r) { return r.actor->reach.hundredths; }})),
    Unwritten(OfActor(As(Range::kDecimal, {"", "", "{whose} {id}", StatInHundredths}))),
    Unwritten(As(Range::kSigned, {"", "", "", [](R) { return 0; }})),
    Unwritten(As(Range::kSigned, {"roll", "", "", Roll})),
    As(Range::kSigned, With(Argument::kVar,
        {"var", "What `let` or `as` has set, or one of `numbers`.", "", VarValue})),
    OfCard(As(Range::kSigned, With(Argument::kCounter,
        {"card.counter", "A counter of this copy, or else of the card concerned.",
        "{owner's} {id}; "
        
        "test: {owner} has {n} {id}; "
        "if: {owner} has (|no ){id}; "
        "which: with {n} {id}",
        CounterValue}))),
    OfActor(With(Argument::kCount, {"count",
        "How often a moment has come, in the fight or its last N ticks: `count.hit`, "
        "`count.card_played.type.attack.within.10`. Written alone, it is the user's.",
        "", Counted})),
    OfActor(With(Argument::kCount, {"total", "As `count`, but the sum of the moments' amounts.",
        "", Counted})),

    // Any others, in any order.
    Flag({"asking", "1 while the fight waits for an answer.",
        "if: (a|no) question is open",
        [](R r) { return Bit(r.fight.IsAsking()); }}),
    Flag({"fled", "1 once the player has fled.", "if: you have (|not )fled",
        [](R r) { return Ended(r, Outcome::kFled); }}),
    {"items", "Items carried.",
        "each: [item|items] you carry; test: you carry {n} [item|items]",
        [](R r) { return r.fight.items.size(); }},
    {"instants", "Instants played on this tick.",
        "each: [instant|instants] played this tick; "
        "test: you have played {n} [instant|instants] this tick",
        [](R r) { return r.fight.instants_played; }},
    {"all_cards", "Cards in the fight: in any pile, and in play.",
        "each: [card|cards] you have; test: you have {n} [card|cards] in all",
        [](R r) { return CountCards(r, Zone::kAny); }},
    Cards<Zone::kHand, kType>("hand.type", "each: {id} in your hand; test: you hold {n} {id}"),
    Cards<Zone::kHand, kTag>("hand.tag", "each: {id} in your hand; test: you hold {n} {id}"),
    Cards<Zone::kHand, kCard>("hand.card", "each: {id} in your hand; test: you hold {n} {id}"),
    Cards<Zone::kDraw, kType>("draw_pile.type", "each: {id} in your draw pile"),
    Cards<Zone::kDraw, kTag>("draw_pile.tag", "each: {id} in your draw pile"),
    Cards<Zone::kDraw, kCard>("draw_pile.card", "each: {id} in your draw pile"),
    Cards<Zone::kDiscard, kType>("discard_pile.type", "each: {id} in your discard pile"),
    Cards<Zone::kDiscard, kTag>("discard_pile.tag", "each: {id} in your discard pile"),
    Cards<Zone::kDiscard, kCard>("discard_pile.card", "each: {id} in your discard pile"),
    Cards<Zone::kExhaust, kType>("exhaust_pile.type", "each: exhausted {id}"),
    Cards<Zone::kExhaust, kTag>("exhaust_pile.tag", "each: exhausted {id}"),
    Cards<Zone::kExhaust, kCard>("exhaust_pile.card", "each: exhausted {id}"),
    Cards<Zone::kAny, kType>("all_cards.type", "each: {id} you have; test: you have {n} {id}"),
    Cards<Zone::kAny, kTag>("all_cards.tag", "each: {id} you have; test: you have {n} {id}"),
    Cards<Zone::kAny, kCard>("all_cards.card", "each: {id} you have; test: you have {n} {id}"),
    OfCard(Flag({"card.upgraded", "1 if the card concerned is upgraded.",
        "if: {the card} is (|not )upgraded",
        Upgraded})),
    OfDrawn({"same.ticks", "The costs of the cards of `pick: same`, added up.",
        "{cost of same}",
        [](R r) { return SumOfSame(r, Argument::kNone); }}),
    OfDrawn(With(kType, {"same.type", "How many of the cards of `pick: same` are of this type.",
        "each: {id} among them; test: they hold {n} {id}; if: {same hold}",
        [](R r) { return SumOfSame(r, kType); }})),
    OfDrawn(With(kTag, {"same.tag", "How many of the cards of `pick: same` have this tag.",
        "each: {id} among them; test: they hold {n} {id}; if: {same hold}",
        [](R r) { return SumOfSame(r, kTag); }})),
    {"previous.ticks", "The cost of the card played before.",
        "your previous card's cost; test: your previous card cost {n}",
        [](R r) { return r.fight.previous_ticks; }},
    Flag(With(kType, {"previous.type", "1 if the card played before is of this type.",
        "if: your previous card was (|not ){a id}",
        [](R r) { return CardIs(r, r.fight.previous, kType); }})),
    Flag(With(kTag, {"previous.tag", "1 if the card played before has this tag.",
        "if: your previous card was (|not ){a id}",
        [](R r) { return CardIs(r, r.fight.previous, kTag); }})),
    OfCard(As(Range::kSigned, {"clash_margin",
        "The card's power less that of the attack that it met; below 0 if it was too weak.",
        "the power to spare in the Clash",
        ClashMargin})),
    OfTrigger({"event.amount", "How much: the reference says of what, for each moment.", "{event amount}",
        [](R r) { return r.scope.amount; }}),
    OfTrigger({"event.blocked", "What block stopped of the hit.",
        "the damage blocked; if: (any|none) of it is blocked",
        [](R r) { return CauseOf(r).blocked; }}),
    OfTrigger(Flag({"event.hit", "1 if a hit did it, and not `lose_hp`.",
        "if: it is (|not )from a hit",
        [](R r) { return Bit(CauseOf(r).is_hit); }})),
    OfTrigger(Flag({"event.by_self", "1 if the bearer did it.",
        "if: it is (|not ){whose} own doing",
        [](R r) { return Bit(CauseOf(r).by == r.scope.user); }})),
    OfTrigger(Flag({"event.by_card", "1 if a card's effect or trigger did it.",
        "if: it is (|not )from a card",
        [](R r) { return Bit(CauseOf(r).by_card); }})),
    OfActor(Flag(With(Argument::kRank, {"rank", "1 if it is of this rank.",
        "if: {who} [is|are] (|not ){a id}",
        HasRank}))),
    OfActor(With(Argument::kRank, {"enemies.rank", "Its enemies of this rank.",
        "each: {id} {who} [faces|face]; test: {who} [faces|face] {n} {id}",
        [](R r) { return SumOfEnemies(r, HasRank); }})),
    OfActor(With(Argument::kStatus, {"enemies.status", "Stacks of this status on all its enemies.",
        "each: {id} on {whose} enemies; test: {whose} enemies have {n} {id}",
        [](R r) { return SumOfEnemies(r, InfoOf(Field::kStatus).read); }})),
    OfActor({"enemies.attacking", "Its enemies that have an attack under way.",
        "each: attacking [enemy|enemies]; test: {who} [faces|face] {n} attacking [enemy|enemies]",
        [](R r) { return SumOfEnemies(r, InfoOf(Field::kAttacking).read); }}),
    OfActor(Flag({"summoned", "1 if it is a minion.",
        "if: {who} [is|are] (|not )a minion",
        [](R r) { return Bit(static_cast<bool>(r.actor->summoner)); }})),
    OfActor(With(Argument::kStatusKind, {"statuses", "Different statuses of this kind that it has.",
        "each: {id} {who} [has|have]; test: {who} [has|have] {n} {id}",
        StatusesOfKind})),
    OfActor({"attack_power", "The power of the attack that it has under way.",
        "the power of {whose} attack",
        AttackPower}),
    OfActor({"ticks_spent", "Ticks since it began what it is doing.",
        "the ticks {who} [has|have] spent so far; "
        "each: [tick|ticks] {who} [has|have] spent on the action under way; "
        "test: {whose} action began {n} [tick|ticks] ago",
        [](R r) { return r.actor->activity == Activity::kIdle ? 0 : r.fight.tick - r.actor->begun; }}),
    OfActor({"frozen", "Ticks for which its clock still stands.",
        "each: [tick|ticks] {who} [stays|stay] frozen; if: {who} [is|are] (|not )frozen",
        [](R r) { return std::max(r.actor->frozen_until - r.fight.tick, 0); }}),
    OfActor(Flag({"recovering", "1 while it recovers from an action.",
        "if: {who} [is|are] (|not )recovering",
        [](R r) { return Bit(r.actor->activity == Activity::kRecovering); }})),
});
// clang-format on

constexpr std::string_view NameAt(Field field) { return kVariables[static_cast<int>(field)].name; }
static_assert(NameAt(Field::kAlive) == "alive" && NameAt(Field::kReach) == "reach" &&
              NameAt(Field::kRoll) == "roll" && NameAt(Field::kTotal) == "total");

}  // namespace

std::span<const VariableInfo> Variables() { return kVariables; }

}  // namespace tickclash
