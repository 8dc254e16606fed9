#pragma once

/// All that the lab needs of MPI. It is a module of its own, loaded only under mpirun, so that no
/// other start pays for the MPI library.
namespace tickclash::lab {

struct MpiBridge {
  const char* name;  ///< Of the MPI library.
  void (*start)(int* rank, int* ranks);
  /// Gives every rank each rank's `size`.
  void (*share_sizes)(int size, int* sizes);
  /// Gives every rank each rank's bytes, at these offsets of `all`.
  void (*share_bytes)(const char* own, int size, char* all, const int* sizes, const int* offsets);
  void (*finish)();
};

/// The name of the module's `MpiBridge`.
inline constexpr const char* kMpiBridgeSymbol = "kTickclashMpiBridge";

}  // namespace tickclash::lab
