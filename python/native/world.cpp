#include "native/world.hpp"

#include <algorithm>
#include <stdexcept>

#include "lab/sim/wording.hpp"
#include "run/build.hpp"

namespace tickclash::python {

const bots::Knowledge& World::knowledge() const {
  std::call_once(read_, [this] { knowledge_.emplace(game()); });
  return *knowledge_;
}

SharedWorld World::Knowing(const std::string& learned) const {
  return Changed([&](Content& content) { content.learned = learned; });
}

SharedWorld World::QuickerFor(const FightSetup& setup) const {
  std::call_once(surveyed_, [this] {
    needs_.emplace(*loaded_.catalog);
    without_counts_ = Changed([](Content& content) { content.counted = 0; });
    without_either_ = without_counts_->Changed([](Content& content) { content.may_ask = false; });
  });
  const Needs needs = needs_->Of(game().content, setup);
  if (needs.counts) return nullptr;
  return needs.questions ? without_counts_ : without_either_;
}

SharedWorld World::Changed(const std::function<void(Content&)>& change) const {
  const auto changed = std::make_shared<Game>(game());
  change(changed->content);
  io::LoadResult loaded = loaded_;
  loaded.game = changed;
  return std::make_shared<const World>(request_, std::move(loaded));
}

std::vector<Build> BuildsOf(const Game& game, const std::optional<std::string>& build) {
  if (game.run.builds.empty()) {
    throw std::invalid_argument("the content has no `classes`, so only a scenario can be played");
  }
  return build ? std::vector{ParseBuild(game, *build)} : game.run.builds;
}

FightSetup SetUpScenario(const Game& game, const std::string& scenario) {
  const Table<ScenarioDef>& scenarios = game.content.scenarios;
  return scenarios[lab::FindOrThrow(scenarios, "scenario", scenario)].setup;
}

FightSetup SetUpEncounter(const Game& game, const std::string& encounter, Build build) {
  const Table<EncounterDef>& encounters = game.content.encounters;
  return {StartingPlayer(game, build),
          encounters[lab::FindOrThrow(encounters, "encounter", encounter)].lineup};
}

BotKind BotNamed(const std::string& name) {
  const auto* const found = std::ranges::find(kBotNames, name);
  if (found != kBotNames.end()) return static_cast<BotKind>(found - kBotNames.begin());
  throw std::invalid_argument(lab::NoSuch("bot", name, {kBotNames.begin(), kBotNames.end()}));
}

}  // namespace tickclash::python
