#include <fmt/format.h>

#include "cli/command_list.hpp"
#include "io/pack/starter.hpp"
#include "io/yaml/text.hpp"
#include "platform/locations.hpp"

namespace tickclash::cli {
namespace {

class NewCommand final : public Command {
 public:
  CommandInfo Info() const override {
    return {"new",
            "Start a mod, or a whole game, with a passing test",
            {{"new my_mod", "Make the folder my_mod"},
             {"new my_game --game", "Make a small game with a base pack of its own"}}};
  }

  void Declare(Options& options) override {
    options.Text("DIR", "DIR", folder_, "A new or empty folder").Required();
    options.Flag("--game", game_, "Start a whole game, for --base-pack, and not a mod");
  }

  ExitStatus Run() override {
    if (folder_.empty()) throw UsageError("DIR is empty");
    if (game_) return StartGame();
    io::CreateStarterPack(folder_);
    fmt::print(
        "Made a mod in {0}. Next:\n"
        "  tickclash play --pack {0} --scenario my_first_clash --watch\n"
        "  tickclash test {0}\n",
        io::ShellWord(folder_));
    return ExitStatus::kSuccess;
  }

 private:
  ExitStatus StartGame() const {
    io::CreateStarterGame(folder_, platform::BasePackFolder() + "/starters/game");
    fmt::print(
        "Made a game in {0}. Next:\n"
        "  tickclash play --base-pack {0} --data-dir {1} --watch\n"
        "  tickclash test --base-pack {0}\n"
        "  tickclash balance --base-pack {0} --check\n",
        io::ShellWord(folder_), io::ShellWord(folder_ + "/saves"));
    return ExitStatus::kSuccess;
  }

  std::string folder_;
  bool game_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeNewCommand() { return std::make_unique<NewCommand>(); }

}  // namespace tickclash::cli
