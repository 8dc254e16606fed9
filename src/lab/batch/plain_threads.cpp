// Threads for the cross builds, which have no oneTBB.
#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

#include "lab/batch/threads.hpp"

namespace tickclash::lab {
namespace {

int UsableThreads(int wanted) {
  if (TICKCLASH_ONE_THREAD) return 1;
  return wanted > 0 ? wanted : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

}  // namespace

/// Threads last for one call of Run. On Windows their stacks are as large as the main thread's.
struct Threads::Pool {};

Threads::Threads(int count) : count_(UsableThreads(count)) {}

Threads::~Threads() = default;

void Threads::Run(int tasks, const std::function<void(int)>& task) {
  // Tasks start in order, so that an interruption leaves an unbroken run of finished ones.
  std::atomic<int> next = 0;
  const auto work = [&] {
    for (int index = next++; index < tasks; index = next++) task(index);
  };
  std::vector<std::future<void>> helpers;
  for (int helper = 1; helper < std::min(count_, tasks); ++helper) {
    helpers.push_back(std::async(std::launch::async, work));
  }
  work();
  for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace tickclash::lab
