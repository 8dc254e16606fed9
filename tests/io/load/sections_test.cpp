#include <fmt/format.h>

#include "io/problems.hpp"

namespace tickclash::io {
namespace {

/// Entries for the texts under test to refer to, as a further document.
constexpr const char* kSupportingCast = R"(
---
statuses: {might: {modifiers: {strength: 1}}}
cards: {jab: {ticks: 1, effects: [{action: damage, target: enemy}]}}
enemies:
  rat:
    hp: 9
    moves: {bite: {ticks: 5, effects: [{action: damage, target: enemy}]}}
    states: {hunt: {sequence: [bite]}}
)";

// In each of these the keys under test begin at line 2, column 2.
std::string WithEffect(const std::string& keys) {
  return "cards: {c: {ticks: 1, effects: [{\n " + keys + "}]}}";
}
std::string WithCard(const std::string& keys) { return "cards: {c: {\n " + keys + "}}"; }
std::string WithEnemy(const std::string& keys) {
  return "enemies: {e: {extends: rat,\n " + keys + "}}";
}
std::string WithScenario(const std::string& keys) {
  return "scenarios: {s: {player: {hp: 9, deck: [jab]},\n " + keys + "}}";
}

TEST(Sections, DefaultsComeFromTheRulesAndTheRole) {
  const auto game = test::LoadGame(std::string(R"(
rules: {poise: {boss: 7}, speed: {others: 3}, reach: {melee: 1.5}}
enemies: {king: {extends: rat, rank: boss, reach: ranged, defense: 25%}}
companions: {pup: {extends: rat, max_hp: 12}}
props: {box: {hp: 4}})") + kSupportingCast);
  const Content& content = game->content;
  const ActorDef& king = content.actors[content.actors.Find("king")];
  EXPECT_EQ(king.name, "king");
  EXPECT_EQ(king.poise, 7);
  EXPECT_EQ(king.traits.max_hp, 9);
  EXPECT_EQ(king.traits.stats[Stat::kSpeed], 3);
  EXPECT_EQ(king.traits.stats[Stat::kLevel], 1);
  EXPECT_EQ(king.traits.stats[Stat::kDefense], 25);
  EXPECT_EQ(king.traits.reach, Decimal::Whole(20));
  EXPECT_EQ(king.distance, Decimal{150});
  EXPECT_TRUE(king.traits.factions.Has(content.factions.Find("monsters")));
  const ActorDef& pup = content.actors[content.actors.Find("pup")];
  EXPECT_EQ(pup.role, Role::kCompanion);
  EXPECT_EQ(pup.distance, Decimal{});
  EXPECT_EQ(pup.traits.factions, DefaultPlayerTraits(content).factions);
  const ActorDef& box = content.actors[content.actors.Find("box")];
  EXPECT_EQ(box.poise, 0);
  EXPECT_EQ(box.traits.factions, FactionSet{});
}

TEST(Sections, LetterCaseAndNumberSpellingsDoNotMatter) {
  const auto game = test::LoadGame(std::string(R"(
CARDS:
  Удар:
    Ticks: "010"
    EXHAUST: Yes
    Effects: [{Action: APPLY, Status: MIGHT, Value: Self . HP × 50%, Chance: .5, Target: All_Allies}])") +
                                   kSupportingCast);
  const CardDef& card = game->content.cards[game->content.cards.Find("Удар")];
  EXPECT_EQ(card.action.ticks, 10);
  EXPECT_TRUE(card.exhaust);
  const Effect& effect = card.action.effects.at(0);
  EXPECT_EQ(effect.status, game->content.statuses.Find("might"));
  EXPECT_EQ(effect.aim, Aim::kAllAllies);
  EXPECT_EQ(effect.chance, Decimal{50});
  EXPECT_EQ(effect.value.terms.at(0).variable, (Variable{Subject::kSelf, Field::kHp}));
}

TEST(Sections, AnUpgradeIsACardOfItsOwn) {
  const auto game = test::LoadGame(
      "cards: {c: {name: Cut, ticks: 5, effects: [], exhaust: yes, upgrade: {ticks: 3}}}");
  const Table<CardDef>& cards = game->content.cards;
  const CardDef& upgraded = cards[cards[cards.Find("c")].upgrade];
  EXPECT_EQ(upgraded.id, "c+");
  EXPECT_EQ(upgraded.name, "Cut+");
  EXPECT_EQ(upgraded.action.ticks, 3);
  EXPECT_TRUE(upgraded.exhaust);
  EXPECT_EQ(upgraded.upgrade_of, cards.Find("c"));
  EXPECT_FALSE(upgraded.upgrade);
}

TEST(Sections, ALineupsOverridesLeaveTheEntryAlone) {
  const auto game = test::LoadGame(
      std::string("encounters: {e: {lineup: [rat, {id: rat, hp: 20, rank: elite}]}}") +
      kSupportingCast);
  const Content& content = game->content;
  const std::vector<Placement>& lineup = content.encounters[content.encounters.Find("e")].lineup;
  EXPECT_EQ(content.actors[lineup[0].actor].traits.max_hp, 9);
  const ActorDef& variant = content.actors[lineup[1].actor];
  EXPECT_EQ(variant.traits.max_hp, 20);
  EXPECT_EQ(variant.poise, 2);
  EXPECT_EQ(variant.kind, lineup[0].actor);
}

TEST(SectionErrors, OfCardsAndEffects) {
  test::ExpectErrors(
      {
          {WithCard("tikcs: 1, effects: []"), "2:2", "did you mean 'ticks'?"},
          {WithCard("effects: []"), "1:9", "needs 'ticks'"},
          {WithCard("ticks: 2.5, effects: []"), "2:9", "fraction"},
          {WithCard("ticks: -1, effects: []"), "2:9", "from 0 to 999999"},
          {WithCard("ticks: , effects: []"), "2:2", "empty value"},
          {WithCard("ticks: 1, effects: jab"), "2:21", "must be a list"},
          {WithCard("extends: jab, exhaust: maybe"), "2:25", "true or false"},
          {WithCard("extends: jab, action: heal"), "2:16", "belongs inside 'effects'"},
          {WithCard("extends: jab, reach: far"), "2:23", "melee, ranged"},
          {WithCard("extends: jab, upgrade: {tick: 2}"), "2:26", "did you mean 'ticks'?"},
          {"cards:\n c:\n  name: #fff\n  extends: jab", "3:3", "'#' begins a comment"},
          {WithCard("extends: jab, name: Null"), "2:22", "in quotes: \"Null\""},
          {WithCard("extends: jab, tags: [a, null]"), "2:26", "in quotes: \"null\""},
          {"cards:\n c:\n  ticks：1", "3:3", "full-width colon"},
          {WithCard("ticks: 1.000, effects: []"), "2:9", "write 1000"},
          {WithEffect("value: hand * 2.000, action: block"), "2:16", "write 2000"},
          {WithEffect("condition: [hand * 0,5 > 3], action: block"), "2:23", "decimal comma"},
          {WithEffect("condition: [0,5 * hand], action: block"), "2:16", "decimal comma"},
          {WithEffect("value: 1"), "1:33", "needs 'action'"},
          {WithEffect("action: dammage"), "2:10", "did you mean 'damage'?"},
          {WithEffect("action: damage"), "2:10", "default target"},
          {WithEffect("target: all_allies, action: damage"), "2:10", "cannot be aimed"},
          {WithEffect("target: random_enemy, action: heal"), "2:10", "cannot be aimed"},
          {WithEffect("action: push, target: enemy}, {action: heal, target: ally"), "2:55",
           "not both"},
          {WithEffect("action: apply"), "2:10", "needs 'status'"},
          {WithEffect("status: mihgt, action: apply"), "2:10", "did you mean 'might'?"},
          {WithEffect("duration: 3, action: apply, status: might"), "2:2", "not timed"},
          {WithEffect("actor: rats, action: summon"), "2:9", "did you mean 'rat'?"},
          {WithEffect("type: fir, action: damage, target: enemy"), "2:8", "did you mean 'fire'?"},
          {WithEffect("hits: 0, action: damage, target: enemy"), "2:8", "at least 1"},
          {WithEffect("chance: 50, action: block"), "2:10", "did you mean 50%?"},
      },
      kSupportingCast);
}

TEST(SectionErrors, OfActorsAndStatuses) {
  test::ExpectErrors(
      {
          {"props: {p: {name: Box}}", "1:9", "needs 'hp'"},
          {"props: {player: {hp: 1}}", "1:9", "kept for the player"},
          {"props: {p: {hp: 1, moves: {}}}", "1:20", "unknown key 'moves' in a prop"},
          {WithEnemy("hp: 0"), "2:6", "from 1"},
          {WithEnemy("hp: 10, max_hp: 5"), "2:6", "above the 'max_hp'"},
          {WithEnemy("accuracy: 11"), "2:12", "from 1 to 10"},
          {WithEnemy("factions: 'a, b'"), "2:12", "list in brackets"},
          {WithEnemy("start: hunts"), "2:9", "did you mean 'hunt'?"},
          {WithEnemy("states: {}"), "2:10", "from 1 to 255 states"},
          {WithEnemy("states: {a: {sequence: []}}"), "2:25", "at least 1 item"},
          {WithEnemy("states: {a: {sequence: [bit]}}"), "2:26", "did you mean 'bite'?"},
          {WithEnemy("states: {a: {sequence: [bite], next: b}}"), "2:39", "unknown state 'b'"},
          {WithEnemy("moves: {bite: {ticks: 0, effects: []}}"), "2:24", "from 1"},
          {WithEnemy("moves: {bite: {ticks: 1, effects: [{action: discard, pick: chosen}]}}"),
           "2:61", "only a card"},
          {"statuses: {s: {triggers: [{when: interval, effects: []}]}}", "1:34", "needs 'every'"},
          {"statuses: {s: {modifiers: {strength: 50%}}}", "1:38", "whole number"},
      },
      kSupportingCast);
}

TEST(SectionErrors, OfScenariosAndRules) {
  test::ExpectErrors(
      {
          {WithScenario("seed: 1"), "1:13", "needs 'lineup' or 'encounter'"},
          {WithScenario("lineup: [{hp: 3}]"), "2:11", "needs 'id'"},
          {WithScenario("lineup: [{id: rat, distanse: 3}]"), "2:21", "did you mean 'distance'?"},
          {WithScenario("lineup: [rat, rat, rat]") + "\nrules: {actor_limit: 3}", "2:10",
           "'actor_limit' is 3"},
          {WithScenario("lineup: [rat], steps: [skp]"), "2:25", "did you mean 'skip'?"},
          {WithScenario("lineup: [rat], steps: [{play: jab, refuse: jab}]"), "2:25", "exactly one"},
          {WithScenario("lineup: [rat], steps: [{play: jab, target: rta}]"), "2:45",
           "did you mean 'rat'?"},
          {WithScenario("lineup: [rat], steps: [{expect: rta.hp > 0}]"), "2:34",
           "did you mean 'rat.hp'?"},
          {WithScenario("lineup: [rat], steps: [{say: a, point: hnad}]"), "2:41", "mean 'hand'?"},
          {WithScenario("lineup: [rat], steps: [{say: a, point: card.jib}]"), "2:41",
           "mean 'jab'?"},
          {WithScenario("lineup: [rat], steps: [{say: a, point: lane.rta}]"), "2:41",
           "mean 'rat'?"},
          {"rules: {actor_limit: 9}", "1:22", "from 2 to 8"},
          {"rules: {hand_sise: 9}", "1:9", "did you mean 'hand_size'?"},
          {"rules: {accuracy: {0: {hit: 1, crit: 0}}}", "1:20", "from 1 to 10"},
          {"card: {c: {}}", "1:1", "did you mean 'cards'?"},
          {"- cards", "1:1", "a file holds sections"},
      },
      kSupportingCast);
}

TEST(SectionErrors, WhatTheEngineHasNoRoomForIsRefused) {
  std::string names;
  std::string statuses;
  std::string stacks;
  for (int count = 0; count <= kMaxTags; ++count) names += fmt::format("n{}, ", count);
  for (int count = 0; count <= kMaxActorStatuses; ++count) {
    statuses += fmt::format("n{}: {{}}, ", count);
    stacks += fmt::format("n{}: 1, ", count);
  }
  test::ExpectErrors({{WithCard("extends: jab, tags: [" + names + "]"), "2:333", "the limit is 64"},
                      {WithEnemy("statuses: {" + stacks + "}") + "\nstatuses: {" + statuses + "}",
                       "2:12", "160 different"}},
                     kSupportingCast);
  EXPECT_FALSE(test::TryLoad(WithEnemy("factions: [" + names + "]") + kSupportingCast).game);
}

TEST(SectionErrors, AllAreReportedInOnePassAndInOrder) {
  const LoadResult result = test::TryLoad(
      "scenarios: {s: {player: {hp: 0}, lineup: [nobody]}}\n"
      "cards: {a: {effects: [{action: x}, {action: damage}], name: a, name: b}}\n");
  std::vector<std::string> places;
  for (const Diagnostic& problem : result.diagnostics.all()) {
    places.push_back(fmt::format("{}:{}", problem.place.line, problem.place.column));
  }
  EXPECT_THAT(places, testing::ElementsAre("1:30", "1:43", "2:9", "2:32", "2:45", "2:64"));
}

TEST(SectionWarnings, NeverBlock) {
  test::ExpectWarnings(
      {
          {WithEffect("hits: 2, action: block"), "2:2", "belongs to damage"},
          {WithEffect("value: 0, action: block"), "2:9", "no effect"},
          {WithEffect("value: 1.5, action: block"), "2:9", "counts as 1"},
          {WithEffect("penetration: 50%, action: damage, type: fire, target: enemy"), "2:2",
           "magic"},
          {WithEffect("condition: self.hp > self.max_hp, action: block"), "2:13", "never hold"},
          {WithEffect("condition: player.poise > 0, action: block"), "2:13", "never hold"},
          {WithCard("power: 3, ticks: 1, effects: []"), "2:2", "without a 'damage'"},
          {WithCard("reach: 3, ticks: 1, effects: []"), "2:2", "without an enemy target"},
          {WithEnemy("defense: 20"), "2:11", "20%"},
          {WithEnemy("body: armoured"), "2:8", "did you mean 'armored'?"},
          {WithEnemy("states: {a: {sequence: bite}, b: {sequence: bite}}"), "2:32",
           "'b' is unreachable"},
          {WithEnemy("states: {a: {sequence: bite, next: [a, a]}}"), "2:41", "always wins"},
          {WithEnemy("moves: {bite: &m {ticks: 1, effects: []}, nap: *m}"), "2:44", "never used"},
          {WithScenario("lineup: [rat], steps: [{expect: rat_2.hp == 0}]"), "2:34",
           "never in this fight"},
          {"props: {p: {hp: 1, poise: 2}}", "1:20", "on a prop"},
          {"statuses: {s: {triggers: [{when: clash, every: 2, effects: []}]}}", "1:41",
           "'interval'"},
          {"cards:", "1:1", "empty"},
      },
      kSupportingCast);
}

std::string WithMove(const std::string& keys) {
  return "enemies: {e: {extends: rat, moves: {bite: {ticks: 1, effects: [{\n " + keys + "}]}}}}";
}

TEST(SectionWarnings, OfEffectsThatCanDoNothing) {
  for (const std::string verb : {"daze", "break_poise", "push", "pull", "delay", "hasten"}) {
    test::ExpectWarnings({{WithEffect("action: " + verb), "2:10", "default target"}});
  }
  test::ExpectWarnings(
      {{WithMove("action: delay"), "2:10", "its own user"},
       {WithMove("target: player, action: push"), "2:10", "no effect on the player"},
       {WithMove("state: x, action: set_state") +
            "\ncompanions: {o: {extends: rat, states: {x: {sequence: bite}}}}",
        "2:9", "no state 'x'"}},
      kSupportingCast);
}

TEST(SectionWarnings, OfVariablesThatAreAlwaysZero) {
  const std::string attack = "effects: [{value: clashed + 1, action: damage, target: enemy}]";
  test::ExpectWarnings(
      {
          {WithEffect("value: target.poise, action: block"), "2:9", "chooses nobody"},
          {WithMove("max: target.hp, action: block"), "2:7", "chooses nobody"},
          {WithCard("requires: target.hp > 0, ticks: 1, effects: []"), "2:12", "chooses nobody"},
          {WithEffect("condition: clashed > 0, action: block"), "2:13", "no damage"},
          {WithCard(attack + ", ticks: 0"), "2:20", "instant"},
          {WithCard(attack + ", ticks: 1, clashable: no"), "2:20", "not clashable"},
          {WithCard("power: clashed, extends: jab"), "2:9", "before a Clash"},
          {WithMove("value: clashed, action: damage, target: enemy"), "2:9", "for an enemy"},
          {"statuses: {s: {triggers: [{\n condition: clashed > 0, when: skip, effects: []}]}}",
           "2:13", "no card"},
          {WithScenario("lineup: [rat], steps: [{expect: clashed == 1}]"), "2:34", "'clashes'"},
          {WithEffect("value: self.state.hunt, action: block"), "2:9", "player has no states"},
          {WithEnemy(
               "states: {a: {sequence: bite, next: {condition: self.state.hunt > 0, state: a}}}"),
           "2:49", "no state 'hunt'"},
      },
      kSupportingCast);
}

TEST(SectionWarnings, OfAFactionThatIsOneSlipFromAnother) {
  const std::string band = "\ncompanions: {a: {extends: rat, factions: raiders}, b: {extends: a}}";
  test::ExpectWarnings(
      {{WithEffect("faction: heros, action: join_faction"), "2:11", "mean 'heroes'?"},
       {WithEnemy("factions: [Monster]"), "2:13", "mean 'monsters'?"},
       {WithEnemy("factions: hero"), "2:12", "mean 'heroes'?"},
       {WithEffect("faction: raidres, action: join_faction") + band, "2:11", "mean 'raiders'?"},
       {WithEnemy("factions: raider") + band, "2:12", "mean 'raiders'?"}},
      kSupportingCast);
}

TEST(SectionWarnings, SpareWhatCanWork) {
  for (const std::string& yaml : {
           WithEffect("action: block, value: target.poise}, {action: daze, target: enemy"),
           WithEffect("action: damage, value: target.hp + clashed, target: all_enemies"),
           WithEffect("action: push, target: minions, condition: target.state.hunt > 0"),
           WithMove("action: push}, {action: daze}, {action: delay, target: player"),
           WithEnemy("factions: [sea_monsters, monsters2, heroes_b, team_a, team_b, rats, bats]") +
               "\ncompanions: {o: {extends: rat, factions: [team_a, rats]}}",
           WithMove("action: block, value: self.state.x") +
               "\ncompanions: {o: {extends: e, states: {x: {sequence: bite}}}}",
           std::string("statuses: {s: {triggers: [{when: hit, effects: [{action: delay}, "
                       "{action: daze, value: target.hp + clashed + self.state.hunt}]}]}}"),
       }) {
    EXPECT_EQ(Render(test::TryLoad(yaml + kSupportingCast).diagnostics), "") << yaml;
  }
}

TEST(SectionWarnings, AStateCountsAsReachedByAnyMeans) {
  const LoadResult result = test::TryLoad(
      WithEnemy("transitions: [{condition: tick > 9, state: b}], states: {a: &s {sequence: bite}, "
                "b: *s, c: *s, d: *s}") +
      "\nstatuses: {s: {triggers: [{when: clash, effects: [{action: set_state, state: c}]}]}}"
      "\nencounters: {x: {lineup: [{id: e, start: d}]}}" +
      kSupportingCast);
  EXPECT_EQ(Render(result.diagnostics), "");
}

}  // namespace
}  // namespace tickclash::io
