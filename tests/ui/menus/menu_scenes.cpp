#include "ui/app/dialog.hpp"
#include "ui/gallery.hpp"

namespace tickclash::ui {
namespace {

Scene SettledScene(std::string name, std::function<void(Harness&)> stage) {
  return {std::move(name), [stage = std::move(stage)](Harness& harness) {
            stage(harness);
            harness.Settle();
          }};
}

void StageCrowdedCards(Harness& harness) {
  harness.app().SetGame(test::LoadTestPack("tests/ui/cards/crowded_cards.yaml"));
  harness.Click("Card library");
}

void StageMessages(Harness& harness) {
  OpenDialog(harness.app(), "Abandon this run?",
             "It will be entered in the history as a defeat. This cannot be undone.",
             {{"Abandon", {}, ButtonKind::kDanger}, {"Keep climbing"}});
  harness.app().Notify("The content was reloaded.");
  harness.app().Notify("The run cannot be saved: no space is left on the device.",
                       NoticeKind::kProblem);
}

Scene CompendiumScene(const std::string& name, const std::string& shelf,
                      const std::string& search) {
  return SettledScene("compendium_" + name, [=](Harness& harness) {
    Settings settings = harness.app().settings();
    settings.unlock_everything = name != "unmet";
    harness.app().SetSettings(settings);
    for (const std::string& label : {std::string("Compendium"), shelf, std::string("Search")})
      harness.Click(label);
    harness.Type(search);
  });
}

std::vector<Scene> MenuScenes() {
  return {
      SettledScene("title", [](Harness& harness) { harness.Hover("Card library"); }),
      SettledScene("settings",
                   [](Harness& harness) {
                     harness.Click("Settings");
                     harness.Click("Unlock everything");
                     harness.Press(Key::kDown);
                   }),
      SettledScene("settings_rebinding",
                   [](Harness& harness) {
                     harness.Click("Settings");
                     harness.Click("Button: Hint");
                   }),
      SettledScene("pause", [](Harness& harness) { OpenPauseMenu(harness.app()); }),
      SettledScene("dialog_and_notices", StageMessages),
      CompendiumScene("relics", "Relics", "relic"),
      CompendiumScene("items", "Items", ""),
      CompendiumScene("keywords", "Keywords", ""),
      CompendiumScene("enemies", "Enemies", "boss"),
      CompendiumScene("unmet", "Enemies", ""),
      SettledScene("library", [](Harness& harness) { harness.Click("Card library"); }),
      SettledScene("library_locked",
                   [](Harness& harness) {
                     harness.Click("Card library");
                     harness.Click("Search");
                     harness.Type("locked");
                     harness.Press(Key::kTab);
                   }),
      SettledScene("library_crowded", StageCrowdedCards),
      SettledScene("library_close_up",
                   [](Harness& harness) {
                     StageCrowdedCards(harness);
                     harness.Click("Barbed Cut");
                   }),
  };
}

INSTANTIATE_TEST_SUITE_P(Menus, Gallery, testing::ValuesIn(MenuScenes()), SceneName);

}  // namespace
}  // namespace tickclash::ui
