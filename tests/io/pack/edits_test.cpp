#include <fmt/format.h>

#include "io/declare/catalog.hpp"
#include "io/describe/shape_index.hpp"
#include "io/describe/show.hpp"
#include "io/pack/edits.hpp"
#include "io/problems.hpp"
#include "io/yaml/writer.hpp"

namespace tickclash::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr const char* kOriginals = R"(pack: {id: first}
cards:
  cut:
    ticks: 5
    exhaust: true
    tags: sharp
    effects: [{action: block, value: 3}, {action: damage, value: 4, target: enemy}]
props: {box: {hp: 4}, add: {hp: 1}}
encounters: {store: {lineup: [box, box, add]}}
enemies:
  ogre:
    hp: 9
    moves: {jab: {ticks: 4, effects: []}, a.b: {ticks: 2, effects: []}, set: {ticks: 3, effects: []}}
    states: {calm: {sequence: [jab, a.b, set]}}
)";

/// The mods are called m1, m2, ..., and the last is test.yaml.
io::LoadResult LoadOverOriginals(const std::vector<std::string>& mods) {
  io::LoadRequest request{.base_folder = PinnedBasePack(), .texts = {{"first.yaml", kOriginals}}};
  for (const std::string& mod : mods)
    request.texts.push_back({fmt::format("m{}.yaml", request.texts.size()), mod});
  request.texts.back().name = "test.yaml";
  return io::Load(request);
}

std::string KeyAfter(const std::vector<std::string>& mods, const std::string& noun,
                     const std::string& id, const std::string& key) {
  const io::LoadResult result = LoadOverOriginals(mods);
  EXPECT_EQ(Render(result.diagnostics), "");
  const io::IdSpace& space = result.catalog->spaces.at(noun);
  const io::Node* value = space.entries[space.names.Find(id).value()].body.Find(key);
  return value != nullptr ? io::WriteInline(*value) : "absent";
}

std::string CutAfter(std::vector<std::string> edits, const std::string& key) {
  for (std::string& edit : edits) edit = fmt::format("cards: {{cut: {{{}}}}}", edit);
  return KeyAfter(edits, "card", "cut", key);
}

TEST(Edits, AddToAndTakeFromLists) {
  EXPECT_EQ(CutAfter({"add: {tags: [a, b]}", "add: {tags: c}"}, "tags"), "[sharp, a, b, c]");
  EXPECT_EQ(CutAfter({"remove: {effects: damage}", "add: {effects: {action: draw}}"}, "effects"),
            "[{action: block, value: 3}, {action: draw}]");
  EXPECT_EQ(CutAfter({"remove: {effects: [{value: 4.0}]}", "remove: {effects: damage}"}, "effects"),
            "[{action: block, value: 3}]");
  EXPECT_EQ(CutAfter({"remove: [exhaust]"}, "exhaust"), "absent");
  EXPECT_EQ(
      KeyAfter({"encounters: {store: {remove: {lineup: [BOX]}}}"}, "encounter", "store", "lineup"),
      "[box, add]");
}

TEST(Edits, SetOneValueAtAnyDepth) {
  for (const char* edit : {"set: {effects.0.value: 8}", "set: {effects.block: {value: 8}}",
                           "set: {'effects[0].value': 8}"}) {
    EXPECT_EQ(CutAfter({edit}, "effects"),
              "[{action: block, value: 8}, {action: damage, value: 4, target: enemy}]");
  }
  EXPECT_EQ(CutAfter({"set: {upgrade.ticks: 2}"}, "upgrade"), "{ticks: 2}");
  EXPECT_EQ(KeyAfter({"encounters: {store: {set: {lineup.box#2.hp: 7}}}"}, "encounter", "store",
                     "lineup"),
            "[box, {id: box, hp: 7}, add]");
  EXPECT_EQ(KeyAfter({"cards: {heir: {extends: cut, add: {tags: x}}}"}, "card", "heir", "tags"),
            "[sharp, x]");
}

