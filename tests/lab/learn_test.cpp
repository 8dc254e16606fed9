#include "lab/learn/learn.hpp"

#include <fmt/format.h>

#include "bots/bot.hpp"
#include "bots/numbers.hpp"
#include "io/declare/catalog.hpp"
#include "lab/lab_support.hpp"
#include "lab/targets/evidence.hpp"

namespace tickclash::lab {
namespace {

using test::LabRequest;
using test::LocalRunner;
using testing::ElementsAre;

bots::Lore Learned(const io::LoadRequest& request, std::int64_t fights,
                   const bots::Lore& known = {}, int threads = 2) {
  const io::LoadResult loaded = io::Load(request);
  return Learn(LocalRunner(threads), *test::GameOf(loaded), known,
               FindLesson(*loaded.catalog, known), fights)
      .value();
}

std::shared_ptr<const Game> Taught(io::LoadRequest request, std::int64_t fights) {
  request.learned = bots::WriteLore(Learned(request, fights));
  return test::GameOf(io::Load(request));
}

TEST(Lore, IsReadBackUnlessDamaged) {
  const bots::Lore lore{{"a \"b\"", {1, -2}}, {"c", {300}}};
  std::string text = bots::WriteLore(lore);
  EXPECT_EQ(bots::ReadLore(text), lore);
  EXPECT_TRUE(bots::ReadLore(text.substr(0, text.size() / 2)).empty());
  EXPECT_TRUE(bots::ReadLore(text.replace(text.find("[300]"), 5, "[301]")).empty());
  for (const char* other : {"", "[]", "{}", R"({"check": "x"})"}) {
    EXPECT_TRUE(bots::ReadLore(other).empty()) << other;
  }
}

TEST(Lore, ItsOwnLogAndExpAgreeWithTheLibrarys) {
  for (const double x : {1e-4, 0.12, 0.5, 0.99, 1.0, 3.7, 40.0}) {
    EXPECT_NEAR(bots::Log(x), std::log(x), 1e-7) << x;
    EXPECT_NEAR(bots::Exp(-x) / std::exp(-x), 1, 1e-7) << x;
  }
}

TEST(Lesson, CoversWhatChangedAndWhatUsesIt) {
  const std::string pack = "cards: {flex: {ticks: 3, effects: [{action: apply, status: frail}]}}";
  const bots::Lore known = FindLesson(*io::Load(LabRequest(pack)).catalog, {}).stamps;
  const auto after = [&](const std::string& setting) {
    const io::LoadResult loaded = io::Load(LabRequest(pack, {setting}));
    EXPECT_TRUE(loaded.game) << io::Render(loaded.diagnostics);
    return FindLesson(*loaded.catalog, known);
  };
  EXPECT_TRUE(FindLesson(*io::Load(LabRequest(pack)).catalog, {}).afresh);
  EXPECT_TRUE(after("cards.slam.name=Thump").IsEmpty());
  EXPECT_TRUE(after("cards.slam.upgrade.text=Harder").IsEmpty());
  EXPECT_TRUE(after("scenarios.duel.player.hp=9").IsEmpty());
  EXPECT_THAT(after("cards.slam.upgrade.ticks=7").subjects, ElementsAre("card slam"));
  EXPECT_THAT(after("statuses.frail.modifiers.damage_taken=20%").subjects,
              testing::IsSupersetOf({"card flex", "status frail"}));
  for (const char* setting : {"rules.hand_size=6", "classes.strength.hp=71"}) {
    const Lesson lesson = after(setting);
    EXPECT_TRUE(lesson.of_runs && lesson.subjects.empty() && !lesson.afresh) << setting;
  }
}

TEST(Learning, IsTheSameOnAnyNumberOfThreads) {
  const bots::Lore alone = Learned(LabRequest(), 4000, {}, 1);
  EXPECT_TRUE(alone.contains("net card strike 1"));
  EXPECT_TRUE(alone == Learned(LabRequest(), 4000, {}, 3));
}

TEST(Learning, OfAModLeavesAllElseAsItWas) {
  const bots::Lore known = Learned(LabRequest(), 4000);
  const bots::Lore adapted = Learned(
      LabRequest(
          "cards: {novel: {rarity: common, ticks: 2, effects: [{action: block, value: 9}]}}"),
      2000, known);
  for (const auto& [name, numbers] : known) EXPECT_EQ(adapted.at(name), numbers) << name;
  EXPECT_TRUE(adapted.contains("net card novel 1"));
  EXPECT_GT(bots::Recall(adapted, "strength card novel"), 0);
}

TEST(Learning, ShowsWhatNewKindsOfCardAreFor) {
  const std::string pack = R"(
companions:
  squire:
    hp: 14
    moves: {jab: {ticks: 8, effects: [{action: damage, value: 3, target: enemy}]}}
    states: {loyal: {sequence: [jab]}}
statuses:
  might: {modifiers: {strength: 1}}
  venom: {triggers: [{when: interval, every: 20, effects: [{action: lose_hp, value: 4 * stacks}]}]}
cards:
  strike: {ticks: 6, effects: [{action: damage, value: 6, target: enemy}]}
  novel: {ticks: 5, exhaust: true, effects: [{action: block}]}
enemies:
  wall:
    hp: 150
    moves: {lean: {ticks: 13, clashable: false, effects: [{action: damage, value: 3, target: enemy}]}}
    states: {only: {sequence: [lean]}}
scenarios:
  trial: {player: {hp: 99, deck: [novel, strike, strike, strike, strike]}, lineup: [wall]})";
  const auto opens_with_it = [&](const std::string& effect) {
    const std::string setting = fmt::format("cards.novel.effects=[{{{}}}]", effect);
    const auto game = Taught({test::PinnedBasePack(), {}, {{"test.yaml", pack}}, {setting}}, 6000);
    const Table<ScenarioDef>& scenarios = game->content.scenarios;
    CombatManager fight(game->content, scenarios[scenarios.Find("trial")].setup, 1);
    for (int card = 0; card < 2; ++card) {
      const Command hint = bots::Hint(fight);
      if (!hint.IsSkip() &&
          fight.state().hand[hint.card].def == game->content.cards.Find("novel")) {
        return true;
      }
      fight.Play(hint);
    }
    return false;
  };
  EXPECT_TRUE(opens_with_it("action: apply, status: might, value: 5"));
  EXPECT_TRUE(opens_with_it("action: apply, status: venom, value: 2, target: enemy"));
  EXPECT_TRUE(opens_with_it("action: summon, actor: squire"));
  EXPECT_FALSE(opens_with_it("action: apply, status: venom, value: 2"));
  EXPECT_FALSE(opens_with_it("action: apply, status: might, value: 5, target: enemy"));
}

TEST(Learning, SeesWhatStatusesAndLaterEffectsYield) {
  const auto game = Taught({test::PinnedBasePack(), {}, {{"test.yaml", R"(
statuses:
  aura: {triggers: [{when: interval, every: 5, effects: [{action: lose_hp, value: 2 * stacks, target: enemy}]}]}
  ward: {triggers: [{when: interval, every: 4, effects: [{action: block, value: 2}]}]}
  rot: {triggers: [{when: interval, every: 5, effects: [{action: lose_hp, value: stacks}]}]}
  curse: {triggers: [{when: interval, every: 5, effects: [{action: lose_hp}]}]}
cards:
  fuse: {ticks: 6, effects: [{action: damage, value: 3, target: enemy}, {after: 3, action: lose_hp, value: 7, target: enemy}]}
enemies:
  wall:
    hp: 400
    statuses: {rot: 1}
    moves: {lean: {ticks: 13, clashable: false, effects: [{action: damage, value: 3, target: enemy}]}}
    states: {only: {sequence: [lean]}}
scenarios:
  trial: {player: {hp: 999, deck: [fuse, fuse, fuse], statuses: {aura: 3, ward: 1, curse: 1}}, lineup: [wall]})"}}},
                           1);
  const bots::Appraisal known(game->content);
  const auto yield_of = [&](const char* status, bots::StatusRow side) {
    return known.YieldOf(known.RowOf(game->content.statuses.Find(status), side));
  };
  EXPECT_NEAR(yield_of("aura", bots::StatusRow::kOwn).damage, 0.4, 0.02);
  EXPECT_NEAR(yield_of("ward", bots::StatusRow::kOwn).block, 0.5, 0.02);
  EXPECT_NEAR(yield_of("rot", bots::StatusRow::kFoes).damage, 0.2, 0.02);
  EXPECT_TRUE(yield_of("curse", bots::StatusRow::kOwn).IsNothing());
  EXPECT_NEAR(known.YieldOf(known.RowOfLater(game->content.cards.Find("fuse"), {})).damage, 7, 0.3);
}

TEST(Learning, FindsThatCardsOfATagNeedEachOther) {
  std::string pack = "cards:\n";
  for (int number = 0; number < 6; ++number) {
    pack += fmt::format(
        "  kin_{0}: {{rarity: common, tags: [kin], ticks: 6, effects: [{{action: damage, "
        "value: 4 * all_cards.tag.kin, target: enemy}}]}}\n"
        "  loner_{0}: {{rarity: common, tags: [loner], ticks: 6, effects: [{{action: damage, "
        "value: 8, target: enemy}}]}}\n",
        number);
  }
  io::LoadRequest request = LabRequest(pack);
  request.packs.push_back(test::SourcePath("tests/packs/planted"));
  const auto game = Taught(request, 12'000);
  const bots::Knowledge knowledge(*game);
  const auto last_adds = [&](const std::string& last, const std::string& others) {
    RunState run = RunManager(*game, {game->run.builds.front(), kDefaultSeed}).state();
    for (const char* number : {"_1", "_2", "_3"})
      run.deck.push_back(game->content.cards.Find(others + number));
    const double before = knowledge.strength.Of(knowledge.strength.TermsOf(run));
    run.deck.push_back(game->content.cards.Find(last));
    return knowledge.strength.Of(knowledge.strength.TermsOf(run)) - before;
  };
  EXPECT_GT(last_adds("kin_0", "kin"), last_adds("kin_0", "loner") + 0.05);
  EXPECT_GT(last_adds("kin_0", "kin"), last_adds("loner_0", "kin") + 0.05);
}

TEST(Learning, TheBasePackShipsWithWhatWasLearnedOfIt) {
  const io::LoadResult base = io::Load({test::SourcePath()});
  const Lesson lesson = FindLesson(*base.catalog, bots::ReadLore(base.game->content.learned));
  EXPECT_TRUE(lesson.IsEmpty()) << "run: tickclash learn --ship";
}

TEST(Planted, EveryTruthIsFound) {
  io::LoadRequest request = LabRequest();
  request.packs.push_back(test::SourcePath("tests/packs/planted"));
  const auto game = Taught(request, 30'000);
  LocalRunner runner;
  Evidence evidence(runner, *game, 1);
  constexpr int kEffort = 90;
  std::map<std::string, Estimate> worth;
  for (const WinWorth& item : evidence.WinWorthOf(kEffort)) worth[item.id] = item.overall;
  const RunsTally runs = evidence.TallyOf({.bot = test::kGreedyBot}, 900);
  const auto picked = [&](const char* card) {
    return runs.cards[game->content.cards.Find(card).index].picks.Rate().mean;
  };

  for (const char* usual : {"slam", "stab", "bolt"}) {
    EXPECT_GT(worth.at("overpowered").low, worth.at(usual).high) << usual;
  }
  EXPECT_GT(picked("overpowered"), 0.8);
  for (const char* useless : {"dud", "decoy"}) {
    EXPECT_LT(worth.at(useless).high, 0) << useless;
    EXPECT_LT(picked(useless), 0.05) << useless;
  }
  const Estimate twin = worth.at("twin_plain");
  EXPECT_GT(twin.low, 0);
  EXPECT_NEAR(worth.at("twin_sly").mean, twin.mean, twin.Width());
  EXPECT_NEAR(picked("twin_sly"), picked("twin_plain"), 0.25);
  EXPECT_GT(worth.at("spring").low, 0);

  std::map<std::string, Worth> in_fights;
  for (const Worth& item : evidence.WorthOf({.runs = kEffort})) in_fights[item.id] = item;
  EXPECT_GT(in_fights.at("overpowered").Of(Measure::kWorthOverRarity).low, 4);
  EXPECT_GT(in_fights.at("overpowered").Of(Measure::kPlayRate).mean, 0.8);
  EXPECT_EQ(in_fights.at("dud").Of(Measure::kPlayRate).mean, 0);
  EXPECT_EQ(in_fights.at("decoy").Of(Measure::kPlayRate).mean, 0);

  const PairWorth best = evidence.PairsOf(kEffort).at(0);
  EXPECT_THAT((std::array{EntryOf(*game, best.a).id, EntryOf(*game, best.b).id}),
              testing::UnorderedElementsAre("oil", "spark"));
  EXPECT_GT(best.synergy.low, 0);

  const std::vector<PairWorth> named =
      MeasureNamedPairs(runner, evidence.Inquired(kEffort),
                        {ParsePair(*game, "dud,decoy"), ParsePair(*game, "spark, oil"),
                         ParsePair(*game, "oil,spark")});
  ASSERT_EQ(named.size(), 2U);
  EXPECT_EQ(EntryOf(*game, named[0].a).id, "spark");
  EXPECT_GT(named[0].synergy.low, best.synergy.mean / 3);
  EXPECT_LT(named[0].synergy.high, best.synergy.high) << "second copies add less, never more";
  EXPECT_LT(named[0].synergy.Width(), best.synergy.Width() / 2);
  EXPECT_LT(std::abs(named[1].synergy.mean), named[0].synergy.mean / 5);
}

TEST(Planted, ACardThatActsOnlyBeforeItLandsCountsAsPlayed) {
  const auto game = test::GameOf(io::Load(LabRequest(R"(
cards:
  early: {rarity: common, ticks: 4, on_start: [{action: damage, value: 30, target: enemy}], effects: []}
  steady: {rarity: common, ticks: 4, during: {every: 2, effects: [{action: damage, value: 30, target: enemy}]}, effects: []}
  idle: {rarity: common, ticks: 4, on_start: [{condition: tick > 2000, action: block, value: 9}], effects: []})")));
  LocalRunner runner;
  Evidence evidence(runner, *game, 1);
  std::map<std::string, double> played;
  for (const Worth& item : evidence.WorthOf({.runs = 20}))
    played[item.id] = item.Of(Measure::kPlayRate).mean;
  EXPECT_GT(played.at("early"), 0.8);
  EXPECT_GT(played.at("steady"), 0.8);
  EXPECT_EQ(played.at("idle"), 0);
}

TEST(Drafting, WinsRunsAndCanBeTurnedOff) {
  io::LoadRequest request = LabRequest();
  request.packs.push_back(test::SourcePath("tests/packs/planted"));
  const auto game = Taught(request, 12'000);
  const auto play = [&](Draft draft) {
    return test::Sim<RunsTally>(*game, {.bot = {.kind = BotKind::kGreedy, .draft = draft}}, {900});
  };
  const RunsTally none = play(Draft::kNone);
  const RunsTally random = play(Draft::kRandom);
  EXPECT_GT(play(Draft::kBest).wins.Rate().low, random.wins.Rate().high);
  EXPECT_NEAR(random.cards[game->content.cards.Find("dud").index].picks.Rate().mean, 0.33, 0.1);
  for (const RunsTally::OfItem& card : none.cards) EXPECT_EQ(card.picks.amount(), 0);
}

}  // namespace
}  // namespace tickclash::lab
