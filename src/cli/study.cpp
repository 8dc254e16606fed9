#include "cli/study.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <nlohmann/json.hpp>

#include "cli/tutor.hpp"
#include "core/hash.hpp"
#include "io/declare/catalog.hpp"
#include "io/yaml/writer.hpp"
#include "lab/sim/wording.hpp"
#include "platform/files.hpp"
#include "platform/terminal.hpp"

namespace tickclash::cli {
namespace {

constexpr std::int64_t kDefaultFights = 1000;

std::string TimeLeft(double seconds) {
  const auto whole = static_cast<std::int64_t>(seconds) + 1;
  if (whole < 100) return fmt::format("{} s", whole);
  return whole < 6000 ? fmt::format("{} min", (whole + 30) / 60)
                      : fmt::format("{} h", (whole + 1800) / 3600);
}

std::string FirstError(const io::Diagnostics& diagnostics) {
  return io::Headline(
      *std::ranges::find(diagnostics.all(), io::Severity::kError, &io::Diagnostic::severity));
}

bool MayDifferBetweenRanks(std::string_view option) {
  constexpr std::array kOwn{"--threads", "--pack", "--with", "--base-pack", "--set",
                            "--out",     "--csv",  "--json", "--progress"};
  return std::ranges::count(kOwn, option) > 0;
}

}  // namespace

std::uint64_t ContentHash(const io::Catalog& catalog) {
  std::uint64_t hash = 0;
  const auto add = [&](const std::string& name, const io::Node& body) {
    hash = Combine(hash, HashText(name + ": " + io::WriteInline(body)));
  };
  for (const auto& [noun, space] : catalog.spaces) {
    for (const io::CatalogEntry& entry : space.entries) {
      add(fmt::format("{} {} {}", entry.section, entry.id.text(), entry.pack), entry.body);
    }
  }
  for (const auto& [section, body] : catalog.settings) add(section, body);
  return hash;
}

void StudyOptions::DeclareLearning(Options& options) {
  options.Flag("--no-learn", no_learn, "The bots play with what they know, even of new content");
}

void StudyOptions::Declare(Options& options) {
  host = options.host();
  content.Declare(options);
  DeclareSeed(options, seed);
  DeclareThreads(options, threads);
  DeclareJson(options, json);
  options.Flag("--progress", progress,
               "Write lines of 'progress DONE TOTAL WHAT' to standard error");
  for (Option& option : options.all()) {
    if (MayDifferBetweenRanks(option.name)) continue;
    option.read = [this, name = option.name, read = option.read](const std::string& value) {
      read(value);
      call += fmt::format(" {}={}", name, value);
    };
  }
}

std::string StudyOptions::ContentArguments() const {
  std::string words;
  if (!content.base_pack.empty()) words += " --base-pack " + lab::ShellWord(content.base_pack);
  for (const std::string& pack : content.packs) words += " --pack " + lab::ShellWord(pack);
  for (const std::string& setting : content.settings) words += " --set " + lab::ShellWord(setting);
  return words;
}

void SeriesOptions::Declare(Options& options) {
  host_ = options.host();
  options.Integer("--fights", fights_, 1, lab::kMaxTrials,
                  fmt::format("Fights of a scenario or encounter (default: {})", kDefaultFights));
  options.Text("--scenario", "ID", spec_.scenario, "Fight this scenario, its steps ignored");
  options.Text("--encounter", "ID", spec_.encounter, "Fight this encounter with starter decks")
      .Excludes("--scenario");
  options.Integer("--runs", runs_, 1, lab::kMaxTrials, "Whole runs to play")
      .Excludes("--fights")
      .Excludes("--scenario")
      .Excludes("--encounter");
  options
      .Text("--build", "BUILD", spec_.build,
            "Only this CLASS/SPECIALIZATION/SECONDARY (default: all in turn)")
      .Excludes("--scenario");
  options.Integer("--difficulty", spec_.difficulty, 1, kMaxValue, "Of the runs (default: 1)")
      .Excludes("--scenario")
      .Excludes("--encounter");
  options.Choice("--bot", bot_, {kBotNames.begin(), kBotNames.end()}, "Who plays");
  options.Integer(
      "--budget", budget_, 1, kMaxBudget,
      fmt::format("Decisions that the planner tries for each one it makes (default: {})",
                  kDefaultBudget));
  options.Flag("--no-clash", spec_.bot.no_clash, "The bot avoids every Clash that it can foresee");
  options
      .Choice("--draft", draft_, {kDraftNames.begin(), kDraftNames.end()},
              "How the bot takes the cards that it is offered")
      .Excludes("--scenario")
      .Excludes("--encounter");
  options.Real("--precision", precision_, 1e-6, kMaxValue,
               "Play until the interval is no wider than this, or --fights or --runs is reached");
  std::vector<std::string> measures;
  for (const auto& keyword : Keywords<Measure>().first(kFightMeasureCount)) {
    measures.emplace_back(keyword.name);
  }
  options.Choice("--measure", measure_, std::move(measures), "Whose interval --precision means")
      .Needs("--precision");
}

lab::TrialSpec SeriesOptions::Spec(Seed seed, Side side) const {
  lab::TrialSpec spec = spec_;
  spec.seed = seed;
  spec.bot.kind =
      static_cast<BotKind>(std::find(kBotNames.begin(), kBotNames.end(), bot_) - kBotNames.begin());
  spec.bot.draft = static_cast<Draft>(std::ranges::find(kDraftNames, draft_) - kDraftNames.begin());
  if (budget_ && spec.bot.kind != BotKind::kPlanner) {
    throw UsageError("--budget is only for --bot planner");
  }
  spec.bot.budget = budget_.value_or(kDefaultBudget);
  if (fights_ && spec.IsRuns()) throw UsageError("--fights needs --scenario ID or --encounter ID");
  if (spec.IsRuns() && !runs_ && !precision_) {
    throw UsageError("say what to play: --runs N, --scenario ID or --encounter ID");
  }
  if (host_ != nullptr) host_->ChooseBot(side, spec);
  return spec;
}

lab::Extent SeriesOptions::Extent() const {
  lab::Extent extent{precision_ ? lab::kMaxTrials : kDefaultFights, precision_};
  extent.count = runs_.value_or(fights_.value_or(extent.count));
  for (const auto& keyword : Keywords<Measure>()) {
    if (keyword.name == measure_) extent.measure = keyword.value;
  }
  if (precision_ && *precision_ >= 1 && IsRate(extent.measure)) {
    throw UsageError(
        fmt::format("--precision: a rate runs from 0 to 1; did you mean {}%?", *precision_));
  }
  return extent;
}

class Study::Progress final : public lab::Watcher {
 public:
  enum class Style : std::uint8_t { kNone, kBar, kLines };