TEST(Edits, ReachNamesOfAnyKind) {
  EXPECT_EQ(KeyAfter({R"(enemies: {ogre: {
  set: {moves: {a.b: {ticks: 6}, set.ticks: 7}},
  add: {moves: {add: {ticks: 1, effects: []}}, states.calm.sequence: add},
  remove: [moves.jab, states.calm.sequence.jab]}})"},
                     "actor", "ogre", "moves"),
            "{a.b: {ticks: 6, effects: []}, set: {ticks: 7, effects: []}, "
            "add: {ticks: 1, effects: []}}");
}

TEST(Edits, APositionMeansTheItemThatItsAuthorSaw) {
  EXPECT_EQ(CutAfter({"remove: {effects: block}", "set: {effects.1.value: 9}"}, "effects"),
            "[{action: damage, value: 9, target: enemy}]");
  EXPECT_EQ(KeyAfter({"cards: {cut: {remove: {effects: block}}}",
                      "pack: {id: b, after: m1}\ncards: {cut: {set: {effects.0.value: 9}}}"},
                     "card", "cut", "effects"),
            "[{action: damage, value: 9, target: enemy}]");
}

TEST(Edits, ReachIntoGroupsOfEffects) {
  EXPECT_EQ(KeyAfter({"cards: {g: {ticks: 1, effects: [{condition: tick > 1, effects: [{effects: "
                      "[{action: block}]}]}]}}",
                      "cards: {g: {set: {effects.0.condition: tick > 2}}}",
                      "cards: {g: {set: {effects.0.effects.0.effects.block.value: 3}}}",
                      "cards: {g: {add: {effects.0.effects.0.effects: {action: draw}}}}"},
                     "card", "g", "effects"),
            "[{condition: tick > 2, effects: [{effects: [{action: block, value: 3}, "
            "{action: draw}]}]}]");
}

TEST(Edits, WorkInSettingsToo) {
  const auto game = GameOf(
      LoadOverOriginals({"rules: {set: {damage.crit: 3}}\n---\nrules: {set: {damage.minimum: 2}}",
                         "rules: {remove: [damage_types.fire]}"}));
  EXPECT_EQ(game->content.rules.damage.crit, Decimal::Whole(3));
  EXPECT_EQ(game->content.rules.damage.minimum, 2);
  EXPECT_EQ(game->content.rules.damage_types.size(), 1U);
}

TEST(Edits, MistakesAreLocated) {
  for (const Mistake& mistake : std::vector<Mistake>{
           {"cards: {cat: {set: {ticks: 1}}}", "1:9", "did you mean 'cut'"},
           {"cards: {cut+: {set: {ticks: 1}}}", "1:9", "upgrade.ticks"},
           {"cards: {cut: {set: {tick: 1}}}", "1:21", "did you mean 'ticks'"},
           {"cards: {cut: {set: {ticks: }}}", "1:21", "no value"},
           {"cards: {cut: {set: {ticks.x: 1}}}", "1:27", "no 'x' inside"},
           {"cards: {cut: {set: {effects.2.value: 1}}}", "1:29", "2 items"},
           {"cards: {cut: {set: {effects.blok.value: 1}}}", "1:29", "did you mean 'block'"},
           {"cards: {cut: {set: {.: 1}}}", "1:21", "not a path"},
           {"cards: {cut: {add: {ticks: 1}}}", "1:21", "under 'set'"},
           {"cards: {cut: {add: {effect: [x]}}}", "1:21", "did you mean 'effects'"},
           {"rules: {set: {damage_types.fire.against.flseh: 2}}", "1:41",
            "did you mean 'flesh'"}}) {
    ExpectOneProblem(LoadOverOriginals({mistake.yaml}).diagnostics, mistake, io::Severity::kError);
  }
  for (const Mistake& mistake : std::vector<Mistake>{
           {"cards: {cut: {remove: {tags: shrap}}}", "1:30", "did you mean 'sharp'"},
           {"cards: {cut: {remove: [exaust]}}", "1:24", "did you mean 'exhaust'"},
           {"enemies: {ogre: {add: {moves: {jab: {ticks: 1, effects: []}}}}}", "1:32",
            "already"}}) {
    ExpectOneProblem(LoadOverOriginals({mistake.yaml}).diagnostics, mistake,
                     io::Severity::kWarning);
  }
}

