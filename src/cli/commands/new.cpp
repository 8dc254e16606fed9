#include <fmt/format.h>

#include "cli/command_list.hpp"
#include "io/pack/starter.hpp"
#include "io/yaml/text.hpp"

namespace tickclash::cli {
namespace {

class NewCommand final : public Command {
 public:
  CommandInfo Info() const override {
    return {"new",
            "Start a mod with cards, an enemy and a passing test",
            {{"new my_mod", "Make the folder my_mod"}}};
  }

  void Declare(Options& options) override {
    options.Text("DIR", "DIR", folder_, "A new or empty folder").Required();
  }

  ExitStatus Run() override {
    if (folder_.empty()) throw UsageError("DIR is empty");
    io::CreateStarterPack(folder_);
    fmt::print(
        "Made a mod in {0}. Next:\n"
        "  tickclash play --pack {0} --scenario my_first_clash --watch\n"
        "  tickclash test {0}\n",
        io::ShellWord(folder_));
    return ExitStatus::kSuccess;
  }

 private:
  std::string folder_;
};

}  // namespace

std::unique_ptr<Command> MakeNewCommand() { return std::make_unique<NewCommand>(); }

}  // namespace tickclash::cli
