#include "ui/sandbox/run_follower.hpp"

#include <fmt/format.h>

#include "io/save/data_folder.hpp"
#include "ui/sandbox/recorder.hpp"
#include "ui/sandbox/trace.hpp"

namespace tickclash::ui {
namespace {

class RunFollower final : public Service {
 public:
  explicit RunFollower(std::string record) : recorder_(std::move(record)) {}

  bool Poll(App& app) override {
    const io::DataFolder& saves = app.saves();
    const RunFight* fight = saves.run() != nullptr ? saves.run()->fight() : nullptr;
    const bool reloaded = game_ && game_ != saves.game();
    const bool first_look = !std::exchange(game_, saves.game());
    if (fight == nullptr) return false;
    const bool same_fight = !trace_.empty() && fight->seed == seed_;
    if (same_fight && !reloaded && fight->commands.size() == choices_) return false;

    FightTrace trace = TraceFight(game_->content, fight->setup, fight->seed, fight->commands);
    if (reloaded && same_fight) {
      std::string news = DescribeReload(trace_, trace);
      if (fight->commands.size() < choices_) {
        news += fmt::format(" It stops at tick {}, before a choice that is no longer legal.",
                            fight->combat.state().tick);
      }
      app.Notify(news);
    } else if (!first_look && !fight->commands.empty()) {
      recorder_.Write(app, game_->content, fight->setup, fight->seed, fight->commands);
    }
    trace_ = std::move(trace);
    seed_ = fight->seed;
    choices_ = fight->commands.size();
    return reloaded;
  }

  void Draw(Canvas& /*canvas*/) override {}

 private:
  Recorder recorder_;
  // The fight as it was last seen.
  std::shared_ptr<const Game> game_;
  FightTrace trace_;
  Seed seed_ = 0;
  std::size_t choices_ = 0;
};

}  // namespace

std::unique_ptr<Service> MakeRunFollower(std::string record) {
  return std::make_unique<RunFollower>(std::move(record));
}

}  // namespace tickclash::ui
