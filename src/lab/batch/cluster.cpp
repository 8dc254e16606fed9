#include "lab/batch/cluster.hpp"

#include <dlfcn.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <exception>
#include <numeric>
#include <stdexcept>

#include "mpi/bridge.hpp"

namespace tickclash::lab {
namespace {

bool StartedByMpirun() {
  return std::getenv("OMPI_COMM_WORLD_SIZE") != nullptr || std::getenv("PMIX_RANK") != nullptr ||
         std::getenv("PMI_SIZE") != nullptr;
}

std::string ProgramFolder() {
  std::array<char, 4096> path{};
  const ssize_t size = readlink("/proc/self/exe", path.data(), path.size());
  const std::string program(path.data(), size < 0 ? 0 : size);
  return program.substr(0, program.rfind('/') + 1);
}

const MpiBridge* LoadBridge() {
  std::string cause = "tickclash_mpi.so was not found";
  for (const char* folder : {".", TICKCLASH_MODULES_FROM_BIN}) {
    const std::string path = ProgramFolder() + folder + "/tickclash_mpi.so";
    if (access(path.c_str(), F_OK) != 0) continue;
    // MPI's own plug-ins look for its symbols globally.
    void* module = dlopen(path.c_str(), RTLD_NOW | RTLD_GLOBAL);
    const void* bridge = module == nullptr ? nullptr : dlsym(module, kMpiBridgeSymbol);
    if (bridge != nullptr) return static_cast<const MpiBridge*>(bridge);
    cause = dlerror();
  }
  throw std::runtime_error("cannot run under mpirun: " + cause +
                           "; install Open MPI, then configure and build again");
}

}  // namespace

Cluster::Cluster() {
  if (!StartedByMpirun()) return;
  mpi_ = LoadBridge();
  mpi_->start(&rank_, &size_);
}

Cluster::~Cluster() {
  // Finishing waits for all ranks, which would hang if only this one has failed.
  if (mpi_ != nullptr && std::uncaught_exceptions() == 0) mpi_->finish();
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