TEST(Edits, TooLongASearchIsRefused) {
  std::string tags;
  for (int tag = 0; tag < 1500; ++tag) tags += fmt::format("t{}, ", tag);
  const io::LoadResult result = LoadOverOriginals(
      {fmt::format("cards: {{cut: {{add: {{tags: [{0}]}}, remove: {{tags: [{0}]}}}}}}", tags)});
  EXPECT_THAT(Render(result.diagnostics), HasSubstr("search past the limit"));
}

TEST(Edits, NoSectionHasKeysOfTheSameNames) {
  for (const io::SectionShape& section : io::SectionShapes()) {
    for (const io::EditKey& key : io::kEditKeys) {
      EXPECT_TRUE(section.name == "pack" || section.shape->FindKey(key.name) == nullptr)
          << section.name << "." << key.name;
    }
  }
}

TEST(Undoing, IsAWarningThatNamesBothPlaces) {
  struct Case {
    std::string earlier;
    Mistake later;
  };
  for (const auto& [earlier, later] : std::vector<Case>{
           {"cards: {cut: {extends: cut, tags: [sharp, a]}}",
            {"cards: {cut: {extends: cut, tags: [sharp, b]}}", "1:29",
             "'tags.a' of the card 'cut' that the pack 'm1' made at m1.yaml:1:43"}},
           {"cards: {cut: {set: {ticks: 6}}}",
            {"cards: {cut: {set: {ticks: 7}}}", "1:28", "m1.yaml:1:28"}},
           {"encounters: {store: {remove: {lineup: add}}}",
            {"encounters: {store: {extends: store, lineup: [box, box, add, box]}}", "1:57",
             "m1.yaml:1:31"}},
           {"encounters: {store: {extends: store, lineup: [add, box, box]}}",
            {"encounters: {store: {extends: store, lineup: [box, box, add]}}", "1:38", "'lineup'"}},
           {"cards: {cut: {set: {effects.block.value: 6}}}",
            {"cards: {cut: {remove: {effects: block}}}", "1:24", "effects.block.value"}},
           {"cards: {cut: {remove: {effects: block}}}",
            {"cards: {cut: {set: {effects.0.value: 6}}}", "1:29", "took '0' away"}},
           {"cards: {mine: {unplayable: true}}",
            {"cards: {mine: {ticks: 1, effects: []}}", "1:9", "'m1' defined at m1.yaml:1:9"}},
           {"rules: {damage: {crit: 3}}", {"rules: {damage: {crit: 4}}", "1:24", "damage.crit"}}}) {
    ExpectOneProblem(LoadOverOriginals({earlier, later.yaml}).diagnostics, later,
                     io::Severity::kWarning);
  }
}

TEST(Undoing, IsNotToldWhenItIsMeantOrNothingIsLost) {
  EXPECT_EQ(CutAfter({"set: {ticks: 6}", "set: {ticks: 7}, overrides: M1"}, "ticks"), "7");
  EXPECT_EQ(KeyAfter({"cards: {cut: {set: {ticks: 6}}}",
                      "pack: {id: b, overrides: m1}\ncards: {cut: {set: {ticks: 7}}}"},
                     "card", "cut", "ticks"),
            "7");
  EXPECT_EQ(CutAfter({"set: {ticks: 6}", "set: {ticks: 06}"}, "exhaust"), "true");
  EXPECT_EQ(CutAfter({"extends: cut, tags: [sharp, a]", "remove: {tags: sharp}"}, "tags"), "[a]");
  EXPECT_EQ(
      CutAfter({"add: {effects: {action: block, value: 1}}", "remove: {effects: block}"}, "ticks"),
      "5");
}

