#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "cli/command.hpp"
#include "cli/content.hpp"
#include "cli/host.hpp"
#include "cli/output_file.hpp"
#include "lab/targets/targets.hpp"
#include "output/json.hpp"

/// What the lab's commands share.
namespace tickclash::cli {

/// Of what the packs say, wherever their files lie and whatever their comments.
std::uint64_t ContentHash(const io::Catalog& catalog);

/// The options of every study: content, --seed, --threads, --json and --progress.
struct StudyOptions {
  ContentOptions content;
  Seed seed = kDefaultSeed;
  int threads = 0;
  bool json = false;
  bool no_learn = false;
  bool progress = false;
  /// The options given, less those that may differ between ranks.
  std::string call;
  Host* host = nullptr;

  /// --no-learn, for the studies that bots play.
  void DeclareLearning(Options& options);
  /// After the command's own options, so that `call` takes those in.
  void Declare(Options& options);
  /// The content options as they were given, each after a space, for a command to repeat.
  std::string ContentArguments() const;
};

/// What `sim` and `compare` play, by whom, and for how long.
class SeriesOptions {
 public:
  void Declare(Options& options);

  /// These throw UsageError if the options do not fit together.
  lab::TrialSpec Spec(Seed seed, Side side = Side::kBase) const;
  lab::Extent Extent() const;

 private:
  const Host* host_ = nullptr;
  lab::TrialSpec spec_;
  std::string bot_ = "planner";
  std::string draft_ = "best";
  std::optional<int> budget_;
  std::optional<std::int64_t> fights_;
  std::optional<std::int64_t> runs_;
  std::optional<double> precision_;
  std::string measure_ = "win_rate";
};

/// A study under way: its threads and ranks, its progress bar, and Ctrl-C.
class Study {
 public:
  explicit Study(const StudyOptions& options, OutputFile output = {});
  ~Study();

  lab::Runner& runner() { return runner_; }
  const lab::Cluster& cluster() const { return cluster_; }
  /// Under mpirun only one rank prints and writes files, and the members below see to that.
  bool leads() const { return cluster_.leads(); }

  /// Throws if the output is not safe to write, or if the ranks differ in content or options.
  io::LoadResult Load(const io::LoadRequest& request, Side side = Side::kBase) const;
  /// The same, once the bots know the content; what they had to learn is left in `request`.
  io::LoadResult LoadForBots(io::LoadRequest& request, bool only_fights = false,
                             Side side = Side::kBase);
  /// Whichever of the two this series needs.
  io::LoadResult LoadFor(const lab::TrialSpec& spec, io::LoadRequest request,
                         Side side = Side::kBase);
  void Print(std::string_view text);
  /// Adds `interrupted`.
  void PrintJson(Json json);
  /// To standard error, on a line of its own.
  void Note(std::string_view text);
  /// Says so if a series ended short of the precision that was asked for.
  void NoteIfImprecise(const lab::Trials& trials, const lab::Extent& extent, std::int64_t count,
                       const lab::Estimate& reached);
  void WriteOutput(std::string_view contents) const;

  /// `status`, unless the study was interrupted, which it then says.
  ExitStatus Finish(ExitStatus status = ExitStatus::kSuccess);

 private:
  class Progress;

  void ClearProgress();
  void ExpectRanksAgree(const io::Catalog& catalog) const;

  Host* host_;
  OutputFile output_;
  std::string call_;
  bool learns_;
  lab::Cluster cluster_;
  std::unique_ptr<Progress> progress_;  ///< Null under a host.
  lab::Runner runner_;
};

/// --runs and --fights, for `balance` and `tune`.
void DeclareEffort(Options& options, lab::Effort& effort);

/// Returns `work()`. The lab throws std::invalid_argument when it is asked for what the content
/// lacks, which is a wrong call.
template <class Work>
auto AsAsked(const Work& work) {
  try {
    return work();
  } catch (const std::invalid_argument& error) {
    throw UsageError(error.what());
  }
}

inline lab::Trials MakeTrials(const Game& game, const lab::TrialSpec& spec) {
  return AsAsked([&] { return lab::Trials(game, spec); });
}

}  // namespace tickclash::cli
