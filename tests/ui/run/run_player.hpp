#pragma once

#include <gtest/gtest.h>

#include <set>
#include <stdexcept>
#include <string>

#include "io/save/data_folder.hpp"
#include "run/options.hpp"
#include "run/queries.hpp"
#include "ui/app/harness.hpp"
#include "ui/kit/focus.hpp"
#include "ui/virtual_pad.hpp"

namespace tickclash::test {

enum class Hands { kMouse, kKeyboard, kGamepad };

/// Gives a run's commands through the screens, by one device alone.
class RunPlayer {
 public:
  RunPlayer(ui::Harness& harness, Hands hands) : harness_(harness), hands_(hands) {
    if (hands == Hands::kGamepad) pad_.emplace(harness);
  }

  const RunManager& run() const { return *harness_.app().saves().run(); }
  const std::set<std::string>& screens_seen() const { return screens_seen_; }

  /// Activates the widget of this label, or the `nth` of several, and waits for what follows.
  void Use(const std::string& label, int nth = 0) {
    if (pad_) {
      pad_->WalkTo([&] { return &Widget(label, nth); });
      pad_->Tap(SDL_CONTROLLER_BUTTON_A);
    } else if (hands_ == Hands::kKeyboard) {
      TabTo(label, nth);
      harness_.Press(ui::Key::kEnter);
    } else if (nth == 0) {
      harness_.Click(label);
    } else {
      harness_.ClickAt(Widget(label, nth).visible.Center());
    }
    Rest();
  }

  /// From the title screen.
  void BeginRun(const Game& game, Build build) {
    Use("New run");
    if (harness_.ScreenName() == "dialog") Use("Skip it");
    Use(game.run.classes[build.primary].name);
    Use(game.run.specializations[build.specialization].name);
    if (build.HasSecondary()) Use(game.run.classes[build.secondary].name);
    Use("Begin");
    if (harness_.ScreenName() == "dialog") Use("Abandon and begin");
  }

  /// A card is played at whomever the fight's view aims it. A choice that leads to a pick is only
  /// given together with that pick: the first that is legal.
  void Give(RunCommand command) {
    using Kind = RunCommand::Kind;
    const RunManager before = run();
    const RunState& state = before.state();
    const Game& game = before.game();
    switch (command.kind) {
      case Kind::kContinue: Leave(); break;
      case Kind::kTravel: Travel(state, command.index); break;
      case Kind::kDeploy: Deploy(before, command.index); break;
      case Kind::kFight: Fight(before, command.fight); break;
      case Kind::kTake: Take(game, state.offers[command.index], command.item); break;
      case Kind::kPickCard: Pick(before, command.index); break;
      case Kind::kChoose: Choose(before, command); break;
      case Kind::kBuy: Use(WareName(game, state.room.wares[command.index])); break;
      case Kind::kBuyRemoval:
        Use("Remove a card");
        Pick(before, command.index);
        break;
      case Kind::kBet:
        Use("Back " + game.arena.bots[state.room.bout.lineup[command.index]].name);
        Use(std::to_string(game.arena.wager.stakes[command.item]));
        Use("Place bet");
        break;
      case Kind::kTamper:
        Use("Back " + game.arena.bots[state.room.bout.lineup[command.index]].name);
        Use(game.arena.wager.tampers[command.item].name);
        break;
      case Kind::kWatch: Use("Just watch"); break;
      case Kind::kDiscardItem:
        Use("Item " + std::to_string(command.index + 1) + ": " +
            game.content.items[state.items[command.index]].name);
        Use("Discard");
        break;
    }
  }

 private:
  /// Steps are long, since nobody is watching.
  void Rest() {
    constexpr int kMostSteps = 2000;
    for (int step = 0; step < kMostSteps && !harness_.Settle(0.01); ++step) harness_.Step(0.1);
    screens_seen_.insert(harness_.ScreenName());
  }

  const ui::WidgetInfo& Widget(const std::string& label, int nth) const {
    if (const ui::WidgetInfo* first = harness_.Find(label)) {
      for (const ui::WidgetInfo& widget : harness_.app().widgets()) {
        if (widget.label == first->label && nth-- == 0) return widget;
      }
    }
    throw std::runtime_error("no \"" + label + "\" on " + harness_.ScreenName() + ":\n" +
                             harness_.AllText());
  }

