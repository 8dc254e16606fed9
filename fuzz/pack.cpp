// Any file is either refused with a message, or is content that can be described and played.
#include "arena/match.hpp"
#include "combat/combat_manager.hpp"
#include "combat/legality.hpp"
#include "io/yaml/survey.hpp"
#include "random_run.hpp"
#include "support/packs.hpp"
#include "target.hpp"
#include "text/rules_text.hpp"

namespace tickclash::test {
namespace {

constexpr int kFuzzedSteps = 30;

void PlayScenarios(const Content& content) {
  for (const ScenarioDef& scenario : content.scenarios) {
    CombatManager fight(content, scenario.setup, kDefaultSeed);
    Random random(kDefaultSeed);
    CommandList legal;
    for (int step = 0; step < kFuzzedSteps && !fight.over(); ++step) {
      ListCommands(fight.state(), legal);
      Require(!legal.empty(), "a paused fight has a legal command");
      Require(fight.Play(legal[random.Below(legal.size())]) == Refusal::kNone, "it is accepted");
    }
  }
}

void PlayRun(const Game& game) {
  if (game.run.builds.empty() || game.run.acts.empty()) return;
  RunManager run(game, {.build = game.run.builds.front()});
  PlayAtRandom(run, 10 * kFuzzedSteps);
}

void FuzzPack(std::string text) {
  // Loading surveys only files that are far larger than these.
  const std::optional<io::Excess> excess = io::FindExcess(text);
  Require(!excess || excess->offset <= text.size(), "an excess lies within the text");
  const io::LoadResult result = TryLoad(std::move(text));
  Require(result.game || !io::Render(result.diagnostics).empty(), "a refusal says why");
  Require(!result.game == result.diagnostics.HasErrors(), "a pack loads unless it has errors");
  if (!result.game) return;

  const Content& content = result.game->content;
  for (const CardDef& card : content.cards) DescribeCard(content, card);
  for (const StatusDef& status : content.statuses) DescribeStatus(content, status);
  PlayScenarios(content);
  PlayRun(*result.game);
  if (const arena::ArenaDef& arena = result.game->arena; !arena.bots.empty()) {
    arena::Match match(arena, arena::SeriesBout(arena, kDefaultSeed, 0));
    for (int step = 0; step < kFuzzedSteps; ++step) match.Tick();
  }
}

}  // namespace
}  // namespace tickclash::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  tickclash::test::FuzzPack({data, data + size});
  return 0;
}
