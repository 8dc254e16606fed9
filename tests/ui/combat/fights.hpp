#pragma once

#include <string>
#include <vector>

#include "ui/sandbox/bench_screen.hpp"
#include "ui/test_app.hpp"

namespace tickclash::test {

inline std::string FightPack() { return SourcePath("tests/packs/fight_screen.yaml"); }

inline std::string LanguagePack() { return SourcePath("tests/packs/fight_language.yaml"); }

/// The fight screen's own packs over the pinned rules.
inline std::shared_ptr<const Game> FightGame(std::vector<std::string> settings = {}) {
  return GameOf(io::Load({.base_folder = PinnedBasePack(),
                          .packs = {FightPack(), LanguagePack()},
                          .settings = std::move(settings)}));
}

/// The same over the base pack, which has the pictures, with a hand of ten if `full_hand`.
inline std::shared_ptr<const Game> PicturedFightGame(bool full_hand = false) {
  const auto load = [](std::string hand) {
    return GameOf(io::Load({.base_folder = SourcePath(),
                            .packs = {FightPack(), LanguagePack()},
                            .settings = {std::move(hand)}}));
  };
  if (full_hand) {
    static const auto full = load("rules.hand_size=10");
    return full;
  }
  static const auto usual = load("rules.hand_size=5");
  return usual;
}

inline ui::SessionScreen& OpenFight(ui::Harness& window, std::string scenario,
                                    std::string record = {}) {
  auto& screen = window.Open<ui::SessionScreen>(
      ui::Session(window.app().game(), {.scenario = std::move(scenario)}), std::move(record));
  window.Settle();
  return screen;
}

inline ui::BenchScreen& OpenOnBench(ui::Harness& window, std::string scenario,
                                    ui::BenchScreen::Mode mode) {
  auto& screen = window.Open<ui::BenchScreen>(
      ui::Session(window.app().game(), {.scenario = std::move(scenario)}, true), mode);
  window.Wait(0.1);
  return screen;
}

inline void PointAt(ui::Harness& window, std::string_view label) {
  window.Hover(label);
  window.Settle();
}

/// Clicks each in turn, letting whatever follows play out.
inline void ClickEach(ui::Harness& window, std::initializer_list<std::string_view> labels,
                      bool shift = false) {
  for (const std::string_view label : labels) {
    window.Click(label, shift);
    window.Settle();
  }
}

inline void PressEach(ui::Harness& window, std::initializer_list<ui::Key> keys) {
  for (const ui::Key key : keys) {
    window.Press(key);
    window.Settle();
  }
}

}  // namespace tickclash::test
