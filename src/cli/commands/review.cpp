#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/command_list.hpp"
#include "cli/records.hpp"
#include "review/remark.hpp"

namespace tickclash::cli {
namespace {

Json ProspectJson(const std::string& choice, const review::Prospect& prospect) {
  return Json::object(
      {{"choice", choice}, {"health", prospect.health}, {"survival", prospect.survival}});
}

Json FindingJson(const Game& game, const review::Finding& finding, const review::Remark& remark) {
  return Json::object(
      {{"choice", finding.choice + 1},
       {"act", remark.act},
       {"floor", remark.floor},
       {"encounter", game.content.encounters[remark.encounter].id},
       {"tick", remark.tick},
       {"played", ProspectJson(remark.played, finding.as_played)},
       {"planner", ProspectJson(remark.better, finding.as_planned)},
       {"gain",
        Json::object({{"mean", finding.gain}, {"low", finding.low}, {"high", finding.high}})}});
}

class ReviewCommand : public Command {
 public:
  CommandInfo Info() const override {
    return {"review",
            "Show where the planner would have fought much better than a recorded run",
            {{"review run.yaml", "The few choices that cost the most, as far as could be seen."}}};
  }

  void Declare(Options& options) override {
    options.Text("RECORD", "RECORD", path_, "The record of a run").Required();
    content_.Declare(options);
    data_dir_.Declare(options);
    DeclareJson(options, json_);
  }

  ExitStatus Run() override {
    const RecordInContent opened = OpenRecord(path_, content_, data_dir_);
    const Game& game = *opened.loaded.game;
    const io::RetracedRun run = io::Retrace(game, opened.record);
    const std::string other = io::OtherContentNote(game, opened.record);
    if (!run.fault.empty())
      throw std::runtime_error(path_ + ": " + run.fault + (other.empty() ? "" : ". " + other));
    if (!other.empty()) fmt::print(stderr, "{} Its choices fit all the same.\n", other);
    review::Review review(game.content, review::DecisionsOf(run));
    while (!review.done()) review.Step();
    fmt::print("{}\n", json_ ? Pretty(AsJson(game, run, review)) : AsText(game, run, review));
    return ExitStatus::kSuccess;
  }

 private:
  static Json AsJson(const Game& game, const io::RetracedRun& run, const review::Review& review) {
    Json findings = Json::array();
    for (const review::Finding& finding : review.findings())
      findings.push_back(FindingJson(game, finding, review::RemarkOn(run, finding)));
    return Json::object({{"decisions", review.decisions()}, {"findings", findings}});
  }

  std::string AsText(const Game& game, const io::RetracedRun& run,
                     const review::Review& review) const {
    const std::string weighed = io::Counted(review.decisions(), "choice") + " in fights";
    if (review.findings().empty())
      return fmt::format("Of {}, the planner would clearly have done much better at none.",
                         weighed);
    std::string text = fmt::format("Of {}, {} cost the most, by what could be seen then.", weighed,
                                   review.findings().size() == 1 ? "this" : "these");
    for (const review::Finding& finding : review.findings()) {
      const review::Remark remark = review::RemarkOn(run, finding);
      text += fmt::format(
          "\n\nAct {}, floor {}, {}, tick {}\n  Played:  {}\n  Planner: {}\n  {}\n"
          "  tickclash replay {} --choice {}{}",
          remark.act, remark.floor, game.content.encounters[remark.encounter].name, remark.tick,
          remark.played, remark.better, remark.stake, io::ShellWord(path_), finding.choice + 1,
          StudyOptions{.content = content_}.ContentArguments());
      if (!data_dir_.given.empty()) text += " --data-dir " + io::ShellWord(data_dir_.given);
    }
    return text;
  }

  std::string path_;
  ContentOptions content_;
  DataDirOption data_dir_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> MakeReviewCommand() { return std::make_unique<ReviewCommand>(); }

}  // namespace tickclash::cli
