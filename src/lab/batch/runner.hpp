#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <type_traits>

#include "lab/batch/bytes.hpp"
#include "lab/batch/cluster.hpp"
#include "lab/batch/threads.hpp"
#include "lab/batch/watcher.hpp"

namespace tickclash::lab {

/// Numbered, independent pieces of work.
struct Batch {
  std::string label;  ///< Empty if it is part of a longer work, which reports its own progress.
  std::int64_t end = 0;
  std::int64_t begin = 0;
};

/// Spreads batches over threads and ranks. Results are always taken up in the order of their
/// numbers, so nothing that is made of them depends on how the work was shared out.
class Runner {
 public:
  Runner(int threads, const Cluster& cluster, Watcher* watcher = nullptr)
      : threads_(threads), cluster_(cluster), watcher_(watcher) {}

  /// Calls `produce(number)` on any thread and `consume(number, result)` on this one. Memory does
  /// not grow with the batch. After an interruption, only an unbroken first part is consumed.
  template <class Produce, class Consume>
  void Each(const Batch& batch, const Produce& produce, const Consume& consume) {
    Run(
        batch,
        [&](std::int64_t number, ByteWriter& write) {
          auto result = produce(number);
          write(result);
        },
        [&](std::int64_t number, ByteReader& read) {
          std::invoke_result_t<Produce, std::int64_t> result;
          read(result);
          consume(number, std::move(result));
        });
  }

  void Report(std::string_view label, std::int64_t done, std::int64_t total) const;

  /// For long pieces of work to pass to `StopIfAsked`. May be null.
  const Watcher* watcher() const { return watcher_; }
  /// Once true, every batch ends at once. It is the same on all ranks.
  bool interrupted() const { return interrupted_; }

 private:
  using Producer = std::function<void(std::int64_t, ByteWriter&)>;
  using Consumer = std::function<void(std::int64_t, ByteReader&)>;
  struct Round;

  void Run(const Batch& batch, const Producer& produce, const Consumer& consume);
  std::string Work(const Batch& batch, const Round& round, const Producer& produce);

  Threads threads_;
  const Cluster& cluster_;
  Watcher* watcher_;
  bool interrupted_ = false;
};

}  // namespace tickclash::lab
