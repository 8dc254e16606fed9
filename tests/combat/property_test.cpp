#include <gtest/gtest.h>

#include <functional>
#include <map>
#include <set>

#include "combat/bout.hpp"
#include "combat/engine/clock.hpp"
#include "combat/engine/questions.hpp"
#include "combat/forecast.hpp"
#include "combat/random_pack.hpp"
#include "combat/timeline.hpp"
#include "io/scenario/runner.hpp"
#include "io/scenario/steps.hpp"
#include "io/scenario/writer.hpp"
#include "text/narrator.hpp"
#include "text/rules_text.hpp"

namespace tickclash::test {
namespace {

constexpr Seed kPacks = 150;
constexpr Seed kFightsPerPack = 3;

Command AnyCommand(const FightState& fight, Random& random) {
  CommandList commands;
  ListCommands(fight, commands);
  return commands[random.Below(commands.size())];
}

/// Some random packs breed cards or loop without end, which is slow and then shows nothing new.
/// Only `KeepsTheLawsAndEnds` follows such a fight further.
bool GoesOn(const CombatManager& fight) {
  constexpr std::size_t kManyCards = 40;
  const FightState& state = fight.state();
  const std::size_t cards =
      state.piles.draw().size() + state.piles.discard().size() + state.piles.exhausted().size();
  return !fight.over() && cards < kManyCards && !state.tally.Met(Limit::kSteps) &&
         (fight.asking() ? state.trail.replies.size() < 20 : !state.tally.Met(Limit::kTriggers));
}

/// Calls `check` with a fresh game and seed for every fight, until one fails.
void ForRandomFights(Seed salt, const std::function<void(const Game&, Seed)>& check) {
  for (Seed pack = 0; pack < kPacks && !testing::Test::HasFailure(); ++pack) {
    const std::string yaml = RandomPack(DeriveSeed(salt, pack));
    SCOPED_TRACE(yaml);
    const auto game = LoadGame(yaml);
    for (Seed seed = 0; seed < kFightsPerPack; ++seed) check(*game, DeriveSeed(pack, seed));
  }
}

/// Checks the laws of a fight after every event.
class Referee final : public EventSink {
 public:
  void OnEvent(const Event& event, const FightState& fight) override {
    kinds.insert(event.kind);
    ASSERT_FALSE(ended_) << "an event after the end";
    ended_ = event.kind == EventKind::kFightEnded;
    CheckDeeds(event, fight);
    for (const Actor* actor : LivingActors(fight)) CheckActor(event, fight, *actor);
    const bool from_pool =
        event.kind == EventKind::kCardPlayed && event.amount == static_cast<int>(Zone::kPool);
    if (event.kind == EventKind::kCardCreated || from_pool) ++cards_created;
    ASSERT_LE(fight.living.size(), fight.rules().actor_limit);
    ASSERT_LE(fight.hand.size(), fight.rules().hand_limit);
  }

  std::set<EventKind> kinds;
  std::size_t cards_created = 0;

 private:
  void CheckDeeds(const Event& event, const FightState& fight) {
    if (event.kind == EventKind::kRedirected) any_redirected_ = true;
    if (event.kind == EventKind::kDied) {
      ASSERT_TRUE(dead_.insert(event.actor).second) << "died twice";
      return;
    }
    // The dead still run their `death` triggers, and the dead player's last card is put away.
    const bool is_allowed_in_death = event.kind == EventKind::kTriggered ||
                                     event.kind == EventKind::kFizzled ||
                                     event.kind >= EventKind::kCardDiscarded;
    ASSERT_TRUE(is_allowed_in_death || !dead_.contains(event.actor)) << "the dead took part";
    const Actor* attacker = fight.Find(event.other);
    if (event.kind == EventKind::kHit && attacker != nullptr && !any_redirected_) {
      ASSERT_FALSE(attacker->factions.Overlaps(fight.actors[event.actor.slot()].factions));
      ASSERT_FALSE(attacker->IsProp());
    }
  }