  explicit Progress(Style style) : style_(style) {}

  static Style StyleFor(const StudyOptions& options) {
    if (options.progress) return Style::kLines;
    return platform::IsTerminal(stderr) ? Style::kBar : Style::kNone;
  }

  void OnProgress(std::string_view label, std::int64_t done, std::int64_t total) override {
    if (style_ == Style::kNone) return;
    const Clock::time_point now = Clock::now();
    if (done == 0) begun_ = now;
    const bool due = now - drawn_ >= std::chrono::milliseconds(200);
    if (style_ == Style::kLines && (due || done == 0)) {
      drawn_ = now;
      fmt::print(stderr, "progress {} {} {}\n", done, total, label);
      return;
    }
    if (done == 0 || !due) return;
    drawn_ = now;
    constexpr int kBarWidth = 20;
    const double share = static_cast<double>(done) / static_cast<double>(total);
    const double seconds = std::chrono::duration<double>(now - begun_).count();
    fmt::print(stderr, "\r\033[K[{:{}}] {} of {} {}, {} left",
               std::string(static_cast<int>(share * kBarWidth), '#'), kBarWidth, done, total, label,
               TimeLeft(seconds * (1 - share) / share));
    visible_ = true;
  }

  bool WantsStop() const override { return guard_.interrupted(); }
  void OnStopped() override { guard_.Heed(); }

  void Clear() {
    if (std::exchange(visible_, false)) std::fputs("\r\033[K", stderr);
  }

 private:
  using Clock = std::chrono::steady_clock;

