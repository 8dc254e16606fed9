#include "lab/batch/runner.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <mutex>

namespace tickclash::lab {
namespace {

// Threads wait for each other at the end of a round, so rounds should be long; but a round's
// results are all held in memory.
constexpr double kRoundSeconds = 10;
constexpr double kRoundBytes = 4 << 20;
constexpr std::int64_t kFirstRoundPerRank = 64;
constexpr std::int64_t kSlicesPerRank = 4096;

/// What each rank tells the others ahead of its results.
struct RoundReport {
  double seconds = 0;
  std::int64_t stopped = 0;
};

}  // namespace

/// A part of a batch, cut into slices that are dealt to the ranks in turn.
struct Runner::Round {
  std::int64_t begin;
  std::int64_t end;
  std::int64_t slice_size;

  std::int64_t Slices() const { return (end - begin + slice_size - 1) / slice_size; }
  std::int64_t Begin(std::int64_t slice) const { return begin + (slice * slice_size); }
  std::int64_t End(std::int64_t slice) const { return std::min(end, Begin(slice + 1)); }
};

std::string Runner::Work(const Batch& batch, const Round& round, const Producer& produce) {
  const auto start = std::chrono::steady_clock::now();
  const int ranks = cluster_.size();
  std::vector<std::string> slices((round.Slices() - cluster_.rank() + ranks - 1) / ranks);
  std::atomic<std::int64_t> done = round.begin - batch.begin;
  std::atomic<bool> stopped = false;
  std::mutex watcher_turn;
  threads_.Run(static_cast<int>(slices.size()), [&](int own) {
    if (stopped) return;
    const std::int64_t slice = (std::int64_t{own} * ranks) + cluster_.rank();
    std::string bytes;
    ByteWriter write(bytes);
    try {
      StopIfAsked(watcher_);
      for (auto number = round.Begin(slice); number < round.End(slice); ++number) {
        produce(number, write);
      }
    } catch (const Abandoned&) {
      stopped = true;
      return;
    }
    slices[own] = std::move(bytes);
    done += (round.End(slice) - round.Begin(slice)) * ranks;
    if (const std::unique_lock turn(watcher_turn, std::try_to_lock); turn) {
      const std::int64_t total = batch.end - batch.begin;
      Report(batch.label, std::min<std::int64_t>(done, total), total);
    }
  });

  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  RoundReport report{taken.count(), stopped ? 1 : 0};
  std::string bytes;
  ByteWriter write(bytes);
  write(report);
  for (const std::string& slice : slices) {
    std::uint64_t size = slice.size();
    write(size);
    bytes += slice;
  }
  return bytes;
}

void Runner::Report(std::string_view label, std::int64_t done, std::int64_t total) const {
  if (watcher_ != nullptr && !label.empty()) watcher_->OnProgress(label, done, total);
}

void Runner::Run(const Batch& batch, const Producer& produce, const Consumer& consume) {
  Report(batch.label, 0, batch.end - batch.begin);
  const int ranks = cluster_.size();
  std::int64_t length = kFirstRoundPerRank * ranks;
  for (std::int64_t next = batch.begin; next < batch.end && !interrupted_;) {
    length = std::min(length, batch.end - next);
    const Round round{next, next + length, 1 + (length / (kSlicesPerRank * ranks))};
    const std::vector<std::string> shares = cluster_.Share(Work(batch, round, produce));

    std::vector<ByteReader> readers;
    double fill = 0;
    for (const std::string& share : shares) {
      RoundReport report;
      readers.emplace_back(share)(report);
      interrupted_ |= report.stopped != 0;
      fill = std::max({fill, report.seconds / kRoundSeconds,
                       static_cast<double>(share.size()) * ranks / kRoundBytes});
    }
    if (interrupted_ && watcher_ != nullptr) watcher_->OnStopped();
    for (std::int64_t slice = 0; slice < round.Slices(); ++slice) {
      ByteReader& from_rank = readers[slice % ranks];
      std::uint64_t size = 0;
      from_rank(size);
      if (size == 0) return;
      ByteReader read(from_rank.Take(size));
      for (; next < round.End(slice); ++next) consume(next, read);
    }
    const double growth = 1 / std::max(fill, 1.0 / 16);
    length = std::max(kFirstRoundPerRank * ranks,
                      static_cast<std::int64_t>(static_cast<double>(length) * growth));
  }
}

}  // namespace tickclash::lab
