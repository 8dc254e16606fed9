#include "ui/sandbox/recorder.hpp"

#include <utility>

#include "io/scenario/writer.hpp"
#include "platform/files.hpp"

namespace tickclash::ui {

void Recorder::Write(App& app, const Content& content, const FightSetup& setup, Seed seed,
                     std::span<const Command> commands) {
  if (path_.empty()) return;
  try {
    platform::ReplaceFile(
        path_, io::WriteScenario(
                   content,
                   {.setup = setup, .seed = seed, .commands = {commands.begin(), commands.end()}}));
    failed_ = false;
  } catch (const platform::FileError& error) {
    if (std::exchange(failed_, true)) return;
    app.Notify(std::string("The fight is not being recorded. ") + error.what(),
               NoticeKind::kProblem);
  }
}

}  // namespace tickclash::ui
