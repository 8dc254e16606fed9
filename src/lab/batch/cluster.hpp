#pragma once

#include <optional>
#include <string>
#include <vector>

namespace tickclash::lab {

struct MpiBridge;

/// The processes that share a study: this one alone, or all that mpirun started. Every rank runs
/// the same command and comes to know every result, so only what is printed differs between them.
class Cluster {
 public:
  /// Loads MPI only if mpirun started this process, and then throws if it cannot. One per process.
  Cluster();
  /// This process alone, whoever started it.
  struct Alone {};
  explicit Cluster(Alone /*alone*/) {}
  Cluster(const Cluster&) = delete;
  Cluster& operator=(const Cluster&) = delete;
  ~Cluster();

  int rank() const { return rank_; }
  int size() const { return size_; }
  /// The one rank that prints and writes files.
  bool leads() const { return rank_ == 0; }

  /// Every rank's bytes, by rank. All ranks must call it together.
  std::vector<std::string> Share(std::string own) const;
  /// Likewise together: the first rank whose bytes are not the leader's.
  std::optional<int> FindDissenter(std::string own) const;

 private:
  const MpiBridge* mpi_ = nullptr;
  int rank_ = 0;
  int size_ = 1;
};

}  // namespace tickclash::lab
