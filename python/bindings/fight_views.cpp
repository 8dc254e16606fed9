#include <algorithm>
#include <array>

#include "bindings/positions.hpp"
#include "combat/queries.hpp"
#include "combat/timeline.hpp"
#include "defs/run/vocabulary.hpp"
#include "text/rules_text.hpp"

namespace tickclash::python {
namespace {

/// The dead keep their place until another takes it.
Value NameOfActor(const FightState& fight, ActorId id) {
  if (!id || fight.At(id.slot()).id != id) return {};
  return ScenarioName(*fight.content, fight.At(id.slot()).name);
}

nb::object StatusesShown(const Game& game, const FightState& fight, const Actor& actor) {
  nb::list statuses;
  for (const ActiveStatus status : actor.statuses) {
    if (!IsShown(game, status.id())) continue;
    const Value left = status.expiry == kNever ? Value() : Value(status.expiry - fight.tick);
    statuses.append(Make("Status", {{"id", IdOf(game.content.statuses, status.id())},
                                    {"stacks", static_cast<int>(status.stacks)},
                                    {"ticks_left", left}}));
  }
  return ToTuple(statuses);
}

nb::object ActorOf(const Game& game, const FightState& fight, const Actor& actor) {
  constexpr std::array kRoles{"player", "enemy", "companion", "prop"};
  constexpr std::array kActivities{"idle", "acting", "staggered", "recovering"};
  const Table<ActorDef>& defs = game.content.actors;
  const MoveDef* move = actor.def ? FindMove(defs[actor.def], actor.action) : nullptr;
  return Make("Actor", {{"name", ScenarioName(game.content, actor.name)},
                        {"id", actor.def ? IdOf(defs, actor.def) : Value("player")},
                        {"role", kRoles.at(static_cast<int>(actor.role))},
                        {"hostile", AreHostile(fight.player(), actor)},
                        {"hp", actor.hp},
                        {"max_hp", actor.max_hp},
                        {"block", TotalBlock(actor)},
                        {"shields", actor.shields},
                        {"poise", actor.poise},
                        {"distance", actor.distance},
                        {"level", StatOf(fight, actor, Stat::kLevel)},
                        {"strength", StatOf(fight, actor, Stat::kStrength)},
                        {"arcane", StatOf(fight, actor, Stat::kArcane)},
                        {"defense", Decimal{StatOf(fight, actor, Stat::kDefense)}},
                        {"speed", StatOf(fight, actor, Stat::kSpeed)},
                        {"activity", kActivities.at(static_cast<int>(actor.activity))},
                        {"ticks_left", TicksLeft(fight, actor)},
                        {"move", move != nullptr ? Value(move->id) : Value()},
                        {"attacking", actor.IsAttacking()},
                        {"power", PowerOf(fight, actor)},
                        {"statuses", StatusesShown(game, fight, actor)}});
}

nb::object HeldCards(const FightState& fight, std::span<const Card> cards) {
  const Content& content = *fight.content;
  return TupleOf(cards, [&](Card card) {
    const auto counter_of = [&](const CounterStart& start) -> nb::object {
      return nb::make_tuple(content.counters[start.counter].id,
                            CounterOf(fight, card, start.counter));
    };
    return Make("HeldCard", {{"id", IdOf(content.cards, card.def)},
                             {"ticks", CostOf(fight, card)},
                             {"power", PowerOf(fight, card)},
                             {"traits", TraitNames(TraitsOf(content, card))},
                             {"counters", TupleOf(content.cards[card.def].counters, counter_of)}});
  });
}

nb::object PileIds(const Content& content, std::span<const Card> cards) {
  return TupleOf(cards, [&](Card card) { return IdOf(content.cards, card.def); });
}

Value QuestionOf(const FightState& fight) {
  if (!fight.IsAsking()) return {};
  constexpr std::array kKinds{"", "cards", "option", "actor"};
  const Question& question = fight.question;
  return Make("Question", {{"kind", kKinds.at(static_cast<int>(question.kind))},
                           {"text", DescribeQuestion(fight)},
                           {"left", question.left},
                           {"optional", question.optional}});
}

std::string WordsOf(const FightState& fight, Command command, const Meaning& meaning) {
  const Content& content = *fight.content;
  if (meaning.kind == ChoiceKind::kSkip) return "Skip";
  if (meaning.kind == ChoiceKind::kDone) return "Done";
  std::string target =
      meaning.target ? DisplayName(content, fight.At(meaning.target.slot()).name) : "";
  if (command.IsAnswer()) {
    if (meaning.card) return content.cards[meaning.card].name;
    if (meaning.target) return target;
    const std::string& label = fight.question.effect->flow.options[*meaning.place].label;
    return (label.empty() ? "" : label + ": ") + PlainText(DescribeAnswer(fight, command.index));
  }
  std::string words = (command.IsUse() ? "Use " : "Play ") + content.cards[meaning.card].name;
  if (meaning.target) words += " at " + target;
  if (meaning.chosen) words += ", choosing " + content.cards[meaning.chosen].name;
  return command.ticks > 0 ? words + ", for " + std::to_string(command.ticks) + " ticks" : words;
}

nb::object SpanOf(const FightState& fight, const Lane& lane, const Span& span) {
  constexpr std::array kKinds{"action", "stagger", "undecided", "recovery"};
  int damage = 0;
  for (const EffectPreview& effect : span.preview.effects) {
    const LiveValue& live = effect.live;
    if (live.effect == nullptr || live.effect->verb != Verb::kDamage || effect.runs == 0) continue;
    if (!live.condition_holds) continue;
    const std::int64_t more = std::int64_t{live.value} * live.hits * effect.runs;
    damage = static_cast<int>(std::min<std::int64_t>(damage + more, kMaxValue));
  }
  return Make("Span", {{"actor", NameOfActor(fight, lane.actor)},
                       {"kind", kKinds.at(static_cast<int>(span.kind))},
                       {"move", span.move != nullptr ? Value(span.move->id) : Value()},
                       {"begin", span.begin},
                       {"end", span.end},
                       {"power", span.preview.power},
                       {"damage", damage},
                       {"tentative", span.tentative}});
}

}  // namespace

nb::object MakeChoice(const Game& game, const FightState* fight, const Meaning& meaning,
                      const std::string& text, int number) {
  const Table<CardDef>& cards = game.content.cards;
  const bool is_item = meaning.card && cards[meaning.card].item;
  return Make("Choice",
              {{"kind", Member("ChoiceKind", static_cast<int>(meaning.kind))},
               {"text", text},
               {"card", IdOf(cards, is_item ? CardId() : meaning.card)},
               {"item", IdOf(cards, is_item ? meaning.card : CardId())},
               {"relic", IdOf(game.run.relics, meaning.relic)},
               {"target", fight != nullptr ? NameOfActor(*fight, meaning.target) : Value()},
               {"chosen", IdOf(cards, meaning.chosen)},
               {"companions", IdsOf(game.content.actors, meaning.companions)},
               {"room", meaning.room ? Value(NameOf(*meaning.room)) : Value()},
               {"ticks", meaning.ticks},
               {"power", meaning.power},
               {"gold", meaning.gold},
               {"hp", meaning.hp},
               {"place", meaning.place},
               {"second_place", number}});
}

nb::object FightChoice(const Game& game, const FightState& fight, Command command) {
  const Meaning meaning = MeaningOf(fight, command);
  return MakeChoice(game, &fight, meaning, WordsOf(fight, command, meaning),
                    std::max<int>(command.chosen, 0));
}

nb::object FightStateOf(const Game& game, const FightState& fight) {
  const Content& content = game.content;
  std::vector<Card> draw(fight.piles.draw().begin(), fight.piles.draw().end());
  const auto unseen = std::ranges::find_if(draw, [](Card card) { return !card.Has(Card::kSeen); });
  const nb::object known = PileIds(content, {draw.begin(), unseen});
  std::ranges::sort(draw, {}, [&](Card card) -> const auto& { return content.cards[card.def].id; });
  nb::list others;
  for (const Actor* actor : LivingActors(fight)) {
    if (!actor->IsPlayer()) others.append(ActorOf(game, fight, *actor));
  }
  return Make("FightState", {{"tick", fight.tick},
                             {"outcome", Member("Outcome", static_cast<int>(fight.outcome))},
                             {"player", ActorOf(game, fight, fight.player())},
                             {"others", ToTuple(others)},
                             {"hand", HeldCards(fight, fight.hand.span())},
                             {"items", HeldCards(fight, fight.items.span())},
                             {"draw_pile", PileIds(content, draw)},
                             {"next_draws", known},
                             {"discard_pile", PileIds(content, fight.piles.discard())},
                             {"exhausted", PileIds(content, fight.piles.exhausted())},
                             {"question", QuestionOf(fight)},
                             {"decisions", fight.tally.decisions},
                             {"clashes", fight.tally.clashes}});
}

nb::object TimelineOf(const FightState& fight, int ticks) {
  nb::list spans;
  if (fight.outcome != Outcome::kOngoing) return ToTuple(spans);
  const Timeline timeline = ProjectTimeline(fight, {}, fight.tick + ticks);
  for (const Lane& lane : timeline.lanes) {
    for (const Span& span : lane.spans) spans.append(SpanOf(fight, lane, span));
  }
  return ToTuple(spans);
}

nb::object ForecastOf(const FightState& fight, Command command) {
  const Forecast forecast = ForecastPlan(fight, {&command, 1});
  const auto actor_of = [&](const ActorForecast& actor) {
    return Make("ActorForecast", {{"name", NameOfActor(fight, actor.actor)},
                                  {"hp", actor.hp.mean},
                                  {"block", actor.block.mean},
                                  {"dies", actor.dies},
                                  {"clashed", actor.clashed},
                                  {"staggered", actor.staggered}});
  };
  return Make("Forecast", {{"exact", forecast.exact},
                           {"tick", forecast.end_tick.mean},
                           {"won", forecast.won},
                           {"lost", forecast.lost},
                           {"actors", TupleOf(forecast.actors, actor_of)}});
}

}  // namespace tickclash::python
