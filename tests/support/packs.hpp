#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "io/load.hpp"
#include "support/paths.hpp"

namespace tickclash::test {

/// A base pack that holds only rules, pinned so that tuning the real one moves no test.
inline std::string PinnedBasePack() { return SourcePath("tests/packs/pinned"); }

/// Loads `yaml`, called "test.yaml", over the pinned rules.
inline io::LoadResult TryLoad(std::string yaml, std::vector<std::string> settings = {}) {
  return io::Load({.base_folder = PinnedBasePack(),
                   .texts = {{"test.yaml", std::move(yaml)}},
                   .settings = std::move(settings)});
}

/// The game, or else an exception that holds the loader's messages.
inline std::shared_ptr<const Game> GameOf(const io::LoadResult& result) {
  if (!result.game) throw std::runtime_error("\n" + io::Render(result.diagnostics));
  return result.game;
}

inline std::shared_ptr<const Game> LoadGame(std::string yaml,
                                            std::vector<std::string> settings = {}) {
  return GameOf(TryLoad(std::move(yaml), std::move(settings)));
}

/// Loads a file or folder of the checkout, and then `yaml`, over the pinned rules.
inline std::shared_ptr<const Game> LoadTestPack(const std::string& path, std::string yaml = {},
                                                std::vector<std::string> settings = {}) {
  return GameOf(io::Load({.base_folder = PinnedBasePack(),
                          .packs = {SourcePath(path)},
                          .texts = {{"test.yaml", std::move(yaml)}},
                          .settings = std::move(settings)}));
}

}  // namespace tickclash::test