  void CheckActor(const Event& event, const FightState& fight, const Actor& actor) {
    const auto [known, is_new] = health_.try_emplace(actor.id, actor.hp);
    if (actor.hp > known->second) {
      const bool heals = event.kind == EventKind::kHealed || event.kind == EventKind::kMaxHpChanged;
      const bool cheats_death = known->second == 0 && actor.hp == 1;
      ASSERT_TRUE((heals && event.actor == actor.id) || cheats_death) << "health rose";
    }
    known->second = actor.hp;
    const auto within = [](int value, int most) { return value >= 0 && value <= most; };
    ASSERT_TRUE(within(actor.hp, actor.max_hp) && within(actor.max_hp, kMaxValue));
    ASSERT_TRUE(within(TotalBlock(actor), kMaxValue) && within(actor.shields, kMaxValue));
    ASSERT_TRUE(actor.poise >= 0 && actor.distance >= Decimal{});
    for (const ActiveStatus status : StatusesOf(fight, actor)) {
      ASSERT_TRUE(within(status.stacks - 1, fight.content->statuses[status.id()].max_stacks - 1));
    }
  }

  std::set<ActorId> dead_;
  std::map<ActorId, int> health_;
  bool ended_ = false;
  bool any_redirected_ = false;  ///< Only a redirected attack can hit a friend.
};

void CheckPause(const FightState& fight, std::size_t cards) {
  std::vector<Card> all(fight.hand.begin(), fight.hand.end());
  for (const auto pile : {fight.piles.draw(), fight.piles.discard(), fight.piles.exhausted()}) {
    all.insert(all.end(), pile.begin(), pile.end());
  }
  for (const CardInPlay& played : fight.played_at_once) all.push_back(played.card);
  all.push_back(fight.in_play.card);
  std::erase_if(all, [&](Card card) { return !card.def || fight.content->cards[card.def].item; });
  std::set<Serial> serials;
  for (const Card card : all)
    ASSERT_TRUE(serials.insert(card.serial).second) << "a copy is in two places";
  // Near the limit, exhausted cards make room.
  if (cards < kMaxCardsInFight - kMaxNestedPlays - 1) {
    ASSERT_EQ(all.size(), cards);
  }
  ASSERT_LE(all.size(), kMaxCardsInFight);
  if (fight.outcome != Outcome::kOngoing || fight.IsAsking()) return;
  for (const Actor* actor : LivingActors(fight)) {
    ASSERT_GT(actor->hp, 0);
    if (actor->IsPlayer() || actor->IsProp()) continue;
    ASSERT_GT(TicksLeft(fight, *actor), 0) << "idle or overdue at a pause";
  }
}

TEST(RandomContent, KeepsTheLawsAndEnds) {
  std::set<EventKind> seen;
  ForRandomFights(1, [&](const Game& game, Seed seed) {
    Referee referee;
    Random random(seed);
    CombatManager fight(game.content, SetupOf(game), seed, &referee);
    const Rules& rules = game.content.rules;
    while (!fight.over() && !testing::Test::HasFailure()) {
      ASSERT_EQ(fight.Play(AnyCommand(fight.state(), random), &referee), Refusal::kNone);
      CheckPause(fight.state(), SetupOf(game).player.deck.size() + referee.cards_created);
      ASSERT_LE(fight.state().tally.decisions, rules.tick_limit * (rules.instants_per_tick + 1));
    }
    seen.merge(referee.kinds);
  });
  EXPECT_EQ(seen.size(), static_cast<std::size_t>(EventKind::kLimitMet) + 1)
      << "the random packs no longer reach every kind of event";
}

TEST(RandomContent, JumpingEqualsTickingAndListeningChangesNothing) {
  ForRandomFights(2, [](const Game& game, Seed seed) {
    EventLog ticked_log;
    EventLog jumped_log;
    CombatManager ticked(game.content, SetupOf(game), seed, &ticked_log);
    CombatManager jumped(game.content, SetupOf(game), seed, &jumped_log);
    CombatManager silent(game.content, SetupOf(game), seed);
    for (Random random(seed); GoesOn(ticked);) {
      const Command command = AnyCommand(ticked.state(), random);
      ticked.Begin(command, &ticked_log);
      while (!ticked.paused() && !ticked.over()) ticked.Tick(&ticked_log);
      jumped.Play(command, &jumped_log);
      CombatManager copy = silent;
      copy.Play(command);
      silent = copy;
      ASSERT_TRUE(jumped.state() == ticked.state());
      ASSERT_TRUE(silent.state() == ticked.state());
    }
    ASSERT_TRUE(jumped_log.events == ticked_log.events);
  });
}

TEST(RandomContent, EveryCommandIsEitherListedOrRefusedWithoutEffect) {
  ForRandomFights(3, [](const Game& game, Seed seed) {
    CombatManager fight(game.content, SetupOf(game), seed);
    for (Random random(seed); GoesOn(fight);) {
      const CombatManager before = fight;
      const FightState& state = before.state();
      const int card = random.Between(0, 6);
      const ActorId target = state.actors[random.Below(kMaxActors)].id;
      const Command wild = Command::Play(card, target, random.Below(2) == 0 ? kNoCard : 0);
      if (fight.Play(wild) != Refusal::kNone) {
        ASSERT_TRUE(fight.state() == state);
        fight.Play(AnyCommand(state, random));
        continue;
      }
      CommandList listed;
      ListCommands(state, listed);
      ASSERT_TRUE(std::any_of(listed.begin(), listed.end(), [&](Command command) {
        return CardOf(state, command) == state.hand[card] && command.target == target;
      }));
    }
  });
}

void ExpectWithin(const Spread& spread, int value) {
  EXPECT_GE(value, spread.low);
  EXPECT_LE(value, spread.high);
}

void ExpectPossible(Odds odds, bool happened) { EXPECT_NE(odds, happened ? 0 : 1); }

void CheckForecast(const Forecast& forecast, const FightState& after, const EventLog& log) {
  ExpectWithin(forecast.end_tick, after.tick);
  ExpectPossible(forecast.asks, after.IsAsking());
  ExpectPossible(forecast.won, after.outcome == Outcome::kWon);
  for (const ActorForecast& expected : forecast.actors) {
    const Actor* actor = after.Find(expected.actor);
    ExpectPossible(expected.dies, actor == nullptr && HealthOnFleeing(after, expected.actor) == 0);
    ExpectPossible(expected.clashed,
                   std::any_of(log.events.begin(), log.events.end(), [&](const Event& event) {
                     return event.kind == EventKind::kClash && event.actor == expected.actor;
                   }));
    if (actor == nullptr) continue;
    ExpectWithin(expected.hp, actor->hp);
    ExpectWithin(expected.block, TotalBlock(*actor));
    ExpectWithin(expected.shields, actor->shields);
    ExpectWithin(expected.poise, actor->poise);
  }
}

TEST(RandomContent, AnExactForecastAlwaysCoversTheResult) {
  int exact = 0;
  int all = 0;
  ForRandomFights(4, [&](const Game& game, Seed seed) {
    CombatManager fight(game.content, SetupOf(game), seed);
    for (Random random(seed); GoesOn(fight) && fight.state().tally.decisions < 6; ++all) {
      const Command command = AnyCommand(fight.state(), random);
      const CombatManager before = fight;
      EventLog log;
      fight.Play(command, &log);
      if (!fight.over() && !GoesOn(fight)) return;
      const Forecast forecast = ForecastPlan(before.state(), {&command, 1});
      if (!forecast.exact) continue;
      ++exact;
      SCOPED_TRACE(testing::Message()
                   << "seed " << seed << ", decision " << fight.state().tally.decisions << ", kind "
                   << static_cast<int>(command.kind));
      CheckForecast(forecast, fight.state(), log);
    }
  });
  EXPECT_GT(exact, all / 2);
}

TEST(RandomContent, ResamplingLeavesNoTraceOfWhatWasHidden) {
  ForRandomFights(5, [](const Game& game, Seed seed) {
    CombatManager fight(game.content, SetupOf(game), seed);
    CombatManager other = fight;
    other.ResampleHidden(seed + 1);
    ASSERT_EQ(Fingerprint(other.state()), Fingerprint(fight.state()));
    fight.ResampleHidden(7);
    other.ResampleHidden(7);
    ASSERT_TRUE(other.state() == fight.state());
  });
}

/// Gives the commands of a finished fight at once, so that it never stops.
class Script final : public engine::Answers {
 public:
  explicit Script(std::span<const Command> commands) : left(commands) {}
  std::optional<Command> Next(const FightState& /*fight*/) override {
    const Command next = left.front();
    left = left.subspan(1);
    return next;
  }

