option(TICKCLASH_MPI "Let studies run under mpirun, if MPI is found" ON)
if(TICKCLASH_MPI AND NOT CMAKE_CROSSCOMPILING)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI COMPONENTS CXX)
endif()
if(NOT TICKCLASH_MPI OR NOT MPI_CXX_FOUND)
  return()
endif()

add_library(tickclash_mpi MODULE bridge.cpp)
target_link_libraries(tickclash_mpi PRIVATE MPI::MPI_CXX)
# MPI's handles are macros with C casts.
target_compile_options(tickclash_mpi PRIVATE -Wno-old-style-cast)
set_target_properties(tickclash_mpi PROPERTIES
  PREFIX "" SUFFIX .so LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS tickclash_mpi LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR}/tickclash)
