#pragma once

#include <functional>
#include <memory>

namespace tickclash::lab {

/// This process's threads, through oneTBB where there is one. A browser gives only the one thread.
class Threads {
 public:
  /// 0 means one for each core.
  explicit Threads(int count);
  ~Threads();

  int count() const { return count_; }

  /// Calls `task` with 0 to `tasks` - 1, from any of the threads, starting them in order.
  void Run(int tasks, const std::function<void(int)>& task);

 private:
  struct Pool;

  int count_;
  std::unique_ptr<Pool> pool_;  ///< Null for one thread.
};

}  // namespace tickclash::lab