  void TabTo(const std::string& label, int nth) {
    for (std::size_t left = 2 * harness_.app().widgets().size(); !Widget(label, nth).focused;
         --left) {
      if (left == 0) throw std::runtime_error("Tab never reaches \"" + label + "\"");
      harness_.Press(ui::Key::kTab);
    }
  }

  static std::string WareName(const Game& game, const Ware& ware) {
    if (ware.card) return game.content.cards[ware.card].name;
    return ware.relic ? game.run.relics[ware.relic].name : game.content.actors[ware.companion].name;
  }

  void Leave() {
    for (const char* label : {"Continue", "Skip", "Leave", "Move on", "Fight"}) {
      const ui::WidgetInfo* widget = harness_.Find(label);
      if (widget == nullptr || widget->label != label) continue;
      Use(label);
      if (harness_.ScreenName() == "dialog") Use("Leave it");
      return;
    }
    throw std::runtime_error("no way out of " + harness_.ScreenName());
  }

  void Travel(const RunState& state, int place) {
    const std::vector<int> places = NextPlaces(state);
    Use("Way " +
        std::to_string(std::find(places.begin(), places.end(), place) - places.begin() + 1));
  }

  void Deploy(const RunManager& before, int mask) {
    const std::vector<Companion>& roster = before.state().roster;
    const int usual = UsualDeployment(before.game(), before.state());
    for (const int changed : {usual & ~mask, mask & ~usual}) {
      for (int index = 0; index < std::ssize(roster); ++index) {
        if ((changed & (1 << index)) != 0)
          Use(before.game().content.actors[roster[index].actor].name);
      }
    }
    Use("Fight");
  }

  void Fight(const RunManager& before, Command command) {
    const FightState& fight = before.fight()->combat.state();
    if (pad_) {
      if (command.IsSkip()) {
        pad_->Tap(SDL_CONTROLLER_BUTTON_Y);
      } else {
        Use(fight.content->cards[fight.hand[command.card].def].name);
      }
      pad_->Tap(SDL_CONTROLLER_BUTTON_A);
    } else if (hands_ == Hands::kKeyboard) {
      harness_.Press(command.IsSkip() ? ui::Key{'s'}
                                      : static_cast<ui::Key>('0' + (command.card + 1) % 10));
      harness_.Press(ui::Key::kEnter);
    } else if (command.IsSkip()) {
      harness_.Click("Skip");
    } else {
      const auto name = [&](int card) { return fight.content->cards[fight.hand[card].def].name; };
      const ui::Vec2 point =
          *ui::ExposedPoint(harness_.app().widgets(), Widget(name(command.card), 0));
      harness_.ClickAt(point);
      harness_.ClickAt(point);
    }
    Rest();
    if (run().state() != before.state()) Use("Continue");
  }

  void Take(const Game& game, const Offer& offer, int item) {
    Use(offer.cards.empty() ? game.run.relics[offer.relics[item]].name
                            : game.content.cards[offer.cards[item]].name);
  }

  void Pick(const RunManager& shown, int place) {
    const std::string& name = shown.game().content.cards[shown.state().deck[place]].name;
    Use(name);
    if (hands_ != Hands::kMouse) return Use(name);
    for (const char* label : {"Upgrade", "Transform", "Copy", "Remove"}) {
      if (harness_.Find(label) != nullptr) return Use(label);
    }
  }

  void Choose(RunManager trial, RunCommand command) {
    for (const OptionView& option : ViewOptions(trial.game(), trial.state())) {
      if (option.index == command.index) Use(option.def->label);
    }
    if (harness_.ScreenName() != "card picker") return;
    trial.Apply(command);
    Pick(trial, trial.LegalCommands().front().index);
  }

  ui::Harness& harness_;
  Hands hands_;
  std::optional<HarnessPad> pad_;
  std::set<std::string> screens_seen_;
};

}  // namespace tickclash::test