  platform::InterruptGuard guard_;
  Style style_;
  bool visible_ = false;
  Clock::time_point begun_;
  Clock::time_point drawn_ = Clock::now();
};

Study::Study(const StudyOptions& options, OutputFile output)
    : host_(options.host),
      output_(std::move(output)),
      call_(options.call),
      learns_(!options.no_learn),
      cluster_(host_ != nullptr ? lab::Cluster(lab::Cluster::Alone()) : lab::Cluster()),
      progress_(host_ != nullptr ? nullptr
                                 : std::make_unique<Progress>(leads() ? Progress::StyleFor(options)
                                                                      : Progress::Style::kNone)),
      runner_(options.threads, cluster_,
              progress_ ? static_cast<lab::Watcher*>(progress_.get()) : host_) {}

Study::~Study() { ClearProgress(); }

void Study::ClearProgress() {
  if (progress_) progress_->Clear();
}

io::LoadResult Study::Load(const io::LoadRequest& request, Side side) const {
  io::LoadResult result = host_ != nullptr ? host_->Load(side, request)
                          : leads()        ? LoadContent(request)
                                           : io::Load(request);
  if (!result.game) {
    throw std::runtime_error(fmt::format("rank {} cannot load the content: {}", cluster_.rank(),
                                         FirstError(result.diagnostics)));
  }
  if (leads()) ExpectSafeOutput(output_, result);
  if (cluster_.size() > 1) ExpectRanksAgree(*result.catalog);
  return result;
}

io::LoadResult Study::LoadForBots(io::LoadRequest& request, bool only_fights, Side side) {
  io::LoadResult loaded = Load(request, side);
  if (!learns_) return loaded;
  request.learned = Tutor(*this, {.only_fights = only_fights}).Teach(request, loaded);
  if (!request.learned) return loaded;
  return host_ != nullptr ? host_->Load(side, request) : io::Load(request);
}

io::LoadResult Study::LoadFor(const lab::TrialSpec& spec, io::LoadRequest request, Side side) {
  return spec.bot.kind == BotKind::kRandom ? Load(request, side)
                                           : LoadForBots(request, !spec.IsRuns(), side);
}

void Study::ExpectRanksAgree(const io::Catalog& catalog) const {
  const auto expect_same = [&](std::string_view what, std::string own) {
    const std::optional<int> rank = cluster_.FindDissenter(std::move(own));
    if (!rank) return;
    throw std::runtime_error(
        fmt::format("rank {} has other {} than rank 0; every rank needs the same packs and command",
                    *rank, what));
  };
  expect_same("content", std::to_string(ContentHash(catalog)));
  expect_same("options", call_);
}

void Study::Print(std::string_view text) {
  if (host_ != nullptr) return host_->Print(text);
  ClearProgress();
  if (leads()) fmt::print("{}", text);
}

void Study::PrintJson(Json json) {
  json["interrupted"] = runner_.interrupted();
  Print(Pretty(json) + "\n");
}

void Study::Note(std::string_view text) {
  if (host_ != nullptr) return host_->Note(text);
  ClearProgress();
  if (leads()) fmt::print(stderr, "{}\n", text);
}

void Study::NoteIfImprecise(const lab::Trials& trials, const lab::Extent& extent,
                            std::int64_t count, const lab::Estimate& reached) {
  if (!extent.precision || runner_.interrupted()) return;
  if (!reached.IsKnown()) {
    Note("Nothing was played that shows that measure, so it has no interval.");
  } else if (reached.Width() > *extent.precision) {
    Note("The count was reached before the precision: the interval is wider than asked.");
  } else if (!lab::IsPrecise(trials, extent, count, reached)) {
    Note("The count was reached before the precision: so few can hide a rare, large value.");
  }
}

void Study::WriteOutput(std::string_view contents) const {
  if (leads()) platform::ReplaceFile(output_.path, contents);
}

ExitStatus Study::Finish(ExitStatus status) {
  if (!runner_.interrupted()) return status;
  std::fflush(stdout);
  Note("Interrupted: this is only what was finished by then.");
  return ExitStatus::kInterrupted;
}

void DeclareEffort(Options& options, lab::Effort& effort) {
  options.Integer("--runs", effort.runs, 2, kMaxTargetSamples,
                  "Runs for each bot, in place of the usual number and of any `samples`");
  options.Integer("--fights", effort.fights, 2, kMaxTargetSamples,
                  "Likewise, fights of each scenario");
}

}  // namespace tickclash::cli
