#include "native/episode.hpp"

#include <algorithm>

#include "bots/bot.hpp"
#include "combat/legality.hpp"

namespace tickclash::python {
namespace {

int ActionOf(Command play) {
  if (play.IsSkip()) return kSkipAction;
  const int row = play.target ? play.target.slot() : 0;
  return play.IsUse() ? kFirstUse + (play.index * kMaxActors) + row
                      : kFirstPlay + (play.card * kMaxActors) + row;
}

template <class T>
const T& Draw(const std::vector<T>& from, Random& random) {
  return from[random.Below(static_cast<int>(from.size()))];
}

}  // namespace

void Course::Add(FightSetup setup) {
  const SharedWorld quicker = world->QuickerFor(setup);
  fights.push_back({std::move(setup), quicker ? quicker : world});
}

void Episode::Begin() {
  const Seed seed = seeds_.Next();
  if (is_run_) {
    run_.emplace(world()->game(),
                 RunSetup{Draw(course_->builds, seeds_), seed, course_->difficulty});
    bot_seeds_ = Random(seeds_.Next());
    PlayBotsFights();
  } else {
    const Course::Fight& drawn = Draw(course_->fights, seeds_);
    world_ = &drawn.world;
    fight_.emplace(world()->game().content, drawn.setup, seed);
  }
  begun_ = true;
  ListLegal();
}

const CombatManager* Episode::fight() const {
  if (!is_run_) return &*fight_;
  return run_->phase() == Phase::kFight ? &run_->fight()->combat : nullptr;
}

int Episode::Reward() const {
  if (!over()) return 0;
  if (is_run_) return run_->state().outcome == RunOutcome::kWon ? 1 : -1;
  if (fight_->outcome() == Outcome::kFled) return 0;
  return fight_->outcome() == Outcome::kWon ? 1 : -1;
}

std::span<const RunCommand> Episode::Options() const {
  const auto rest = std::span(menu_).subspan(static_cast<std::size_t>(page_) * kPageSize);
  return rest.first(std::min<std::size_t>(rest.size(), kPageSize));
}

void Episode::Act(int action) {
  if (over()) return;
  if (action == kTurnPage) {
    page_ = (page_ + 1) % Pages();
    return MaskMenu();
  }
  if (action >= kFirstOption) return Apply(Options()[action - kFirstOption]);
  for (const Command play : plays_) {
    if (ActionOf(play) == action) menu_.push_back(RunCommand::Fight(play));
  }
  if (menu_.size() == 1) return Apply(menu_.front());
  narrowing_ = true;
  MaskMenu();
}

int Episode::ActionToward(RunCommand command) const {
  if (menu_.empty()) return ActionOf(command.fight);
  const std::span<const RunCommand> options = Options();
  if (std::ranges::find(menu_, command) == menu_.end()) return kFirstOption;
  const auto found = std::ranges::find(options, command);
  return found == options.end() ? kTurnPage
                                : kFirstOption + static_cast<int>(found - options.begin());
}

void Episode::ResampleHidden(Seed seed) {
  if (is_run_) {
    run_->ResampleHidden(seed);
  } else {
    fight_->ResampleHidden(seed);
  }
  if (!narrowing_ && page_ == 0) ListLegal();
}

void Episode::Apply(RunCommand command) {
  if (is_run_) {
    run_->Apply(command);
    PlayBotsFights();
  } else {
    fight_->Play(command.fight);
  }
  ListLegal();
}

void Episode::PlayBotsFights() {
  if (!course_->fight_bot || fight() == nullptr) return;
  bots::Bot bot(course_->world->knowledge().fights, *course_->fight_bot, bot_seeds_.Next());
  while (const CombatManager* const under_way = fight()) {
    run_->Apply(RunCommand::Fight(bot.Choose(*under_way)));
  }
}

void Episode::ListLegal() {
  plays_.clear();
  menu_.clear();
  page_ = 0;
  narrowing_ = false;
  const CombatManager* const under_way = fight();
  if (under_way != nullptr) {
    CommandList commands;
    ListCommands(under_way->state(), commands);
    if (under_way->asking()) {
      for (const Command answer : commands) menu_.push_back(RunCommand::Fight(answer));
    } else {
      plays_.assign(commands.begin(), commands.end());
    }
  } else {
    menu_ = run_->LegalCommands();
  }
  if (!menu_.empty()) return MaskMenu();
  mask_.fill(0);
  mask_[kSkipAction] = 1;
  for (const Command play : plays_) mask_[ActionOf(play)] = 1;
}

void Episode::MaskMenu() {
  mask_.fill(0);
  std::fill_n(mask_.begin() + kFirstOption, Options().size(), std::int8_t{1});
  mask_[kTurnPage] = Pages() > 1 ? 1 : 0;
}

}  // namespace tickclash::python
