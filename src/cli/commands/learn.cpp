#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/command_list.hpp"
#include "cli/tutor.hpp"
#include "core/hash.hpp"
#include "platform/files.hpp"

namespace tickclash::cli {
namespace {

class LearnCommand : public Command {
 public:
  CommandInfo Info() const override {
    return {"learn",
            "Let the bots learn the content by playing it, as any study does when it must",
            {{"learn --pack my_mod", "Learn a mod now, and keep the result for later studies."},
             {"learn --afresh --ship", "Learn the base pack from nothing, and keep that in it."}}};
  }

  void Declare(Options& options) override {
    options.Flag("--afresh", wishes_.afresh, "Start from nothing, whatever is known or cached");
    options.Integer("--fights", wishes_.fights, 1, kMostLearningFights,
                    "Fights to learn from (default: by how much is new); then nothing is cached");
    options.Text("--out", "FILE", out_, "Also write what is known to this file");
    options.Flag("--ship", ship_, fmt::format("Write it to the base pack's {}", io::kLearnedFile));
    options_.Declare(options);
  }

  ExitStatus Run() override {
    const io::LoadRequest request = ToRequest(options_.content);
    const std::string shipped = request.base_folder + "/" + io::kLearnedFile;
    if (ship_ && (!request.packs.empty() || !request.settings.empty())) {
      throw UsageError("--ship is for the base pack alone, without --pack or --set");
    }
    Study study(options_, {"--out", out_});
    const io::LoadResult loaded = study.Load(request);
    if (ship_ && study.leads()) platform::ExpectReplaceable(shipped);
    Tutor tutor(study, wishes_);
    const std::string learned = tutor.Teach(request, loaded).value_or(loaded.game->content.learned);
    if (study.runner().interrupted()) {
      study.Note("Interrupted: nothing was learned.");
      return ExitStatus::kInterrupted;
    }
    if (!out_.empty()) study.WriteOutput(learned);
    if (ship_ && study.leads()) platform::ReplaceFile(shipped, learned);
    const std::string signature = fmt::format("{:016x}", HashText(learned));
    if (options_.json) {
      study.PrintJson(Json::object({{"fights", tutor.fights()}, {"signature", signature}}));
    } else {
      study.Print(fmt::format("The bots {} this content. Signature {}.\n",
                              tutor.fights() > 0 ? "have learned" : "already know", signature));
    }
    return ExitStatus::kSuccess;
  }

 private:
  static constexpr std::int64_t kMostLearningFights = 2'000'000;

  StudyOptions options_;
  Tutor::Wishes wishes_;
  std::string out_;
  bool ship_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeLearnCommand() { return std::make_unique<LearnCommand>(); }

}  // namespace tickclash::cli
