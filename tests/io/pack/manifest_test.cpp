#include "io/problems.hpp"
#include "io/scenario/writer.hpp"
#include "support/temp_folder.hpp"

namespace tickclash::test {
namespace {

using testing::ElementsAre;

io::LoadResult LoadManifests(const std::vector<std::string>& manifests) {
  io::LoadRequest request{.base_folder = PinnedBasePack()};
  for (const std::string& one : manifests) request.texts.push_back({"test.yaml", "pack: " + one});
  return io::Load(request);
}

std::vector<std::string> IdsInOrder(const io::LoadResult& result) {
  const auto game = GameOf(result);
  std::vector<std::string> ids;
  for (const PackStamp& pack : game->content.packs) ids.push_back(pack.id);
  return ids;
}

TEST(Manifest, PacksLoadAsGivenButAfterThoseThatTheyName) {
  const io::LoadResult result =
      LoadManifests({"{id: a, needs: [{id: C, at_least: 1.9}, base], after: absent}", "{id: b}",
                     "{id: c, version: 1.10, overrides: d}", "{id: d}"});
  EXPECT_THAT(IdsInOrder(result), ElementsAre("base", "d", "c", "a", "b"));
  EXPECT_THAT(result.order, ElementsAre(0, 4, 3, 1, 2));
}

TEST(Manifest, WhatCannotBeMetIsALocatedError) {
  const auto expect = [](const std::vector<std::string>& manifests, const char* place,
                         const char* words) {
    const io::LoadResult result = LoadManifests(manifests);
    EXPECT_EQ(result.game, nullptr);
    ExpectOneProblem(result.diagnostics, {"", place, words}, io::Severity::kError);
  };
  expect({"{id: a, needs: frots}", "{id: frost}"}, "1:22", "did you mean 'frost'");
  expect({"{id: a, needs: b}", "{id: b, after: [a]}"}, "1:23", "a -> b -> a");
  expect({"{id: a, needs: a}"}, "1:22", "a -> a");
  expect({"{id: a, conflicts: b}", "{id: b}"}, "1:26", "'a' conflicts with the pack 'b'");
  expect({"{id: a, needs: {id: b, at_least: 2}}", "{id: b, version: 1.10}"}, "1:27", "is 1.10");
  expect({"{id: a}", "{id:  a}"}, "1:13", "loaded twice");
  expect({"{name: A}"}, "1:1", "needs 'id'");
  expect({"{id: my mod}"}, "1:12", "cannot be a pack's id");
  expect({"{id: a, version: one}"}, "1:24", "not a version");
  expect({"{id: a}\n---\npack: {id: b}"}, "3:1", "only one");
}

TEST(Manifest, WithoutOneAPackGoesByItsName) {
  const TempFolder temp;
  const std::string rules = "rules: {hand_size: 4}";
  temp.Write("Frost.v2/any.yaml", rules);
  EXPECT_THAT(IdsInOrder(io::Load({.base_folder = PinnedBasePack(),
                                   .packs = {temp.Path("Frost.v2/"), temp.Write("a/x.yaml", rules),
                                             temp.Write("b/x.yaml", rules)},
                                   .settings = {"rules.hand_size=4"}})),
              ElementsAre("base", "frost.v2", "x", "x", "--set rules.hand_size=4"));
}

TEST(Manifest, TheHashFollowsOnlyWhatAffectsPlay) {
  const auto hash = [](const char* yaml) { return LoadGame(yaml)->content.packs.at(1).hash; };
  const std::uint64_t plain = hash("rules: {hand_size: 4}");
  EXPECT_EQ(hash("pack: {id: a}\r\nx-a: 1\r\nrules:  # Mine.\r\n  hand_size: '4'\r\n"), plain);
  EXPECT_NE(hash("rules: {hand_size: 3}"), plain);
}

TEST(Manifest, ARecordingNamesItsPacksAndMissesThem) {
  const io::PackText props{
      "props.yaml", "props: {box: {hp: 5}}\nscenarios: {s: {player: {hp: 9}, lineup: [box]}}"};
  const io::PackText mod{"m.yaml", "pack: {id: tiny, version: 1.10}\nrules: {hand_size: 2}"};
  const auto game = GameOf(io::Load({.base_folder = PinnedBasePack(), .texts = {props, mod}}));
  const io::PackText recording{
      "fight.yaml",
      io::WriteScenario(game->content, {.setup = game->content.scenarios.begin()->setup})};
  const io::LoadResult whole =
      io::Load({.base_folder = PinnedBasePack(), .texts = {props, mod, recording}});
  EXPECT_EQ(Render(whole.diagnostics), "");
  const Table<ScenarioDef>& scenarios = GameOf(whole)->content.scenarios;
  const PackStamp named = scenarios[scenarios.Find("recorded")].recorded_with.at(1);
  EXPECT_EQ(named.version, "1.10");
  EXPECT_EQ(named.hash, game->content.packs.at(2).hash);
  EXPECT_THAT(
      Render(io::Load({.base_folder = PinnedBasePack(), .texts = {props, recording}}).diagnostics),
      testing::HasSubstr("warning: this fight was recorded with 'tiny', which is not loaded"));
}

}  // namespace
}  // namespace tickclash::test
