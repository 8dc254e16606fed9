find_package(Boost CONFIG REQUIRED GLOBAL)
find_package(Eigen3 3.4 CONFIG REQUIRED GLOBAL)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
if(CMAKE_CROSSCOMPILING)
  list(REMOVE_ITEM sources batch/threads.cpp)
  # A page gets threads only from a host that sends special headers.
  set_property(SOURCE batch/plain_threads.cpp PROPERTY COMPILE_DEFINITIONS TICKCLASH_ONE_THREAD=$<BOOL:${EMSCRIPTEN}>)
else()
  list(REMOVE_ITEM sources batch/plain_threads.cpp)
  find_package(TBB REQUIRED GLOBAL)
  set(threads TBB::tbb)
endif()
tickclash_layer(lab PUBLIC tickclash::bots tickclash::io tickclash::output tickclash::review
                PRIVATE tickclash::platform Boost::headers Eigen3::Eigen ${threads} SOURCES ${sources})
# Fused multiply-adds round differently, and studies must come out alike on every machine.
target_compile_options(tickclash_lab PRIVATE -ffp-contract=off)

include(GNUInstallDirs)
add_subdirectory(../mpi ${PROJECT_BINARY_DIR}/src/mpi)
if(TARGET tickclash_mpi)
  add_dependencies(tickclash_lab tickclash_mpi)
endif()
file(RELATIVE_PATH modules_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/tickclash)
target_compile_definitions(tickclash_lab PRIVATE TICKCLASH_MODULES_FROM_BIN="${modules_from_bin}")

# The headers of oneTBB, Boost and Eigen are slow to compile.
set_source_files_properties(batch/threads.cpp stats/distributions.cpp stats/normal_equations.cpp learn/trainer.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Learning is too slow to test without the optimiser, in any kind of build.
set_property(SOURCE stats/normal_equations.cpp learn/trainer.cpp APPEND
             PROPERTY COMPILE_OPTIONS -O2 -ftree-vectorize -fno-math-errno)

# TBB's inline code relies on ordering inside its library, which would be reported as races.
if(TICKCLASH_SANITIZE MATCHES thread)
  set_property(SOURCE batch/threads.cpp APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=thread)
endif()
