#include "io/describe/reference.hpp"
#include "io/describe/schema.hpp"
#include "io/describe/shape_index.hpp"
#include "io/describe/show.hpp"
#include "io/pack/starter.hpp"
#include "io/problems.hpp"
#include "io/scenario/runner.hpp"
#include "support/process.hpp"
#include "support/temp_folder.hpp"

namespace tickclash::io {
namespace {

using testing::HasSubstr;

test::ProcessResult Validate(std::vector<std::string> files) {
  files.insert(files.begin(),
               {"/usr/bin/python3", test::SourcePath("tests/io/describe/validate.py"),
                test::SourcePath("schema/pack.schema.json")});
  return test::Process(files).Wait();
}

std::vector<PackText> YamlBlocksOf(const std::string& page) {
  const std::string text = test::ReadFile(test::SourcePath(page));
  const std::string fence = "```yaml\n";
  std::vector<PackText> blocks;
  for (std::size_t at = text.find(fence); at != std::string::npos; at = text.find(fence, at)) {
    at += fence.size();
    blocks.push_back({page, text.substr(at, text.find("```", at) - at)});
  }
  return blocks;
}

void ExpectCleanAndPassing(const LoadRequest& request, std::size_t scenarios) {
  const LoadResult result = Load(request);
  ASSERT_EQ(Render(result.diagnostics), "");
  const Content& content = result.game->content;
  EXPECT_EQ(content.scenarios.size(), scenarios);
  for (const ScenarioDef& scenario : content.scenarios) {
    for (const StepFailure& failure : RunScenario(content, scenario))
      ADD_FAILURE() << Render(scenario, failure);
  }
}

TEST(Generated, TheSchemaAndTheReferenceAreCurrent) {
  EXPECT_TRUE(JsonSchema() == test::ReadFile(test::SourcePath("schema/pack.schema.json")))
      << "run scripts/generate";
  EXPECT_TRUE(ReferencePage() == test::ReadFile(test::SourcePath("docs/reference.md")))
      << "run scripts/generate";
}

TEST(Generated, NoTwoDeclarationsShareAName) {
  const ShapeIndex index(SectionShapes());
  for (const ShapeIndex::Item& item : index.items()) EXPECT_EQ(item.title, item.shape->name);
}

TEST(Generated, AKeyThatHoldsSomethingElseIsNotSaidToBeShared) {
  EXPECT_THAT(ReferencePage(), HasSubstr("| `outcomes` | list of [outcome](#outcome) |"));
}

TEST(Schema, OnlyAnEventsOutcomeTakesGoto) {
  const test::TempFolder folder;
  const std::string options = "[{label: a, outcomes: [{goto: start}]}]";
  const std::string event = folder.Write("event.yaml", "events: {e: {choices: " + options + "}}");
  EXPECT_EQ(Validate({event}).status, 0);
  const std::string rest =
      folder.Write("rest.yaml", "rules: {run: {rest_options: " + options + "}}");
  EXPECT_THAT(Validate({rest}).out, HasSubstr("goto"));
}

TEST(Schema, ARealValidatorAcceptsTheBasePackAndTheManualsExamples) {
  std::vector<std::string> files = Load({.base_folder = test::SourcePath()}).files;
  ASSERT_FALSE(files.empty());
  const test::TempFolder folder;
  for (const char* page : {"docs/tutorial.md", "docs/format.md", "docs/mods.md", "docs/language.md",
                           "docs/cookbook.md"}) {
    for (const PackText& block : YamlBlocksOf(page)) {
      files.push_back(folder.Write(std::to_string(files.size()), block.text));
    }
  }
  files.push_back(folder.Write("part", "x-a: 1\nrules: {damage: {crit: 150%}}"));
  for (const std::string& file : Load({.base_folder = test::SourcePath("starters/game")}).files) {
    files.push_back(file);
  }
  const test::ProcessResult result = Validate(files);
  EXPECT_EQ(result.status, 0) << result.out << result.err;
}

TEST(Schema, ARealValidatorRejectsMistakes) {
  const test::TempFolder folder;
  std::vector<std::string> files;
  for (const char* yaml :
       {"card: {}", "cards: {a: {ticks: 1}}", "cards: {a: {extends: b, tick: 1}}",
        "cards: {a: {extends: b, ticks: 1.5}}", "cards: {a: {extends: b, ticks: soon}}",
        "cards: {a: {extends: b, effects: [{action: dammage}]}}",
        "cards: {a: {extends: b, effects: [{value: 1}]}}", "rules: {actor_limit: 9}"}) {
    files.push_back(folder.Write(std::to_string(files.size()) + ".yaml", yaml));
  }
  const test::ProcessResult result = Validate(files);
  for (const std::string& file : files) EXPECT_THAT(result.out, HasSubstr(file)) << result.err;
}

TEST(Manual, TheTutorialWorksAfterEachStep) {
  const test::TempFolder folder;
  CreateStarterPack(folder.Path());
  const std::vector<PackText> blocks = YamlBlocksOf("docs/tutorial.md");
  for (std::size_t step = 0; step < blocks.size(); ++step) {
    folder.Write(std::to_string(step) + ".yaml", blocks[step].text);
    EXPECT_EQ(Render(Load({test::SourcePath(), {folder.Path()}}).diagnostics), "");
  }
  const std::size_t own = test::GameOf(Load({test::SourcePath()}))->content.scenarios.size();
  ExpectCleanAndPassing({test::SourcePath(), {folder.Path()}}, own + 2);
}

TEST(Manual, TheExamplesOfModsLoadOverTheBasePack) {
  const LoadResult result =
      Load({.base_folder = test::SourcePath(), .texts = [] {
              std::vector<PackText> blocks = YamlBlocksOf("docs/mods.md");
              blocks.push_back({"weather.yaml", "pack: {id: weather, version: 2}"});
              return blocks;
            }()});
  EXPECT_EQ(Render(result.diagnostics), "");
}

TEST(Manual, EachPagesExamplesMakeAWorkingPack) {
  for (const auto& [page, scenarios] :
       {std::pair{"docs/format.md", 1U}, {"docs/language.md", 6U}, {"docs/cookbook.md", 15U}}) {
    std::string yaml;
    for (const PackText& block : YamlBlocksOf(page)) yaml += "---\n" + block.text;
    ExpectCleanAndPassing({.base_folder = test::PinnedBasePack(), .texts = {{page, yaml}}},
                          scenarios);
  }
}

TEST(Show, ResolvesExtendsAndTidiesTheSpelling) {
  const LoadResult content = test::TryLoad(
      "cards:\n  a: {Effects: [{Chance: .5, Action: BLOCK}], exhaust: Yes, ticks: 3}\n  b: "
      "{extends: a, ticks: 010}");
  const std::string shown = ShowEntry(content, "B").value();
  EXPECT_THAT(shown, testing::StartsWith(
                         "# test.yaml:3:3\ncards:\n  b:\n    ticks: 10\n"
                         "    effects: [{action: block, chance: 50%}]\n    exhaust: true\n"));
  EXPECT_EQ(Render(test::TryLoad(shown).diagnostics), "");
  EXPECT_EQ(ShowEntry(content, "cards.b"), shown);
  EXPECT_FALSE(ShowEntry(content, "statuses.b"));
  EXPECT_THAT(ShowEntry(content, "rules").value(), HasSubstr("hand_size: 5"));
}

TEST(Show, GivesAnEnemysRhythmAndStateMachine) {
  const LoadResult content = test::TryLoad(R"(enemies:
  ogre:
    hp: 9
    strength: 5
    moves:
      jab: {ticks: 4, effects: [{action: damage, value: 3, hits: 2, target: enemy}]}
      nap: {ticks: 7, effects: [{action: set_state, state: 'a"b'}]}
    transitions: [{condition: tick>=50, once: true, state: calm}]
    states:
      calm: {sequence: [jab, jab], next: [{condition: self.hp<5, chance: 50%, state: 'a"b'}]}
      a"b: {sequence: [nap], next: calm})");
  EXPECT_THAT(ShowEntry(content, "ogre").value(), testing::ContainsRegex("jab +4 +8 +8 +Deal"));
  EXPECT_EQ(ShowDiagram(content, "ogre"), R"x(stateDiagram-v2
  state "calm (8 ticks)" as s0
  state "a#34;b (7 ticks)" as s1
  [*] --> s0
  s0 --> s1: self.hp#60;5, 50% chance
  s0 --> s0: otherwise
  s1 --> s0
  s1 --> s1: by nap
  state "any state" as any
  any --> s0: tick≥50, once
)x");
}

}  // namespace
}  // namespace tickclash::io