  std::span<const Command> left;
};

TEST(RandomContent, StoppingToAskEqualsAnsweringAtOnce) {
  int questions = 0;
  ForRandomFights(7, [&](const Game& game, Seed seed) {
    EventLog stopped_log;
    CombatManager fight(game.content, SetupOf(game), seed, &stopped_log);
    std::vector<Command> commands;
    for (Random random(seed); GoesOn(fight);) {
      questions += fight.asking() ? 1 : 0;
      commands.push_back(AnyCommand(fight.state(), random));
      fight = CombatManager(fight);
      fight.Play(commands.back(), &stopped_log);
    }
    if (fight.asking()) return;
    EventLog straight_log;
    const auto straight = std::make_unique<FightState>();
    straight->content = &game.content;
    Script script(commands);
    engine::Engine engine(*straight, &straight_log);
    engine.answers = &script;
    engine::StartFight(engine, SetupOf(game), seed);
    while (!script.left.empty()) {
      engine::Obey(engine, *script.Next(*straight));
      engine::RunUntilPause(engine);
    }
    std::erase_if(stopped_log.events,
                  [](const Event& event) { return event.kind == EventKind::kAsked; });
    ASSERT_TRUE(stopped_log.events == straight_log.events);
    ASSERT_TRUE(fight.state() == *straight);
  });
  EXPECT_GT(questions, 1000);
}

TEST(RandomContent, AFightWrittenOutAtAQuestionIsReadBackToIt) {
  int written = 0;
  for (Seed seed = 0; seed < kPacks && !HasFailure(); ++seed) {
    const std::string yaml = RandomPack(DeriveSeed(8, seed));
    const auto game = LoadGame(yaml);
    io::RecordedFight record{.setup = SetupOf(*game), .seed = seed};
    CombatManager fight(game->content, record.setup, seed);
    for (Random random(seed); GoesOn(fight) && (!fight.asking() || random.Below(4) != 0);) {
      record.commands.push_back(AnyCommand(fight.state(), random));
      fight.Play(record.commands.back());
    }
    written += fight.asking() ? 1 : 0;
    const auto again = LoadGame(yaml + "---\n" + io::WriteScenario(game->content, record));
    const ScenarioDef& scenario =
        again->content.scenarios[again->content.scenarios.Find(record.id)];
    const io::Replay replay =
        io::CommandsOfSteps(again->content, scenario.setup, seed, scenario.steps);
    EXPECT_TRUE(replay.commands == record.commands) << yaml;
    EXPECT_TRUE(io::RunScenario(again->content, scenario).empty()) << yaml;
  }
  EXPECT_GT(written, 30);
}

TEST(RandomContent, ResamplingAtAQuestionKeepsItAndDecidesAllThatFollows) {
  ForRandomFights(9, [](const Game& game, Seed seed) {
    CombatManager fight(game.content, SetupOf(game), seed);
    for (Random random(seed); GoesOn(fight) && fight.state().tally.decisions < 12;) {
      const Command command = AnyCommand(fight.state(), random);
      if (fight.asking()) {
        CombatManager once = fight;
        CombatManager twice = fight;
        twice.ResampleHidden(seed + 1);
        for (CombatManager* copy : {&once, &twice}) {
          copy->ResampleHidden(7);
          ASSERT_EQ(Fingerprint(copy->state()), Fingerprint(fight.state()));
          ASSERT_EQ(copy->Play(command), Refusal::kNone);
        }
        ASSERT_TRUE(once.state() == twice.state());
        fight = once;
      } else {
        fight.Play(command);
      }
    }
  });
}

void CheckLanes(const Timeline& timeline) {
  for (const Lane& lane : timeline.lanes) {
    int free_from = 0;
    testing::Message spans;
    for (const Span& span : lane.spans) {
      spans << span.begin << ".." << span.end << " (kind " << static_cast<int>(span.kind)
            << ", fate " << static_cast<int>(span.fate) << ") ";
      ASSERT_GE(span.begin, free_from) << "slot " << lane.actor.slot() << ": " << spans;
      ASSERT_GE(span.end, span.begin) << spans;
      free_from = span.fate == Fate::kCutShort ? span.cut_at : span.end;
    }
  }
}

TEST(RandomContent, CanAlwaysBeProjectedAndPutIntoWords) {
  ForRandomFights(6, [](const Game& game, Seed seed) {
    for (const CardDef& card : game.content.cards)
      ASSERT_NE(PlainText(DescribeCard(game.content, card)), "");
    Narrator narrator;
    CombatManager fight(game.content, SetupOf(game), seed, &narrator);
    for (Random random(seed); GoesOn(fight) && fight.state().tally.decisions < 6;) {
      const Command command = AnyCommand(fight.state(), random);
      CheckLanes(ProjectTimeline(fight.state(), {&command, 1}, fight.state().tick + 20));
      fight.Begin(command, &narrator);
      CheckLanes(ProjectTimeline(fight.state(), {}, fight.state().tick + 20));
      fight.RunToPause(&narrator);
    }
    for (const LogLine& line : narrator.lines())
      ASSERT_EQ(line.text.find("someone"), std::string::npos);
  });
}

}  // namespace
}  // namespace tickclash::test
