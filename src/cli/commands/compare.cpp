#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/command_list.hpp"
#include "cli/study.hpp"
#include "lab/sim/summary.hpp"
#include "lab/sim/wording.hpp"
#include "output/table.hpp"
#include "run/build.hpp"

namespace tickclash::cli {
namespace {

template <class Tally>
std::string ComparisonText(const lab::TrialSpec& spec, const lab::PairedTallies<Tally>& result) {
  TextTable table(
      {{"", TextTable::Align::kLeft}, {"Base"}, {"Variant"}, {"Change"}, {"95% interval"}});
  for (const Measure measure : {Measure::kWinRate, Measure::kHpLost, Measure::kTicks,
                                Measure::kDecisions, Measure::kClashRate}) {
    const lab::Estimate change = result.changes.Of(measure);
    const bool per_fight = spec.IsRuns() && !IsRate(measure);
    table.AddRow({fmt::format("{}{}", lab::Heading(measure), per_fight ? " a fight" : ""),
                  lab::Figure(result.base.Of(measure).mean, lab::Unit::Of(measure)),
                  lab::Figure(result.variant.Of(measure).mean, lab::Unit::Of(measure)),
                  lab::Figure(change.mean, lab::Unit::ChangeOf(measure)),
                  lab::Interval(change, lab::Unit::ChangeOf(measure))});
  }
  return fmt::format("{}, with and without the change; {} came out differently\n\n{}\n{}\n",
                     lab::Caption(spec, result.base.count()), result.changes.differing(),
                     table.ToString(), lab::Verdict(result.changes, result.base.count()));
}

std::vector<std::string> BuildIds(const lab::Trials& trials) {
  std::vector<std::string> ids;
  for (const Build build : trials.builds()) ids.push_back(BuildId(trials.game(), build));
  return ids;
}

class CompareCommand : public Command {
 public:
  CommandInfo Info() const override {
    return {
        "compare",
        "Play the same seeds with and without a change, and say whether it matters",
        {{"compare --runs 360 --set cards.strike.ticks=8", "What one number does to whole runs."},
         {"compare --encounter ID --with mod.yaml", "What a pack does to one fight."}}};
  }

  void Declare(Options& options) override {
    series_.Declare(options);
    options.List("--with", "PACK", with_, "The variant has this pack, and each --set (repeatable)");
    options_.DeclareLearning(options);
    options_.Declare(options);
  }

  ExitStatus Run() override {
    if (options_.host == nullptr && with_.empty() && options_.content.settings.empty()) {
      throw UsageError("say what to change: --set KEY=VALUE or --with PACK");
    }
    const lab::TrialSpec spec = series_.Spec(options_.seed);
    const lab::TrialSpec changed = series_.Spec(options_.seed, Side::kVariant);
    Study study(options_);
    const io::LoadResult base_game = study.LoadFor(spec, RequestOf(Side::kBase));
    const io::LoadResult variant_game =
        study.LoadFor(changed, RequestOf(Side::kVariant), Side::kVariant);
    const lab::Trials base = MakeTrials(*base_game.game, spec);
    const lab::Trials variant = MakeTrials(*variant_game.game, changed);
    if (BuildIds(base) != BuildIds(variant)) {
      throw UsageError("the change adds or removes builds; name one that both have with --build");
    }
    if (spec.IsRuns()) {
      Compare<lab::RunsTally>(study, base, variant);
    } else {
      Compare<lab::FightTally>(study, base, variant);
    }
    return study.Finish();
  }

 private:
  io::LoadRequest RequestOf(Side side) const {
    if (options_.host != nullptr) return options_.host->RequestOf(side);
    io::LoadRequest request = ToRequest(options_.content);
    if (side == Side::kBase) {
      request.settings.clear();
    } else {
      request.packs.insert(request.packs.end(), with_.begin(), with_.end());
    }
    return request;
  }

  template <class Tally>
  void Compare(Study& study, const lab::Trials& base, const lab::Trials& variant) const {
    const lab::Extent extent = series_.Extent();
    const auto result = lab::Compare<Tally>(study.runner(), base, variant, extent);
    study.NoteIfImprecise(base, extent, result.base.count(), result.changes.Of(extent.measure));
    if (!options_.json) return study.Print(ComparisonText(base.spec(), result));
    study.PrintJson(Json::object({{"base", lab::ToJson(base, result.base)},
                                  {"variant", lab::ToJson(variant, result.variant)},
                                  {"delta", lab::ToJson(result.changes)},
                                  {"differing", result.changes.differing()},
                                  {"verdict", lab::Verdict(result.changes, result.base.count())}}));
  }

  StudyOptions options_;
  SeriesOptions series_;
  std::vector<std::string> with_;
};

}  // namespace

std::unique_ptr<Command> MakeCompareCommand() { return std::make_unique<CompareCommand>(); }

}  // namespace tickclash::cli
