#include "ui/combat/fights.hpp"
#include "ui/gallery.hpp"

namespace tickclash::ui {
namespace {

using test::ClickEach;
using test::PointAt;

Scene FightScene(const std::string& name, const std::string& scenario,
                 const std::function<void(Harness&)>& then = {}) {
  return {"fight_" + name, [=](Harness& window) {
            window.app().SetGame(test::PicturedFightGame(scenario == "ui_crowd"));
            test::OpenFight(window, scenario);
            if (then) then(window);
          }};
}

Scene PointingScene(const std::string& name, const std::string& scenario,
                    const std::string& label) {
  return FightScene(name, scenario, [=](Harness& window) { PointAt(window, label); });
}

Scene AimingScene(const std::string& name, const std::string& scenario, const std::string& card,
                  const std::string& target) {
  return FightScene(name, scenario, [=](Harness& window) {
    ClickEach(window, {card});
    PointAt(window, target);
  });
}

/// Stops `seconds` into the scene whose banner has these words.
Scene BossScene(const std::string& name, const std::string& words, double seconds) {
  return FightScene(name, "ui_boss", [=](Harness& window) {
    ClickEach(window, {"Heavy Blow", "Warden", "Guard", "Guard", "Heavy Blow"});
    window.Click("Warden");
    for (int frame = 0; frame < 400 && !window.Shows(words); ++frame) window.Step();
    window.Wait(seconds);
  });
}

std::vector<Scene> FightScenes() {
  return {
      FightScene("paused", "ui_pair"),
      PointingScene("near_miss", "ui_pair", "Strike"),
      AimingScene("clash_forecast", "ui_pair", "Heavy Blow", "Brute"),
      AimingScene("out_of_reach", "ui_pair", "Jab", "Archer"),
      FightScene("plan", "ui_pair",
                 [](Harness& window) {
                   ClickEach(window, {"Guard", "Jab"}, true);
                   PointAt(window, "Strike");
                 }),
      FightScene("clash", "ui_pair",
                 [](Harness& window) {
                   ClickEach(window, {"Heavy Blow"});
                   window.Click("Brute");
                   for (int frame = 0; frame < 300 && !window.Shows("CLASH!"); ++frame)
                     window.Step();
                   window.Wait(0.25);
                 }),
      FightScene("staggered", "ui_pair",
                 [](Harness& window) {
                   ClickEach(window, {"Heavy Blow", "Brute", "Guard", "Guard"});
                   PointAt(window, "Move: Archer");
                 }),
      PointingScene("actor_panel", "ui_party", "Caller"),
      AimingScene("odds", "ui_party", "Jab", "Rat"),
      FightScene("picking", "ui_party",
                 [](Harness& window) {
                   ClickEach(window, {"Purge"});
                   PointAt(window, "Wound");
                 }),
      FightScene("pile", "ui_pair", [](Harness& window) { ClickEach(window, {"Draw pile"}); }),
      FightScene("log", "ui_pair",
                 [](Harness& window) { ClickEach(window, {"Heavy Blow", "Brute", "Combat log"}); }),
      FightScene("victory", "ui_duel",
                 [](Harness& window) {
                   ClickEach(window, {"Heavy Blow", "Brute", "Heavy Blow", "Brute"});
                 }),
      BossScene("boss_phase", "Cracked open", 0.25),
      BossScene("boss_changed", "Cracked open", 1.9),
      BossScene("boss_death", "Warden falls", 0.4),
      FightScene("defeat", "ui_doomed",
                 [](Harness& window) { ClickEach(window, {"Skip", "Skip"}); }),
      FightScene("gamepad", "ui_pair",
                 [](Harness& window) { test::PressEach(window, {Key::kPadRight, Key::kPadA}); }),
      FightScene("explanation", "ui_party",
                 [](Harness& window) {
                   PointAt(window, "Jab");
                   test::PressEach(window, {Key::kF1});
                 }),
      PointingScene("crowd_explained", "ui_crowd", "Caller"),
      FightScene("crowd", "ui_crowd"),
      AimingScene("crowd_forecast", "ui_crowd", "Sweep", "Rat"),
      FightScene("extremes", "ui_extremes"),
      AimingScene("extremes_forecast", "ui_extremes", "Сокрушительный", "The Most"),
  };
}

Scene ClickedScene(const std::string& name, const std::string& scenario,
                   const std::vector<std::string>& clicks, const std::string& pointed) {
  return FightScene(name, scenario, [=](Harness& window) {
    for (const std::string& label : clicks) ClickEach(window, {label});
    PointAt(window, pointed);
  });
}

std::vector<Scene> LanguageScenes() {
  return {
      ClickedScene("asks_hand", "ui_asks", {"Sift", "Sift", "Answer: Seek"}, "Answer: Fork"),
      ClickedScene("asks_pile", "ui_asks", {"Seek", "Seek"}, "Answer: Guard"),
      ClickedScene("asks_many", "ui_long_search", {"Seek", "Seek"}, "Answer: Guard"),
      ClickedScene("asks_pool", "ui_finds", {"Find", "Find"}, "Answer: Beam"),
      ClickedScene("asks_mode", "ui_asks", {"Fork", "Brute"}, "Answer: Hit"),
      ClickedScene("asks_actor", "ui_asks", {"Single Out", "Single Out"}, "Answer: Archer"),
      ClickedScene("asks_in_a_move", "ui_extorted",
                   {"Answer: Armor", "Confirm", "Strike", "Extorter"}, "Answer: Bleed"),
      ClickedScene("cost", "ui_time", {"Charge"}, "Brute"),
      ClickedScene("item", "ui_time", {"Item: Flask"}, "Archer"),
      ClickedScene("marks", "ui_time", {"Bomb", "Brute", "Forge", "Brute", "Bind", "Bind"}, "Beam"),
  };
}

INSTANTIATE_TEST_SUITE_P(Language, Gallery, testing::ValuesIn(LanguageScenes()), SceneName);
INSTANTIATE_TEST_SUITE_P(Fight, Gallery, testing::ValuesIn(FightScenes()), SceneName);

}  // namespace
}  // namespace tickclash::ui
