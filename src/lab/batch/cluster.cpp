#include "lab/batch/cluster.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <exception>
#include <filesystem>
#include <numeric>
#include <stdexcept>

#include "mpi/bridge.hpp"
#include "platform/locations.hpp"
#include "platform/modules.hpp"

namespace tickclash::lab {
namespace {

/// How many ranks the launcher says that it started, where it says so.
std::optional<std::string> LaunchedRanks() {
  for (const char* variable : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE"}) {
    if (const char* value = std::getenv(variable)) return value;
  }
  return std::nullopt;
}

const MpiBridge* LoadBridge() {
  std::string cause = "tickclash_mpi.so was not found";
  const auto program_folder = std::filesystem::path(platform::ExecutablePath()).parent_path();
  for (const char* folder : {".", TICKCLASH_MODULES_FROM_BIN}) {
    const auto path = program_folder / folder / "tickclash_mpi.so";
    if (std::error_code error; !std::filesystem::exists(path, error)) continue;
    try {
      return static_cast<const MpiBridge*>(platform::LoadSymbol(path.string(), kMpiBridgeSymbol));
    } catch (const std::runtime_error& error) {
      cause = error.what();
    }
  }
  throw std::runtime_error("cannot run under mpirun: " + cause +
                           "; install Open MPI, then configure and build again");
}

}  // namespace

Cluster::Cluster() {
  const std::optional<std::string> launched = LaunchedRanks();
  if (!launched && std::getenv("PMIX_RANK") == nullptr) return;
  mpi_ = LoadBridge();
  mpi_->start(&rank_, &size_);
  // Under another MPI's launcher each rank believes itself alone, and would do the whole study.
  if (launched && *launched != std::to_string(size_)) {
    mpi_->finish();
    throw std::runtime_error(
        fmt::format("the launcher started {} ranks, but MPI finds {}; use the mpirun of the MPI "
                    "that this program was built with, which is {}",
                    *launched, size_, mpi_->name));
  }
}

Cluster::~Cluster() {
  // Finishing waits for all ranks, which would hang if only this one has failed.
  if (mpi_ != nullptr && std::uncaught_exceptions() == 0) mpi_->finish();
}

std::optional<int> Cluster::FindDissenter(std::string own) const {
  const std::vector<std::string> shares = Share(std::move(own));
  for (int rank = 1; rank < size_; ++rank) {
    if (shares[rank] != shares[0]) return rank;
  }
  return std::nullopt;
}

std::vector<std::string> Cluster::Share(std::string own) const {
  std::vector<std::string> shares;
  if (size_ == 1) {
    shares.push_back(std::move(own));
    return shares;
  }
  const int size = static_cast<int>(own.size());
  std::vector<int> sizes(size_);
  mpi_->share_sizes(size, sizes.data());
  std::vector<int> offsets(size_);
  std::exclusive_scan(sizes.begin(), sizes.end(), offsets.begin(), 0);
  std::string all(static_cast<std::size_t>(offsets.back()) + sizes.back(), '\0');
  mpi_->share_bytes(own.data(), size, all.data(), sizes.data(), offsets.data());
  for (int rank = 0; rank < size_; ++rank) shares.push_back(all.substr(offsets[rank], sizes[rank]));
  return shares;
}

}  // namespace tickclash::lab
