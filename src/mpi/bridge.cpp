#include "bridge.hpp"

#include <mpi.h>

extern "C" const tickclash::lab::MpiBridge kTickclashMpiBridge;

const tickclash::lab::MpiBridge kTickclashMpiBridge = {
#ifdef OPEN_MPI
    .name = "Open MPI",
#else
    .name = "not Open MPI",
#endif
    .start =
        [](int* rank, int* ranks) {
          int provided = 0;
          MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
          MPI_Comm_rank(MPI_COMM_WORLD, rank);
          MPI_Comm_size(MPI_COMM_WORLD, ranks);
        },
    .share_sizes =
        [](int size, int* sizes) {
          MPI_Allgather(&size, 1, MPI_INT, sizes, 1, MPI_INT, MPI_COMM_WORLD);
        },
    .share_bytes =
        [](const char* own, int size, char* all, const int* sizes, const int* offsets) {
          MPI_Allgatherv(own, size, MPI_BYTE, all, sizes, offsets, MPI_BYTE, MPI_COMM_WORLD);
        },
    .finish = [] { MPI_Finalize(); },
};
