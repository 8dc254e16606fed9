#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "bots/knowledge.hpp"
#include "io/load.hpp"
#include "native/needs.hpp"

namespace tickclash::python {

/// Loaded content, and where it came from. Whatever refers to the game shares in owning this.
class World {
 public:
  World(io::LoadRequest request, io::LoadResult loaded)
      : request_(std::move(request)), loaded_(std::move(loaded)) {}

  const io::LoadRequest& request() const { return request_; }
  const io::LoadResult& loaded() const { return loaded_; }
  const Game& game() const { return *loaded_.game; }
  /// Read on first use.
  const bots::Knowledge& knowledge() const;

  /// The same content, of which the bots know this.
  std::shared_ptr<const World> Knowing(const std::string& learned) const;
  /// The same content without what this fight has no `Needs` for, so that it goes alike but sooner.
  /// Null if it needs all.
  std::shared_ptr<const World> QuickerFor(const FightSetup& setup) const;

 private:
  std::shared_ptr<const World> Changed(const std::function<void(Content&)>& change) const;

  io::LoadRequest request_;
  io::LoadResult loaded_;
  mutable std::once_flag read_;
  mutable std::optional<bots::Knowledge> knowledge_;
  mutable std::once_flag surveyed_;
  mutable std::optional<NeedsFinder> needs_;
  mutable std::shared_ptr<const World> without_counts_;
  mutable std::shared_ptr<const World> without_either_;
};

using SharedWorld = std::shared_ptr<const World>;

// These throw std::invalid_argument if the game has no such thing.

/// The one named, or all of them.
std::vector<Build> BuildsOf(const Game& game, const std::optional<std::string>& build);
FightSetup SetUpScenario(const Game& game, const std::string& scenario);
/// Against the build's starter deck, as `sim --encounter` plays it.
FightSetup SetUpEncounter(const Game& game, const std::string& encounter, Build build);
BotKind BotNamed(const std::string& name);

}  // namespace tickclash::python
