#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/command_list.hpp"
#include "cli/records.hpp"
#include "cli/study.hpp"
#include "lab/played/played.hpp"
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
             {"balance --worth all", "What each card, upgrade, item and relic is worth."},
             {"balance --pairs", "Which of them combine."},
             {"balance --pair body_slam,lay_stone", "Whether these two do, more exactly."},
             {"balance --played records --out played.html", "How people play, beside the bots."}}};
  }

  void Declare(Options& options) override {
    options.Text("--out", "FILE", out_, "Write the report here, as HTML");
    options.Flag("--check", check_, "Judge the `targets`, and fail if one is missed");
    options.List("--target", "ID", targets_, "Judge only this target (repeatable)")
        .Needs("--check");
    options.List("--worth", "ID", worth_,
                 "Print the worth of this card, upgrade, item or relic, or of `all` (repeatable)");
    options.Flag("--pairs", pairs_,
                 "Print the cards and relics that are worth more together than apart");
    options.List("--pair", "ID,ID", named_pairs_, "Print the same for just these two (repeatable)")
        .Excludes("--pairs");
    Option& played = options.List("--played", "PATH...", played_,
                                  "Report on these records of runs, or folders of them, instead");
    played.takes_several = true;
    played.excludes = {"--check", "--worth", "--pairs", "--pair", "--runs", "--fights"};
    DeclareEffort(options, effort_);
    options_.DeclareLearning(options);
    options_.Declare(options);
  }

  ExitStatus Run() override {
    if (!played_.empty()) return ReportPlayed();
    const bool weighs = pairs_ || !named_pairs_.empty() || !worth_.empty();
    if (out_.empty() && !check_ && !weighs) {
      throw UsageError("say what is wanted: --out FILE.html, --check, --worth ID or --pairs");
    }
    Study study(options_, {"--out", out_});
    io::LoadRequest request = ToRequest(options_.content);
    const io::LoadResult loaded = study.LoadForBots(request);
    lab::Evidence evidence(study.runner(), *loaded.game, options_.seed);
    // The report alone keeps to its own sample sizes, and so to its usual time.
    effort_.as_written = check_;
    AsAsked([&] {
      const std::vector<lab::PairWorth> named = NamedPairs(*loaded.game);
      if (!worth_.empty()) AddWorth(evidence);
      if (pairs_) AddPairs(*loaded.game, evidence.PairsOf(effort_.WorthRuns()));
      if (!named.empty()) {
        AddPairs(*loaded.game, lab::MeasureNamedPairs(
                                   study.runner(), evidence.Inquired(effort_.WorthRuns()), named));
      }
      if (weighs) AddDifficulty(evidence.Inquired(effort_.WorthRuns()));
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
  ExitStatus ReportPlayed() {
    Study study(options_, {"--out", out_});
    const std::vector<std::string> files = RecordFilesOf(study, played_, {"--out", out_});
    io::LoadRequest request = ToRequest(options_.content);
    const io::LoadResult loaded = study.LoadForBots(request);
    const lab::PlayedReport report =
        AsAsked([&] { return lab::GatherPlayed(study.runner(), *loaded.game, files); });
    const lab::Collection& collection = report.collection;
    const bool any = !collection.runs.empty() || !collection.others.empty();
    AddText(lab::ToText(report));
    json_["played"] = lab::ToJson(report);
    if (any && !out_.empty()) {
      study.WriteOutput(lab::ToHtml(report));
      AddText(fmt::format("Wrote {}.\n", out_));
      json_["report"] = out_;
    }
    options_.json ? study.PrintJson(json_) : study.Print(text_);
    return study.Finish(any ? ExitStatus::kSuccess : ExitStatus::kFailure);
  }

  void AddText(const std::string& text) { text_ += (text_.empty() ? "" : "\n") + text; }

  void AddWorth(lab::Evidence& evidence) {
    const Game& game = evidence.game();
    const bool all = std::ranges::count(worth_, "all") > 0;
    const auto is_asked = [&](const lab::WinWorth& item) {
      return all || std::ranges::count(worth_, item.id) > 0;
    };
    lab::WorthSpec spec{effort_.WorthRuns(), options_.seed};
    std::vector<std::string> known{"all"};
    for (const lab::WinWorth& item : lab::ListWinWorth(game)) {
      known.push_back(item.id);
      const bool saves_health =
          (item.kind == "card" || item.kind == "relic") && lab::IsLoot(game, item.thing);
      if (!all && saves_health && is_asked(item)) spec.only.push_back(item.id);
    }
    for (const std::string& id : worth_) {
      if (std::ranges::count(known, id) == 0)
        throw UsageError(lab::NoSuch("card, item or relic to weigh", id, known));
    }
    std::vector<lab::WinWorth> wins = evidence.WinWorthOf(spec.runs);
    std::erase_if(wins, std::not_fn(is_asked));
    const auto health =
        all || !spec.only.empty() ? evidence.WorthOf(spec) : std::vector<lab::Worth>();
    if (!health.empty()) AddText(lab::ToText(health));
    AddText(lab::ToText(game, wins));
    json_["worth"] = lab::ToJson(game, health, wins);
    json_["win_worth"] = lab::ToJson(game, wins);
  }

  void AddDifficulty(const lab::Inquiry& inquiry) {
    AddText(
        fmt::format("Wins are those of a quick planner at difficulty {}.\n", inquiry.difficulty()));
    json_["win_worth_difficulty"] = inquiry.difficulty();
  }

  std::vector<lab::PairWorth> NamedPairs(const Game& game) const {
    if (std::ssize(named_pairs_) > kMaxNamedPairs)
      throw UsageError(fmt::format("at most {} pairs can be named", kMaxNamedPairs));
    std::vector<lab::PairWorth> pairs;
    for (const std::string& text : named_pairs_) pairs.push_back(lab::ParsePair(game, text));
    return pairs;
  }

  void AddPairs(const Game& game, const std::vector<lab::PairWorth>& pairs) {
    AddText(lab::ToText(game, pairs));
    json_["pairs"] = lab::ToJson(game, pairs);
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
  bool pairs_ = false;
  std::vector<std::string> targets_;
  std::vector<std::string> worth_;
  std::vector<std::string> named_pairs_;
  std::vector<std::string> played_;

  std::string text_;
  Json json_ = Json::object();
  ExitStatus status_ = ExitStatus::kSuccess;
};

}  // namespace

std::unique_ptr<Command> MakeBalanceCommand() { return std::make_unique<BalanceCommand>(); }

}  // namespace tickclash::cli
