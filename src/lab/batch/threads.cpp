#include "lab/batch/threads.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/task_arena.h>
#include <oneapi/tbb/task_group.h>

#include <algorithm>
#include <atomic>
#include <mutex>

namespace tickclash::lab {
namespace {

/// What a thread did before passing comes before what later ones do after passing. TBB sees to that
/// already, but inside a library that ThreadSanitizer cannot see into.
class Gate {
 public:
  void Pass() { const std::scoped_lock passing(mutex_); }

 private:
  std::mutex mutex_;
};

}  // namespace

struct Threads::Pool {
  explicit Pool(int count)
      : limit(tbb::global_control::max_allowed_parallelism, count), arena(count) {}

  /// As much as the main thread has, since triggers may nest thousands deep.
  tbb::global_control stack{tbb::global_control::thread_stack_size, std::size_t{8} << 20U};
  tbb::global_control limit;
  tbb::task_arena arena;
  Gate start;
  Gate finish;
};

Threads::Threads(int count) : count_(count > 0 ? count : tbb::info::default_concurrency()) {
  if (count_ > 1) pool_ = std::make_unique<Pool>(count_);
}

Threads::~Threads() = default;

void Threads::Run(int tasks, const std::function<void(int)>& task) {
  // Tasks start in order, so that an interruption leaves an unbroken run of finished ones.
  std::atomic<int> next = 0;
  const auto work = [&] {
    for (int index = next++; index < tasks; index = next++) task(index);
  };
  if (!pool_) return work();
  const auto gated_work = [&] {
    pool_->start.Pass();
    work();
    pool_->finish.Pass();
  };
  pool_->start.Pass();
  pool_->arena.execute([&] {
    tbb::task_group group;
    for (int helper = 1; helper < std::min(count_, tasks); ++helper) group.run(gated_work);
    group.run_and_wait(gated_work);
  });
  pool_->finish.Pass();
}

}  // namespace tickclash::lab