TEST(Undoing, AnHeirThatShutsOutAnotherModsChangeIsAWarningInEitherOrder) {
  const std::string slower = "cards: {cut: {set: {ticks: 6}}}";
  const std::string heir = "cards: {nick: {extends: cut, ticks: 2}}";
  ExpectOneProblem(LoadOverOriginals({slower, heir}).diagnostics,
                   {heir, "1:37",
                    "keeps from the card 'nick' the change to 'ticks' of the card 'cut' that the "
                    "pack 'm1' made at m1.yaml:1:28"},
                   io::Severity::kWarning);
  EXPECT_THAT(Render(LoadOverOriginals({heir, slower}).diagnostics),
              AllOf(HasSubstr("m1.yaml:1:37: warning"), HasSubstr("test.yaml:1:28")));
  EXPECT_THAT(Render(LoadOverOriginals({"cards: {cut: {add: {tags: a}}}",
                                        "cards: {b: {extends: cut}, c: {extends: b, tags: sharp}}"})
                         .diagnostics),
              HasSubstr("keeps from the card 'c' the change to 'tags.a'"));

  const auto ticks = [](const std::vector<std::string>& mods) {
    return KeyAfter(mods, "card", "nick", "ticks");
  };
  EXPECT_EQ(ticks({slower, "cards: {nick: {extends: cut, ticks: 2, overrides: m1}}"}), "2");
  EXPECT_EQ(ticks({slower, "pack: {id: b, after: m1}\n" + heir}), "2");
  EXPECT_EQ(ticks({slower, "cards: {nick: {extends: cut, exhaust: false}}"}), "6");
  EXPECT_EQ(ticks({"cards: {cut: {set: {name: Slice}}}", "cards: {nick: {extends: cut, name: N}}"}),
            "5");
}

TEST(Replacing, WhatOthersDependOnIsAWarningThatNamesThem) {
  const auto problems = [](const std::string& yaml) {
    return Render(
        io::Load({.base_folder = SourcePath(), .texts = {{"mod.yaml", yaml}}}).diagnostics);
  };
  EXPECT_THAT(problems("statuses: {fuse: {modifiers: {strength: 1}}}"),
              AllOf(HasSubstr("mod.yaml:1:12: warning: this replaces the status 'fuse' of "),
                    HasSubstr("the card 'time_bomb' ("), HasSubstr("'overrides: base'")));
  EXPECT_EQ(problems("statuses: {fuse: {modifiers: {strength: 1}, overrides: base}}"), "");
  EXPECT_EQ(problems("statuses: {fuse: {extends: fuse, name: Wick}}"), "");

  const auto after = [](const std::string& first) {
    return Render(io::Load({.base_folder = PinnedBasePack(),
                            .texts = {{"a.yaml", first},
                                      {"b.yaml", "statuses: {rot: {modifiers: {speed: 1}}}"}}})
                      .diagnostics);
  };
  EXPECT_THAT(after("statuses: {rot: {}}\ncards: {c: {ticks: 1, effects: [{action: block, value: "
                    "2*self.status.rot}]}}"),
              HasSubstr("changes the card 'c'"));
  EXPECT_THAT(after("relics: {rot: {modifiers: {strength: 1}}}"),
              HasSubstr("changes the relic 'rot'"));
}

TEST(Show, TellsWhichPackSetEachKey) {
  io::LoadResult result =
      io::Load({.base_folder = PinnedBasePack(),
                .texts = {{"first.yaml", kOriginals},
                          {"m.yaml", "cards: {cut: {set: {effects.0.value: 8}}}"}},
                .settings = {"cards.cut.ticks=2"}});
  EXPECT_THAT(io::ShowOrigins(result, "cut").value(),
              AllOf(testing::ContainsRegex("ticks +2 +--set"),
                    testing::ContainsRegex("effects.0.action +block +first +first.yaml:7:24"),
                    testing::ContainsRegex("effects.0.value +8 +m +m.yaml:1:38"),
                    testing::ContainsRegex("effects.1 +.action: damage.* first ")));
  EXPECT_THAT(io::ShowOrigins(result, "rules").value(),
              testing::ContainsRegex("hand_size +5 +base"));
}

}  // namespace
}  // namespace tickclash::test
