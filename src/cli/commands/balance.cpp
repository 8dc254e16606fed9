#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/command_list.hpp"
#include "cli/study.hpp"
#include "lab/report/report.hpp"
#include "lab/sim/run_tables.hpp"

namespace tickclash::cli {
namespace {

class BalanceCommand : public Command {
 public:
  CommandInfo Info() const override {
    return {"balance",
            "Write the balance report, or judge the content's targets",
            {{"balance --out report.html", "The whole report, as one page."},
             {"balance --check", "Judge every target; the exit status is 1 if one is missed."},
             {"balance --worth all", "What each card and relic adds to a fight."}}};
  }

  void Declare(Options& options) override {
    options.Text("--out", "FILE", out_, "Write the report here, as HTML");
    options.Flag("--check", check_, "Judge the `targets`, and fail if one is missed");
    options.List("--target", "ID", targets_, "Judge only this target (repeatable)")
        .Needs("--check");
    options.List("--worth", "ID", worth_,
                 "Print the worth of this card or relic, or of `all` (repeatable)");
    DeclareEffort(options, effort_);
    options_.Declare(options);
  }

  ExitStatus Run() override {
    if (out_.empty() && !check_ && worth_.empty()) {
      throw UsageError("say what is wanted: --out FILE.html, --check or --worth ID");
    }
    Study study(options_, {"--out", out_});
    const io::LoadResult loaded = study.Load(ToRequest(options_.content));
    lab::Evidence evidence(study.runner(), *loaded.game, options_.seed);
    // The report alone keeps to its own sample sizes, and so to its usual time.
    effort_.as_written = check_;
    AsAsked([&] {
      if (!worth_.empty()) AddWorth(evidence);
      const std::vector<lab::TargetResult> targets = JudgeTargets(evidence);
      if (check_) AddCheck(targets);
      if (!out_.empty()) AddReport(study, evidence, targets);
    });
    json_["limits_met"] = evidence.LimitsMet();
    text_ += lab::LimitsNote(evidence.LimitsMet());
    if (options_.json) {
      study.PrintJson(json_);
    } else {
      study.Print(text_);
    }
    return study.Finish(status_);
  }

 private:
  void AddText(const std::string& text) { text_ += (text_.empty() ? "" : "\n") + text; }

  void AddWorth(lab::Evidence& evidence) {
    lab::WorthSpec spec{effort_.WorthRuns(), options_.seed};
    if (std::count(worth_.begin(), worth_.end(), "all") == 0) spec.only = worth_;
    AddText(lab::ToText(evidence.WorthOf(spec)));
    json_["worth"] = lab::ToJson(evidence.WorthOf(spec));
  }

  std::vector<lab::TargetResult> JudgeTargets(lab::Evidence& evidence) const {
    if (!check_ && out_.empty()) return {};
    const Table<TargetDef>& targets = evidence.game().targets;
    if (check_ && targets.empty())
      throw std::runtime_error("the content has no `targets` to check");
    std::vector<Id<TargetDef>> ids =
        targets_.empty() ? targets.ids() : std::vector<Id<TargetDef>>();
    for (const std::string& id : targets_) ids.push_back(lab::FindOrThrow(targets, "target", id));
    std::vector<lab::TargetResult> results;
    results.reserve(ids.size());
    for (const Id<TargetDef> id : ids)
      results.push_back(lab::JudgeTarget(evidence, targets[id], effort_));
    return results;
  }

  void AddCheck(const std::vector<lab::TargetResult>& targets) {
    const auto met = std::count_if(targets.begin(), targets.end(),
                                   [](const auto& result) { return IsMet(result.standing()); });
    const auto count = [&](lab::Standing standing) {
      return std::ranges::count(targets, standing, &lab::TargetResult::standing);
    };
    const auto unmeasured = count(lab::Standing::kUnmeasured);
    const auto unclear = count(lab::Standing::kUnclear);
    const auto missed = std::ssize(targets) - met - unmeasured - unclear;
    if (met < std::ssize(targets)) status_ = ExitStatus::kFailure;
    AddText(
        fmt::format("{}\nSeed {}. \"Probably\" means that the interval reaches past a bound.\n{} "
                    "met, {} missed{}{}\n",
                    lab::ToText(targets), options_.seed, met, missed,
                    unclear > 0 ? fmt::format(", {} too wide to tell (play more)", unclear) : "",
                    unmeasured > 0 ? fmt::format(", {} not measured", unmeasured) : ""));
    SetSeed(json_, options_.seed);
    json_.update({{"met", met},
                  {"missed", missed},
                  {"unmeasured", unmeasured},
                  {"unclear", unclear},
                  {"targets", lab::ToJson(targets)}});
  }

  void AddReport(const Study& study, lab::Evidence& evidence,
                 const std::vector<lab::TargetResult>& targets) {
    const lab::Report report =
        lab::GatherReport(evidence, effort_, targets, options_.ContentArguments());
    study.WriteOutput(lab::ToHtml(report));
    AddText(fmt::format("Wrote {}, with {}.\n", out_,
                        lab::Counted(std::ssize(report.outliers), "outlier")));
    json_["report"] = out_;
    if (!report.bots.empty()) json_.update(lab::RunTablesJson(report.bots.front().tally));
    json_["outliers"] = lab::ToJson(report.outliers);
  }

  StudyOptions options_;
  lab::Effort effort_;
  std::string out_;
  bool check_ = false;
  std::vector<std::string> targets_;
  std::vector<std::string> worth_;

  std::string text_;
  Json json_ = Json::object();
  ExitStatus status_ = ExitStatus::kSuccess;
};

}  // namespace

std::unique_ptr<Command> MakeBalanceCommand() { return std::make_unique<BalanceCommand>(); }

}  // namespace tickclash::cli
