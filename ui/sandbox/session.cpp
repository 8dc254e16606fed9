#include "ui/sandbox/session.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "combat/queries.hpp"
#include "io/scenario/steps.hpp"
#include "io/scenario/writer.hpp"
#include "io/yaml/text.hpp"
#include "ui/sandbox/trace.hpp"

namespace tickclash::ui {
namespace {

/// Makes a step of other content name the same things in this.
Refusal CarryStepOver(Step& step, const Content& from, const Content& to) {
  for (CardId* card : {&step.card.card, &step.chosen.card}) {
    if (!*card) continue;
    if (const ItemId item = from.cards[*card].item) {
      const ItemId same = to.items.Find(from.items[item].id);
      if (!same) return Refusal::kNoSuchItem;
      *card = to.items[same].card;
      continue;
    }
    *card = to.cards.Find(from.cards[*card].id);
    if (!*card) return Refusal::kNoSuchCard;
  }
  if (step.target && step.target->kind) {
    step.target->kind = to.actors.Find(from.actors[step.target->kind].id);
    if (!step.target->kind) return Refusal::kTargetGone;
  }
  return Refusal::kNone;
}

}  // namespace

Session::Session(std::shared_ptr<const Game> game, FightRecipe recipe, bool scripted)
    : game_(std::move(game)),
      recipe_(std::move(recipe)),
      setup_(SetUpFight(*game_, recipe_)),
      scripted_(scripted && !recipe_.scenario.empty()),
      script_game_(game_) {
  Rebuild();
}

void Session::Rebuild() {
  const Content& content = game_->content;
  if (scripted_) {
    script_ = content.scenarios[content.scenarios.Find(recipe_.scenario)].steps;
    std::erase_if(script_, [](const Step& step) { return !io::IsDecision(step); });
    script_game_ = game_;
  }
  commands_.clear();
  stop_reason_.clear();
  moments_.assign(1, CombatManager(content, setup_, seed()));
  for (const Step& step : script_) {
    Step carried = step;
    CombatManager trial = moments_.back();
    std::vector<Command> played;
    Refusal refusal = CarryStepOver(carried, script_game_->content, content);
    if (refusal == Refusal::kNone) refusal = io::PlayStep(trial, carried, played);
    for (const Command command : played) Append(command);
    if (refusal != Refusal::kNone) {
      stop_reason_ =
          fmt::format("It stops at tick {}, before {}: {}.", trial.state().tick,
                      io::DescribeDecision(script_game_->content, step), Explain(refusal));
      break;
    }
  }
  position_ = std::min(wanted_position_, length());
  ++revision_;
}

void Session::Append(Command command) {
  CombatManager fight = moments_.back();
  fight.Play(command);
  commands_.push_back(command);
  moments_.push_back(fight);
}

void Session::Play(Command command) {
  if (position_ < length() && commands_[position_] == command) return GoTo(position_ + 1);
  commands_.resize(position_);
  moments_.erase(moments_.begin() + position_ + 1, moments_.end());
  Append(command);
  script_.clear();
  for (int choice = 0; choice < length(); ++choice) {
    script_.push_back(io::StepOfCommand(Before(choice).state(), commands_[choice]));
  }
  script_game_ = game_;
  scripted_ = false;
  stop_reason_.clear();
  GoTo(length());
}

void Session::GoTo(int position) {
  wanted_position_ = position_ = std::clamp(position, 0, length());
  ++revision_;
}

std::string Session::Reload(std::shared_ptr<const Game> game) {
  FightSetup setup = SetUpFight(*game, recipe_);
  const auto trace = [this] {
    return TraceFight(game_->content, setup_, seed(), commands().first(position_));
  };
  const FightTrace before = trace();
  game_ = std::move(game);
  setup_ = std::move(setup);
  Rebuild();
  const std::string news = DescribeReload(before, trace());
  return position_ < wanted_position_ && !stop_reason_.empty() ? news + " " + stop_reason_ : news;
}

std::string Session::DescribeChoice(int choice) const {
  return io::DescribeDecision(game_->content,
                              io::StepOfCommand(Before(choice).state(), commands_[choice]));
}

std::string Session::Written(std::string id) const {
  return io::WriteScenario(game_->content,
                           {.id = std::move(id),
                            .setup = setup_,
                            .seed = seed(),
                            .commands = {commands_.begin(), commands_.begin() + position_}});
}

}  // namespace tickclash::ui
