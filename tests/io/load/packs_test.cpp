#include <fmt/format.h>

#include <filesystem>

#include "io/declare/catalog.hpp"
#include "io/problems.hpp"
#include "support/temp_folder.hpp"

namespace tickclash::io {
namespace {

using testing::HasSubstr;

constexpr const char* kFamily = R"(
cards:
  heir: {extends: cut, name: Heir}
  cut: {ticks: 5, exhaust: true, effects: [{action: block, value: 3}]}
props: {box: {hp: 4}}
encounters: {store: {lineup: [box, box]}}
)";

LoadResult LoadLayers(const std::vector<std::string>& texts,
                      std::vector<std::string> settings = {}) {
  LoadRequest request{.base_folder = test::PinnedBasePack(), .settings = std::move(settings)};
  for (const std::string& text : texts) request.texts.push_back({"test.yaml", text});
  return Load(request);
}

LoadResult LoadPaths(std::vector<std::string> paths) {
  return Load({.base_folder = test::PinnedBasePack(), .packs = std::move(paths)});
}

CardDef CardIn(const LoadResult& result, std::string_view id) {
  const Table<CardDef>& cards = test::GameOf(result)->content.cards;
  return cards[cards.Find(id)];
}

TEST(Packs, ALaterEntryReplacesOutrightAndLeavesEarlierHeirsAlone) {
  const LoadResult result =
      LoadLayers({kFamily, "cards: {cut: {ticks: 9, effects: []}, new: {extends: cut}}"});
  EXPECT_FALSE(CardIn(result, "cut").exhaust);
  EXPECT_EQ(CardIn(result, "cut").pack, 2);
  EXPECT_EQ(CardIn(result, "new").action.ticks, 9);
  EXPECT_EQ(CardIn(result, "heir").action.ticks, 5);
}

TEST(Packs, AnAmendmentAndASettingBothReachHeirs) {
  for (const LoadResult& result : {LoadLayers({kFamily, "cards: {cut: {extends: cut, ticks: 9}}"}),
                                   LoadLayers({kFamily}, {"cards.cut.ticks=9"})}) {
    EXPECT_TRUE(CardIn(result, "cut").exhaust);
    EXPECT_EQ(CardIn(result, "cut").action.ticks, 9);
    EXPECT_EQ(CardIn(result, "heir").action.ticks, 9);
  }
}

TEST(Packs, RulesMergeAtEveryDepth) {
  const auto game =
      test::GameOf(LoadLayers({"rules: {damage: {crit: 3}}\n---\nrules: {damage: {minimum: 4}}",
                               "rules: {damage: {crit: 5}, accuracy: {02: {hit: 1%}}, "
                               "damage_types: {ice: {magic: yes}}}"}));
  const Rules& rules = game->content.rules;
  EXPECT_EQ(rules.damage.crit, Decimal::Whole(5));
  EXPECT_EQ(rules.damage.minimum, 4);
  EXPECT_EQ(rules.damage.level_gap, 5);
  EXPECT_EQ(rules.accuracy[1].hit, Decimal{1});
  EXPECT_EQ(rules.damage_types.size(), 3U);
}

TEST(Packs, WhatIsAmbiguousInOnePackIsAnError) {
  test::ExpectErrors({
      {"props: {a: {hp: 1}}\n---\nenemies: {A: {hp: 1}}", "3:11", "first at test.yaml:1:9"},
      {"rules: {damage: {crit: 3}}\n---\nrules: {damage: {crit: 3}}", "3:18", "twice"},
      {"rules: {accuracy: {2: {hit: 1}, 02: {hit: 0}}}", "1:38", "twice"},
      {"cards: {a: {extends: b}, b: {extends: c}, c: {extends: b}}", "1:56", "circle: b -> c -> b"},
      {"cards: {a: {extends: a}}", "1:22", "no earlier pack"},
      {"props: {a: {extends: bx}, box: {hp: 1}}", "1:22", "did you mean 'box'?"},
  });
}

TEST(Packs, AScenariosLineupAndEncounterReplaceEachOther) {
  const LoadResult result = LoadLayers({kFamily, R"(scenarios:
  a: {player: {hp: 1}, encounter: store}
  b: {extends: a, lineup: [box]}
  c: {extends: b, encounter: store}
  d: {extends: a})"},
                                       {"scenarios.d.lineup=[box, box, box]"});
  std::vector<std::size_t> sizes;
  for (const ScenarioDef& scenario : test::GameOf(result)->content.scenarios) {
    sizes.push_back(scenario.setup.lineup.size());
  }
  EXPECT_THAT(sizes, testing::ElementsAre(2, 1, 2, 3));
  test::ExpectErrors({{"scenarios: {a: {player: {hp: 1}, lineup: [box]},\n"
                       " b: {extends: a, encounter: store, lineup: [box]}}\n---",
                       "2:18", "not both"}},
                     kFamily);
}

TEST(Packs, AnErrorThatOnlyAnHeirHasNamesIt) {
  const std::string parent = "props:\n  a: {hp: 5}\n";
  test::ExpectErrors(
      {{parent + "  b: {extends: a, max_hp: 2}", "2:11", "(as inherited by 'b' at test.yaml:3:3)"},
       {parent + "encounters: {e: {lineup: [{id: a, max_hp: 2}]}}", "2:11",
        "(as inherited by 'a' at test.yaml:3:27)"}});
  for (const char* yaml : {"props: {b: {extends: a}, a: {hp: 0}, c: {extends: a}}",
                           "props: {a: {hp: 1}, b: {extends: a, hp: 0}}"}) {
    const LoadResult result = test::TryLoad(yaml);
    EXPECT_EQ(result.diagnostics.errors(), 1);
    EXPECT_THAT(Render(result.diagnostics), testing::Not(HasSubstr("inherited")));
  }
}

TEST(Packs, ALongChainOfExtendsLoadsAndAHugeOneIsRefused) {
  const auto chain = [](int links, std::size_t text) {
    std::string yaml = "props:\n";
    for (int link = 0; link < links; ++link)
      yaml += fmt::format("  p{}: {{extends: p{}}}\n", link, link + 1);
    return test::TryLoad(yaml +
                         fmt::format("  p{}: {{hp: 3, text: {}}}", links, std::string(text, 'x')));
  };
  EXPECT_EQ(test::GameOf(chain(3000, 1))->content.actors.begin()->traits.hp, 3);
  EXPECT_THAT(Render(chain(300, 256'000).diagnostics), HasSubstr("expand past the limit"));
}

TEST(Packs, AModIsNotBrokenByWhatEarlierPacksSayOfItsIds) {
  const LoadResult result = LoadLayers(
      {std::string(kFamily) + R"(---
statuses: {rot: {duration: 5}}
cards: {spoil: {ticks: 1, tags: [foul], effects: [{action: apply, status: rot, duration: 9}]}}
---
statuses: {taste: {modifiers: {ticks: -1}, only: {tag: foul}}}
cards: {smear: {extends: spoil, tags: []}})",
       "pack: {id: later, overrides: test}\n"
       "statuses: {rot: {}}\nrules: {actor_limit: 2}\ncards: {spoil: {unplayable: yes}}"});
  EXPECT_FALSE(CardIn(result, "smear").action.effects[0].duration);
  EXPECT_EQ(result.diagnostics.warnings(), 2) << Render(result.diagnostics);
}

TEST(Packs, AModMayTakeAnyIdOfTheBasePack) {
  const auto base = Load({.base_folder = test::SourcePath()}).catalog;
  const auto section = [&](const std::string& name, std::string_view noun, std::string_view body) {
    std::string yaml = name + ":\n";
    for (const CatalogEntry& entry : base->Entries(noun)) {
      if (!entry.derived) yaml += fmt::format("  {}: {}\n", entry.id.text(), body);
    }
    return yaml;
  };
  const std::string mod =
      section("cards", "card", "{ticks: 1, effects: []}") + section("statuses", "status", "{}") +
      section("enemies", "actor",
              "{hp: 5, moves: {m: {ticks: 1, effects: []}}, states: {s: {sequence: m}}}");
  const LoadResult result = Load({.base_folder = test::SourcePath(), .texts = {{"mod.yaml", mod}}});
  EXPECT_TRUE(result.game) << Render(result.diagnostics);
}

TEST(Packs, ASyntaxErrorDoesNotMakeItsIdsLookUnknown) {
  const LoadResult result =
      LoadLayers({"props:\n  box: {hp: 1", "encounters: {e: {lineup: [box, bag]}}"});
  EXPECT_EQ(result.diagnostics.errors(), 2);
  EXPECT_THAT(Render(result.diagnostics), HasSubstr("unknown actor 'bag'"));
}

TEST(Settings, ReachIntoListsShorthandsAndNewKeys) {
  const LoadResult result = LoadLayers(
      {kFamily}, {"cards.heir.effects.0.value=self.hp * 2", "Cards.Cut.effects[0].value=7",
                  "cards.cut.tags=[a, b]", "encounters.store.lineup.1.hp=8", "rules.hand_size=2",
                  "rules.hand_size=3"});
  const Content& content = test::GameOf(result)->content;
  EXPECT_EQ(CardIn(result, "heir").action.effects[0].value.terms.size(), 1U);
  EXPECT_EQ(CardIn(result, "cut").action.effects[0].value.constant, Decimal::Whole(7));
  EXPECT_EQ(content.tags.size(), 2U);
  EXPECT_EQ(content.actors[content.encounters.begin()->lineup[1].actor].traits.hp, 8);
  EXPECT_EQ(content.rules.hand_size, 3);
}

TEST(Settings, MistakesAreLocatedInTheSetting) {
  const std::vector<test::Mistake> mistakes = {
      {"card.cut.ticks=1", "1", "did you mean 'cards'?"},
      {"cards.cat.ticks=1", "7", "did you mean 'cut'?"},
      {"cards.cut.tick=1", "11", "did you mean 'ticks'?"},
      {"cards.cut.ticks=-1", "17", "from 0"},
      {"cards.cut.ticks=", "17", "needs one value"},
      {"cards.cut.ticks=[", "17", "never closed"},
      {"cards.cut.ticks.x=1", "17", "no 'x' inside"},
      {"cards.cut.effects.1.value=1", "19", "counted from 0"},
      {"enemies.box.hp=1", "1", "did you mean 'props'?"},
      {"rules.damage_types.fire.against.flseh=2", "33", "did you mean 'flesh'?"},
      {"rules=1", "1", "a setting is a path"}};
  for (const test::Mistake& mistake : mistakes) {
    const LoadResult result = LoadLayers({kFamily}, {mistake.yaml});
    EXPECT_TRUE(result.bad_setting) << mistake.yaml;
    EXPECT_THAT(Render(result.diagnostics),
                testing::AllOf(testing::StartsWith("--set:1:" + mistake.place + ": error"),
                               HasSubstr(mistake.words)));
  }
}

TEST(PackFolders, AreReadAtAnyDepthWithoutBackupsOrCircles) {
  const test::TempFolder folder;
  const std::string first = folder.Write("my mod/a.YML", "props: {a: {hp: 1}}");
  const std::string second = folder.Write("my mod/deep/er/b.yaml", "props: {b: {extends: a}}");
  for (const char* junk : {".a.yaml", "a.yaml~", "#a.yaml#", ".#a.yaml", "~$a.yaml", "a.yaml.bak",
                           ".git/x.yaml", "__MACOSX/x.yaml", "notes.txt"}) {
    folder.Write(std::string("my mod/") + junk, "{{{");
  }
  std::filesystem::create_directory_symlink("..", folder.Path("my mod/deep/up"));
  const LoadResult result = LoadPaths({folder.Path("my mod")});
  EXPECT_EQ(Render(result.diagnostics), "");
  EXPECT_THAT(result.files, testing::ElementsAre(testing::EndsWith("rules.yaml"), first, second));
}

TEST(PackFolders, ArtIsFoundInItsOwnPackAndThenInEarlierOnes) {
  const test::TempFolder folder;
  const std::string shared = folder.Write("one/art/shared.svg", "");
  const std::string hidden = folder.Write("one/art/own.svg", "");
  const std::string own = folder.Write("two/art/own.svg", "");
  folder.Write("one/sub/x.yaml", "cards: {a: {unplayable: yes, art: art/own.svg}}");
  const std::string file = folder.Write("two/x.yaml", R"(cards:
  inherits: {extends: a}
  own: {extends: a, art: art\own.svg}
  shared: {extends: a, art: art/shared.svg}
  slip: {extends: a, art: art/sharde.svg})");
  const LoadResult result = LoadPaths({folder.Path("one"), file});
  EXPECT_EQ(CardIn(result, "inherits").art, hidden);
  EXPECT_EQ(CardIn(result, "own").art, own);
  EXPECT_EQ(CardIn(result, "shared").art, shared);
  EXPECT_EQ(CardIn(result, "slip").art, "");
  EXPECT_THAT(Render(result.diagnostics), HasSubstr("did you mean 'art/shared.svg'?"));
}

TEST(PackFolders, NothingLeadsOutOfAPack) {
  const test::TempFolder folder;
  const std::string outside = folder.Write("pack2/out.svg", "");
  folder.Write("pack/x.yaml", "");
  std::filesystem::create_symlink(outside, folder.Path("pack/link.svg"));
  std::filesystem::create_directory_symlink(folder.Path("pack2"), folder.Path("pack/.door"));
  for (const std::string& art : std::vector<std::string>{
           outside, "../pack2/out.svg", "..\\pack2\\out.svg", "link.svg", ".door/out.svg"}) {
    folder.Write("pack/x.yaml", "props: {a: {hp: 1, art: '" + art + "'}}");
    const LoadResult result = LoadPaths({folder.Path("pack")});
    EXPECT_FALSE(result.game) << art;
    EXPECT_THAT(Render(result.diagnostics), HasSubstr("outside the pack"));
  }
  std::filesystem::create_symlink(folder.Write("pack2/y.yaml", ""), folder.Path("pack/y.yaml"));
  EXPECT_THAT(Render(LoadPaths({folder.Path("pack")}).diagnostics),
              HasSubstr("y.yaml: error: this link leads outside the pack"));
}

TEST(PackFolders, TheCodeHoldsNoRulesOfItsOwn) {
  EXPECT_THAT(Render(Load({.texts = {{"a.yaml", ""}}}).diagnostics),
              HasSubstr("no pack has a 'rules'"));
  EXPECT_THAT(Render(Load({.texts = {{"a.yaml", "rules: {hand_size: 5}"}}}).diagnostics),
              HasSubstr("a.yaml:1:1: error: this rule set needs 'tick_limit'"));
}

}  // namespace
}  // namespace tickclash::io
