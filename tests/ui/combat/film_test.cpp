#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>

#include "combat/legality.hpp"
#include "combat/queries.hpp"
#include "combat/timeline.hpp"
#include "ui/combat/fights.hpp"

// The README's pictures are taken from real play of the base pack. scripts/readme-images runs this
// with TICKCLASH_FILM set to the folder for the frames.

namespace tickclash::ui {
namespace {

constexpr double kFilmStep = 0.05;

/// A moment at which one card in hand just misses a Clash, and another staggers an enemy.
struct FilmSet {
  Session session;
  int near_miss = kNoCard;
  Command clash;
};

std::optional<FilmSet> TryFilmSet(const Session& session) {
  const FightState& fight = session.fight().state();
  FilmSet set{session};
  for (int card = 0; card < fight.hand.size(); ++card) {
    const Command command = DefaultCommand(fight, card);
    const Timeline timeline = ProjectTimeline(fight, {&command, 1}, fight.tick + 40);
    if (timeline.notes.empty() || !command.target) continue;
    CombatManager after = session.fight();
    after.Play(command);
    const Actor* target = after.state().Find(command.target);
    const bool hurt = target != nullptr && target->hp < fight.Find(command.target)->hp;
    if (timeline.notes[0].staggers && hurt && CostOf(fight, fight.hand[card]) > 6)
      set.clash = command;
    if (timeline.notes[0].verdict != ClashVerdict::kClash) set.near_miss = card;
  }
  return set.clash.IsSkip() || set.near_miss == kNoCard ? std::nullopt : std::optional(set);
}

/// Searches, so that retuning the base pack does not break the film.
std::optional<FilmSet> FindFilmSet() {
  for (Seed seed = 1; seed < 200; ++seed) {
    Session session(test::BaseGame(), {.encounter = "toll_collector", .seed = seed});
    for (int choice = 0; choice < 3 && !session.fight().over(); ++choice) {
      if (std::optional<FilmSet> set = TryFilmSet(session)) return set;
      const Command first = DefaultCommand(session.fight().state(), 0);
      session.Play(
          CheckCommand(session.fight().state(), first) == Refusal::kNone ? first : Command::Skip());
    }
  }
  return std::nullopt;
}

class Camera {
 public:
  explicit Camera(Harness& window) : window_(window) {}

  void Roll(double seconds) {
    for (int frame = 0; frame * kFilmStep < seconds; ++frame) {
      window_.Step(kFilmStep);
      Save(fmt::format("frame-{:03}", frames_++));
    }
  }
  void Save(const std::string& name) {
    if (folder_ != nullptr) window_.SavePng(fmt::format("{}/{}.png", folder_, name));
  }

 private:
  Harness& window_;
  const char* folder_ = std::getenv("TICKCLASH_FILM");
  int frames_ = 0;
};

Vec2 PlaceOfCard(Harness& window, const FightState& fight, int card) {
  int copy = static_cast<int>(
      std::count_if(fight.hand.begin(), fight.hand.begin() + card,
                    [&](Card other) { return other.def == fight.hand[card].def; }));
  for (const WidgetInfo& widget : window.app().widgets()) {
    if (widget.label == fight.content->cards[fight.hand[card].def].name && copy-- == 0)
      return widget.rect.Center();
  }
  return {};
}

TEST(ReadmeFilm, ShowsARealClash) {
  const std::optional<FilmSet> set = FindFilmSet();
  ASSERT_TRUE(set);
  const FightState& fight = set->session.fight().state();
  test::TestApp window;
  const SessionScreen& screen = window.Open<SessionScreen>(set->session);
  window.Settle();
  Camera camera(window);
  window.MoveTo(PlaceOfCard(window, fight, set->near_miss));
  camera.Roll(0.65);
  window.MoveTo(PlaceOfCard(window, fight, set->clash.card));
  camera.Roll(0.5);
  window.ClickAt(PlaceOfCard(window, fight, set->clash.card));
  const std::string target = DisplayName(*fight.content, fight.Find(set->clash.target)->name);
  window.Hover(target);
  camera.Roll(0.7);
  EXPECT_TRUE(window.Shows("CLASH"));
  camera.Save("still");
  window.Click(target);
  while (!screen.view().resting()) camera.Roll(kFilmStep);
  camera.Roll(0.5);
  EXPECT_TRUE(screen.view().shown().Find(set->clash.target)->IsStaggered());
}

}  // namespace
}  // namespace tickclash::ui
